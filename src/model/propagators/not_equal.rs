//! `x != y + offset` for each of several `y`, on the indices of bit sets. Once one side is fixed, the
//! other loses a value.
//!
//! Terms: `x`, and each `y` with its offset.

use super::prelude::*;

/// The most terms. Every run looks at all of them.
const LONGEST: usize = 32;

/// Joins the latest constraint if that is about the same `x`, as in a loop over the edges of a graph.
pub(crate) fn post(draft: &mut Draft, x: Slot, y: Term) -> Result<(), Error> {
    let x = Term { slot: x, k: 0 };
    match draft.latest_terms(Kind::NotEqual) {
        Some(terms) if terms.first() == Some(&x) && terms.len() < LONGEST => draft.term(y),
        _ => draft.post(Kind::NotEqual, Event::Fixed, &[x, y]),
    }
}

pub(crate) fn propagate(store: &mut Store, c: &Constraint, _: &mut [u64]) -> Pruned<Status> {
    let ([x], others) = c.split_terms()?;
    separate(store, x.slot, others)
}

#[inline(always)]
pub(super) fn separate(store: &mut Store, x: Slot, others: &[Term]) -> Pruned<Status> {
    if !is_single(store.bits(x)?) {
        let (mut taken, mut are_fixed) = (0, true);
        for y in others {
            let ys = store.bits(y.slot)?;
            taken |= shift(ys, y.offset()) & all_if(is_single(ys));
            are_fixed &= is_single(ys);
        }
        store.keep(x, !taken)?;
        return Ok(Status::entailed_if(are_fixed, Status::Active));
    }
    let xs = store.bits(x)?;
    for y in others {
        store.keep(y.slot, !shift(xs, -y.offset()))?;
    }
    Ok(Status::Entailed)
}
