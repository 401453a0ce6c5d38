//! The least of any run of keys, in O(log n), so that a large model need not scan its variables.
//!
//! It is a binary tree in an array. The keys are the leaves, from index n on, and node i holds the
//! lesser of nodes 2i and 2i + 1.

use crate::index::{at, at_mut};
use crate::{ErrorKind, error::narrow};

pub(super) struct Tournament<'a>(pub(super) &'a mut [u64]);

impl Tournament<'_> {
    const fn leaves(&self) -> u32 {
        narrow(self.0.len() / 2)
    }

    pub(super) fn set(&mut self, position: u32, mut key: u64) -> Result<(), ErrorKind> {
        let mut node = self.leaves() + position;
        while core::mem::replace(at_mut(self.0, node)?, key) != key && node > 1 {
            (key, node) = (key.min(at(self.0, node ^ 1)?), node / 2);
        }
        Ok(())
    }

    /// The least key at the positions from `start` up to, but without, `end`.
    pub(super) fn least(&self, start: u32, end: u32) -> Result<u64, ErrorKind> {
        let (mut left, mut right, mut least) =
            (self.leaves() + start, self.leaves() + end, u64::MAX);
        while left < right {
            least = least.min(at(self.0, left)?).min(at(self.0, right - 1)?);
            (left, right) = (left.div_ceil(2), right / 2);
        }
        Ok(least)
    }
}
