//! The search for the addresses of one string.

use crate::engine::wraps_search;
use crate::split::{Rule, Split};
use crate::{Error, ErrorKind, Solve, error::or_internal_error};
use arrayvec::{ArrayString, ArrayVec};

/// An address in dotted form.
pub type Address = ArrayString<15>;

/// The maximum number of addresses for one string: the number of ways to write 8 as a sum of four
/// octet lengths from 1 to 3.
pub const MAX_ADDRESSES: usize = 19;

/// Returns every address that can be made by inserting dots into `digits`.
///
/// ```
/// let addresses = tryback::ip::restore("25525511135")?;
/// assert_eq!(&addresses[0], "255.255.111.35");
/// assert_eq!(&addresses[1], "255.255.11.135");
/// # Ok::<(), tryback::Error>(())
/// ```
pub fn restore(digits: impl AsRef<[u8]>) -> Result<ArrayVec<Address, MAX_ADDRESSES>, Error> {
    let mut addresses = ArrayVec::new();
    for address in Addresses::new(digits)?.solutions() {
        or_internal_error(addresses.try_push(address?).ok())?;
    }
    Ok(addresses)
}

/// A search for the addresses that can be made by inserting dots into a string of digits.
pub struct Addresses(Split<ArrayVec<u8, 12>, Octet, 4>);

impl Addresses {
    /// Creates the search, or fails if a character is not a digit. A string that is too short or
    /// too long is not an error, but has no addresses.
    pub fn new(digits: impl AsRef<[u8]>) -> Result<Self, Error> {
        let mut addresses = Self::none();
        addresses.load(digits.as_ref())?;
        Ok(addresses)
    }

    pub(crate) const fn none() -> Self {
        Self(Split::unmeasured(ArrayVec::new_const(), 3, Octet))
    }

    #[inline]
    pub(crate) fn load(&mut self, digits: &[u8]) -> Result<(), Error> {
        check(digits)?;
        self.0.edit(|text| {
            // A string that is too long has no addresses, just like an empty one.
            if !digits.iter().all(|&digit| text.try_push(digit).is_ok()) {
                text.clear();
            }
        });
        Ok(())
    }

    /// The number of digits, or 0 if there are too many for an address.
    pub(super) fn digit_count(&self) -> usize {
        self.0.text().len()
    }

    /// The size in bytes of each address, including a final NUL.
    pub(crate) fn size(&self) -> usize {
        self.digit_count() + 4
    }

    /// Writes the address and a NUL into [`size`](Self::size) bytes, if the search has just stopped
    /// at one.
    pub(crate) fn write(&self, out: &mut [u8]) -> Option<()> {
        let (mut lengths, mut digits) = (self.0.lengths()?, self.0.text().iter());
        let mut left = lengths.next()?;
        for byte in out {
            (*byte, left) = match left.checked_sub(1) {
                Some(left) => (*digits.next()?, left),
                None => lengths.next().map_or((0, 0), |length| (b'.', length)),
            };
        }
        Some(())
    }
}

wraps_search!(impl[] Addresses => 0, Move = u16);

impl Solve for Addresses {
    type Solution = Address;

    #[inline]
    fn solution(&self) -> Option<Address> {
        let (mut bytes, mut address) = ([0; 15], Address::new());
        let bytes = bytes.get_mut(..self.size() - 1)?;
        self.write(bytes)?;
        let fits = bytes.iter().all(|&byte| address.try_push(char::from(byte & 0x7f)).is_ok());
        or_internal_error(fits.then_some(address)).ok()
    }
}

/// A number up to 255, with no leading zero.
struct Octet;

impl Rule<[u8]> for Octet {
    #[inline]
    fn accepts(&self, _: usize, text: &[u8]) -> bool {
        match *text {
            [b'0', _, ..] => false,
            [a, b, c] => u32::from_be_bytes([0, a, b, c]) <= u32::from_be_bytes(*b"\x00255"),
            _ => true,
        }
    }
}

fn check(digits: &[u8]) -> Result<(), Error> {
    let Some(at) = digits.iter().position(|byte| !byte.is_ascii_digit()) else { return Ok(()) };
    let character = digits.get(at).copied().map_or(0, u32::from);
    let template = match digits {
        // A spreadsheet writes a long number as 1.92168E+11.
        [.., b'E' | b'e', b'+', _, _] => "E notation has lost digits",
        _ if character > 0x7f => "character # is not ASCII",
        _ => "character # is '@', not a digit",
    };
    Err(Error::new(ErrorKind::Malformed, template, [at as u32 + 1, character]))
}
