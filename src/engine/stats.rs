//! Search statistics.

/// Counters of the work that a search has done. They do not depend on where the search was paused.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct Stats {
    /// The number of steps taken, in the unit of the budget. A step is one move made or undone, one
    /// pass of a vector kernel, or one tile.
    pub steps: u64,
    /// The number of moves that failed immediately. It stays 0 for methods that do not backtrack.
    pub dead_ends: u64,
    /// The number of solutions found. When a counting search is exhausted, this is the total.
    pub solutions: u64,
}

impl Stats {
    /// The statistics of a search that has not begun.
    pub const fn new() -> Self {
        Self { steps: 0, dead_ends: 0, solutions: 0 }
    }

    /// Whether the search has not taken a step yet, so that its options may still be set.
    pub(crate) const fn is_fresh(self) -> bool {
        self.steps == 0
    }
}
