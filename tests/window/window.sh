# shellcheck shell=bash
# Drives the real window under an Xvfb of its own. The caller sets `muster`.

: "${muster:?}"
PATIENCE_SECONDS=${MUSTER_TEST_PATIENCE:-120}

data=${MUSTER_TEST_DATA:-$(dirname "$(realpath "${BASH_SOURCE[0]}")")/../../../shared/data}
work=$(mktemp -d)
log=$work/log
settings=$work/config/muster/settings.ini
export HOME=$work XDG_DATA_HOME=$work/data XDG_CONFIG_HOME=$work/config XDG_STATE_HOME=$work/state
export XDG_CACHE_HOME=${MUSTER_TEST_CACHE:-$work/cache}
export SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=dummy
started=()

clean_up() {
    ((${#started[@]} == 0)) || { kill -CONT "${started[@]}"; kill "${started[@]}"; } 2>/dev/null || true
    wait
    rm -rf "$work"
}
trap clean_up EXIT

give_up() {
    echo "$1. The log ends:" >&2
    tail -n 15 "$log" "$work/errors" | cut -c 1-300 >&2
    [[ -z ${MUSTER_TEST_PICTURES-} ]] || import -window root "$MUSTER_TEST_PICTURES/failure.png"
    exit 1
}

# start_display WIDTH HEIGHT
start_display() {
    [[ -p $work/display ]] || mkfifo "$work/display"
    Xvfb -displayfd 3 -screen 0 "$1x$2x24" -noreset -nolisten tcp 3>"$work/display" 2>/dev/null &
    started+=($!)
    read -r -t 30 number <"$work/display"
    export DISPLAY=:$number
}

# await PATTERN: until a line of the log matches, among those after the last one awaited.
await() {
    local deadline=$((SECONDS + PATIENCE_SECONDS)) found
    until found=$(tail -n "+$((lines_seen + 1))" "$log" | grep -n -m 1 -E "$1"); do
        kill -0 "$game" 2>/dev/null || give_up "The game ended before '$1'"
        ((SECONDS < deadline)) || give_up "No '$1' in $PATIENCE_SECONDS s"
        sleep 0.05
    done
    lines_seen=$((lines_seen + ${found%%:*}))
}

# start_game WxH FLAGS...: what it prints goes to $work/report and $work/errors.
start_game() {
    : >"$log"
    lines_seen=0
    xdotool mousemove 400 300
    "$muster" play --window "$@" --log "$log" --json >"$work/report" 2>"$work/errors" &
    game=$!
    started+=("$game")
    await '^ready'
    window=$(xdotool search --sync --onlyvisible --name Muster)
    xdotool windowmove "$window" 0 0 windowfocus --sync "$window"
    find_spot field
    FIELD_X=$spot_x FIELD_Y=$spot_y # the middle of the field, where the tile given to --look is
}

# find_spot NAME: waits until the screen has a button of that name, and sets spot_x and spot_y to its middle.
find_spot() {
    local deadline=$((SECONDS + PATIENCE_SECONDS)) screen
    until screen=$(grep '^screen: .*|$' "$log" | tail -n 1) && [[ $screen == *"|$1@"* ]]; do
        kill -0 "$game" 2>/dev/null || give_up "The game ended before it showed '$1'"
        ((SECONDS < deadline)) || give_up "No button '$1' in $PATIENCE_SECONDS s"
        sleep 0.05
    done
    screen=${screen#*"|$1@"}
    IFS=, read -r spot_x spot_y <<<"${screen%%|*}"
}

# click_on NAME [PATTERN]: then awaits the pattern.
click_on() {
    find_spot "$1"
    xdotool mousemove "$spot_x" "$spot_y" click 1
    [[ -z ${2-} ]] || await "$2"
}

# choose NAME ITEM: from the list that drops from that widget.
choose() {
    click_on "$1" '^screen: list'
    click_on "$2" '^screen: [^l]|^screen: lobby'
}

# press "KEYS" PATTERN
press() {
    local keys
    read -ra keys <<<"$1"
    xdotool key "${keys[@]}"
    await "$2"
}

# write_settings LINE...
write_settings() {
    mkdir -p "$(dirname "$settings")"
    printf '%s\n' "$@" >"$settings"
}

# picture NAME: only with MUSTER_TEST_PICTURES set. It is for a person to look at, so it gives the icons time to appear.
picture() {
    [[ -z ${MUSTER_TEST_PICTURES-} ]] || { sleep 1.5 && import -window "$window" "$MUSTER_TEST_PICTURES/$1.png"; }
}

# point_at X Y [LIFT]: tenths of a tile from the middle of the field, and pixels above the ground there.
point_at() {
    xdotool mousemove $((FIELD_X + ($1 - $2) * 48 / 10)) $((FIELD_Y + ($1 + $2) * 24 / 10 - ${3:-0}))
}

# click_at X Y [LIFT] [BUTTON]
click_at() {
    point_at "$1" "$2" "${3:-0}"
    xdotool click "${4:-1}"
}

await_exit() {
    wait "$game" || give_up "The game left with status $?"
}

# Asks the game to quit, as closing its window does.
end_game() {
    kill -TERM "$game"
    await_exit
}

# An installation with the original's rules, a campaign and scenarios, and archives that hold nothing.
assemble_game() {
    local archive
    mkdir -p "$1"/{DATA,campaign,Scenario}
    for archive in graphics terrain interfac; do
        printf '%-40s1.00tribe\0\0\0\0\0\0\0\0\0\0\0\100\0\0\0' 'Empty' >"$1/DATA/$archive.drs"
    done
    cp "$data/genie/dat/aok.dat" "$1/DATA/empires2.dat"
    cp "$data/genie/lang/language_x1_p1.dll" "$1/Language.dll"
    cp "$data"/genie/campaign/*.cpx "$1/campaign/"
    cp "$data"/genie/scenario/{messages.scx,age-of-heroes.scx} "$1/Scenario/"
}
