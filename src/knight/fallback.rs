//! A search by moves, with the search by edges to fall back on if it does not soon find a tour.

use super::starts::total;
use super::{EdgeSearch, Puzzle};
use crate::solver::{Method, Options, Reason, Wanted, copy_items};
use crate::{Cell, Error, ErrorKind, Outcome, Search, Shard, Stats};

/// When one tour is wanted, the search by moves gets one step per square, plus this many. The
/// lookahead uses half of them even if the search never backtracks.
const SPARE_STEPS: u32 = 3000;
/// A search by moves lists tours many times faster than the search by edges. For a list or a count,
/// it therefore gets extra steps: this number divided by the number of squares, since a lookahead
/// step visits about every square.
const SPARE_VISITS: u32 = 1 << 23;

/// Combines the two searches for a puzzle with conditions. The search by moves runs first, for a
/// limited number of steps. If it has found no tour by then, the search by edges takes over.
pub struct Fallback<'a, M> {
    moves: M,
    edges: EdgeSearch<'a>,
    turn: Turn,
    /// Whether the search by edges only decides if a tour exists, after which the search by moves
    /// resumes. This applies to shards, which must all use one method, and to bitboard counts,
    /// which are much faster.
    only_decides: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Turn {
    /// The search by moves has this many steps left in which to find a tour.
    First(u32),
    Edges,
    /// The search by moves runs to its end.
    Last,
}

impl<'a, M: Search> Fallback<'a, M> {
    /// `space` is for the search by edges.
    pub(super) fn new(
        moves: M,
        puzzle: &Puzzle,
        wanted: Wanted,
        options: &Options,
        space: &'a mut [u64],
    ) -> Result<Self, Error> {
        let (edges, squares) =
            (EdgeSearch::new(puzzle, options.seed, space)?, puzzle.rows * puzzle.cols);
        let extra = if wanted == Wanted::One { 0 } else { SPARE_VISITS / squares.max(1) };
        let only_decides = options.shard != Shard::WHOLE || puzzle.is_counted_by_bitboard(wanted);
        Ok(Self { moves, edges, turn: Turn::First(squares + SPARE_STEPS + extra), only_decides })
    }

    /// Runs to the next solution or, with a limit, counts up to it.
    fn advance(&mut self, mut budget: u32, limit: Option<u64>) -> Result<Outcome, ErrorKind> {
        if let Turn::First(left) = self.turn {
            let (steps, before) = (budget.min(left), self.moves.stats().steps);
            let outcome = run_to(&mut self.moves, steps, limit)?;
            let spent = (self.moves.stats().steps - before) as u32;
            self.turn = match left - spent {
                _ if outcome == Outcome::Exhausted || self.moves.stats().solutions > 0 => {
                    Turn::Last
                }
                0 => Turn::Edges,
                left => Turn::First(left),
            };
            if outcome != Outcome::Paused {
                return Ok(outcome);
            }
            budget -= spent;
        }
        if self.turn == Turn::Edges {
            if !self.only_decides {
                return run_to(&mut self.edges, budget, limit);
            }
            let before = self.edges.stats().steps;
            match self.edges.run(budget)? {
                Outcome::Solution => self.turn = Turn::Last,
                outcome => return Ok(outcome),
            }
            budget -= (self.edges.stats().steps - before) as u32;
        }
        run_to(&mut self.moves, budget, limit)
    }
}

fn run_to(search: &mut impl Search, budget: u32, limit: Option<u64>) -> Result<Outcome, ErrorKind> {
    match limit {
        Some(limit) => search.run_counting(budget, limit),
        None => search.run(budget),
    }
}

impl<M: Search> Search for Fallback<'_, M> {
    fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
        self.advance(budget, None)
    }

    fn run_counting(&mut self, budget: u32, limit: u64) -> Result<Outcome, ErrorKind> {
        self.advance(budget, Some(limit))
    }

    fn stats(&self) -> Stats {
        let edges = self.edges.stats();
        let solutions = if self.only_decides { 0 } else { edges.solutions };
        total(self.moves.stats(), Stats { solutions, ..edges })
    }
}

impl<M: Method<Item = Cell>> Method for Fallback<'_, M> {
    type Item = Cell;

    fn read_solution(&mut self, first: usize, out: &mut [Cell]) -> Option<usize> {
        match self.turn {
            Turn::Edges => Some(copy_items(self.edges.path()?, first, out)),
            _ => self.moves.read_solution(first, out),
        }
    }

    fn reason(&self) -> Option<Reason> {
        self.moves.reason()
    }
}
