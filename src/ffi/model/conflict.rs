//! The reason why a model has no solution, from C.

use crate::ffi::opaque::tryback_search;
use crate::ffi::options::tryback_options;
use crate::ffi::pointers::input;
use crate::ffi::solver::{Start, TRYBACK_WANT_ALL};
use crate::ffi::status::tryback_status;
use crate::model::{Conflict, Spec};

/// Sets up a search for the reason why a model has no solution: a set of constraints that cannot all
/// hold. It takes the same nodes as tryback_model_compile_nodes, which must stay in place while the
/// search is in use. Constraints that have the same name are kept or dropped together. One step can
/// compile the whole model.
///
/// An item of a "solution" is a uint32_t, the number of one of those constraints. Each such set is
/// smaller than the one before, and at TRYBACK_EXHAUSTED the last is minimal. If there is none, the
/// model has a solution. The objective is not optimised. Of the options, it takes a seed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_model_conflict_start(
    space: *mut u64,
    size: usize,
    nodes: *const i32,
    length: usize,
    options: *const tryback_options,
    words: *mut usize,
    search: *mut *mut tryback_search,
) -> tryback_status {
    let start = Start { space, size, wanted: TRYBACK_WANT_ALL, options, words, search };
    // SAFETY: the caller promises that each pointer is valid for its length and overlaps no other, and
    // that the nodes outlive the search.
    unsafe { start.solve(|| Ok(Conflict(Spec::new(input(nodes, length)?)))) }
}
