//! The order of decisions: the variable that was most active in recent conflicts (VSIDS), with the
//! value that it last had (phase saving).

use super::rows::{Lit, NONE};
use super::trail::Trail;
use crate::index::{at, at_mut};
use crate::{ErrorKind, Random, arena::Arena};

/// Each conflict counts this many times as much as the one before.
const GROWTH: f32 = 1.05;
/// Activities are scaled down before they can overflow.
const RESCALE_AT: f32 = 1e30;

pub(super) struct VarOrder<'a> {
    activity: &'a mut [f32],
    var_inc: f32,
    /// A binary heap of `len` variables, the most active first. It has every free variable.
    heap: &'a mut [u32],
    len: u32,
    /// Each variable's place in the heap, or `NONE`.
    places: &'a mut [u32],
    /// The value to try for each variable.
    pub(super) polarity: &'a mut [u8],
    pub(super) work: u64,
}

impl<'a> VarOrder<'a> {
    pub(super) fn new(variables: usize, arena: &mut Arena<'a>) -> Result<Self, ErrorKind> {
        Ok(Self {
            activity: arena.scratch(variables)?,
            var_inc: 1.0,
            heap: arena.scratch(variables)?,
            len: 0,
            places: arena.scratch(variables)?,
            polarity: arena.scratch(variables)?,
            work: 0,
        })
    }

    /// Before any conflict, the variables are in their own order, or in that of a seed. They are
    /// tried true, since choosing a value usually implies more than ruling it out.
    pub(super) fn initialise(&mut self, seed: u64) {
        let (mut random, len) = (Random::new(seed), self.activity.len() as u32);
        for (var, activity) in (0..).zip(&mut *self.activity) {
            *activity = (if seed == 0 { len - var } else { random.below(len) }) as f32 * 1e-9;
        }
        self.places.fill(NONE);
        self.polarity.fill(1);
    }

    /// Puts every variable in the heap.
    pub(super) fn reset(&mut self) -> Result<(), ErrorKind> {
        (0..self.places.len() as u32).try_for_each(|var| self.insert(var))
    }

    /// Saves the value of a variable that is free again. One that is never decided is ignored.
    #[inline(always)]
    pub(super) fn release(&mut self, lit: Lit) -> Result<(), ErrorKind> {
        let Some(polarity) = self.polarity.get_mut(lit.var() as usize) else { return Ok(()) };
        *polarity = lit.is_positive().into();
        self.insert(lit.var())
    }

    #[inline(always)]
    fn insert(&mut self, var: u32) -> Result<(), ErrorKind> {
        if at(self.places, var)? != NONE {
            return Ok(());
        }
        self.len += 1;
        self.percolate_up(var, self.len - 1)
    }

    #[inline(always)]
    pub(super) fn bump_activity(&mut self, var: u32) -> Result<(), ErrorKind> {
        let Some(activity) = self.activity.get_mut(var as usize) else { return Ok(()) };
        *activity += self.var_inc;
        match at(self.places, var)? {
            NONE => Ok(()),
            place => self.percolate_up(var, place),
        }
    }

    pub(super) fn decay_activity(&mut self) {
        self.var_inc *= GROWTH;
        if self.var_inc > RESCALE_AT {
            // Subnormal numbers are slow, so the least activities become 0.
            let scaled = |value: f32| if value < 1e-6 { 0.0 } else { value / RESCALE_AT };
            self.activity.iter_mut().for_each(|activity| *activity = scaled(*activity));
            self.var_inc = scaled(self.var_inc);
        }
    }

    /// The most active free variable, with its saved value.
    pub(super) fn pick_branch_lit(&mut self, trail: &Trail) -> Result<Option<Lit>, ErrorKind> {
        while self.len > 0 {
            let var = self.remove_max()?;
            if trail.is_free(Lit::positive(var)) {
                return Ok(Some(Lit::new(var, at(self.polarity, var)? != 0)));
            }
        }
        Ok(None)
    }

    /// The most active free literal among some positive ones, preferring those that were last true.
    pub(super) fn pick_among(&self, lits: &[u32], trail: &Trail) -> Result<Option<Lit>, ErrorKind> {
        let mut best = None;
        for lit in lits.iter().map(|&lit| Lit(lit)).filter(|&lit| trail.is_free(lit)) {
            let key = (at(self.polarity, lit.var())?, at(self.activity, lit.var())?.to_bits());
            if best.is_none_or(|(best_key, _)| key > best_key) {
                best = Some((key, lit));
            }
        }
        Ok(best.map(|(_, lit)| lit))
    }

    #[inline]
    fn percolate_up(&mut self, var: u32, mut place: u32) -> Result<(), ErrorKind> {
        let activity = at(self.activity, var)?;
        while place > 0 {
            let parent = at(self.heap, (place - 1) / 2)?;
            if at(self.activity, parent)? >= activity {
                break;
            }
            self.put(parent, place)?;
            place = (place - 1) / 2;
        }
        self.put(var, place)
    }

    fn remove_max(&mut self) -> Result<u32, ErrorKind> {
        self.len -= 1;
        let (max, last, mut place) = (at(self.heap, 0)?, at(self.heap, self.len)?, 0);
        while 2 * place + 1 < self.len {
            // A right child at `len` is `last` itself, which ends the descent.
            let activity = |place| at(self.activity, at(self.heap, place)?);
            let child = 2 * place + 1;
            let child = child + u32::from(activity(child + 1)? > activity(child)?);
            if activity(child)? <= at(self.activity, last)? {
                break;
            }
            self.put(at(self.heap, child)?, place)?;
            place = child;
        }
        self.put(last, place)?;
        *at_mut(self.places, max)? = NONE;
        Ok(max)
    }

    #[inline(always)]
    fn put(&mut self, var: u32, place: u32) -> Result<(), ErrorKind> {
        self.work += 5;
        *at_mut(self.heap, place)? = var;
        *at_mut(self.places, var)? = place;
        Ok(())
    }
}
