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

/// Identifies a puzzle. A recipe produces the same puzzle on every machine and in every release. One
/// seed at two levels may produce puzzles with the same solution.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct tryback_sudoku_recipe {
    /// Any number. Neighbouring seeds produce unrelated puzzles.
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

/// Sets up a search that generates a 9 by 9 puzzle with exactly one solution. tryback_run returns
/// TRYBACK_SOLUTION when the puzzle is ready.
///
/// If 1,024 attempts all fall short of the recipe's level, the result is the hardest of them.
/// tryback_sudoku_generate_level reports the level that was reached.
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

/// Like tryback_sudoku_generate_init, for a side of 4, 6, 9, 12 or 16.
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
    unsafe { read!(generator_in(search).game()) }.ok_or(ErrorKind::OutOfOrder)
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

/// Writes the level of the new puzzle, after TRYBACK_SOLUTION. It is never above the recipe's level.
/// If the recipe has TRYBACK_SUDOKU_ANY_LEVEL, the puzzle is not graded and that value is written.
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

/// The generator behind a handle, if it has the memory `M`.
unsafe fn generator_in<'a, M: 'a>(
    search: *const tryback_search,
) -> Result<&'a GeneratorIn<M>, ErrorKind>
where
    GeneratorIn<M>: Stored,
{
    // SAFETY: the caller promises that the handle is valid, and that nothing writes to its workspace.
    unsafe { downcast(search) }
}
