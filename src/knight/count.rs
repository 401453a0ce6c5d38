//! The number of tours of a board of up to 64 squares.

use super::{Puzzle, bitboard::Paths};
use crate::engine::Backtracker;
use crate::{Error, ErrorKind, Outcome, Search, Shard, Stats, error::or_internal_error};

/// The number of ways to finish a [`Puzzle`].
///
/// With no square played it counts the directed tours from every square or, if they are to be closed,
/// the undirected cycles. It runs until it is exhausted, with the count in its statistics.
///
/// ```
/// use tryback::knight::{Count, Finish, Puzzle};
/// use tryback::prelude::*;
///
/// assert_eq!(Count::new(&Puzzle::new(5, 5))?.count(u64::MAX)?, 1728);
/// let cycles = Puzzle { finish: Finish::Closed, ..Puzzle::new(6, 6) };
/// assert_eq!(Count::new(&cycles)?.count(u64::MAX)?, 9862);
/// # Ok::<(), tryback::Error>(())
/// ```
#[derive(Clone)]
pub struct Count {
    search: Backtracker<Paths, 64>,
    total: u64,
}

impl Count {
    /// The most squares of the board. On a larger one, count with [`Tours`](super::Tours).
    pub const MAX_SQUARES: u32 = u64::BITS;

    /// A count that has not begun.
    pub fn new(puzzle: &Puzzle) -> Result<Self, Error> {
        Ok(Self { search: Backtracker::new(Paths::new(puzzle)?), total: 0 })
    }

    /// Chooses one shard. After the first step, the count fails with [`ErrorKind::OutOfOrder`].
    pub fn set_shard(&mut self, shard: Shard) {
        if let Some(paths) = self.search.settings() {
            paths.shard = shard;
        }
    }
}

impl Search for Count {
    fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
        self.run_counting(budget, u64::MAX)
    }

    fn stats(&self) -> Stats {
        Stats { solutions: self.total, ..self.search.stats() }
    }

    fn run_counting(&mut self, budget: u32, limit: u64) -> Result<Outcome, ErrorKind> {
        let end = self.stats().steps + u64::from(budget);
        while self.total < limit {
            let left = (end - self.stats().steps) as u32;
            let outcome = self.search.run(left)?;
            if outcome != Outcome::Solution {
                return Ok(outcome);
            }
            self.total = self.total.saturating_add(
                self.search.problem().weight(or_internal_error(self.search.moves())?),
            );
        }
        Ok(Outcome::Solution)
    }
}
