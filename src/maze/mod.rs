//! Mazes of blocked cells, of walls between cells, or of both.
//!
//! A [`Grid`] is a maze of one byte per cell, and a [`Query`] names a start and its goals. Each
//! question has its own search, and a [`Puzzle`] chooses among them:
//!
//! | Question | Search | Memory per cell | Worst case |
//! |---|---|---|---|
//! | The shortest path | [`Shortest`], over [`Tiles`] | 2.7 bits | linear in the cells |
//! | Eight-way paths, distances, a maze that changes | [`Map`] | 34 bytes | nearly linear |
//! | Any path | [`Maze`], or [`AnyPath`] for a size known at run time | 1 byte | linear |
//! | Every simple path | [`AllPaths`] | 9 bytes | linear for each path |
//! | How many paths go right and down | [`RightDownCount`] | 1 byte | linear |
//! | A new maze | [`Generator`] | 1 byte | linear |
//!
//! A blocked start or goal is not an error: there is just no path from or to it.

mod all_paths;
mod any_path;
mod count;
mod dfs;
mod direction;
mod generator;
mod grid;
mod map;
mod moves;
mod packed_grid;
mod path;
mod problem;
mod puzzle;
mod query;
mod region;
mod shortest;
mod tiles;
mod wave;

pub use all_paths::AllPaths;
pub use any_path::{AnyPath, Maze};
pub use count::RightDownCount;
pub use direction::Direction;
pub use generator::Generator;
pub use grid::{BLOCKED, Grid, Layout};
pub use map::Map;
pub use path::{length, matrix};
pub use puzzle::{AnyMethod, Puzzle};
pub use query::{Moves, Query};
pub use shortest::Shortest;
pub use tiles::Tiles;

#[cfg(feature = "capi")]
pub(crate) use grid::area;
