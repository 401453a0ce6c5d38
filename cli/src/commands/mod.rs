//! One module for each command: its arguments, and how its answers look.

pub mod cover;
pub mod flatzinc;
pub mod ip;
pub mod knight;
pub mod maze;
pub mod mouse;
pub mod queens;
pub mod sudoku;
