//! Restoring many strings of digits at once, as lines of text.

use super::{Addresses, MAX_ADDRESSES};
use crate::error::or_internal_error;
use crate::{ErrorKind, Search};

/// The size of the longest line that [`restore_lines`] writes: each address has up to 15 bytes and
/// a separator.
pub const LINE_SIZE: usize = 16 * MAX_ADDRESSES;

/// How much [`restore_lines`] has read and written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// The number of input bytes consumed, which is always a whole number of lines.
    pub read: usize,
    /// The number of output bytes written.
    pub written: usize,
}

/// For each line of `lines`, writes one line to `out`: the addresses separated by spaces, or `?` if
/// the input is invalid. It stops when fewer than [`LINE_SIZE`] bytes of `out` are left.
///
/// ```
/// let mut out = [0; 1000];
/// let progress = tryback::ip::restore_lines(b"1111\r\n12x4\n123", &mut out)?;
/// assert_eq!(&out[..progress.written], b"1.1.1.1\n?\n\n");
/// # Ok::<(), tryback::Error>(())
/// ```
pub fn restore_lines(lines: &[u8], out: &mut [u8]) -> Result<Progress, ErrorKind> {
    if out.len() < LINE_SIZE {
        return Err(ErrorKind::ShortOutput);
    }
    let mut progress = Progress::default();
    for line in lines.split_inclusive(|&byte| byte == b'\n') {
        let room = out.get_mut(progress.written..).and_then(<[u8]>::first_chunk_mut);
        let Some(room) = room else { break };
        let digits = line.strip_suffix(b"\n").unwrap_or(line);
        progress.written += write_line(digits.strip_suffix(b"\r").unwrap_or(digits), room)?;
        progress.read += line.len();
    }
    Ok(progress)
}

/// Returns the length of the line.
fn write_line(digits: &[u8], line: &mut [u8; LINE_SIZE]) -> Result<usize, ErrorKind> {
    let Ok(mut addresses) = Addresses::new(digits) else {
        [line[0], line[1]] = *b"?\n";
        return Ok(2);
    };
    let mut length = 0;
    while addresses.next_solution()? {
        let address = or_internal_error(line.get_mut(length..length + addresses.size()))?;
        or_internal_error(addresses.write(address))?;
        *or_internal_error(address.last_mut())? = b' ';
        length += address.len();
    }
    let last = length.saturating_sub(1);
    *or_internal_error(line.get_mut(last))? = b'\n';
    Ok(last + 1)
}
