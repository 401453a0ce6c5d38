//! The steps of a C program that every solver's tests take.
#![allow(unsafe_code, clippy::undocumented_unsafe_blocks, reason = "these call as C does")]

use super::workspace;
use std::{ffi::CStr, ptr::null_mut};
use tryback::ffi::{search::*, status::*};

pub type Handle = *mut tryback_search;

/// Calls an init on a new workspace. Gives the handle, or the error and what `tryback_explain` says.
pub fn start(
    words: usize,
    init: impl FnOnce(*mut u64, usize, *mut Handle) -> tryback_status,
) -> Result<Handle, (tryback_status, String)> {
    let (space, mut search, mut text) = (workspace(words).as_mut_ptr(), null_mut(), [0; 160]);
    match init(space, 8 * words, &mut search) {
        TRYBACK_OK => Ok(search),
        status => unsafe {
            assert!(search.is_null());
            assert_eq!(tryback_explain(space, text.as_mut_ptr(), 160, null_mut()), TRYBACK_OK);
            Err((status, CStr::from_ptr(text.as_ptr()).to_str().unwrap().into()))
        },
    }
}

/// Asks a call that takes an output, a capacity and a length for the length, and then for the items.
#[track_caller]
pub fn read<T: Clone + Default>(
    call: impl Fn(*mut T, usize, *mut usize) -> tryback_status,
) -> Result<Vec<T>, tryback_status> {
    let mut length = 0;
    match call(null_mut(), 0, &mut length) {
        TRYBACK_OK => assert_eq!(length, 0),
        TRYBACK_SHORT_OUTPUT => assert_ne!(length, 0),
        error => return Err(error),
    }
    let mut items = vec![T::default(); length];
    assert_eq!(call(items.as_mut_ptr(), length, null_mut()), TRYBACK_OK);
    Ok(items)
}
