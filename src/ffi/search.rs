//! The functions that work with every solver.

use super::handle::Handle;
use super::pointers::{output_one, write_message};
use super::status::{status, tryback_status};
use super::workspace::{downcast, header, search_header};
use crate::{Error, Search, Stats};
use core::ffi::c_char;

pub use super::opaque::tryback_search;

/// Runs a search for at most `budget` steps. Returns TRYBACK_SOLUTION if it stopped at a solution,
/// TRYBACK_PAUSED if the budget ran out, TRYBACK_EXHAUSTED if there are no more solutions, or an
/// error. The budget never affects which solutions are found, or their order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_run(search: *mut tryback_search, budget: u32) -> tryback_status {
    // SAFETY: the caller promises that each pointer is valid for its length, and overlaps no other.
    status(|| Handle(unsafe { header(search)? }).run(budget))
}

/// Like tryback_run, but counts solutions without stopping at each. It returns TRYBACK_SOLUTION
/// only when the total reaches `limit`, and further calls with that limit do no work. Read the
/// count with tryback_get_stats. For a search from a `_count_init` function, the count may exceed
/// the limit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_run_counting(
    search: *mut tryback_search,
    budget: u32,
    limit: u64,
) -> tryback_status {
    // SAFETY: the caller promises that each pointer is valid for its length, and overlaps no other.
    status(|| Handle(unsafe { search_header(search)? }).run_counting(budget, limit))
}

/// Writes the numbers of steps, dead ends and solutions of a search so far.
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

/// Writes a message that explains why the latest init in `space` failed, such as "the size is 40,
/// but must be from 1 to 32". The text is UTF-8 with a final NUL, and 160 bytes are enough for any
/// message. `length`, which may be NULL, receives the size including the NUL.
///
/// Returns an error if that init succeeded, or if the workspace was invalid or too small to store
/// the message.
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
