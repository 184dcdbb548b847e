# shellcheck shell=bash
# Running tests and counting them, for tools/test, tests/golden/record and .ci/run. It follows tools/shared.sh.

: "${root:?}" "${cores:?}"
passed=0 failed=0 skipped=0
failures=()
SKIPPED=77 # the exit status of a check that cannot be made here

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# The tests change folder, so a relative path would be lost.
MUSTER_TEST_DATA=$(realpath -m "${MUSTER_TEST_DATA:-$root/../shared/data}")
export MUSTER_TEST_DATA

fail() {
    failed=$((failed + ${2:-1}))
    failures+=("$1")
}

skip() {
    return "$SKIPPED"
}

# check NAME COMMAND...: one test, which passes if the command does. Gives that result.
check() {
    local name=$1 began=$SECONDS status=0 verdict
    shift
    "$@" || status=$?
    case $status in
    0) verdict=ok passed=$((passed + 1)) ;;
    "$SKIPPED") verdict=skipped skipped=$((skipped + 1)) status=0 ;;
    *) verdict=FAILED && fail "$name" ;;
    esac
    echo "$name: $verdict ($((SECONDS - began)) s)"
    return "$status"
}

# run_test_program PROGRAM FILTER. A sanitizer's report fails it whichever process made it, and however late.
run_test_program() {
    local program=$1 filter=$2 name=${1#"$root"/} began=$SECONDS status=0 results=$scratch/results.tap
    local options=log_path=$scratch/sanitizer:exitcode=66
    : >"$results"
    # Without address randomisation, whose wider settings the sanitizers of older compilers cannot start under.
    local fixed_addresses=(setarch "$(uname -m)" -R)
    "${fixed_addresses[@]}" true 2>/dev/null || fixed_addresses=()
    ASAN_OPTIONS=$options TSAN_OPTIONS=$options UBSAN_OPTIONS=$options:print_stacktrace=1 TMPDIR=$scratch \
        timeout "${TEST_TIME_LIMIT:-900}" "${fixed_addresses[@]}" "$program" --filter "$filter" --jobs $((cores + 1)) \
        --tap="$results" >"$scratch/output" 2>&1 || status=$?
    if compgen -G "$scratch/sanitizer.*" >/dev/null; then
        cat "$scratch"/sanitizer.* >>"$scratch/output"
        rm -f "$scratch"/sanitizer.*
        status=66
    fi
    # Tests that the filter leaves out are listed as skipped too, but with no reason of their own.
    local good bad absent
    good=$(grep '^ok' "$results" | grep -vc '# SKIP' || true)
    bad=$(grep -c '^not ok' "$results" || true)
    absent=$(grep '^ok.*# SKIP' "$results" | grep -vc '# SKIP test was skipped' || true)
    passed=$((passed + good)) skipped=$((skipped + absent))
    if ((status != 0 || bad > 0)); then
        cat "$scratch/output"
        fail "$name" $((bad > 0 ? bad : 1))
        echo "$name: FAILED with status $status, $bad of $((good + bad)) tests ($((SECONDS - began)) s)"
    else
        echo "$name: $good tests ok$( ((absent == 0)) || echo ", $absent skipped") ($((SECONDS - began)) s)"
    fi
}

# run_test_programs BUILD FILTER
run_test_programs() {
    local program
    for program in "$1"/test-*; do
        run_test_program "$program" "$2"
    done
}

# matches_golden COMMAND...: one that runs muster-golden.
matches_golden() {
    timeout "${TEST_TIME_LIMIT:-900}" "$@" | diff --strip-trailing-cr "$root/tests/golden/hashes.txt" - && return
    echo "If the simulation was meant to change, run tests/golden/record and give the reason in the commit."
    return 1
}

# The count is exact, but only for one compiler and processor: this names those of a build.
toolchain() {
    sed -n 's/^set(CMAKE_C_COMPILER_\(ID\|VERSION\) "\([^".]*\).*/\2/p' "$1"/CMakeFiles/*/CMakeCCompiler.cmake |
        head -2 | tr '\n' -
    uname -m
}

# count_instructions BUILD: those of the ticks of the standard load, once the armies have met.
count_instructions() {
    "$1/muster" sim --stress 5000 --seconds 30 --save "$scratch/battle.save" >/dev/null &&
        quietly valgrind --tool=callgrind --toggle-collect=world_tick --callgrind-out-file="$scratch/callgrind" \
            "$1/muster" sim --load "$scratch/battle.save" --seconds 4 --threads 1 &&
        sed -n 's/^summary: //p' "$scratch/callgrind"
}

finish() {
    ((failed == 0)) || printf 'Failed: %s\n' "${failures[@]}"
    echo "$passed passed, $failed failed$( ((skipped == 0)) || echo ", $skipped skipped")"
    exit $((failed > 0))
}
