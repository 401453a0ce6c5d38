//! The caller's inputs and outputs, checked and turned into references.
//!
//! Each function is unsafe for one reason: a pointer that passes the checks must be valid for the
//! stated length, and overlap nothing else that the call uses.

use crate::{Error, ErrorKind};
use core::{alloc::Layout, ffi::c_char, ptr::NonNull, slice};

/// Checks that an array is non-null, aligned and not too long. An empty array may be NULL.
pub(super) fn checked<T>(pointer: *const T, len: usize) -> Result<NonNull<T>, ErrorKind> {
    if len == 0 {
        return Ok(NonNull::dangling());
    }
    let pointer = untyped(pointer.cast_mut().cast(), len, Layout::new::<T>())?;
    NonNull::new(pointer.cast()).ok_or(ErrorKind::Null)
}

/// Like `checked`, for an array whose element type is known only at run time.
#[inline(always)]
pub(super) fn untyped(pointer: *mut u8, len: usize, item: Layout) -> Result<*mut u8, ErrorKind> {
    match len {
        0 => Ok(pointer),
        _ if pointer.is_null() => Err(ErrorKind::Null),
        _ if pointer.addr() & (item.align() - 1) != 0 => Err(ErrorKind::Misaligned),
        _ if len > isize::MAX as usize / item.size().max(1) => Err(ErrorKind::OutOfRange),
        _ => Ok(pointer),
    }
}

pub(super) unsafe fn input<'a, T>(items: *const T, len: usize) -> Result<&'a [T], ErrorKind> {
    // SAFETY: checked, and valid by the caller's promise.
    Ok(unsafe { slice::from_raw_parts(checked(items, len)?.as_ptr(), len) })
}

pub(super) unsafe fn output<'a, T>(items: *mut T, len: usize) -> Result<&'a mut [T], ErrorKind> {
    // SAFETY: checked, and valid by the caller's promise.
    Ok(unsafe { slice::from_raw_parts_mut(checked(items, len)?.as_ptr(), len) })
}

pub(super) unsafe fn input_one<'a, T>(item: *const T) -> Result<&'a T, ErrorKind> {
    // SAFETY: checked, and valid by the caller's promise.
    Ok(unsafe { checked(item, 1)?.as_ref() })
}

pub(super) unsafe fn output_one<'a, T>(item: *mut T) -> Result<&'a mut T, ErrorKind> {
    // SAFETY: checked, and valid by the caller's promise.
    Ok(unsafe { checked(item, 1)?.as_mut() })
}

/// The first `needed` items of an output. Reports that number through `length`, unless it is NULL.
pub(super) unsafe fn reserve<'a, T>(
    items: *mut T,
    capacity: usize,
    needed: usize,
    length: *mut usize,
) -> Result<&'a mut [T], ErrorKind> {
    // SAFETY: by the caller's promise.
    unsafe {
        if !length.is_null() {
            *output_one(length)? = needed;
        }
        output(items, capacity)?.get_mut(..needed).ok_or(ErrorKind::ShortOutput)
    }
}

/// Copies all of `result` to the output, or nothing if it does not fit. Fails with `OutOfOrder` if
/// there is no result.
#[inline(always)]
pub(super) unsafe fn copy_out<T>(
    result: Option<impl IntoIterator<Item = T, IntoIter: ExactSizeIterator>>,
    items: *mut T,
    capacity: usize,
    length: *mut usize,
) -> Result<(), ErrorKind> {
    let result = result.ok_or(ErrorKind::OutOfOrder)?.into_iter();
    // SAFETY: by the caller's promise.
    let slots = unsafe { reserve(items, capacity, result.len(), length)? };
    slots.iter_mut().zip(result).for_each(|(slot, item)| *slot = item);
    Ok(())
}

/// Writes a message as UTF-8 with a final NUL, which its length includes.
pub(super) unsafe fn write_message(
    message: &Error,
    text: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> Result<(), ErrorKind> {
    let mut needed = 1;
    message.spell(|c| needed += c.len_utf8());
    // SAFETY: by the caller's promise.
    let text = unsafe { reserve(text.cast::<u8>(), capacity, needed, length)? };
    text.fill(0);
    let mut slots = text.iter_mut();
    message.spell(|c| c.encode_utf8(&mut [0; 4]).bytes().zip(&mut slots).for_each(|(b, s)| *s = b));
    Ok(())
}
