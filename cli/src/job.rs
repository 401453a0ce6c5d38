//! Runs a search for a command, and prints what it finds.

use crate::args::{Common, Listing};
use crate::output::Output;
use crate::stop::{self, Pace};
use crate::trace::{self, Name};
use anyhow::{Result, ensure};
use std::cell::RefCell;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal, Write};
use tryback::engine::{Backtrack, Label};
use tryback::{ErrorKind, Guide, Outcome, Search, Shard};

/// What every command works with.
pub struct Job {
    pub common: Common,
    pub out: Output,
    /// Whether the output goes to a person rather than a pipe.
    pub terminal: bool,
}

impl Job {
    /// Runs a command, and keeps what it has printed however it ends.
    pub fn run(common: Common, command: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        stop::watch(common.timeout)?;
        widen_pipes();
        let terminal = io::stdout().is_terminal();
        let mut job = Self { common, out: Output::stdout(), terminal };
        let result = command(&mut job);
        job.out.flush()?;
        result
    }

    /// Whether the options ask for something that only a search on the engine can give.
    pub fn needs_engine(&self, listing: &Listing) -> bool {
        self.seed() != 0
            || self.common.shard != Shard::WHOLE
            || listing.trace
            || listing.textbook
            || listing.minimize
    }

    /// The seed of a search, where 0 is the usual order.
    pub fn seed(&self) -> u64 {
        self.common.seed.unwrap_or(0)
    }

    /// The seed of what is generated: without `--seed`, a new one that JSON holds exactly.
    pub fn seed_or_random(&self) -> u64 {
        self.common.seed.unwrap_or_else(|| RandomState::new().hash_one(()) >> 11)
    }

    /// Refuses `--shard` for `work` that is all of one piece.
    pub fn refuse_shards(&self, work: &str) -> Result<()> {
        ensure!(self.common.shard == Shard::WHOLE, "{work} cannot be split into shards");
        Ok(())
    }

    /// Fails once a stop has been requested, or the output has failed.
    #[inline]
    pub fn check(&self) -> Result<()> {
        stop::check()?;
        Ok(self.out.check()?)
    }

    /// Runs a search, and calls `show` at each of its first `most` solutions. Gives their number.
    pub fn each_solution<S: Search>(
        &mut self,
        search: &mut S,
        most: u64,
        show: impl FnMut(&mut Self, &S) -> Result<()>,
    ) -> Result<u64> {
        in_slices(&RefCell::new(self), search, most, S::run, show)
    }

    /// The same for the solutions that `listing` asks for. With `--trace` it prints the way to them,
    /// and calls each move by its `name`.
    pub fn list<'a, S: Backtrack>(
        &mut self,
        mut search: S,
        listing: &Listing,
        name: impl Fn(Label) -> Name<'a>,
        show: impl FnMut(&mut Self, &S) -> Result<()>,
    ) -> Result<u64> {
        let guided = self.needs_engine(listing);
        let guide = Guide::new().seed(self.seed()).shard(self.common.shard);
        let job = RefCell::new(self);
        let mut guide = guide.minimize(listing.minimize).observe(|depth, event| {
            if listing.trace {
                let Job { common, out, .. } = &mut **job.borrow_mut();
                match common.json {
                    true => trace::print::<true>(out, depth as u32, event, &name),
                    false => trace::print::<false>(out, depth as u32, event, &name),
                }
            }
        });
        let run = |search: &mut S, budget| {
            if guided { search.run_with(&mut guide, budget) } else { search.run(budget) }
        };
        in_slices(&job, &mut search, listing.most(), run, show)
    }
}

/// The job is in a cell, so that an observer can print while the search runs.
fn in_slices<S>(
    job: &RefCell<&mut Job>,
    search: &mut S,
    most: u64,
    mut run: impl FnMut(&mut S, u32) -> Result<Outcome, ErrorKind>,
    mut show: impl FnMut(&mut Job, &S) -> Result<()>,
) -> Result<u64> {
    let (mut pace, mut found) = (Pace::new(), 0);
    while found < most {
        job.borrow().check()?;
        match run(search, pace.budget)? {
            Outcome::Solution => {
                found += 1;
                show(&mut job.borrow_mut(), search)?;
            }
            Outcome::Exhausted => break,
            Outcome::Paused => {
                job.borrow_mut().out.flush()?;
                pace.paused()?;
            }
        }
    }
    Ok(found)
}

/// Lets a pipe hold many writes, which saves sleeps on both of its sides. A file or a terminal
/// refuses, and needs no widening.
fn widen_pipes() {
    #[cfg(target_os = "linux")]
    {
        rustix::pipe::fcntl_setpipe_size(io::stdin(), 1 << 20).ok();
        rustix::pipe::fcntl_setpipe_size(io::stdout(), 1 << 20).ok();
    }
}
