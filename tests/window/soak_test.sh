#!/usr/bin/env bash
# Usage: tests/window/soak_test.sh MUSTER
#
# Watches a game hour of eight computer players, with the camera roaming and zooming, and checks that memory stays
# flat. The hour starts in the 45th minute, when most kinds of unit and building have appeared. Its first third is for
# the caches to fill.
set -euo pipefail
muster=$(realpath "$1")
here=$(dirname "$(realpath "$0")")
MUSTER_TEST_PATIENCE=${MUSTER_TEST_PATIENCE:-600}
# shellcheck source=tests/window/window.sh
source "$here/window.sh"

FIRST_SECOND=2700
LAST_SECOND=6300
MOST_STEPS=3000
MOST_GROWTH_PERCENT=10
ARROWS=(Left Right Up Down)

resident_kb() {
    sed -n 's/^RssAnon: *\t* *\([0-9]*\) kB/\1/p' "/proc/$game/status"
}

# A jump by the minimap, a notch of zoom and a scroll. The zoom goes three notches out and three back.
roam() {
    local arrow=${ARROWS[RANDOM % 4]}
    xdotool mousemove $((MINIMAP_X + RANDOM % 121 - 60)) $((MINIMAP_Y + RANDOM % 61 - 30)) click 1 \
        mousemove "$FIELD_X" "$FIELD_Y" click $((5 - $1 / 3 % 2)) keydown "$arrow" sleep 0.7 keyup "$arrow" sleep 0.3
}

# largest FIRST COUNT: of the samples.
largest() {
    printf '%s\n' "${samples[@]:$1:$2}" | sort -n | tail -n 1
}

start_display 1280 720
start_game 1280x720 --watch --map rivers --seed 5 --players 8 --difficulty hard --teams unlocked \
    --ai "$here/../ai/endless.per" --victory "time=$LAST_SECOND" --advance "$FIRST_SECOND" --speed 16 --zoom 1
MINIMAP_X=1140 MINIMAP_Y=645
RANDOM=1
samples=()
until grep -q '^screen: end' "$log"; do
    kill -0 "$game" 2>/dev/null || give_up "The game ended before its hour was up"
    ((${#samples[@]} < MOST_STEPS)) || give_up "The match does not come to its end"
    roam ${#samples[@]}
    samples+=("$(resident_kb)")
    ((${#samples[@]} % 100 != 10)) || picture "soak-${#samples[@]}"
done
end_game

ticks=$(sed -n 's/.*"ticks": *\([0-9]*\).*/\1/p' "$work/report" | head -n 1)
((ticks * 16 >= LAST_SECOND * 1000)) || give_up "The match ended early, at tick $ticks"
third=$((${#samples[@]} / 3))
warm=$(largest 0 "$third")
middle=$(largest "$third" "$third")
last=$(largest $((2 * third)) ${#samples[@]})
echo "Most memory in each third of ${#samples[@]} moves of the camera: $warm, $middle and $last kB"
((100 * (middle > last ? middle : last) <= (100 + MOST_GROWTH_PERCENT) * warm)) || give_up "Memory grew"
