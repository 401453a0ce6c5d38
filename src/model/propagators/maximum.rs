//! `result == max(items)`, on bounds. A minimum is the same with every value negated.
//!
//! No item exceeds the result, and if only one item can reach the result, it must.
//!
//! Terms: the result, then the items. Data: 1 for a maximum, or -1 for a minimum.

use super::prelude::*;

pub(crate) fn post(
    draft: &mut Draft,
    result: Term,
    items: &[Term],
    sign: i32,
) -> Result<(), Error> {
    draft.post(Kind::Maximum, Event::Bounds, &[result])?;
    items.iter().try_for_each(|&item| draft.term(item))?;
    draft.number(sign)
}

pub(crate) fn propagate(store: &mut Store, c: &Constraint, _: &mut [u64]) -> Pruned<Status> {
    let (([result], items), is_max) = (c.split_terms()?, at(c.data, 0)? == 1);
    let orient = |(lo, hi): (i64, i64)| if is_max { (lo, hi) } else { (-hi, -lo) };
    let (least, most) = orient(store.range(result)?);
    let (mut reach, mut candidates, mut candidate) = ((-i64::MAX, -i64::MAX), 0, result);
    for &item in items {
        let (lo, hi) = orient(store.range(item)?);
        reach = (reach.0.max(lo), reach.1.max(hi));
        if hi >= least {
            (candidates, candidate) = (candidates + 1_u32, item);
        }
        if hi > most {
            let (lo, hi) = orient((lo, most));
            store.clamp(item, lo, hi)?;
        }
    }
    let (lo, hi) = orient(reach);
    store.clamp(result, lo, hi)?;
    if candidates == 1 {
        let (lo, hi) = orient((least, most));
        store.clamp(candidate, lo, hi)?;
    }
    Ok(Status::Active)
}
