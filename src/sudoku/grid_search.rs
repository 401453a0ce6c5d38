//! What the searches of one puzzle have in common.

use crate::Backend;
use crate::engine::Backtrack;

/// A cell's index in the grid, and a digit that may not go there.
pub(super) type Ban = Option<(u8, u8)>;

/// A search that solves one grid at a time.
pub trait GridSearch: Backtrack<Move = u16> {
    /// Chooses the back end for later puzzles, and for the loaded one if its search has not begun.
    fn set_backend(&mut self, _: Backend) {}

    /// Whether the next untraced step would run on a vector kernel.
    fn uses_vectors(&self) -> bool {
        false
    }

    /// If the search has taken a step, makes it fail with `OutOfOrder` until the next `load`.
    fn fail_if_begun(&mut self);

    /// Starts afresh, and returns whether the grid passes [`Shape::check`](super::Shape::check). If
    /// it does not, the search has no solutions. This is faster than that check, but cannot name
    /// the cause.
    fn load(&mut self, grid: &[u8], ban: Ban) -> bool;

    /// Whether the search has just stopped at a solution.
    fn at_solution(&self) -> bool;

    /// Fills a grid with that solution, if there is one.
    fn write_solution(&self, grid: &mut [u8]) -> Option<()>;
}
