# shellcheck shell=bash
# Source this file to use what firmware/install-tools installed: `. firmware/env.sh`.
# Afterwards plain `cargo build --target ...` and `cargo test --target ...` work for every target.

export TRYBACK_CACHE=${TRYBACK_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/tryback}
TRYBACK_SYSROOT=$TRYBACK_CACHE/rust-$(rustc --version | cut -d' ' -f2)

export PATH=$PATH:$TRYBACK_CACHE/qemu/usr/bin
if [ -x "$TRYBACK_SYSROOT/bin/rustc" ]; then
    # Not RUSTC: a dependency watches that variable, so setting it would make Cargo rebuild the crate.
    export CARGO_BUILD_RUSTC=$TRYBACK_SYSROOT/bin/rustc
fi

export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER="qemu-aarch64 -L /usr/aarch64-linux-gnu"
export CARGO_TARGET_POWERPC_UNKNOWN_LINUX_GNU_LINKER=powerpc-linux-gnu-gcc
export CARGO_TARGET_POWERPC_UNKNOWN_LINUX_GNU_RUNNER="qemu-ppc -L /usr/powerpc-linux-gnu"
