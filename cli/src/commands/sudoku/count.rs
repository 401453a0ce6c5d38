//! `tryback sudoku count`.

use super::batch::{self, Question};
use super::sheet::{Sheet, shape};
use super::solver::{self, Method, Solver, Verdict, Verdicts};
use super::source::Source;
use crate::readers::sudoku::Puzzles;
use crate::{job::Job, parallel::Tally, progress::Progress};
use anyhow::{Context, Result};
use rayon::{ThreadPool, prelude::*};
use tryback::{Guide, Shard, prelude::*};

/// A puzzle with so many solutions is worth spreading over the threads.
const MANY: u32 = 1 << 14;
/// The least number of parts that it is then cut into.
const PARTS: usize = 512;

pub fn run(job: &mut Job, source: Source, limit: u64, textbook: bool) -> Result<()> {
    let method = Method { backend: job.common.backend, textbook };
    let (seed, shard) = (job.counting_seed(), job.common.shard);
    let pool = job.thread_pool()?;
    batch::run(job, source, Shard::WHOLE, Count { method, limit, seed, shard, pool })
}

struct Count {
    method: Method,
    limit: u64,
    seed: u64,
    shard: Shard,
    /// For the puzzles that have many solutions.
    pool: ThreadPool,
}

impl Question for Count {
    type Scratch = (Verdicts, Solver);
    const BATCH: usize = 4096;

    fn answer(
        &self,
        puzzles: &Puzzles,
        (verdicts, solver): &mut Self::Scratch,
        sheet: &mut Sheet,
    ) -> Result<()> {
        let plain = !self.method.textbook && self.shard == Shard::WHOLE;
        let limit = plain.then_some(self.few() as u32);
        for (line, puzzle, verdict) in verdicts.of(puzzles, self.method.backend, limit, false)? {
            sheet.attempt(line, puzzle, |sheet, grid| {
                let count = self.count(grid, verdict, solver);
                sheet.count(line, count.with_context(|| format!("no count for line {line}"))?);
                Ok(())
            })?;
        }
        Ok(())
    }
}

impl Count {
    /// The limit of the first attempt.
    fn few(&self) -> u64 {
        self.limit.min(MANY.into())
    }

    /// The whole count, given what the batch search has found if the puzzle was in it.
    #[inline]
    fn count(&self, grid: &[u8], verdict: Option<Verdict>, solver: &mut Solver) -> Result<u64> {
        let few = self.few();
        let count = match (verdict, self.shard) {
            (Some((count, _)), _) => count.into(),
            (None, Shard::WHOLE) => solver::count(&mut solver.load(grid, self.method)?, few)?,
            (None, shard) => {
                let guide = Guide::new().seed(self.seed).shard(shard);
                solver::count(&mut solver.load(grid, self.method)?.guided(guide), few)?
            }
        };
        if count == few && few < self.limit { self.many(grid) } else { Ok(count) }
    }

    /// Counts one puzzle on all threads.
    fn many(&self, grid: &[u8]) -> Result<u64> {
        // A guide would leave the vector kernel aside, so the whole search is cut by adding clues.
        let parts: Vec<_> = match self.shard {
            Shard::WHOLE => split(grid).into_iter().map(|part| (part, Shard::WHOLE)).collect(),
            shard => shard.parts(64).map(|part| (grid.to_vec(), part)).collect(),
        };
        let progress = Progress::new(parts.len() as u64);
        let tally = Tally::new(self.limit, self.seed);
        let count_all = || {
            parts.par_iter().try_for_each_init(Solver::default, |solver, (grid, shard)| {
                match (solver.load(grid, self.method)?, *shard) {
                    (board, Shard::WHOLE) => tally.add(board)?,
                    (board, shard) => tally.add_part(board, shard)?,
                };
                progress.advance(1);
                anyhow::Ok(())
            })
        };
        self.pool.install(count_all)?;
        Ok(tally.total())
    }
}

/// Puzzles that between them have each solution of this one once.
fn split(grid: &[u8]) -> Vec<Vec<u8>> {
    let shape = shape(grid);
    let mut parts = vec![grid.to_vec()];
    for blank in (0..grid.len()).filter(|&cell| grid[cell] == 0) {
        if parts.len() >= PARTS {
            break;
        }
        let with_each_digit = |part: Vec<u8>| {
            (1..=shape.side() as u8).map(move |digit| {
                let mut part = part.clone();
                part[blank] = digit;
                part
            })
        };
        parts = parts.into_iter().flat_map(with_each_digit).collect();
        parts.retain(|part| shape.check(part).is_ok());
    }
    parts
}
