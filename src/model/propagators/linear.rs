//! `lo <= k1 x1 + k2 x2 + ... <= hi`, on bounds.
//!
//! Add up the least and the greatest value of each term. The gap between the least sum and `hi` is
//! how far any one term may rise above its own least value, and likewise downwards. For example, in
//! `x + 2 y <= 9` with `x` from 2 and `y` from 1, the gap is 5, so `x <= 2 + 5` and `y <= 1 + 5 / 2`.
//!
//! The gaps are updated after each term is narrowed, so that later terms gain from it in the same run.
//!
//! Terms: a slot and its coefficient. Data: `lo` and `hi`, for the sum over indices. The compiler has
//! checked that no sum overflows.

use super::prelude::*;

/// A run narrows at most this many terms, which keeps a step short on a chip.
const MOST_NARROWED: u32 = 8;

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
    Slack::of(store, terms, (lo, hi))?.confine(store, terms.iter().copied())
}

/// The room that a sum has between its bounds, `lo` and `hi`.
#[derive(Clone, Copy)]
pub(super) struct Slack {
    /// `hi` minus the least sum.
    pub rise: i64,
    /// The greatest sum minus `lo`.
    pub fall: i64,
    /// `hi` minus `lo`.
    pub allowed: i64,
    /// The largest difference between the greatest and the least value of one term.
    pub widest: i64,
}

impl Slack {
    /// The slack of a sum that ranges from `min` to `max` before any term is added.
    #[inline(always)]
    pub(super) const fn new((min, max): (i64, i64), (lo, hi): (i64, i64)) -> Self {
        Self { rise: hi - min, fall: max - lo, allowed: hi - lo, widest: 0 }
    }

    #[inline(always)]
    pub(super) fn of(store: &Store, terms: &[Term], bounds: (i64, i64)) -> Pruned<Self> {
        let mut slack = Self::new((0, 0), bounds);
        for &term in terms {
            slack.add(extent(store, term)?);
        }
        Ok(slack)
    }

    /// Adds a term that ranges from `min` to `max`.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    #[cfg_attr(target_os = "none", inline(never))]
    pub(super) fn add(&mut self, (min, max): (i64, i64)) {
        (self.rise, self.fall) = (self.rise - min, self.fall + max);
        self.widest = self.widest.max(max - min);
    }

    /// The widest range that a term can keep whole. It is negative if the sum is out of bounds.
    #[cfg_attr(vectors, inline(always))]
    #[cfg_attr(target_os = "none", inline(never))]
    pub(super) fn least(&self) -> i64 {
        self.rise.min(self.fall)
    }

    /// Whether every value of the sum is within the bounds.
    #[inline(always)]
    pub(super) const fn is_entailed(&self) -> bool {
        (self.rise <= self.allowed) & (self.fall <= self.allowed)
    }

    #[inline(always)]
    pub(super) fn status(&self) -> Status {
        let status = if self.widest <= self.least() { Status::AtFixpoint } else { Status::Active };
        Status::entailed_if(self.is_entailed(), status)
    }

    /// Narrows the terms of the sum so that it stays within the bounds.
    #[inline(always)]
    pub(super) fn confine(
        &mut self,
        store: &mut Store,
        terms: impl Iterator<Item = Term>,
    ) -> Pruned<Status> {
        if self.widest > self.least() {
            require(self.least() >= 0)?;
            self.widest = 0;
            let mut narrowed = 0;
            for term in terms {
                if narrowed == MOST_NARROWED {
                    return Ok(Status::Active);
                }
                narrowed += u32::from(self.trim(store, term)?);
            }
        }
        Ok(self.status())
    }

    /// Narrows one term to the slack, updates the slack, and returns whether the term has changed.
    #[cfg_attr(vectors, inline(always))]
    #[cfg_attr(target_os = "none", inline(never))]
    pub(super) fn trim(&mut self, store: &mut Store, term: Term) -> Pruned<bool> {
        let ((lo, hi), k) = (store.domain(term.slot)?.ends(), term.k.unsigned_abs());
        let mut width = times(k, hi - lo);
        let is_too_wide = width > self.least();
        if is_too_wide {
            // The room for the index to go up and down. A negative coefficient swaps the two.
            let (up, down) =
                if term.k > 0 { (self.rise, self.fall) } else { (self.fall, self.rise) };
            let steps = |room: i64| quotient(room.min(width), k) as u32;
            store.keep_indices(term.slot, hi - steps(down), lo + steps(up))?;
            let (new_lo, new_hi) = store.domain(term.slot)?.ends();
            let (raised, lowered) = (times(k, new_lo - lo), times(k, hi - new_hi));
            let (up, down) = (up - raised, down - lowered);
            (self.rise, self.fall) = if term.k > 0 { (up, down) } else { (down, up) };
            width -= raised + lowered;
        }
        self.widest = self.widest.max(width);
        Ok(is_too_wide)
    }
}

/// The least and the greatest product of a term's coefficient and its index.
#[cfg_attr(vectors, inline(always))]
#[cfg_attr(target_os = "none", inline(never))]
pub(super) fn extent(store: &Store, term: Term) -> Pruned<(i64, i64)> {
    let (lo, hi) = store.domain(term.slot)?.ends();
    let (a, b) = (times(term.k.unsigned_abs(), lo), times(term.k.unsigned_abs(), hi));
    Ok(if term.k < 0 { (-b, -a) } else { (a, b) })
}
