//! Spreads a count over threads, with a progress bar.

use crate::progress::{self, Progress};
use crate::{job::Job, stop::Pace};
use anyhow::{Context, Result};
use rayon::{ThreadPool, ThreadPoolBuilder, prelude::*};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};
use tryback::{Outcome, Search, Shard};

/// A count that ends within this time is not worth starting threads for.
const TRIAL: Duration = Duration::from_millis(2);
/// More parts keep the threads busy for longer, but each repeats the set-up and the top of the tree.
const PARTS_PER_THREAD: usize = 8;
/// A progress bar advances by whole parts.
const PARTS_FOR_A_BAR: usize = 64;

impl Job {
    /// The number of threads to use. Many more than the cores would only take memory.
    pub fn threads(&self) -> usize {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        self.common.threads.map_or(cores, |threads| usize::from(threads).min(2 * cores))
    }

    pub fn thread_pool(&self) -> Result<ThreadPool> {
        Ok(ThreadPoolBuilder::new().num_threads(self.threads()).build()?)
    }

    /// Prints the number of solutions in `--shard`, up to `limit`. `count_part` builds the search
    /// for one part of that shard, and passes it to the tally.
    pub fn count(
        &mut self,
        limit: u64,
        count_part: impl Fn(Shard, &Tally) -> Result<()> + Sync,
    ) -> Result<()> {
        let (threads, watched) = (self.threads(), progress::is_watched());
        let alone = threads == 1 && !watched;
        let deadline = (!alone).then(|| Instant::now() + TRIAL);
        let mut tally = Tally { deadline, ..Tally::new(limit) };
        count_part(self.common.shard, &tally).context("no count")?;
        if tally.unfinished.load(Relaxed) {
            tally = Tally::new(limit);
            let fewest = if watched { PARTS_FOR_A_BAR } else { 1 };
            let parts =
                self.common.shard.parts((PARTS_PER_THREAD * threads).clamp(fewest, 4096) as u16);
            let progress = Progress::new(parts.len() as u64);
            let count_all = || {
                parts
                    .par_bridge()
                    .try_for_each(|part| count_part(part, &tally).inspect(|()| progress.advance(1)))
            };
            self.thread_pool()?.install(count_all).context("no count")?;
        }
        writeln!(self.out, "{}", tally.total());
        Ok(())
    }
}

/// The solutions that all threads have counted.
pub struct Tally {
    total: AtomicU64,
    limit: u64,
    deadline: Option<Instant>,
    unfinished: AtomicBool,
}

impl Tally {
    pub fn new(limit: u64) -> Self {
        Self { total: 0.into(), limit, deadline: None, unfinished: false.into() }
    }

    pub fn total(&self) -> u64 {
        self.total.load(Relaxed).min(self.limit)
    }

    /// Whether more solutions are wanted.
    pub fn is_open(&self) -> bool {
        let wanted = self.total.load(Relaxed) < self.limit;
        let late = wanted && self.deadline.is_some_and(|deadline| Instant::now() > deadline);
        self.unfinished.fetch_or(late, Relaxed);
        wanted && !late
    }

    /// Runs a search that has not begun, and adds up its solutions.
    pub fn add(&self, mut search: impl Search) -> Result<()> {
        let (mut pace, mut added) = (Pace::new(), 0);
        while self.is_open() {
            let outcome = search.run_counting(pace.budget, self.limit)?;
            let found = search.stats().solutions;
            self.total.update(Relaxed, Relaxed, |total| total.saturating_add(found - added));
            added = found;
            if outcome != Outcome::Paused {
                break;
            }
            pace.paused()?;
        }
        Ok(())
    }
}
