//! The integer types that a mouse uses, which depend on the size of its maze.

use core::fmt::Debug;

/// The number of a cell: `u8` up to 16 by 16, and `u16` past that.
pub trait Index: Number {}

pub trait Number: 'static + Copy + Eq + Into<usize> {
    /// An integer with twice as many bits.
    type Double: Copy + Debug + Default + Into<u32>;

    const ZERO: Self;

    fn wrap(index: usize) -> Self;

    fn wrap_double(value: u32) -> Self::Double;
}

macro_rules! impl_index {
    ($($index:ty => $double:ty),*) => {$(
        impl Index for $index {}

        impl Number for $index {
            type Double = $double;

            const ZERO: Self = 0;

            #[inline(always)]
            fn wrap(index: usize) -> Self {
                index as Self
            }

            #[inline(always)]
            fn wrap_double(value: u32) -> $double {
                value as $double
            }
        }
    )*};
}

impl_index!(u8 => u16, u16 => u32);
