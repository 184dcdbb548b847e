#!/usr/bin/env bash
# Usage: tests/install/package_test.sh BUILD
#
# Checks `cmake --install` and the Debian packages of a folder in which muster and muster-server have been built. It
# unpacks them in a temporary folder, and so needs no root; fresh_test.sh installs them.
set -euo pipefail
build=$(realpath "$1")
here=$(dirname "$(realpath "$0")")
work=$(mktemp -d)
host=
trap '[[ -z $host ]] || kill "$host"; wait; rm -rf "$work"' EXIT
cd "$work"
export HOME=$work
unset XDG_DATA_HOME XDG_CONFIG_HOME XDG_STATE_HOME XDG_CACHE_HOME

give_up() {
    echo "$1" >&2
    exit 1
}

# expect WHAT TEXT PATTERN
expect() {
    # shellcheck disable=SC2053
    [[ $2 == $3 ]] || give_up "$1 gave '$2', which is not like '$3'"
}

offered_by_bash() {
    COMP_LINE=$1 COMP_POINT=${#1} bash -c 'source "$0"; _muster muster; echo "${COMPREPLY[*]}"' \
        prefix/share/bash-completion/completions/muster
}

offered_by_fish() {
    fish --no-config -c 'source $argv[1]; complete -C $argv[2]' prefix/share/fish/vendor_completions.d/muster.fish "$1"
}

completions_work() {
    touch "a battle.save"
    local shell
    for shell in bash fish zsh; do
        expect $shell "$("offered_by_$shell" 'muster repl')" '*replay*'
        expect $shell "$("offered_by_$shell" 'muster host --huma')" '*--humans*'
        expect $shell "$("offered_by_$shell" 'muster sim --map isl')" '*islands*'
        expect $shell "$("offered_by_$shell" 'muster sim --age=imp')" '*imperial*'
        expect $shell "$("offered_by_$shell" 'muster diff a')" '*a* battle.save*'
    done
}

offered_by_zsh() {
    zsh -f "$here/press_tab.zsh" "$work/prefix/share/zsh/site-functions" "$1"
}

installs_under_a_prefix() {
    cmake --install "$build" --prefix prefix >/dev/null
    PATH=$work/prefix/bin:$PATH
    expect --version "$(muster --version)" 'muster [0-9]*.[0-9]*.[0-9]*'
    desktop-file-validate prefix/share/applications/muster.desktop
    test -s prefix/share/icons/hicolor/scalable/apps/muster.svg
    expect groff "$(groff -man -ww -z prefix/share/man/man6/muster.6 2>&1)" ''
    expect "the manual" "$(groff -man -Tascii -P-cbou prefix/share/man/man6/muster.6)" '*play SETUP*--humans N*FILES*'
    completions_work
}

packages_are_sound() {
    cpack --config "$build/CPackConfig.cmake" -B "$work" >log 2>&1 || give_up "$(cat log)"
    expect "the game's Depends" "$(dpkg-deb --field muster_*.deb Depends)" '*fonts-linuxlibertine*libsdl2-mixer*'
    expect "the server's Depends" "$(dpkg-deb --field muster-server_*.deb Depends)" '*libenet*'
    expect "the server's Depends" "$(dpkg-deb --field muster-server_*.deb Depends)" '!(*@(sdl|font|freetype)*)'
    dpkg-deb --extract muster_*.deb game
    dpkg-deb --extract muster-server_*.deb server
    expect "files in both packages" "$(find game server ! -type d -printf '%P\n' | sort | uniq --repeated)" ''
    expect "the server's hash" "$(server/usr/bin/muster-server sim --seed 1 --seconds 10 --json | jq -e .hash)" \
        "$(game/usr/bin/muster sim --seed 1 --seconds 10 --json | jq -e .hash)"
}

# The service's own command and settings, but on the loopback and any port.
service_hosts() {
    local command deadline=$((SECONDS + 120))
    read -ra command < <(sed -n 's| /etc/| server/etc/|; s/^ExecStart=//p' server/usr/lib/systemd/system/*.service)
    PATH=$work/server/usr/bin "${command[@]}" --bind 127.0.0.1 --port 0 >log 2>&1 &
    host=$!
    until grep -qi 'listening' log; do
        kill -0 "$host" && ((SECONDS < deadline)) || give_up "The service did not start: $(cat log)"
        sleep 0.05
    done
    kill -TERM "$host"
    wait "$host"
    host=
}

installs_under_a_prefix
packages_are_sound
service_hosts
