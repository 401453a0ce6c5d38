//! The choice of method for a question about tours.

use super::board::Board;
use super::fallback::Fallback;
use super::starts::Starts;
use super::tiling::WholeTour;
use super::{Count, EdgeSearch, Finish, Puzzle, Tour};
use crate::solver::{Method, Options, Question, Wanted, methods};
use crate::{Cell, Error, ErrorKind, Shard};

methods! {
    /// The method that a [`Puzzle`] has chosen.
    pub enum AnyMethod<'a>: Cell {
        /// One tour of a whole board, in constant memory.
        Tiling(WholeTour),
        /// A count on at most 64 squares.
        Count(Count),
        /// A search by Warnsdorff's rule, from each starting square in turn.
        Search(Starts<'a>),
        /// A count for a puzzle with conditions. The search by edges may prove that it is 0.
        CountOrEdges(Fallback<'a, Count>),
        /// A search for a puzzle with conditions, with the search by edges as a fallback.
        SearchOrEdges(Fallback<'a, Starts<'a>>),
    }
}

#[derive(PartialEq)]
enum MethodName {
    Tiling,
    Count,
    Search,
}

impl Puzzle<'_> {
    /// The first method, and whether it has the search by edges to fall back on.
    fn choose(&self, wanted: Wanted, options: &Options) -> Result<(MethodName, bool), Error> {
        let squares = Board::new(self.rows, self.cols)?.squares();
        let name = match wanted {
            _ if options.trace || options.textbook => return Ok((MethodName::Search, false)),
            _ if self.is_counted_by_bitboard(wanted) => MethodName::Count,
            Wanted::One if self.is_plain() && options.shard == Shard::WHOLE => MethodName::Tiling,
            _ => MethodName::Search,
        };
        Ok((name, !self.is_plain() && squares <= EdgeSearch::MAX_SQUARES))
    }

    pub(super) fn is_counted_by_bitboard(&self, wanted: Wanted) -> bool {
        wanted == Wanted::Count && self.rows * self.cols <= Count::MAX_SQUARES
    }

    /// The words for the first method, and for the search by edges.
    fn words_of(&self, name: &MethodName, has_fallback: bool) -> [usize; 2] {
        let first = if *name == MethodName::Search { Starts::words(self) } else { 0 };
        [first, if has_fallback { EdgeSearch::words(self.rows, self.cols) } else { 0 }]
    }
}

/// A solution is the squares of a tour in order, including those played. If no square has been
/// played, a tour may start anywhere: the solutions are the directed tours from every square or,
/// for closed tours, the undirected cycles.
impl Question for Puzzle<'_> {
    type Item = Cell;
    type Method<'a>
        = AnyMethod<'a>
    where
        Self: 'a;

    fn words(&self, wanted: Wanted, options: &Options) -> Result<usize, Error> {
        let (name, has_fallback) = self.choose(wanted, options)?;
        let [first, edges] = self.words_of(&name, has_fallback);
        Ok(first.saturating_add(edges))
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
        let (name, has_fallback) = self.choose(wanted, options)?;
        let [first, _] = self.words_of(&name, has_fallback);
        let (space, rest) = space.split_at_mut_checked(first).ok_or(ErrorKind::WorkspaceFull)?;
        Ok(match name {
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
                match has_fallback {
                    true => {
                        AnyMethod::CountOrEdges(Fallback::new(count, self, wanted, options, rest)?)
                    }
                    false => AnyMethod::Count(count),
                }
            }
            MethodName::Search => {
                let starts = Starts::new(self, options, space)?;
                match has_fallback {
                    true => AnyMethod::SearchOrEdges(Fallback::new(
                        starts, self, wanted, options, rest,
                    )?),
                    false => AnyMethod::Search(starts),
                }
            }
        })
    }
}

impl Method for Count {
    type Item = Cell;
}
