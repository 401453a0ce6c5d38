//! Constraint models from C.

// The header follows this order.
pub mod nodes;

pub mod builder;

pub mod search;

pub mod conflict;

mod propagators;
