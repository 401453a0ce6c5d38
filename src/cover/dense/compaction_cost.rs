//! Estimates whether a narrower table will save more time than it takes to write.
//!
//! That depends on the size of the subtree below a node, which cannot be predicted from the size of
//! the problem, so it is estimated from the moves made so far at each depth. A wrong estimate only
//! costs time.

use super::layout::{Layout, SHRINK};
use crate::cover::Spec;
use crate::index::at_mut;
use crate::{ErrorKind, arena::Arena};

/// How many reads of a table take as long as one write, by measurement.
const WRITE: u64 = 3;

pub(super) struct CompactionCost<'a> {
    /// The moves made so far at each depth.
    history: &'a mut [u64],
    /// The average number of items in an option.
    uses: u64,
    /// The cost of writing one word of a table's width, measured in reads.
    to_write: u64,
}

impl<'a> CompactionCost<'a> {
    pub(super) fn new(
        spec: &Spec,
        layout: Layout,
        arena: &mut Arena<'a>,
    ) -> Result<Self, ErrorKind> {
        let uses = spec.items.len().checked_div(spec.ends.len()).unwrap_or(0) as u64;
        let coloured = if layout.shades > 1 { layout.secondary * layout.shades } else { 0 };
        let writes = 48 * (uses + 2) + u64::from(layout.columns / 8 + 2 * coloured);
        Ok(Self { history: arena.zeroed(layout.nodes())?, uses, to_write: WRITE * writes })
    }

    /// Counts a move that is made at this depth.
    #[inline(always)]
    pub(super) fn count(&mut self, depth: u32) -> Result<(), ErrorKind> {
        at_mut(self.history, depth).map(|moves| *moves += 1)
    }

    /// Whether a node with this number of `moves` and of `open` items should replace a `wide` table
    /// by a `narrow` one.
    #[inline(always)]
    pub(super) fn repays(
        &self,
        depth: u32,
        [wide, narrow]: [u32; 2],
        moves: u32,
        open: u32,
    ) -> bool {
        // A move reads the columns of its option, and those of about half of the open items.
        let reads = self.uses + u64::from(open / 2);
        let saving = u64::from(wide - narrow) * reads * u64::from(moves);
        SHRINK * narrow <= wide && {
            let history = self.history.iter().skip(depth as usize).take(open as usize);
            let (here, in_all) = (history.clone().next().unwrap_or(&0), history.sum());
            saving.saturating_mul(in_all)
                >= (u64::from(narrow) * self.to_write).saturating_mul(*here)
        }
    }
}
