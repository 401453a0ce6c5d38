//! Division and sorting that cannot panic.

/// `a / b` rounded down. `b` must not be 0.
#[inline]
pub(super) fn floor_div(a: i64, b: i64) -> i64 {
    let (a, b) = if b < 0 { (-a, -b) } else { (a, b) };
    a.checked_div_euclid(b).unwrap_or(0)
}

/// `a / b` rounded up. `b` must not be 0.
#[inline]
pub(super) fn ceil_div(a: i64, b: i64) -> i64 {
    -floor_div(-a, b)
}

/// The least range that holds two ranges.
#[inline(always)]
pub(super) fn hull(a: (i64, i64), b: (i64, i64)) -> (i64, i64) {
    (a.0.min(b.0), a.1.max(b.1))
}

/// The range whose [`hull`] with any other is that other.
pub(super) const EMPTY: (i64, i64) = (i64::MAX / 2, i64::MIN / 2);

/// The greatest absolute value in a range.
pub(super) fn magnitude((lo, hi): (i64, i64)) -> i64 {
    hi.max(-lo)
}

/// Shell sort with Knuth's gaps, which for a short list is insertion sort. It takes O(n^1.5) at worst.
pub(super) fn sort_by_key<T: Copy, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    let mut gap = 1;
    while gap < items.len() / 16 {
        gap = 3 * gap + 1;
    }
    while gap > 0 {
        for next in gap..items.len() {
            let Some(&item) = items.get(next) else { break };
            let mut hole = next;
            while let Some(&before) = items.get(hole.wrapping_sub(gap))
                && key(&before) > key(&item)
                && let Some(place) = items.get_mut(hole)
            {
                *place = before;
                hole -= gap;
            }
            if let Some(place) = items.get_mut(hole) {
                *place = item;
            }
        }
        gap /= 3;
    }
}
