//! Sudoku: fill a grid so that each row, column and box holds every digit once.
//!
//! A grid is its cells row by row, one byte each: a digit from 1, or 0 for a blank.
//!
//! | To solve | Use |
//! |---|---|
//! | any puzzle, by the best method for the options | [`Puzzle`], with a [`Solver`](crate::solver::Solver) |
//! | a puzzle whose size the program knows | [`Sudoku`] |
//! | a size known at run time, or in the textbook's order | [`AnySudoku`] |
//! | many 9×9 puzzles | [`Batch`] |
//!
//! Five searches are behind these types. Those on the engine take seeds, shards and traces.
//!
//! | Module | Its job | A position is | On the engine |
//! |---|---|---|---|
//! | `portable` | 9×9 in under 1 KB, and 9×9 with a seed, a shard or a trace | a bit set of cells for each digit | yes |
//! | `vector::kernel` | one 9×9 puzzle, as fast as possible | nine vectors, with a lane for each box | no |
//! | `vector::lanes` | many 9×9 puzzles | one lane in each of 81 vectors | no |
//! | `general::propagation` | every other size | a bit set of columns for each row and digit | yes |
//! | `general::textbook` | a trace that shows every digit | the grid itself | yes |
//!
//! Sudoku is NP-complete as the grid grows, so every method has an exponential worst case. Each
//! step has a bound, and so has the memory: a guess settles a cell.

mod batch;
mod board;
mod chunk;
mod general;
mod grid_search;
pub mod play;
mod portable;
mod puzzle;
mod shape;
mod text;
#[cfg(vectors)]
mod vector;

pub use batch::Batch;
pub use board::{Boxes, Size, Sudoku};
pub use general::AnySudoku;
pub use puzzle::{AnyMethod, Puzzle};
pub use shape::Shape;
#[cfg(feature = "capi")]
pub(crate) use text::digit_of_byte;
pub use text::{Symbols, digit, parse, symbol};
#[cfg(feature = "capi")]
pub(crate) use {board::Classic, grid_search::GridSearch};
