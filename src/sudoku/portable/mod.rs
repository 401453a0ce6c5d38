//! The 9×9 search without vectors, in under 1 KB.
//!
//! `cells` has sets of cells, `grid` the rules, and `guessing` the tree of choices.

mod cells;
#[cfg(all(vectors, not(target_family = "wasm")))]
mod filtered;
mod grid;
mod guessing;

use super::grid_search::{Ban, GridSearch};
use crate::engine::{Backtrack, Driver, Plain, SearchState};
use crate::{ErrorKind, Outcome, Search, Stats};
use guessing::{CellChoice, Guess, Guessing, Packed};

/// The last open cell of a row is never a guess.
const MOST_GUESSES: usize = 72;

/// The search, with its stack.
#[derive(Clone)]
#[repr(C)]
pub struct Portable {
    state: SearchState<CellChoice>,
    problem: Guessing,
    stack: heapless::Vec<Packed, MOST_GUESSES>,
}

impl Portable {
    #[inline(always)]
    pub(crate) const fn new() -> Self {
        Self { state: SearchState::new(), problem: Guessing::new(), stack: heapless::Vec::new() }
    }

    /// Like [`run_with`](Backtrack::run_with), but a solution that fails the filter is a dead end.
    #[cfg(all(vectors, not(target_family = "wasm")))]
    #[inline(always)]
    pub(super) fn run_filtered(
        &mut self,
        driver: &mut impl Driver<Guess>,
        budget: u32,
        filter: Option<filtered::Filter>,
    ) -> Result<Outcome, ErrorKind> {
        let mut problem = filtered::Filtered { problem: &mut self.problem, filter };
        driver.drive(&mut problem, self.stack.as_mut_view(), &mut self.state, budget)
    }
}

impl GridSearch for Portable {
    fn load(&mut self, grid: &[u8], ban: Ban) -> bool {
        self.state = SearchState::new();
        self.stack.clear();
        self.problem.load(grid, ban)
    }

    fn fail_if_begun(&mut self) {
        self.state.accepts_setting();
    }

    fn at_solution(&self) -> bool {
        self.state.at_solution()
    }

    fn write_solution(&self, grid: &mut [u8]) -> Option<()> {
        let grid = grid.first_chunk_mut().filter(|_| self.at_solution())?;
        self.problem.write(grid);
        Some(())
    }
}

impl Search for Portable {
    fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
        self.run_with(&mut Plain, budget)
    }

    fn stats(&self) -> Stats {
        self.state.stats()
    }
}

impl Backtrack for Portable {
    type Move = Guess;

    #[inline(always)]
    fn run_with(
        &mut self,
        driver: &mut impl Driver<Guess>,
        budget: u32,
    ) -> Result<Outcome, ErrorKind> {
        driver.drive(&mut self.problem, self.stack.as_mut_view(), &mut self.state, budget)
    }
}
