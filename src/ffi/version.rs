//! The library's version. `build.rs` writes the same version into the header's macros.

use core::ffi::c_char;

/// Returns the version of the linked library, such as "1.2.3", in static memory. It differs from
/// TRYBACK_VERSION if the program was compiled with the header of another release.
#[unsafe(no_mangle)]
pub extern "C" fn tryback_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}
