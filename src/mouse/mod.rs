//! Micromouse: a robot reports the walls that it sees, and asks where to go next.
//!
//! ```
//! use tryback::mouse::{Advice, Heading, Mouse16, Pose, Reading::*};
//!
//! let mut mouse = Mouse16::new();
//! let pose = Pose::new(0, 0, Heading::North);
//! mouse.sense(pose, [Wall, Open, Wall])?;
//! assert_eq!(mouse.explore(pose)?, Some(Advice::Go(Heading::North)));
//! # Ok::<(), tryback::Error>(())
//! ```
//!
//! A [`Mouse`] assumes that every unknown side is open, runs a flood fill from its target until it
//! reaches the robot, and advises a step towards the target. Once the robot has reached the goal,
//! it explores the unknown sides along the shortest route that might exist. When that route has no
//! unknown sides left, it is proven to be the shortest.
//!
//! The map and the flood fill share one byte per cell. A flood takes at most one step per cell, and
//! a query takes at most two floods and one walk along a route. A [`Planner`] takes at most two
//! steps per cell.
//!
//! For a contest robot with smooth turns and diagonals, a [`SpeedPlanner`] finds the run that takes
//! the least time, and [`Mouse::explore_fastest`] explores until that run is proven.
//!
//! As is usual in the sport, cells are `(x, y)` from the bottom left, and north is up.

mod compass;
mod costs;
mod flood;
mod index;
mod knowledge;
mod map;
mod packed_grid;
mod plan;
mod planner;
mod question;
mod reading;
mod robot;
mod route;
mod running;
mod saved;
mod sensing;
mod speed;
mod stretch;
mod task;

pub use compass::{Heading, Place, Pose};
pub use costs::Costs;
pub use index::Index;
pub use knowledge::Target;
#[cfg(feature = "capi")]
pub(crate) use map::check_size;
pub use map::{Map, UNREACHED};
pub use planner::Planner;
pub use question::Advice;
pub use reading::{Reading, Through};
pub use robot::Mouse;
pub use route::{Leg, Route};
pub use saved::saved_len;
pub use speed::{
    Exploration, Motion, Move, MoveKind, SpeedPlanner, SpeedRun, Waypoint, speed_table_len,
};
pub use stretch::Stretch;

/// A mouse for mazes of up to 16 by 16 cells, the classic size.
pub type Mouse16 = Mouse<u8, 16>;
/// A mouse for mazes of up to 32 by 32 cells, the size of half-size contests.
pub type Mouse32 = Mouse<u16, 32>;
