//! `tryback sudoku count`.

use super::batch::{self, Task};
use super::buffer::{OutputBuffer, shape};
use super::solver::{self, BatchResults, Workspace};
use super::source::Source;
use crate::readers::sudoku::Puzzles;
use crate::{job::Job, parallel::Tally, progress::Progress};
use anyhow::{Context, Result};
use rayon::{ThreadPool, prelude::*};
use tryback::Shard;
use tryback::solver::{Options, Wanted};

/// A puzzle with this many solutions is worth spreading over the threads.
const MANY: u32 = 1 << 14;
/// The least number of parts that it is then cut into.
const PARTS: usize = 512;

pub fn run(job: &mut Job, source: Source, limit: u64, textbook: bool) -> Result<()> {
    let (seed, shard, backend) = (job.seed(), job.common.shard, job.common.backend);
    let options = Options { seed, shard, backend, textbook, ..Options::default() };
    let pool = job.thread_pool()?;
    batch::run(job, source, Shard::WHOLE, Count { options, limit, pool })
}

struct Count {
    options: Options,
    limit: u64,
    /// For the puzzles that have many solutions.
    pool: ThreadPool,
}

impl Task for Count {
    type Scratch = (BatchResults, Workspace);
    const BATCH: usize = 4096;

    fn answer(
        &self,
        puzzles: &Puzzles,
        (results, workspace): &mut Self::Scratch,
        buffer: &mut OutputBuffer,
    ) -> Result<()> {
        for (puzzle, result) in
            results.of(puzzles, &self.options, Some(self.few() as u32), false)?
        {
            buffer.attempt(puzzle, |buffer, line, grid| {
                let count = self.count(grid, result.map(|(count, _)| count), workspace);
                buffer.count(line, count.with_context(|| format!("no count for line {line}"))?);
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

    /// The whole count, given what the batch search has counted if the puzzle was in it.
    #[inline]
    fn count(&self, grid: &[u8], counted: Option<u32>, workspace: &mut Workspace) -> Result<u64> {
        let few = self.few();
        let count = match counted {
            Some(count) => count.into(),
            None => solver::count(&mut workspace.start(grid, Wanted::Count, &self.options)?, few)?,
        };
        if count == few && few < self.limit { self.many(grid) } else { Ok(count) }
    }

    /// Counts one puzzle on all threads.
    fn many(&self, grid: &[u8]) -> Result<u64> {
        // A whole puzzle is divided by adding clues, since its parts are then plain puzzles too.
        let parts: Vec<_> = match self.options.shard {
            Shard::WHOLE => split(grid).into_iter().map(|part| (part, Shard::WHOLE)).collect(),
            shard => shard.parts(64).map(|part| (grid.to_vec(), part)).collect(),
        };
        let progress = Progress::new(parts.len() as u64);
        let tally = Tally::new(self.limit);
        let count_all = || {
            parts.par_iter().try_for_each_init(Workspace::default, |workspace, (grid, shard)| {
                let options = Options { shard: *shard, ..self.options };
                tally.add(workspace.start(grid, Wanted::Count, &options)?)?;
                progress.advance(1);
                anyhow::Ok(())
            })
        };
        self.pool.install(count_all)?;
        Ok(tally.total())
    }
}

/// Returns puzzles whose solutions are disjoint, and together are the solutions of `grid`.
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
