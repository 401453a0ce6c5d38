//! Sudoku for games, from C.
//!
//! The owner for a size stands first in the workspace. The resident is a reference to it that knows
//! no size, so one function reads them all, and a program links only the sizes that it can set up.

// The header follows this order.
pub mod names;

pub mod hints;

pub mod generator;

use super::pointers::deliver;
use super::sudoku::{tryback_sudoku_sized_words, tryback_sudoku_words};
use super::workspace::{Resident, Site, fits};
use crate::sudoku::Shape;
use crate::sudoku::play::{Generator, Hints};
use crate::{Error, ErrorKind, Outcome, Search, Stats};

/// The words of workspace for tryback_sudoku_hints_init or tryback_sudoku_generate_init.
///
/// #define TRYBACK_SUDOKU_PLAY_WORDS (TRYBACK_SUDOKU_WORDS + (TRYBACK_VECTORS ? 68 : 64))
#[unsafe(no_mangle)]
pub const extern "C" fn tryback_sudoku_play_words() -> usize {
    tryback_sudoku_words() + if cfg!(vectors) { 68 } else { 64 }
}

/// The words of workspace for the two `_sized_` inits below. With 0 for both, they serve every
/// size.
///
/// #define TRYBACK_SUDOKU_SIZED_PLAY_WORDS(box_rows, box_cols) ((box_rows) * (box_cols) == 9 || (TRYBACK_VECTORS && (box_rows) == 0) ? TRYBACK_SUDOKU_PLAY_WORDS : TRYBACK_SUDOKU_SIZED_WORDS(box_rows, box_cols) + 44 + 7 * TRYBACK_SUDOKU_SIDE(box_rows, box_cols) * TRYBACK_SUDOKU_SIDE(box_rows, box_cols) / 16)
#[unsafe(no_mangle)]
pub const extern "C" fn tryback_sudoku_sized_play_words(box_rows: u32, box_cols: u32) -> usize {
    let (classic, solver) =
        (tryback_sudoku_play_words(), tryback_sudoku_sized_words(box_rows, box_cols));
    match Shape::new(box_rows, box_cols) {
        Ok(shape) if shape.side() == 9 => classic,
        Ok(shape) => solver + 44 + 7 * shape.cells() / 16,
        Err(_) => {
            let largest = solver + 44 + 7 * Shape::MAX_CELLS / 16;
            if largest > classic { largest } else { classic }
        }
    }
}

/// Gives `$body` with the box of a `Shape` as the constants `R` and `C`.
macro_rules! for_size {
    ($shape:expr, $body:expr) => {
        for_size!($shape, $body, (2, 2), (2, 3), (3, 2), (3, 3), (3, 4), (4, 3), (4, 4))
    };
    ($shape:expr, $body:expr, $(($rows:literal, $cols:literal)),*) => {
        match ($shape.box_rows(), $shape.box_cols()) {
            $(($rows, $cols) => {
                const R: usize = $rows;
                const C: usize = $cols;
                const { assert!(super::has_room::<R, C>()) };
                $body
            })*
            _ => {
                let template = "the side is #, in boxes of # by #, but games have 4, 6, 9, 12 or \
                                16, in boxes of at most 4 each way";
                let values = [$shape.side(), $shape.box_rows(), $shape.box_cols()];
                Err(Error::new(ErrorKind::Unsupported, template, values.map(|n| n as u32)))
            }
        }
    };
}
use for_size;

const fn has_room<const R: usize, const C: usize>() -> bool
where
    crate::sudoku::Boxes<R, C>: crate::sudoku::Size,
{
    let reference = size_of::<Owner<dyn Slices>>().div_ceil(size_of::<u64>());
    let words = tryback_sudoku_sized_play_words(R as u32, C as u32) - reference;
    // A header keeps the resident's offset in 16 bits.
    fits::<Hints<R, C>>(words) && fits::<Generator<R, C>>(words) && words < 1 << 13
}

/// The part of [`Search`] that C needs. The rest would fill each size's table of methods.
trait Slices {
    fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind>;
    fn stats(&self) -> Stats;
}

impl<S: Search> Slices for S {
    fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
        Search::run(self, budget)
    }

    fn stats(&self) -> Stats {
        Search::stats(self)
    }
}

struct Owner<T: ?Sized + 'static>(&'static mut T);

impl<T: ?Sized + Slices> Owner<T>
where
    Self: Resident,
{
    fn settle(self, site: &mut Site) -> Result<(), Error> {
        site.build(|slot, _| Ok(slot.write(self)))
    }
}

impl<T: ?Sized + Slices> Search for Owner<T> {
    fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
        T::run(self.0, budget)
    }

    fn stats(&self) -> Stats {
        T::stats(self.0)
    }
}

/// Writes a grid, unless the caller has passed NULL for it.
unsafe fn deliver_wanted<T: Copy>(
    grid: &[T],
    to: *mut T,
    capacity: usize,
) -> Result<(), ErrorKind> {
    if to.is_null() {
        return Ok(());
    }
    // SAFETY: by the caller's promise.
    unsafe { deliver(grid.iter().copied(), to, capacity, core::ptr::null_mut()) }
}
