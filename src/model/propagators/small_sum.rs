//! `x1 + x2 + ... == total`, on the indices of a few bit sets, as in a cage of a killer Sudoku.
//!
//! It reasons on bounds, as [`linear`](super::linear) does, until at most three terms are open. From
//! then on it is a [`plus`], `x + y == total - z`, and leaves no value without support.
//!
//! Terms and data: those of `linear`, with every coefficient 1 and the total as both bounds.

use super::prelude::*;
use super::{linear, plus};

/// The most terms. Every run looks at all of them.
pub(crate) const LONGEST: u32 = 9;

pub(crate) fn post(
    draft: &mut Draft,
    slots: impl Iterator<Item = Slot>,
    total: i64,
) -> Result<(), Error> {
    let terms = slots.map(|slot| Term { slot, k: 1 });
    linear::post_as(draft, (Kind::SmallSum, Event::Domain), terms, (total, total))
}

pub(crate) fn propagate(store: &mut Store, c: &Constraint, _: &mut [u64]) -> Pruned<Status> {
    let bounds = |word: u64| Domain { word, is_wide: false }.bounds();
    let ([total], _) = c.split_data()?;
    // How far the total is above the least sum and below the greatest.
    let (mut rise, mut fall) = (total.signed(), -total.signed());
    let (mut widest, mut open) = (0, 0_u64);
    for (i, term) in (0..LONGEST).zip(c.terms) {
        let (lo, hi) = bounds(store.bits(term.slot)?);
        (rise, fall, widest) = (rise - lo, fall + hi, widest.max(hi - lo));
        open |= u64::from(lo < hi) << i;
    }
    require(rise >= 0 && fall >= 0)?;

    // The first three open terms. The constant 0 stands in for any that are missing.
    let (mut rest, mut slots) = (ones(open), [Slot::ZERO; 3]);
    for (slot, i) in slots.iter_mut().zip(&mut rest) {
        *slot = at(c.terms, i)?.slot;
    }
    if rest.next().is_none() {
        let [z, y, x] = slots;
        let (xs, ys, zs) = (store.bits(x)?, store.bits(y)?, store.bits(z)?);
        let total = rise + bounds(xs).0 + bounds(ys).0 + bounds(zs).0;
        // Reversing the bits turns `z` into `63 - z`.
        let [xs, ys, zs] = plus::supported([xs, ys, zs.reverse_bits()], 63 - total);
        return plus::keep_all(store, [x, y, z], [xs, ys, zs.reverse_bits()]);
    }
    if widest <= rise.min(fall) {
        return Ok(Status::AtFixpoint);
    }
    for term in c.terms {
        let (lo, hi) = bounds(store.bits(term.slot)?);
        store.keep(term.slot, range_mask(hi - fall, lo + rise))?;
    }
    Ok(Status::Active)
}
