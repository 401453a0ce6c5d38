//! The solver for every size. It divides its memory at run time.

mod constraints;
mod propagation;
mod rows;
mod textbook;

use super::Shape;
use super::grid_search::{Ban, GridSearch};
use crate::arena::Arena;
use crate::engine::{Backtrack, Driver, Plain, SliceState, wraps_search};
use crate::{Error, ErrorKind, Outcome, Search, Solve, Stats};
use arrayvec::ArrayVec;
use constraints::Branch;
use propagation::{Propagation, PropagationState};
use textbook::Textbook;

/// The solutions of a puzzle whose size is known only at run time.
///
/// It has no vector kernels, so for 9×9 puzzles [`Sudoku`](super::Sudoku) is much faster.
///
/// ```
/// use tryback::{prelude::*, sudoku::{AnySudoku, Shape}};
///
/// let shape = Shape::of_cells(16)?;
/// let mut space = vec![0; AnySudoku::words(shape)];
/// let mut sudoku = AnySudoku::new(shape, &mut space)?;
/// sudoku.load(&[0; 16])?;
/// assert_eq!(sudoku.count(u64::MAX)?, 288);
/// # Ok::<(), tryback::Error>(())
/// ```
pub struct AnySudoku<'a>(General<&'a mut [u64]>);

impl<'a> AnySudoku<'a> {
    /// The words of workspace for a shape.
    pub const fn words(shape: Shape) -> usize {
        words(shape, false)
    }

    /// The smaller workspace, in words, that is enough for [`textbook`](Self::textbook).
    pub const fn textbook_words(shape: Shape) -> usize {
        words(shape, true)
    }

    /// The search of the blank grid.
    pub fn new(shape: Shape, space: &'a mut [u64]) -> Result<Self, Error> {
        Self::on(shape, false, space)
    }

    /// Like [`new`](Self::new), but it fills the blanks in reading order, tries digits from 1 up, and
    /// never looks ahead. That is easy to watch, and very slow on some puzzles.
    pub fn textbook(shape: Shape, space: &'a mut [u64]) -> Result<Self, Error> {
        Self::on(shape, true, space)
    }

    pub(crate) fn on(shape: Shape, textbook: bool, space: &'a mut [u64]) -> Result<Self, Error> {
        let space = Arena::new(space).zeroed(words(shape, textbook))?;
        Ok(Self(General::on_zeros(shape, textbook, space)))
    }

    /// The size of its grids.
    pub const fn shape(&self) -> Shape {
        self.0.state.shape
    }

    /// Starts afresh on a puzzle that passes [`Shape::check`]. After an error there are no solutions.
    pub fn load(&mut self, grid: &[u8]) -> Result<(), Error> {
        self.shape().verdict(self.0.load(grid, None), grid)
    }

    /// The full grid, when the search has just stopped at a solution.
    pub fn digits(&self) -> Option<&[u8]> {
        self.0.digits()
    }
}

wraps_search!(impl[] AnySudoku<'_> => 0, Move = u16);

impl Solve for AnySudoku<'_> {
    /// The full grid.
    type Solution = ArrayVec<u8, { Shape::MAX_CELLS }>;

    fn solution(&self) -> Option<Self::Solution> {
        self.digits()?.try_into().ok()
    }
}

/// The words for the grid, the stack and, unless the search is the textbook's, the propagation.
pub(crate) const fn words(shape: Shape, textbook: bool) -> usize {
    let plain = Arena::words::<u8>(shape.cells()) + Arena::words::<[u16; 3]>(shape.cells());
    if textbook { plain } else { plain + Propagation::words(shape) }
}

/// A search whose words are an array of its own, or are lent.
#[derive(Clone)]
pub struct General<Words> {
    state: State,
    words: Words,
}

#[derive(Clone)]
struct State {
    shape: Shape,
    textbook: bool,
    /// The latest grid was bad input.
    refused: bool,
    search: SliceState<Branch>,
    propagation: PropagationState,
}

impl State {
    const fn new(shape: Shape, textbook: bool, ban: Ban) -> Self {
        let propagation = PropagationState::new(ban);
        Self { shape, textbook, refused: false, search: SliceState::new(), propagation }
    }

    fn load(&mut self, words: &mut [u64], grid: &[u8], ban: Ban) -> Result<(), Error> {
        *self = Self::new(self.shape, self.textbook, ban);
        self.shape.check(grid).inspect_err(|_| self.refused = true)?;
        let cells = Arena::new(words).scratch::<u8>(grid.len())?;
        cells.iter_mut().zip(grid).for_each(|(cell, &digit)| *cell = digit);
        Ok(())
    }

    /// The size is not part of this type, so that all sizes share one copy of the loop.
    #[inline(never)]
    fn drive(
        &mut self,
        words: &mut [u64],
        driver: &mut impl Driver<u16>,
        budget: u32,
    ) -> Result<Outcome, ErrorKind> {
        let Self { shape, textbook, refused, ref mut search, ref mut propagation } = *self;
        if refused {
            return Ok(Outcome::Exhausted);
        }
        let mut arena = Arena::new(words);
        let grid = arena.scratch(shape.cells())?;
        let stack = arena.scratch::<[u16; 3]>(shape.cells())?;
        if textbook {
            let fault = &mut propagation.fault;
            return search.run(driver, &mut Textbook { shape, grid, fault }, stack, budget);
        }
        let mut problem = Propagation::new(shape, grid, &mut arena, propagation)?;
        search.run(driver, &mut problem, stack, budget)
    }
}

impl<Words: AsRef<[u64]>> General<Words> {
    pub(super) const fn on_zeros(shape: Shape, textbook: bool, words: Words) -> Self {
        Self { state: State::new(shape, textbook, None), words }
    }

    fn digits(&self) -> Option<&[u8]> {
        let bytes = bytemuck::try_cast_slice(self.words.as_ref()).ok()?;
        bytes.get(..self.state.shape.cells()).filter(|_| self.state.search.at_solution())
    }
}

impl<Words: AsRef<[u64]> + AsMut<[u64]>> GridSearch for General<Words> {
    fn load(&mut self, grid: &[u8], ban: Ban) -> bool {
        self.state.load(self.words.as_mut(), grid, ban).is_ok()
    }

    fn fail_if_begun(&mut self) {
        self.state.search.accepts_setting();
    }

    fn at_solution(&self) -> bool {
        self.state.search.at_solution()
    }

    fn write_solution(&self, grid: &mut [u8]) -> Option<()> {
        grid.iter_mut().zip(self.digits()?).for_each(|(cell, &digit)| *cell = digit);
        Some(())
    }
}

impl<Words: AsMut<[u64]>> Search for General<Words> {
    fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
        self.run_with(&mut Plain, budget)
    }

    fn stats(&self) -> Stats {
        self.state.search.stats()
    }
}

impl<Words: AsMut<[u64]>> Backtrack for General<Words> {
    type Move = u16;

    fn run_with(
        &mut self,
        driver: &mut impl Driver<u16>,
        budget: u32,
    ) -> Result<Outcome, ErrorKind> {
        self.state.drive(self.words.as_mut(), driver, budget)
    }
}
