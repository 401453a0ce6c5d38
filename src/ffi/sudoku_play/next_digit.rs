//! The hints that lead to the next digit, for a player who keeps no pencil marks.

use super::hints::PlayerPosition;
use super::readers::Classic;
use crate::Error;
use crate::ffi::opaque::tryback_search;
use crate::ffi::status::tryback_status;
use crate::ffi::sudoku::shape;
use crate::ffi::workspace::{Kind, Stored, WorkspaceBuilder, init};
use crate::sudoku::Shape;
use crate::sudoku::play::{AnySize, Memory, NextDigitIn};
use core::ptr::null;

// SAFETY: no other type has this kind.
unsafe impl Stored for NextDigitIn<Classic> {
    const KIND: Kind = Kind::SudokuPlay(4);
}

// SAFETY: no other type has this kind.
unsafe impl Stored for NextDigitIn<AnySize<'static>> {
    const KIND: Kind = Kind::SudokuPlay(5);
}

/// Sets up the hints that lead to the next digit of a 9 by 9 puzzle, for a player who keeps no
/// pencil marks. The arguments are those of tryback_sudoku_hints_init, without the marks, and the
/// same tryback_sudoku_hints_* functions read each hint.
///
/// tryback_run returns TRYBACK_SOLUTION for the player's wrong entries if there are any, then for
/// each elimination that the digit depends on, and last for the hint that places the digit. After
/// that, or at once if the grid is full, it returns TRYBACK_EXHAUSTED.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_sudoku_next_digit_init(
    space: *mut u64,
    size: usize,
    clues: *const u8,
    entries: *const u8,
    length: usize,
    search: *mut *mut tryback_search,
) -> tryback_status {
    // SAFETY: the caller promises that each pointer is valid for its length, and overlaps no other.
    unsafe {
        init(space, size, search, |builder| {
            classic(builder, &PlayerPosition::read(clues, entries, null(), length)?)
        })
    }
}

/// Like tryback_sudoku_next_digit_init, for a side of 4, 6, 9, 12 or 16. If `box_rows` and
/// `box_cols` are both 0, `length` determines the size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_sudoku_sized_next_digit_init(
    space: *mut u64,
    size: usize,
    box_rows: u32,
    box_cols: u32,
    clues: *const u8,
    entries: *const u8,
    length: usize,
    search: *mut *mut tryback_search,
) -> tryback_status {
    // SAFETY: the caller promises that each pointer is valid for its length, and overlaps no other.
    unsafe {
        init(space, size, search, |builder| {
            let shape = shape(box_rows, box_cols, length)?;
            let given = PlayerPosition::read(clues, entries, null(), length)?;
            if shape == Shape::CLASSIC {
                return classic(builder, &given);
            }
            builder.build(|slot, tail| {
                load(slot.write(NextDigitIn::new(AnySize::new(shape, tail)?)), &given)
            })
        })
    }
}

fn classic(builder: &mut WorkspaceBuilder, given: &PlayerPosition) -> Result<(), Error> {
    builder.build(|slot, _| load(slot.write(NextDigitIn::new(Classic::new())), given))
}

fn load<'a, M: Memory>(
    search: &'a mut NextDigitIn<M>,
    given: &PlayerPosition,
) -> Result<&'a mut NextDigitIn<M>, Error> {
    given.load(&mut search.hints)?;
    Ok(search)
}
