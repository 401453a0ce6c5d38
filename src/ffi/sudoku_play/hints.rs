//! Pencil marks, hints and grades.

use super::names::tryback_sudoku_grade;
use super::readers::{Classic, copy_out_unless_null, read};
use crate::ffi::opaque::tryback_search;
use crate::ffi::pointers::{copy_out, input, output_one, reserve};
use crate::ffi::status::{status, tryback_status};
use crate::ffi::sudoku::shape;
use crate::ffi::workspace::{Kind, Stored, WorkspaceBuilder, downcast, init};
use crate::sudoku::Shape;
use crate::sudoku::play::{
    AnySize, Candidate, Hint, HintsIn, Memory, NextDigitIn, Place, pencil_marks,
};
use crate::{Error, ErrorKind};
use core::{mem::MaybeUninit, ptr::null_mut};

// SAFETY: no other type has this kind.
unsafe impl Stored for HintsIn<Classic> {
    const KIND: Kind = Kind::SudokuPlay(0);
}

// SAFETY: no other type has this kind.
unsafe impl Stored for HintsIn<AnySize<'static>> {
    const KIND: Kind = Kind::SudokuPlay(1);
}

/// The hints behind a handle from any of the inits for hints, if they have the memory `M`.
unsafe fn hints_in<'a, M: 'a>(search: *const tryback_search) -> Result<&'a HintsIn<M>, ErrorKind>
where
    HintsIn<M>: Stored,
    NextDigitIn<M>: Stored,
{
    // SAFETY: the caller promises that the handle is valid, and that nothing writes to its workspace.
    unsafe { downcast(search).or_else(|_| Ok(&downcast::<NextDigitIn<M>>(search)?.hints)) }
}

/// Writes each cell's pencil marks: bit `d - 1` is set if digit `d` is not in the cell's row, column
/// or box. A filled cell has no marks. Both arrays have `length` cells, and the grid may contain
/// clashing digits. If `box_rows` and `box_cols` are both 0, `length` determines the size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_sudoku_marks(
    box_rows: u32,
    box_cols: u32,
    grid: *const u8,
    length: usize,
    marks: *mut u16,
) -> tryback_status {
    // SAFETY: the caller promises that each pointer is valid for its length, and overlaps no other.
    status(|| unsafe {
        let (grid, marks) = (input(grid, length)?, reserve(marks, length, length, null_mut())?);
        let done = shape(box_rows, box_cols, length).and_then(|it| pencil_marks(it, grid, marks));
        done.map_err(|error| error.kind())
    })
}

/// Sets up the hints for a position in a 9 by 9 puzzle. Each array has `length` cells, which is 81.
///
/// `entries` holds the player's digits, right or wrong, and may repeat the clues. `marks` holds the
/// player's pencil marks. A blank cell with no marks is treated as having all of them, and a mark
/// that a digit in the grid rules out is ignored. `entries` and `marks` may each be NULL. For a
/// player who keeps no marks, use tryback_sudoku_next_digit_init.
///
/// tryback_run returns TRYBACK_SOLUTION for each hint: first the player's mistakes, and then always
/// the easiest step. It applies each hint to its own copy of the position, and returns
/// TRYBACK_EXHAUSTED when the grid is full. It returns TRYBACK_CONFLICT if the clues have no
/// solution, and TRYBACK_AMBIGUOUS if they have several.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_sudoku_hints_init(
    space: *mut u64,
    size: usize,
    clues: *const u8,
    entries: *const u8,
    marks: *const u16,
    length: usize,
    search: *mut *mut tryback_search,
) -> tryback_status {
    // SAFETY: the caller promises that each pointer is valid for its length, and overlaps no other.
    unsafe {
        init(space, size, search, |builder| {
            PlayerPosition::read(clues, entries, marks, length)?.classic(builder)
        })
    }
}

/// Like tryback_sudoku_hints_init, for a side of 4, 6, 9, 12 or 16. If `box_rows` and `box_cols` are
/// both 0, `length` determines the size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_sudoku_sized_hints_init(
    space: *mut u64,
    size: usize,
    box_rows: u32,
    box_cols: u32,
    clues: *const u8,
    entries: *const u8,
    marks: *const u16,
    length: usize,
    search: *mut *mut tryback_search,
) -> tryback_status {
    // SAFETY: the caller promises that each pointer is valid for its length, and overlaps no other.
    unsafe {
        init(space, size, search, |builder| {
            let shape = shape(box_rows, box_cols, length)?;
            let given = PlayerPosition::read(clues, entries, marks, length)?;
            if shape == Shape::CLASSIC {
                return given.classic(builder);
            }
            builder.build(|slot, tail| {
                given.load(slot.write(HintsIn::new(AnySize::new(shape, tail)?)))
            })
        })
    }
}

/// The caller's position.
pub(super) struct PlayerPosition<'a> {
    clues: &'a [u8],
    entries: Option<&'a [u8]>,
    marks: Option<&'a [u16]>,
}

impl PlayerPosition<'_> {
    pub(super) unsafe fn read(
        clues: *const u8,
        entries: *const u8,
        marks: *const u16,
        length: usize,
    ) -> Result<Self, ErrorKind> {
        // SAFETY: the caller promises that each array that is not NULL has `length` cells.
        unsafe {
            Ok(Self {
                clues: input(clues, length)?,
                entries: if entries.is_null() { None } else { Some(input(entries, length)?) },
                marks: if marks.is_null() { None } else { Some(input(marks, length)?) },
            })
        }
    }

    fn classic(&self, builder: &mut WorkspaceBuilder) -> Result<(), Error> {
        builder.build(|slot, _| self.load(empty_classic(slot)))
    }

    pub(super) fn load<'h, M: Memory>(
        &self,
        hints: &'h mut HintsIn<M>,
    ) -> Result<&'h mut HintsIn<M>, Error> {
        hints.load(self.clues)?;
        self.entries.map_or(Ok(()), |entries| hints.set_entries(entries))?;
        self.marks.map_or(Ok(()), |marks| hints.set_marks(marks))?;
        Ok(hints)
    }
}

/// The compiler may build parts of the value on the stack. A separate function releases that stack
/// before the puzzle is loaded, which keeps 9×9 hints within 2 KB of RAM.
#[inline(never)]
fn empty_classic(slot: &mut MaybeUninit<HintsIn<Classic>>) -> &mut HintsIn<Classic> {
    slot.write(HintsIn::new(Classic::new()))
}

/// An action: write the digit in the cell.
pub const TRYBACK_ACTION_PLACE: u8 = 0;
/// An action: remove the digits from the pencil marks.
pub const TRYBACK_ACTION_ELIMINATE: u8 = 1;
/// An action: erase the player's wrong entries.
pub const TRYBACK_ACTION_ERASE: u8 = 2;
/// An action: put the digits back in the pencil marks.
pub const TRYBACK_ACTION_RESTORE: u8 = 3;

/// A place: there is none.
pub const TRYBACK_PLACE_NONE: u8 = 0;
/// A place: a cell, numbered by its index in the grid.
pub const TRYBACK_PLACE_CELL: u8 = 1;
/// A place: a row.
pub const TRYBACK_PLACE_ROW: u8 = 2;
/// A place: a column.
pub const TRYBACK_PLACE_COLUMN: u8 = 3;
/// A place: a box, numbered in reading order.
pub const TRYBACK_PLACE_BOX: u8 = 4;

/// One step towards the solution. tryback_sudoku_hints_effects lists what it changes, and
/// tryback_sudoku_hints_sentence and tryback_sudoku_hints_facts explain it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct tryback_sudoku_hint {
    /// The technique and its difficulty.
    pub grade: tryback_sudoku_grade,
    /// One of TRYBACK_ACTION_*: what to do with its effects.
    pub action: u8,
    /// One of TRYBACK_PLACE_*: where the pattern is, or where a chain ends.
    pub place: u8,
    /// The number of that place, from 0.
    pub place_number: u8,
    /// The digit that the hint is about, or 0 if there is no single one.
    pub digit: u8,
    /// 1 for a chain. If its first reason were true, each of the others would follow in turn, and
    /// then the place would have no candidate left, or no room for the digit.
    pub is_chain: u8,
}

/// A digit in a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct tryback_sudoku_candidate {
    /// The row, counted from 0 at the top.
    pub row: u8,
    /// The column, counted from 0 at the left.
    pub col: u8,
    /// The digit, from 1.
    pub digit: u8,
}

impl From<Candidate> for tryback_sudoku_candidate {
    fn from(candidate: Candidate) -> Self {
        let cell = candidate.cell();
        Self { row: cell.row as u8, col: cell.col as u8, digit: candidate.digit() }
    }
}

/// One of TRYBACK_PLACE_*, and the number of the place.
pub(super) fn numbered_place(hint: &Hint, place: Option<Place>) -> (u8, u8) {
    match place {
        None => (TRYBACK_PLACE_NONE, 0),
        Some(Place::Cell(cell)) => (TRYBACK_PLACE_CELL, hint.index_of(cell)),
        Some(Place::Row(row)) => (TRYBACK_PLACE_ROW, row),
        Some(Place::Column(col)) => (TRYBACK_PLACE_COLUMN, col),
        Some(Place::Box(number)) => (TRYBACK_PLACE_BOX, number),
    }
}

pub(super) unsafe fn hint_of<'a>(search: *const tryback_search) -> Result<Hint<'a>, ErrorKind> {
    // SAFETY: the caller promises that the handle is valid, and that nothing writes to its workspace.
    unsafe { read!(hints_in(search).hint()) }.ok_or(ErrorKind::OutOfOrder)
}

/// Describes the hint, after TRYBACK_SOLUTION.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_sudoku_hints_solution(
    search: *const tryback_search,
    hint: *mut tryback_sudoku_hint,
) -> tryback_status {
    status(|| {
        // SAFETY: the caller promises that each pointer is valid for its length, and overlaps no
        // other.
        let (found, hint) = unsafe { (hint_of(search)?, output_one(hint)?) };
        let (place, place_number) = numbered_place(&found, found.place());
        *hint = tryback_sudoku_hint {
            grade: found.grade().into(),
            action: found.action() as u8,
            place,
            place_number,
            digit: found.digit().unwrap_or(0),
            is_chain: found.technique().is_chain().into(),
        };
        Ok(())
    })
}

/// Writes the candidates that the hint changes, in reading order. A placement has one effect. Only
/// TRYBACK_ACTION_RESTORE can have more effects than the grid has cells.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_sudoku_hints_effects(
    search: *const tryback_search,
    effects: *mut tryback_sudoku_candidate,
    capacity: usize,
    length: *mut usize,
) -> tryback_status {
    // SAFETY: the caller promises that each pointer is valid for its length, and overlaps no other.
    status(|| unsafe {
        let hint = hint_of(search)?;
        let slots = reserve(effects, capacity, hint.effects().count(), length)?;
        slots.iter_mut().zip(hint.effects()).for_each(|(slot, effect)| *slot = effect.into());
        Ok(())
    })
}

/// Writes the candidates that make up the hint's pattern, or the links of a chain in order. There
/// are never more reasons than the grid has cells.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_sudoku_hints_reasons(
    search: *const tryback_search,
    reasons: *mut tryback_sudoku_candidate,
    capacity: usize,
    length: *mut usize,
) -> tryback_status {
    // SAFETY: the caller promises that each pointer is valid for its length, and overlaps no other.
    status(|| unsafe {
        copy_out(Some(hint_of(search)?.reasons().map(Into::into)), reasons, capacity, length)
    })
}

/// Writes the grid and the marks after applying all hints so far. Each array has room for
/// `capacity` cells, and either may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_sudoku_hints_position(
    search: *const tryback_search,
    grid: *mut u8,
    marks: *mut u16,
    capacity: usize,
) -> tryback_status {
    // SAFETY: the caller promises that each pointer is valid for its length, and overlaps no other.
    status(|| unsafe {
        let position = read!(hints_in(search).grid_and_marks());
        copy_out_unless_null(position.1, marks, capacity)?;
        copy_out_unless_null(position.0, grid, capacity)
    })
}

/// Writes the grade of the hardest hint, after TRYBACK_EXHAUSTED. To grade a puzzle, set up hints
/// for its clues alone, and call `tryback_run_counting(search, budget, UINT64_MAX)` until it no
/// longer returns TRYBACK_PAUSED.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_sudoku_hints_grade(
    search: *const tryback_search,
    grade: *mut tryback_sudoku_grade,
) -> tryback_status {
    // SAFETY: the caller promises that each pointer is valid for its length, and overlaps no other.
    status(|| unsafe {
        let hardest = read!(hints_in(search).grade());
        *output_one(grade)? = hardest.ok_or(ErrorKind::OutOfOrder)?.into();
        Ok(())
    })
}
