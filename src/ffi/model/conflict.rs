//! The reason why a model has no solution, from C.

use crate::ffi::opaque::tryback_search;
use crate::ffi::options::tryback_options;
use crate::ffi::pointers::input;
use crate::ffi::solver::{Start, TRYBACK_WANT_ALL};
use crate::ffi::status::tryback_status;
use crate::model::{Conflict, Spec};

/// Sets up a search that explains why a model has no solution, by finding a set of constraints that
/// cannot all hold. `nodes` is as for tryback_model_compile_nodes, or from tryback_builder_nodes,
/// and must stay in place while the search is in use. Constraints that have the same name are kept
/// or dropped together. A single step may compile the whole model, and the workspace usually takes
/// megabytes.
///
/// Each "solution" of this search is such a set, as an array of uint32_t constraint numbers, and is
/// smaller than the one before. At TRYBACK_EXHAUSTED the last set is minimal. If the search reports
/// no set, the model has a solution. An objective is not optimised, and the only option accepted is
/// the seed.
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
