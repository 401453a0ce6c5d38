//! Planning and proving a mouse's fastest speed run.

use super::questions::tryback_mouse_advice;
use super::robot::{PlanMemory, Planner, Robot, set_dispatch};
use super::values::{kind_only, read_pose, read_target, tryback_mouse_cell, tryback_mouse_pose};
use crate::ErrorKind;
use crate::ffi::opaque::tryback_search;
use crate::ffi::pointers::{copy_out, input_one, output_one, write_message};
use crate::ffi::status::{status, tryback_status};
use crate::ffi::workspace::{DispatchFn, Request, dispatch, stored, words};
use crate::mouse::{Exploration, Index, Motion, Move, MoveKind, Pose, speed_table_len};
use core::ffi::c_char;

/// The motion parameters of a robot in a speed run. Fill it with tryback_mouse_default_motion, then
/// change what differs for your robot.
///
/// Lengths are in mm, speeds in mm/s, accelerations in mm/s^2, and the times of turns in
/// milliseconds, from 1 to 10,000. Every straight begins and ends at `turn_speed`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct tryback_mouse_motion {
    /// 1 for a robot that drives diagonals and never makes the small 90-degree turn. 0 for one that
    /// makes only the two 90-degree turns and the 180-degree turn.
    pub diagonals: u16,
    /// The side of a cell, up to 1,000: 90 in a half-size maze and 180 in a classic one.
    pub cell_size: u16,
    /// The speed in every turn.
    pub turn_speed: u16,
    /// The acceleration and deceleration parallel to the walls.
    pub acceleration: u16,
    /// The maximum speed parallel to the walls.
    pub top_speed: u16,
    /// The acceleration and deceleration on a diagonal.
    pub diagonal_acceleration: u16,
    /// The maximum speed on a diagonal.
    pub diagonal_top_speed: u16,
    /// The time of TRYBACK_MOUSE_IN45 and _OUT45.
    pub turn_45: u16,
    /// The time of TRYBACK_MOUSE_LARGE90.
    pub turn_90: u16,
    /// The time of TRYBACK_MOUSE_IN135 and _OUT135.
    pub turn_135: u16,
    /// The time of TRYBACK_MOUSE_TURN180.
    pub turn_180: u16,
    /// The time of TRYBACK_MOUSE_V90.
    pub turn_v90: u16,
    /// The time of TRYBACK_MOUSE_SMALL90.
    pub turn_small_90: u16,
    /// The time of TRYBACK_MOUSE_SPIN, whatever the angle. This may be 0.
    pub spin: u16,
}

/// Builds a `$to` from the fields of `$from`, which have the same names in Rust and in C.
macro_rules! convert_motion {
    ($from:ident as $to:ident, $diagonals:expr) => {
        convert_motion!($from as $to, $diagonals; cell_size turn_speed acceleration top_speed
            diagonal_acceleration diagonal_top_speed turn_45 turn_90 turn_135 turn_180 turn_v90
            turn_small_90 spin)
    };
    ($from:ident as $to:ident, $diagonals:expr; $($field:ident)*) => {
        $to { diagonals: $diagonals, $($field: $from.$field),* }
    };
}

impl From<&tryback_mouse_motion> for Motion {
    fn from(motion: &tryback_mouse_motion) -> Self {
        convert_motion!(motion as Motion, motion.diagonals != 0)
    }
}

impl From<Motion> for tryback_mouse_motion {
    fn from(motion: Motion) -> Self {
        convert_motion!(motion as tryback_mouse_motion, motion.diagonals.into())
    }
}

/// A move: a turn on the spot. Only the first move can be one.
pub const TRYBACK_MOUSE_SPIN: u8 = 0;
/// A move: straight along the grid.
pub const TRYBACK_MOUSE_STRAIGHT: u8 = 1;
/// A move: straight along a diagonal, through the midpoints of the cells' sides.
pub const TRYBACK_MOUSE_DIAGONAL: u8 = 2;
/// A move: 90 degrees from one side of a cell to the next.
pub const TRYBACK_MOUSE_SMALL90: u8 = 3;
/// A move: 90 degrees from the centre of a cell to the centre of the one diagonally ahead.
pub const TRYBACK_MOUSE_LARGE90: u8 = 4;
/// A move: 180 degrees from the centre of a cell, through the two ahead, to the one beside it.
pub const TRYBACK_MOUSE_TURN180: u8 = 5;
/// A move: 45 degrees from the centre of a cell into a diagonal.
pub const TRYBACK_MOUSE_IN45: u8 = 6;
/// A move: 45 degrees from a diagonal to the centre of a cell.
pub const TRYBACK_MOUSE_OUT45: u8 = 7;
/// A move: 135 degrees from the centre of a cell into a diagonal.
pub const TRYBACK_MOUSE_IN135: u8 = 8;
/// A move: 135 degrees from a diagonal to the centre of a cell.
pub const TRYBACK_MOUSE_OUT135: u8 = 9;
/// A move: 90 degrees round a post, from one diagonal to another.
pub const TRYBACK_MOUSE_V90: u8 = 10;

/// One move of a speed run. It ends at (x, y), in half cells from the bottom left corner of the
/// maze, so that the centre of the cell (0, 0) is (1, 1).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct tryback_mouse_move {
    /// From TRYBACK_MOUSE_SPIN to TRYBACK_MOUSE_V90.
    pub kind: u8,
    /// The angle, in units of 45 degrees: positive to the right, negative to the left.
    pub turn: i8,
    /// The length of a straight in half cells, or of a diagonal in steps of half a cell's diagonal.
    /// It is 0 for a turn.
    pub steps: u8,
    /// The x of the end point, in half cells to the east.
    pub x: u8,
    /// The y of the end point, in half cells to the north.
    pub y: u8,
    /// The heading at the end, in units of 45 degrees clockwise from north.
    pub heading: u8,
    /// The duration of the move.
    pub milliseconds: u16,
}

impl From<Move> for tryback_mouse_move {
    #[inline(always)]
    fn from(Move { kind, turn, steps, milliseconds, end }: Move) -> Self {
        Self {
            kind: kind as u8,
            turn,
            steps,
            x: end.x,
            y: end.y,
            heading: end.heading,
            milliseconds,
        }
    }
}

/// Returns the name of a kind of move, such as "in45", or NULL if there is no such kind.
#[unsafe(no_mangle)]
pub extern "C" fn tryback_mouse_move_str(kind: u32) -> *const c_char {
    let kind = usize::try_from(kind).ok().and_then(|kind| MoveKind::ALL.get(kind));
    kind.map_or(core::ptr::null(), |kind| kind.name().as_ptr())
}

/// Returns the number of words to add to TRYBACK_MOUSE_WORDS in order to plan speed runs. They are
/// also enough for tryback_mouse_plan.
///
/// This size is enough for any walls and any robot, but most mazes need far less. If a smaller
/// workspace turns out to be too small, planning fails with TRYBACK_WORKSPACE_FULL. docs/mouse.md
/// lists the sizes for contest mazes.
///
/// #define TRYBACK_MOUSE_SPEED_RUN_WORDS(width, height) TRYBACK_WORDS(10, ((width) <= 16 && (height) <= 16 ? 1520 : 7024) + (size_t)36 * (width) * (height))
#[unsafe(no_mangle)]
pub const extern "C" fn tryback_mouse_speed_run_words(width: u32, height: u32) -> usize {
    let fixed: usize = if width <= 16 && height <= 16 { 1520 } else { 7024 };
    let table = (width as usize).saturating_mul(height as usize);
    words(10, fixed.saturating_add(table.saturating_mul(2 * speed_table_len(1, 1))))
}

const fn holds_planner_and_plan<I: Index, const N: usize>(words: usize) -> bool {
    size_of::<Planner<I, N>>().div_ceil(8) + size_of::<[[u16; N]; N]>() / 8 <= words
}
const _: () = assert!(holds_planner_and_plan::<u8, 16>(tryback_mouse_speed_run_words(16, 0)));
const _: () = assert!(holds_planner_and_plan::<u16, 32>(tryback_mouse_speed_run_words(32, 0)));
// The sizes that docs/mouse.md states for small workspaces depend on these.
#[cfg(target_pointer_width = "32")]
const _: () =
    assert!(size_of::<Planner<u8, 16>>() <= 1024 && size_of::<Planner<u16, 32>>() <= 5000);

/// Fills in `motion` with the parameters of a half-size contest robot that drives diagonals.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_mouse_default_motion(
    motion: *mut tryback_mouse_motion,
) -> tryback_status {
    // SAFETY: `motion` is checked, and the caller promises that it can be written.
    status(|| unsafe { output_one(motion).map(|motion| *motion = Motion::DIAGONAL.into()) })
}

/// Sets the robot's motion parameters, and cancels any current query or plan.
/// tryback_mouse_plan_speed_run and tryback_mouse_explore_fastest return TRYBACK_OUT_OF_ORDER until
/// this has been called.
///
/// If a parameter is invalid, it changes nothing and returns TRYBACK_OUT_OF_RANGE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_mouse_set_motion(
    search: *mut tryback_search,
    motion: *const tryback_mouse_motion,
) -> tryback_status {
    // SAFETY: each pointer is checked, and the caller promises that nothing else uses its memory.
    status(|| unsafe {
        let motion = Motion::from(input_one(motion)?);
        with_robot!(search, |mut robot| {
            kind_only(motion.check())?;
            kind_only(robot.memory.emplace_planner()?.set_motion(&motion))?;
            robot.mouse.withdraw();
        });
        Ok(())
    })
}

/// Writes a message that explains why tryback_mouse_set_motion rejects these parameters. The last
/// three arguments work as they do in tryback_explain. Returns TRYBACK_OUT_OF_ORDER if the
/// parameters are valid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_mouse_explain_motion(
    motion: *const tryback_mouse_motion,
    text: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> tryback_status {
    // SAFETY: each pointer is checked, and the caller promises that `text` holds `capacity` bytes.
    status(|| unsafe {
        let error = Motion::from(input_one(motion)?).check().err();
        write_message(&error.ok_or(ErrorKind::OutOfOrder)?, text, capacity, length)
    })
}

impl<I: Index, const N: usize> Robot<I, N> {
    const PLANNING_SPEED_RUN: DispatchFn = |header, budget, request| {
        // SAFETY: `set_dispatch` stores this function only in the header of such a robot.
        let Self { mouse, memory } = unsafe { stored(header) };
        if !mouse.has_speed_run() && !matches!(request, Request::Stats(_)) {
            return Err(ErrorKind::OutOfOrder);
        }
        dispatch(memory.planner()?, budget, request)
    };

    const EXPLORING: DispatchFn = |header, budget, request| {
        // SAFETY: `set_dispatch` stores this function only in the header of such a robot.
        let Self { mouse, memory } = unsafe { stored(header) };
        dispatch(&mut Exploration { mouse, planner: memory.planner()? }, budget, request)
    };

    fn speed_run_dispatch(&self) -> DispatchFn {
        Self::PLANNING_SPEED_RUN
    }

    #[inline(never)]
    fn ask_explore_fastest(&mut self, pose: Pose) -> Result<DispatchFn, ErrorKind> {
        let question = self.mouse.ask_explore_fastest(pose, self.memory.planner()?);
        kind_only(question).map(|_| Self::EXPLORING)
    }
}

/// Like tryback_mouse_explore, but TRYBACK_MOUSE_PROVEN also means that the fastest speed run is
/// known, for a robot that faces north at the start.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_mouse_explore_fastest(
    search: *mut tryback_search,
    pose: *const tryback_mouse_pose,
    advice: *mut tryback_mouse_advice,
) -> tryback_status {
    // SAFETY: each pointer is checked, and the caller promises that nothing else uses its memory.
    // The dispatch function is that of the robot behind the handle.
    status(|| unsafe {
        let (advice, pose) = (output_one(advice)?, read_pose(pose)?);
        with_robot!(search, |mut robot| {
            set_dispatch(search, robot.ask_explore_fastest(pose)?);
            let (mouse, planner) = (&mut robot.mouse, robot.memory.planner()?);
            advice.answer(&mut Exploration { mouse, planner })
        })
    })
}

/// Starts the work of tryback_mouse_explore_fastest without running it. Call tryback_run, then
/// tryback_mouse_solution.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_mouse_ask_explore_fastest(
    search: *mut tryback_search,
    pose: *const tryback_mouse_pose,
) -> tryback_status {
    // SAFETY: each pointer is checked, and the caller promises that nothing else uses its memory.
    // The dispatch function is that of the robot behind the handle.
    status(|| unsafe {
        let pose = read_pose(pose)?;
        set_dispatch(search, with_robot!(search, |mut robot| robot.ask_explore_fastest(pose)?));
        Ok(())
    })
}

/// Sets up a search for the fastest run from `pose` to any of `targets`, through known passages
/// only. If `count` is 0, the target is the goal.
///
/// Call tryback_run, then tryback_mouse_speed_run. Each step follows one straight, and the search
/// returns TRYBACK_EXHAUSTED if no known route exists. The plan is valid until the next query or
/// change to the map.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_mouse_plan_speed_run(
    search: *mut tryback_search,
    pose: *const tryback_mouse_pose,
    targets: *const tryback_mouse_cell,
    count: usize,
) -> tryback_status {
    // SAFETY: each pointer is checked, and the caller promises `count` targets and sole use of the
    // workspace. The dispatch function is that of the robot behind the handle.
    status(|| unsafe {
        let (pose, target) = (read_pose(pose)?, read_target(targets, count)?);
        with_robot!(search, |mut robot| {
            kind_only(robot.mouse.plan_speed_run(pose, target, robot.memory.planner()?))?;
            set_dispatch(search, robot.speed_run_dispatch());
        });
        Ok(())
    })
}

/// After TRYBACK_SOLUTION, writes the moves of the planned speed run, and its total time. There are
/// no moves if the robot is already at a target. `length` and `milliseconds` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_mouse_speed_run(
    search: *const tryback_search,
    moves: *mut tryback_mouse_move,
    capacity: usize,
    length: *mut usize,
    milliseconds: *mut u32,
) -> tryback_status {
    // SAFETY: each pointer is checked, and the caller promises that `moves` holds `capacity` items.
    status(|| unsafe {
        with_robot!(search, |robot| {
            let run = match &robot.memory {
                PlanMemory::Planner(planner) if robot.mouse.has_speed_run() => planner.speed_run(),
                _ => None,
            };
            let run = run.ok_or(ErrorKind::OutOfOrder)?;
            let total = if milliseconds.is_null() { &mut 0 } else { output_one(milliseconds)? };
            let time = run.milliseconds();
            copy_out(Some(run.map(tryback_mouse_move::from)), moves, capacity, length)?;
            *total = time;
        });
        Ok(())
    })
}
