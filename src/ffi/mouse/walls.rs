//! Recording walls, and reading and saving a mouse's map.

use super::values::{kind_only, read_pose, tryback_mouse_pose};
use crate::ErrorKind;
use crate::ffi::opaque::tryback_search;
use crate::ffi::pointers::{input, output_one, reserve};
use crate::ffi::status::{status, tryback_status};
use crate::mouse::{Reading, saved_len};

/// A reading: the sensor cannot tell, or the map does not know.
pub const TRYBACK_MOUSE_UNSURE: u8 = 0;
/// A reading: there is a passage.
pub const TRYBACK_MOUSE_OPEN: u8 = 1;
/// A reading: there is a wall.
pub const TRYBACK_MOUSE_WALL: u8 = 2;

#[inline(always)]
fn read(code: u8) -> Result<Reading, ErrorKind> {
    match code {
        TRYBACK_MOUSE_UNSURE => Ok(Reading::Unsure),
        TRYBACK_MOUSE_OPEN => Ok(Reading::Open),
        TRYBACK_MOUSE_WALL => Ok(Reading::Wall),
        _ => Err(ErrorKind::OutOfRange),
    }
}

/// Records the sensor readings to the left, ahead and to the right. Each is handled as in
/// tryback_mouse_see.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_mouse_sense(
    search: *mut tryback_search,
    pose: *const tryback_mouse_pose,
    left: u8,
    front: u8,
    right: u8,
) -> tryback_status {
    // SAFETY: the handle and each pointer are checked. The caller promises that nothing else uses
    // the workspace meanwhile.
    status(|| unsafe {
        let (pose, readings) = (read_pose(pose)?, [read(left)?, read(front)?, read(right)?]);
        with_robot!(search, |mut robot| kind_only(robot.mouse.sense(pose, readings)))
    })
}

/// Records a sensor reading of the side that `pose` faces: TRYBACK_MOUSE_WALL, _OPEN or _UNSURE.
///
/// A reading that contradicts the map makes that side unknown again. A reading is ignored if it is
/// TRYBACK_MOUSE_UNSURE, or if the side is the outer wall or a passage that the robot has driven
/// through. An open passage counts as driven through when two consecutive readings come from the
/// cells on either side of it.
///
/// Any change to the map cancels the current query or plan.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_mouse_see(
    search: *mut tryback_search,
    pose: *const tryback_mouse_pose,
    reading: u8,
) -> tryback_status {
    // SAFETY: the handle and each pointer are checked. The caller promises that nothing else uses
    // the workspace meanwhile.
    status(|| unsafe {
        let (pose, reading) = (read_pose(pose)?, read(reading)?);
        with_robot!(search, |mut robot| kind_only(robot.mouse.see(pose, reading)))
    })
}

/// Records that the robot has driven `cells` cells straight ahead from `pose`. Those passages stay
/// open whatever the sensors say. A robot that takes readings in every cell need not call it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_mouse_drove(
    search: *mut tryback_search,
    pose: *const tryback_mouse_pose,
    cells: u8,
) -> tryback_status {
    // SAFETY: the handle and each pointer are checked. The caller promises that nothing else uses
    // the workspace meanwhile.
    status(|| unsafe {
        let pose = read_pose(pose)?;
        with_robot!(search, |mut robot| kind_only(robot.mouse.drove(pose, cells)))
    })
}

/// Writes what the map holds for the side that `pose` faces: TRYBACK_MOUSE_WALL, _OPEN or _UNSURE.
/// Every side outside the maze is a wall.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_mouse_side(
    search: *const tryback_search,
    pose: *const tryback_mouse_pose,
    reading: *mut u8,
) -> tryback_status {
    // SAFETY: the handle and each pointer are checked. The caller promises that nothing else
    // writes to the workspace meanwhile.
    status(|| unsafe {
        let (pose, reading) = (read_pose(pose)?, output_one(reading)?);
        *reading = with_robot!(search, |robot| robot.mouse.map().side(pose)) as u8;
        Ok(())
    })
}

/// Writes the whole map, one byte per cell, with cell (x, y) at index `y * width + x`. The bit
/// `1 << heading` marks a wall, and `16 << heading` an unknown side. `length` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_mouse_walls(
    search: *const tryback_search,
    cells: *mut u8,
    capacity: usize,
    length: *mut usize,
) -> tryback_status {
    // SAFETY: the handle and each pointer are checked. The caller promises that the output holds
    // `capacity` items, and that nothing else writes to the workspace meanwhile.
    status(|| unsafe {
        with_robot!(search, |robot| {
            let map = robot.mouse.map();
            let cells = reserve(cells, capacity, map.area(), length)?;
            cells.iter_mut().zip(map.places()).for_each(|(cell, place)| *cell = map.walls(place));
        });
        Ok(())
    })
}

/// Replaces the whole map with `width * height` bytes in the format of tryback_mouse_walls.
///
/// A side is a wall if either of its two cells marks it as one. Otherwise it is unknown if either
/// cell marks it as unknown. The outer wall cannot be removed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_mouse_set_walls(
    search: *mut tryback_search,
    cells: *const u8,
    count: usize,
) -> tryback_status {
    // SAFETY: the handle and each pointer are checked. The caller promises that the input holds
    // `count` items, and that nothing else uses the workspace meanwhile.
    status(|| unsafe {
        let cells = input(cells, count)?;
        with_robot!(search, |mut robot| kind_only(robot.mouse.set_walls(cells)))
    })
}

/// Saves the map, and whether the goal has been reached, as bytes that include a version and a
/// checksum. The format is the same on every machine, and later releases will read it. `length` may
/// be NULL.
///
/// #define TRYBACK_MOUSE_SAVED_BYTES(width, height) (10 + ((size_t)(width) * (height) + 1) / 2)
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_mouse_save(
    search: *const tryback_search,
    bytes: *mut u8,
    capacity: usize,
    length: *mut usize,
) -> tryback_status {
    const { assert!(saved_len(3, 3) == 10 + 5) };
    // SAFETY: the handle and each pointer are checked. The caller promises that the output holds
    // `capacity` items, and that nothing else writes to the workspace meanwhile.
    status(|| unsafe {
        with_robot!(search, |robot| {
            let needed = saved_len(robot.mouse.map().width(), robot.mouse.map().height());
            robot.mouse.save(reserve(bytes, capacity, needed, length)?).map(drop)
        })
    })
}

/// Restores the state that tryback_mouse_save wrote. Trailing bytes are ignored. The start and the
/// goal are not part of the saved state, so set them before this call.
///
/// On error, the mouse is unchanged. Returns TRYBACK_MALFORMED if the bytes are damaged or are not
/// a saved map, TRYBACK_CONFLICT if the saved maze has a different size, and TRYBACK_UNSUPPORTED if
/// the version is unknown.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_mouse_load(
    search: *mut tryback_search,
    bytes: *const u8,
    count: usize,
) -> tryback_status {
    // SAFETY: the handle and each pointer are checked. The caller promises that the input holds
    // `count` items, and that nothing else uses the workspace meanwhile.
    status(|| unsafe {
        let bytes = input(bytes, count)?;
        with_robot!(search, |mut robot| kind_only(robot.mouse.load(bytes)))
    })
}
