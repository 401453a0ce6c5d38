//! New puzzles.

use super::names::{TRYBACK_SUDOKU_ANY_LEVEL, numbered};
use super::{Owner, Slices, deliver_wanted, for_size};
use crate::ffi::pointers::{input_one, output_one};
use crate::ffi::search::tryback_search;
use crate::ffi::status::{status, tryback_status};
use crate::ffi::workspace::{Kind, Resident, Site, init, open};
use crate::sudoku::play::{Generator, Level, Recipe, Symmetry};
use crate::sudoku::{Boxes, Shape, Size};
use crate::{Error, ErrorKind};

trait Generating: Slices {
    fn made(&self) -> Option<(&[u8], &[u8])>;
    fn level(&self) -> Option<Level>;
}

impl<const R: usize, const C: usize> Generating for Generator<R, C>
where
    Boxes<R, C>: Size,
{
    fn made(&self) -> Option<(&[u8], &[u8])> {
        self.puzzle().zip(self.answer())
    }

    fn level(&self) -> Option<Level> {
        Generator::level(self)
    }
}

// SAFETY: the only other type of this solver takes 0.
unsafe impl Resident for Owner<dyn Generating> {
    const KIND: Kind = Kind::SudokuPlay(1);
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

/// Sets up the making of a 9 by 9 puzzle with exactly one solution. tryback_run gives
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
    // SAFETY: by the module's contract.
    unsafe { init(space, size, search, |site| set_up::<3, 3>(site, input_one(recipe)?)) }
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
    // SAFETY: by the module's contract.
    unsafe {
        init(space, size, search, |site| {
            let (shape, recipe) = (Shape::new(box_rows, box_cols)?, input_one(recipe)?);
            for_size!(shape, set_up::<R, C>(site, recipe))
        })
    }
}

fn set_up<const R: usize, const C: usize>(
    site: &mut Site,
    recipe: &tryback_sudoku_recipe,
) -> Result<(), Error>
where
    Boxes<R, C>: Size,
{
    let generator = site.claim()?.write(Generator::<R, C>::new());
    generator.start(recipe.check()?);
    Owner::<dyn Generating>(generator).settle(site)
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
    // SAFETY: by the module's contract.
    status(|| unsafe {
        let made = open::<Owner<dyn Generating>>(search)?.0.made().ok_or(ErrorKind::OutOfOrder)?;
        deliver_wanted(made.0, puzzle, capacity)?;
        deliver_wanted(made.1, solution, capacity)
    })
}

/// Gives the level of the new puzzle, after TRYBACK_SOLUTION. It is never above the recipe's, and
/// is TRYBACK_SUDOKU_ANY_LEVEL if that was.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_sudoku_generate_level(
    search: *const tryback_search,
    level: *mut u32,
) -> tryback_status {
    // SAFETY: by the module's contract.
    status(|| unsafe {
        let generator = open::<Owner<dyn Generating>>(search)?;
        generator.0.made().ok_or(ErrorKind::OutOfOrder)?;
        let reached = generator.0.level();
        *output_one(level)? = reached.map_or(TRYBACK_SUDOKU_ANY_LEVEL, |level| level as u32 + 1);
        Ok(())
    })
}
