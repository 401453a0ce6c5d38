//! New puzzles.

use super::names::{TRYBACK_SUDOKU_ANY_LEVEL, numbered};
use super::readers::{Classic, copy_out_unless_null, read};
use crate::ffi::opaque::tryback_search;
use crate::ffi::pointers::{input_one, output_one};
use crate::ffi::status::{status, tryback_status};
use crate::ffi::workspace::{Kind, Stored, WorkspaceBuilder, downcast, init};
use crate::sudoku::Shape;
use crate::sudoku::play::{AnySize, Game, GeneratorIn, Level, Memory, Recipe, Symmetry};
use crate::{Error, ErrorKind};

// SAFETY: no other type has this kind.
unsafe impl Stored for GeneratorIn<Classic> {
    const KIND: Kind = Kind::SudokuPlay(2);
}

// SAFETY: no other type has this kind.
unsafe impl Stored for GeneratorIn<AnySize<'static>> {
    const KIND: Kind = Kind::SudokuPlay(3);
}

/// Names a puzzle. It gives the same one on every machine.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct tryback_sudoku_recipe {
    /// Any number. Neighbouring seeds give unrelated puzzles.
    pub seed: u64,
    /// One of TRYBACK_SYMMETRY_*.
    pub symmetry: u32,
    /// From TRYBACK_SUDOKU_EASY to TRYBACK_SUDOKU_EXTREME, or TRYBACK_SUDOKU_ANY_LEVEL.
    pub level: u32,
}

impl tryback_sudoku_recipe {
    fn check(&self) -> Result<Recipe, Error> {
        let unknown = |template, number| Error::new(ErrorKind::OutOfRange, template, [number]);
        let Some(symmetry) = numbered(&Symmetry::ALL, self.symmetry) else {
            return Err(unknown("# is no symmetry", self.symmetry));
        };
        match numbered(&Level::ALL, self.level.wrapping_sub(1)) {
            None if self.level != TRYBACK_SUDOKU_ANY_LEVEL => {
                Err(unknown("# is no level", self.level))
            }
            level => Ok(Recipe { seed: self.seed, symmetry, level }),
        }
    }
}

/// Sets up the making of a 9 by 9 puzzle with exactly one solution. tryback_run returns
/// TRYBACK_SOLUTION when it is made.
///
/// After 1,024 attempts at a level it settles for the hardest of them, which is easier.
/// tryback_sudoku_generate_level tells which level it reached.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_sudoku_generate_init(
    space: *mut u64,
    size: usize,
    recipe: *const tryback_sudoku_recipe,
    search: *mut *mut tryback_search,
) -> tryback_status {
    // SAFETY: the caller promises that each pointer is valid for its length, and overlaps no other.
    unsafe { init(space, size, search, |builder| classic(builder, input_one(recipe)?)) }
}

/// tryback_sudoku_generate_init for a side of 4, 6, 9, 12 or 16, given by the size of a box.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_sudoku_sized_generate_init(
    space: *mut u64,
    size: usize,
    box_rows: u32,
    box_cols: u32,
    recipe: *const tryback_sudoku_recipe,
    search: *mut *mut tryback_search,
) -> tryback_status {
    // SAFETY: the caller promises that each pointer is valid for its length, and overlaps no other.
    unsafe {
        init(space, size, search, |builder| {
            let (shape, recipe) = (Shape::new(box_rows, box_cols)?, input_one(recipe)?);
            if shape == Shape::CLASSIC {
                return classic(builder, recipe);
            }
            builder.build(|slot, tail| {
                start(slot.write(GeneratorIn::new(AnySize::new(shape, tail)?)), recipe)
            })
        })
    }
}

fn classic(builder: &mut WorkspaceBuilder, recipe: &tryback_sudoku_recipe) -> Result<(), Error> {
    builder.build(|slot, _| start(slot.write(GeneratorIn::new(Classic::new())), recipe))
}

fn start<'a, M: Memory>(
    generator: &'a mut GeneratorIn<M>,
    recipe: &tryback_sudoku_recipe,
) -> Result<&'a mut GeneratorIn<M>, Error> {
    generator.start(recipe.check()?);
    Ok(generator)
}

unsafe fn game_of<'a>(search: *const tryback_search) -> Result<Game<'a>, ErrorKind> {
    // SAFETY: the caller promises that the handle is valid, and that nothing writes to its workspace.
    unsafe { read!(search, GeneratorIn::game) }.ok_or(ErrorKind::OutOfOrder)
}

/// Writes the new puzzle and its solution, after TRYBACK_SOLUTION. Each array has room for
/// `capacity` cells, and either may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_sudoku_generate_solution(
    search: *const tryback_search,
    puzzle: *mut u8,
    solution: *mut u8,
    capacity: usize,
) -> tryback_status {
    // SAFETY: the caller promises that each pointer is valid for its length, and overlaps no other.
    status(|| unsafe {
        let game = game_of(search)?;
        copy_out_unless_null(game.puzzle, puzzle, capacity)?;
        copy_out_unless_null(game.answer, solution, capacity)
    })
}

/// Writes the level of the new puzzle, after TRYBACK_SOLUTION. It is never above the recipe's, and
/// is TRYBACK_SUDOKU_ANY_LEVEL if that was.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_sudoku_generate_level(
    search: *const tryback_search,
    level: *mut u32,
) -> tryback_status {
    // SAFETY: the caller promises that each pointer is valid for its length, and overlaps no other.
    status(|| unsafe {
        let reached = game_of(search)?.level;
        *output_one(level)? = reached.map_or(TRYBACK_SUDOKU_ANY_LEVEL, |level| level as u32 + 1);
        Ok(())
    })
}
