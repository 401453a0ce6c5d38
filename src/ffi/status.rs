//! Outcomes and errors as C sees them.

use crate::{ErrorKind, Outcome};
use core::ffi::c_char;

/// The result of a call. Negative values are errors.
pub type tryback_status = i32;

/// The call succeeded.
pub const TRYBACK_OK: tryback_status = 0;
/// A solution, or the next chunk of a stream, is ready to read. Run again for the next.
pub const TRYBACK_SOLUTION: tryback_status = 1;
/// The step budget ran out. Run again to continue.
pub const TRYBACK_PAUSED: tryback_status = 2;
/// There are no more solutions, or the count or batch is complete.
pub const TRYBACK_EXHAUSTED: tryback_status = 3;

/// Invalid input: a size, position or setting is out of range.
pub const TRYBACK_OUT_OF_RANGE: tryback_status = -1;
/// Invalid input: a character or value is not allowed, or the input has the wrong shape.
pub const TRYBACK_MALFORMED: tryback_status = -2;
/// Invalid input: two parts of it contradict each other.
pub const TRYBACK_CONFLICT: tryback_status = -3;
/// The workspace is too small.
pub const TRYBACK_WORKSPACE_FULL: tryback_status = -4;
/// The output buffer is too small for the result.
pub const TRYBACK_SHORT_OUTPUT: tryback_status = -5;
/// The call is not valid in the search's current state: for example, reading a solution before one
/// has been found.
pub const TRYBACK_OUT_OF_ORDER: tryback_status = -6;
/// This CPU or this kind of search does not support the request.
pub const TRYBACK_UNSUPPORTED: tryback_status = -7;
/// Internal error: the search found its own state inconsistent.
pub const TRYBACK_INTERNAL: tryback_status = -8;
/// A required pointer is NULL.
pub const TRYBACK_NULL: tryback_status = -9;
/// A pointer is not aligned for its type.
pub const TRYBACK_MISALIGNED: tryback_status = -10;
/// The handle does not point to an initialised workspace, or the workspace has moved.
pub const TRYBACK_BAD_HANDLE: tryback_status = -11;
/// The handle belongs to another kind of search.
pub const TRYBACK_WRONG_KIND: tryback_status = -12;
/// A callback has called into its own search.
pub const TRYBACK_REENTERED: tryback_status = -13;
/// Invalid input: the puzzle has several solutions, but the call requires exactly one.
pub const TRYBACK_AMBIGUOUS: tryback_status = -14;

/// Returns a short description of a status, in static memory.
#[unsafe(no_mangle)]
pub extern "C" fn tryback_status_str(status: tryback_status) -> *const c_char {
    let error = ErrorKind::ALL.into_iter().find(|&kind| kind as tryback_status == status);
    let name = match status {
        TRYBACK_OK => c"ok",
        TRYBACK_SOLUTION => c"solution",
        TRYBACK_PAUSED => c"paused",
        TRYBACK_EXHAUSTED => c"exhausted",
        _ => error.map_or(c"unknown status", ErrorKind::name),
    };
    name.as_ptr()
}

/// A successful result that converts to a status code.
pub(super) trait Success {
    fn code(self) -> tryback_status;
}

impl Success for () {
    fn code(self) -> tryback_status {
        TRYBACK_OK
    }
}

const _: () = assert!(Outcome::Solution as tryback_status == TRYBACK_SOLUTION);
const _: () = assert!(Outcome::Paused as tryback_status == TRYBACK_PAUSED);
const _: () = assert!(Outcome::Exhausted as tryback_status == TRYBACK_EXHAUSTED);

impl Success for Outcome {
    fn code(self) -> tryback_status {
        self as tryback_status
    }
}

impl Success for tryback_status {
    fn code(self) -> tryback_status {
        self
    }
}

/// Runs the body of an entry point, in which `?` returns an error to C.
#[inline(always)]
pub(super) fn status<T: Success>(body: impl FnOnce() -> Result<T, ErrorKind>) -> tryback_status {
    body().map_or_else(|kind| kind as tryback_status, T::code)
}
