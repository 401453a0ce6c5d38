//! Chess notation.

use crate::Cell;
use crate::ffi::pointers::{input, output_one, reserve};
use crate::ffi::status::{status, tryback_status};
use crate::knight::notation;
use core::{ffi::c_char, ptr::null_mut};

/// Parses the name of a square, such as "e4", in upper or lower case. Files are lettered from the
/// left: a to z, then aa, and so on. Ranks are numbered from 1 at the bottom.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_knight_parse_square(
    rows: u32,
    cols: u32,
    name: *const c_char,
    length: usize,
    square: *mut Cell,
) -> tryback_status {
    // SAFETY: the caller promises that `name` has `length` bytes, and that `square` is writable.
    status(|| unsafe {
        let parsed = notation::parse(input(name.cast::<u8>(), length)?, rows, cols);
        *output_one(square)? = parsed.map_err(|error| error.kind())?;
        Ok(())
    })
}

/// Writes the name of a square, with a final NUL. 10 bytes are enough for any name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_knight_name_square(
    rows: u32,
    cols: u32,
    row: u32,
    col: u32,
    name: *mut c_char,
    capacity: usize,
) -> tryback_status {
    status(|| {
        let text =
            super::square(rows, cols, row, col).and_then(|cell| notation::name(cell, rows, cols));
        let text = text.map_err(|error| error.kind())?;
        // SAFETY: the caller promises that the output has room for `capacity` items.
        let name = unsafe { reserve(name.cast::<u8>(), capacity, text.len() + 1, null_mut())? };
        name.iter_mut().zip(text.bytes().chain([0])).for_each(|(slot, byte)| *slot = byte);
        Ok(())
    })
}
