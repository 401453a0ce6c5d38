//! The values that the calls of a mouse share.

use crate::ffi::pointers::{input, input_one};
use crate::mouse::{Heading, Leg, Place, Pose, Target};
use crate::{Error, ErrorKind};

/// A heading: towards greater y.
pub const TRYBACK_NORTH: u8 = 0;
/// A heading: towards greater x.
pub const TRYBACK_EAST: u8 = 1;
/// A heading: towards lesser y.
pub const TRYBACK_SOUTH: u8 = 2;
/// A heading: towards lesser x.
pub const TRYBACK_WEST: u8 = 3;

/// A cell of a mouse's maze, counted from 0 at the bottom left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct tryback_mouse_cell {
    /// Cells to the east.
    pub x: u8,
    /// Cells to the north.
    pub y: u8,
}

/// Where a robot is and which way it faces. It also names the side of that cell which lies ahead.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct tryback_mouse_pose {
    /// Cells to the east.
    pub x: u8,
    /// Cells to the north.
    pub y: u8,
    /// TRYBACK_NORTH, TRYBACK_EAST, TRYBACK_SOUTH or TRYBACK_WEST. A right turn adds 1, modulo 4.
    pub heading: u8,
}

/// A turn on the spot, and then a straight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct tryback_mouse_leg {
    /// Quarter turns to the right: -1 or 1, and in the first leg also 0 or 2.
    pub turn: i8,
    /// The heading after the turn.
    pub heading: u8,
    /// How far to drive.
    pub cells: u8,
}

impl From<Leg> for tryback_mouse_leg {
    #[inline(always)]
    fn from(Leg { turn, heading, cells }: Leg) -> Self {
        Self { turn, heading: heading as u8, cells }
    }
}

#[inline(always)]
pub(super) unsafe fn read_pose(pose: *const tryback_mouse_pose) -> Result<Pose, ErrorKind> {
    // SAFETY: the caller promises that a pointer which is not NULL points at a pose.
    let &tryback_mouse_pose { x, y, heading } = unsafe { input_one(pose)? };
    if heading > TRYBACK_WEST {
        return Err(ErrorKind::OutOfRange);
    }
    Ok(Pose::new(x, y, Heading::from_turns(heading)))
}

#[inline(always)]
pub(super) unsafe fn read_cells<'a>(
    cells: *const tryback_mouse_cell,
    count: usize,
) -> Result<&'a [Place], ErrorKind> {
    // SAFETY: the caller promises `count` cells, and the two types have the same layout.
    unsafe { input(cells.cast(), count) }
}

/// No cells stand for the goal.
#[inline(always)]
pub(super) unsafe fn read_target<'a>(
    cells: *const tryback_mouse_cell,
    count: usize,
) -> Result<Target<'a>, ErrorKind> {
    // SAFETY: the caller promises `count` cells.
    let cells = unsafe { read_cells(cells, count)? };
    Ok(if cells.is_empty() { Target::Goal } else { Target::Cells(cells) })
}

/// Only an init has room to keep the words of an error.
#[inline(always)]
pub(super) fn kind_only<T>(result: Result<T, Error>) -> Result<T, ErrorKind> {
    result.map_err(|error| error.kind())
}
