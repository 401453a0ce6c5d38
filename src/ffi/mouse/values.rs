//! Types and constants that the mouse functions share.

use crate::ffi::pointers::{input, input_one};
use crate::mouse::{Heading, Leg, Place, Pose, Target};
use crate::{Error, ErrorKind};

/// A heading: towards increasing y.
pub const TRYBACK_NORTH: u8 = 0;
/// A heading: towards increasing x.
pub const TRYBACK_EAST: u8 = 1;
/// A heading: towards decreasing y.
pub const TRYBACK_SOUTH: u8 = 2;
/// A heading: towards decreasing x.
pub const TRYBACK_WEST: u8 = 3;

/// A cell of a mouse's maze, counted from 0 at the bottom left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct tryback_mouse_cell {
    /// The column, increasing to the east.
    pub x: u8,
    /// The row, increasing to the north.
    pub y: u8,
}

/// A robot's cell and heading. A pose also identifies one side of a cell: the side that the robot
/// faces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct tryback_mouse_pose {
    /// The column, increasing to the east.
    pub x: u8,
    /// The row, increasing to the north.
    pub y: u8,
    /// TRYBACK_NORTH, TRYBACK_EAST, TRYBACK_SOUTH or TRYBACK_WEST. A right turn adds 1, modulo 4.
    pub heading: u8,
}

/// One leg of a route: a turn on the spot, followed by a straight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct tryback_mouse_leg {
    /// The number of quarter turns to the right: 1, or -1 for a left turn. In the first leg it can
    /// also be 0 or 2.
    pub turn: i8,
    /// The heading after the turn.
    pub heading: u8,
    /// The number of cells to drive.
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

/// Converts a list of target cells. An empty list means the goal.
#[inline(always)]
pub(super) unsafe fn read_target<'a>(
    cells: *const tryback_mouse_cell,
    count: usize,
) -> Result<Target<'a>, ErrorKind> {
    // SAFETY: the caller promises `count` cells.
    let cells = unsafe { read_cells(cells, count)? };
    Ok(if cells.is_empty() { Target::Goal } else { Target::Cells(cells) })
}

/// Drops an error's message. Only a failed init has room to store one.
#[inline(always)]
pub(super) fn kind_only<T>(result: Result<T, Error>) -> Result<T, ErrorKind> {
    result.map_err(|error| error.kind())
}
