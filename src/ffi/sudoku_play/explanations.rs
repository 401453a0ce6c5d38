//! A hint's sentence, and the facts that justify it.

use super::hints::{hint_of, numbered_place, tryback_sudoku_candidate};
use crate::ffi::opaque::tryback_search;
use crate::ffi::pointers::reserve;
use crate::ffi::status::{status, tryback_status};
use crate::ffi::sudoku_text::numbered_symbols;
use crate::sudoku::play::Role;
use core::ffi::c_char;

/// Writes the hint as one English sentence, after TRYBACK_SOLUTION. For example: "Pointing: in box
/// 1, the digit 5 can only go in row 2, so remove 5 from r2c7." Rows, columns and boxes count from
/// 1, as players count them, and r2c7 is row 2, column 7. `symbols` is one of TRYBACK_SYMBOLS_*.
///
/// The text is ASCII with a final NUL, which `length` includes. A long chain can need thousands of
/// bytes. If the result is TRYBACK_SHORT_OUTPUT, `length` holds the capacity that is needed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_sudoku_hints_sentence(
    search: *const tryback_search,
    symbols: u32,
    text: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> tryback_status {
    // SAFETY: the caller promises that each pointer is valid for its length, and overlaps no other.
    status(|| unsafe {
        let sentence = hint_of(search)?.sentence(numbered_symbols(symbols)?);
        sentence.fill(reserve(text.cast(), capacity, sentence.length() + 1, length)?);
        Ok(())
    })
}

/// A role: no digit in the grid rules out the candidate, but the hint relies on its earlier
/// removal from the pencil marks.
pub const TRYBACK_ROLE_STRUCK: u8 = 0;
/// A role: a chain starts by supposing the candidate.
pub const TRYBACK_ROLE_SUPPOSED: u8 = 1;
/// A role: the cause rules out the candidate. For a single, the cause is a digit in the grid. For a
/// chain, it is an earlier link.
pub const TRYBACK_ROLE_EXCLUDED: u8 = 2;
/// A role: the candidate is the last one left in the place: in its cell, or for its digit in a house.
pub const TRYBACK_ROLE_FORCED: u8 = 3;
/// A role: in this place, the hint's digit can only go in the cover houses.
pub const TRYBACK_ROLE_BASE: u8 = 4;
/// A role: the base houses use up the hint's digit in this place, so its other cells lose it.
pub const TRYBACK_ROLE_COVER: u8 = 5;
/// A role: the place is the cell of a wing that sees both pincers.
pub const TRYBACK_ROLE_PIVOT: u8 = 6;
/// A role: the place is a cell of a wing that has two candidates, one of them the digit removed.
pub const TRYBACK_ROLE_PINCER: u8 = 7;

const _: () = assert!(TRYBACK_ROLE_PINCER == Role::Pincer as u8);

/// One thing for a player to look at. A field that its role does not use is all zeros.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct tryback_sudoku_fact {
    /// One of TRYBACK_ROLE_*.
    pub role: u8,
    /// One of TRYBACK_PLACE_*.
    pub place: u8,
    /// The number of that place, from 0.
    pub place_number: u8,
    /// The candidate that the fact is about.
    pub candidate: tryback_sudoku_candidate,
    /// The digit or link that rules the candidate out.
    pub cause: tryback_sudoku_candidate,
}

/// Writes the facts that justify the hint, for a game to highlight, after TRYBACK_SOLUTION. They are
/// the digits that force a single, the houses of locked candidates or a fish, the pivot and pincers
/// of a wing, or the links of a chain, in the order of the argument. If the result is
/// TRYBACK_SHORT_OUTPUT, `length` holds the capacity that is needed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_sudoku_hints_facts(
    search: *const tryback_search,
    facts: *mut tryback_sudoku_fact,
    capacity: usize,
    length: *mut usize,
) -> tryback_status {
    // SAFETY: the caller promises that each pointer is valid for its length, and overlaps no other.
    status(|| unsafe {
        let hint = hint_of(search)?;
        let slots = reserve(facts, capacity, hint.facts().count(), length)?;
        for (slot, fact) in slots.iter_mut().zip(hint.facts()) {
            let (place, place_number) = numbered_place(&hint, fact.place);
            *slot = tryback_sudoku_fact {
                role: fact.role as u8,
                place,
                place_number,
                candidate: fact.candidate.map(Into::into).unwrap_or_default(),
                cause: fact.cause.map(Into::into).unwrap_or_default(),
            };
        }
        Ok(())
    })
}
