#!/usr/bin/env bash
# Usage: tests/install/fresh_test.sh
#
# Does what a stranger would, as an ordinary user of a minimal system that debootstrap makes from this machine's
# mirror. In one copy of it: clone the last commit, run the README's two commands, package, install, remove the clone
# and play. In another: install only the packages, and play. It needs root, and about 3 GB in TMPDIR.
set -euo pipefail
# shellcheck source=tools/shared.sh
source "$(dirname "$0")/../../tools/shared.sh"
offer_help "$@"
# shellcheck source=tools/testing.sh
source "$root/tools/testing.sh"

if ((EUID != 0)) || ! command -v apt-get >/dev/null || ! unshare --mount --pid --fork true; then
    say "A fresh system can be made only by root, on Debian or Ubuntu, where it may make namespaces."
    exit "$SKIPPED"
fi

from_source=$scratch/from-source
from_packages=$scratch/from-packages

# as USER SCRIPT: runs it in $system. Its mounts are private, and they and its processes end with it.
as() {
    # shellcheck disable=SC2016
    quietly unshare --mount --pid --fork --kill-child --mount-proc="$system/proc" \
        sh -c 'mount --rbind /dev "$0/dev" && exec chroot "$0" env -i /sbin/runuser --login "$1" -c "$2"' \
        "$system" "$1" "set -euxo pipefail; export DEBIAN_FRONTEND=noninteractive; $2" </dev/null
}

# The system gets this machine's release, mirror, proxy and name servers.
bootstrap() {
    local suite mirror proxy=${http_proxy-}
    suite=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
    # shellcheck disable=SC2016
    mirror=$(apt-get indextargets --format '$(REPO_URI)' "Release: $suite" 'Component: main' | sed -n 1p)
    [[ -n $mirror ]] || { say "apt knows no mirror of $suite; run apt-get update" && return 1; }
    eval "$(apt-config shell proxy Acquire::http::Proxy)"
    http_proxy=$proxy quietly debootstrap --variant=minbase "$suite" "$system" "$mirror" || return
    cp --dereference /etc/hosts /etc/resolv.conf "$system/etc"
    apt-config dump Acquire::Check-Date Acquire::Check-Valid-Until >"$system/etc/apt/apt.conf.d/90host"
    [[ -z $proxy ]] || echo "Acquire::http::Proxy \"$proxy\";" >>"$system/etc/apt/apt.conf.d/90host"
    echo force-unsafe-io >"$system/etc/dpkg/dpkg.cfg.d/quick"
    git -C "$root" archive HEAD tests/window | tar -x -C "$system/opt"
    as root 'useradd --create-home --shell /bin/bash player' && cp -a "$system" "$from_packages"
}

clone() {
    git clone --quiet --bare --no-hardlinks "$root" "$system/srv/muster.git" &&
        as root 'apt-get update; apt-get install -y --no-install-recommends git sudo; chown -R player /srv/muster.git
            echo "player ALL=(ALL) NOPASSWD: ALL" >/etc/sudoers.d/player' &&
        as player 'git clone file:///srv/muster.git'
}

runs_the_tests() {
    as player 'cd muster; tools/test | tee ~/results' && tail -n 1 "$system/home/player/results" | sed 's/.*/(&)/'
}

makes_packages() {
    as player 'cd muster; tools/package' && cp "$system"/home/player/muster/build/*.deb "$from_packages/srv" &&
        lintian --allow-root --fail-on error,warning "$from_packages"/srv/*.deb
}

# plays PROGRAM: a match with the mouse and keys, from the first wood to victory.
plays() {
    as player "test \$(command -v muster) = $1; /opt/tests/window/match_test.sh $1"
}

test_from_source() {
    check "git clone" clone &&
        check "tools/run" as player 'cd muster; tools/run; test -s build/match.png' || return
    check "tools/test" runs_the_tests
    check "tools/package, and lintian" makes_packages
    check "cmake --install" as player 'sudo cmake --install muster/build; rm -rf muster /srv/muster.git/*' &&
        check "it plays with the clone gone" plays /usr/local/bin/muster
}

# Each package is tried before anything else is installed, which could hide a gap in its Depends.
test_from_packages() {
    local install='apt-get install -y --no-install-recommends'
    check "the server installs without SDL" as root "apt-get update; $install /srv/muster-server_*.deb
        test -z \"\$(dpkg-query --show | grep -E 'sdl|freetype|libx11')\"" &&
        check "it simulates" as player 'muster-server sim --seed 1 --seconds 60 --save first.save' &&
        check "the game installs beside it" as root "$install /srv/muster_*.deb" &&
        check "it draws the server's save" as player \
            'muster play --load first.save --frames 1 --screenshot first.png; test -s first.png' &&
        as root "$install xvfb xauth xdotool jq man-db" &&
        check "it plays from the package" plays /usr/bin/muster &&
        check "man finds both pages" as player 'man muster | grep -e --screenshot; man muster-server | grep -e --humans' &&
        check "purging leaves nothing" as root \
            'apt-get purge -y muster muster-server; test -z "$(find /etc /usr /var/lib -iname "*muster*")"'
}

need debootstrap lintian git
system=$from_source
check debootstrap bootstrap || finish
test_from_source || true # its failures have been counted
system=$from_packages
test_from_packages || true
finish
