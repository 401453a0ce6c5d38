//! Conflict-driven clause learning: propagate, analyse a conflict, and jump back.
//!
//! The rows are not turned into clauses. Each explains its deductions only when `analyze` asks.

use super::rows::{Lit, Rows, Size, USED};
use super::trail::{Reason, Trail};
use super::{clauses::Clauses, counts::Counts, order::VarOrder, sums::Sums};
use crate::index::{at, at_mut, span, span_mut};
use crate::{ErrorKind, arena::Arena};

/// The most literals that one step propagates.
const LITERALS_PER_STEP: u32 = 256;

/// How far propagation has come.
pub(super) enum Propagated {
    Partly,
    Fixpoint,
    Conflict(Reason),
}

/// The clause that `analyze` is building. Its variables are marked in `seen`.
struct Resolvent {
    /// How many of its literals are of the current level. Those are not written down.
    path_count: u32,
    /// How much of `out_learnt` the others fill, after a first place that is kept free.
    len: u32,
}

pub(super) struct Cdcl<'a> {
    pub(super) rows: Rows<'a>,
    /// Whether each row is disabled, enabled or used.
    pub(super) status: &'a mut [u8],
    pub(super) trail: Trail<'a>,
    pub(super) counts: Counts<'a>,
    pub(super) sums: Sums<'a>,
    pub(super) clauses: Clauses<'a>,
    pub(super) order: VarOrder<'a>,
    /// Marks on the variables and on the levels, which are all 0 between conflicts.
    seen: &'a mut [u8],
    seen_levels: &'a mut [u8],
    out_learnt: &'a mut [u32],
    /// The work that none of the parts has counted.
    pub(super) work: u64,
}

impl<'a> Cdcl<'a> {
    /// There is one more variable than the rows have, for the [`assumption`](Self::assumption).
    pub(super) fn new(
        rows: Rows<'a>,
        size: &Size,
        store: usize,
        arena: &mut Arena<'a>,
    ) -> Result<Self, ErrorKind> {
        let variables = size.variables as usize + 1;
        Ok(Self {
            rows,
            status: arena.scratch(size.rows as usize)?,
            trail: Trail::new(variables, arena)?,
            counts: Counts::new(size, arena)?,
            sums: Sums::new(size, variables, arena)?,
            order: VarOrder::new(variables - 1, arena)?,
            seen: arena.scratch(variables)?,
            seen_levels: arena.scratch(variables + 1)?,
            out_learnt: arena.scratch(variables)?,
            clauses: Clauses::new(variables, store, arena)?,
            work: 0,
        })
    }

    /// A literal that is in no row, and that only the caller decides. A limit that depends on it
    /// can be withdrawn, since every clause learnt from that limit has its negation.
    pub(super) const fn assumption(&self) -> Lit {
        Lit::positive(self.rows.size.variables)
    }

    pub(super) const fn total_work(&self) -> u64 {
        self.work + self.counts.work + self.sums.work + self.clauses.work + self.order.work
    }

    /// Forgets all but the order of decisions, and takes in the enabled rows. Returns a conflict.
    pub(super) fn reset(&mut self) -> Result<Option<Reason>, ErrorKind> {
        self.seen.fill(0);
        self.seen_levels.fill(0);
        self.trail.reset();
        self.clauses.reset();
        self.order.reset()?;
        self.sums.reset(&self.rows, self.status, &mut self.trail)?;
        self.counts.reset(&self.rows, self.status, &mut self.trail)
    }

    /// Whether every variable of the rows has a value.
    pub(super) fn is_complete(&self) -> bool {
        self.trail.len() + u32::from(self.trail.is_free(self.assumption()))
            > self.rows.size.variables
    }

    /// Assigns what the literals on the trail imply.
    #[inline]
    pub(super) fn propagate(&mut self) -> Result<Propagated, ErrorKind> {
        for _ in 0..LITERALS_PER_STEP {
            let Some(lit) = self.trail.dequeue()? else { return Ok(Propagated::Fixpoint) };
            // Counts and sums must both see the literal, since `cancel_until` undoes both.
            let in_counts = self.counts.propagate(&self.rows, lit, &mut self.trail)?;
            let conflict = match self.sums.propagate(lit, &mut self.trail)?.or(in_counts) {
                None => self.clauses.propagate(!lit, &mut self.trail)?,
                conflict => conflict,
            };
            if let Some(conflict) = conflict {
                return Ok(Propagated::Conflict(conflict));
            }
        }
        Ok(Propagated::Partly)
    }

    /// Takes back every level above this one.
    pub(super) fn cancel_until(&mut self, level: u32) -> Result<(), ErrorKind> {
        self.trail.cancel_until(level, |lit, was_propagated| {
            if was_propagated {
                self.counts.undo(lit)?;
                self.sums.undo(lit)?;
            }
            self.order.release(lit)
        })
    }

    /// Learns a clause from a conflict above the root, jumps back to the lowest level at which that
    /// clause forces a literal, and enqueues the literal.
    pub(super) fn learn(&mut self, conflict: Reason) -> Result<(), ErrorKind> {
        let len = self.analyze(conflict)?;
        let (backtrack_level, glue) = self.examine_levels(len)?;
        self.cancel_until(backtrack_level)?;
        self.order.decay_activity();
        let learnt = span(self.out_learnt, 0, len)?;
        let lit = Lit(at(learnt, 0)?);
        let clause = if len > 1 { self.clauses.add(learnt, glue)? } else { None };
        if len > 1 && clause.is_none() {
            self.mark_trail()?;
        }
        // If the store is full, the literal is still implied, so the search still makes progress.
        let reason = clause.map_or(Reason::Decisions, Reason::Clause);
        self.trail.enqueue(lit, reason, None)
    }

    /// Replaces the conflict's literals of the current level by their reasons, latest first, until
    /// one is left: the first unique implication point. Writes the clause to `out_learnt`, with that
    /// literal's negation first, and returns its length.
    fn analyze(&mut self, conflict: Reason) -> Result<u32, ErrorKind> {
        let (mut reason, mut forced) = (conflict, None);
        let (mut index, mut clause) = (self.trail.len(), Resolvent { path_count: 0, len: 1 });
        loop {
            self.mark_used(reason)?;
            self.add_reason(&mut clause, reason, forced)?;
            let lit = loop {
                index = index.wrapping_sub(1);
                let lit = self.trail.lit(index)?;
                if core::mem::take(at_mut(self.seen, lit.var())?) != 0 {
                    break lit;
                }
            };
            clause.path_count -= 1;
            if clause.path_count == 0 {
                *at_mut(self.out_learnt, 0)? = (!lit).0;
                return Ok(clause.len);
            }
            (reason, forced) = (self.trail.vardata(lit)?.reason, Some(lit));
        }
    }

    /// Adds to the clause the literals that have `forced` a literal or, if there is none, the conflict.
    #[inline(always)]
    fn add_reason(
        &mut self,
        clause: &mut Resolvent,
        reason: Reason,
        forced: Option<Lit>,
    ) -> Result<(), ErrorKind> {
        let Self { trail, seen, order, out_learnt, status, work, .. } = self;
        let mut add = |mut lit: Lit| {
            let mut data = trail.vardata(lit)?;
            *work += 6;
            // One choice rules out many literals, so naming the choice shortens the clause.
            if let Some(cause) = data.cause
                && data.level < trail.level()
                && at(seen, lit.var())? == 0
            {
                if let Reason::Count(side) = data.reason {
                    *at_mut(status, side / 2)? = USED;
                }
                (lit, data) = (cause, trail.vardata(cause)?);
            }
            if data.level > 0 && core::mem::replace(at_mut(seen, lit.var())?, 1) == 0 {
                order.bump_activity(lit.var())?;
                if data.level == trail.level() {
                    clause.path_count += 1;
                } else {
                    *at_mut(out_learnt, clause.len)? = (!lit).0;
                    clause.len += 1;
                }
            }
            Ok(())
        };
        let data = forced.map(|lit| trail.vardata(lit)).transpose()?;
        let before = (&*trail, data.map_or(trail.qhead(), |data| data.place));
        match (data.and_then(|data| data.cause), reason) {
            (Some(cause), _) => add(cause),
            (_, Reason::Clause(place)) => self.clauses.explain(place, forced, add),
            (_, Reason::Count(side)) => self.counts.explain(&self.rows, side, before, add),
            (_, Reason::Sum(term)) => self.sums.explain(term, forced.is_some(), before, add),
            (_, Reason::Decisions) => {
                trail.decisions()?.iter().try_for_each(|&place| add(trail.lit(place)?))
            }
        }
    }

    /// Clears the marks of the learnt clause, and moves a literal of its second highest level into
    /// second place, to be watched. Returns that level, and the number of levels (the *glue*).
    fn examine_levels(&mut self, len: u32) -> Result<(u32, u32), ErrorKind> {
        let others = span_mut(self.out_learnt, 1, len)?;
        let (mut highest, mut glue) = (0, 0);
        for place in 0..len - 1 {
            let lit = at(others, place)?;
            let level = self.trail.vardata(Lit(lit))?.level;
            *at_mut(self.seen, Lit(lit).var())? = 0;
            glue += u32::from(core::mem::replace(at_mut(self.seen_levels, level)?, 1) == 0);
            if level > highest {
                highest = level;
                *at_mut(others, place)? = core::mem::replace(at_mut(others, 0)?, lit);
            }
        }
        span_mut(self.seen_levels, 0, highest + 1)?.fill(0);
        Ok((highest, glue))
    }

    /// Notes that a reason's row has taken part in a deduction.
    pub(super) fn mark_used(&mut self, reason: Reason) -> Result<(), ErrorKind> {
        let row = match reason {
            Reason::Count(side) => side / 2,
            Reason::Sum(term) => self.sums.row(term)?,
            Reason::Clause(_) | Reason::Decisions => return Ok(()),
        };
        if let Some(status) = self.status.get_mut(row as usize) {
            *status = USED;
        }
        Ok(())
    }

    /// Marks the rows that have forced the literals on the trail. `analyze` takes those of the root
    /// for granted, and so does [`Reason::Decisions`] for all of them.
    pub(super) fn mark_trail(&mut self) -> Result<(), ErrorKind> {
        (0..self.trail.len()).try_for_each(|place| {
            self.mark_used(self.trail.vardata(self.trail.lit(place)?)?.reason)
        })
    }
}
