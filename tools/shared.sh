# shellcheck shell=bash disable=SC2034
# What the scripts in tools/ and .ci/ share: the packages that each job needs, and configuring a build folder.

root=$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." && pwd)
cores=$(nproc 2>/dev/null || echo 2)

GAME_PACKAGES=(gcc libc6-dev cmake ninja-build pkg-config libxxhash-dev libzstd-dev zlib1g-dev libjansson-dev libpng-dev
    libinih-dev libenet-dev libsodium-dev libsdl2-dev libsdl2-mixer-dev libfreetype-dev fonts-linuxlibertine fonts-dejavu-core)
BENCH_PACKAGES=(g++ libtbb-dev libboost-graph-dev)
TEST_PACKAGES=(libcriterion-dev xvfb xauth xdotool jq)
LINT_PACKAGES=(libcriterion-dev clang-format clang-tidy shellcheck)
PACKAGE_TEST_PACKAGES=(dpkg-dev file desktop-file-utils groff-base zsh fish)

# On standard error, so that a script's standard output is that of the program it runs.
say() {
    printf '%s\n' "$*" >&2
}

is_installed() {
    [[ $(dpkg-query -W -f '<${db:Status-Status}>' "$1" 2>/dev/null) == *'<installed>'* ]]
}

# Installs those of the Debian packages that are missing. Other systems are told what they need.
need() {
    if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
        say "This is not Debian or Ubuntu. If what follows fails, install your system's counterparts of: $*"
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            say "Packages are missing. As root, run: apt-get install ${missing[*]}"
            exit 1
        fi
        as_root=(sudo)
    fi
    say "Installing missing packages${as_root:+ with sudo}: ${missing[*]}"
    local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
    "${apt[@]}" update >&2 || say "Some package lists could not be updated; trying with those at hand."
    if ! "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >&2; then
        say "The installation failed. Install these by hand, then try again: ${missing[*]}"
        exit 1
    fi
}

# Runs a command, and shows its output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1) || { say "$output" && return 1; }
}

# configure FOLDER [CMAKE ARGUMENTS...]
configure() {
    local folder=$1 generator=()
    shift
    if [[ ! -f $folder/CMakeCache.txt ]] && command -v ninja >/dev/null; then
        generator=(-G Ninja)
    fi
    quietly cmake -S "$root" -B "$folder" "${generator[@]}" "$@"
}

# compile FOLDER [TARGETS...]
compile() {
    local folder=$1
    shift
    cmake --build "$folder" --parallel "$cores" ${1:+--target "$@"} >&2
}

# Prints a script's opening comment as its help, if the first argument asks for that.
offer_help() {
    if [[ ${1-} == --help || ${1-} == -h ]]; then
        sed -n '2,/^[^#]/s/^# \?//p' "$0"
        exit 0
    fi
}
