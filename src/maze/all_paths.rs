//! Every simple path, by backtracking.
//!
//! A path that cuts itself off from the goals is in a pocket. The search does not list the ways round
//! that pocket: it marks each cell as spent, as the search for one path does, and so leaves after
//! visiting each once. Those marks hold until the search takes back a move that has led to a goal,
//! since that may open the pocket. The work from one path to the next is linear in the cells.

use super::floor::Tried;
use super::grid::words_of;
use super::walk::Recall;
use super::walker::{Walker, wraps_walker};
use super::{Grid, Query};
use crate::engine::Node;
use crate::{Error, ErrorKind, arena::Arena, error::or_internal_error};

/// Dates each mark, so that one step can make them all lapse.
struct Lapsing<'a> {
    /// The epoch in which each spent cell was marked.
    marked: &'a mut [u64],
    /// It grows by at most one a step, so it cannot wrap.
    epoch: u64,
    /// A path that goes right and down is never in its own way, so its marks never lapse.
    lapses: bool,
    /// How many cells at the end of the path have not led to a goal.
    barren: usize,
    /// Whether the last cell has moves and none has been tried. Only a shard leaves it so.
    unsearched: bool,
}

impl Recall for Lapsing<'_> {
    /// Shards have different marks, and they number the nodes that are not dead. So that they agree,
    /// a spent cell is a choice point without moves.
    #[inline(always)]
    fn revisit(&self, at: usize) -> Result<Option<Node<Tried>>, ErrorKind> {
        Ok((*or_internal_error(self.marked.get(at))? == self.epoch)
            .then_some(Node::Open(Tried::ALL)))
    }

    #[inline(always)]
    fn enter(&mut self, node: Node<Tried>) -> Node<Tried> {
        self.barren = if let Node::Solved = node { 0 } else { self.barren + 1 };
        self.unsearched = matches!(node, Node::Open(Tried(0)));
        node
    }

    #[inline(always)]
    fn leave(&mut self, at: usize) -> Result<bool, ErrorKind> {
        if core::mem::take(&mut self.unsearched) || self.barren == 0 {
            self.barren = 0;
            self.epoch += u64::from(self.lapses);
            return Ok(false);
        }
        self.barren -= 1;
        *or_internal_error(self.marked.get_mut(at))? = self.epoch;
        Ok(true)
    }
}

/// The search for every path that meets no cell twice.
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
pub struct AllPaths<'a>(Walker<&'a mut [u8], Lapsing<'a>>);

impl<'a> AllPaths<'a> {
    /// The words of workspace for a maze of this size.
    pub const fn words(rows: u16, cols: u16) -> usize {
        let cells = rows as u64 * cols as u64;
        words_of::<u8>(cells).saturating_add(words_of::<u64>(cells))
    }

    /// Copies a maze into `space`.
    pub fn new(grid: Grid, query: Query, space: &'a mut [u64]) -> Result<Self, Error> {
        let (mut arena, cells) = (Arena::new(space), grid.cells().len());
        let (marked, lapses) = (arena.scratch(cells)?, !query.right_down);
        let recall = Lapsing { marked, epoch: 0, lapses, barren: 0, unsearched: false };
        Ok(Self(Walker::loaded(grid, query, arena.scratch(cells)?, recall)?))
    }
}

wraps_walker!(impl['a] AllPaths<'a>);
