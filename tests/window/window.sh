# shellcheck shell=bash
# Drives the real window under an Xvfb of its own. The caller sets `muster`.

: "${muster:?}"
WIDTH=1440 HEIGHT=900
FIELD_X=720 FIELD_Y=381 # the middle of the field, where the tile given to --look is
PATIENCE_SECONDS=${MUSTER_TEST_PATIENCE:-120}

work=$(mktemp -d)
log=$work/log
export HOME=$work XDG_DATA_HOME=$work/data XDG_CONFIG_HOME=$work/config XDG_CACHE_HOME=$work/cache
export SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=dummy
started=()

clean_up() {
    ((${#started[@]} == 0)) || kill "${started[@]}" 2>/dev/null || true
    wait
    rm -rf "$work"
}
trap clean_up EXIT

give_up() {
    echo "$1. The log ends:" >&2
    tail -n 15 "$log" >&2
    [[ -z ${MUSTER_TEST_PICTURES-} ]] || import -window root "$MUSTER_TEST_PICTURES/failure.png"
    exit 1
}

start_display() {
    mkfifo "$work/display"
    Xvfb -displayfd 3 -screen 0 "${WIDTH}x${HEIGHT}x24" -nolisten tcp 3>"$work/display" 2>/dev/null &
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
        sleep 0.1
    done
    lines_seen=$((lines_seen + ${found%%:*}))
}

# start_game FLAGS...: what it prints goes to $work/report.
start_game() {
    : >"$log"
    lines_seen=0
    xdotool mousemove "$FIELD_X" "$FIELD_Y"
    "$muster" play --window "${WIDTH}x$HEIGHT" --log "$log" --json "$@" >"$work/report" &
    game=$!
    started+=("$game")
    await '^ready'
    xdotool search --sync --onlyvisible --name Muster windowfocus --sync
}

# point_at X Y [LIFT]: tenths of a tile from the middle of the field, and pixels above the ground there.
point_at() {
    xdotool mousemove $((FIELD_X + ($1 - $2) * 48 / 10)) $((FIELD_Y + ($1 + $2) * 24 / 10 - ${3:-0}))
}

# Asks the game to quit, as closing its window does.
end_game() {
    kill -TERM "$game"
    wait "$game" || give_up "The game left with status $?"
}
