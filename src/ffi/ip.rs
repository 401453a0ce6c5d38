//! IPv4 addresses from C.

use super::opaque::tryback_search;
use super::options::{Mode, read_options, tryback_options};
use super::pointers::{input, output, output_one, reserve};
use super::solver::Start;
use super::status::{status, tryback_status};
use super::workspace::{Kind, Stored, WorkspaceBuilder, downcast, fits, init, words};
use crate::ip::{self, Addresses, Digits};
use crate::{Error, ErrorKind, Outcome};
use core::{ffi::c_char, ptr::null_mut};

/// The size in bytes of the longest address, including its final NUL.
pub const TRYBACK_IP_SIZE: usize = 16;
/// The maximum number of addresses that can be made from one string of digits.
pub const TRYBACK_IP_MAX_ADDRESSES: usize = 19;
/// The size in bytes of the longest line that tryback_ip_batch writes.
pub const TRYBACK_IP_LINE_SIZE: usize = 304;

const _: () = assert!(TRYBACK_IP_MAX_ADDRESSES == ip::MAX_ADDRESSES);
const _: () = assert!(TRYBACK_IP_LINE_SIZE == ip::LINE_SIZE);

// SAFETY: it is the only type of its solver.
unsafe impl Stored for Addresses {
    const KIND: Kind = Kind::Split(0);
}

/// Sets up a search for the IPv4 addresses that can be made by inserting dots into a string of
/// `length` digits. A solution is an array of char: the address, without a final NUL.
/// tryback_ip_init_with describes the moves in a trace.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_ip_start(
    space: *mut u64,
    size: usize,
    digits: *const c_char,
    length: usize,
    wanted: u32,
    options: *const tryback_options,
    words: *mut usize,
    search: *mut *mut tryback_search,
) -> tryback_status {
    let start = Start { space, size, wanted, options, words, search };
    // SAFETY: the caller promises that each pointer is valid for its length, and overlaps no other.
    unsafe { start.solve(|| Ok(Digits(input(digits.cast(), length)?))) }
}

/// Returns the workspace size, in words, for tryback_ip_init.
///
/// #define TRYBACK_IP_WORDS TRYBACK_WORDS(1, 76)
#[unsafe(no_mangle)]
pub const extern "C" fn tryback_ip_words() -> usize {
    words(1, 76)
}

const _: () = assert!(fits::<Addresses>(tryback_ip_words()));

/// Sets up a search for the IPv4 addresses that can be made by inserting dots into a string of
/// `length` digits. Addresses are ordered by the length of the last octet, then of the third, then
/// of the second. Returns TRYBACK_MALFORMED if the string has a character that is not a digit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_ip_init(
    space: *mut u64,
    size: usize,
    digits: *const c_char,
    length: usize,
    search: *mut *mut tryback_search,
) -> tryback_status {
    // SAFETY: the caller promises that each pointer is valid for its length, and overlaps no other.
    unsafe {
        init(space, size, search, |builder| set_up(builder, input(digits.cast(), length)?, ()))
    }
}

/// Like tryback_ip_init, with options. In a trace, a move's row is the index of an octet, its
/// column is the offset of that octet in the digits, and its value is the octet's length.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_ip_init_with(
    space: *mut u64,
    size: usize,
    digits: *const c_char,
    length: usize,
    options: *const tryback_options,
    search: *mut *mut tryback_search,
) -> tryback_status {
    // SAFETY: the caller promises that each pointer is valid for its length, and overlaps no other.
    unsafe {
        init(space, size, search, |builder| {
            set_up(builder, input(digits.cast(), length)?, read_options(options)?)
        })
    }
}

#[inline(always)]
fn set_up(builder: &mut WorkspaceBuilder, digits: &[u8], mode: impl Mode) -> Result<(), Error> {
    mode.build(builder, |slot, _| {
        let addresses = slot.write(Addresses::none());
        addresses.load(digits).map(|()| addresses)
    })
}

/// After TRYBACK_SOLUTION, writes the address with a final NUL. This needs four bytes more than the
/// number of digits, and so at most TRYBACK_IP_SIZE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_ip_solution(
    search: *const tryback_search,
    address: *mut c_char,
    capacity: usize,
) -> tryback_status {
    // SAFETY: the caller promises that each pointer is valid for its length, and overlaps no other.
    status(|| unsafe {
        let addresses = downcast::<Addresses>(search)?;
        let out = reserve(address.cast(), capacity, addresses.size(), null_mut())?;
        addresses.write(out).ok_or(ErrorKind::OutOfOrder)
    })
}

/// Writes every address that can be made from a string of `length` digits, and their number to
/// `count`, in one call and with no workspace. Returns TRYBACK_SOLUTION, or TRYBACK_EXHAUSTED if
/// there are none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_ip_restore(
    digits: *const c_char,
    length: usize,
    addresses: *mut [c_char; TRYBACK_IP_SIZE],
    capacity: usize,
    count: *mut usize,
) -> tryback_status {
    // SAFETY: the caller promises that each pointer is valid for its length, and overlaps no other.
    status(|| unsafe {
        let count = output_one(count)?;
        let found =
            ip::restore(input(digits.cast::<u8>(), length)?).map_err(|error| error.kind())?;
        for (slot, address) in
            reserve(addresses, capacity, found.len(), count)?.iter_mut().zip(&found)
        {
            *slot = [0; TRYBACK_IP_SIZE];
            slot.iter_mut().zip(address.bytes()).for_each(|(slot, byte)| *slot = byte as c_char);
        }
        Ok(if found.is_empty() { Outcome::Exhausted } else { Outcome::Solution })
    })
}

/// Restores the addresses of many strings of digits, one string per line. Lines end in LF or CRLF,
/// which is optional on the last line. For each input line it writes one line to `text`: the
/// addresses, if any, separated by spaces, or `?` if the input is invalid (tryback_ip_init reports
/// why). No NUL is added.
///
/// `capacity` must be at least TRYBACK_IP_LINE_SIZE, and the call stops when less than that is
/// left. `read` and `written` receive the numbers of bytes consumed and produced. Returns
/// TRYBACK_EXHAUSTED if all the input was consumed. Otherwise it returns TRYBACK_PAUSED: call it
/// again with the rest of the input.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_ip_batch(
    lines: *const c_char,
    length: usize,
    text: *mut c_char,
    capacity: usize,
    read: *mut usize,
    written: *mut usize,
) -> tryback_status {
    // SAFETY: the caller promises that each pointer is valid for its length, and overlaps no other.
    status(|| unsafe {
        let (lines, text) = (input(lines.cast::<u8>(), length)?, output(text.cast(), capacity)?);
        let (read, written) = (output_one(read)?, output_one(written)?);
        let progress = ip::restore_lines(lines, text)?;
        (*read, *written) = (progress.read, progress.written);
        Ok(if progress.read == length { Outcome::Exhausted } else { Outcome::Paused })
    })
}
