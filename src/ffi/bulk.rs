//! The body of every `_solutions` function.

use super::handle::Handle;
use super::opaque::tryback_search;
use super::pointers::{output, output_one, untyped};
use super::status::{
    Success, TRYBACK_OK, TRYBACK_OUT_OF_ORDER, TRYBACK_PAUSED, TRYBACK_SHORT_OUTPUT,
    TRYBACK_SOLUTION, TRYBACK_WRONG_KIND, status, tryback_status,
};
use super::workspace::search_header;
use crate::error::narrow;
use crate::{ErrorKind, Outcome, Search};
use core::alloc::Layout;
use core::ptr::null_mut;

/// The caller's output buffers for a `_solutions` call.
pub(super) struct BulkOutput<T> {
    pub(super) items: *mut T,
    pub(super) capacity: usize,
    pub(super) ends: *mut u32,
    pub(super) most: usize,
    pub(super) count: *mut usize,
}

/// A `_solution` function. Its arguments are a search, an output array, the array's capacity, and a
/// pointer that receives the length.
pub(super) trait Reader<T>:
    Fn(*const tryback_search, *mut T, usize, *mut usize) -> tryback_status
{
}

impl<T, F> Reader<T> for F where
    F: Fn(*const tryback_search, *mut T, usize, *mut usize) -> tryback_status
{
}

impl<T> BulkOutput<T> {
    /// Runs a search and copies its solutions with `read`.
    #[inline(always)]
    pub(super) unsafe fn collect(
        self,
        search: *mut tryback_search,
        budget: u32,
        read: impl Reader<T>,
    ) -> tryback_status {
        // Check the kind first, with an empty output, so that a search whose solutions `read`
        // cannot copy is never run.
        if read(search, null_mut(), 0, null_mut()) == TRYBACK_WRONG_KIND {
            return TRYBACK_WRONG_KIND;
        }
        // SAFETY: the caller's promise is the same.
        unsafe { self.collect_items(search, budget, Layout::new::<T>(), read) }
    }

    /// Like `collect`, for a search that `read` is known to accept. `item` is the layout of one
    /// element of a solution.
    #[inline(always)]
    pub(super) unsafe fn collect_items(
        self,
        search: *mut tryback_search,
        budget: u32,
        item: Layout,
        read: impl Reader<T>,
    ) -> tryback_status {
        // SAFETY: the caller promises that the handle and the three outputs are valid and distinct.
        // `used` never passes `room`, which is within the checked capacity.
        status(|| unsafe {
            let (header, count) = (search_header(search)?, output_one(self.count)?);
            let items = untyped(self.items.cast(), self.capacity, item)?;
            let ends = output(self.ends, if self.ends.is_null() { 0 } else { self.most })?;
            let room = narrow(self.capacity) as usize;
            let (mut handle, mut found, mut used) = (Handle(header), 0, 0);
            let end = handle.stats().steps.saturating_add(budget.into());
            let mut outcome = Ok(Outcome::Solution);
            while outcome == Ok(Outcome::Solution) && found < self.most {
                if handle.is_collected() {
                    outcome = match end.saturating_sub(handle.stats().steps) {
                        0 => Ok(Outcome::Paused),
                        left => handle.run(left as u32),
                    };
                    continue;
                }
                let (free, mut length) = (items.wrapping_add(used * item.size()), 0);
                match read(search, free.cast(), room - used, &mut length) {
                    TRYBACK_OK => {
                        used += length;
                        ends.get_mut(found).into_iter().for_each(|end| *end = used as u32);
                        found += 1;
                    }
                    TRYBACK_OUT_OF_ORDER => {}
                    TRYBACK_SHORT_OUTPUT if found > 0 => break,
                    TRYBACK_SHORT_OUTPUT => {
                        *count = length;
                        return Err(ErrorKind::ShortOutput);
                    }
                    error => return Ok(error),
                }
                handle.set_collected(true);
            }
            // Exhaustion or an error is reported again by the next call, so return the solutions
            // that came before it first.
            let status = match outcome {
                _ if found > 0 => TRYBACK_SOLUTION,
                Ok(Outcome::Solution) => TRYBACK_PAUSED,
                outcome => outcome?.code(),
            };
            *count = found;
            Ok(status)
        })
    }
}
