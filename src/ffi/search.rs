//! The calls that serve every solver.

use super::handle::Handle;
use super::pointers::{output_one, write_message};
use super::status::{status, tryback_status};
use super::workspace::{downcast, header, search_header};
use crate::{Error, Search, Stats};
use core::ffi::c_char;

pub use super::opaque::tryback_search;

/// Works for at most `budget` steps, and gives TRYBACK_SOLUTION, TRYBACK_PAUSED or
/// TRYBACK_EXHAUSTED. Where a search pauses never changes what it finds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_run(search: *mut tryback_search, budget: u32) -> tryback_status {
    // SAFETY: the caller promises that each pointer is valid for its length, and overlaps no other.
    status(|| Handle(unsafe { header(search)? }).run(budget))
}

/// Like tryback_run, but counts solutions without stopping, until the total reaches `limit`. Only
/// then it returns TRYBACK_SOLUTION. From then on it does no work. tryback_get_stats has the count, which in a
/// search from a `_count_init` may pass the limit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_run_counting(
    search: *mut tryback_search,
    budget: u32,
    limit: u64,
) -> tryback_status {
    // SAFETY: the caller promises that each pointer is valid for its length, and overlaps no other.
    status(|| Handle(unsafe { search_header(search)? }).run_counting(budget, limit))
}

/// Tells how much a search has done.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_get_stats(
    search: *const tryback_search,
    stats: *mut Stats,
) -> tryback_status {
    // SAFETY: the caller promises that each pointer is valid for its length, and overlaps no other.
    status(|| unsafe {
        *output_one(stats)? = Handle(search_header(search)?).stats();
        Ok(())
    })
}

/// Says why the latest init in `space` failed, as UTF-8 text with a final NUL: "the size is 40, but
/// must be from 1 to 32". `length` may be NULL; it counts the NUL. 160 bytes hold any message.
///
/// Gives an error if that init succeeded, or could not use the workspace even to keep its cause.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_explain(
    space: *const u64,
    text: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> tryback_status {
    // SAFETY: the caller promises that the workspace and both outputs are valid and distinct.
    status(|| unsafe { write_message(downcast::<Error>(space.cast())?, text, capacity, length) })
}
