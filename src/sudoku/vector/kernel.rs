//! The search of one puzzle. A step narrows one position, and splits it in two if it is open.
//!
//! Near the leaves no cell has more than two candidates. Swapping them all then turns one solution
//! into another, so a count searches only one side of each guess.

use super::boxes::{self, Grid};
use super::frames::{Frame, Frames, LentFrames};
use crate::backend::vectorize;
use crate::error::or_internal_error;
use crate::sudoku::grid_search::Ban;
use crate::{Backend, ErrorKind, Outcome, Search, Stats};
use fearless_simd::{prelude::*, u16x16};

/// The search, on a vector back end.
#[derive(Clone)]
#[repr(C)] // With the stack last, setting one up copies nothing.
pub struct Kernel<F> {
    stats: Stats,
    /// The portable back end until a puzzle is loaded.
    backend: Backend,
    /// The top of the stack is a solution that has been counted.
    at_solution: bool,
    /// How many of the latest guesses were made in balanced positions, with no pop since.
    twins: u8,
    /// The untried side of each guess, and between calls the current position.
    stack: F,
}

/// A kernel whose stack is in a workspace, so that it is cheap to move.
pub type LentKernel<'a> = Kernel<LentFrames<'a>>;

impl<'a> LentKernel<'a> {
    pub(crate) const WORDS: usize = LentFrames::WORDS;

    #[inline]
    pub(crate) fn lent(space: &'a mut [u64]) -> Result<Self, ErrorKind> {
        LentFrames::new(space).map(Self::new)
    }
}

#[inline(always)]
fn grid_of<S: Simd>(simd: S, frame: &Frame) -> Grid<S> {
    nine!(|r, c| u16x16::load_array(simd, frame[r][c]))
}

impl<F: Frames> Kernel<F> {
    #[inline(always)]
    pub(super) const fn new(stack: F) -> Self {
        Self {
            stats: Stats::new(),
            backend: Backend::PORTABLE,
            at_solution: false,
            twins: 0,
            stack,
        }
    }

    /// Forgets the puzzle.
    #[inline(always)]
    pub(super) fn clear(&mut self) {
        (self.stats, self.at_solution, self.twins) = (Stats::new(), false, 0);
        self.stack.truncate(0);
    }

    /// Starts afresh on a vector back end, and returns whether the puzzle is valid.
    #[inline]
    pub(crate) fn load(&mut self, backend: Backend, puzzle: &[u8], ban: Ban) -> bool {
        self.clear();
        self.backend = backend;
        vectorize!(backend, simd => self.push_root(simd, puzzle, ban).is_some(), portable => false)
    }

    pub(crate) const fn at_solution(&self) -> bool {
        self.at_solution
    }

    #[inline]
    pub(crate) fn write_solution(&self, grid: &mut [u8]) -> Option<()> {
        let (solution, grid) = (self.top().filter(|_| self.at_solution)?, grid.first_chunk_mut()?);
        vectorize!(
            self.backend,
            simd => boxes::store(grid_of(simd, solution), grid),
            portable => return None,
        );
        Some(())
    }

    /// Drops the solution at which the search has stopped, if it has.
    #[inline(always)]
    pub(super) fn leave_solution(&mut self) {
        if core::mem::take(&mut self.at_solution) {
            self.drop_top();
        }
    }

    /// Whether this solution belongs to a position that is still on the stack.
    pub(super) fn has_yet_to_find(&self, solution: &[u8; 81]) -> bool {
        let mut frames = (0..self.stack.len()).filter_map(|index| self.stack.get(index));
        frames.any(|frame| boxes::allows(frame, solution))
    }

    #[inline(always)]
    fn top(&self) -> Option<&Frame> {
        self.stack.get(self.stack.len().checked_sub(1)?)
    }

    #[inline(always)]
    fn drop_top(&mut self) {
        self.stack.truncate(self.stack.len().saturating_sub(1));
    }

    #[inline(always)]
    fn push<S: Simd>(&mut self, grid: Grid<S>) -> Result<(), ErrorKind> {
        or_internal_error(self.stack.push(nine!(|r, c| grid[r][c].to_array())))
    }

    #[inline(always)]
    fn pop<S: Simd>(&mut self, simd: S) -> Option<Grid<S>> {
        let grid = grid_of(simd, self.top()?);
        self.drop_top();
        Some(grid)
    }

    #[inline(always)]
    fn push_root<S: Simd>(&mut self, simd: S, puzzle: &[u8], ban: Ban) -> Option<()> {
        let mut grid = boxes::load(simd, puzzle.try_into().ok()?)?;
        if let Some((cell, digit)) = ban {
            grid = boxes::strike(simd, grid, cell, digit);
        }
        self.push(grid).ok()
    }

    /// How many boxes may still be changing when the search stops propagating and makes a guess.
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
    /// has as many as the tried side, so it needs no search, unless the count would reach the limit
    /// there.
    #[inline(always)]
    fn count_leaf(&mut self, mut found: u64, limit: u64) {
        let wanted = limit - self.stats.solutions;
        for _ in 0..core::mem::take(&mut self.twins) {
            if 2 * found >= wanted {
                break;
            }
            self.drop_top();
            found *= 2;
        }
        self.stats.solutions += found;
    }

    /// As [`Search::run_counting`], with a budget and some solutions still to find.
    #[inline(always)]
    fn search<S: Simd>(&mut self, simd: S, budget: u32, limit: u64) -> Result<Outcome, ErrorKind> {
        self.leave_solution();
        let Some(mut grid) = self.pop(simd) else { return Ok(Outcome::Exhausted) };
        for _ in 0..budget {
            let narrowed = boxes::propagate(grid, self.slack());
            self.stats.steps += 1;
            if let Some((narrowed, stable)) = narrowed {
                grid = narrowed;
                let only_pairs = boxes::has_at_most(grid, 2);
                let balanced = only_pairs && boxes::balanced(grid);
                if only_pairs && !balanced && !stable {
                    continue;
                }
                if !only_pairs || !boxes::has_at_most(grid, 1) {
                    let (guess, rest) = boxes::branch(simd, grid);
                    self.push(rest)?;
                    self.twins = if balanced { self.twins + 1 } else { 0 };
                    grid = guess;
                    continue;
                }
                self.count_leaf(1, limit);
                if self.stats.solutions >= limit {
                    self.at_solution = true;
                    return self.push(grid).map(|()| Outcome::Solution);
                }
            } else {
                self.stats.dead_ends += 1;
                self.count_leaf(0, limit);
            }
            let Some(next) = self.pop(simd) else { return Ok(Outcome::Exhausted) };
            grid = next;
        }
        self.push(grid).map(|()| Outcome::Paused)
    }
}

impl<F: Frames> Search for Kernel<F> {
    fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
        self.run_counting(budget, self.stats.solutions + 1)
    }

    fn stats(&self) -> Stats {
        self.stats
    }

    #[inline(never)]
    fn run_counting(&mut self, budget: u32, limit: u64) -> Result<Outcome, ErrorKind> {
        if self.stats.solutions >= limit {
            return Ok(Outcome::Solution);
        }
        if budget == 0 {
            return Ok(Outcome::Paused);
        }
        vectorize!(
            self.backend,
            simd => self.search(simd, budget, limit),
            portable => or_internal_error(None),
        )
    }
}
