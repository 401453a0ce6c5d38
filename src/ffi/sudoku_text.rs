//! Sudoku grids as text, from C.

use super::pointers::{checked, input, output, output_one};
use super::status::{status, tryback_status};
use crate::ErrorKind;
use crate::sudoku::{Symbols, digit_of_byte, symbol};
use core::ffi::c_char;

/// The digits are `1` to `9`, then `A` to `G`.
pub const TRYBACK_SYMBOLS_STANDARD: u32 = 0;
/// The digits are `0` to `9`, then `A` to `F`.
pub const TRYBACK_SYMBOLS_HEX: u32 = 1;
/// The digits are `A` to `P`.
pub const TRYBACK_SYMBOLS_LETTERS: u32 = 2;

pub(super) fn numbered_symbols(number: u32) -> Result<Symbols, ErrorKind> {
    match number {
        TRYBACK_SYMBOLS_STANDARD => Ok(Symbols::Standard),
        TRYBACK_SYMBOLS_HEX => Ok(Symbols::Hex),
        TRYBACK_SYMBOLS_LETTERS => Ok(Symbols::Letters),
        _ => Err(ErrorKind::OutOfRange),
    }
}

/// Converts the text of one whole grid to cells, detecting its symbols. `symbols` receives one of
/// TRYBACK_SYMBOLS_*. A byte that is not one of those symbols or a blank becomes 255, which every
/// solver rejects. The two arrays may be the same.
///
/// A grid larger than 9x9 is read as letters if it contains any of `H` to `P` and none of `1` to
/// `9`. It is read as hexadecimal if it contains `0` as well as `.` or `_`, or is a full grid of
/// `0` to `F`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_sudoku_grid_from_text(
    text: *const c_char,
    length: usize,
    digits: *mut u8,
    symbols: *mut u32,
) -> tryback_status {
    // SAFETY: the caller passes `length` bytes at both arrays, and a separate `symbols`. The slice
    // of the text is last used before `convert` writes.
    status(|| unsafe {
        let symbols = output_one(symbols)?;
        let found = Symbols::detect(input(text.cast::<u8>(), length)?.iter().map(|&b| b.into()));
        convert(text.cast(), length, digits, |byte| found.digit_of_byte(byte))?;
        *symbols = match found {
            Symbols::Standard => TRYBACK_SYMBOLS_STANDARD,
            Symbols::Hex => TRYBACK_SYMBOLS_HEX,
            Symbols::Letters => TRYBACK_SYMBOLS_LETTERS,
        };
        Ok(())
    })
}

/// Converts cells to characters. `symbols` is one of TRYBACK_SYMBOLS_*. A blank becomes `.`, and a
/// cell above 16 becomes `?`. No NUL is added. The two arrays may be the same.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_sudoku_grid_to_text(
    digits: *const u8,
    length: usize,
    symbols: u32,
    text: *mut c_char,
) -> tryback_status {
    status(|| {
        let symbols = numbered_symbols(symbols)?;
        // SAFETY: the caller passes `length` bytes at both arrays.
        unsafe { convert(digits, length, text.cast(), |digit| symbols.symbol(digit) as u8) }
    })
}

/// Converts `length` characters to as many cells. The digits are `1` to `9`, then `A` to `G` in
/// upper or lower case, and a blank is `.`, `0` or `_`. Any other byte becomes 255, which every
/// solver rejects. The two arrays may be the same.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_sudoku_from_text(
    text: *const c_char,
    length: usize,
    digits: *mut u8,
) -> tryback_status {
    // SAFETY: the caller promises that both arrays have `length` bytes.
    status(|| unsafe { convert(text.cast(), length, digits, digit_of_byte) })
}

/// The inverse of tryback_sudoku_from_text. A blank becomes `.`, and a cell above 16 becomes `?`.
/// No NUL is added. The two arrays may be the same.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_sudoku_to_text(
    digits: *const u8,
    length: usize,
    text: *mut c_char,
) -> tryback_status {
    // SAFETY: the caller promises that both arrays have `length` bytes.
    status(|| unsafe { convert(digits, length, text.cast(), |digit| symbol(digit) as u8) })
}

/// Maps `len` bytes from one array to another. Each must be valid for that length, or NULL.
unsafe fn convert(
    from: *const u8,
    len: usize,
    to: *mut u8,
    map: impl Fn(u8) -> u8,
) -> Result<(), ErrorKind> {
    // SAFETY: `checked` refuses NULL. `copy_to` allows the arrays to overlap, and only `to` is
    // borrowed.
    unsafe {
        checked(from, len)?.copy_to(checked(to, len)?, len);
        output(to, len)?.iter_mut().for_each(|byte| *byte = map(*byte));
    }
    Ok(())
}
