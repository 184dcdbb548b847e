#!/usr/bin/env bash
# Usage: tests/window/play_test.sh MUSTER
#
# Runs the quick tests of the window; long_test.sh has the slow ones. With MUSTER_TEST_PICTURES set to a folder, a
# failure leaves a screenshot there.
set -euo pipefail
here=$(dirname "$(realpath "$0")")

# They share their sprites, which is most of what starting costs.
cache=$(mktemp -d)
trap 'rm -rf "$cache"' EXIT
run_each() {
    for name in "${@:2}"; do
        MUSTER_TEST_CACHE=${MUSTER_TEST_CACHE:-$cache} "$here/${name}_test.sh" "$1" || return
    done
}

# Two at a time, as they spend much of theirs waiting for the match.
run_each "$1" network input story editor &
other=$!
status=0
run_each "$1" match menus orders original || status=$?
wait "$other"
exit "$status"
