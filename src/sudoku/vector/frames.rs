//! The stack of the search of one puzzle, in its own memory or in a workspace.
//!
//! The stack is 23 KB, and clearing or moving it would take longer than solving an easy puzzle. So
//! neither form initialises a frame before it is pushed, which rules out a plain `AsMut<[Frame]>`.

use super::aligned::{CACHE_LINE, aligned_arena};
use crate::ErrorKind;

/// A position in memory: the nine vectors of `boxes`.
pub type Frame = [[[u16; 16]; 3]; 3];

/// A guess settles a cell, and one more frame holds the current position between calls.
const CAPACITY: usize = 82;

/// A stack of positions.
pub trait Frames {
    fn len(&self) -> usize;
    fn truncate(&mut self, len: usize);
    fn push(&mut self, frame: Frame) -> Option<()>;
    fn get(&self, index: usize) -> Option<&Frame>;
}

#[derive(Clone, Copy)]
#[repr(align(32))]
struct AlignedFrame(Frame);

#[derive(Clone)]
pub struct OwnedFrames(heapless::Vec<AlignedFrame, CAPACITY>);

impl OwnedFrames {
    #[inline(always)]
    pub(super) const fn new() -> Self {
        Self(heapless::Vec::new())
    }
}

impl Frames for OwnedFrames {
    #[inline(always)]
    fn len(&self) -> usize {
        self.0.len()
    }

    #[inline(always)]
    fn truncate(&mut self, len: usize) {
        self.0.truncate(len);
    }

    #[inline(always)]
    fn push(&mut self, frame: Frame) -> Option<()> {
        self.0.push(AlignedFrame(frame)).ok()
    }

    #[inline(always)]
    fn get(&self, index: usize) -> Option<&Frame> {
        self.0.get(index).map(|aligned| &aligned.0)
    }
}

pub struct LentFrames<'a> {
    frames: &'a mut [Frame],
    len: usize,
}

impl<'a> LentFrames<'a> {
    pub(super) const WORDS: usize = (CACHE_LINE + CAPACITY * size_of::<Frame>()) / size_of::<u64>();

    #[inline]
    pub(super) fn new(space: &'a mut [u64]) -> Result<Self, ErrorKind> {
        Ok(Self { frames: aligned_arena(space, Self::WORDS)?.scratch(CAPACITY)?, len: 0 })
    }
}

impl Frames for LentFrames<'_> {
    #[inline(always)]
    fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    fn truncate(&mut self, len: usize) {
        self.len = self.len.min(len);
    }

    #[inline(always)]
    fn push(&mut self, frame: Frame) -> Option<()> {
        *self.frames.get_mut(self.len)? = frame;
        self.len += 1;
        Some(())
    }

    #[inline(always)]
    fn get(&self, index: usize) -> Option<&Frame> {
        self.frames.get(index).filter(|_| index < self.len)
    }
}
