//! Operations on bit sets: removing the options that a move rules out, and finding the item to
//! branch on.

use crate::{ErrorKind, bits::ones, error::or_internal_error};

/// The set at `index`, where `sets` holds consecutive sets of `width` words each.
#[inline(always)]
pub(super) fn nth(sets: &[u64], index: u32, width: usize) -> Result<&[u64], ErrorKind> {
    let start = index as usize * width;
    or_internal_error(sets.get(start..start + width))
}

/// Clears from `live` the options that are in any of these columns.
#[inline(always)]
pub(super) fn strike(table: &[u64], columns: &[u16], live: &mut [u64]) -> Result<(), ErrorKind> {
    for &column in columns {
        let rivals = nth(table, column.into(), live.len())?;
        for (live, rivals) in live.iter_mut().zip(rivals) {
            *live &= !rivals;
        }
    }
    Ok(())
}

/// The first of the `open` items with the fewest live options, or `None` if it finds an item with
/// none. It stops early at an item with at most `enough` options.
#[inline(always)]
pub(super) fn tightest(
    table: &[u64],
    open: &[u64],
    live: &[u64],
    enough: u64,
) -> Result<Option<u32>, ErrorKind> {
    let mut least = u64::MAX;
    for (index, &word) in (0..).zip(open) {
        for item in ones(word).map(|bit| 64 * index + bit) {
            let options = size(offers(table, item, live)?);
            if options <= enough {
                return Ok((options > 0).then_some(item));
            }
            least = least.min(options << 32 | u64::from(item));
        }
    }
    Ok(Some(least as u32))
}

/// The set of an item's live options.
#[inline(always)]
pub(super) fn offers(
    table: &[u64],
    item: u32,
    live: &[u64],
) -> Result<impl Iterator<Item = u64>, ErrorKind> {
    Ok(nth(table, item, live.len())?.iter().zip(live).map(|(users, live)| users & live))
}

/// How many members a set has.
#[inline(always)]
pub(super) fn size(set: impl Iterator<Item = u64>) -> u64 {
    let mut size = 0;
    for word in set {
        size += u64::from(word.count_ones());
    }
    size
}

/// Writes the options that correspond to the bits of a set, and returns their number.
#[inline(always)]
pub(super) fn list(
    set: impl Iterator<Item = u64>,
    bit_to_option: &[[u32; 64]],
    options: &mut [u32],
) -> Result<u32, ErrorKind> {
    let mut len = 0;
    for (word, bit_to_option) in set.zip(bit_to_option) {
        for bit in ones(word) {
            *or_internal_error(options.get_mut(len))? = bit_to_option[bit as usize];
            len += 1;
        }
    }
    Ok(len as u32)
}

/// Sets a bit set to the numbers below `len`. The set must have exactly as many words as that
/// needs.
#[inline(always)]
pub(super) fn fill(set: &mut [u64], len: u32) {
    for (words, word) in (1u32..).zip(set) {
        *word = u64::MAX >> (64 * words).saturating_sub(len);
    }
}
