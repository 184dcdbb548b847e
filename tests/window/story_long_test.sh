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
    local replay=$work/won.replay
    start_game "$size" --scenario a-tale:1 --record "$replay" --speed 4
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

# flip_mod NAME PATTERN: for one that then moves in the list.
flip_mod() {
    click_on "mod-$1" "^mods: $2"
    await '^screen: mods'
}

part_mods() {
    start_afresh
    write_mod giants 'change unit militia hp=400'
    write_mod dwarfs 'change unit militia hp=4'
    write_mod typo 'change unit militia hitpoints=4'
    start_game "$size" --menu
    click_on title.mods '^screen: mods'
    flip_mod typo '1 on.*changes.txt:1'
    click_on apply '^notice: .*changes.txt:1'
    click_on mod-typo '^mods: 0 on'
    flip_mod giants '1 on, 0 warnings$'
    flip_mod dwarfs '2 on, [1-9] warnings$'
    click_on mods.up-dwarfs '^mods: 2 on'
    picture "$size-mods"
    click_on apply '^screen: title'
    expect_words_of 'giants says no'
    end_game
    start_game "$size" --menu
    expect_words_of 'giants says no'
    end_game
    write_mod giants 'change unit militia hitpoints=400'
    start_game "$size" --menu
    grep -q '^notice: .*changes.txt:1.*left out' "$log" || give_up "The broken mod was not reported"
    expect_words_of 'dwarfs says no'
    end_game
    mkdir "$user/mods/dwarfs/models"
    echo 'not a model' >"$user/mods/dwarfs/models/index.txt"
    start_game "$size" --menu
    grep -q '^notice: .*index.txt.*left out' "$log" || give_up "The broken model was not reported"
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

part_original() {
    [[ -d $data/genie ]] || { echo "Skipped without the test data: choosing an installation" && return; }
    rm -rf "$user" "$settings"
    assemble_game "$work/Kings"
    start_game "$size" --menu
    click_on menu.options '^screen: options'
    click_on options.choose-folder '^screen: game-folder'
    click_on Kings '^folder: Found here'
    click_on folder.use '^screen: title'
    end_game
    start_game "$size" --menu
    click_on title.scenarios '^preview: ready'
    click_on 'Age of heroes' '^preview: ready'
    picture "$size-stand-ins"
    click_on Messages '^preview: ready'
    click_on lobby.start '^screen: briefing'
    picture "$size-original-briefing"
    click_on story.begin '^screen: play'
    picture "$size-original"
    press F10 '^screen: menu'
    click_on menu.title '^screen: title'
    click_on menu.options '^screen: options'
    click_on options.choose-folder '^screen: game-folder'
    click_on folder.forget '^screen: title'
    click_on title.scenarios '^screen: scenarios'
    end_game
    ! grep '^screen: scenarios' "$log" | tail -n 1 | grep -q Messages || give_up "The installation was not forgotten"
}

# on_minimap X Y BUTTON: clicks on that tile of a map of 64. The minimap's sizes are those of gfx/ui/layout.c.
on_minimap() {
    local percent=$((${size#*x} * 100 / 900 / 5 * 5))
    xdotool mousemove $((${size%x*} - (179 - 146 * ($1 - $2) / 64) * percent / 100)) \
        $((${size#*x} - (84 - 73 * ($1 + $2 - 64) / 64) * percent / 100)) click "$3"
}

# march X Y PATTERN: attack-moves the selection there, as often as it takes.
march() {
    local deadline=$((SECONDS + PATIENCE_SECONDS))
    until grep -q -E "$3" "$log"; do
        ((SECONDS < deadline)) || give_up "No '$3' in $PATIENCE_SECONDS s"
        xdotool key r
        on_minimap "$1" "$2" 1
        sleep 2
    done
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
    press apostrophe '^notice: Done: Select Wren'
    picture "$size-wren"
    on_minimap 25 16 3
    await '^notice: Done: Ride to the flag'
    on_minimap 42 13 3
    await '^notice: Done: Find the survivors'
    press 'ctrl+1 shift+comma shift+1 ctrl+2' '^group: 2'
    march 40 27 '^notice: Done: Kill the wolves'
    march 24 39 '^notice: Done: Defeat the guards'
    picture "$size-camp"
    press F12 '^screen: objectives'
    picture "$size-objectives"
    press Escape '^screen: play'
    xdotool key r
    on_minimap 53 53 1
    press shift+period '^selected: [3-5] Villager'
    on_minimap 53 53 3
    await '^won: chapter 1'
    await '^screen: end'
    picture "$size-victory"
    click_on end.next '^screen: briefing'
    end_game
}

start_display "${size%x*}" "${size#*x}"
parts=("${@:2}")
((${#parts[@]} > 0)) || parts=(campaign hosting mods folder original ashes)
for part in "${parts[@]}"; do
    "part_$part"
done
