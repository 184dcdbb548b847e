# shellcheck shell=bash
# Drives the editor, with tests/window/window.sh.

: "${muster:?}" "${work:?}" "${log:?}"

# The middle of the field moves when the panel of a trigger opens.
find_field() {
    find_spot field
    # shellcheck disable=SC2034,SC2154
    FIELD_X=$spot_x FIELD_Y=$spot_y
}

# start_editor WxH FLAGS...
start_editor() {
    : >"$log"
    # shellcheck disable=SC2034
    lines_seen=0
    xdotool mousemove 700 300
    "$muster" edit --window "$@" --log "$log" 2>"$work/errors" &
    game=$!
    started+=("$game")
    await '^screen: editor'
    window=$(xdotool search --sync --onlyvisible --name Muster)
    xdotool windowmove "$window" 0 0 windowfocus --sync "$window"
    find_field
}

# drag X0 Y0 X1 Y1 PATTERN: as for point_at.
drag() {
    point_at "$1" "$2"
    xdotool mousedown 1
    point_at "$3" "$4"
    xdotool mouseup 1
    await "$5"
}

# type_in TEXT PATTERN: into the field that has the keyboard. With Ctrl, Enter ends a text of several lines too.
type_in() {
    xdotool type --delay 0 -- "$1"
    press ctrl+Return "$2"
}

# fill NAME TEXT
fill() {
    click_on "$1" "^typing: $1"
    type_in "$2" '^scene: '
}

# add_clause BUTTON SEARCH
add_clause() {
    click_on "$1" '^typing: editor.choose'
    type_in "$2" '^scene: '
}
