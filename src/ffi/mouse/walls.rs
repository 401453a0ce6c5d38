//! Telling a mouse of walls, and reading and saving its map.

use super::{kind_only, read_pose, tryback_mouse_pose};
use crate::ErrorKind;
use crate::ffi::opaque::tryback_search;
use crate::ffi::pointers::{input, output_one, reserve};
use crate::ffi::status::{status, tryback_status};
use crate::mouse::{Heading, Pose, Reading, saved_len};

/// A reading: the sensor cannot tell, or the map does not know.
pub const TRYBACK_MOUSE_UNSURE: u8 = 0;
/// A reading: there is a passage.
pub const TRYBACK_MOUSE_OPEN: u8 = 1;
/// A reading: there is a wall.
pub const TRYBACK_MOUSE_WALL: u8 = 2;

#[inline(always)]
fn read(code: u8) -> Result<Reading, ErrorKind> {
    Reading::from_code(code).ok_or(ErrorKind::OutOfRange)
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
    // SAFETY: by the module's contract.
    status(|| unsafe {
        let (pose, readings) = (read_pose(pose)?, [read(left)?, read(front)?, read(right)?]);
        with_robot!(search, |robot| kind_only(robot.mouse.sense(pose, readings)))
    })
}

/// Takes in a reading of the side that `pose` faces: TRYBACK_MOUSE_WALL, _OPEN or _UNSURE.
///
/// One that contradicts the map makes that side unknown again. One that is unsure changes nothing,
/// and nor does one of the outer wall. A change to the map withdraws the latest question or plan.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_mouse_see(
    search: *mut tryback_search,
    pose: *const tryback_mouse_pose,
    reading: u8,
) -> tryback_status {
    // SAFETY: by the module's contract.
    status(|| unsafe {
        let (pose, reading) = (read_pose(pose)?, read(reading)?);
        with_robot!(search, |robot| kind_only(robot.mouse.see(pose, reading)))
    })
}

/// Tells what the map says of the side that `pose` faces. Outside the maze, all is wall.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_mouse_side(
    search: *const tryback_search,
    pose: *const tryback_mouse_pose,
    reading: *mut u8,
) -> tryback_status {
    // SAFETY: by the module's contract.
    status(|| unsafe {
        let (pose, reading) = (read_pose(pose)?, output_one(reading)?);
        *reading = with_robot!(search, |robot| robot.mouse.map().side(pose)) as u8;
        Ok(())
    })
}

const WALL_BITS: u8 = 0x01;
const UNKNOWN_BITS: u8 = 0x10;

/// Writes the whole map, a byte for each cell at `y * width + x`. The bit `1 << heading` marks a
/// wall, and `16 << heading` a side that is unknown. `length` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_mouse_walls(
    search: *const tryback_search,
    cells: *mut u8,
    capacity: usize,
    length: *mut usize,
) -> tryback_status {
    // SAFETY: by the module's contract.
    status(|| unsafe {
        with_robot!(search, |robot| {
            let map = robot.mouse.map();
            let cells = reserve(cells, capacity, map.area(), length)?;
            for (cell, place) in cells.iter_mut().zip(map.places()) {
                let bits = Heading::ALL.into_iter().map(|heading| {
                    match map.side(Pose { place, heading }) {
                        Reading::Wall => WALL_BITS << heading as u8,
                        Reading::Unsure => UNKNOWN_BITS << heading as u8,
                        Reading::Open => 0,
                    }
                });
                *cell = bits.sum();
            }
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
    // SAFETY: by the module's contract.
    status(|| unsafe {
        let cells = input(cells, count)?;
        with_robot!(search, |robot| {
            if cells.len() != robot.mouse.map().area() {
                return Err(ErrorKind::Malformed);
            }
            for place in robot.mouse.map().places() {
                for heading in [Heading::North, Heading::East] {
                    let (map, near) = (robot.mouse.map(), Pose { place, heading });
                    let far = near.moved(heading).facing(heading.opposite());
                    let bits = |side: Pose| {
                        let cell = cells.get(side.place.index(map.width()));
                        cell.map_or(WALL_BITS, |cell| cell >> side.heading as u8)
                    };
                    let side = match bits(near) | bits(far) {
                        bits if bits & WALL_BITS != 0 => Reading::Wall,
                        bits if bits & UNKNOWN_BITS != 0 => Reading::Unsure,
                        _ => Reading::Open,
                    };
                    kind_only(robot.mouse.set_side(near, side))?;
                }
            }
        });
        Ok(())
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
    // SAFETY: by the module's contract.
    status(|| unsafe {
        with_robot!(search, |robot| {
            let needed = saved_len(robot.mouse.map().width(), robot.mouse.map().height());
            robot.mouse.save(reserve(bytes, capacity, needed, length)?).map(drop)
        })
    })
}

/// Takes back what tryback_mouse_save wrote. Other bytes may follow it. The start and the goal are
/// not saved, so set them first.
///
/// Leaves the mouse as it was, and gives TRYBACK_MALFORMED, if the bytes are damaged or are no map;
/// TRYBACK_CONFLICT if the maze had another size; TRYBACK_UNSUPPORTED if the version is unknown.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_mouse_load(
    search: *mut tryback_search,
    bytes: *const u8,
    count: usize,
) -> tryback_status {
    // SAFETY: by the module's contract.
    status(|| unsafe {
        let bytes = input(bytes, count)?;
        with_robot!(search, |robot| kind_only(robot.mouse.load(bytes)))
    })
}
