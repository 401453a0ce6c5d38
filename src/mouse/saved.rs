//! Saving a map as bytes, so that it survives a reset.
//!
//! ```text
//! | "TM" | version | width | height | flags | half a byte per cell … | CRC-32 |
//! ```
//!
//! `docs/mouse.md` describes each field. Every release must be able to read what earlier ones
//! wrote.

use super::knowledge::NOWHERE;
use super::reading::Side;
use super::{Heading, Index, Mouse, Pose};
use crate::{Error, ErrorKind, error::or_internal_error};
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

const MAGIC: [u8; 2] = *b"TM";
/// Version 1 is the same, except that it has no code for a passage that has been driven through.
const VERSION: u8 = 2;
const GOAL_REACHED: u8 = 1;
const HEADER: usize = 6;
const CHECKSUM: usize = 4;

/// The size in bytes of the saved map of a maze of this size: 138 for 16 by 16.
pub const fn saved_len(width: u8, height: u8) -> usize {
    HEADER + (width as usize * height as usize).div_ceil(2) + CHECKSUM
}

fn checksum(bytes: &[u8]) -> [u8; CHECKSUM] {
    const CRC: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);
    CRC.checksum(bytes).to_le_bytes()
}

const fn encode(side: Side) -> u8 {
    match side {
        Side::Unknown => 0,
        Side::Open => 1,
        Side::Wall => 2,
        Side::Driven => 3,
    }
}

/// The side whose code is in the lowest two bits.
const fn decode(bits: u8) -> Side {
    match bits & 3 {
        0 => Side::Unknown,
        1 => Side::Open,
        2 => Side::Wall,
        _ => Side::Driven,
    }
}

/// Whether a byte of sides is valid in version 1: no pair of its bits is 3.
fn fits_version_1(byte: u8) -> bool {
    byte & (byte >> 1) & 0b0101_0101 == 0
}

/// Calls `visit` with each side that is saved, and its byte and bit offsets.
fn each_side(
    (width, height): (u8, u8),
    mut visit: impl FnMut(Pose, usize, u8) -> Result<(), ErrorKind>,
) -> Result<(), ErrorKind> {
    let mut nth = 0;
    for y in 0..height {
        for x in 0..width {
            for heading in [Heading::North, Heading::East] {
                visit(Pose::new(x, y, heading), nth / 4, nth as u8 % 4 * 2)?;
                nth += 1;
            }
        }
    }
    Ok(())
}

impl<I: Index, const N: usize> Mouse<I, N> {
    /// Writes the map, and whether the goal has been reached, at the start of `bytes`. Returns the
    /// part that it has written, whose length is [`saved_len`].
    ///
    /// ```
    /// use tryback::mouse::{Heading, Mouse16, Pose, Reading, saved_len};
    ///
    /// let (mut mouse, side) = (Mouse16::new(), Pose::new(3, 4, Heading::East));
    /// mouse.see(side, Reading::Wall)?;
    /// let mut eeprom = [0; saved_len(16, 16)];
    /// mouse.save(&mut eeprom)?;
    ///
    /// let mut after_reset = Mouse16::new();
    /// after_reset.load(&eeprom)?;
    /// assert_eq!(after_reset.map().side(side), Reading::Wall);
    /// # Ok::<(), tryback::Error>(())
    /// ```
    pub fn save<'a>(&self, bytes: &'a mut [u8]) -> Result<&'a [u8], ErrorKind> {
        let (width, height) = (self.map().width(), self.map().height());
        let bytes = bytes.get_mut(..saved_len(width, height)).ok_or(ErrorKind::ShortOutput)?;
        let (body, sum) = or_internal_error(bytes.split_last_chunk_mut())?;
        let (header, sides) = or_internal_error(body.split_first_chunk_mut::<HEADER>())?;
        let flags = if self.knowledge.goal_reached { GOAL_REACHED } else { 0 };
        *header = [MAGIC[0], MAGIC[1], VERSION, width, height, flags];
        sides.fill(0);
        each_side((width, height), |side, byte, bit| {
            *or_internal_error(sides.get_mut(byte))? |= encode(self.map().get(side)) << bit;
            Ok(())
        })?;
        *sum = checksum(body);
        Ok(bytes)
    }

    /// Restores the state that [`save`](Self::save) wrote for a maze of the same size. Trailing
    /// bytes are ignored. On error, the mouse is unchanged.
    ///
    /// The start and the goal are not saved. Set them first.
    #[inline]
    pub fn load(&mut self, bytes: &[u8]) -> Result<(), Error> {
        let Contents { size, goal_reached, sides } = parse(bytes)?;
        let ours = (self.map().width(), self.map().height());
        if size != ours {
            let template = "the saved map is # by #, but the maze is # by #";
            let values = [size.0, size.1, ours.0, ours.1].map(u32::from);
            return Err(Error::new(ErrorKind::Conflict, template, values));
        }
        self.withdraw();
        (self.knowledge.goal_reached, self.knowledge.sightings) = (goal_reached, 0);
        self.knowledge.position = NOWHERE;
        Ok(each_side(size, |side, byte, bit| {
            self.knowledge.map.set(side, decode(or_internal_error(sides.get(byte))? >> bit));
            Ok(())
        })?)
    }
}

/// What a saved map holds.
struct Contents<'a> {
    size: (u8, u8),
    goal_reached: bool,
    sides: &'a [u8],
}

/// Validates a saved map and returns its contents.
#[inline]
fn parse(bytes: &[u8]) -> Result<Contents<'_>, Error> {
    let malformed = |cause| Error::new(ErrorKind::Malformed, cause, []);
    let header = bytes.first_chunk::<HEADER>().filter(|header| header.starts_with(&MAGIC));
    let &[_, _, version, width, height, flags] =
        header.ok_or(malformed("this is not a saved map"))?;
    if !(1..=VERSION).contains(&version) {
        let template = "the saved map is of version #, but only versions 1 to # are known";
        return Err(Error::new(ErrorKind::Unsupported, template, [version.into(), VERSION.into()]));
    }
    let whole =
        bytes.get(..saved_len(width, height)).ok_or(malformed("the saved map is cut short"))?;
    let (body, &sum) = or_internal_error(whole.split_last_chunk())?;
    let sides = or_internal_error(body.get(HEADER..))?;
    if sum != checksum(body) {
        return Err(malformed("the saved map is damaged: its checksum is wrong"));
    }
    if flags > GOAL_REACHED || (version == 1 && !sides.iter().copied().all(fits_version_1)) {
        return Err(malformed("the saved map holds a value that has no meaning"));
    }
    Ok(Contents { size: (width, height), goal_reached: flags == GOAL_REACHED, sides })
}
