//! A backtracking search, with its own copy of the maze.

use super::packed_grid::{self, PackedStack, Tried};
use super::problem::{DeadEndMemo, MazeProblem, Position};
use super::{Direction, Grid, Query};
use crate::engine::{Backtrack, Driver, Plain, SearchState};
use crate::{Cell, Error, ErrorKind, Outcome, Search, Stats};

/// A depth-first search. `B` is the memory for the packed maze, owned or borrowed, and `R` is the
/// dead-end memo.
#[derive(Clone)]
#[repr(C)] // The cells go last, so that the rest is within reach of Thumb's short offsets.
pub(super) struct Dfs<B, R> {
    state: State<R>,
    cells: B,
}

/// The state of a search, apart from its cells.
#[derive(Clone)]
#[repr(C)] // With the zeros apart, setting one up links no `memset` into firmware.
struct State<R> {
    untouched: bool,
    start: Cell,
    depth: usize,
    position: Position<R>,
    search: SearchState<Tried>,
}

impl<B: AsRef<[u8]> + AsMut<[u8]>, R> Dfs<B, R> {
    /// Creates a search with no maze. Running it fails until a maze is loaded.
    pub(super) const fn new(cells: B, memo: R) -> Self {
        Self { state: State::new(memo), cells }
    }

    /// A search of a maze, which it copies into `cells`.
    #[inline(always)]
    pub(super) fn loaded(grid: Grid, query: Query, cells: B, memo: R) -> Result<Self, Error> {
        let mut dfs = Self::new(cells, memo);
        dfs.load(grid, query)?;
        Ok(dfs)
    }

    /// Copies a maze into a search that has not started.
    #[inline(always)]
    pub(super) fn load(&mut self, grid: Grid, query: Query) -> Result<(), Error> {
        let State { start, position, .. } = &mut self.state;
        (*start, position.head) =
            (query.start, packed_grid::pack(self.cells.as_mut(), grid, query)?);
        (position.cols, position.directions) = (grid.cols(), if query.right_down { 2 } else { 4 });
        Ok(())
    }

    /// Resets the search in place, without moving its cells.
    pub(super) fn reset(&mut self, memo: R) {
        self.state = State::new(memo);
    }

    pub(super) const fn set_textbook(&mut self, textbook: bool) {
        if self.state.search.accepts_setting() {
            self.state.position.textbook = textbook;
        }
    }

    pub(super) fn path(&self) -> Option<impl ExactSizeIterator<Item = Cell>> {
        let State { search, depth, start: mut cell, .. } = self.state;
        // The extra byte holds no move. It is only there so that the iterator yields the last cell.
        let levels = self.cells.as_ref().get(..depth + 1).filter(|_| search.at_solution())?;
        Some(levels.iter().map(move |&byte| {
            let next = packed_grid::move_in(byte).step(cell);
            core::mem::replace(&mut cell, next)
        }))
    }
}

impl<B: AsRef<[u8]> + AsMut<[u8]>, R: DeadEndMemo> Search for Dfs<B, R> {
    fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
        self.run_with(&mut Plain, budget)
    }

    fn stats(&self) -> Stats {
        self.state.search.stats()
    }
}

impl<B: AsRef<[u8]> + AsMut<[u8]>, R: DeadEndMemo> Backtrack for Dfs<B, R> {
    type Move = Direction;

    fn run_with(
        &mut self,
        driver: &mut impl Driver<Direction>,
        budget: u32,
    ) -> Result<Outcome, ErrorKind> {
        self.state.drive(driver, self.cells.as_mut(), budget)
    }
}

/// Implements the search traits and public methods for a type whose only field is a [`Dfs`].
macro_rules! wraps_dfs {
    (impl[$($generics:tt)*] $outer:ty) => {
        impl<$($generics)*> $outer {
            /// Selects the textbook search, which does not remember dead ends and can take
            /// exponential time. If this is called after the first step, the search fails with
            /// `OutOfOrder`.
            pub const fn set_textbook(&mut self, textbook: bool) {
                self.0.set_textbook(textbook);
            }

            /// The cells from the start to a goal, when the search has just stopped at a solution.
            pub fn path(&self) -> Option<impl ExactSizeIterator<Item = $crate::Cell>> {
                self.0.path()
            }
        }

        $crate::engine::wraps_search!(impl[$($generics)*] $outer => 0, Move = $crate::maze::Direction);
    };
}
pub(super) use wraps_dfs;

impl<R> State<R> {
    const fn new(memo: R) -> Self {
        let position = Position::new(memo);
        Self {
            untouched: true,
            position,
            depth: 0,
            start: Cell::new(0, 0),
            search: SearchState::new(),
        }
    }
}

impl<R: DeadEndMemo> State<R> {
    /// One copy of the loop serves every size of maze.
    #[inline(never)]
    fn drive(
        &mut self,
        driver: &mut impl Driver<Direction>,
        cells: &mut [u8],
        budget: u32,
    ) -> Result<Outcome, ErrorKind> {
        let cells = core::cell::Cell::from_mut(cells).as_slice_of_cells();
        let mut problem = MazeProblem { at: &mut self.position, cells };
        let mut stack = PackedStack { cells, len: &mut self.depth, untouched: &mut self.untouched };
        driver.drive(&mut problem, &mut stack, &mut self.search, budget)
    }
}
