//! Counting solutions without listing them.
//!
//! The queens on the four edges are placed first, once for each symmetry class, which leaves an
//! eighth of the work. The rows between them are searched in vector lanes, or else on the engine.
//! Either way a placement of the edges is the unit of a shard.

mod edges;
mod interior;
#[cfg_attr(not(vectors), path = "no_lanes.rs")]
mod lanes;

use super::{check_size, symmetry::compare_images};
use crate::engine::Backtracker;
use crate::error::or_internal_error;
use crate::{Backend, Error, ErrorKind, Outcome, Search, Shard, Stats};
use edges::Edges;
use interior::{Interior, MAX_ROWS};

/// The most placements of the edges that one step examines.
const EDGES_PER_STEP: u32 = 32;

/// The number of solutions on a board of up to 32 rows. It runs to [`Outcome::Exhausted`].
///
/// ```
/// use tryback::{prelude::*, queens::Count};
///
/// let mut space = [0; Count::WORDS];
/// assert_eq!(Count::new(12, &mut space)?.count(u64::MAX)?, 14_200);
/// let mut classes = Count::new(12, &mut space)?;
/// classes.set_unique(true);
/// assert_eq!(classes.count(u64::MAX)?, 1_787);
/// # Ok::<(), tryback::Error>(())
/// ```
pub struct Count<'a> {
    n: u8,
    unique: bool,
    shard: Shard,
    backend: Backend,
    untried: Option<Edges>,
    /// The classes of edges met so far, which number the units of a shard.
    classes: u32,
    placed: Option<Placed>,
    engine: Backtracker<Interior, MAX_ROWS>,
    lanes: lanes::Lanes<'a>,
    /// When counting classes, the eighths of one that are not yet in `stats`.
    eighths: u8,
    was_set_late: bool,
    stats: Stats,
}

/// The edge queens whose interior is being searched.
#[derive(Clone, Copy)]
struct Placed {
    edges: Edges,
    weight: u8,
    in_lanes: bool,
}

impl<'a> Count<'a> {
    /// The words of workspace that a count needs: 60 KB on targets with vectors, and none elsewhere.
    pub const WORDS: usize = lanes::WORDS;

    /// Counts the solutions of the `n` by `n` board, on the fastest back end.
    pub fn new(n: u32, space: &'a mut [u64]) -> Result<Self, Error> {
        check_size(n, 32)?;
        Ok(Self {
            n: n as u8,
            unique: false,
            shard: Shard::WHOLE,
            backend: Backend::best(),
            untried: Edges::first(n as u8 - 1),
            classes: 0,
            placed: None,
            engine: Backtracker::new(Interior::EMPTY),
            lanes: lanes::Lanes::new(space)?,
            eighths: 0,
            was_set_late: false,
            stats: Stats::new(),
        })
    }

    /// Before the first step, chooses to count solutions up to rotation and reflection.
    pub const fn set_unique(&mut self, unique: bool) {
        if self.accepts_setting() {
            self.unique = unique;
        }
    }

    /// Before the first step, chooses one shard. It is the same on every back end, but not the same
    /// as that shard of a list.
    pub const fn set_shard(&mut self, shard: Shard) {
        if self.accepts_setting() {
            self.shard = shard;
        }
    }

    /// Before the first step, chooses a back end.
    pub const fn set_backend(&mut self, backend: Backend) {
        if self.accepts_setting() {
            self.backend = backend;
        }
    }

    /// A setter that comes after the first step fails the search, as it does on the engine.
    const fn accepts_setting(&mut self) -> bool {
        self.was_set_late |= !self.stats.is_fresh();
        !self.was_set_late
    }

    /// The next placement of the edges that represents a class of this shard, with the size of that
    /// class, unless it is more than [`EDGES_PER_STEP`] placements away.
    fn next_edges(&mut self) -> Option<(Edges, u8)> {
        for _ in 0..EDGES_PER_STEP {
            let edges = self.untried?;
            self.untried = edges.next();
            if let Some(weight) = edges.weight() {
                self.classes += 1;
                if self.shard.owns(self.classes - 1) {
                    return Some((edges, weight));
                }
            }
        }
        None
    }

    /// One step: starts on the interior of the next edges.
    fn place(&mut self) {
        let Some((edges, weight)) = self.next_edges() else { return };
        let edges = Interior::easiest_image(edges, self.n);
        let interior = Interior::new(edges, self.n);
        // Lanes do not record where their queens are, so they cannot test a solution for symmetry.
        let in_lanes = (weight == 8 || !self.unique)
            && self.backend != Backend::PORTABLE
            && self.lanes.start(&interior, self.n);
        self.placed = Some(Placed { edges, weight, in_lanes });
        self.engine.restart(interior);
    }

    /// Searches the interior. Returns the solutions found, each counted once for each of its symmetries
    /// if classes are wanted, and whether the interior is done.
    fn search(&mut self, placed: Placed, budget: &mut u32) -> Result<(u64, bool), ErrorKind> {
        if placed.in_lanes {
            return self.lanes.run(self.backend, self.engine.problem(), budget);
        }
        let before = self.engine.stats().steps;
        let outcome = self.engine.run(*budget)?;
        *budget -= (self.engine.stats().steps - before) as u32;
        let found = match outcome {
            Outcome::Solution if self.unique && placed.weight < 8 => {
                self.symmetries(placed.edges)?
            }
            Outcome::Solution => 1,
            _ => 0,
        };
        Ok((found, outcome == Outcome::Exhausted))
    }

    /// How many of the eight symmetries leave the engine's solution as it is.
    fn symmetries(&self, edges: Edges) -> Result<u64, ErrorKind> {
        let mut columns = [0; 32];
        let inner =
            self.engine.problem().rows.into_iter().zip(or_internal_error(self.engine.moves())?);
        let inner = inner.map(|(row, queen)| (row.into(), queen.trailing_zeros() as u8 + 1));
        for (row, col) in inner.chain(edges.queens().map(|queen| (queen.row, queen.col as u8))) {
            *or_internal_error(columns.get_mut(usize::from(row)))? = col;
        }
        let columns = or_internal_error(columns.get(..self.n.into()))?;
        Ok(compare_images(columns).filter(|image| image.is_eq()).count() as u64)
    }

    /// Adds to the count. By Burnside's lemma, the members of a class have eight symmetries in all.
    fn add(&mut self, mut found: u64) {
        if self.unique {
            found += u64::from(self.eighths);
            (found, self.eighths) = (found / 8, (found % 8) as u8);
        }
        self.stats.solutions = self.stats.solutions.saturating_add(found);
    }
}

impl Search for Count<'_> {
    fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
        self.run_counting(budget, u64::MAX)
    }

    fn stats(&self) -> Stats {
        self.stats
    }

    fn run_counting(&mut self, mut budget: u32, limit: u64) -> Result<Outcome, ErrorKind> {
        /// The most steps between two checks of the limit.
        const BURST: u32 = 4096;
        if self.was_set_late {
            return Err(ErrorKind::OutOfOrder);
        }
        while self.stats.solutions < limit {
            let offered = budget.min(BURST);
            let mut left = offered;
            match (self.placed, self.untried) {
                _ if budget == 0 => return Ok(Outcome::Paused),
                (None, None) => return Ok(Outcome::Exhausted),
                (None, Some(_)) => {
                    self.place();
                    left -= 1;
                }
                (Some(placed), _) => {
                    let (found, done) = self.search(placed, &mut left)?;
                    self.add(found * u64::from(placed.weight));
                    self.placed.take_if(|_| done);
                }
            }
            budget -= offered - left;
            self.stats.steps += u64::from(offered - left);
        }
        Ok(Outcome::Solution)
    }
}
