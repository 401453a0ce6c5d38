//! Sudoku for games: marks, hints, grades and new puzzles.

#[path = "../common/mod.rs"]
mod common;

#[path = "../sudoku/backends.rs"]
mod backends;
mod easiest;
#[cfg(feature = "capi")]
mod from_c;
mod generating;
mod hinting;
mod pinned;
mod referee;
