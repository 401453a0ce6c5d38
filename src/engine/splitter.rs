//! Follows a search down its tree, and decides which nodes one shard enters.

use super::{Shard, Units};
use arrayvec::ArrayVec;

/// The maximum number of branching choice points on a path at which units are divided. Even a
/// binary tree then has about a million units.
const MAX_FORKS: usize = 20;

/// Which shards search a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Owner {
    /// This shard alone, and so also everything below the node.
    This,
    /// This shard and perhaps others. Its moves are divided among them.
    Several,
    /// Only other shards.
    Others,
}

#[derive(Clone, Debug)]
pub(super) struct ShardSplitter {
    shard: Shard,
    /// The depth from which the current path belongs to this shard alone, or `usize::MAX` if it is
    /// still shared.
    split_depth: usize,
    /// The units of the latest node entered above that depth.
    units: Units,
    /// The shared choice points on the path that have several moves.
    forks: ArrayVec<Fork, MAX_FORKS>,
}

#[derive(Clone, Copy, Debug)]
struct Fork {
    depth: u32,
    moves_left: u32,
    /// The units that the remaining moves will divide.
    units: Units,
}

impl ShardSplitter {
    pub(super) const fn new(shard: Shard) -> Self {
        Self { shard, split_depth: usize::MAX, units: shard.units(), forks: ArrayVec::new_const() }
    }

    /// Enters the root if `depth` is 0, and otherwise the next child of the node at `depth - 1`.
    #[inline(always)]
    pub(super) fn enter(&mut self, depth: usize) -> Owner {
        if depth > self.split_depth { Owner::This } else { self.enter_above_split(depth) }
    }

    fn enter_above_split(&mut self, depth: usize) -> Owner {
        while self.forks.last().is_some_and(|fork| fork.depth >= depth as u32) {
            self.forks.pop();
        }
        // An only child keeps the units of its parent.
        if depth == 0 {
            self.units = self.shard.units();
        } else if let Some(fork) = self.forks.last_mut().filter(|f| f.depth + 1 == depth as u32) {
            self.units = fork.units.take(fork.moves_left);
            fork.moves_left = fork.moves_left.saturating_sub(1);
        }
        if self.forks.is_full() {
            self.units = self.units.first();
        }
        let owner = match self.shard.owns_any(self.units) {
            false => Owner::Others,
            true if self.units.is_divisible() => Owner::Several,
            true => Owner::This,
        };
        self.split_depth = if owner == Owner::This { depth } else { usize::MAX };
        owner
    }

    /// Whether the node just entered is shared with other shards.
    #[inline(always)]
    pub(super) const fn is_shared(&self) -> bool {
        self.split_depth == usize::MAX
    }

    /// Divides the shared node just entered among its moves.
    pub(super) fn divide(&mut self, depth: usize, moves: u32) {
        if moves > 1 {
            // A node is shared only while there is room for its fork.
            let fork = Fork { depth: depth as u32, moves_left: moves, units: self.units };
            self.forks.try_push(fork).ok();
        }
    }

    /// Whether this shard is the one that reports a solution at the shared node just entered.
    pub(super) fn owns_solution(&self) -> bool {
        self.shard.owns_any(self.units.first())
    }
}
