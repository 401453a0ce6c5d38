//! Chess notation: files from `a` at the left, and ranks from 1 at the bottom.
//!
//! After `z` the files go on as a spreadsheet's columns do: `aa`, `ab` and so on.
//!
//! ```
//! use tryback::{Cell, knight::notation};
//!
//! assert_eq!(notation::parse("e4", 8, 8)?, Cell::new(4, 4));
//! assert_eq!(notation::name(Cell::new(0, 27), 30, 30)?.as_str(), "ab30");
//! # Ok::<(), tryback::Error>(())
//! ```

use super::board::Board;
use crate::{Cell, Error, ErrorKind, error::or_internal_error};
use arrayvec::ArrayString;

/// Parses the name of a square, in upper or lower case, on a board of this size.
pub fn parse(name: impl AsRef<[u8]>, rows: u32, cols: u32) -> Result<Cell, Error> {
    let (board, name) = (Board::new(rows, cols)?, name.as_ref().trim_ascii());
    let letters = name.iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
    let (file, rank) = or_internal_error(name.split_at_checked(letters))?;
    if file.is_empty() || rank.is_empty() || !rank.iter().all(u8::is_ascii_digit) {
        let template = "a square is a file and then a rank, such as e4";
        return Err(Error::new(ErrorKind::Malformed, template, []));
    }
    // The low bits of an ASCII digit are its value, and those of a letter are its position in the
    // alphabet.
    let number = |text: &[u8], base, mask: u8| {
        let append = |n: u32, &byte| n.saturating_mul(base).saturating_add(u32::from(byte & mask));
        text.iter().fold(0, append)
    };
    let (file, rank) = (number(file, 26, 0x1f), number(rank, 10, 0x0f));
    if file > cols || rank > rows || rank == 0 {
        let template = "file #, rank # is off the #x# board";
        return Err(Error::new(ErrorKind::OutOfRange, template, [file, rank, rows, cols]));
    }
    Ok(Cell::new(board.rows - rank as u16, file as u16 - 1))
}

/// The name of a square on a board of this size.
pub fn name(cell: Cell, rows: u32, cols: u32) -> Result<ArrayString<9>, Error> {
    let board = Board::new(rows, cols)?;
    board.check(cell)?;
    let files = core::iter::successors(Some(cell.col), |file| (file / 26).checked_sub(1));
    let mut letters = [None; 4];
    for (letter, file) in letters.iter_mut().rev().zip(files) {
        *letter = Some(char::from(b'a' + (file % 26) as u8));
    }
    let (mut name, mut digits) = (ArrayString::new(), itoa::Buffer::new());
    for c in letters.into_iter().flatten().chain(digits.format(board.rows - cell.row).chars()) {
        or_internal_error(name.try_push(c).ok())?;
    }
    Ok(name)
}
