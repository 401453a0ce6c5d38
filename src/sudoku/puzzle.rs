//! The choice of method for a question about one Sudoku.

use super::grid_search::GridSearch;
use super::portable::Portable;
use super::{AnySudoku, Shape, general};
use crate::Error;
use crate::solver::{Backtracking, Method, Options, Question, Wanted, copy_items, methods};
#[cfg(all(vectors, not(target_family = "wasm")))]
use {super::vector::LentKernel, crate::Backend};

/// A Sudoku of any shape, as a [`Question`]. A solution is the digit of each cell, row by row.
///
/// ```
/// use tryback::solver::{self, Options, Solver, Wanted};
/// use tryback::{prelude::*, sudoku::{Puzzle, parse}};
///
/// let grid = parse::<16>("12.4 3.1. .1.. 4..1")?;
/// let (puzzle, options) = (Puzzle::new(&grid)?, Options::default());
/// let mut space = vec![0; solver::words(&puzzle, Wanted::All, &options)?];
/// let mut solver = Solver::new(&puzzle, Wanted::All, &options, &mut space)?;
/// let mut solution = [0; 16];
/// assert!(solver.next_solution()?);
/// assert_eq!(solver.read_solution(0, &mut solution), Some(16));
/// assert_eq!(solver.count(2)?, 1);
/// # Ok::<(), tryback::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Puzzle<'a> {
    /// The size of the grid and of its boxes.
    pub shape: Shape,
    /// The clues, which must pass [`Shape::check`].
    pub grid: &'a [u8],
}

#[cfg(all(vectors, not(target_family = "wasm")))]
methods! {
    /// The method that a [`Puzzle`] has chosen.
    pub enum AnyMethod<'a>: u8 {
        /// 9×9 on vector units.
        Vector(LentKernel<'a>),
        /// 9×9 with a seed, a shard or a trace, or on the portable back end.
        Portable(Backtracking<Portable>),
        /// Any other size, or the textbook's order.
        General(Backtracking<AnySudoku<'a>>),
    }
}

#[cfg(any(not(vectors), target_family = "wasm"))]
methods! {
    /// The method that a [`Puzzle`] has chosen.
    pub enum AnyMethod<'a>: u8 {
        /// 9×9.
        Portable(Backtracking<Portable>),
        /// Any other size, or the textbook's order.
        General(Backtracking<AnySudoku<'a>>),
    }
}

enum MethodName {
    #[cfg(all(vectors, not(target_family = "wasm")))]
    Vector,
    Portable,
    General,
}

impl<'a> Puzzle<'a> {
    /// A puzzle in the [usual shape](Shape::of_cells) for its number of cells.
    pub fn new(grid: &'a [u8]) -> Result<Self, Error> {
        Ok(Self { shape: Shape::of_cells(grid.len())?, grid })
    }

    /// Every method can find one solution, list them all or count them, so only the options decide.
    fn choose(&self, options: &Options) -> MethodName {
        if self.shape != Shape::CLASSIC || options.textbook {
            return MethodName::General;
        }
        #[cfg(all(vectors, not(target_family = "wasm")))]
        if options.backend != Backend::PORTABLE && !options.need_guide() {
            return MethodName::Vector;
        }
        MethodName::Portable
    }
}

impl Question for Puzzle<'_> {
    type Item = u8;
    type Method<'a>
        = AnyMethod<'a>
    where
        Self: 'a;

    fn words(&self, _: Wanted, options: &Options) -> Result<usize, Error> {
        Ok(match self.choose(options) {
            #[cfg(all(vectors, not(target_family = "wasm")))]
            MethodName::Vector => LentKernel::WORDS,
            MethodName::Portable => 0,
            MethodName::General => general::words(self.shape, options.textbook),
        })
    }

    #[inline]
    fn method<'a>(
        &self,
        _: Wanted,
        options: &Options,
        space: &'a mut [u64],
    ) -> Result<AnyMethod<'a>, Error>
    where
        Self: 'a,
    {
        let Self { shape, grid } = *self;
        Ok(match self.choose(options) {
            #[cfg(all(vectors, not(target_family = "wasm")))]
            MethodName::Vector => {
                let mut kernel = LentKernel::lent(space)?;
                shape.verdict(kernel.load(options.backend, grid, None), grid)?;
                AnyMethod::Vector(kernel)
            }
            MethodName::Portable => {
                let mut search = Portable::new();
                shape.verdict(search.load(grid, None), grid)?;
                AnyMethod::Portable(Backtracking::new(search, options))
            }
            MethodName::General => {
                let mut search = AnySudoku::on(shape, options.textbook, space)?;
                search.load(grid)?;
                AnyMethod::General(Backtracking::new(search, options))
            }
        })
    }
}

/// [`Method::read_solution`] for a 9×9 search. An empty `out` asks only for the length, and a whole
/// grid is written in place.
#[inline(always)]
fn read_classic(
    write: impl FnOnce(&mut [u8]) -> Option<()>,
    first: usize,
    out: &mut [u8],
) -> Option<usize> {
    let mut grid = [0; 81];
    match (first, out.len()) {
        (_, 0) => {}
        (0, 81..) => write(out)?,
        _ => write(&mut grid).map(|()| _ = copy_items(grid, first, out))?,
    }
    Some(grid.len())
}

#[cfg(all(vectors, not(target_family = "wasm")))]
impl Method for LentKernel<'_> {
    type Item = u8;

    fn read_solution(&mut self, first: usize, out: &mut [u8]) -> Option<usize> {
        self.at_solution().then(|| read_classic(|grid| self.write_solution(grid), first, out))?
    }
}

impl Method for Portable {
    type Item = u8;

    fn read_solution(&mut self, first: usize, out: &mut [u8]) -> Option<usize> {
        self.at_solution().then(|| read_classic(|grid| self.write_solution(grid), first, out))?
    }
}

impl Method for AnySudoku<'_> {
    type Item = u8;

    fn read_solution(&mut self, first: usize, out: &mut [u8]) -> Option<usize> {
        Some(copy_items(self.digits()?.iter().copied(), first, out))
    }
}
