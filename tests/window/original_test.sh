#!/usr/bin/env bash
# Usage: tests/window/original_test.sh MUSTER
#
# Plays an installation of the original game in a window. The test that assembles it and looks at the screen is in
# test-gfx, which must have been built beside the program.
set -euo pipefail
muster=$(realpath "$1")
# shellcheck source=tests/window/window.sh
source "$(dirname "$(realpath "$0")")/window.sh"

start_display 1280 720
MUSTER_TEST_WINDOW=1 "$(dirname "$muster")/test-gfx" --filter 'long_original_window/*'
