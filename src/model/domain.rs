//! Domains, and the terms and literals through which constraints see them.
//!
//! A domain is one 64-bit word on every target. It holds *indices*, which count from 0:
//!
//! ```text
//! bit set   bit i is set if index i is possible          for a span of at most 64 values
//! wide      | greatest index: 32 | least index: 32 |     for any other
//! ```
//!
//! A value is an index plus the offset of a [`Term`], so `x` and `x + 3` share one word.

use super::math::{all_if, bit, count_bits, highest, lowest};
use bytemuck::Pod;
use core::slice;

/// Declares a struct with no padding, so that plain words can be read as a slice of it.
macro_rules! flat_struct {
    ($(#[$meta:meta])* $vis:vis struct $name:ident {
        $($(#[$field_meta:meta])* $field_vis:vis $field:ident: $type:ty,)*
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[repr(C)]
        $vis struct $name { $($(#[$field_meta])* $field_vis $field: $type,)* }

        #[allow(unsafe_code)]
        const _: () = {
            const fn size<T: bytemuck::Pod>() -> usize { size_of::<T>() }
            assert!(size_of::<$name>() == 0 $(+ size::<$type>())*);
            // SAFETY: every field is `Pod`, so zeros are valid for it.
            unsafe impl bytemuck::Zeroable for $name {}
            // SAFETY: every field is `Pod`, and the assertion shows that there is no padding.
            unsafe impl bytemuck::Pod for $name {}
        };
    };
}
pub(super) use flat_struct;

/// The whole items of type `T` at the start of `words`. Unlike `bytemuck`'s casts it cannot fail, which
/// saves a chip a check and a second division at each use.
#[inline(always)]
#[allow(unsafe_code)]
pub(super) const fn items<T: Pod, W: Pod>(words: &[W]) -> &[T] {
    // SAFETY: the items are aligned and lie inside `words`, and any bytes are a valid `Pod` value.
    unsafe { slice::from_raw_parts(words.as_ptr().cast(), count_items::<T, W>(words)) }
}

/// Like [`items`], to change them.
#[inline(always)]
#[allow(unsafe_code)]
pub(crate) const fn items_mut<T: Pod, W: Pod>(words: &mut [W]) -> &mut [T] {
    let count = count_items::<T, W>(words);
    // SAFETY: as in `items`. The result takes over the borrow, and leaves valid `Pod` words behind.
    unsafe { slice::from_raw_parts_mut(words.as_mut_ptr().cast(), count) }
}

#[inline(always)]
const fn count_items<T, W>(words: &[W]) -> usize {
    const { assert!(align_of::<T>() <= align_of::<W>()) };
    size_of_val(words) / size_of::<T>()
}

flat_struct! {
    /// 64 bits in a compiled model, which is aligned for 32 and is the same in either byte order.
    pub(crate) struct Pair {
        low: u32,
        high: u32,
    }
}

impl Pair {
    pub(crate) const fn new(bits: u64) -> Self {
        Self { low: bits as u32, high: (bits >> 32) as u32 }
    }

    #[inline(always)]
    pub(crate) const fn bits(self) -> u64 {
        self.low as u64 | (self.high as u64) << 32
    }

    #[inline(always)]
    pub(crate) const fn signed(self) -> i64 {
        self.bits().cast_signed()
    }
}

flat_struct! {
    /// Where a domain is stored, and in which form.
    pub(crate) struct Slot {
        pub(super) code: u32,
    }
}

impl Slot {
    /// The domain whose only index is 0. Constants are offsets from it.
    pub(crate) const ZERO: Self = Self { code: 0 };
    const WIDE: u32 = 1 << 31;

    pub(crate) const fn new(number: u32, is_wide: bool) -> Self {
        Self { code: if is_wide { number | Self::WIDE } else { number } }
    }

    #[inline(always)]
    pub(crate) const fn number(self) -> u32 {
        self.code & !Self::WIDE
    }

    #[inline(always)]
    pub(crate) const fn is_wide(self) -> bool {
        self.code & Self::WIDE != 0
    }
}

flat_struct! {
    /// A domain as one constraint sees it.
    pub(crate) struct Term {
        pub slot: Slot,
        /// The offset from an index to its value, unless the constraint says that it is a coefficient.
        pub k: i32,
    }
}

impl Term {
    pub(crate) const fn constant(value: i32) -> Self {
        Self { slot: Slot::ZERO, k: value }
    }

    /// The index of a value. For a value below the offset, the result wraps round to a number that is
    /// above every index of the term.
    #[inline(always)]
    pub(crate) const fn index_of(self, value: i32) -> u32 {
        value.wrapping_sub(self.k).cast_unsigned()
    }

    #[inline(always)]
    pub(crate) const fn offset(self) -> i64 {
        self.k as i64
    }
}

/// The condition that a bit set's index is one of those in `mask`. So `x == 3` needs no variable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Literal {
    pub slot: Slot,
    pub mask: u64,
}

impl Literal {
    pub(crate) const TRUE: Self = Self { slot: Slot::ZERO, mask: u64::MAX };
    pub(crate) const FALSE: Self = Self::TRUE.negated_if(true);

    #[inline(always)]
    pub(crate) const fn negated_if(self, negate: bool) -> Self {
        Self { slot: self.slot, mask: if negate { !self.mask } else { self.mask } }
    }

    /// Whether it holds, if the bit set decides that.
    #[inline(always)]
    pub(crate) const fn truth_in(self, bits: u64) -> Option<bool> {
        match (bits & self.mask, bits & !self.mask) {
            (0, _) => Some(false),
            (_, 0) => Some(true),
            _ => None,
        }
    }
}

/// A domain's word, with its form. It is never empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Domain {
    pub word: u64,
    pub is_wide: bool,
}

impl Domain {
    /// The indices from 0 to `last`.
    pub(crate) const fn up_to(last: u32) -> Self {
        let is_wide = last >= u64::BITS;
        Self { word: if is_wide { (last as u64) << 32 } else { u64::MAX >> (63 - last) }, is_wide }
    }

    /// The least and the greatest index.
    #[cfg_attr(vectors, inline(always))]
    #[cfg_attr(target_os = "none", inline(never))]
    pub(crate) const fn ends(self) -> (u32, u32) {
        if self.is_wide {
            (self.word as u32, (self.word >> 32) as u32)
        } else {
            (lowest(self.word), highest(self.word))
        }
    }

    /// [`ends`](Self::ends), widened for arithmetic.
    #[inline(always)]
    pub(crate) const fn bounds(self) -> (i64, i64) {
        let (lo, hi) = self.ends();
        (lo as i64, hi as i64)
    }

    /// The number of indices, less one.
    #[cfg_attr(vectors, inline(always))]
    #[cfg_attr(target_os = "none", inline(never))]
    pub(crate) const fn spare(self) -> u32 {
        if self.is_wide {
            ((self.word >> 32) as u32).wrapping_sub(self.word as u32)
        } else {
            count_bits(self.word).wrapping_sub(1)
        }
    }

    #[inline(always)]
    pub(crate) const fn is_fixed(self) -> bool {
        if self.is_wide { self.word >> 32 == self.word as u32 as u64 } else { is_single(self.word) }
    }

    #[cfg_attr(vectors, inline(always))]
    #[cfg_attr(target_os = "none", inline(never))]
    pub(crate) const fn has(self, index: u32) -> bool {
        if self.is_wide {
            (self.word as u32 <= index) & (index <= (self.word >> 32) as u32)
        } else {
            (index < 64) & (self.word & bit(index) != 0)
        }
    }

    /// [`has`](Self::has), for a number that may be no index at all.
    #[inline]
    pub(crate) const fn contains(self, index: i64) -> bool {
        index >> 32 == 0 && self.has(index as u32)
    }

    /// The indices plus `offset`, as a bit set of those from 0 to 63.
    #[inline]
    pub(crate) fn window(self, offset: i64) -> u64 {
        if self.is_wide {
            range_mask(self.bounds().0 + offset, self.bounds().1 + offset)
        } else {
            shift(self.word, offset)
        }
    }

    /// The word with only the indices from `lo` to `hi`, unless there are none.
    #[cfg_attr(vectors, inline(always))]
    #[cfg_attr(target_os = "none", inline(never))]
    pub(crate) fn clamped(self, lo: i64, hi: i64) -> Option<u64> {
        if self.is_wide {
            let (lo, hi) = (lo.max(self.bounds().0), hi.min(self.bounds().1));
            (lo <= hi).then_some(lo.cast_unsigned() | hi.cast_unsigned() << 32)
        } else {
            Some(self.word & range_mask(lo, hi)).filter(|&word| word != 0)
        }
    }
}

flat_struct! {
    /// The indices of a domain that a propagator has found to be possible, in the form of that
    /// domain. Unlike a domain, it can be empty.
    pub(crate) struct Support {
        pub word: u64,
    }
}

impl Support {
    #[inline(always)]
    pub(crate) const fn empty(slot: Slot) -> Self {
        Self { word: if slot.is_wide() { u32::MAX as u64 } else { 0 } }
    }

    /// Adds an index of the slot, if the condition holds.
    #[cfg_attr(vectors, inline(always))]
    #[cfg_attr(target_os = "none", inline(never))]
    pub(crate) fn add_if(&mut self, slot: Slot, index: u32, condition: bool) {
        if !slot.is_wide() {
            self.word |= bit(index) & all_if(condition);
        } else if condition {
            let (lo, hi) = (index.min(self.word as u32), index.max((self.word >> 32) as u32));
            self.word = u64::from(lo) | u64::from(hi) << 32;
        }
    }
}

/// Whether a bit set has at most one member.
#[inline(always)]
pub(crate) const fn is_single(bits: u64) -> bool {
    bits & bits.wrapping_sub(1) == 0
}

/// Shifts left, or right if `by` is negative, by any distance.
#[cfg_attr(vectors, inline(always))]
#[cfg_attr(target_os = "none", inline(never))]
pub(crate) const fn shift(bits: u64, by: i64) -> u64 {
    match by {
        0..64 => bits << by,
        -63..0 => bits >> -by,
        _ => 0,
    }
}

/// The bits from `lo` to `hi`, which may be any numbers.
#[cfg_attr(vectors, inline(always))]
#[cfg_attr(target_os = "none", inline(never))]
pub(crate) fn range_mask(lo: i64, hi: i64) -> u64 {
    let (lo, hi) = (lo.max(0), hi.min(63));
    if lo > hi { 0 } else { (u64::MAX << lo) & (u64::MAX >> (63 - hi)) }
}
