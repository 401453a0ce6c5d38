//! A literal holds exactly when `x == y + offset`, on the indices of two bit sets.
//!
//! Terms: the literal's slot, `x`, and `y` with the offset. Data: the literal's mask.

use super::{not_equal, prelude::*};

pub(crate) fn post(draft: &mut Draft, literal: Literal, x: Slot, y: Term) -> Result<(), Error> {
    let terms = [Term { slot: x, k: 0 }, y].into_iter();
    draft.post_reified(Kind::EqualIff, literal, Event::Domain, terms)
}

pub(crate) fn propagate(store: &mut Store, c: &Constraint, _: &mut [u64]) -> Pruned<Status> {
    let (literal, ([_, x, y], _)) = (c.literal()?, c.split_terms()?);
    let (xs, ys) = (store.bits(x.slot)?, store.bits(y.slot)?);
    let common = xs & shift(ys, y.offset());
    if (common == 0) | (is_single(xs) & is_single(ys)) {
        store.decide(literal, common != 0)?;
        return Ok(Status::Entailed);
    }
    match store.truth(literal)? {
        None => Ok(Status::AtFixpoint),
        Some(false) => not_equal::separate(store, x.slot, &[y]),
        Some(true) => {
            store.keep(x.slot, common)?;
            store.keep(y.slot, shift(common, -y.offset()))?;
            Ok(Status::entailed_if(is_single(common), Status::AtFixpoint))
        }
    }
}
