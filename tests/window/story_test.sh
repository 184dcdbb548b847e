#!/usr/bin/env bash
# Usage: tests/window/story_test.sh MUSTER
#
# From the browser through a chapter of the user's own campaign, with its briefing and triggers, to the next chapter.
set -euo pipefail
muster=$(realpath "$1")
here=$(dirname "$(realpath "$0")")
# shellcheck source=tests/window/window.sh
source "$here/window.sh"

mkdir -p "$XDG_DATA_HOME"
cp -r "$here/tale" "$XDG_DATA_HOME/muster"
write_settings '[game]' 'speed = 4'
start_display 1280 720
start_game 1280x720 --menu
click_on title.scenarios '^screen: scenarios'
click_on locked-2 '^notice: Win chapter 1 first'
choose browser.difficulty Hard
click_on lobby.start '^screen: briefing'
click_on story.pages-2 '^screen: briefing.*text-bar'
press Next '^scrolled: to line [0-9]+ of 23'
click_on story.begin '^instruction 2: Press F12 to read'
press comma '^notice: Osric: At your service'
await '^sound: herald'
await '^view: 12,12'
press F12 '^screen: objectives'
press F12 '^screen: play'
find_spot field
xdotool mousemove $((spot_x + 250)) "$spot_y" click 3
await '^won: chapter 1'
click_on end.next '^screen: briefing'
end_game
grep -q '^notice: Done: Select the herald' "$log" || give_up "The objective was not announced"
grep -q -x 'won 1 hard A Tale' "$XDG_DATA_HOME/muster/progress.txt" || give_up "The win was not kept"
