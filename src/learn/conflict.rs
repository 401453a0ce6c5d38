//! Shrinks a problem that has no solution to a few groups of rows that cannot all hold.
//!
//! Each trial disables the rows of some groups. If there is still no solution, every group that the
//! proof did not use is dropped too.

use super::learner::{Learner, Settings};
use super::rows::{DISABLED, ENABLED, NONE, Rows, Size, USED};
use super::shrinker::Shrinker;
use crate::solver::Method;
use crate::{Error, ErrorKind, Outcome, Search, Stats, arena::Arena};

/// The search for a minimal conflict: a set of [groups](super::Builder::set_group) that cannot all
/// hold, but can if any one is dropped.
///
/// Each "solution" is a conflict, as the numbers of its groups in order, and is smaller than the one
/// before. When the search is exhausted, the last one is minimal. If there is none, the rows have a
/// solution. Any objective is ignored.
pub struct Conflict<'a> {
    learner: Learner<'a>,
    shrinker: Shrinker<'a>,
    /// The learner's work at which the current trial is put off.
    trial_ends: u64,
    outcome: Outcome,
    stats: Stats,
}

impl<'a> Conflict<'a> {
    /// The words of workspace for rows of at most this size, in this many groups.
    pub fn words(size: &Size, groups: u32, settings: &Settings) -> usize {
        let own = Arena::measure(|arena| Shrinker::new(groups as usize, arena));
        own.saturating_add(Learner::words(size, settings))
    }

    /// The rows' groups must be numbered below `groups`.
    pub fn new(
        mut rows: Rows<'a>,
        groups: u32,
        settings: &Settings,
        space: &'a mut [u64],
    ) -> Result<Self, Error> {
        for index in 0..rows.size.rows {
            let group = rows.row(index)?.group;
            if group != NONE && group >= groups {
                let template = "a row is in group #, but there are only # groups";
                return Err(Error::new(ErrorKind::OutOfRange, template, [group, groups]));
            }
        }
        (rows.size.has_objective, rows.costs) = (false, &[]);
        let mut arena = Arena::new(space);
        Ok(Self {
            shrinker: Shrinker::new(groups as usize, &mut arena)?,
            learner: Learner::new(rows, settings, arena.rest())?,
            trial_ends: u64::MAX,
            outcome: Outcome::Paused,
            stats: Stats::new(),
        })
    }

    fn step(&mut self) -> Result<Outcome, ErrorKind> {
        let outcome = self.learner.run(1)?;
        let (work, cdcl) = (self.learner.work(), &mut self.learner.searcher.cdcl);
        match outcome {
            Outcome::Paused if work < self.trial_ends => return Ok(Outcome::Paused),
            Outcome::Paused => self.shrinker.put_off(),
            Outcome::Solution => self.shrinker.note_solution(),
            Outcome::Exhausted => {
                cdcl.mark_trail()?;
                let rows = cdcl.rows.heads.iter().zip(&*cdcl.status);
                let used = rows.filter(|&(&[.., group], &status)| status == USED && group != NONE);
                self.shrinker.keep_only(used.map(|(&[.., group], _)| group))?;
                self.shrinker.note_conflict(work);
            }
        }
        for (&[.., group], status) in cdcl.rows.heads.iter().zip(&mut *cdcl.status) {
            *status = if self.shrinker.leaves_out(group) { DISABLED } else { ENABLED };
        }
        self.trial_ends = work.saturating_add(self.shrinker.work_allowed());
        self.learner.start_again();
        Ok(if outcome == Outcome::Exhausted { Outcome::Solution } else { Outcome::Paused })
    }
}

impl Search for Conflict<'_> {
    fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
        for _ in 0..budget {
            self.outcome = if self.shrinker.is_done() { Outcome::Exhausted } else { self.step()? };
            self.stats.steps += u64::from(self.outcome != Outcome::Exhausted);
            if self.outcome != Outcome::Paused {
                self.stats.solutions += u64::from(self.outcome == Outcome::Solution);
                return Ok(self.outcome);
            }
        }
        Ok(Outcome::Paused)
    }

    fn stats(&self) -> Stats {
        Stats { dead_ends: self.learner.stats().dead_ends, ..self.stats }
    }
}

impl Method for Conflict<'_> {
    type Item = u32;

    fn read_solution(&mut self, first: usize, out: &mut [u32]) -> Option<usize> {
        let groups = self.shrinker.constraints();
        (self.outcome == Outcome::Solution).then(|| self.shrinker.read(groups, first, out))
    }
}
