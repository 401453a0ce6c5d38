//! The solver for a size that the program knows.

use super::Shape;
use super::general::{General, words};
use super::grid_search::GridSearch;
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
    <Boxes<BOX_ROWS, BOX_COLS> as Size>::Search,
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
    type Search: GridSearch + Clone;
    #[doc(hidden)]
    const NEW: Self::Search;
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
    type Search = Classic;
    const NEW: Classic = Classic::new();
}

macro_rules! general_sizes {
    ($(($rows:literal, $cols:literal)),*) => {$(
        impl Size for Boxes<$rows, $cols> {
            type Grid = [u8; Shape::of($rows, $cols).cells()];
            const BLANK: Self::Grid = [0; _];
            type Search = General<[u64; words(Shape::of($rows, $cols), false)]>;
            const NEW: Self::Search = General::on_zeros(Shape::of($rows, $cols), false, [0; _]);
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

    /// Chooses the back end, for the loaded puzzle and for every later one. Only 9×9 has vector
    /// kernels. A search that has begun fails with [`ErrorKind::OutOfOrder`] until the next
    /// [`load`](Self::load).
    pub fn set_backend(&mut self, backend: Backend) {
        self.0.fail_if_begun();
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
    /// Its [`Label`](crate::engine::Label) holds the cell and the digit.
    type Move = u16;

    fn run_with(
        &mut self,
        driver: &mut impl Driver<u16>,
        budget: u32,
    ) -> Result<Outcome, ErrorKind> {
        self.0.run_with(driver, budget)
    }
}
