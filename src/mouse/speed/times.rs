//! The best time so far for each passage, in the caller's table.
//!
//! ```text
//! | the low 16 bits of each time | the high 8 bits of each time, once a run needs them |
//! ```
//!
//! A contest run takes far less than a minute, and so needs only the first part.

use crate::ErrorKind;
use crate::error::or_internal_error;
use crate::index::{at, at_mut, span_mut};

/// The length of a table that is enough for any speed run in a maze of this size.
///
/// A shorter table often suffices. A plan needs an entry for each way through a cell from one open
/// side to another, not counting dead ends, and 50% more if the run takes about a minute or more. A
/// table that is too short causes [`ErrorKind::WorkspaceFull`].
pub const fn speed_table_len(width: u8, height: u8) -> usize {
    18 * width as usize * height as usize
}

/// The width of a packed edge. A value whose higher bits are all ones holds an edge of the route,
/// not a time.
const EDGE_BITS: u32 = 12;
const EDGE_MARK: u32 = u32::MAX << EDGE_BITS;

#[derive(Clone, Debug)]
pub(super) struct Times<M> {
    pub(super) table: M,
    len: u32,
    is_wide: bool,
}

impl<M: AsRef<[u16]> + AsMut<[u16]>> Times<M> {
    pub(super) const fn new(table: M) -> Self {
        Self { table, len: 0, is_wide: false }
    }

    /// Marks `len` passages as not reached.
    pub(super) fn reset(&mut self, len: u32) -> Result<(), ErrorKind> {
        self.table.as_mut().get_mut(..len as usize).ok_or(ErrorKind::WorkspaceFull)?.fill(u16::MAX);
        (self.len, self.is_wide) = (len, false);
        Ok(())
    }

    /// Every time is below this, and the value of a passage that has not been reached is above it.
    #[inline(always)]
    pub(super) fn limit(&self) -> u32 {
        EDGE_MARK & if self.is_wide { 0xff_ffff } else { 0xffff }
    }

    /// Makes room for times up to `time`.
    #[inline(always)]
    pub(super) fn reserve(&mut self, time: u32) -> Result<(), ErrorKind> {
        if time < self.limit() { Ok(()) } else { self.widen() }
    }

    #[cold]
    fn widen(&mut self) -> Result<(), ErrorKind> {
        // 24 bits hold 4.6 hours, which is more than 1,024 cells take with the slowest motion
        // parameters.
        if self.is_wide {
            return Err(ErrorKind::OutOfRange);
        }
        let len = self.len;
        let table = self.table.as_mut().get_mut(..(len + len / 2) as usize);
        let table = table.ok_or(ErrorKind::WorkspaceFull)?;
        let (low, high) = or_internal_error(table.split_at_mut_checked(len as usize))?;
        for (high, &mut low) in span_mut(bytes_mut(high)?, 0, len)?.iter_mut().zip(low) {
            *high = if low == u16::MAX { u8::MAX } else { 0 };
        }
        self.is_wide = true;
        Ok(())
    }

    #[inline(always)]
    pub(super) fn get(&self, slot: u32) -> Result<u32, ErrorKind> {
        let low = u32::from(at(self.table.as_ref(), slot)?);
        if self.is_wide {
            core::hint::cold_path();
            let bytes = or_internal_error(bytemuck::try_cast_slice(self.table.as_ref()).ok())?;
            return Ok(low | u32::from(at::<u8>(bytes, 2 * self.len + slot)?) << 16);
        }
        Ok(low)
    }

    #[inline(always)]
    pub(super) fn set(&mut self, slot: u32, value: u32) -> Result<(), ErrorKind> {
        *at_mut(self.table.as_mut(), slot)? = value as u16;
        if self.is_wide {
            core::hint::cold_path();
            *at_mut(bytes_mut(self.table.as_mut())?, 2 * self.len + slot)? = (value >> 16) as u8;
        }
        Ok(())
    }

    /// Replaces a time with a packed edge, which [`get`](Self::get) then returns in its low bits.
    pub(super) fn set_edge(&mut self, slot: u32, edge: u32) -> Result<(), ErrorKind> {
        self.set(slot, EDGE_MARK | edge)
    }
}

#[inline(always)]
fn bytes_mut(entries: &mut [u16]) -> Result<&mut [u8], ErrorKind> {
    or_internal_error(bytemuck::try_cast_slice_mut(entries).ok())
}
