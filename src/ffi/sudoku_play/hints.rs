//! Pencil marks, hints and grades.

use super::names::tryback_sudoku_grade;
use super::readers::{Classic, copy_out_unless_null, read};
use crate::ffi::opaque::tryback_search;
use crate::ffi::pointers::{copy_out, input, output_one, reserve};
use crate::ffi::status::{status, tryback_status};
use crate::ffi::sudoku::shape;
use crate::ffi::workspace::{Kind, Stored, WorkspaceBuilder, downcast, init};
use crate::sudoku::Shape;
use crate::sudoku::play::{AnySize, Candidate, Hint, HintsIn, Memory, Place, pencil_marks};
use crate::{Error, ErrorKind};
use core::ptr::null_mut;

// SAFETY: no other type has this kind.
unsafe impl Stored for HintsIn<Classic> {
    const KIND: Kind = Kind::SudokuPlay(0);
}

// SAFETY: no other type has this kind.
unsafe impl Stored for HintsIn<AnySize<'static>> {
    const KIND: Kind = Kind::SudokuPlay(1);
}

/// Writes each cell's pencil marks: bit `d - 1` is set if none of its peers holds digit `d`. A
/// filled cell has none. Both arrays have `length` cells, and the grid may have clashes. With 0 for
/// `box_rows` and `box_cols`, `length` decides the size.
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
/// player's pencil marks: a blank with none counts as having them all, and those that a digit in
/// the grid rules out are ignored. Either may be NULL.
///
/// tryback_run returns TRYBACK_SOLUTION for each hint: the player's mistakes first, and then always
/// the easiest step. It carries each one out, and returns TRYBACK_EXHAUSTED when the grid is full. If
/// the clues have no solution it returns TRYBACK_CONFLICT, and if they have several,
/// TRYBACK_AMBIGUOUS.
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

/// tryback_sudoku_hints_init for a side of 4, 6, 9, 12 or 16, given by the size of a box. With 0
/// for both, `length` decides.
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
struct PlayerPosition<'a> {
    clues: &'a [u8],
    entries: Option<&'a [u8]>,
    marks: Option<&'a [u16]>,
}

impl PlayerPosition<'_> {
    unsafe fn read(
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
        builder.build(|slot, _| self.load(slot.write(HintsIn::new(Classic::new()))))
    }

    fn load<'h, M: Memory>(&self, hints: &'h mut HintsIn<M>) -> Result<&'h mut HintsIn<M>, Error> {
        hints.load(self.clues)?;
        self.entries.map_or(Ok(()), |entries| hints.set_entries(entries))?;
        self.marks.map_or(Ok(()), |marks| hints.set_marks(marks))?;
        Ok(hints)
    }
}

/// An action: write the digit in the cell.
pub const TRYBACK_ACTION_PLACE: u8 = 0;
/// An action: strike the digits from the marks.
pub const TRYBACK_ACTION_ELIMINATE: u8 = 1;
/// An action: rub out the entries, which are wrong.
pub const TRYBACK_ACTION_ERASE: u8 = 2;
/// An action: put the digits back among the marks.
pub const TRYBACK_ACTION_RESTORE: u8 = 3;

/// A place: nowhere in particular.
pub const TRYBACK_PLACE_NONE: u8 = 0;
/// A place: a cell, numbered by its index in the grid.
pub const TRYBACK_PLACE_CELL: u8 = 1;
/// A place: a row.
pub const TRYBACK_PLACE_ROW: u8 = 2;
/// A place: a column.
pub const TRYBACK_PLACE_COLUMN: u8 = 3;
/// A place: a box, numbered in reading order.
pub const TRYBACK_PLACE_BOX: u8 = 4;

/// One step towards the solution. tryback_sudoku_hints_effects and _reasons give its cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct tryback_sudoku_hint {
    /// Its technique, and how hard that is.
    pub grade: tryback_sudoku_grade,
    /// One of TRYBACK_ACTION_*: what to do with its effects.
    pub action: u8,
    /// One of TRYBACK_PLACE_*: where the pattern is, or where a chain ends.
    pub place: u8,
    /// The number of that place, from 0.
    pub place_number: u8,
    /// The digit that it is about, or 0.
    pub digit: u8,
    /// 1 for a chain. If its first reason were true, each of the others would follow in turn, and
    /// then the place would have no candidate left, or no room for the digit.
    pub is_chain: u8,
}

/// A digit in a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct tryback_sudoku_candidate {
    /// Rows from the top, from 0.
    pub row: u8,
    /// Columns from the left, from 0.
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

unsafe fn hint_of<'a>(search: *const tryback_search) -> Result<Hint<'a>, ErrorKind> {
    // SAFETY: the caller promises that the handle is valid, and that nothing writes to its workspace.
    unsafe { read!(search, HintsIn::hint) }.ok_or(ErrorKind::OutOfOrder)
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
        let (place, place_number) = match found.place() {
            None => (TRYBACK_PLACE_NONE, 0),
            Some(Place::Cell(cell)) => (TRYBACK_PLACE_CELL, found.index_of(cell)),
            Some(Place::Row(row)) => (TRYBACK_PLACE_ROW, row),
            Some(Place::Column(col)) => (TRYBACK_PLACE_COLUMN, col),
            Some(Place::Box(number)) => (TRYBACK_PLACE_BOX, number),
        };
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

/// Writes what the hint changes, in reading order. A placement has one effect, and only
/// TRYBACK_ACTION_RESTORE can have more than the grid has cells.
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

/// Writes the candidates that make up the hint's pattern, or a chain's in order. There are never
/// more than the grid has cells.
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

/// Writes the grid and the marks with every hint so far carried out. Each array has room for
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
        let position = read!(search, HintsIn::grid_and_marks);
        copy_out_unless_null(position.1, marks, capacity)?;
        copy_out_unless_null(position.0, grid, capacity)
    })
}

/// Writes the grade of the hardest hint, after TRYBACK_EXHAUSTED. To grade a puzzle, set up hints
/// for its clues alone, and repeat `tryback_run_counting(search, budget, UINT64_MAX)` while it
/// pauses.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_sudoku_hints_grade(
    search: *const tryback_search,
    grade: *mut tryback_sudoku_grade,
) -> tryback_status {
    // SAFETY: the caller promises that each pointer is valid for its length, and overlaps no other.
    status(|| unsafe {
        let hardest = read!(search, HintsIn::grade);
        *output_one(grade)? = hardest.ok_or(ErrorKind::OutOfOrder)?.into();
        Ok(())
    })
}
