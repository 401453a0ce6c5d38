//! A slice that can be indexed with no risk of a panic.

use crate::ErrorKind;
use crate::error::or_internal_error;
use core::cell::Cell;
use core::ops::{Index, IndexMut, Range};

/// An index out of range is a bug in the library. Such a lookup returns a spare item, so that the
/// algorithms need no error paths, and [`check`](Self::check) then makes the whole call fail.
pub(super) struct Table<'a, T> {
    pub(super) items: &'a mut [T],
    spare: T,
    failed: Cell<bool>,
}

impl<'a, T: Default> Table<'a, T> {
    #[inline(always)]
    pub(super) fn new(items: &'a mut [T]) -> Self {
        Self { items, spare: T::default(), failed: Cell::new(false) }
    }

    #[inline(always)]
    pub(super) fn slice(&self, range: Range<usize>) -> &[T] {
        found(self.items.get(range), &self.failed).unwrap_or_default()
    }

    /// Row `n`, if the items are in rows of this length.
    #[inline(always)]
    pub(super) fn row(&self, n: u8, length: u8) -> &[T] {
        let (start, length) = (usize::from(n) * usize::from(length), usize::from(length));
        self.slice(start..start + length)
    }

    #[inline(always)]
    pub(super) fn check(&self) -> Result<(), ErrorKind> {
        if self.failed.get() { Err(ErrorKind::Internal) } else { Ok(()) }
    }
}

#[inline(always)]
fn found<T>(lookup: Option<T>, failed: &Cell<bool>) -> Option<T> {
    let fail = |_: &_| {
        core::hint::cold_path();
        failed.set(true);
    };
    or_internal_error(lookup).inspect_err(fail).ok()
}

impl<T, I: Into<usize>> Index<I> for Table<'_, T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, index: I) -> &T {
        found(self.items.get(index.into()), &self.failed).unwrap_or(&self.spare)
    }
}

impl<T, I: Into<usize>> IndexMut<I> for Table<'_, T> {
    #[inline(always)]
    fn index_mut(&mut self, index: I) -> &mut T {
        found(self.items.get_mut(index.into()), &self.failed).unwrap_or(&mut self.spare)
    }
}
