//! The choice of method for a question about tours.

use super::board::Board;
use super::starts::Starts;
use super::tiling::WholeTour;
use super::{Count, Finish, Puzzle, Tour};
use crate::solver::{Method, Options, Question, Wanted, methods};
use crate::{Cell, Error, Shard};

methods! {
    /// The method that a [`Puzzle`] has chosen.
    pub enum AnyMethod<'a>: Cell {
        /// One tour of a whole board, in constant memory.
        Tiling(WholeTour),
        /// A count on at most 64 squares.
        Count(Count),
        /// Warnsdorff's search, from each start in turn.
        Search(Starts<'a>),
    }
}

enum MethodName {
    Tiling,
    Count,
    Search,
}

impl Puzzle<'_> {
    fn choose(&self, wanted: Wanted, options: &Options) -> Result<MethodName, Error> {
        let is_small = Board::new(self.rows, self.cols)?.squares() <= Count::MAX_SQUARES;
        Ok(match wanted {
            Wanted::One if self.is_plain() && allows_any_method(options) => MethodName::Tiling,
            Wanted::Count if is_small && !options.textbook => MethodName::Count,
            _ => MethodName::Search,
        })
    }
}

/// Whether a tour need not come from Warnsdorff's search. Every method can follow a seed.
fn allows_any_method(options: &Options) -> bool {
    !options.trace && !options.textbook && options.shard == Shard::WHOLE
}

/// A solution is the squares of a tour in order, those played included. With no square played, a tour
/// may start anywhere: the solutions are the directed tours from every square or, if they are to be
/// closed, the undirected cycles.
impl Question for Puzzle<'_> {
    type Item = Cell;
    type Method<'a>
        = AnyMethod<'a>
    where
        Self: 'a;

    fn words(&self, wanted: Wanted, options: &Options) -> Result<usize, Error> {
        Ok(match self.choose(wanted, options)? {
            MethodName::Tiling | MethodName::Count => 0,
            MethodName::Search => Starts::words(self),
        })
    }

    fn method<'a>(
        &self,
        wanted: Wanted,
        options: &Options,
        space: &'a mut [u64],
    ) -> Result<AnyMethod<'a>, Error>
    where
        Self: 'a,
    {
        Ok(match self.choose(wanted, options)? {
            MethodName::Tiling => {
                // If a whole board has any tour, it has one from a corner.
                let start = self.played.first().copied().unwrap_or_default();
                let closed = self.finish == Finish::Closed;
                let tour = Tour::new(self.rows, self.cols, start, closed, options.seed)?;
                AnyMethod::Tiling(WholeTour::new(tour, (self.rows * self.cols) as usize))
            }
            MethodName::Count => {
                let mut count = Count::new(self)?;
                count.set_shard(options.shard);
                AnyMethod::Count(count)
            }
            MethodName::Search => AnyMethod::Search(Starts::new(self, options, space)?),
        })
    }
}

impl Method for Count {
    type Item = Cell;
}
