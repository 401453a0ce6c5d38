//! Every simple path, by backtracking.
//!
//! A path can cut itself off from the goals. Rather than enumerate every route through the enclosed
//! region, the search marks each cell there as a dead end, as the search for one path does, and so
//! leaves after visiting each cell once. The marks are cleared on backtracking out of a path that
//! reached a goal, since that may reopen the region. The work from one path to the next is linear
//! in the number of cells.
//!
//! A mark says that every move from the cell has failed, in whatever order they were tried. A shard
//! does not try every move of a cell that it shares with other shards, so it never marks that cell.

use super::dfs::{Dfs, wraps_dfs};
use super::grid::words_of;
use super::packed_grid::Tried;
use super::problem::DeadEndMemo;
use super::{Grid, Query};
use crate::engine::{MoveOrder, Node};
use crate::{Error, ErrorKind, arena::Arena, error::or_internal_error};

/// Stamps each mark with an epoch, so that one step can clear them all.
struct EpochMemo<'a> {
    /// The epoch in which each dead end was marked.
    marked: &'a mut [u64],
    /// The current epoch. It grows by at most one per step, so it cannot wrap.
    epoch: u64,
    /// False for paths that move only right and down. Those can never block themselves, so their
    /// marks stay valid.
    marks_expire: bool,
    /// How many cells at the end of the path have not led to a goal, and are not shared.
    unsuccessful: usize,
    /// Whether the latest cell entered is shared with other shards.
    is_shared: bool,
}

impl DeadEndMemo for EpochMemo<'_> {
    /// Shards have different marks, but must list the same moves at a cell that they share.
    #[inline(always)]
    fn is_dead_end(&self, at: usize) -> Result<bool, ErrorKind> {
        Ok(!self.is_shared && *or_internal_error(self.marked.get(at))? == self.epoch)
    }

    #[inline(always)]
    fn set_move_order(&mut self, order: MoveOrder) -> Result<(), ErrorKind> {
        self.is_shared = order == MoveOrder::Shared;
        Ok(())
    }

    #[inline(always)]
    fn enter(&mut self, node: Node<Tried>) -> Node<Tried> {
        let may_reach_goal = self.is_shared || matches!(node, Node::Solved);
        self.unsuccessful = if may_reach_goal { 0 } else { self.unsuccessful + 1 };
        node
    }

    #[inline(always)]
    fn leave(&mut self, at: usize) -> Result<bool, ErrorKind> {
        if self.unsuccessful == 0 {
            self.epoch += u64::from(self.marks_expire);
            return Ok(false);
        }
        self.unsuccessful -= 1;
        *or_internal_error(self.marked.get_mut(at))? = self.epoch;
        Ok(true)
    }
}

/// A search for every path that visits no cell twice.
///
/// ```
/// use tryback::maze::{AllPaths, Grid, Query};
/// use tryback::prelude::*;
///
/// let mut space = [0; AllPaths::words(5, 5)];
/// let mut paths = AllPaths::new(Grid::from_rows(&[[1; 5]; 5])?, Query::default(), &mut space)?;
/// assert_eq!(paths.count(u64::MAX)?, 8512);
/// # Ok::<(), tryback::Error>(())
/// ```
pub struct AllPaths<'a>(Dfs<&'a mut [u8], EpochMemo<'a>>);

impl<'a> AllPaths<'a> {
    /// The words of workspace for a maze of this size.
    pub const fn words(rows: u16, cols: u16) -> usize {
        let cells = rows as u64 * cols as u64;
        words_of::<u8>(cells).saturating_add(words_of::<u64>(cells))
    }

    /// Copies a maze into `space`.
    pub fn new(grid: Grid, query: Query, space: &'a mut [u64]) -> Result<Self, Error> {
        let (mut arena, cells) = (Arena::new(space), grid.cells().len());
        let (marked, marks_expire) = (arena.scratch(cells)?, !query.right_down);
        let memo = EpochMemo { marked, epoch: 0, marks_expire, unsuccessful: 0, is_shared: false };
        Ok(Self(Dfs::loaded(grid, query, arena.scratch(cells)?, memo)?))
    }
}

wraps_dfs!(impl['a] AllPaths<'a>);
