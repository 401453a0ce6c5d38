//! Chooses the trials that shrink a set of constraints with no solution to a minimal one.
//!
//! A *trial* leaves out some constraints, and searches again. If there is still no solution, those are
//! dropped for good. Trials leave out half of the constraints, then a quarter, and so on down to one at
//! a time. A trial that takes too long is put off, so that the easy gains come first.

use crate::index::at_mut;
use crate::{ErrorKind, arena::Arena};

// What is known of a constraint.
const DROPPED: u8 = 0;
const KEPT: u8 = 1;
/// The current trial leaves it out.
const ON_TRIAL: u8 = 2;
/// Without it there is a solution, so every smaller conflict has it too.
const NEEDED: u8 = 3;
/// Added to one of the others while the constraints of a proof are collected.
const IN_PROOF: u8 = 4;

/// The caller runs each trial, and reports how it has ended. The first leaves nothing out.
pub(crate) struct Shrinker<'a> {
    states: &'a mut [u8],
    /// Whether a trial has had no solution.
    has_conflict: bool,
    /// The most constraints that a trial of this pass leaves out, and the first that the next one may.
    chunk: u32,
    cursor: u32,
    /// How many the current trial leaves out.
    on_trial: u32,
    work_allowed: u64,
    is_done: bool,
}

impl<'a> Shrinker<'a> {
    pub(crate) fn new(constraints: usize, arena: &mut Arena<'a>) -> Result<Self, ErrorKind> {
        let states = arena.scratch(constraints)?;
        states.fill(KEPT);
        let (chunk, cursor, work_allowed) = (u32::MAX, u32::MAX, u64::MAX);
        Ok(Self {
            states,
            has_conflict: false,
            chunk,
            cursor,
            on_trial: 0,
            work_allowed,
            is_done: false,
        })
    }

    /// Whether the latest conflict is minimal, or there is none.
    pub(crate) const fn is_done(&self) -> bool {
        self.is_done
    }

    /// The work after which the current trial should be put off.
    pub(crate) const fn work_allowed(&self) -> u64 {
        self.work_allowed
    }

    /// Whether the current trial leaves a constraint out. An unknown one always stays.
    pub(crate) fn leaves_out(&self, constraint: u32) -> bool {
        matches!(self.states.get(constraint as usize), Some(&(DROPPED | ON_TRIAL)))
    }

    /// Drops every constraint but these, which may repeat.
    pub(crate) fn keep_only(
        &mut self,
        mut kept: impl Iterator<Item = u32>,
    ) -> Result<(), ErrorKind> {
        kept.try_for_each(|constraint| {
            at_mut(self.states, constraint).map(|state| *state |= IN_PROOF)
        })?;
        for state in &mut *self.states {
            *state = if *state & IN_PROOF == 0 { DROPPED } else { *state & !IN_PROOF };
        }
        Ok(())
    }

    /// The current trial has taken too long.
    pub(crate) fn put_off(&mut self) {
        self.end_trial(KEPT);
    }

    /// The current trial has a solution.
    pub(crate) fn note_solution(&mut self) {
        self.end_trial(if self.on_trial == 1 { NEEDED } else { KEPT });
        self.is_done |= !self.has_conflict;
    }

    /// The current trial has no solution, and proving that took this much work.
    pub(crate) fn note_conflict(&mut self, work: u64) {
        if !core::mem::replace(&mut self.has_conflict, true) {
            self.work_allowed = work.saturating_mul(2);
        }
        self.end_trial(DROPPED);
    }

    /// Whether a constraint is in the latest conflict.
    fn has(&self, constraint: u32) -> bool {
        self.states.get(constraint as usize).is_some_and(|&state| state != DROPPED)
    }

    /// Like [`Method::read_solution`](crate::solver::Method::read_solution), for the latest conflict.
    /// `groups` has a constraint for each candidate, and the items are the places of those that are in it.
    pub(crate) fn read(
        &self,
        groups: impl Iterator<Item = u32>,
        first: usize,
        out: &mut [u32],
    ) -> usize {
        let mut length = 0_usize;
        for (place, _) in (0..).zip(groups).filter(|&(_, group)| self.has(group)) {
            if let Some(item) = out.get_mut(length.wrapping_sub(first)) {
                *item = place;
            }
            length += 1;
        }
        length
    }

    /// The numbers of all the constraints.
    pub(crate) const fn constraints(&self) -> core::ops::Range<u32> {
        0..self.states.len() as u32
    }

    /// Settles the constraints on trial, and leaves out the next chunk unless all the rest are needed.
    fn end_trial(&mut self, verdict: u8) {
        self.states
            .iter_mut()
            .filter(|state| **state == ON_TRIAL)
            .for_each(|state| *state = verdict);
        let kept = self.states.iter().filter(|&&state| state == KEPT).count() as u32;
        self.is_done = kept == 0;
        if !self.states.iter().skip(self.cursor as usize).any(|&state| state == KEPT) {
            if self.chunk == 1 {
                self.work_allowed = self.work_allowed.saturating_mul(4);
            }
            (self.chunk, self.cursor) = (self.chunk.min(kept).div_ceil(2), 0);
        }
        self.on_trial = 0;
        let rest = (0..).zip(&mut *self.states).skip(self.cursor as usize);
        for (number, state) in rest.filter(|(_, state)| **state == KEPT).take(self.chunk as usize) {
            (*state, self.cursor) = (ON_TRIAL, number + 1);
            self.on_trial += 1;
        }
    }
}
