//! Planning a mouse's cheapest route.

use super::robot::{Robot, set_dispatch};
use super::values::{kind_only, read_pose, read_target};
use super::values::{tryback_mouse_cell, tryback_mouse_leg, tryback_mouse_pose};
use crate::ffi::handle::RunBy;
use crate::ffi::opaque::tryback_search;
use crate::ffi::pointers::{input_one, output_one, reserve};
use crate::ffi::status::{status, tryback_status};
use crate::ffi::workspace::{DispatchFn, dispatch, stored};
use crate::mouse::{Costs, Index, Pose, Target};
use crate::{ErrorKind, Search};

/// The costs of driving, all in one unit of your choice, such as milliseconds. Each is at most
/// 1,000.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct tryback_mouse_costs {
    /// The cost of driving one cell. At least 1.
    pub straight: u16,
    /// The cost of a quarter turn.
    pub turn: u16,
    /// The number of cells that the robot needs, on a straight, to reach cruising speed.
    pub run_up: u16,
    /// The cost of each cell after the run-up, in place of `straight`. At most `straight`; 0 means
    /// equal to it.
    pub cruise: u16,
}

/// Returns the number of words to add to TRYBACK_MOUSE_WORDS in order to use tryback_mouse_plan.
///
/// #define TRYBACK_MOUSE_PLAN_WORDS(width, height) ((width) <= 16 && (height) <= 16 ? 64 : 256)
#[unsafe(no_mangle)]
pub const extern "C" fn tryback_mouse_plan_words(width: u32, height: u32) -> usize {
    if width <= 16 && height <= 16 { 64 } else { 256 }
}

const _: () = assert!(8 * tryback_mouse_plan_words(16, 16) == size_of::<[[u16; 16]; 16]>());
const _: () = assert!(8 * tryback_mouse_plan_words(32, 32) == size_of::<[[u16; 32]; 32]>());

impl<I: Index, const N: usize> Robot<I, N> {
    const PLANNING: DispatchFn = |header, budget, request| {
        // SAFETY: `set_dispatch` stores this function only in the header of such a robot.
        let Self { mouse, memory } = unsafe { stored(header) };
        let mut planning = RunBy::new(mouse, |mouse, budget| {
            let planner = memory.table_mut().and_then(|table| mouse.planner(table));
            planner.ok_or(ErrorKind::OutOfOrder)?.run(budget)
        });
        dispatch(&mut planning, budget, request)
    };

    #[inline(always)]
    fn plan(&mut self, pose: Pose, target: Target, costs: Costs) -> Result<DispatchFn, ErrorKind> {
        let table = self.memory.table_mut().ok_or(ErrorKind::WorkspaceFull)?;
        kind_only(self.mouse.plan(pose, target, costs, table))?;
        self.memory.withdraw_speed_run();
        Ok(Self::PLANNING)
    }
}

/// Sets up a search for the cheapest route from `pose` to any of `targets`, through known passages
/// only. If `count` is 0, the target is the goal.
///
/// Call tryback_run, then tryback_mouse_route. The search takes at most two steps per cell of the
/// maze, and returns TRYBACK_EXHAUSTED if no known route exists. The plan is valid until the next
/// query or change to the map.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_mouse_plan(
    search: *mut tryback_search,
    pose: *const tryback_mouse_pose,
    targets: *const tryback_mouse_cell,
    count: usize,
    costs: *const tryback_mouse_costs,
) -> tryback_status {
    // SAFETY: the handle and each pointer are checked. The caller promises that the input holds
    // `count` items, and that nothing else uses the workspace meanwhile.
    status(|| unsafe {
        let dispatch_fn = with_robot!(search, |mut robot| {
            let &tryback_mouse_costs { straight, turn, run_up, cruise } = input_one(costs)?;
            let costs = Costs { straight, turn, run_up, cruise };
            robot.plan(read_pose(pose)?, read_target(targets, count)?, costs)?
        });
        set_dispatch(search, dispatch_fn);
        Ok(())
    })
}

/// After TRYBACK_SOLUTION, writes the planned route and its cost. The route has fewer legs than the
/// maze has cells, and is empty if the robot is already at a target. `length` and `cost` may be
/// NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_mouse_route(
    search: *const tryback_search,
    legs: *mut tryback_mouse_leg,
    capacity: usize,
    length: *mut usize,
    cost: *mut u32,
) -> tryback_status {
    // SAFETY: the handle and each pointer are checked. The caller promises that the output holds
    // `capacity` items, and that nothing else writes to the workspace meanwhile.
    status(|| unsafe {
        with_robot!(search, |robot| {
            let table = robot.memory.table().ok_or(ErrorKind::OutOfOrder)?;
            let route = || robot.mouse.route(table).ok_or(ErrorKind::OutOfOrder);
            let slots = reserve(legs, capacity, route()?.count(), length)?;
            if !cost.is_null() {
                *output_one(cost)? = route()?.cost();
            }
            slots.iter_mut().zip(route()?).for_each(|(slot, leg)| *slot = leg.into());
        });
        Ok(())
    })
}
