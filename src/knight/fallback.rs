//! Warnsdorff's search, with the search by edges to fall back on if it does not soon find a tour.

use super::starts::{Starts, total};
use super::{EdgeSearch, Puzzle};
use crate::solver::{Method, Options, Reason, Wanted, copy_items};
use crate::{Cell, Error, ErrorKind, Outcome, Search, Shard, Stats};

/// For one tour, the first turn has a step for each square, and this many more for the lookahead.
const SPARE_STEPS: u32 = 1500;
/// Warnsdorff's search lists tours many times faster, so for a list or a count its turn is longer by
/// this number divided by the squares. A step of the lookahead visits about every square.
const SPARE_VISITS: u32 = 1 << 23;

/// The two searches of a puzzle with conditions. If Warnsdorff's has no tour when its turn ends, the
/// search by edges takes over. Shards must all use one method, so in a shard the search by edges only
/// tells whether the puzzle has any tour.
pub struct Fallback<'a> {
    starts: Starts<'a>,
    edges: EdgeSearch<'a>,
    turn: Turn,
    is_shard: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Turn {
    /// Warnsdorff's search has this many steps left in which to find a tour.
    First(u32),
    Edges,
    /// Warnsdorff's search runs to its end.
    Last,
}

impl<'a> Fallback<'a> {
    pub(super) fn words(puzzle: &Puzzle) -> usize {
        Starts::words(puzzle) + EdgeSearch::words(puzzle.rows, puzzle.cols)
    }

    pub(super) fn new(
        puzzle: &Puzzle,
        wanted: Wanted,
        options: &Options,
        space: &'a mut [u64],
    ) -> Result<Self, Error> {
        let (space, rest) =
            space.split_at_mut_checked(Starts::words(puzzle)).ok_or(ErrorKind::WorkspaceFull)?;
        let squares = puzzle.rows * puzzle.cols;
        let extra = if wanted == Wanted::One { 0 } else { SPARE_VISITS / squares.max(1) };
        Ok(Self {
            starts: Starts::new(puzzle, options, space)?,
            edges: EdgeSearch::new(puzzle, options.seed, rest)?,
            turn: Turn::First(squares + SPARE_STEPS + extra),
            is_shard: options.shard != Shard::WHOLE,
        })
    }
}

impl Search for Fallback<'_> {
    fn run(&mut self, mut budget: u32) -> Result<Outcome, ErrorKind> {
        if let Turn::First(left) = self.turn {
            let steps = budget.min(left);
            let outcome = self.starts.run(steps)?;
            if outcome != Outcome::Paused {
                self.turn = Turn::Last;
                return Ok(outcome);
            }
            self.turn = if steps < left { Turn::First(left - steps) } else { Turn::Edges };
            budget -= steps;
        }
        if self.turn == Turn::Edges {
            let before = self.edges.stats().steps;
            let outcome = self.edges.run(budget)?;
            if outcome != Outcome::Solution || !self.is_shard {
                return Ok(outcome);
            }
            self.turn = Turn::Last;
            budget -= (self.edges.stats().steps - before) as u32;
        }
        self.starts.run(budget)
    }

    fn stats(&self) -> Stats {
        let edges = self.edges.stats();
        let solutions = if self.is_shard { 0 } else { edges.solutions };
        total(self.starts.stats(), Stats { solutions, ..edges })
    }
}

impl Method for Fallback<'_> {
    type Item = Cell;

    fn read_solution(&mut self, first: usize, out: &mut [Cell]) -> Option<usize> {
        match self.turn {
            Turn::Edges => Some(copy_items(self.edges.path()?, first, out)),
            _ => self.starts.read_solution(first, out),
        }
    }

    fn reason(&self) -> Option<Reason> {
        self.starts.reason()
    }
}
