//! A backtracking search, with the floor that it walks on.

use super::floor::{self, Trail, Tried};
use super::walk::{Position, Recall, Walk};
use super::{Direction, Grid, Query};
use crate::engine::{Backtrack, Driver, Plain, SearchState};
use crate::{Cell, Error, ErrorKind, Outcome, Search, Stats};

/// The bytes of a floor, owned or lent.
pub(super) trait Bytes {
    fn bytes(&self) -> &[u8];
    fn bytes_mut(&mut self) -> &mut [u8];
}

impl Bytes for &mut [u8] {
    fn bytes(&self) -> &[u8] {
        self
    }

    fn bytes_mut(&mut self) -> &mut [u8] {
        self
    }
}

impl<const ROWS: usize, const COLS: usize> Bytes for [[u8; COLS]; ROWS] {
    fn bytes(&self) -> &[u8] {
        self.as_flattened()
    }

    fn bytes_mut(&mut self) -> &mut [u8] {
        self.as_flattened_mut()
    }
}

#[derive(Clone)]
#[repr(C)] // The floor goes last, so that the rest is within reach of Thumb's short offsets.
pub(super) struct Walker<B, R> {
    state: State<R>,
    floor: B,
}

/// All of a search but its floor.
#[derive(Clone)]
#[repr(C)] // With the zeros apart, setting one up links no `memset` into firmware.
struct State<R> {
    untouched: bool,
    start: Cell,
    depth: usize,
    position: Position<R>,
    state: SearchState<Tried>,
}

impl<B: Bytes, R> Walker<B, R> {
    /// A search of no maze, which fails until one is loaded.
    pub(super) const fn new(floor: B, recall: R) -> Self {
        Self { state: State::new(recall), floor }
    }

    /// A search of a maze, which it copies onto `floor`.
    #[inline(always)]
    pub(super) fn loaded(grid: Grid, query: Query, floor: B, recall: R) -> Result<Self, Error> {
        let mut walker = Self::new(floor, recall);
        walker.load(grid, query)?;
        Ok(walker)
    }

    /// Gives a new search its maze.
    #[inline(always)]
    pub(super) fn load(&mut self, grid: Grid, query: Query) -> Result<(), Error> {
        let State { start, position, .. } = &mut self.state;
        (*start, position.head) = (query.start, floor::lay(self.floor.bytes_mut(), grid, query)?);
        (position.cols, position.directions) = (grid.cols(), if query.right_down { 2 } else { 4 });
        Ok(())
    }

    /// Makes this a new search again, without moving its floor.
    pub(super) fn reset(&mut self, recall: R) {
        self.state = State::new(recall);
    }

    pub(super) const fn set_textbook(&mut self, textbook: bool) {
        if self.state.state.stats().is_fresh() {
            self.state.position.textbook = textbook;
        }
    }

    pub(super) fn path(&self) -> Option<impl ExactSizeIterator<Item = Cell>> {
        let State { state, depth, start: mut cell, .. } = self.state;
        // The byte past the last move holds none, and only takes the iterator to its end.
        let levels = self.floor.bytes().get(..depth + 1).filter(|_| state.at_solution())?;
        Some(levels.iter().map(move |&byte| {
            let next = floor::move_in(byte).step(cell);
            core::mem::replace(&mut cell, next)
        }))
    }
}

impl<B: Bytes, R: Recall> Search for Walker<B, R> {
    fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
        self.run_with(&mut Plain, budget)
    }

    fn stats(&self) -> Stats {
        self.state.state.stats()
    }
}

impl<B: Bytes, R: Recall> Backtrack for Walker<B, R> {
    type Move = Direction;

    fn run_with(
        &mut self,
        driver: &mut impl Driver<Direction>,
        budget: u32,
    ) -> Result<Outcome, ErrorKind> {
        self.state.drive(driver, self.floor.bytes_mut(), budget)
    }
}

/// Makes a public search of a type whose one field is a [`Walker`].
macro_rules! wraps_walker {
    (impl[$($generics:tt)*] $outer:ty) => {
        impl<$($generics)*> $outer {
            /// Before the first step, chooses to forget dead ends, as a textbook does. That can
            /// take exponential time.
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
pub(super) use wraps_walker;

impl<R> State<R> {
    const fn new(recall: R) -> Self {
        let position = Position::new(recall);
        Self {
            untouched: true,
            position,
            depth: 0,
            start: Cell::new(0, 0),
            state: SearchState::new(),
        }
    }
}

impl<R: Recall> State<R> {
    /// One copy of the loop serves every size of maze.
    #[inline(never)]
    fn drive(
        &mut self,
        driver: &mut impl Driver<Direction>,
        floor: &mut [u8],
        budget: u32,
    ) -> Result<Outcome, ErrorKind> {
        let floor = core::cell::Cell::from_mut(floor).as_slice_of_cells();
        let mut walk = Walk { at: &mut self.position, floor };
        let mut stack = Trail { floor, len: &mut self.depth, untouched: &mut self.untouched };
        driver.drive(&mut walk, &mut stack, &mut self.state, budget)
    }
}
