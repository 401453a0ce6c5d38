//! The search of one puzzle. A step narrows one position, and splits it in two if it is open.
//!
//! Near the leaves no cell has more than two candidates. Swapping them all then turns one solution
//! into another, so a count searches only one side of each guess.

use super::boxes::{self, Grid};
use crate::backend::vectorize;
use crate::engine::{Backtrack, Driver};
use crate::error::or_internal_error;
use crate::sudoku::board::{Ban, Method};
use crate::sudoku::portable::Portable;
use crate::{Backend, ErrorKind, Outcome, Search, Stats};
use fearless_simd::{prelude::*, u16x16};

/// A position at rest.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Frame([[[u16; 16]; 3]; 3]);

impl Frame {
    #[inline(always)]
    fn of<S: Simd>(grid: Grid<S>) -> Self {
        Self(nine!(|r, c| grid[r][c].to_array()))
    }

    #[inline(always)]
    fn grid<S: Simd>(&self, simd: S) -> Grid<S> {
        nine!(|r, c| u16x16::load_array(simd, self.0[r][c]))
    }
}

#[derive(Clone)]
#[repr(C)] // With the stack last, setting one up copies nothing.
struct Kernel {
    stats: Stats,
    /// The top of the stack is a solution that has been counted.
    at_solution: bool,
    /// How many of the latest guesses were made in balanced positions, with no pop since.
    twins: u8,
    /// The untried side of each guess, which settles a cell; and between calls the position in hand.
    stack: heapless::Vec<Frame, 82>,
}

impl Kernel {
    #[inline(always)]
    fn push<S: Simd>(&mut self, grid: Grid<S>) -> Result<(), ErrorKind> {
        or_internal_error(self.stack.push(Frame::of(grid)).ok())
    }

    #[inline(always)]
    fn pop<S: Simd>(&mut self, simd: S) -> Option<Grid<S>> {
        let grid = self.stack.last()?.grid(simd);
        self.stack.truncate(self.stack.len() - 1);
        Some(grid)
    }

    #[inline(always)]
    fn load<S: Simd>(&mut self, simd: S, puzzle: &[u8], ban: Ban) -> Option<()> {
        (self.stats, self.at_solution, self.twins) = (Stats::new(), false, 0);
        self.stack.clear();
        let mut grid = boxes::load(simd, puzzle.try_into().ok()?)?;
        if let Some((cell, digit)) = ban {
            grid = boxes::strike(simd, grid, cell, digit);
        }
        self.push(grid).ok()
    }

    /// How many boxes may still be changing when a guess gains more than another round of sweeps.
    #[inline(always)]
    fn slack(&self) -> u32 {
        match self.stats {
            // Most puzzles need no guess.
            Stats { steps: 0, .. } => 0,
            // Where guesses seldom fail, they are the quickest way to a solution.
            Stats { dead_ends, solutions, .. } if dead_ends <= solutions => 5,
            _ => 1,
        }
    }

    /// Counts the solutions `found` at a leaf. The untried side of a guess in a balanced position
    /// has as many as the tried side, so it needs no search unless the limit falls within it.
    #[inline(always)]
    fn count(&mut self, mut found: u64, limit: u64) {
        let wanted = limit - self.stats.solutions;
        for _ in 0..core::mem::take(&mut self.twins) {
            if 2 * found >= wanted {
                break;
            }
            self.stack.truncate(self.stack.len().saturating_sub(1));
            found *= 2;
        }
        self.stats.solutions += found;
    }

    /// As [`Search::run_counting`], with a budget and some solutions still to find.
    #[inline(always)]
    fn run<S: Simd>(&mut self, simd: S, budget: u32, limit: u64) -> Result<Outcome, ErrorKind> {
        if core::mem::take(&mut self.at_solution) {
            self.stack.pop();
        }
        let Some(mut grid) = self.pop(simd) else { return Ok(Outcome::Exhausted) };
        for _ in 0..budget {
            let narrowed = boxes::propagate(grid, self.slack());
            self.stats.steps += 1;
            if let Some((narrowed, stable)) = narrowed {
                grid = narrowed;
                let only_pairs = boxes::only_pairs(grid);
                let balanced = only_pairs && boxes::balanced(grid);
                if only_pairs && !balanced && !stable {
                    continue;
                }
                if let Some((guess, rest)) = boxes::branch(simd, grid) {
                    self.push(rest)?;
                    self.twins = if balanced { self.twins + 1 } else { 0 };
                    grid = guess;
                    continue;
                }
                self.count(1, limit);
                if self.stats.solutions >= limit {
                    self.at_solution = true;
                    return self.push(grid).map(|()| Outcome::Solution);
                }
            } else {
                self.stats.dead_ends += 1;
                self.count(0, limit);
            }
            let Some(next) = self.pop(simd) else { return Ok(Outcome::Exhausted) };
            grid = next;
        }
        self.push(grid).map(|()| Outcome::Paused)
    }

    #[inline(always)]
    fn write_solution<S: Simd>(&self, simd: S, grid: &mut [u8]) -> Option<()> {
        let solution = self.stack.last().filter(|_| self.at_solution)?;
        boxes::store(solution.grid(simd), grid.first_chunk_mut()?);
        Some(())
    }
}

/// The 9×9 search on any back end.
#[derive(Clone)]
pub struct Single {
    /// The back end for the next puzzle, once it is known.
    wanted: Option<Backend>,
    active: Backend,
    /// The puzzle and its ban, in case a guide moves it to the portable search.
    puzzle: Option<([u8; 81], Ban)>,
    kernel: Kernel,
    /// It is set up on first use, which most programs never pay for.
    portable: Option<Portable>,
}

impl Single {
    #[inline(always)]
    pub(crate) const fn new() -> Self {
        let kernel = Kernel {
            stats: Stats::new(),
            at_solution: false,
            twins: 0,
            stack: heapless::Vec::new(),
        };
        Self { wanted: None, active: Backend::PORTABLE, puzzle: None, kernel, portable: None }
    }

    #[inline(never)]
    fn portable(&mut self) -> &mut Portable {
        self.portable.get_or_insert_with(Portable::new)
    }

    fn leave_kernel(&mut self) {
        if core::mem::replace(&mut self.active, Backend::PORTABLE) != Backend::PORTABLE {
            match self.puzzle {
                Some((grid, ban)) => self.portable().load(&grid, ban),
                None => self.portable().load(&[], None),
            };
        }
    }
}

impl Method for Single {
    fn set_backend(&mut self, backend: Backend) {
        self.wanted = Some(backend);
        if let Some((grid, ban)) = self.puzzle.filter(|_| self.stats().is_fresh()) {
            self.load(&grid, ban);
        }
    }

    fn load(&mut self, grid: &[u8], ban: Ban) -> bool {
        self.active = *self.wanted.get_or_insert_with(Backend::best);
        self.puzzle = grid.try_into().ok().map(|grid| (grid, ban));
        vectorize!(
            self.active,
            simd => self.kernel.load(simd, grid, ban).is_some(),
            portable => self.portable().load(grid, ban),
        )
    }

    fn at_solution(&self) -> bool {
        match &self.portable {
            Some(portable) if self.active == Backend::PORTABLE => portable.at_solution(),
            _ => self.kernel.at_solution,
        }
    }

    fn write_solution(&self, grid: &mut [u8]) -> Option<()> {
        vectorize!(
            self.active,
            simd => self.kernel.write_solution(simd, grid),
            portable => self.portable.as_ref()?.write_solution(grid),
        )
    }
}

impl Search for Single {
    fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
        if self.active == Backend::PORTABLE {
            return self.portable().run(budget);
        }
        self.run_counting(budget, self.kernel.stats.solutions + 1)
    }

    #[inline]
    fn stats(&self) -> Stats {
        match &self.portable {
            Some(portable) if self.active == Backend::PORTABLE => portable.stats(),
            _ => self.kernel.stats,
        }
    }

    #[inline(never)]
    fn run_counting(&mut self, budget: u32, limit: u64) -> Result<Outcome, ErrorKind> {
        if self.stats().solutions >= limit {
            return Ok(Outcome::Solution);
        }
        if budget == 0 {
            return Ok(Outcome::Paused);
        }
        vectorize!(
            self.active,
            simd => self.kernel.run(simd, budget, limit),
            portable => self.portable().run_counting(budget, limit),
        )
    }
}

impl Backtrack for Single {
    type Move = u16;

    fn run_with(
        &mut self,
        driver: &mut impl Driver<u16>,
        budget: u32,
    ) -> Result<Outcome, ErrorKind> {
        self.leave_kernel();
        self.portable().run_with(driver, budget)
    }
}
