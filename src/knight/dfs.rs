//! The state of a backtracking search, separate from its memory.

use super::board::Jump;
use super::position::Position;
use super::problem::{KnightProblem, Tried};
use crate::engine::{Driver, Plain, SliceState};
use crate::{Cell, ErrorKind, Outcome, Stats};

/// The memory of a search. `exits` and `stack` each have one byte per square.
pub(super) struct Memory<'a> {
    pub(super) exits: &'a mut [u8],
    pub(super) stack: &'a mut [u8],
    pub(super) scratch: &'a mut [u64],
}

#[derive(Clone, Copy)]
#[repr(C)] // With the zeros apart, setting one up links no `memset` into firmware.
pub(super) struct Dfs {
    pub(super) position: Position,
    /// The first square of the tour.
    pub(super) start: Cell,
    pub(super) state: SliceState<Tried>,
}

impl Dfs {
    #[inline(always)]
    pub(super) const fn new(position: Position, start: Cell) -> Self {
        Self { position, start, state: SliceState::new() }
    }

    /// Runs the search. One copy of the loop serves every size of board.
    #[inline(never)]
    pub(super) fn run(&mut self, memory: Memory, budget: u32) -> Result<Outcome, ErrorKind> {
        self.run_with(memory, &mut Plain, budget)
    }

    /// Like `run`, in half the code size. The position must have come from [`Position::new`], with
    /// no settings changed.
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
        Memory { exits, stack, scratch }: Memory,
        driver: &mut impl Driver<Jump>,
        budget: u32,
    ) -> Result<Outcome, ErrorKind> {
        let mut problem = KnightProblem::<BARE> { at: &mut self.position, exits, scratch };
        self.state.run(driver, &mut problem, stack, budget)
    }

    pub(super) const fn stats(&self) -> Stats {
        self.state.stats()
    }

    /// The first `squares` squares of the tour, if the search is stopped at one. The last square
    /// has no stack entry, so none is read for it.
    pub(super) fn path(
        &self,
        stack: &[u8],
        squares: usize,
    ) -> Option<impl ExactSizeIterator<Item = Cell>> {
        let mut cell = self.start;
        self.state.at_solution().then_some((0..squares).map(move |index| {
            if let Some(&entry) = stack.get(index.wrapping_sub(1)) {
                cell = Jump(entry % 8).leaving(cell);
            }
            cell
        }))
    }
}
