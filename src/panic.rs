//! The panic handler of the C library. In an optimised build, no code path reaches it.

// A debug build keeps its checks, and the precompiled `core` then needs an unwinder. The standard
// library has one, and prints the panic's message.
#[cfg(debug_with_std)]
extern crate std;

/// Never inlined, so that `firmware/check-archive` finds it if anything can call it.
#[cfg(not(debug_with_std))]
#[panic_handler]
#[inline(never)]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
