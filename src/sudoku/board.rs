//! The solver for a size that the program knows.

use super::Shape;
use super::general::{General, words};
use crate::engine::{Backtrack, Driver};
use crate::{Backend, Error, ErrorKind, Outcome, Search, Solve, Stats};
use core::fmt::Debug;

/// The solutions of a puzzle whose boxes are `BOX_ROWS` by `BOX_COLS`. [`Size`] lists the sizes.
///
/// One solver serves any number of puzzles, and [`load`](Self::load) works in place. Under a
/// [`Guide`](crate::Guide) it runs on the portable back end, and each move writes one digit.
///
/// ```
/// use tryback::{prelude::*, sudoku::{Sudoku, parse}};
///
/// let mut sudoku = Sudoku::<2, 2>::new();
/// sudoku.load(&parse::<16>("12.4 3.1. .1.. 4..1")?)?;
/// assert_eq!(sudoku.first()?, Some(parse("1234 3412 2143 4321")?));
/// assert_eq!(sudoku.count(2)?, 1);
/// # Ok::<(), tryback::Error>(())
/// ```
#[derive(Clone)]
pub struct Sudoku<const BOX_ROWS: usize, const BOX_COLS: usize>(
    <Boxes<BOX_ROWS, BOX_COLS> as Size>::Method,
)
where
    Boxes<BOX_ROWS, BOX_COLS>: Size;

/// Names a size of box, for the bound `Boxes<ROWS, COLS>: Size` in code that is generic over it.
pub struct Boxes<const ROWS: usize, const COLS: usize>;

/// A size that [`Sudoku`] comes in. [`AnySudoku`](super::AnySudoku) has these and more.
pub trait Size {
    /// An array of one byte a cell.
    type Grid: Copy + Debug + Eq + AsRef<[u8]> + AsMut<[u8]>;
    /// The grid with no digits.
    const BLANK: Self::Grid;
    #[doc(hidden)]
    type Method: Method + Clone;
    #[doc(hidden)]
    const NEW: Self::Method;
}

/// A digit that may not go in a cell, which is given by its index in the grid.
pub(super) type Ban = Option<(u8, u8)>;

/// A way to solve.
pub trait Method: Backtrack<Move = u16> {
    fn set_backend(&mut self, _: Backend) {}

    /// Starts afresh, and tells whether the grid passes [`Shape::check`]. If it does not, the search
    /// has no solutions. This is faster than that check, but cannot name the cause.
    fn load(&mut self, grid: &[u8], ban: Ban) -> bool;

    /// Whether the search has just stopped at a solution.
    fn at_solution(&self) -> bool;

    /// Fills a grid with that solution, if there is one.
    fn write_solution(&self, grid: &mut [u8]) -> Option<()>;
}

/// The 9×9 search of this target. In WebAssembly one position takes more vectors than an engine has
/// registers, and the portable search is the faster.
#[cfg(all(vectors, not(target_family = "wasm")))]
pub(crate) type Classic = super::vector::Single;
#[cfg(any(not(vectors), target_family = "wasm"))]
pub(crate) type Classic = super::portable::Portable;

impl Size for Boxes<3, 3> {
    type Grid = [u8; 81];
    const BLANK: Self::Grid = [0; 81];
    type Method = Classic;
    const NEW: Classic = Classic::new();
}

macro_rules! general_sizes {
    ($(($rows:literal, $cols:literal)),*) => {$(
        impl Size for Boxes<$rows, $cols> {
            type Grid = [u8; Shape::of($rows, $cols).cells()];
            const BLANK: Self::Grid = [0; _];
            type Method = General<[u64; words(Shape::of($rows, $cols), false)]>;
            const NEW: Self::Method = General::on_zeros(Shape::of($rows, $cols), false, [0; _]);
        }
    )*};
}

general_sizes!((2, 2), (2, 3), (3, 2), (3, 4), (4, 3), (4, 4));

impl<const R: usize, const C: usize> Sudoku<R, C>
where
    Boxes<R, C>: Size,
{
    /// The size of its grids.
    pub const SHAPE: Shape = Shape::of(R, C);

    /// The search of the blank grid. Puzzles loaded into it run on the fastest back end.
    pub const fn new() -> Self {
        Self(Boxes::<R, C>::NEW)
    }

    /// The search of a puzzle. Where the stack is small, [`load`](Self::load) into a static.
    pub fn from_grid(grid: &[u8]) -> Result<Self, Error> {
        let mut sudoku = Self::new();
        sudoku.load(grid)?;
        Ok(sudoku)
    }

    /// Before the first step, chooses the back end, which also serves every later
    /// [`load`](Self::load). Only 9×9 has vector kernels.
    pub fn set_backend(&mut self, backend: Backend) {
        self.0.set_backend(backend);
    }

    /// Starts afresh on a puzzle that passes [`Shape::check`]. After an error there are no solutions.
    pub fn load(&mut self, grid: &[u8]) -> Result<(), Error> {
        Self::SHAPE.verdict(self.0.load(grid, None), grid)
    }
}

impl<const R: usize, const C: usize> Default for Sudoku<R, C>
where
    Boxes<R, C>: Size,
{
    fn default() -> Self {
        Self::new()
    }
}

impl<const R: usize, const C: usize> Search for Sudoku<R, C>
where
    Boxes<R, C>: Size,
{
    fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
        self.0.run(budget)
    }

    fn stats(&self) -> Stats {
        self.0.stats()
    }

    fn run_counting(&mut self, budget: u32, limit: u64) -> Result<Outcome, ErrorKind> {
        self.0.run_counting(budget, limit)
    }
}

impl<const R: usize, const C: usize> Solve for Sudoku<R, C>
where
    Boxes<R, C>: Size,
{
    /// The full grid, as an array.
    type Solution = <Boxes<R, C> as Size>::Grid;

    fn solution(&self) -> Option<Self::Solution> {
        let mut grid = Boxes::<R, C>::BLANK;
        self.0.write_solution(grid.as_mut()).map(|()| grid)
    }
}

impl<const R: usize, const C: usize> Backtrack for Sudoku<R, C>
where
    Boxes<R, C>: Size,
{
    /// Its [`Label`](crate::engine::Label) gives the cell and the digit.
    type Move = u16;

    fn run_with(
        &mut self,
        driver: &mut impl Driver<u16>,
        budget: u32,
    ) -> Result<Outcome, ErrorKind> {
        self.0.run_with(driver, budget)
    }
}
