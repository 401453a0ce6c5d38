//! One tour of any board, from any square that has one, streamed in constant memory.
//!
//! The board is divided into blocks. The *root* block contains the start, and its tour is found by
//! search. Every other block has a precomputed path, a *tile*, which replaces one edge of its
//! parent's path. A corner C has only two jumps, so any path through it uses both. The edge from C
//! to its neighbour M (its *mate*) is therefore always there to be replaced:
//!
//! ```text
//! parent | child
//!  . . C | . . .
//!  . . . | b . .      C-M becomes C-a, the child's path from a to b, and b-M
//!  . M . | a . .
//! ```
//!
//! The blocks form a comb-shaped tree, so a block's parent can be computed from its position, and
//! no stack is needed. The whole tour is closed if the root's tour is.

mod plan;
mod root;
mod tile;
mod tiles;
mod whole;

pub use whole::WholeTour;

use super::{Obstacle, board::Board, obstacle};
use crate::{Cell, Error, ErrorKind, Outcome, Search, Stats, error::or_internal_error};
use plan::{Block, BlockIndex, Plan};
use root::Root;
use tile::{GROUP, Side};

/// One tour, produced in chunks. Each [`Outcome::Solution`] is a chunk. A step makes one move of
/// the search in the root block, or copies one segment of a tile.
///
/// ```
/// use tryback::{Cell, knight::Tour, prelude::*};
///
/// let mut tour = Tour::closed(1000, 1000, Cell::new(123, 456))?;
/// let mut squares = 0;
/// while tour.next_solution()? {
///     squares += tour.chunk().len();
/// }
/// assert_eq!(squares, 1_000_000);
/// # Ok::<(), tryback::Error>(())
/// ```
#[derive(Clone)]
pub struct Tour {
    phase: Phase,
    stats: Stats,
    plan: Plan,
    root: Root,
    closed: bool,
    /// Whether the squares in the buffer have been reported as a chunk.
    delivered: bool,
    len: usize,
    buffer: [Cell; Self::MAX_CHUNK],
}

#[derive(Clone, Copy)]
enum Phase {
    RuledOut(Obstacle),
    Searching,
    Streaming(TourCursor),
    Done,
}

/// The block that comes next, and how the tour enters it.
#[derive(Clone, Copy)]
struct TourCursor {
    place: BlockIndex,
    /// The side of the child from which the tour returns, or `None` if it enters from the parent.
    back_from: Option<Side>,
    /// Whether the tour crosses that splice from the corner to its mate.
    from_corner: bool,
}

impl Tour {
    /// The maximum number of squares in a chunk.
    pub const MAX_CHUNK: usize = 256;

    /// A tour from `start`, on a board with sides from 1 to 65,535.
    pub fn open(rows: u32, cols: u32, start: Cell) -> Result<Self, Error> {
        Self::new(rows, cols, start, false, 0)
    }

    /// A tour from `start` that ends one jump from it.
    pub fn closed(rows: u32, cols: u32, start: Cell) -> Result<Self, Error> {
        Self::new(rows, cols, start, true, 0)
    }

    /// An open or a closed tour. Seed 0 selects the default tour. Other seeds vary the tour of the
    /// root block, which is the whole board if both sides are from 5 to 11.
    pub fn new(rows: u32, cols: u32, start: Cell, closed: bool, seed: u64) -> Result<Self, Error> {
        Self::planned(rows, cols, start, closed, seed, |tour| tour)
    }

    /// Validates the input before constructing the large value, so that `put` can have it built in
    /// place.
    #[inline(always)]
    pub(crate) fn planned<T>(
        rows: u32,
        cols: u32,
        start: Cell,
        closed: bool,
        seed: u64,
        put: impl FnOnce(Self) -> T,
    ) -> Result<T, Error> {
        let phase = obstacle(rows, cols, start, closed)?.map_or(Phase::Searching, Phase::RuledOut);
        let plan = Plan::new(Board::new(rows, cols)?, start, seed != 0)?;
        Ok(put(Self {
            phase,
            stats: Stats::new(),
            plan,
            root: Root::new(&plan, closed, seed),
            closed,
            delivered: false,
            len: 0,
            buffer: [Cell::new(0, 0); Self::MAX_CHUNK],
        }))
    }

    /// Why there is no tour, if there is none.
    pub const fn obstacle(&self) -> Option<Obstacle> {
        if let Phase::RuledOut(obstacle) = self.phase { Some(obstacle) } else { None }
    }

    /// The current chunk of the tour, or an empty slice unless the search is stopped at one.
    pub fn chunk(&self) -> &[Cell] {
        self.buffer.get(..self.len).filter(|_| self.delivered).unwrap_or_default()
    }

    /// Searches for the root block's tour, unless that is done.
    fn search_root(&mut self, budget: u32) -> Result<(), ErrorKind> {
        if let Phase::Searching = self.phase {
            if self.root.search(&self.plan, budget)? {
                self.rewind();
            }
            self.stats = self.root.stats();
        }
        Ok(())
    }

    /// Goes to the first square. The root block must have its tour.
    const fn rewind(&mut self) {
        let first = TourCursor { place: BlockIndex::ROOT, back_from: None, from_corner: true };
        (self.phase, self.len, self.delivered) = (Phase::Streaming(first), 0, false);
    }

    /// Appends tile segments to the buffer, one per step. Returns whether the chunk is complete.
    fn stream(&mut self, mut cursor: TourCursor, budget: u32) -> Result<bool, ErrorKind> {
        for _ in 0..budget {
            self.stats.steps += 1;
            let Block { tile, frame, splices } = self.plan.block(cursor.place, &self.root.tile)?;
            let (index, forward) = tile.entry(cursor.back_from, cursor.from_corner);
            let splice = tile.next_splice(splices, index, forward);
            let (groups, len) =
                or_internal_error(tile.stretch(index, forward, splice.map(|(_, splice)| splice)))?;
            let Some(room) = self.buffer.get_mut(self.len..self.len + GROUP * groups.len()) else {
                self.phase = Phase::Streaming(cursor);
                return Ok(true);
            };
            frame.place(groups, room.as_chunks_mut().0);
            self.len += len;
            cursor = if let Some((side, splice)) = splice {
                let from_corner = forward == splice.corner_first;
                TourCursor { place: cursor.place.child(side), back_from: None, from_corner }
            } else if let Some((place, side)) = cursor.place.parent() {
                TourCursor { place, back_from: Some(side), from_corner: forward }
            } else {
                // A closed root ends on its first square again.
                self.len -= usize::from(self.closed);
                self.phase = Phase::Done;
                return Ok(self.len > 0);
            };
        }
        self.phase = Phase::Streaming(cursor);
        Ok(false)
    }
}

impl Search for Tour {
    fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
        if budget == 0 {
            return Ok(Outcome::Paused);
        }
        if core::mem::take(&mut self.delivered) {
            self.len = 0;
        }
        let end = self.stats.steps + u64::from(budget);
        self.search_root(budget)?;
        if let Phase::Streaming(cursor) = self.phase {
            self.delivered = self.stream(cursor, (end - self.stats.steps) as u32)?;
        }
        self.stats.solutions += u64::from(self.delivered);
        Ok(match self.phase {
            _ if self.delivered => Outcome::Solution,
            Phase::Searching | Phase::Streaming(_) => Outcome::Paused,
            Phase::RuledOut(_) | Phase::Done => Outcome::Exhausted,
        })
    }

    fn stats(&self) -> Stats {
        self.stats
    }
}
