# shellcheck shell=bash
# What packaging/release shares with the checks of its files. Source it from the project's root.
. .ci/lib.sh

fail() {
    echo "$*" >&2
    exit 1
}

# Runs a command, and shows its output only if it fails.
quietly() {
    local log
    log=$("$@" 2>&1) || fail "$log"
}

# Puts maturin, cargo-zigbuild and Zig on the path. The last two must suit each other, so they are pinned.
use_python_tools() {
    python3 -c 'import ensurepip' 2>/dev/null || need python3-venv
    [ -x build/release-env/bin/pip ] || python3 -m venv build/release-env
    PATH=$PWD/build/release-env/bin:$PATH
    pip install --quiet --disable-pip-version-check --no-compile \
        cffi 'maturin>=1.9,<2' cargo-zigbuild==0.24.1 ziglang==0.17.1
}

# Installs these Rust targets, also on a machine where rustup cannot download.
need_rust_targets() {
    firmware/install-tools "$@"
    . firmware/env.sh
}

# The checks only link and run, so they optimise as little as they can. Level 1 still builds the
# library as it is released: as one object, without the standard library.
barely_optimised() {
    CARGO_PROFILE_RELEASE_OPT_LEVEL=1 "$@"
}

unoptimised() {
    CARGO_PROFILE_RELEASE_OPT_LEVEL=0 CARGO_PROFILE_RELEASE_LTO=off "$@"
}
