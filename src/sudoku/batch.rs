//! Many 9×9 puzzles in one search.

use super::board::{Classic, Method};
use crate::error::{narrow, or_internal_error};
use crate::{Backend, Error, ErrorKind, Outcome, Search, Stats};

#[cfg(vectors)]
use super::vector::Lanes;

/// Puzzles are taken in chunks, so that their numbers fit a lane.
const CHUNK: usize = 1 << 14;

/// The count of a puzzle that the lanes leave to the search of one puzzle. No limit is as high.
pub(super) const SET_ASIDE: u32 = u32::MAX - 1;

/// Counts the solutions of many 9×9 puzzles, each up to a limit, and keeps one solution of each.
///
/// With vector units, it is up to three times as fast as a [`Sudoku`](super::Sudoku) from a few
/// hundred puzzles on. It runs to [`Outcome::Exhausted`]. Only then are the counts final, and their
/// sum is in [`stats`](Search::stats). The results depend on the puzzles and the back end alone.
///
/// ```
/// use tryback::{Outcome, prelude::*, sudoku::Batch};
///
/// let puzzles = [[0; 81], [1; 81]];
/// let (mut counts, mut solutions) = ([0; 2], [[0; 81]; 2]);
/// let mut space = vec![0; Batch::WORDS];
/// let mut batch = Batch::new(&puzzles, 2, &mut counts, &mut solutions, &mut space)?;
/// while batch.run(10_000)? == Outcome::Paused {}
/// assert_eq!(counts, [2, Batch::BAD_INPUT]);
/// # Ok::<(), tryback::Error>(())
/// ```
pub struct Batch<'a> {
    /// All that is still to do, of which the first `CHUNK` puzzles are in hand.
    rest: Chunk<'a>,
    stage: Stage,
    stats: Stats,
    lanes: Lanes<'a>,
    single: Classic,
}

/// Some puzzles, and the places for their results. `solutions` may be empty.
#[derive(Default)]
pub(crate) struct Chunk<'a> {
    pub(super) puzzles: &'a [[u8; 81]],
    pub(super) limit: u32,
    pub(super) counts: &'a mut [u32],
    pub(super) solutions: &'a mut [[u8; 81]],
}

#[derive(Clone, Copy)]
enum Stage {
    Lanes,
    /// Looking for a puzzle that was set aside, from this one on.
    Seeking(usize),
    Solving(usize),
}

impl<'a> Batch<'a> {
    /// The words of workspace.
    pub const WORDS: usize = Lanes::WORDS;
    /// The count of a puzzle that fails [`Shape::check`](super::Shape::check).
    pub const BAD_INPUT: u32 = u32::MAX;
    /// The highest limit.
    pub const MAX_LIMIT: u32 = u32::MAX - 2;

    /// A batch that has not begun. A puzzle with no solution leaves its place in `solutions` as it
    /// was. If only the counts matter, `solutions` may be empty.
    #[inline]
    pub fn new(
        puzzles: &'a [[u8; 81]],
        limit: u32,
        counts: &'a mut [u32],
        solutions: &'a mut [[u8; 81]],
        space: &'a mut [u64],
    ) -> Result<Self, Error> {
        if !(1..=Self::MAX_LIMIT).contains(&limit) {
            let template = "the limit is #, but must be from 1 to #";
            return Err(Error::new(ErrorKind::OutOfRange, template, [limit, Self::MAX_LIMIT]));
        }
        let room =
            if solutions.is_empty() { counts.len() } else { counts.len().min(solutions.len()) };
        if room < puzzles.len() {
            let sizes = [narrow(room), narrow(puzzles.len())];
            return Err(Error::new(
                ErrorKind::ShortOutput,
                "there is room for # results of #",
                sizes,
            ));
        }
        let rest = Chunk { puzzles, limit, counts, solutions };
        let (lanes, single) = (Lanes::new(space)?, Classic::new());
        Ok(Self { rest, stage: Stage::Lanes, stats: Stats::new(), lanes, single })
    }

    /// Before the first step, chooses a back end.
    pub fn set_backend(&mut self, backend: Backend) {
        if self.stats.is_fresh() {
            self.lanes.set_backend(backend);
            self.single.set_backend(backend);
        }
    }

    /// Works on the chunk in hand while there are steps `left`, and tells whether it is done.
    fn advance(&mut self, left: &mut u32) -> Result<bool, ErrorKind> {
        let chunk = self.rest.first();
        match self.stage {
            Stage::Lanes => {
                if self.lanes.run(chunk, left)? {
                    self.stage = Stage::Seeking(0);
                }
            }
            Stage::Seeking(from) => {
                for (index, count) in chunk.counts.iter_mut().enumerate().skip(from) {
                    if *count == SET_ASIDE {
                        let loaded =
                            self.single.load(or_internal_error(chunk.puzzles.get(index))?, None);
                        *count = if loaded { 0 } else { Self::BAD_INPUT };
                        (self.stage, *left) = (Stage::Solving(index), *left - 1);
                        return Ok(false);
                    }
                    if *count != Self::BAD_INPUT {
                        self.stats.solutions += u64::from(*count);
                    }
                }
                return Ok(true);
            }
            Stage::Solving(index) => {
                let before = self.single.stats();
                let solution = chunk.solutions.get_mut(index).filter(|_| before.solutions == 0);
                let limit = if solution.is_some() { 1 } else { chunk.limit };
                let outcome = self.single.run_counting(*left, limit.into())?;
                solution.and_then(|solution| self.single.write_solution(solution));
                let after = self.single.stats();
                *left -= (after.steps - before.steps) as u32;
                *or_internal_error(chunk.counts.get_mut(index))? +=
                    (after.solutions - before.solutions) as u32;
                if outcome == Outcome::Exhausted || after.solutions >= chunk.limit.into() {
                    self.stage = Stage::Seeking(index);
                }
            }
        }
        Ok(false)
    }
}

impl Search for Batch<'_> {
    fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
        let mut left = budget;
        while left > 0 && !self.rest.puzzles.is_empty() {
            if self.advance(&mut left)? {
                self.rest.drop_first();
                self.stage = Stage::Lanes;
            }
        }
        self.stats.steps += u64::from(budget - left);
        Ok(if left > 0 { Outcome::Exhausted } else { Outcome::Paused })
    }

    fn stats(&self) -> Stats {
        self.stats
    }
}

impl Chunk<'_> {
    fn first(&mut self) -> Chunk<'_> {
        let len = self.puzzles.len().min(CHUNK);
        Chunk {
            puzzles: &self.puzzles[..len],
            limit: self.limit,
            counts: self.counts.get_mut(..len).unwrap_or_default(),
            solutions: self.solutions.get_mut(..len).unwrap_or_default(),
        }
    }

    fn drop_first(&mut self) {
        let Self { puzzles, limit, counts, solutions } = core::mem::take(self);
        *self = Self {
            puzzles: puzzles.get(CHUNK..).unwrap_or_default(),
            limit,
            counts: counts.get_mut(CHUNK..).unwrap_or_default(),
            solutions: solutions.get_mut(CHUNK..).unwrap_or_default(),
        };
    }

    /// What the lanes do without vector units. It tells that they are done.
    pub(super) fn set_all_aside(self) -> bool {
        self.counts.fill(SET_ASIDE);
        true
    }
}

#[cfg(not(vectors))]
struct Lanes<'a>(core::marker::PhantomData<&'a ()>);

#[cfg(not(vectors))]
impl<'a> Lanes<'a> {
    const WORDS: usize = 0;

    fn new(_: &'a mut [u64]) -> Result<Self, ErrorKind> {
        Ok(Self(core::marker::PhantomData))
    }

    const fn set_backend(&mut self, _: Backend) {}

    fn run(&mut self, chunk: Chunk, _: &mut u32) -> Result<bool, ErrorKind> {
        Ok(chunk.set_all_aside())
    }
}
