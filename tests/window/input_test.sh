#!/usr/bin/env bash
# Usage: tests/window/input_test.sh MUSTER
#
# Keys on a French keyboard, a key bound anew, and a broken settings file.
set -euo pipefail
muster=$(realpath "$1")
here=$(dirname "$(realpath "$0")")
# shellcheck source=tests/window/window.sh
source "$here/window.sh"

# The digits need Shift there, and the keys that are pressed give & and é.
groups_work_on_a_french_keyboard() {
    local one=10 two=11 # X key codes
    press shift+h '^selected: 1 Town Center'
    press "ctrl+$one" '^group: 1'
    press shift+60 '^selected: 4 Villager'
    press "ctrl+$two" '^group: 2'
    press "$one" '^selected: 1 Town Center'
    press "$two" '^selected: 4 Villager'
}

a_new_key_works_and_is_kept() {
    press F1 '^screen: keys'
    click_on pause
    press ctrl+a '^settings kept'
    press 'Escape ctrl+a' '^paused'
    grep -q -x 'pause = ctrl+a' "$settings" || give_up "The key is not in the settings file"
}

a_broken_file_is_reported_and_kept() {
    grep -q 'settings.ini:3: ' "$work/errors" || give_up "The faulty line was not named"
    press F3 '^paused'
    press alt+r '^notice: The settings were not saved'
    cmp -s "$settings" "$work/broken.ini" || give_up "The broken file was changed"
}

match=(1280x720 --scenario "$here/raid.scene" --look '24,24' --zoom 1)
start_display 1280 720
setxkbmap fr
start_game "${match[@]}"
grep -q azerty <(setxkbmap -print) || give_up "The keyboard is not French"
groups_work_on_a_french_keyboard
a_new_key_works_and_is_kept
end_game

write_settings '[keys]' 'pause = p' 'menu = banana'
cp "$settings" "$work/broken.ini"
start_game "${match[@]}"
a_broken_file_is_reported_and_kept
end_game
