//! Finding the tours of a puzzle, or proving that it has none, by branching on edges instead of
//! moves.
//!
//! A search by moves discovers that the far end of a narrow board cannot be completed only when it
//! gets there, and rediscovers it for every way of getting there. This search can branch anywhere
//! on the board. It maintains a 2-factor: a set of disjoint cycles that covers the squares, which
//! is a tour if there is only one cycle. A tour must have an edge that leaves the shortest cycle,
//! so the search picks such an edge, and branches on taking it or dropping it. It then repairs the
//! 2-factor, which usually merges two cycles.
//!
//! A node is a dead end if a square is left with fewer than two edges, there is no 2-factor, or the
//! edges that are in any 2-factor do not connect the squares. The worst case is still exponential.

mod factor;
mod graph;
mod layout;
mod search;

use super::{Puzzle, board::Board};
use crate::engine::SliceBacktracker;
use crate::{Cell, Error, ErrorKind, Outcome, Random, Search, Stats, arena::Arena};
use search::EdgeProblem;

/// A search for the ways to complete a [`Puzzle`], which need not have a starting square.
///
/// Compared with [`Tours`](super::Tours), it needs more memory and is slower on easy puzzles, but
/// is much faster on hard ones. A step takes time linear in the number of squares.
///
/// ```
/// use tryback::knight::{EdgeSearch, Puzzle};
/// use tryback::{Cell, prelude::*};
///
/// let puzzle = Puzzle { blocked: &[Cell::new(0, 5)], ..Puzzle::new(4, 14) };
/// let mut space = vec![0; EdgeSearch::words(4, 14)];
/// let mut search = EdgeSearch::new(&puzzle, 0, &mut space)?;
/// assert!(search.next_solution()?);
/// assert_eq!(search.path().unwrap().len(), 55);
/// # Ok::<(), tryback::Error>(())
/// ```
pub struct EdgeSearch<'a> {
    search: SliceBacktracker<'a, EdgeProblem<'a>, u32>,
}

impl<'a> EdgeSearch<'a> {
    /// The maximum number of squares.
    pub const MAX_SQUARES: u32 = 1 << 16;

    /// The words of memory for [`new`](Self::new), or 0 for a board that it will refuse.
    pub fn words(rows: u32, cols: u32) -> usize {
        board(rows, cols).map_or(0, |board| Arena::measure(|arena| EdgeProblem::new(arena, board)))
    }

    /// Creates a search of `puzzle`. The seed varies the order of the tours.
    pub fn new(puzzle: &Puzzle, seed: u64, space: &'a mut [u64]) -> Result<Self, Error> {
        let board = board(puzzle.rows, puzzle.cols)?;
        let (mut problem, stack) = EdgeProblem::new(&mut Arena::new(space), board)?;
        problem.layout.read(puzzle)?;
        problem.random = Random::new(seed);
        Ok(Self { search: SliceBacktracker::new(problem, stack) })
    }

    /// The squares of the tour in order, including those played, or `None` unless the search is
    /// stopped at a tour.
    pub fn path(&self) -> Option<impl ExactSizeIterator<Item = Cell>> {
        self.search.moves().map(|_| self.search.problem().layout.path())
    }
}

fn board(rows: u32, cols: u32) -> Result<Board, Error> {
    let board = Board::new(rows, cols)?;
    if board.squares() > EdgeSearch::MAX_SQUARES {
        let template = "a search by edges takes at most # squares";
        return Err(Error::new(ErrorKind::OutOfRange, template, [EdgeSearch::MAX_SQUARES]));
    }
    Ok(board)
}

impl Search for EdgeSearch<'_> {
    fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
        self.search.run(budget)
    }

    fn stats(&self) -> Stats {
        self.search.stats()
    }
}
