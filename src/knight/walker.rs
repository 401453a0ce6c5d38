//! A backtracking search, apart from its memory.

use super::board::Jump;
use super::position::Position;
use super::walk::{Tried, Walk};
use crate::engine::{Driver, Plain, SearchState, SliceStack};
use crate::{Cell, ErrorKind, Outcome, Stats};

/// The memory of a search, which has a byte a square in `exits` and in `levels`.
pub(super) struct Memory<'a> {
    pub(super) exits: &'a mut [u8],
    pub(super) levels: &'a mut [u8],
    pub(super) scratch: &'a mut [u64],
}

#[derive(Clone, Copy)]
#[repr(C)] // With the zeros apart, setting one up links no `memset` into firmware.
pub(super) struct Walker {
    depth: usize,
    pub(super) position: Position,
    /// The first square of the tour.
    pub(super) start: Cell,
    state: SearchState<Tried>,
}

impl Walker {
    #[inline(always)]
    pub(super) const fn new(position: Position, start: Cell) -> Self {
        Self { depth: 0, position, start, state: SearchState::new() }
    }

    /// One copy of the loop serves every size of board.
    #[inline(never)]
    pub(super) fn run(&mut self, memory: Memory, budget: u32) -> Result<Outcome, ErrorKind> {
        self.run_with(memory, &mut Plain, budget)
    }

    /// The same in half the code, for a position that is still as [`Position::new`] set it up.
    #[inline]
    pub(super) fn run_bare(&mut self, memory: Memory, budget: u32) -> Result<Outcome, ErrorKind> {
        self.drive::<true>(memory, &mut Plain, budget)
    }

    pub(super) fn run_with(
        &mut self,
        memory: Memory,
        driver: &mut impl Driver<Jump>,
        budget: u32,
    ) -> Result<Outcome, ErrorKind> {
        self.drive::<false>(memory, driver, budget)
    }

    #[inline(always)]
    fn drive<const BARE: bool>(
        &mut self,
        Memory { exits, levels, scratch }: Memory,
        driver: &mut impl Driver<Jump>,
        budget: u32,
    ) -> Result<Outcome, ErrorKind> {
        let mut walk = Walk::<BARE> { at: &mut self.position, exits, scratch };
        let mut stack = SliceStack { slots: levels, len: &mut self.depth };
        driver.drive(&mut walk, &mut stack, &mut self.state, budget)
    }

    pub(super) const fn stats(&self) -> Stats {
        self.state.stats()
    }

    /// When the search has just stopped at a tour, the square that each of these levels jumps from.
    /// The last square takes a level that holds no jump.
    pub(super) fn path(&self, levels: &[u8]) -> Option<impl ExactSizeIterator<Item = Cell>> {
        let mut cell = self.start;
        self.state.at_solution().then_some(levels.iter().map(move |&level| {
            let next = Jump(level % 8).leaving(cell);
            core::mem::replace(&mut cell, next)
        }))
    }
}
