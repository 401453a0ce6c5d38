//! The micromouse, in random mazes and against plain oracles.

#[path = "../common/mod.rs"]
mod common;

#[cfg(feature = "capi")]
mod c_abi;
mod exploring;
mod planning;
mod saving;
mod world;
