//! Grids as text, one character a cell.

use crate::error::narrow;
use crate::{Error, ErrorKind};

/// The characters that stand for the digits of a grid. Letters may be in either case.
///
/// ```
/// use tryback::sudoku::Symbols;
///
/// let text = format!("0F{}", ".".repeat(254));
/// let symbols = Symbols::detect(text.chars());
/// assert_eq!((symbols.digit('0'), symbols.symbol(16)), (Some(1), 'F'));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Symbols {
    /// `1` to `9`, then `A` to `G`. A blank is `.`, `_` or `0`.
    #[default]
    Standard,
    /// `0` to `9`, then `A` to `F`. A blank is `.` or `_`.
    Hex,
    /// `A` to `P`. A blank is `.`, `_` or `0`.
    Letters,
}

impl Symbols {
    /// The symbols of one whole grid, from its characters. A grid up to 9×9 is always
    /// [`Standard`](Self::Standard). A larger one is
    ///
    /// - [`Letters`](Self::Letters) if it has a letter from `H` to `P`, and none of `1` to `9`;
    /// - [`Hex`](Self::Hex) if it has both `0` and another kind of blank, or if it is a full grid with
    ///   a `0` for each row and no last standard digit (`G` in a 16×16 grid).
    pub fn detect(cells: impl IntoIterator<Item = char>) -> Self {
        let (mut len, mut zeros, mut highest) = (0_u32, 0_u32, 0);
        let (mut has_blank, mut has_number, mut has_late_letter) = (false, false, false);
        for symbol in cells {
            len = len.saturating_add(1);
            zeros = zeros.saturating_add((symbol == '0').into());
            highest = highest.max(digit(symbol).map_or(0, u32::from));
            has_blank |= matches!(symbol, '.' | '_');
            has_number |= matches!(symbol, '1'..='9');
            has_late_letter |= matches!(symbol, 'H'..='P' | 'h'..='p');
        }
        let is_full_from_zero = zeros.checked_mul(zeros) == Some(len) && highest < zeros;
        match len {
            ..=81 => Self::Standard,
            _ if has_late_letter && !has_number => Self::Letters,
            _ if zeros > 0 && has_blank || is_full_from_zero => Self::Hex,
            _ => Self::Standard,
        }
    }

    /// The digit that a character stands for, from 1, or 0 for a blank.
    #[inline]
    pub const fn digit(self, symbol: char) -> Option<u8> {
        match self.digit_of_byte(symbol as u8) {
            digit @ ..=16 if symbol.is_ascii() => Some(digit),
            _ => None,
        }
    }

    /// The character for a digit: `.` for a blank, and `?` for a digit above 16.
    #[inline]
    pub const fn symbol(self, digit: u8) -> char {
        match (self, digit) {
            (_, 0) => '.',
            (_, 17..) => '?',
            (Self::Standard, ..=9) => (b'0' + digit) as char,
            (Self::Standard, _) => (b'A' + digit - 10) as char,
            (Self::Hex, ..=10) => (b'0' + digit - 1) as char,
            (Self::Hex, _) => (b'A' + digit - 11) as char,
            (Self::Letters, _) => (b'A' + digit - 1) as char,
        }
    }

    /// [`digit`](Self::digit) of a byte, or 255.
    #[inline]
    pub(crate) const fn digit_of_byte(self, byte: u8) -> u8 {
        match (self, byte.to_ascii_uppercase()) {
            (Self::Standard, _) => digit_of_byte(byte),
            (_, b'.' | b'_') | (Self::Letters, b'0') => 0,
            (Self::Hex, b'0'..=b'9' | b'A'..=b'F') => digit_of_byte(byte).wrapping_add(1),
            (Self::Letters, letter @ b'A'..=b'P') => letter - b'A' + 1,
            _ => u8::MAX,
        }
    }
}

/// What a character stands for: `1` to `9`, then `A` to `G` in either case; or 0 for `.`, `0` and `_`.
#[inline]
pub const fn digit(symbol: char) -> Option<u8> {
    Symbols::Standard.digit(symbol)
}

/// The character for a digit: `.` for a blank, `1` to `9`, then `A` to `G`; else `?`.
#[inline]
pub const fn symbol(digit: u8) -> char {
    Symbols::Standard.symbol(digit)
}

/// [`digit`] of a byte, or 255. It has no branch, so that a loop over it uses vectors.
#[inline]
pub(crate) const fn digit_of_byte(byte: u8) -> u8 {
    let (number, letter) = (byte.wrapping_sub(b'0'), (byte | 0x20).wrapping_sub(b'a'));
    let other = if (byte == b'.') | (byte == b'_') { 0 } else { u8::MAX };
    let other = if letter < 7 { letter + 10 } else { other };
    if number < 10 { number } else { other }
}

/// Reads a grid of one character a cell, in the symbols that [`Symbols::detect`] finds. White space
/// is skipped.
///
/// ```
/// let grid = tryback::sudoku::parse::<16>("12.. ..1. .... 4..3")?;
/// assert_eq!(grid[..4], [1, 2, 0, 0]);
/// # Ok::<(), tryback::Error>(())
/// ```
pub fn parse<const CELLS: usize>(text: &str) -> Result<[u8; CELLS], Error> {
    let cells = || text.chars().filter(|symbol| !symbol.is_whitespace());
    // The test of the size keeps the detection out of firmware that has only small grids.
    let symbols = if CELLS > 81 { Symbols::detect(cells()) } else { Symbols::Standard };
    let (mut grid, mut len) = ([0; CELLS], 0);
    for symbol in cells() {
        let values = [narrow(len), symbol.into()];
        let unknown = Error::new(ErrorKind::Malformed, "cell # is '@', which is no digit", values);
        let digit = symbols.digit(symbol).ok_or(unknown)?;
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

#[cfg(test)]
mod tests {
    use super::Symbols::{self, Hex, Letters, Standard};

    #[test]
    fn a_large_grid_shows_its_symbols() {
        let detect = |start: &str, blank, len| {
            Symbols::detect(start.chars().chain(core::iter::repeat(blank)).take(len))
        };
        assert_eq!(detect("0F", '.', 256), Hex);
        assert_eq!(detect("0B", '_', 144), Hex);
        assert_eq!(detect("1F", '0', 256), Standard);
        assert_eq!(detect("1G", '.', 256), Standard);
        assert_eq!(detect("1P", '.', 256), Standard);
        assert_eq!(detect("Ap", '0', 256), Letters);
        assert_eq!(detect("01", '.', 81), Standard);
        assert_eq!(Symbols::detect("0123456789ABCDEF".chars().cycle().take(256)), Hex);
        assert_eq!(Symbols::detect("0123456789ABCDEG".chars().cycle().take(256)), Standard);
    }

    #[test]
    fn each_symbol_reads_back_as_its_digit() {
        let alphabets = [".123456789ABCDEFG", ".0123456789ABCDEF", ".ABCDEFGHIJKLMNOP"];
        for (symbols, alphabet) in [Standard, Hex, Letters].into_iter().zip(alphabets) {
            for (digit, symbol) in (0..).zip(alphabet.chars()) {
                assert_eq!(symbols.symbol(digit), symbol);
                assert_eq!(symbols.digit(symbol.to_ascii_lowercase()), Some(digit));
            }
        }
        assert_eq!([Hex.digit('G'), Letters.digit('1'), Letters.digit('Q')], [None; 3]);
    }
}
