//! The 9×9 search on any back end: the vector kernel if possible, and otherwise the portable
//! search.
//!
//! A guide moves the puzzle to the portable search, even after the kernel has begun. The portable
//! search then starts from the clues, and accepts only the solutions that the kernel had yet to find.

use super::frames::OwnedFrames;
use super::kernel::Kernel;
use crate::engine::{Backtrack, Driver, Plain};
use crate::sudoku::grid_search::{Ban, GridSearch};
use crate::sudoku::portable::Portable;
use crate::{Backend, ErrorKind, Outcome, Search, Stats};

#[derive(Clone)]
pub struct Single {
    /// The back end for the next puzzle, once it is known.
    backend: Option<Backend>,
    is_on_kernel: bool,
    was_set_late: bool,
    /// The puzzle and its ban, in case a guide moves it to the portable search.
    puzzle: Option<([u8; 81], Ban)>,
    kernel: Kernel<OwnedFrames>,
    /// It is set up on first use, which most programs never pay for.
    portable: Option<Portable>,
}

impl Single {
    #[inline(always)]
    pub(crate) const fn new() -> Self {
        Self {
            backend: None,
            is_on_kernel: false,
            was_set_late: false,
            puzzle: None,
            kernel: Kernel::new(OwnedFrames::new()),
            portable: None,
        }
    }

    /// The portable search, unless the puzzle is on the kernel.
    fn active_portable(&self) -> Option<&Portable> {
        self.portable.as_ref().filter(|_| !self.is_on_kernel)
    }

    #[inline(never)]
    fn load_portable(&mut self, grid: &[u8], ban: Ban) -> bool {
        self.portable.get_or_insert_with(Portable::new).load(grid, ban)
    }

    fn leave_kernel(&mut self) {
        if core::mem::take(&mut self.is_on_kernel) {
            self.kernel.leave_solution();
            match self.puzzle {
                Some((grid, ban)) => self.load_portable(&grid, ban),
                None => self.load_portable(&[], None),
            };
        }
    }

    #[inline(never)]
    fn run_portable(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
        self.run_with(&mut Plain, budget)
    }
}

impl GridSearch for Single {
    fn set_backend(&mut self, backend: Backend) {
        self.backend = Some(backend);
        if let Some((grid, ban)) = self.puzzle.filter(|_| self.stats().is_fresh()) {
            self.load(&grid, ban);
        }
    }

    fn uses_vectors(&self) -> bool {
        self.is_on_kernel
    }

    fn fail_if_begun(&mut self) {
        self.was_set_late = !self.stats().is_fresh();
    }

    fn load(&mut self, grid: &[u8], ban: Ban) -> bool {
        let backend = *self.backend.get_or_insert_with(Backend::best);
        (self.is_on_kernel, self.was_set_late) = (backend != Backend::PORTABLE, false);
        self.puzzle = grid.try_into().ok().map(|grid| (grid, ban));
        if self.is_on_kernel {
            return self.kernel.load(backend, grid, ban);
        }
        self.kernel.clear();
        self.load_portable(grid, ban)
    }

    fn at_solution(&self) -> bool {
        self.active_portable().map_or(self.kernel.at_solution(), Portable::at_solution)
    }

    fn write_solution(&self, grid: &mut [u8]) -> Option<()> {
        match self.active_portable() {
            Some(portable) => portable.write_solution(grid),
            None => self.kernel.write_solution(grid),
        }
    }
}

impl Search for Single {
    #[inline]
    fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
        if self.is_on_kernel && !self.was_set_late {
            self.kernel.run(budget)
        } else {
            self.run_portable(budget)
        }
    }

    #[inline]
    fn stats(&self) -> Stats {
        let before = self.kernel.stats();
        let after = self.active_portable().map_or(Stats::new(), Portable::stats);
        Stats {
            steps: before.steps + after.steps,
            dead_ends: before.dead_ends + after.dead_ends,
            solutions: before.solutions + after.solutions,
        }
    }

    #[inline]
    fn run_counting(&mut self, budget: u32, limit: u64) -> Result<Outcome, ErrorKind> {
        if self.is_on_kernel && !self.was_set_late {
            self.kernel.run_counting(budget, limit)
        } else {
            ByRuns(self).run_counting(budget, limit)
        }
    }
}

/// Counts by the default method, one run for each solution.
struct ByRuns<'a>(&'a mut Single);

impl Search for ByRuns<'_> {
    fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
        self.0.run_portable(budget)
    }

    fn stats(&self) -> Stats {
        self.0.stats()
    }
}

impl Backtrack for Single {
    type Move = u16;

    fn run_with(
        &mut self,
        driver: &mut impl Driver<u16>,
        budget: u32,
    ) -> Result<Outcome, ErrorKind> {
        if self.was_set_late {
            return Err(ErrorKind::OutOfOrder);
        }
        if budget == 0 {
            return Ok(Outcome::Paused);
        }
        self.leave_kernel();
        let kernel = &self.kernel;
        let is_new = |solution: &[u8; 81]| kernel.has_yet_to_find(solution);
        let filter = (kernel.stats().solutions > 0).then_some(&is_new as _);
        self.portable.get_or_insert_with(Portable::new).run_filtered(driver, budget, filter)
    }
}
