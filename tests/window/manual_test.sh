#!/usr/bin/env bash
# Usage: tests/window/manual_test.sh MUSTER [PAGE...]
#
# Runs the manual's commands, page by page and as they are written. One that opens a window is closed once it is up,
# and the host and its guests are kept on the loopback. Commands that build and install are tests/install's.
set -euo pipefail
muster=$(realpath "$1")
shift
here=$(dirname "$(realpath "$0")")
root=$here/../..
# shellcheck source=tests/window/window.sh
source "$here/window.sh"

pages=("$@")
(($# > 0)) || pages=("$root/README.md" "$root"/docs/*.md)
mapfile -t pages < <(realpath "${pages[@]}")
GAME_FOLDER=$work/games/aoe2

# Those in blocks of code, and whole ones in the text. The README's tools/run stands for the program, and the one
# campaign to hand has only a first chapter.
commands_of() {
    sed -z 's/\\\n *//g; s/|\n  */| /g; s/\n   *| / | /g' "$1" |
        awk '/^```/ { code = !code; next }
            code { sub(/  +# .*/, ""); print; next }
            { for (n = split($0, part, "`"); n > 1; n--) if (n % 2 == 0 && part[n] ~ / --/) found[++count] = part[n]
              while (count > 0) print found[count--] }' |
        sed -E 's/^(\/usr\/bin\/time -v|time) //; s/^(tools\/run|build\/muster)( |$)/muster\2/' |
        grep -E '^(muster( |$)|jq |parallel )' |
        sed -E "s|\"/mnt/[^\"]*\"|$GAME_FOLDER|; s|check DIR|check $GAME_FOLDER|" |
        sed -E 's/--seek S/--seek 1199/; s/ADDR/127.0.0.1/; s/cpx:2/cpx:1/' |
        grep -vE ' [[A-Z]{4,}|^muster (join --bot|play --screenshot|--[a-z]*)$' || true
}

# block_of PAGE PATTERN: the first block of code that holds such a line, or follows one.
block_of() {
    awk -v pattern="$2" '/^```/ { if (code && wanted) { printf "%s", text; exit } code = !code; text = ""; next }
        { wanted = wanted || $0 ~ pattern; text = text $0 "\n" }' "$root/docs/$1"
}

lay_out_files() {
    local file
    block_of ai-scripts.md '^; mine.per' >mine.per
    block_of scenes.md '^size ' >raid.scene
    for file in mod.ini {rules,models,sounds}/changes.txt scenes/outrider-drill.scene; do
        mkdir -p "$(dirname "outriders/$file")"
        block_of modding.md "outriders/$file.:\$" >"outriders/$file"
    done
    cp -r outriders my-mod
    cp "$root/io/pack/data/maps/arabia.rms" my-map.rms
    [[ -d $data/genie ]] || return 0
    assemble_game "$GAME_FOLDER"
    cp "$data"/genie/{scenario/camelot.scn,pal/50500.pal} .
    cp "$data/genie/slp/mod-monk-774.slp" 774.slp
    cp "$data/genie/campaign/sacsahuaman.cpx" tales.cpx
}

# in_background COMMAND: sets `game`.
in_background() {
    bash -c "exec $1" >/dev/null 2>"$work/errors" &
    game=$!
    started+=("$game")
}

with_log() {
    : >"$log"
    lines_seen=0
    in_background "$1 --log '$log'"
}

close_window() {
    timeout "$PATIENCE_SECONDS" xdotool search --sync --onlyvisible --name Muster >/dev/null || give_up "No window"
    end_game
}

run() {
    case $1 in
    'muster host '*)
        with_log "$1 --bind 127.0.0.1"
        host=$game
        await '127\.0\.0\.1'
        ;;
    'muster join '*)
        in_background "muster join 127.0.0.1 ${1#muster join * }"
        await ' takes seat 1'
        close_window
        game=$host
        end_game
        ;;
    *' --frames '* | *' --headless'* | *' --verify'*) finishes "$1" ;;
    muster | 'muster replay'*)
        in_background "$1"
        close_window
        ;;
    'muster play'* | 'muster edit'*)
        with_log "$1"
        await '^ready'
        close_window
        ;;
    *) finishes "$1" ;;
    esac
}

finishes() {
    bash -o pipefail -c "$1" >"$log" 2>"$work/errors" || give_up "It ended with status $?"
}

mkdir "$work/bin" "$work/desk"
ln -s "$muster" "$work/bin/muster"
PATH=$work/bin:$PATH
cd "$work/desk"
lay_out_files
start_display 1920 1080
count=0
for page in "${pages[@]}"; do
    mapfile -t commands < <(commands_of "$page")
    for command in "${commands[@]}"; do
        if [[ ! -d $data/genie && $command =~ aoe2|\.(scn|cpx|slp) ]]; then
            echo "Skipped without the test data: $command"
            continue
        fi
        echo "${page##*/}: $command"
        run "$command"
        count=$((count + 1))
    done
done
((count > 0)) || give_up "No commands were found"
echo "$count commands ran"
