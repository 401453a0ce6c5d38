//! Knight's tours.

#[path = "../common/mod.rs"]
mod common;

#[cfg(feature = "capi")]
mod c_abi;
mod check;
mod count;
mod hard;
mod puzzles;
mod question;
mod search;
mod tiling;
