//! How much a search has done.

/// How much a search has done. Pausing changes none of these.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct Stats {
    /// Steps of budget spent. A step is one move made or taken back, one vector pass or one tile.
    pub steps: u64,
    /// Moves that failed at once. Methods that do not backtrack leave it at 0.
    pub dead_ends: u64,
    /// Solutions found. When a count is exhausted, this is its answer.
    pub solutions: u64,
}

impl Stats {
    /// The statistics of a search that has not begun.
    pub const fn new() -> Self {
        Self { steps: 0, dead_ends: 0, solutions: 0 }
    }

    /// Whether the search has yet to take a step, and so may still be given options.
    pub(crate) const fn is_fresh(self) -> bool {
        self.steps == 0
    }
}
