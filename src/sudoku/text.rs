//! Grids as text, one character a cell.

use crate::error::narrow;
use crate::{Error, ErrorKind};

/// What a character stands for: `1` to `9`, then `A` to `G` in either case; or 0 for `.`, `0` and `_`.
#[inline]
pub const fn digit(symbol: char) -> Option<u8> {
    match digit_of_byte(symbol as u8) {
        digit @ ..=16 if symbol.is_ascii() => Some(digit),
        _ => None,
    }
}

/// The character for a digit: `.` for a blank, `1` to `9`, then `A` to `G`; else `?`.
#[inline]
pub const fn symbol(digit: u8) -> char {
    match digit {
        0 => '.',
        1..=9 => (b'0' + digit) as char,
        10..=16 => (b'A' + digit - 10) as char,
        _ => '?',
    }
}

/// [`digit`] of a byte, or 255. It has no branch, so that a loop over it uses vectors.
#[inline]
pub(crate) const fn digit_of_byte(byte: u8) -> u8 {
    let (number, letter) = (byte.wrapping_sub(b'0'), (byte | 0x20).wrapping_sub(b'a'));
    let other = if (byte == b'.') | (byte == b'_') { 0 } else { u8::MAX };
    let other = if letter < 7 { letter + 10 } else { other };
    if number < 10 { number } else { other }
}

/// Reads a grid of one [`digit`] a cell, and passes over white space.
///
/// ```
/// let grid = tryback::sudoku::parse::<16>("12.. ..1. .... 4..3")?;
/// assert_eq!(grid[..4], [1, 2, 0, 0]);
/// # Ok::<(), tryback::Error>(())
/// ```
pub fn parse<const CELLS: usize>(text: &str) -> Result<[u8; CELLS], Error> {
    let (mut grid, mut len) = ([0; CELLS], 0);
    for symbol in text.chars().filter(|symbol| !symbol.is_whitespace()) {
        let values = [narrow(len), symbol.into()];
        let unknown = Error::new(ErrorKind::Malformed, "cell # is '@', which is no digit", values);
        let digit = digit(symbol).ok_or(unknown)?;
        if let Some(cell) = grid.get_mut(len) {
            *cell = digit;
        }
        len += 1;
    }
    if len != CELLS {
        let sizes = [narrow(len), narrow(CELLS)];
        return Err(Error::new(ErrorKind::Malformed, "the text has # cells, not #", sizes));
    }
    Ok(grid)
}
