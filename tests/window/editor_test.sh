#!/usr/bin/env bash
# Usage: tests/window/editor_test.sh MUSTER
#
# Makes a scene in the editor, tests it, saves it, and wins it.
set -euo pipefail
muster=$(realpath "$1")
here=$(dirname "$(realpath "$0")")
# shellcheck source=tests/window/window.sh
source "$here/window.sh"
# shellcheck source=tests/window/editor.sh
source "$here/editor.sh"
saved=$XDG_DATA_HOME/muster/scenes/The\ Ford.scene

make_the_map() {
    click_on editor.width-1
    click_on editor.grounds-2
    click_on 'Pine Forest'
    drag -50 -20 -50 20 '^scene: 5 objects'
    click_on editor.grounds-3
    click_on Water
    drag -50 -20 -50 20 '^scene: 0 objects'
    press ctrl+z '^scene: 5 objects'
    click_on editor.tools-3
    click_on editor.search '^typing: editor.search'
    type_in knight '^placing: Knight'
    click_at 5 5
    await '^scene: 6 objects'
}

make_the_trigger() {
    click_on editor.tools-8
    click_on editor.add-trigger '^scene: .* 1 triggers'
    fill editor.objective 'Ride to the ford'
    add_clause editor.add-condition 'objects in an area'
    press ctrl+s '^notice: Finish trigger 1 first'
    find_field
    click_on editor.pick-objects
    click_at 5 5 20
    await '^selected: 1'
    click_on editor.pick-area
    drag 25 -15 45 25 '^scene: '
    add_clause editor.add-effect victory
}

test_and_save() {
    press F5 '^ready'
    press F10 '^screen: menu'
    click_on menu.editor '^screen: editor'
    press ctrl+z '^scene: 6 objects, 1 triggers, 1 clauses'
    press ctrl+y '^scene: 6 objects, 1 triggers, 2 clauses'
    click_on editor.leave '^screen: editor-discard'
    click_on editor.cancel '^screen: editor '
    kill -TERM "$game"
    await '^screen: editor-discard'
    click_on editor.save '^typing: editor.file-name'
    xdotool type 'The Ford'
    xdotool key Return
    await_exit
    grep -q 'objective="Ride to the ford"' "$saved" || give_up "The objective was not saved"
}

win() {
    start_game 1280x720 --scenario 'The Ford' --look 32,32 --zoom 1 --speed 8
    click_at 5 5 20
    await '^selected: 1 Knight'
    click_at 35 5 0 3
    await '^end: victory'
    end_game
}

start_display 1280 720
start_editor 1280x720
make_the_map
make_the_trigger
test_and_save
win
