//! Sets of numbers from 0 to 15, as the bits of a `u16`.

use crate::bits::ones;

/// A set of digits. Bit `d - 1` stands for digit `d`.
pub type Digits = u16;

/// The set of one number.
#[inline(always)]
pub(super) const fn only(number: u8) -> u16 {
    1 << (number & 15)
}

/// The set of the numbers below a count from 1 to 16.
#[inline(always)]
pub(super) const fn below(count: u8) -> u16 {
    u16::MAX >> ((16 - count) & 15)
}

/// The members of a set, from the lowest.
#[inline(always)]
pub(super) fn members(set: u16) -> impl Iterator<Item = u8> {
    ones(set).map(|member| member as u8)
}

/// Whether a set has no more than `most` members. Most targets have no instruction to count them.
#[inline(always)]
pub(super) fn at_most(set: u16, most: u8) -> bool {
    (0..most).fold(set, |rest, _| rest & rest.wrapping_sub(1)) == 0
}
