//! Shrinks a problem that has no solution to a few groups of rows that cannot all hold.
//!
//! A *trial* leaves out some groups, and searches again. If there is still no solution, those groups
//! are dropped for good, and so is every group that the proof did not use. Trials leave out half of
//! the groups, then a quarter, and so on down to one at a time. A trial that takes too long is put
//! off, so that the easy gains come first.

use super::learner::{Learner, Settings};
use super::rows::{DISABLED, ENABLED, NONE, Rows, Size, USED};
use crate::index::{at, at_mut};
use crate::solver::{Method, copy_items};
use crate::{Error, ErrorKind, Outcome, Search, Stats, arena::Arena};

// What is known of a group.
const DROPPED: u8 = 0;
const KEPT: u8 = 1;
/// The current trial leaves it out.
const ON_TRIAL: u8 = 2;
/// Without it there is a solution, so every smaller conflict has it too.
const NEEDED: u8 = 3;
/// Added to one of the others while the groups of a proof are collected.
const IN_PROOF: u8 = 4;

/// The search for a minimal conflict: a set of [groups](super::Builder::set_group) that cannot all
/// hold, but can if any one is dropped.
///
/// Each "solution" is a conflict, as the numbers of its groups in order, and is smaller than the one
/// before. When the search is exhausted, the last one is minimal. If there is none, the rows have a
/// solution. Any objective is ignored.
pub struct Conflict<'a> {
    learner: Learner<'a>,
    groups: &'a mut [u8],
    /// The groups of the latest conflict, of which there are `len`.
    members: &'a mut [u32],
    len: Option<u32>,
    /// The most groups that a trial of this pass leaves out, and the first that the next one may.
    chunk: u32,
    cursor: u32,
    /// The groups that the current trial leaves out.
    on_trial: u32,
    /// The work that a trial may take, and the learner's work at which the current one is put off.
    work_allowed: u64,
    trial_ends: u64,
    outcome: Outcome,
    is_minimal: bool,
    stats: Stats,
}

impl<'a> Conflict<'a> {
    /// The words of workspace for rows of at most this size, in this many groups.
    pub fn words(size: &Size, groups: u32, settings: &Settings) -> usize {
        let own = Arena::measure(|arena| Self::allocate(groups, arena).map(drop));
        own.saturating_add(Learner::words(size, settings))
    }

    fn allocate(
        groups: u32,
        arena: &mut Arena<'a>,
    ) -> Result<(&'a mut [u8], &'a mut [u32]), ErrorKind> {
        Ok((arena.scratch(groups as usize)?, arena.scratch(groups as usize)?))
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
        let (groups, members) = Self::allocate(groups, &mut arena)?;
        groups.fill(KEPT);
        Ok(Self {
            learner: Learner::new(rows, settings, arena.rest())?,
            groups,
            members,
            len: None,
            chunk: u32::MAX,
            cursor: u32::MAX,
            on_trial: 0,
            work_allowed: 0,
            trial_ends: u64::MAX,
            outcome: Outcome::Paused,
            is_minimal: false,
            stats: Stats::new(),
        })
    }

    fn step(&mut self) -> Result<Outcome, ErrorKind> {
        match self.learner.run(1)? {
            Outcome::Paused if self.learner.work() < self.trial_ends => return Ok(Outcome::Paused),
            Outcome::Paused => self.end_trial(KEPT),
            Outcome::Solution if self.len.is_none() => return Ok(Outcome::Exhausted),
            Outcome::Solution => self.end_trial(if self.on_trial == 1 { NEEDED } else { KEPT }),
            Outcome::Exhausted => {
                self.keep_proof()?;
                self.next_trial()?;
                return Ok(Outcome::Solution);
            }
        }
        self.next_trial()?;
        Ok(if self.is_minimal { Outcome::Exhausted } else { Outcome::Paused })
    }

    fn end_trial(&mut self, verdict: u8) {
        self.groups
            .iter_mut()
            .filter(|group| **group == ON_TRIAL)
            .for_each(|group| *group = verdict);
    }

    /// Drops every group that the learner's proof has not used.
    fn keep_proof(&mut self) -> Result<(), ErrorKind> {
        if self.len.is_none() {
            self.work_allowed = 2 * self.learner.work();
        }
        let cdcl = &mut self.learner.solver.cdcl;
        cdcl.mark_trail()?;
        for (&[.., group], &status) in cdcl.rows.heads.iter().zip(&*cdcl.status) {
            if status == USED && group != NONE {
                *at_mut(self.groups, group)? |= IN_PROOF;
            }
        }
        let mut len = 0;
        for (number, group) in (0..).zip(&mut *self.groups) {
            *group = if *group & IN_PROOF == 0 { DROPPED } else { *group & !IN_PROOF };
            if *group != DROPPED {
                *at_mut(self.members, len)? = number;
                len += 1;
            }
        }
        self.len = Some(len);
        Ok(())
    }

    /// Leaves out the next chunk of groups, unless all that are left are needed.
    fn next_trial(&mut self) -> Result<(), ErrorKind> {
        let kept = self.groups.iter().filter(|&&group| group == KEPT).count() as u32;
        self.is_minimal = kept == 0;
        if !self.groups.iter().skip(self.cursor as usize).any(|&group| group == KEPT) {
            if self.chunk == 1 {
                self.work_allowed = self.work_allowed.saturating_mul(4);
            }
            (self.chunk, self.cursor) = (self.chunk.min(kept).div_ceil(2), 0);
        }
        self.on_trial = 0;
        let rest = (0..).zip(&mut *self.groups).skip(self.cursor as usize);
        for (number, group) in rest.filter(|(_, group)| **group == KEPT).take(self.chunk as usize) {
            (*group, self.cursor) = (ON_TRIAL, number + 1);
            self.on_trial += 1;
        }
        let cdcl = &mut self.learner.solver.cdcl;
        for (&[.., group], status) in cdcl.rows.heads.iter().zip(&mut *cdcl.status) {
            let holds = group == NONE || matches!(at(self.groups, group)?, KEPT | NEEDED);
            *status = if holds { ENABLED } else { DISABLED };
        }
        self.trial_ends = self.learner.work().saturating_add(self.work_allowed);
        self.learner.start_again();
        Ok(())
    }
}

impl Search for Conflict<'_> {
    fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
        for _ in 0..budget {
            if self.is_minimal || self.outcome == Outcome::Exhausted {
                self.outcome = Outcome::Exhausted;
                return Ok(Outcome::Exhausted);
            }
            self.stats.steps += 1;
            self.outcome = self.step()?;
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
        let len = self.len.filter(|_| self.outcome == Outcome::Solution)?;
        Some(copy_items(self.members.get(..len as usize)?.iter().copied(), first, out))
    }
}
