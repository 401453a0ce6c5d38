//! The state that every command shares: its options, its output, and the loop that runs a search.

use crate::args::Common;
use crate::output::Output;
use crate::stop::{self, Pace};
use anyhow::{Result, ensure};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal, Write};
use tryback::{Outcome, Search, Shard};

/// One run of a command.
pub struct Job {
    pub common: Common,
    pub out: Output,
    /// Whether the output goes to a person rather than a pipe.
    pub terminal: bool,
}

impl Job {
    /// Runs a command, and flushes its output even if it fails.
    pub fn run(common: Common, command: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        stop::watch(common.timeout)?;
        widen_pipes();
        let terminal = io::stdout().is_terminal();
        let mut job = Self { common, out: Output::stdout(), terminal };
        let result = command(&mut job);
        job.out.flush()?;
        result
    }

    /// The seed of a search, where 0 is the usual order.
    pub fn seed(&self) -> u64 {
        self.common.seed.unwrap_or(0)
    }

    /// The seed for a generator. Without `--seed` it is random, and small enough to be exact in JSON.
    pub fn seed_or_random(&self) -> u64 {
        self.common.seed.unwrap_or_else(|| RandomState::new().hash_one(()) >> 11)
    }

    /// Refuses `--shard` for `work` that cannot be divided.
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

    /// Runs a search to its next solution, and returns whether there is one.
    pub fn next_solution(&mut self, search: &mut impl Search) -> Result<bool> {
        self.run_in_slices(&mut Pace::new(), |_, budget| Ok(search.run(budget)?))
    }

    /// Calls `slice` with a budget until it stops pausing, and returns whether it is at a solution.
    #[inline]
    pub fn run_in_slices(
        &mut self,
        pace: &mut Pace,
        mut slice: impl FnMut(&mut Self, u32) -> Result<Outcome>,
    ) -> Result<bool> {
        loop {
            self.check()?;
            let outcome = slice(self, pace.budget)?;
            if outcome != Outcome::Paused {
                return Ok(outcome == Outcome::Solution);
            }
            self.out.flush()?;
            pace.paused()?;
        }
    }
}

/// Enlarges the pipe buffers, so that the processes at both ends block less often. The call fails
/// harmlessly on a file or a terminal.
fn widen_pipes() {
    #[cfg(target_os = "linux")]
    {
        rustix::pipe::fcntl_setpipe_size(io::stdin(), 1 << 20).ok();
        rustix::pipe::fcntl_setpipe_size(io::stdout(), 1 << 20).ok();
    }
}
