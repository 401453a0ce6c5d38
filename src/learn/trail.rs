//! The partial assignment, in the order in which it was made.

use super::rows::{Lit, NONE};
use crate::index::{at, at_mut, span};
use crate::{ErrorKind, arena::Arena};

const FREE: u8 = 0;
const TRUE: u8 = 1;
const FALSE: u8 = 2;

/// Why a literal holds, or why there is a conflict.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reason {
    /// A learnt clause, by its place in the store.
    Clause(u32),
    /// A side of a count.
    Count(u32),
    /// A weighted sum, by one of its terms.
    Sum(u32),
    /// All the decisions so far. This needs no memory, so it serves when nothing better is kept.
    Decisions,
}

impl Reason {
    #[inline(always)]
    const fn pack(self) -> u32 {
        match self {
            Self::Clause(clause) => clause << 2,
            Self::Count(side) => side << 2 | 1,
            Self::Sum(term) => term << 2 | 2,
            Self::Decisions => 3,
        }
    }

    #[inline(always)]
    const fn unpack(bits: u32) -> Self {
        match bits & 3 {
            0 => Self::Clause(bits >> 2),
            1 => Self::Count(bits >> 2),
            2 => Self::Sum(bits >> 2),
            _ => Self::Decisions,
        }
    }
}

/// How a variable came to be assigned.
#[derive(Clone, Copy)]
pub(super) struct VarData {
    pub(super) level: u32,
    /// Its place on the trail.
    pub(super) place: u32,
    pub(super) reason: Reason,
    /// The one literal that forced it, if one was enough.
    pub(super) cause: Option<Lit>,
}

pub(super) struct Trail<'a> {
    /// The value of each literal.
    values: &'a mut [u8],
    /// The [`VarData`] of each assigned variable.
    vardata: &'a mut [[u32; 4]],
    /// The true literals, of which there are `len`. Those before `qhead` have been propagated.
    lits: &'a mut [u32],
    len: u32,
    qhead: u32,
    /// The place of each decision, of which there are `level`.
    trail_lim: &'a mut [u32],
    level: u32,
}

impl<'a> Trail<'a> {
    pub(super) fn new(variables: usize, arena: &mut Arena<'a>) -> Result<Self, ErrorKind> {
        Ok(Self {
            values: arena.scratch(2 * variables)?,
            vardata: arena.scratch(variables)?,
            lits: arena.scratch(variables)?,
            len: 0,
            qhead: 0,
            trail_lim: arena.scratch(variables)?,
            level: 0,
        })
    }

    pub(super) fn reset(&mut self) {
        self.values.fill(FREE);
        (self.len, self.qhead, self.level) = (0, 0, 0);
    }

    #[inline(always)]
    pub(super) fn is_true(&self, lit: Lit) -> bool {
        self.values.get(lit.0 as usize) == Some(&TRUE)
    }

    #[inline(always)]
    pub(super) fn is_false(&self, lit: Lit) -> bool {
        self.values.get(lit.0 as usize) == Some(&FALSE)
    }

    #[inline(always)]
    pub(super) fn is_free(&self, lit: Lit) -> bool {
        self.values.get(lit.0 as usize) == Some(&FREE)
    }

    /// Whether a literal is among the first `len` on the trail.
    #[inline(always)]
    pub(super) fn held_before(&self, lit: Lit, len: u32) -> bool {
        self.is_true(lit) && self.vardata(lit).is_ok_and(|data| data.place < len)
    }

    /// The number of decisions. Level 0 is the *root*.
    pub(super) const fn level(&self) -> u32 {
        self.level
    }

    pub(super) const fn len(&self) -> u32 {
        self.len
    }

    pub(super) const fn qhead(&self) -> u32 {
        self.qhead
    }

    #[inline(always)]
    pub(super) fn lit(&self, place: u32) -> Result<Lit, ErrorKind> {
        at(self.lits, place).map(Lit)
    }

    /// The places of the decisions.
    pub(super) fn decisions(&self) -> Result<&[u32], ErrorKind> {
        span(self.trail_lim, 0, self.level)
    }

    /// The record of a literal whose variable is assigned.
    #[inline(always)]
    pub(super) fn vardata(&self, lit: Lit) -> Result<VarData, ErrorKind> {
        let [level, place, reason, cause] = at(self.vardata, lit.var())?;
        let cause = (cause != NONE).then_some(Lit(cause));
        Ok(VarData { level, place, reason: Reason::unpack(reason), cause })
    }

    /// Makes a free literal true.
    #[inline(always)]
    pub(super) fn enqueue(
        &mut self,
        lit: Lit,
        reason: Reason,
        cause: Option<Lit>,
    ) -> Result<(), ErrorKind> {
        *at_mut(self.values, lit.0)? = TRUE;
        *at_mut(self.values, (!lit).0)? = FALSE;
        *at_mut(self.vardata, lit.var())? =
            [self.level, self.len, reason.pack(), cause.map_or(NONE, |cause| cause.0)];
        *at_mut(self.lits, self.len)? = lit.0;
        self.len += 1;
        Ok(())
    }

    /// Opens a level by making a free literal true.
    pub(super) fn decide(&mut self, lit: Lit) -> Result<(), ErrorKind> {
        *at_mut(self.trail_lim, self.level)? = self.len;
        self.level += 1;
        self.enqueue(lit, Reason::Decisions, None)
    }

    /// Takes the next literal to propagate.
    #[inline(always)]
    pub(super) fn dequeue(&mut self) -> Result<Option<Lit>, ErrorKind> {
        if self.qhead == self.len {
            return Ok(None);
        }
        self.qhead += 1;
        self.lit(self.qhead - 1).map(Some)
    }

    /// Frees the literals above a level. `undo` gets each, and whether it had been propagated.
    #[inline(always)]
    pub(super) fn cancel_until(
        &mut self,
        level: u32,
        mut undo: impl FnMut(Lit, bool) -> Result<(), ErrorKind>,
    ) -> Result<(), ErrorKind> {
        let Some(&len) = self.decisions()?.get(level as usize) else { return Ok(()) };
        for place in len..self.len {
            let lit = self.lit(place)?;
            self.free(lit)?;
            undo(lit, place < self.qhead)?;
        }
        (self.len, self.qhead, self.level) = (len, self.qhead.min(len), level);
        Ok(())
    }

    /// At the root, with nothing left to propagate, frees a true literal that has implied nothing.
    pub(super) fn retract(&mut self, lit: Lit) -> Result<(), ErrorKind> {
        let (place, last) = (self.vardata(lit)?.place, self.lit(self.len - 1)?);
        *at_mut(self.lits, place)? = last.0;
        at_mut(self.vardata, last.var())?[1] = place;
        (self.len, self.qhead) = (self.len - 1, self.len - 1);
        self.free(lit)
    }

    #[inline(always)]
    fn free(&mut self, lit: Lit) -> Result<(), ErrorKind> {
        *at_mut(self.values, lit.0)? = FREE;
        *at_mut(self.values, (!lit).0)? = FREE;
        Ok(())
    }
}
