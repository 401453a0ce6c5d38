//! The number of tours of a board of up to 64 squares.

use super::{Puzzle, bitboard::Paths};
use crate::engine::Backtracker;
use crate::{Error, ErrorKind, Outcome, Search, Shard, Stats, error::or_internal_error};

/// A search that counts the ways to complete a [`Puzzle`].
///
/// If no square has been played, it counts the directed tours from every square or, for closed
/// tours, the undirected cycles. Run it until it is exhausted, and read the count from its
/// statistics.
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
    /// The maximum number of squares. On a larger board, count with [`Tours`](super::Tours).
    pub const MAX_SQUARES: u32 = u64::BITS;

    /// Creates a count for `puzzle`.
    pub fn new(puzzle: &Puzzle) -> Result<Self, Error> {
        Ok(Self { search: Backtracker::new(Paths::new(puzzle)?), total: 0 })
    }

    /// Selects one shard. If this is called after the first step, the count fails with
    /// [`ErrorKind::OutOfOrder`].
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
