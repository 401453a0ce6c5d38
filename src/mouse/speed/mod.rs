//! The fastest speed run of a robot that drives smooth turns, with or without diagonals.
//!
//! This is Dijkstra's algorithm over passages. A *passage* is a way through one cell, from one open
//! side to another. It represents a point of the run at which the robot is moving at its turning
//! speed:
//!
//! ```text
//!    straight       bent, with diagonals     bent, without
//!   +   ^   +            +       +             +       +
//!       o                        >                  ,--o>
//!       |                      /                   |
//!   +   |   +            +   o   +             +   |   +
//!   the centre        where a diagonal enters   where a small turn ends
//! ```
//!
//! Only the passages that exist have an entry in the table of times, so a corridor takes 2 entries
//! per cell instead of 12, and dead ends take none. Only the ends of turns are queued: one step
//! follows the whole straight from there, and tries each turn on the way. The route is traced back
//! from the times, and each of its edges overwrites the time of the passage where it begins.

mod edge;
mod exploring;
mod graph;
mod motion;
mod moves;
mod planner;
mod queue;
mod run;
mod search;
mod times;
mod timing;
mod trace;

pub use exploring::Exploration;
pub use motion::Motion;
pub use moves::{Move, MoveKind, Waypoint};
pub use planner::SpeedPlanner;
pub use run::SpeedRun;
pub use times::speed_table_len;
