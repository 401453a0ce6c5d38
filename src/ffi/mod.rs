//! The C ABI. `include/tryback.h` states its conventions, and its comments are the reference.
//!
//! An entry point checks, converts and delegates. Nearly all raw pointers become references through
//! `pointers`, for inputs and outputs, or through `workspace`, for searches.
//!
//! # Safety
//!
//! Every function has the same contract. A pointer is NULL, misaligned or valid for its stated
//! length; inputs, outputs and workspaces do not overlap; and while a search is in use, nothing
//! else writes to its workspace.
#![allow(unsafe_code, non_camel_case_types, clippy::missing_safety_doc)]

mod bulk;
mod handle;
mod opaque;
mod pointers;
mod workspace;

// The header follows this order.
pub mod version;

pub mod status;

pub mod search;

pub mod options;

pub mod trace;

pub mod solver;

pub mod queens;

pub mod knight;

pub mod maze;

pub mod mouse;

pub mod sudoku;

pub mod sudoku_text;

pub mod sudoku_play;

pub mod ip;

pub mod cover;

pub mod model;

pub mod callbacks;
