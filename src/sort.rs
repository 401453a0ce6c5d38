//! Sorting without panics. The standard library's sorts can panic.

use crate::ErrorKind;
use crate::index::{at, at_mut};

/// Sorts by descending key, with Shellsort.
pub(crate) fn sort_descending<T: Copy, K: Ord>(
    entries: &mut [T],
    key: impl Fn(T) -> Result<K, ErrorKind>,
) -> Result<(), ErrorKind> {
    let len = entries.len() as u32;
    let mut gap = len;
    while gap > 1 {
        gap = (gap / 4 + gap / 8) | 1;
        for mut hole in gap..len {
            let entry = at(entries, hole)?;
            while hole >= gap && key(at(entries, hole - gap)?)? < key(entry)? {
                *at_mut(entries, hole)? = at(entries, hole - gap)?;
                hole -= gap;
            }
            *at_mut(entries, hole)? = entry;
        }
    }
    Ok(())
}
