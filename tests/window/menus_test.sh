#!/usr/bin/env bash
# Usage: tests/window/menus_test.sh MUSTER
#
# From the main menu through set-up, play, save, quit and load to the end screen, by mouse and keyboard alone.
set -euo pipefail
muster=$(realpath "$1")
here=$(dirname "$(realpath "$0")")
# shellcheck source=tests/window/window.sh
source "$here/window.sh"

set_up() {
    click_on title.play '^screen: lobby'
    choose lobby.map 'My meadow'
    choose civ-1 Franks
    choose ai-2 None
    choose lobby.size '72 tiles'
    choose lobby.victories 'Time limit'
    choose lobby.goal '1 min'
    click_on lobby.start '^ready'
}

play_and_save() {
    press h '^selected: 1 Town Center'
    click_on Villager '^stock: wood [0-9]+ food 150'
    press F10 '^screen: menu'
    click_on menu.save '^screen: save'
    xdotool type ' one/two'
    press Return '^notice: Saved as .*/saves/my_meadow one-two, '
    click_on menu '^screen: menu'
    click_on menu.quit
    await_exit
    jq -e '.over | not' "$work/report" >/dev/null || give_up "The match was over before it was saved"
}

load_and_finish() {
    click_on menu.load '^screen: load'
    press Return '^ready'
    press 'plus plus plus plus plus' '^notice: Speed 16'
    await '^notice: Villager trained'
    await '^end: (victory|defeat|draw)'
    click_on end.pages-6
    find_spot end.graphs
    click_on menu.title '^screen: title'
}

mkdir -p "$XDG_DATA_HOME/muster/maps"
cp "$here/meadow.rms" "$XDG_DATA_HOME/muster/maps/my_meadow.rms"
start_display 1280 720
start_game 1280x720 --menu
set_up
play_and_save
start_game 1280x720 --menu
load_and_finish
end_game
