//! `x * y == z`, on bounds.
//!
//! A product over two ranges has its extremes at their corners, and so has a quotient whose divisor
//! keeps one sign.
//!
//! Terms: `x`, `y` and `z`.

use super::prelude::*;

pub(crate) fn post(draft: &mut Draft, terms: [Term; 3]) -> Result<(), Error> {
    draft.post(Kind::Product, Event::Bounds, &terms)
}

/// The range of the product of two ranges of 32-bit values.
pub(crate) fn range(x: (i64, i64), y: (i64, i64)) -> (i64, i64) {
    at_corners(x, y, |a, b| (a * b, a * b))
}

pub(crate) fn propagate(store: &mut Store, c: &Constraint, _: &mut [u64]) -> Pruned<Status> {
    let ([x, y, z], _) = c.split_terms()?;
    let (lo, hi) = range(store.range(x)?, store.range(y)?);
    store.clamp(z, lo, hi)?;
    for (factor, other) in [(x, y), (y, x)] {
        let (product, divisor) = (store.range(z)?, store.range(other)?);
        let excludes_zero = |(lo, hi): (i64, i64)| lo > 0 || hi < 0;
        if excludes_zero(divisor) {
            let (lo, hi) = at_corners(product, divisor, |a, b| (ceil_div(a, b), floor_div(a, b)));
            store.clamp(factor, lo, hi)?;
        } else if excludes_zero(product) {
            store.clamp(factor, -magnitude(product), magnitude(product))?;
        }
        if excludes_zero(product) {
            store.remove(factor, 0)?;
        }
    }
    Ok(Status::Active)
}

#[inline(always)]
fn at_corners(a: (i64, i64), b: (i64, i64), f: impl Fn(i64, i64) -> (i64, i64)) -> (i64, i64) {
    let corners = [(a.0, b.0), (a.0, b.1), (a.1, b.0), (a.1, b.1)];
    corners.into_iter().fold((i64::MAX, i64::MIN), |range, (a, b)| hull(range, f(a, b)))
}
