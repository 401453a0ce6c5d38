//! Setting up a mouse, its start and its goal.

use super::robot::{PlanMemory, Robot};
use super::values::{kind_only, read_cells, tryback_mouse_cell};
use crate::ffi::opaque::tryback_search;
use crate::ffi::pointers::input_one;
use crate::ffi::status::{status, tryback_status};
use crate::ffi::workspace::{WorkspaceBuilder, fits, init, words};
use crate::mouse::{Index, Mouse, Place, check_size};
use crate::{Error, ErrorKind};

/// Returns the workspace size, in words, for tryback_mouse_init. To plan routes, add
/// TRYBACK_MOUSE_PLAN_WORDS. To plan speed runs, add TRYBACK_MOUSE_SPEED_RUN_WORDS instead.
///
/// #define TRYBACK_MOUSE_WORDS(width, height) TRYBACK_WORDS(2, (width) <= 16 && (height) <= 16 ? 356 : 1324)
#[unsafe(no_mangle)]
pub const extern "C" fn tryback_mouse_words(width: u32, height: u32) -> usize {
    words(2, if width <= 16 && height <= 16 { 356 } else { 1324 })
}

const _: () = assert!(fits::<Robot<u8, 16>>(tryback_mouse_words(16, 16)));
const _: () = assert!(fits::<Robot<u16, 32>>(tryback_mouse_words(12, 32)));

/// Sets up a micromouse solver for an unknown maze. `width` and `height` are from 1 to 32 cells.
/// The start is (0,0), and the goal is the one, two or four cells in the centre.
///
/// Your program tracks the robot's pose. At each cell, call tryback_mouse_sense with the sensor
/// readings, then tryback_mouse_explore or tryback_mouse_towards for the next action.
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
                let memory = PlanMemory::Words(rest);
                let robot = slot.write(Robot { mouse: Mouse::<I, N>::BLANK, memory });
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
    // SAFETY: the caller promises `size` bytes at `space`, which nothing else uses.
    unsafe { init(space, size, search, set_up) }
}

/// Sets the start cell, from which tryback_mouse_explore proves the shortest route.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_mouse_set_start(
    search: *mut tryback_search,
    start: *const tryback_mouse_cell,
) -> tryback_status {
    // SAFETY: the handle and each pointer are checked. The caller promises that nothing else uses
    // the workspace meanwhile.
    status(|| unsafe {
        let &tryback_mouse_cell { x, y } = input_one(start)?;
        with_robot!(search, |mut robot| kind_only(robot.mouse.set_start(Place::new(x, y))))
    })
}

/// Sets the goal to one or more cells. If they differ from the previous goal, the goal counts as
/// not yet reached.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_mouse_set_goal(
    search: *mut tryback_search,
    cells: *const tryback_mouse_cell,
    count: usize,
) -> tryback_status {
    // SAFETY: the handle and each pointer are checked. The caller promises that the input holds
    // `count` items, and that nothing else uses the workspace meanwhile.
    status(|| unsafe {
        let cells = read_cells(cells, count)?;
        with_robot!(search, |mut robot| kind_only(robot.mouse.set_goal(cells)))
    })
}
