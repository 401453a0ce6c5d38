//! A bump allocator that divides the caller's buffer into the slices that a search needs.

use crate::ErrorKind;
use crate::error::or_internal_error;
use bytemuck::Pod;

/// The part of a workspace that has not been allocated yet.
pub(crate) struct Arena<'a> {
    free: &'a mut [u64],
    /// While measuring, the words requested so far.
    measured: Option<usize>,
}

impl<'a> Arena<'a> {
    pub(crate) const fn new(space: &'a mut [u64]) -> Self {
        Self { free: space, measured: None }
    }

    /// Returns the number of words that `allocate` would take from an arena. While being measured,
    /// it receives empty slices, so it must not index them. Using one function both here and for
    /// the real allocation keeps the size and the layout consistent.
    pub(crate) fn measure<T>(allocate: impl FnOnce(&mut Self) -> Result<T, ErrorKind>) -> usize {
        let mut arena = Self { free: &mut [], measured: Some(0) };
        allocate(&mut arena).ok().and(arena.measured).unwrap_or(usize::MAX)
    }

    /// The number of words that `len` items take, or `usize::MAX` on overflow.
    pub(crate) const fn words<T>(len: usize) -> usize {
        match len.checked_mul(size_of::<T>()) {
            Some(bytes) => bytes.div_ceil(size_of::<u64>()),
            None => usize::MAX,
        }
    }

    /// Allocates `len` items, set to zero.
    pub(crate) fn zeroed<T: Pod>(&mut self, len: usize) -> Result<&'a mut [T], ErrorKind> {
        let items = self.scratch(len)?;
        items.fill(T::zeroed());
        Ok(items)
    }

    /// Allocates a copy of `items`.
    pub(crate) fn copy<T: Pod>(&mut self, items: &[T]) -> Result<&'a [T], ErrorKind> {
        let copies = self.scratch(items.len())?;
        copies.iter_mut().zip(items).for_each(|(copy, &item)| *copy = item);
        Ok(copies)
    }

    /// Allocates `len` items without clearing them. A workspace from C may be uninitialised, so the
    /// caller must write each item before it reads it.
    #[inline]
    pub(crate) fn scratch<T: Pod>(&mut self, len: usize) -> Result<&'a mut [T], ErrorKind> {
        const { assert!(align_of::<T>() <= align_of::<u64>()) };
        if let Some(words) = &mut self.measured {
            *words = words.saturating_add(Self::words::<T>(len));
            return Ok(&mut []);
        }
        let space = core::mem::take(&mut self.free);
        let (words, rest) =
            space.split_at_mut_checked(Self::words::<T>(len)).ok_or(ErrorKind::WorkspaceFull)?;
        self.free = rest;
        let bytes = bytemuck::try_cast_slice_mut::<u64, u8>(words).ok();
        let bytes = bytes.and_then(|bytes| bytes.get_mut(..len * size_of::<T>()));
        or_internal_error(bytes.and_then(|bytes| bytemuck::try_cast_slice_mut(bytes).ok()))
    }

    /// Returns the words that have not been allocated.
    pub(crate) fn rest(self) -> &'a mut [u64] {
        self.free
    }
}
