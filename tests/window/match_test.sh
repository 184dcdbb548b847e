#!/usr/bin/env bash
# Usage: tests/window/match_test.sh MUSTER
#
# Plays a match with the mouse and keys, from the first wood to victory. Then checks that a watched match is the one
# that `sim` computes.
set -euo pipefail
muster=$(realpath "$1")
here=$(dirname "$(realpath "$0")")
# shellcheck source=tests/window/window.sh
source "$here/window.sh"

select_by_dragging() {
    xdotool mousemove $((FIELD_X - 90)) $((FIELD_Y - 70)) mousedown 1 mousemove $((FIELD_X + 90)) $((FIELD_Y + 50)) mouseup 1
    await '^selected: 4 Villager'
}

gather_wood() {
    point_at -5 55 30
    xdotool click 3
    await '^stock: wood 2[3-9][0-9]'
}

# build "KEYS" X Y NAME
build() {
    local keys
    read -ra keys <<<"$1"
    point_at "$2" "$3"
    xdotool key "${keys[@]}" click 1
    await "^notice: $4 built"
}

train_soldiers() {
    xdotool key ctrl+b
    await '^selected: 1 Barracks'
    xdotool key s s
    await '^notice: Militia'
    await '^notice: Militia'
}

attack() {
    xdotool key shift+comma
    await '^selected: 2 Militia'
    point_at 15 95 20 # the view is on the barracks now
    xdotool click 3
    await '^end: victory'
}

watched_match_is_the_simulated_one() {
    local match=(--map arabia --players 4 --seed 3) ticks
    "$muster" play --watch --window 1280x720 "${match[@]}" --advance 60 --speed 8 --frames 60 --threads 3 --json >"$work/report"
    jq -e '.unaccounted_ms < .frame_ms.mean * .frames / 10' "$work/report" >/dev/null || give_up "A tenth of the frames' time is untimed"
    ticks=$(jq .ticks "$work/report")
    ((ticks > 3750)) || give_up "The watched match stood still"
    [[ $(jq .hash "$work/report") == "$("$muster" sim "${match[@]}" --ticks "$ticks" --threads 1 --json | jq .hash)" ]] ||
        give_up "The window and sim disagree at tick $ticks"
}

start_display 1280 720
start_game 1280x720 --scenario "$here/raid.scene" --look 24,24 --zoom 1 --speed 8
select_by_dragging
gather_wood
build "b e" 0 -40 House
build "v b" 35 -35 Barracks
train_soldiers
attack
end_game
jq -e '.over and .winners == [1]' "$work/report" >/dev/null || give_up "The report names no winner"
watched_match_is_the_simulated_one
