//! Solving Sudoku.

#[path = "../common/mod.rs"]
mod common;

mod backends;
mod batch;
#[cfg(feature = "capi")]
mod c_abi;
mod classic;
mod grids;
mod oracle;
mod question;
mod sizes;
