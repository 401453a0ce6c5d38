//! Sets of small numbers, stored as the bits of a word.

/// The positions of the set bits in `word`, from the lowest.
#[inline(always)]
pub(crate) fn ones<W: Word>(mut word: W) -> impl Iterator<Item = u32> {
    core::iter::from_fn(move || word.pop_lowest())
}

/// An unsigned integer used as a bit set. Each width has its own implementation, so that a 32-bit
/// processor does no 64-bit arithmetic for a narrow set.
pub(crate) trait Word: Copy {
    /// Clears the lowest set bit, and returns its position.
    fn pop_lowest(&mut self) -> Option<u32>;
}

macro_rules! impl_word {
    ($($word:ty),*) => {$(
        impl Word for $word {
            #[inline(always)]
            fn pop_lowest(&mut self) -> Option<u32> {
                let position = core::num::NonZero::new(*self)?.trailing_zeros();
                *self &= *self - 1;
                Some(position)
            }
        }
    )*};
}

impl_word!(u8, u16, u32, u64);
