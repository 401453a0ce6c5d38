//! Memory for vectors, from a workspace that is aligned only to a word.

use crate::{ErrorKind, arena::Arena};

pub(super) const CACHE_LINE: usize = 64;

/// The first `words` words of `space`, from the first cache line that starts in them. They must
/// include a cache line to spare.
#[inline]
pub(super) fn aligned_arena(space: &mut [u64], words: usize) -> Result<Arena<'_>, ErrorKind> {
    let space = space.get_mut(..words).ok_or(ErrorKind::WorkspaceFull)?;
    let padding = space.as_ptr().addr().wrapping_neg() % CACHE_LINE;
    let mut arena = Arena::new(space);
    arena.scratch::<u8>(padding)?;
    Ok(arena)
}
