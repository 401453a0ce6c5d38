//! A micromouse from C.

use super::opaque::tryback_search;
use super::pointers::{input, input_one};
use super::status::{status, tryback_status};
use super::workspace::{DispatchFn, Header, Kind, Stored, WorkspaceBuilder, fits, init, words};
use crate::mouse::{Heading, Index, Mouse, Place, Pose, Target, check_size};
use crate::{Error, ErrorKind, arena::Arena};

/// Evaluates `$body` on the [`Robot`] behind a handle, whichever size that is.
macro_rules! with_robot {
    ($search:expr, |$robot:ident| $body:expr) => {{
        use crate::ffi::{mouse::Robot, workspace::downcast_mut};
        match downcast_mut::<Robot<u8, 16>>($search as *mut _) {
            Ok($robot) => $body,
            Err(_) => {
                let $robot = downcast_mut::<Robot<u16, 32>>($search as *mut _)?;
                $body
            }
        }
    }};
}

// The header follows this order.
pub mod walls;

pub mod questions;

pub mod routes;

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

#[inline(always)]
unsafe fn read_pose(pose: *const tryback_mouse_pose) -> Result<Pose, ErrorKind> {
    // SAFETY: by the caller's promise.
    let &tryback_mouse_pose { x, y, heading } = unsafe { input_one(pose)? };
    if heading > TRYBACK_WEST {
        return Err(ErrorKind::OutOfRange);
    }
    Ok(Pose::new(x, y, Heading::from_turns(heading)))
}

#[inline(always)]
unsafe fn read_cells<'a>(
    cells: *const tryback_mouse_cell,
    count: usize,
) -> Result<&'a [Place], ErrorKind> {
    // SAFETY: by the caller's promise, and the two types have the same layout.
    unsafe { input(cells.cast(), count) }
}

/// No cells stand for the goal.
#[inline(always)]
unsafe fn read_target<'a>(
    cells: *const tryback_mouse_cell,
    count: usize,
) -> Result<Target<'a>, ErrorKind> {
    // SAFETY: by the caller's promise.
    let cells = unsafe { read_cells(cells, count)? };
    Ok(if cells.is_empty() { Target::Goal } else { Target::Cells(cells) })
}

/// Only an init has room to keep the words of an error.
#[inline(always)]
fn kind_only<T>(result: Result<T, Error>) -> Result<T, ErrorKind> {
    result.map_err(|error| error.kind())
}

/// A mouse, and a table for its plans if the workspace has room for one.
struct Robot<I, const N: usize> {
    mouse: Mouse<I, N>,
    table: Option<&'static mut [[u16; N]; N]>,
}

/// Tells `tryback_run` what to do with a robot that is open. Questions and plans each have their own
/// entry, so that a program links only the one that it uses.
#[inline(always)]
unsafe fn assign(search: *mut tryback_search, entry: DispatchFn) {
    // SAFETY: a handle that has been opened points at its header.
    unsafe { (*search.cast::<Header>()).dispatch_fn = entry };
}

// SAFETY: each size has its own number, and only one type of index goes with it.
unsafe impl<I, const N: usize> Stored for Robot<I, N> {
    const KIND: Kind = Kind::Mouse(N as u8);
}

/// The words of workspace for tryback_mouse_init. For plans, add TRYBACK_MOUSE_PLAN_WORDS.
///
/// #define TRYBACK_MOUSE_WORDS(width, height) TRYBACK_WORDS(1, (width) <= 16 && (height) <= 16 ? 356 : 1320)
#[unsafe(no_mangle)]
pub const extern "C" fn tryback_mouse_words(width: u32, height: u32) -> usize {
    words(1, if width <= 16 && height <= 16 { 356 } else { 1320 })
}

const _: () = assert!(fits::<Robot<u8, 16>>(tryback_mouse_words(16, 16)));
const _: () = assert!(fits::<Robot<u16, 32>>(tryback_mouse_words(12, 32)));

/// Sets up a mouse in an unknown maze, each side of which is from 1 to 32 cells. It starts at (0,0),
/// and its goal is the middle one, two or four cells.
///
/// The robot keeps its own pose. At each cell it calls tryback_mouse_sense, and then
/// tryback_mouse_explore or tryback_mouse_towards.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_mouse_init(
    space: *mut u64,
    size: usize,
    width: u32,
    height: u32,
    search: *mut *mut tryback_search,
) -> tryback_status {
    #[inline(always)]
    fn on<I: Index, const N: usize>(
        builder: &mut WorkspaceBuilder,
        width: u32,
        height: u32,
    ) -> Result<(), Error> {
        builder.emplace(
            |_, _, _| Err(ErrorKind::OutOfOrder),
            false,
            |slot, rest| {
                let table = Arena::new(rest).scratch(1).ok().and_then(<[_]>::first_mut);
                let robot = slot.write(Robot { mouse: Mouse::<I, N>::BLANK, table });
                robot.mouse.lay_out(width as u8, height as u8);
                Ok(robot)
            },
        )
    }
    let set_up = |builder: &mut WorkspaceBuilder| {
        check_size(width, height, 32)?;
        match (width, height) {
            (..=16, ..=16) => on::<u8, 16>(builder, width, height),
            _ => on::<u16, 32>(builder, width, height),
        }
    };
    // SAFETY: by the module's contract.
    unsafe { init(space, size, search, set_up) }
}

/// Moves the start, from which tryback_mouse_explore proves the shortest route.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_mouse_set_start(
    search: *mut tryback_search,
    start: *const tryback_mouse_cell,
) -> tryback_status {
    // SAFETY: by the module's contract.
    status(|| unsafe {
        let &tryback_mouse_cell { x, y } = input_one(start)?;
        with_robot!(search, |robot| kind_only(robot.mouse.set_start(Place::new(x, y))))
    })
}

/// Makes these cells, one or more, the goal. If it was another, the mouse has yet to reach it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_mouse_set_goal(
    search: *mut tryback_search,
    cells: *const tryback_mouse_cell,
    count: usize,
) -> tryback_status {
    // SAFETY: by the module's contract.
    status(|| unsafe {
        let cells = read_cells(cells, count)?;
        with_robot!(search, |robot| kind_only(robot.mouse.set_goal(cells)))
    })
}
