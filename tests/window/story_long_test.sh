#!/usr/bin/env bash
# Usage: tests/window/story_long_test.sh MUSTER [PART...]
#
# The slow tests of campaigns, mods and the original's folder in the window. With MUSTER_TEST_PICTURES set to a folder,
# it leaves pictures there, of the size MUSTER_TEST_WINDOW.
set -euo pipefail
muster=$(realpath "$1")
here=$(dirname "$(realpath "$0")")
# shellcheck source=tests/window/window.sh
source "$here/window.sh"

size=${MUSTER_TEST_WINDOW:-1280x720}
user=$XDG_DATA_HOME/muster

start_afresh() {
    rm -rf "$user" "$settings"
    mkdir -p "$XDG_DATA_HOME"
    cp -r "$here/tale" "$user"
}

send_the_herald_east() {
    press comma '^selected: 1'
    find_spot field
    xdotool mousemove $((spot_x + 250)) "$spot_y" click 3
}

win_after_saving() {
    start_afresh
    start_game "$size" --scenario a-tale:1
    click_on story.begin '^screen: play'
    press 'comma s' '^command: stop'
    await '^notice: Done: Select the herald'
    press F10 '^screen: menu'
    click_on menu.quit '^screen: unsaved'
    picture "$size-unsaved"
    click_on back '^screen: menu'
    click_on menu.quit '^screen: unsaved'
    click_on unsaved.save
    await_exit
    start_game "$size" --menu
    click_on menu.load '^screen: load'
    click_on save-1 '^notice: F12 shows'
    await '^ready'
    send_the_herald_east
    await '^won: chapter 1'
    click_on end.next '^screen: briefing'
}

lose_and_try_again() {
    click_on story.begin '^screen: play'
    press F10 '^screen: menu'
    click_on menu.resign '^screen: resign'
    click_on resign.yes '^end: defeat'
    click_on end.again '^screen: briefing'
    press 'Escape F10' '^screen: menu'
    click_on menu.title '^screen: title'
    click_on title.scenarios '^screen: scenarios.*chapter-2'
    end_game
    [[ $(grep -c '^won' "$user/progress.txt") == 1 ]] || give_up "The defeat counted as a win"
}

watch_the_win() {
    local replay
    rm "$user/progress.txt"
    start_game "$size" --scenario a-tale:1 --record "${replay:=$work/won.replay}" --speed 4
    click_on story.begin '^screen: play'
    send_the_herald_east
    await '^end: victory'
    end_game
    rm "$user/progress.txt"
    start_game "$size" --menu
    mv "$replay" "$user/replays/"
    touch "$user/replays/won.replay"
    click_on title.replays '^screen: replays'
    click_on save-1 '^instruction 2: Press F12'
    click_on replay.observer '^ready'
    await '^end: victory'
    end_game
    [[ ! -e $user/progress.txt ]] || give_up "Watching a win counted as one"
}

part_campaign() {
    win_after_saving
    lose_and_try_again
    watch_the_win
}

part_hosting() {
    start_afresh
    start_game "$size" --menu --bind 127.0.0.1
    click_on title.network '^screen: network'
    choose network.people 1
    click_on network.port
    xdotool key --repeat 5 --repeat-delay 0 BackSpace
    xdotool type 0
    click_on network.host '^screen: lobby'
    click_on lobby.tabs-2 '^screen: lobby.*chapter-2'
    await '^preview: ready'
    picture "$size-host"
    click_on lobby.start '^screen: room.*room.ready'
    click_on room.ready '^screen: play'
    send_the_herald_east
    await '^won: chapter 1'
    await '^screen: end'
    end_game
}

# write_mod NAME RULE
write_mod() {
    mkdir -p "$user/mods/$1/rules" "$user/mods/$1/strings"
    echo "$2" >"$user/mods/$1/rules/changes.txt"
    echo "browser.win-first = $1 says no" >"$user/mods/$1/strings/english.txt"
}

expect_words_of() {
    click_on title.scenarios '^screen: scenarios'
    click_on locked-2 "^notice: $1"
    press Escape '^screen: title'
}

part_mods() {
    start_afresh
    write_mod giants 'unit militia hp=400'
    write_mod dwarfs 'unit militia hp=4'
    write_mod typo 'unit militia hitpoints=4'
    start_game "$size" --menu
    click_on title.mods '^screen: mods'
    click_on mod-typo '^mods: 1 on.*changes.txt:1'
    click_on apply '^notice: .*changes.txt:1'
    click_on mod-typo '^mods: 0 on'
    click_on mod-giants '^mods: 1 on, 0 warnings'
    click_on mod-dwarfs '^mods: 2 on, [1-9]'
    click_on mods.up-dwarfs '^mods: 2 on'
    picture "$size-mods"
    click_on apply '^screen: title'
    expect_words_of 'giants says no'
    end_game
    start_game "$size" --menu
    expect_words_of 'giants says no'
    end_game
    write_mod giants 'unit militia hitpoints=400'
    start_game "$size" --menu
    grep -q '^notice: .*changes.txt:1.*left out' "$log" || give_up "The broken mod was not reported"
    expect_words_of 'Win chapter 1 first'
    end_game
}

part_folder() {
    start_afresh
    mkdir -p "$work/games/chess"
    start_game "$size" --menu
    picture "$size-title"
    click_on menu.options '^screen: options'
    picture "$size-options"
    click_on options.choose-folder '^screen: game-folder'
    click_on games '^screen: game-folder.*chess'
    click_on chess '^folder: '
    click_on folder.use '^folder: .*games/chess: '
    picture "$size-folder"
    end_game
    ! grep -q -s chess "$settings" || give_up "A folder with no game in it was remembered"
}

# on_minimap X Y BUTTON: a tile of a map of 64.
on_minimap() {
    local width height
    find_spot minimap-east
    width=$spot_x
    find_spot minimap-south
    height=$spot_y
    find_spot minimap-middle
    xdotool mousemove $((spot_x + (width - spot_x) * ($1 - $2) / 64)) \
        $((spot_y + (height - spot_y) * ($1 + $2 - 64) / 64)) click "$3"
}

# select_all_at X Y
select_all_at() {
    on_minimap "$1" "$2" 1
    xdotool mousemove 30 250 mousedown 1 mousemove $((${size%x*} - 30)) $((FIELD_Y * 2 - 110)) mouseup 1
    await '^selected: '
}

part_ashes() {
    rm -rf "$user"
    write_settings '[game]' 'speed = 4' 'edge-scroll = off'
    start_game "$size" --menu
    click_on title.scenarios '^preview: ready'
    picture "$size-browser"
    click_on lobby.start '^screen: briefing'
    picture "$size-briefing"
    click_on story.begin '^instruction 1: Left-click on Wren'
    click_at 5 5 25
    await '^notice: Done: Select Wren'
    picture "$size-wren"
    on_minimap 25 16 3
    await '^notice: Done: Ride to the flag'
    on_minimap 42 13 3
    await '^notice: Done: Find the survivors'
    press shift+comma '^selected: 8'
    press space '' 2>/dev/null || true
}

start_display "${size%x*}" "${size#*x}"
parts=("${@:2}")
((${#parts[@]} > 0)) || parts=(campaign hosting mods folder ashes)
for part in "${parts[@]}"; do
    "part_$part"
done
