//! The calls that serve every solver.

use super::handle::Handle;
use super::pointers::{output_one, reserve};
use super::status::{status, tryback_status};
use super::workspace::{header, open, search_header};
use crate::{Error, Search, Stats};
use core::ffi::c_char;

/// A search that an init function has set up in a workspace.
pub struct tryback_search;

/// Works for at most `budget` steps, and gives TRYBACK_SOLUTION, TRYBACK_PAUSED or
/// TRYBACK_EXHAUSTED. Where a search pauses never changes what it finds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_run(search: *mut tryback_search, budget: u32) -> tryback_status {
    // SAFETY: by the module's contract.
    status(|| Handle(unsafe { header(search)? }).run(budget))
}

/// Like tryback_run, but passes solutions by until there have been `limit` in all, and only then
/// gives TRYBACK_SOLUTION. From then on it does no work. tryback_get_stats has the count, which in a
/// search from a `_count_init` may pass the limit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_run_counting(
    search: *mut tryback_search,
    budget: u32,
    limit: u64,
) -> tryback_status {
    // SAFETY: by the module's contract.
    status(|| Handle(unsafe { search_header(search)? }).run_counting(budget, limit))
}

/// Tells how much a search has done.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_get_stats(
    search: *const tryback_search,
    stats: *mut Stats,
) -> tryback_status {
    // SAFETY: by the module's contract.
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
    status(|| {
        // SAFETY: by the module's contract.
        let error = unsafe { open::<Error>(space.cast())? };
        let mut needed = 1;
        error.spell(|c| needed += c.len_utf8());
        // SAFETY: by the module's contract.
        let text = unsafe { reserve(text.cast::<u8>(), capacity, needed, length)? };
        text.fill(0);
        let mut slots = text.iter_mut();
        error.spell(|c| {
            c.encode_utf8(&mut [0; 4]).bytes().zip(&mut slots).for_each(|(b, s)| *s = b)
        });
        Ok(())
    })
}
