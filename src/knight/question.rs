//! The choice of method for a question about tours.

use super::board::Board;
use super::fallback::Fallback;
use super::starts::Starts;
use super::tiling::WholeTour;
use super::{Count, EdgeSearch, Finish, Puzzle, Tour};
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
        /// The same, with the search by edges for a hard puzzle.
        Fallback(Fallback<'a>),
    }
}

enum MethodName {
    Tiling,
    Count,
    Search,
    Fallback,
}

impl Puzzle<'_> {
    fn choose(&self, wanted: Wanted, options: &Options) -> Result<MethodName, Error> {
        let squares = Board::new(self.rows, self.cols)?.squares();
        Ok(match wanted {
            _ if options.trace || options.textbook => MethodName::Search,
            Wanted::Count if squares <= Count::MAX_SQUARES => MethodName::Count,
            Wanted::One if self.is_plain() && options.shard == Shard::WHOLE => MethodName::Tiling,
            _ if self.is_plain() || squares > EdgeSearch::MAX_SQUARES => MethodName::Search,
            _ => MethodName::Fallback,
        })
    }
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
            MethodName::Fallback => Fallback::words(self),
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
            MethodName::Fallback => {
                AnyMethod::Fallback(Fallback::new(self, wanted, options, space)?)
            }
        })
    }
}

impl Method for Count {
    type Item = Cell;
}
