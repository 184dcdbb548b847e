#!/usr/bin/env bash
# Usage: tests/window/network_test.sh MUSTER
#
# Two windows host, join and play from the menus, on loopback. Then one watches the replay, and takes a seat over.
set -euo pipefail
muster=$(realpath "$1")
here=$(dirname "$(realpath "$0")")
# shellcheck source=tests/window/window.sh
source "$here/window.sh"

declare -A displays games windows seen
current=

# turn_to NAME: each window has a display and a log of its own.
turn_to() {
    if [[ -n $current ]]; then
        displays[$current]=$DISPLAY games[$current]=$game windows[$current]=$window seen[$current]=$lines_seen
    fi
    current=$1 log=$work/$1.log
    DISPLAY=${displays[$1]-} game=${games[$1]-} window=${windows[$1]-} lines_seen=${seen[$1]-0}
}

# fill_in FIELD TEXT
fill_in() {
    click_on "$1"
    xdotool key --repeat 20 --repeat-delay 0 BackSpace
    xdotool type "$2"
}

open_multiplayer() {
    turn_to "$1"
    start_display 1280 720
    start_game 1280x720 --menu --bind 127.0.0.1
    click_on title.network '^screen: network'
    fill_in network.name "$1"
    fill_in network.password sesame
}

host() {
    open_multiplayer ada
    fill_in network.port 0
    picture network
    click_on network.host '^screen: lobby'
    choose lobby.size '72 tiles'
    click_on lobby.start '^screen: room.*room.ready'
    port=$(grep -o -m 1 -E 'port [0-9]+' "$work/errors")
    click_on room.ready '^screen: room.*room.unready'
}

join() {
    open_multiplayer bob
    fill_in network.address "127.0.0.1:${port#port }"
    click_on network.join '^screen: room.*room.ready'
    choose room.civ Franks
    fill_in chat 'good luck'
    press Return '^chat: bob: good luck'
    picture room
    click_on room.ready '^screen: play'
}

train_villager() {
    press h '^selected: 1 Town Center'
    click_on Villager '^stock: wood [0-9]+ food [0-9]+'
}

play() {
    train_villager
    press Return '^screen: chat'
    xdotool type 'well met'
    press Return '^screen: play'
    turn_to ada
    await '^notice: bob: well met'
    train_villager
    await '^notice: Villager trained'
    kill -STOP "${games[bob]}"
    await '^screen: play.*wait-600'
    picture lag
    kill -CONT "${games[bob]}"
    turn_to bob
    press F10 '^screen: menu'
    click_on menu.resign '^screen: resign'
    click_on resign.yes '^end: defeat'
    end_game
    turn_to ada
    await '^end: victory'
    click_on menu.title '^screen: title'
    ! grep -i 'out of step' "$work"/*.log || give_up "The two windows computed different matches"
    grep -q -x "127.0.0.1:${port#port }" "$XDG_STATE_HOME/muster/recent-hosts.txt" || give_up "The host was not remembered"
}

watch_replay() {
    click_on title.replays '^screen: replays'
    click_on save-1 '^screen: play.*replay.track'
    click_on replay.track '^ready'
    click_on replay.back '^ready'
    click_on replay.observer '^screen: play.*replay.take-over'
    picture replay
    click_on replay.take-over '^ready'
    train_villager
    end_game
}

host
join
play
watch_replay
replays=("$XDG_DATA_HOME"/muster/replays/*.replay)
((${#replays[@]} == 3)) || give_up "Not three replays: the host's, the guest's, and that of the match taken over"
for replay in "${replays[@]}"; do
    "$muster" replay "$replay" --verify >/dev/null || give_up "$replay does not verify"
done
