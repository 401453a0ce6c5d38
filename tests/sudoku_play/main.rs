//! Sudoku for games: marks, hints, grades and new puzzles.

#[path = "../common/mod.rs"]
mod common;

mod easiest;
#[cfg(feature = "capi")]
mod from_c;
mod generating;
mod hinting;
mod referee;
