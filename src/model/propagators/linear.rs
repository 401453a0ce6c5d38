//! `lo <= k1 x1 + k2 x2 + ... <= hi`, on bounds.
//!
//! Add up the least and the greatest that each term can be. The gap between the least sum and `hi`
//! is how far any one term may rise above its own least, and likewise downwards.
//!
//! Terms: a slot and its coefficient. Data: `lo` and `hi`, for the sum over indices. The compiler has
//! checked that no sum overflows.

use super::prelude::*;

pub(crate) fn post(
    draft: &mut Draft,
    terms: impl Iterator<Item = Term>,
    range: (i64, i64),
) -> Result<(), Error> {
    post_as(draft, (Kind::Linear, Event::Bounds), terms, range)
}

/// Posts a kind that has the same terms and data.
pub(super) fn post_as(
    draft: &mut Draft,
    (kind, event): (Kind, Event),
    mut terms: impl Iterator<Item = Term>,
    (lo, hi): (i64, i64),
) -> Result<(), Error> {
    draft.post(kind, event, &[])?;
    terms.try_for_each(|term| draft.term(term))?;
    draft.signed(lo)?;
    draft.signed(hi)
}

pub(crate) fn propagate(store: &mut Store, c: &Constraint, _: &mut [u64]) -> Pruned<Status> {
    let ([lo, hi], _) = c.split_data()?;
    let (lo, hi) = (lo.signed(), hi.signed());
    // The commonest lengths get loops of their own, which the compiler unrolls.
    match *c.terms {
        #[cfg(vectors)]
        [a, b] => confine(store, &[a, b], lo, hi),
        #[cfg(vectors)]
        [a, b, c] => confine(store, &[a, b, c], lo, hi),
        #[cfg(vectors)]
        [a, b, c, d] => confine(store, &[a, b, c, d], lo, hi),
        _ => confine(store, c.terms, lo, hi),
    }
}

#[inline(always)]
fn confine(store: &mut Store, terms: &[Term], lo: i64, hi: i64) -> Pruned<Status> {
    Sum::of(store, terms)?.confine(store, terms.iter().copied(), lo, hi)
}

/// The range of a sum.
#[derive(Clone, Copy)]
pub(super) struct Sum {
    pub min: i64,
    pub max: i64,
    /// The largest difference between the greatest and the least of one term.
    pub widest: i64,
}

impl Sum {
    pub(super) const fn constant(value: i64) -> Self {
        Self { min: value, max: value, widest: 0 }
    }

    #[inline(always)]
    pub(super) fn of(store: &Store, terms: &[Term]) -> Pruned<Self> {
        let mut sum = Self::constant(0);
        for &term in terms {
            sum.add(extent(store, term)?);
        }
        Ok(sum)
    }

    #[inline(always)]
    pub(super) fn add(&mut self, (min, max): (i64, i64)) {
        (self.min, self.max) = (self.min + min, self.max + max);
        self.widest = self.widest.max(max - min);
    }

    /// How far one term may range before it takes the sum outside `lo` to `hi`. It is negative if the
    /// sum is already outside.
    #[inline(always)]
    pub(super) fn slack(&self, lo: i64, hi: i64) -> i64 {
        (hi - self.min).min(self.max - lo)
    }

    #[inline(always)]
    pub(super) fn status(&self, lo: i64, hi: i64) -> Status {
        let otherwise =
            if self.widest <= self.slack(lo, hi) { Status::AtFixpoint } else { Status::Active };
        Status::entailed_if((self.min >= lo) & (self.max <= hi), otherwise)
    }

    /// Narrows the terms so that this sum of them is from `lo` to `hi`.
    #[inline(always)]
    pub(super) fn confine(
        mut self,
        store: &mut Store,
        terms: impl Iterator<Item = Term>,
        lo: i64,
        hi: i64,
    ) -> Pruned<Status> {
        if self.widest > self.slack(lo, hi) {
            require(self.slack(lo, hi) >= 0)?;
            self.widest = 0;
            for term in terms {
                self.trim(store, term, lo, hi)?;
            }
        }
        Ok(self.status(lo, hi))
    }

    /// Narrows one term to the slack, and updates the sum, so that later terms see the change.
    #[cfg_attr(vectors, inline(always))]
    #[cfg_attr(target_os = "none", inline(never))]
    pub(super) fn trim(&mut self, store: &mut Store, term: Term, lo: i64, hi: i64) -> Pruned {
        let (mut min, mut max) = extent(store, term)?;
        if max - min > self.slack(lo, hi) {
            let (rise, fall) = (hi - self.min, self.max - lo);
            let (up, down) = if term.k > 0 { (rise, fall) } else { (fall, rise) };
            let steps = |room: i64| match term.k.unsigned_abs() {
                1 => room,
                k => quotient(room, k),
            };
            let (least, most) = store.domain(term.slot)?.bounds();
            store.keep_between(term.slot, most - steps(down), least + steps(up))?;
            (self.min, self.max) = (self.min - min, self.max - max);
            (min, max) = extent(store, term)?;
            (self.min, self.max) = (self.min + min, self.max + max);
        }
        self.widest = self.widest.max(max - min);
        Ok(())
    }
}

/// The least and the greatest product of a term's coefficient and its index.
#[cfg_attr(vectors, inline(always))]
#[cfg_attr(target_os = "none", inline(never))]
pub(super) fn extent(store: &Store, term: Term) -> Pruned<(i64, i64)> {
    let (lo, hi) = store.domain(term.slot)?.ends();
    let (a, b) = (times(term.k, lo), times(term.k, hi));
    Ok((a.min(b), a.max(b)))
}
