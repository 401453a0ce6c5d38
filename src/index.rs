//! Indexing that cannot panic, for indices that a search has computed itself.
//!
//! An index that is out of range is a bug in the library. It panics in a debug build, and returns
//! [`ErrorKind::Internal`] in a release build.

use crate::{ErrorKind, error::or_internal_error};

/// `entries[index]`.
#[inline(always)]
pub(crate) fn at<T: Copy>(entries: &[T], index: u32) -> Result<T, ErrorKind> {
    or_internal_error(entries.get(index as usize)).copied()
}

/// `&mut entries[index]`.
#[inline(always)]
pub(crate) fn at_mut<T>(entries: &mut [T], index: u32) -> Result<&mut T, ErrorKind> {
    or_internal_error(entries.get_mut(index as usize))
}

/// `&entries[start..end]`.
#[inline(always)]
pub(crate) fn span<T>(entries: &[T], start: u32, end: u32) -> Result<&[T], ErrorKind> {
    or_internal_error(entries.get(start as usize..end as usize))
}

/// `&mut entries[start..end]`.
#[inline(always)]
pub(crate) fn span_mut<T>(entries: &mut [T], start: u32, end: u32) -> Result<&mut [T], ErrorKind> {
    or_internal_error(entries.get_mut(start as usize..end as usize))
}
