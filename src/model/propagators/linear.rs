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
    kind: Kind,
    mut terms: impl Iterator<Item = Term>,
    (lo, hi): (i64, i64),
) -> Result<(), Error> {
    draft.post(kind, Event::Bounds, &[])?;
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

    /// Narrows the terms so that this sum of them is from `lo` to `hi`.
    #[inline(always)]
    pub(super) fn confine(
        self,
        store: &mut Store,
        terms: impl Iterator<Item = Term>,
        lo: i64,
        hi: i64,
    ) -> Pruned<Status> {
        let (rise, fall) = (hi - self.min, self.max - lo);
        require(rise >= 0 && fall >= 0)?;
        let (meets_lo, meets_hi) = (self.min >= lo, self.max <= hi);
        if self.widest <= rise.min(fall) {
            return Ok(Status::entailed_if(meets_lo & meets_hi, Status::AtFixpoint));
        }
        for term in terms {
            trim(store, term, rise, fall)?;
        }
        // Lowering the greatest values leaves the least sum as it was, so one side needs one pass.
        Ok(if meets_lo | meets_hi { Status::AtFixpoint } else { Status::Active })
    }
}

/// The least and the greatest product of a term's coefficient and its index.
#[cfg_attr(vectors, inline(always))]
#[cfg_attr(target_os = "none", inline(never))]
pub(super) fn extent(store: &Store, term: Term) -> Pruned<(i64, i64)> {
    let (lo, hi) = store.domain(term.slot)?.bounds();
    let (a, b) = (i64::from(term.k) * lo, i64::from(term.k) * hi);
    Ok((a.min(b), a.max(b)))
}

/// Lets a term be at most `rise` above its least, and at most `fall` below its greatest.
#[cfg_attr(vectors, inline(always))]
#[cfg_attr(target_os = "none", inline(never))]
pub(super) fn trim(store: &mut Store, term: Term, rise: i64, fall: i64) -> Pruned {
    let ((lo, hi), k) = (store.domain(term.slot)?.bounds(), i64::from(term.k).abs());
    if k * (hi - lo) <= rise.min(fall) {
        return Ok(());
    }
    let steps = |room: i64| match k {
        1 => room,
        _ => room.cast_unsigned().checked_div(k.cast_unsigned()).unwrap_or(0).cast_signed(),
    };
    let (up, down) = if term.k > 0 { (rise, fall) } else { (fall, rise) };
    store.keep_between(term.slot, hi - steps(down), lo + steps(up))
}
