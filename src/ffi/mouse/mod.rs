//! A micromouse from C.

/// Evaluates `$body` on the robot behind a handle, for either size of robot. The form `|mut robot|`
/// borrows the robot mutably, and needs a handle that is not const.
macro_rules! with_robot {
    ($search:expr, |mut $robot:ident| $body:expr) => {
        with_robot!(downcast_mut, $search, $robot, $body)
    };
    ($search:expr, |$robot:ident| $body:expr) => {
        with_robot!(downcast, $search, $robot, $body)
    };
    ($downcast:ident, $search:expr, $robot:ident, $body:expr) => {{
        use crate::ffi::{mouse::robot::Robot, workspace::$downcast};
        match $downcast::<Robot<u8, 16>>($search) {
            Ok($robot) => $body,
            Err(_) => {
                let $robot = $downcast::<Robot<u16, 32>>($search)?;
                $body
            }
        }
    }};
}

mod robot;

// The header follows this order.
pub mod values;

pub mod setup;

pub mod walls;

pub mod questions;

pub mod routes;

pub mod speed_runs;
