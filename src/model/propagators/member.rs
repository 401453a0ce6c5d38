//! A literal holds exactly when a wide variable is in a set. This keeps a wide domain's holes.
//!
//! Terms: the literal's slot, and the variable. Data: the literal's mask, then the set as ranges of
//! values, in increasing order and with gaps between them.

use super::prelude::*;

/// The ranges may be in any order, and may overlap or be empty.
pub(crate) fn post(
    draft: &mut Draft,
    literal: Literal,
    x: Term,
    ranges: impl Iterator<Item = [i32; 2]>,
) -> Result<(), Error> {
    draft.post_reified(Kind::Member, literal, Event::Bounds, [x].into_iter())?;
    for [lo, hi] in ranges.filter(|[lo, hi]| lo <= hi) {
        draft.number(lo)?;
        draft.number(hi)?;
    }
    let ranges: &mut [[i32; 2]] = items_mut(or_internal_error(draft.data_mut()?.get_mut(2..))?);
    sort_by_key(ranges, |range| range[0]);
    let mut merged = 0;
    for i in 0..narrow(ranges.len()) {
        let [lo, hi] = at(ranges, i)?;
        match ranges.get_mut((merged as usize).wrapping_sub(1)) {
            Some([_, end]) if lo <= end.saturating_add(1) => *end = hi.max(*end),
            _ => (*at_mut(ranges, merged)?, merged) = ([lo, hi], merged + 1),
        }
    }
    let unused = 2 * (ranges.len() - merged as usize);
    Ok(draft.drop_data(unused)?)
}

/// The ranges of a constraint that overlap the values from `lo` to `hi`.
pub(crate) fn overlapping<'a>(c: &Constraint<'a>, (lo, hi): (i64, i64)) -> Pruned<&'a [[i32; 2]]> {
    let ranges: &[[i32; 2]] = items(c.split_data::<1>()?.1);
    let start = ranges.partition_point(|range| i64::from(range[1]) < lo);
    let end = ranges.partition_point(|range| i64::from(range[0]) <= hi);
    Ok(ranges.get(start..end).unwrap_or_default())
}

pub(crate) fn propagate(store: &mut Store, c: &Constraint, _: &mut [u64]) -> Pruned<Status> {
    let (literal, ([_, x], _)) = (c.literal()?, c.split_terms()?);
    let (lo, hi) = store.range(x)?;
    let ranges = overlapping(c, (lo, hi))?;
    let (Some(first), Some(last)) = (ranges.first(), ranges.last()) else {
        store.decide(literal, false)?;
        return Ok(Status::Entailed);
    };
    let (first, last) = (first.map(i64::from), last.map(i64::from));
    if first[0] <= lo && hi <= first[1] {
        store.decide(literal, true)?;
        return Ok(Status::Entailed);
    }
    match store.truth(literal)? {
        Some(true) => store.clamp(x, first[0], last[1])?,
        Some(false) => {
            let lo = if first[0] <= lo { first[1] + 1 } else { lo };
            store.clamp(x, lo, if hi <= last[1] { last[0] - 1 } else { hi })?;
        }
        None => {}
    }
    Ok(Status::AtFixpoint)
}
