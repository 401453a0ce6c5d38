//! A counting argument that detects infeasible problems without a search: for example, a rota with
//! too few nurses for its shifts.
//!
//! A search would have to try every assignment before it failed. Instead, split the primary items
//! into demand and supply. If no option meets more than `r` units of demand per unit of supply that
//! it uses, then no solution does either. Any split is sound. The ones tried here classify items by
//! their counts.

use crate::ErrorKind;
use crate::cover::Spec;
use crate::index::span;

/// Whether the counts alone rule out every solution.
pub(in crate::cover) fn falls_short(spec: &Spec) -> Result<bool, ErrorKind> {
    let splits: [fn([u32; 2]) -> bool; 2] = [|[min, max]| min == max, |[_, max]| max == 1];
    for side_of in splits {
        for demand in [true, false] {
            if exceeds_supply(spec, |count| side_of(count) == demand)? {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

fn exceeds_supply(spec: &Spec, is_demand: impl Fn([u32; 2]) -> bool) -> Result<bool, ErrorKind> {
    let add = |(demand, supply): (u64, u64), count, [least, most]: [u32; 2]| {
        if is_demand(count) {
            (demand + u64::from(least), supply)
        } else {
            (demand, supply + u64::from(most))
        }
    };
    let is_above = |a: (u64, u64), b: (u64, u64)| a.0.saturating_mul(b.1) > b.0.saturating_mul(a.1);
    let mut best_rate = (0, 1);
    for [start, end] in spec.options() {
        let counts =
            span(spec.items, start, end)?.iter().filter_map(|&i| spec.counts.get(i as usize));
        let rate = counts.fold((0, 0), |sums, &count| add(sums, count, [1, 1]));
        if is_above(rate, best_rate) {
            best_rate = rate;
        }
    }
    Ok(is_above(spec.counts.iter().fold((0, 0), |sums, &count| add(sums, count, count)), best_rate))
}
