//! Bit sets, division and sorting that cannot panic.
//!
//! A small chip has no instructions for these. It gets one copy of each, where a host inlines them.

/// The position of the lowest set bit. There must be one.
#[cfg_attr(not(target_os = "none"), inline(always))]
#[cfg_attr(target_os = "none", inline(never))]
pub(super) const fn lowest(bits: u64) -> u32 {
    if cfg!(target_os = "none") {
        // Left to itself, the compiler scans both halves.
        let (half, before) = if bits as u32 != 0 { (bits, 0) } else { (bits >> 32, 32) };
        before + (half as u32 | 1 << 31).trailing_zeros()
    } else {
        (bits | 1 << 63).trailing_zeros()
    }
}

/// The position of the highest set bit. There must be one.
#[inline(always)]
pub(super) const fn highest(bits: u64) -> u32 {
    if cfg!(target_os = "none") {
        let (half, before) = if bits >> 32 != 0 { (bits >> 32, 32) } else { (bits, 0) };
        before + (half as u32 | 1).ilog2()
    } else {
        (bits | 1).ilog2()
    }
}

/// The set whose only member is `position`, modulo 64.
#[cfg_attr(not(target_os = "none"), inline(always))]
#[cfg_attr(target_os = "none", inline(never))]
pub(super) const fn bit(position: u32) -> u64 {
    1 << (position % 64)
}

/// The set of the positions below `count`, which is from 1 to 64.
#[inline(always)]
pub(super) const fn first_bits(count: u32) -> u64 {
    (bit(count.wrapping_sub(1)) << 1).wrapping_sub(1)
}

/// All ones if the condition holds, and otherwise 0. As a mask, it replaces a branch that a processor
/// could not predict.
#[inline(always)]
pub(super) const fn all_if(condition: bool) -> u64 {
    (condition as u64).wrapping_neg()
}

/// The number of set bits.
#[cfg_attr(not(target_os = "none"), inline(always))]
#[cfg_attr(target_os = "none", inline(never))]
pub(super) const fn count_bits(bits: u64) -> u32 {
    bits.count_ones()
}

/// The positions of the set bits, from the lowest.
#[inline(always)]
pub(super) fn ones(mut bits: u64) -> impl Iterator<Item = u32> {
    core::iter::from_fn(move || pop_lowest(&mut bits))
}

#[cfg_attr(not(target_os = "none"), inline(always))]
#[cfg_attr(target_os = "none", inline(never))]
pub(super) fn pop_lowest(bits: &mut u64) -> Option<u32> {
    if cfg!(target_os = "none") {
        let position = (*bits != 0).then(|| lowest(*bits))?;
        *bits &= *bits - 1;
        Some(position)
    } else {
        crate::bits::Word::pop_lowest(bits)
    }
}

/// `k * index`, for `k` up to 2^31. A Cortex-M0 multiplies small numbers in one instruction, and others in forty.
#[cfg_attr(not(target_os = "none"), inline(always))]
#[cfg_attr(target_os = "none", inline(never))]
pub(super) fn times(k: u32, index: u32) -> i64 {
    if cfg!(target_os = "none") && (k | index) >> 16 == 0 {
        (k * index).into()
    } else {
        i64::from(k) * i64::from(index)
    }
}

/// `a / b` rounded down, for `a >= 0` and `b > 0`.
#[inline]
pub(super) fn quotient(a: i64, b: u32) -> i64 {
    if cfg!(target_os = "none") {
        long_division(a.cast_unsigned(), b).cast_signed()
    } else if b == 1 {
        a
    } else {
        a.cast_unsigned().checked_div(b.into()).unwrap_or(0).cast_signed()
    }
}

/// Division in a fraction of the code of the C library's for 64 bits.
#[inline(never)]
fn long_division(mut bits: u64, divisor: u32) -> u64 {
    if let Ok(small) = u32::try_from(bits) {
        return small.checked_div(divisor).unwrap_or(0).into();
    }
    // The dividend leaves `bits` at the top as the quotient enters at the bottom.
    let mut rest = 0;
    for _ in 0..u64::BITS {
        (rest, bits) = (rest << 1 | bits >> 63, bits << 1);
        if rest >= u64::from(divisor) {
            (rest, bits) = (rest - u64::from(divisor), bits | 1);
        }
    }
    bits
}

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

#[cfg(test)]
mod tests {
    #[test]
    fn long_division_agrees_with_the_operator() {
        for a in (0..64).flat_map(|bits| [1 << bits, u64::MAX >> bits, (u64::MAX / 7) >> bits]) {
            for b in [1, 2, 3, 7, 9000, 1 << 31, u32::MAX] {
                assert_eq!(super::long_division(a, b), a / u64::from(b), "{a} / {b}");
            }
        }
    }
}
