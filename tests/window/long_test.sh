#!/usr/bin/env bash
# Usage: tests/window/long_test.sh MUSTER
#
# The slow tests of the window: clicks at every interface scale, every screen at two sizes, the tutorial, the giant
# battle, and story_long_test.sh. With MUSTER_TEST_PICTURES set to a folder, it leaves a picture of each screen there.
set -euo pipefail
muster=$(realpath "$1")
here=$(dirname "$(realpath "$0")")
# shellcheck source=tests/window/window.sh
source "$here/window.sh"

# Counted from the corner of the window and not taken from the log, so that the test does not rest on the hotspots alone.
# clicks_hit_what_is_drawn WIDTH HEIGHT PERCENT
clicks_hit_what_is_drawn() {
    find_spot field
    FIELD_X=$spot_x FIELD_Y=$spot_y
    click_at -50 -10 20
    await '^selected: 1 Town Center'
    xdotool mousemove $((44 * $3 / 100)) $(($2 - 134 * $3 / 100)) click 1
    await '^command: train'
    click_at 50 60 14
    await '^selected: 1 Villager'
    xdotool mousemove $(($1 - 50 * $3 / 100)) $((16 * $3 / 100)) click 1
    await '^screen: menu'
    click_on menu.return '^screen: play'
}

# check_scale SCALE PERCENT
check_scale() {
    write_settings '[display]' "interface-scale = $1"
    start_game 2560x1440 --scenario "$here/raid.scene" --look 24,24 --zoom 1
    grep -q "^screen: play 2560x1440 scale $1 " "$log" || give_up "The scale is not $1"
    clicks_hit_what_is_drawn 2560 1440 "$2"
    picture "scale-$1"
    xdotool windowsize "$window" 2700 1500
    await "^screen: play 2700x1500 scale $1 "
    clicks_hit_what_is_drawn 2700 1500 "$2"
    end_game
    rm "$settings"
}

# visit BUTTON SCREEN
visit() {
    click_on "$1" "^screen: $2"
    picture "$size-$2"
}

visit_main_menu() {
    start_game "$size" --menu
    picture "$size-title"
    click_on title.play '^screen: lobby'
    choose lobby.players 8
    await '^preview: ready'
    picture "$size-lobby"
    visit lobby.map list
    press 'Escape Escape' '^screen: title'
    visit menu.options options
    visit options.change-keys keys
    press 'Escape Escape' '^screen: title'
    visit do.tech-tree tech-tree
    click_on Barracks
    find_spot Champion
    xdotool mousemove "$spot_x" "$spot_y"
    picture "$size-barracks"
    end_game
}

visit_match() {
    start_game "$size" --players 8 --seed 1 --size 120 --teams unlocked --sandbox --advance 600 --victory time=3600
    press 'h c c' '^command: train'
    find_spot Loom
    xdotool mousemove "$spot_x" "$spot_y"
    picture "$size-play"
    visit diplomacy diplomacy
    press Escape '^screen: play'
    visit spawn spawn
    press Escape '^screen: play'
    visit menu menu
    visit menu.save save
    press Return '^notice: Saved'
    press F10 '^screen: menu'
    visit menu.load load
    press Escape '^screen: menu'
    visit menu.resign resign
    click_on resign.yes '^screen: end'
    click_on end.pages-3
    picture "$size-end"
    click_on end.pages-6
    picture "$size-timeline"
    end_game
}

begin_the_tutorial() {
    start_game 1280x720 --menu
    click_on title.tutorial '^ready'
    picture tutorial
    press shift+period '^lesson: 2'
    press F10 '^screen: menu'
    click_on menu.title '^screen: title'
}

lead_the_giant_battle() {
    click_on title.play '^screen: lobby'
    click_on lobby.tabs-3 '^preview: ready'
    picture giant-lobby
    click_on lobby.start '^ready'
    press shift+comma '^selected: 10000 '
    press alt+q '^subgroup: 1 of 2, with 5000'
    picture giant-battle
    end_game
}

start_display 2700 1500
for size in 1280x720 2560x1440; do
    visit_main_menu
    visit_match
done
begin_the_tutorial
lead_the_giant_battle
check_scale 0.8 80
check_scale 1 100
check_scale 1.25 125
check_scale 1.5 150
check_scale 2 200
"$here/story_long_test.sh" "$muster"
