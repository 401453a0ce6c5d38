//! The body of every `_solutions` function.

use super::handle::Handle;
use super::pointers::{output, output_one};
use super::search::tryback_search;
use super::status::{
    Success, TRYBACK_OK, TRYBACK_OUT_OF_ORDER, TRYBACK_PAUSED, TRYBACK_SHORT_OUTPUT,
    TRYBACK_SOLUTION, TRYBACK_WRONG_KIND, status, tryback_status,
};
use super::workspace::search_header;
use crate::error::narrow;
use crate::{ErrorKind, Outcome, Search};
use core::ptr::null_mut;

/// The caller's room for solutions.
pub(super) struct Many<T> {
    pub(super) items: *mut T,
    pub(super) capacity: usize,
    pub(super) ends: *mut u32,
    pub(super) most: usize,
    pub(super) count: *mut usize,
}

impl<T> Many<T> {
    /// Runs a search and copies its solutions by `read`, which takes a `_solution`'s output, capacity
    /// and length.
    #[inline(always)]
    pub(super) unsafe fn collect(
        self,
        search: *mut tryback_search,
        budget: u32,
        read: impl Fn(*mut T, usize, *mut usize) -> tryback_status,
    ) -> tryback_status {
        // SAFETY: by the caller's promise.
        status(|| unsafe {
            let (header, count) = (search_header(search)?, output_one(self.count)?);
            let items = output(self.items, self.capacity)?;
            let ends = output(self.ends, if self.ends.is_null() { 0 } else { self.most })?;
            // A reader looks at the kind before its output, so this one reads nothing.
            if read(null_mut(), 1, null_mut()) == TRYBACK_WRONG_KIND {
                return Err(ErrorKind::WrongKind);
            }
            let room = narrow(items.len()) as usize;
            let (mut search, mut found, mut used) = (Handle(header), 0, 0);
            let end = search.stats().steps.saturating_add(budget.into());
            let mut outcome = Ok(Outcome::Solution);
            while outcome == Ok(Outcome::Solution) && found < self.most {
                if search.is_collected() {
                    outcome = match end.saturating_sub(search.stats().steps) {
                        0 => Ok(Outcome::Paused),
                        left => search.run(left as u32),
                    };
                    continue;
                }
                let mut length = 0;
                match read(items.as_mut_ptr().add(used), room - used, &mut length) {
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
                search.set_collected(true);
            }
            // An end or an error comes again at the next call, so the solutions before it go first.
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
