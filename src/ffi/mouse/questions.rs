//! Asking a mouse where to go next.

use super::robot::{Robot, set_dispatch};
use super::values::{kind_only, read_pose, read_target};
use super::values::{tryback_mouse_cell, tryback_mouse_leg, tryback_mouse_pose};
use crate::ffi::opaque::tryback_search;
use crate::ffi::pointers::{output_one, reserve};
use crate::ffi::status::{status, tryback_status};
use crate::ffi::workspace::{DispatchFn, dispatch, stored};
use crate::mouse::{Advice, Index, Pose, Target, Through, UNREACHED};
use crate::{ErrorKind, Outcome, Solve};

/// An action: turn to `heading` and drive forward one cell. That side is known to be open.
pub const TRYBACK_MOUSE_GO: u8 = 0;
/// An action: turn to `heading`, read the sensors, and ask again.
pub const TRYBACK_MOUSE_LOOK: u8 = 1;
/// An action: none, because the robot is in one of its target cells.
pub const TRYBACK_MOUSE_ARRIVED: u8 = 2;
/// An action: none, because exploration is complete. Known passages lead from the start to the
/// goal, and no unexplored route can be shorter.
pub const TRYBACK_MOUSE_PROVEN: u8 = 3;

/// What a robot should do next. Fields that its action does not use are 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct tryback_mouse_advice {
    /// TRYBACK_MOUSE_GO, _LOOK, _ARRIVED or _PROVEN.
    pub action: u8,
    /// The direction in which to drive or look. If several are equally short, straight ahead is
    /// preferred.
    pub heading: u8,
    /// For TRYBACK_MOUSE_PROVEN, the length of the shortest route, in moves.
    pub moves: u16,
}

impl From<Advice> for tryback_mouse_advice {
    #[inline(always)]
    fn from(advice: Advice) -> Self {
        let (action, heading, moves) = match advice {
            Advice::Go(heading) => (TRYBACK_MOUSE_GO, heading as u8, 0),
            Advice::Look(heading) => (TRYBACK_MOUSE_LOOK, heading as u8, 0),
            Advice::Arrived => (TRYBACK_MOUSE_ARRIVED, 0, 0),
            Advice::Proven { moves } => (TRYBACK_MOUSE_PROVEN, 0, moves),
        };
        Self { action, heading, moves }
    }
}

impl tryback_mouse_advice {
    /// Runs a query to completion, and stores the advice, if there is any. Going through
    /// `tryback_run` would take two more stack frames.
    #[inline(always)]
    pub(super) fn answer(
        &mut self,
        question: &mut impl Solve<Solution = Advice>,
    ) -> Result<Outcome, ErrorKind> {
        let outcome = question.run(u32::MAX)?;
        if let Some(solution) = question.solution() {
            *self = solution.into();
        }
        Ok(outcome)
    }
}

// The `ask_` functions are not inlined, so that their stack frames are released before the query
// runs.
impl<I: Index, const N: usize> Robot<I, N> {
    // SAFETY: `set_dispatch` stores this function only in the header of such a robot.
    const ANSWERING: DispatchFn = |header, budget, request| unsafe {
        dispatch(&mut stored::<Self>(header).mouse, budget, request)
    };

    #[inline(never)]
    fn ask_explore(&mut self, pose: Pose) -> Result<(), ErrorKind> {
        kind_only(self.mouse.ask_explore(pose))
    }

    #[inline(never)]
    fn ask_towards(&mut self, pose: Pose, target: &Target) -> Result<(), ErrorKind> {
        kind_only(self.mouse.ask_towards(pose, *target))
    }

    /// Makes `tryback_run` run the latest query for advice. `search` must hold this robot.
    #[inline(always)]
    unsafe fn dispatch_questions(&self, search: *mut tryback_search) {
        // SAFETY: the handle holds a robot of the type that `ANSWERING` expects.
        unsafe { set_dispatch(search, Self::ANSWERING) }
    }
}

/// Computes the robot's next action while exploring. The advice first leads to the goal, and then
/// to the cells that must be seen to prove which route is the shortest.
///
/// Returns TRYBACK_SOLUTION and fills in `advice`, or TRYBACK_EXHAUSTED if the goal is unreachable.
/// In case a sensor was wrong, the robot is first sent to check each wall that blocks the way four
/// more times.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_mouse_explore(
    search: *mut tryback_search,
    pose: *const tryback_mouse_pose,
    advice: *mut tryback_mouse_advice,
) -> tryback_status {
    // SAFETY: the handle and each pointer are checked. The caller promises that nothing else uses
    // the workspace meanwhile.
    status(|| unsafe {
        let (advice, pose) = (output_one(advice)?, read_pose(pose)?);
        with_robot!(search, |mut robot| {
            robot.ask_explore(pose)?;
            robot.dispatch_questions(search);
            advice.answer(&mut robot.mouse)
        })
    })
}

/// Computes the robot's next action towards the nearest of `targets`, assuming that unknown sides
/// are open. If `count` is 0, the target is the goal. The return values are those of
/// tryback_mouse_explore.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_mouse_towards(
    search: *mut tryback_search,
    pose: *const tryback_mouse_pose,
    targets: *const tryback_mouse_cell,
    count: usize,
    advice: *mut tryback_mouse_advice,
) -> tryback_status {
    // SAFETY: the handle and each pointer are checked. The caller promises that the input holds
    // `count` items, and that nothing else uses the workspace meanwhile.
    status(|| unsafe {
        let (advice, pose) = (output_one(advice)?, read_pose(pose)?);
        let target = read_target(targets, count)?;
        with_robot!(search, |mut robot| {
            robot.ask_towards(pose, &target)?;
            robot.dispatch_questions(search);
            advice.answer(&mut robot.mouse)
        })
    })
}

/// Starts the work of tryback_mouse_explore without running it. Call tryback_run, then
/// tryback_mouse_solution. One step advances a flood fill by a distance of one cell, and the whole
/// query takes at most three steps per cell of the maze.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_mouse_ask_explore(
    search: *mut tryback_search,
    pose: *const tryback_mouse_pose,
) -> tryback_status {
    // SAFETY: the handle and each pointer are checked. The caller promises that nothing else uses
    // the workspace meanwhile.
    status(|| unsafe {
        let pose = read_pose(pose)?;
        with_robot!(search, |mut robot| robot
            .ask_explore(pose)
            .map(|()| robot.dispatch_questions(search)))
    })
}

/// Starts the work of tryback_mouse_towards without running it. Call tryback_run, then
/// tryback_mouse_solution.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_mouse_ask_towards(
    search: *mut tryback_search,
    pose: *const tryback_mouse_pose,
    targets: *const tryback_mouse_cell,
    count: usize,
) -> tryback_status {
    // SAFETY: the handle and each pointer are checked. The caller promises that the input holds
    // `count` items, and that nothing else uses the workspace meanwhile.
    status(|| unsafe {
        let (pose, target) = (read_pose(pose)?, read_target(targets, count)?);
        with_robot!(search, |mut robot| robot
            .ask_towards(pose, &target)
            .map(|()| robot.dispatch_questions(search)))
    })
}

/// After TRYBACK_SOLUTION, writes the advice from the latest query.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_mouse_solution(
    search: *const tryback_search,
    advice: *mut tryback_mouse_advice,
) -> tryback_status {
    // SAFETY: the handle and each pointer are checked. The caller promises that nothing else
    // writes to the workspace meanwhile.
    status(|| unsafe {
        let solution = with_robot!(search, |robot| robot.mouse.solution());
        let advice = output_one(advice)?;
        *advice = solution.ok_or(ErrorKind::OutOfOrder)?.into();
        Ok(())
    })
}

/// Extends the latest advice into a list of legs through known cells, so that the robot can drive
/// them at speed without asking at each cell.
///
/// The list ends at the target, or in the first cell that has an unknown side. It has fewer legs
/// than the maze has cells, and is empty unless the advice is TRYBACK_MOUSE_GO. After driving each
/// leg, report it with tryback_mouse_drove. `length` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_mouse_stretch(
    search: *const tryback_search,
    legs: *mut tryback_mouse_leg,
    capacity: usize,
    length: *mut usize,
) -> tryback_status {
    // SAFETY: the handle and each pointer are checked. The caller promises that the output holds
    // `capacity` items, and that nothing else writes to the workspace meanwhile.
    status(|| unsafe {
        with_robot!(search, |robot| {
            let stretch = robot.mouse.stretch().ok_or(ErrorKind::OutOfOrder)?;
            let slots = reserve(legs, capacity, stretch.clone().count(), length)?;
            slots.iter_mut().zip(stretch).for_each(|(slot, leg)| *slot = leg.into());
        });
        Ok(())
    })
}

/// The distance of a cell from which no target can be reached.
pub const TRYBACK_MOUSE_UNREACHED: u16 = 0xffff;
const _: () = assert!(TRYBACK_MOUSE_UNREACHED == UNREACHED);

/// Writes each cell's distance, in moves, to the nearest of `targets`. Cell (x, y) is at index
/// `y * width + x`. If `count` is 0, the target is the goal. Unknown sides count as open, or as
/// walls if `known_only` is not 0. `length` may be NULL. The call cancels any current query or
/// plan, and takes time linear in the number of cells.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_mouse_distances(
    search: *mut tryback_search,
    targets: *const tryback_mouse_cell,
    count: usize,
    known_only: u32,
    distances: *mut u16,
    capacity: usize,
    length: *mut usize,
) -> tryback_status {
    let through = if known_only == 0 { Through::Possible } else { Through::Known };
    // SAFETY: the handle and each pointer are checked. The caller promises that the input holds
    // `count` items, the output holds `capacity` items, and that nothing else uses the workspace
    // meanwhile.
    status(|| unsafe {
        let target = read_target(targets, count)?;
        with_robot!(search, |mut robot| {
            let table = reserve(distances, capacity, robot.mouse.map().area(), length)?;
            kind_only(robot.mouse.distances(target, through, table))
        })
    })
}
