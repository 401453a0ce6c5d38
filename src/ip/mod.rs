//! Restoring IPv4 addresses that have lost their dots: a [`split`](crate::split) into four octets.
//!
//! Addresses are ordered by the length of the last octet, then the third, then the second.

mod addresses;
mod digits;
mod lines;

pub use addresses::{Address, Addresses, MAX_ADDRESSES, restore};
pub use digits::Digits;
pub use lines::{LINE_SIZE, Progress, restore_lines};
