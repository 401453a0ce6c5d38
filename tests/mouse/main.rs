//! The micromouse, in random mazes and against plain oracles.

#[path = "../common/mod.rs"]
mod common;

#[cfg(feature = "capi")]
mod c_abi;
mod driving;
mod exploring;
mod motion_model;
mod planning;
mod saving;
mod speed_runs;
mod world;
