//! Telling a mouse of walls, and reading and saving its map.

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

/// Takes in the readings to the left, ahead and to the right, each as tryback_mouse_see does.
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

/// Takes in a reading of the side that `pose` faces: TRYBACK_MOUSE_WALL, _OPEN or _UNSURE.
///
/// One that contradicts the map makes that side unknown again. One that is unsure changes nothing,
/// and nor does one of the outer wall or of a passage that the robot has driven through. It has done
/// so if two readings in a row come from the cells on either side of an open passage.
///
/// A change to the map withdraws the latest question or plan.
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

/// Records that the robot has driven `cells` cells straight ahead from `pose`. Those passages stay open
/// whatever the sensors say. A robot that takes readings in every cell need not call it.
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

/// Tells what the map says of the side that `pose` faces. Outside the maze, all is wall.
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

/// Writes the whole map, a byte for each cell at `y * width + x`. The bit `1 << heading` marks a
/// wall, and `16 << heading` a side that is unknown. `length` may be NULL.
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

/// Overwrites the whole map from `width * height` bytes like those of tryback_mouse_walls.
///
/// A side is a wall if either of its cells says so, and otherwise unknown if either says so. The
/// outer wall stays.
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

/// Writes the map, and whether the goal has been reached, as bytes with a version and a checksum.
/// They are the same on every machine, and later releases will read them. `length` may be NULL.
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

/// Restores what tryback_mouse_save wrote. Other bytes may follow it. The start and the goal are
/// not saved, so set them first.
///
/// Leaves the mouse as it was, and returns TRYBACK_MALFORMED, if the bytes are damaged or are no map;
/// TRYBACK_CONFLICT if the maze had another size; TRYBACK_UNSUPPORTED if the version is unknown.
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
