//! Many 9×9 puzzles in one search.

use super::board::Classic;
use super::chunk::{BAD_INPUT, Chunk, SET_ASIDE};
use super::grid_search::GridSearch;
use crate::error::{narrow, or_internal_error};
use crate::solver::Options;
use crate::{Backend, Error, ErrorKind, Outcome, Search, Stats};

#[cfg(vectors)]
use super::vector::Lanes;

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
    /// The puzzles that are not finished. Their first chunk is in progress.
    rest: Chunk<'a>,
    stage: BatchStage,
    stats: Stats,
    was_set_late: bool,
    lanes: Lanes<'a>,
    single: Classic,
}

#[derive(Clone, Copy)]
enum BatchStage {
    Lanes,
    /// Looking for a puzzle that was set aside, from this one on.
    Seeking(usize),
    Solving(usize),
}

impl<'a> Batch<'a> {
    /// The size of the workspace, in words.
    pub const WORDS: usize = Lanes::WORDS;
    /// The count of a puzzle that fails [`Shape::check`](super::Shape::check).
    pub const BAD_INPUT: u32 = BAD_INPUT;
    /// The highest limit.
    pub const MAX_LIMIT: u32 = u32::MAX - 2;

    /// A batch that has not begun. If a puzzle has no solution, its entry in `solutions` is not
    /// changed. If only the counts matter, `solutions` may be empty.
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
        Ok(Self {
            rest,
            stage: BatchStage::Lanes,
            stats: Stats::new(),
            was_set_late: false,
            lanes,
            single,
        })
    }

    /// Chooses a back end. After the first step, this fails the batch with [`ErrorKind::OutOfOrder`].
    pub fn set_backend(&mut self, backend: Backend) {
        self.was_set_late |= !self.stats.is_fresh();
        self.lanes.set_backend(backend);
        self.single.set_backend(backend);
    }

    /// Whether a batch can honour these options. If not, solve each [`Puzzle`](super::Puzzle) alone.
    pub fn supports(options: &Options) -> bool {
        !options.need_backtracking()
    }

    /// Sets the back end from `options`, and refuses every other option.
    pub fn set_options(&mut self, options: &Options) -> Result<(), Error> {
        if !Self::supports(options) {
            let cause = "a batch takes no option but a back end";
            return Err(Error::new(ErrorKind::Unsupported, cause, []));
        }
        self.set_backend(options.backend);
        Ok(())
    }

    /// Works on the current chunk while there are steps `left`, and returns whether it is done.
    fn advance(&mut self, left: &mut u32) -> Result<bool, ErrorKind> {
        let chunk = self.rest.first();
        match self.stage {
            BatchStage::Lanes => {
                if self.lanes.run(chunk, left)? {
                    self.stage = BatchStage::Seeking(0);
                }
            }
            BatchStage::Seeking(from) => {
                for (index, count) in chunk.counts.iter_mut().enumerate().skip(from) {
                    if *count == SET_ASIDE {
                        let loaded =
                            self.single.load(or_internal_error(chunk.puzzles.get(index))?, None);
                        *count = if loaded { 0 } else { Self::BAD_INPUT };
                        (self.stage, *left) = (BatchStage::Solving(index), *left - 1);
                        return Ok(false);
                    }
                    if *count != Self::BAD_INPUT {
                        self.stats.solutions += u64::from(*count);
                    }
                }
                return Ok(true);
            }
            BatchStage::Solving(index) => {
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
                    self.stage = BatchStage::Seeking(index);
                }
            }
        }
        Ok(false)
    }
}

impl Search for Batch<'_> {
    fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
        if self.was_set_late {
            return Err(ErrorKind::OutOfOrder);
        }
        let mut left = budget;
        while left > 0 && !self.rest.puzzles.is_empty() {
            if self.advance(&mut left)? {
                self.rest.drop_first();
                self.stage = BatchStage::Lanes;
            }
        }
        self.stats.steps += u64::from(budget - left);
        Ok(if left > 0 { Outcome::Exhausted } else { Outcome::Paused })
    }

    fn stats(&self) -> Stats {
        self.stats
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
