//! A tiled tour presented as one solution, which is generated piece by piece as it is read.

use super::{Phase, Tour};
use crate::solver::{Method, Reason};
use crate::{Cell, ErrorKind, Outcome, Search, Stats};

/// A [`Tour`] as a search with one solution. Reading it in order takes time linear in the squares
/// read, and constant memory. Reading an earlier square starts again from the first.
pub struct WholeTour {
    tour: Tour,
    stats: Stats,
    squares: usize,
    /// The index in the whole tour of the current chunk's first square.
    chunk_start: usize,
}

impl WholeTour {
    pub(in crate::knight) const fn new(tour: Tour, squares: usize) -> Self {
        Self { tour, stats: Stats::new(), squares, chunk_start: 0 }
    }
}

impl Search for WholeTour {
    fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
        match self.tour.phase {
            _ if budget == 0 => return Ok(Outcome::Paused),
            Phase::Searching => self.tour.search_root(budget)?,
            _ => return Ok(Outcome::Exhausted),
        }
        let is_found = !matches!(self.tour.phase, Phase::Searching);
        self.stats = Stats { solutions: is_found.into(), ..self.tour.stats };
        Ok(if is_found { Outcome::Solution } else { Outcome::Paused })
    }

    fn stats(&self) -> Stats {
        self.stats
    }
}

impl Method for WholeTour {
    type Item = Cell;

    fn read_solution(&mut self, mut first: usize, mut out: &mut [Cell]) -> Option<usize> {
        if self.stats.solutions == 0 {
            return None;
        }
        if first < self.chunk_start && !out.is_empty() {
            self.tour.rewind();
            self.chunk_start = 0;
        }
        while !out.is_empty() && first < self.squares {
            let chunk = self.tour.chunk();
            let unread = chunk.get(first - self.chunk_start..).unwrap_or_default();
            let room = out.split_off_mut(..unread.len().min(out.len()))?;
            room.iter_mut().zip(unread).for_each(|(slot, &cell)| *slot = cell);
            first += room.len();
            if !out.is_empty() && first < self.squares {
                self.chunk_start += chunk.len();
                self.tour.next_solution().ok().filter(|&has_more| has_more)?;
            }
        }
        Some(self.squares)
    }

    fn reason(&self) -> Option<Reason> {
        self.tour.obstacle().map(|obstacle| obstacle.reason())
    }
}
