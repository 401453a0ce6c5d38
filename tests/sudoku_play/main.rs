//! Sudoku for games: marks, hints, grades and new puzzles.

#[path = "../common/mod.rs"]
mod common;

#[path = "../sudoku/backends.rs"]
mod backends;
mod easiest;
mod fact_checker;
#[cfg(feature = "capi")]
mod from_c;
mod generating;
mod hinting;
mod next_digit;
mod pinned;
mod referee;
mod sentences;
