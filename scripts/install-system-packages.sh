#!/bin/sh
# Installs whichever system packages are missing, and does nothing if none is.
# With --for-tests, also those that only the tests need.
set -eu

python=${PYTHON:-python3}
if ! "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))'; then
    echo "Playgrade needs Python 3.11 or later; name one with: make PYTHON=/path/to/python3" >&2
    exit 1
fi

missing=""
need() {
    package=$1
    shift
    "$@" > /dev/null 2>&1 || missing="$missing $package"
}

. /etc/os-release
need "$("$python" -c 'import sys; print("python%d.%d-venv" % sys.version_info[:2])')" \
    "$python" -c 'import ensurepip'
need bubblewrap command -v bwrap
need libc6-dev test -e /usr/include/linux/seccomp.h
need git command -v git
need npm command -v npm
need ca-certificates test -d /etc/ssl/certs
if [ "$ID" = debian ]; then
    need mmdebstrap command -v mmdebstrap
    need gpg command -v gpg # mmdebstrap finds Debian's keyring with it
else
    # The sandbox has the host's programs and libraries.
    need python3 test -x /usr/bin/python3
    need nodejs test -x /usr/bin/node
    need python3-pil /usr/bin/python3 -c 'import PIL'
    need xvfb command -v Xvfb
    for library in libgl1 libgl1-mesa-dri mesa-vulkan-drivers libxcursor1 libxinerama1 libxi6 \
        libxrandr2 libxkbcommon0 libfontconfig1; do
        ! command -v dpkg > /dev/null || need "$library" dpkg -s "$library"
    done
fi
if [ "${1:-}" = --for-tests ]; then
    need chromium command -v chromium
    need git-lfs command -v git-lfs
    need g++ command -v g++
    if [ "$(id -u)" != 0 ] && ! sudo --non-interactive true 2> /dev/null; then
        echo "The tests of grading in a container run as root, through sudo." >&2
        sudo --validate
    fi
fi
[ -n "$missing" ] || exit 0

if ! command -v apt-get > /dev/null; then
    echo "Install your system's equivalents of these Debian packages, then try again:$missing" >&2
    exit 1
fi
as_root=""
if [ "$(id -u)" != 0 ]; then
    if ! command -v sudo > /dev/null; then
        echo "There is no sudo here. Have root run: apt-get install$missing" >&2
        exit 1
    fi
    as_root=sudo
fi
echo "Installing system packages with ${as_root:+sudo }apt-get:$missing" >&2
$as_root apt-get update -qq || echo "Going on with the package lists at hand." >&2
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
