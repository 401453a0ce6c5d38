//! Knight's tours: visit every square of a board once, by knight's moves.
//!
//! | Question | Type | Method |
//! |---|---|---|
//! | Is there a tour, and if not, why? | [`obstacle`] | a rule |
//! | One tour, on any board | [`Tour`] | tiles, streamed in constant memory |
//! | The tours from a square | [`Knight`], [`Tours`] | Warnsdorff's order, with restarts |
//! | Can this [`Puzzle`] be finished, and how? | [`Tours`] | the same, with a lookahead |
//! | The same, if it is hard | [`EdgeSearch`] | a 2-factor, whose cycles are joined |
//! | How many tours are there? | [`Count`] | bitboards and symmetry |
//!
//! A [`Puzzle`] is also a [`Question`](crate::solver::Question), which chooses among them.
//!
//! The rule takes constant time, and tiling takes time linear in the number of squares. The
//! searches are exponential in the worst case, since finding a Hamiltonian path on a board with
//! holes is NP-complete.

mod bitboard;
mod board;
mod count;
mod cycle;
mod dfs;
mod fallback;
mod fixed;
mod lookahead;
pub mod notation;
mod order;
mod position;
mod problem;
mod puzzle;
mod question;
mod rule;
mod starts;
mod stop;
mod tiling;
mod tours;

#[cfg(feature = "capi")]
pub(crate) use board::Board;
pub use board::Jump;
pub use count::Count;
pub use cycle::EdgeSearch;
pub use fixed::Knight;
pub use puzzle::{Finish, Puzzle};
pub use question::AnyMethod;
pub use rule::{Obstacle, obstacle};
pub use tiling::Tour;
pub use tours::Tours;
