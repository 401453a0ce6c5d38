//! The cheapest route through known passages.
//!
//! This is Dijkstra's algorithm, run backwards from the targets, where an edge is a turn followed
//! by a whole straight. Each cell needs only one cost, not one per heading: continuing ahead or
//! turning back is also charged as a turn, and so never beats a single straight to the same cell.
//! Only the robot's own cell is charged for its actual turn, so no straight may pass through that
//! cell.
//!
//! Costs are stored modulo 2¹⁶. Any two that are compared differ by less than that, so the total
//! cost of a route is not limited. Once the robot's cell is settled, the route is traced from the
//! costs, and each leg overwrites the cost of the cell where it begins.

use super::flood::{Flood, SOURCE, UNVISITED};
use super::packed_grid::{LABEL, PackedGrid, TARGET};
use super::plan::Plan;
use super::route::{Route, Table};
use super::task::{Task, TaskStatus};
use super::{Costs, Heading, Index, Mouse, Pose, Target, Through};
use crate::{Error, ErrorKind, Outcome, Search, Stats, error::or_internal_error};

/// The label of a cell whose cost may still fall, and of one whose cost is final.
const WAITING: u8 = SOURCE;
const SETTLED: u8 = 2;
/// The label of a corner of the route, which has its leg in place of its cost.
const CORNER: u8 = 3;

/// A straight from the current cell, which is extended one cell at a time.
#[derive(Clone, Copy)]
struct Straight<I> {
    end: I,
    heading: Heading,
    cells: u8,
    cost: u16,
}

#[inline(always)]
fn entry<const N: usize>(table: &mut Table<N>, at: impl Index) -> &mut u16 {
    &mut table.as_flattened_mut()[at.into() % (N * N)]
}

// The parts of a step are not inlined, and take few arguments, to keep the stack shallow.
impl<I: Index, const N: usize> Mouse<I, N> {
    #[inline(always)]
    fn parts(&mut self) -> Option<(&mut Plan<I>, &mut PackedGrid<N>, &mut Flood<I, N>)> {
        let Self { task: Task::Plan(plan), knowledge, flood, .. } = self else { return None };
        Some((plan, &mut knowledge.map.grid, flood))
    }

    /// Settles the cheapest waiting cell, if there is one.
    #[inline(never)]
    fn settle(&mut self, table: &mut Table<N>) -> Option<I> {
        let (plan, grid, flood) = self.parts()?;
        let (mut least, base) = (u16::MAX, plan.cost as u16);
        flood.retain(
            grid,
            #[inline(always)]
            |at| {
                let more = entry(table, at).wrapping_sub(base);
                if more < least {
                    (plan.at, least) = (at, more);
                }
            },
        );
        (least < u16::MAX).then(|| {
            plan.cost += u32::from(least);
            plan.tracing = plan.at == plan.robot;
            grid.put(plan.at, LABEL, if plan.cost == 0 { SETTLED | TARGET } else { SETTLED });
            plan.at
        })
    }

    /// Adds a cell to a straight, if a known passage leads on and it has not run into the robot.
    #[inline(never)]
    fn extend(&mut self, straight: &mut Straight<I>) -> bool {
        let Some((plan, grid, _)) = self.parts() else { return false };
        let blocked = straight.cells > 0 && straight.end == plan.robot;
        let open = !blocked && grid.passes(straight.end, straight.heading, Through::Known);
        if open {
            straight.end = grid.beyond(straight.end, straight.heading);
            straight.cells += 1;
            straight.cost += plan.costs.of_cell(straight.cells);
        }
        open
    }

    /// Lowers the cost of a straight's end, if it is cheaper to drive back along it.
    #[inline(never)]
    fn relax(&mut self, table: &mut Table<N>, straight: &Straight<I>) {
        let Some((plan, grid, flood)) = self.parts() else { return };
        let more = straight.cost + plan.turning(straight.end, straight.heading.opposite());
        let (cost, label, base) =
            (entry(table, straight.end), grid.label(straight.end), plan.cost as u16);
        if label == UNVISITED || (label == WAITING && more < cost.wrapping_sub(base)) {
            *cost = base.wrapping_add(more);
            flood.add(grid, straight.end);
        }
    }

    /// Whether a straight from the current cell is on a cheapest route: its cost plus the settled
    /// cost of its end equals the cost of the current cell.
    #[inline(never)]
    fn is_on_route(&mut self, table: &mut Table<N>, straight: &Straight<I>) -> bool {
        let Some((plan, grid, _)) = self.parts() else { return false };
        let spent = straight.cost + plan.turning(plan.at, straight.heading);
        grid.label(straight.end) == SETTLED
            && *entry(table, straight.end) == entry(table, plan.at).wrapping_sub(spent)
    }

    /// Makes a straight the leg from the current cell, and moves on to its end.
    #[inline(never)]
    fn take(&mut self, table: &mut Table<N>, straight: &Straight<I>) -> bool {
        let Some((plan, grid, _)) = self.parts() else { return false };
        *entry(table, plan.at) = u16::from_le_bytes([straight.cells, straight.heading as u8]);
        grid.put(plan.at, LABEL, CORNER);
        plan.at = straight.end;
        true
    }

    /// Calls `visit` with each straight from a cell, until it returns `true`.
    #[inline(never)]
    fn any_straight(
        &mut self,
        table: &mut Table<N>,
        at: I,
        visit: impl Fn(&mut Self, &mut Table<N>, &Straight<I>) -> bool,
    ) -> bool {
        let mut straight = Straight { end: at, heading: Heading::North, cells: 0, cost: 0 };
        loop {
            if self.extend(&mut straight) {
                if visit(self, table, &straight) {
                    return true;
                }
            } else if straight.heading == Heading::West {
                return false;
            } else {
                straight =
                    Straight { end: at, heading: straight.heading.turned(1), cells: 0, cost: 0 };
            }
        }
    }

    #[inline(always)]
    fn plan_step(&mut self, table: &mut Table<N>) -> Result<Outcome, ErrorKind> {
        let (&mut Plan { at, tracing, .. }, grid, _) = self.parts().ok_or(ErrorKind::OutOfOrder)?;
        if !tracing {
            let Some(at) = self.settle(table) else { return Ok(Outcome::Exhausted) };
            self.any_straight(table, at, |mouse, table, straight| {
                mouse.relax(table, straight);
                false
            });
        } else if grid.get(at) & TARGET == 0 {
            let taken = self.any_straight(table, at, |mouse, table, straight| {
                mouse.is_on_route(table, straight) && mouse.take(table, straight)
            });
            or_internal_error(taken.then_some(()))?;
        } else {
            return Ok(Outcome::Solution);
        }
        Ok(Outcome::Paused)
    }
}

impl<I: Index, const N: usize> Mouse<I, N> {
    /// Sets up a search for the cheapest route from `pose` to `target`, through known passages
    /// only. The caller provides `table` as working memory, so that a mouse that only explores does
    /// not need it.
    ///
    /// ```
    /// use tryback::mouse::{Costs, Heading::*, Leg, Mouse16, Place, Pose, Target, Through, Reading};
    /// use tryback::prelude::*;
    ///
    /// let mut mouse = Mouse16::new();
    /// for pose in [Pose::new(0, 0, North), Pose::new(0, 1, North), Pose::new(0, 2, East)] {
    ///     mouse.see(pose, Reading::Open)?;
    /// }
    /// let mut table = [[0; 16]; 16];
    /// let (start, end) = (Pose::new(0, 0, North), [Place::new(1, 2)]);
    /// let mut planner = mouse.plan(start, Target::Cells(&end), Costs::new(1, 3), &mut table)?;
    /// assert!(planner.next_solution()?);
    ///
    /// let route = planner.route().unwrap();
    /// assert_eq!(route.cost(), 6);
    /// assert_eq!(route.last(), Some(Leg { turn: 1, heading: East, cells: 1 }));
    /// # Ok::<(), tryback::Error>(())
    /// ```
    #[inline(always)]
    pub fn plan<'a>(
        &'a mut self,
        pose: Pose,
        target: Target,
        costs: Costs,
        table: &'a mut [[u16; N]; N],
    ) -> Result<Planner<'a, I, N>, Error> {
        self.map().check(pose.place)?;
        self.knowledge.check(target)?;
        costs.check()?;
        let (robot, heading) = (self.map().grid.at(pose.place), pose.heading);
        self.begin(Task::Plan(Plan { cost: 0, costs, robot, heading, at: robot, tracing: false }));
        self.knowledge.seed(&mut self.flood, target);
        table.as_flattened_mut().fill(0);
        Ok(Planner { mouse: self, table })
    }

    /// The planner that [`plan`](Self::plan) returned for this table, if its plan is still valid.
    #[cfg(feature = "capi")]
    pub(crate) fn planner<'a>(&'a mut self, table: &'a mut Table<N>) -> Option<Planner<'a, I, N>> {
        matches!(self.task, Task::Plan(_)).then_some(Planner { mouse: self, table })
    }

    /// The route in this table, when the planner has just stopped at it.
    #[inline(always)]
    pub(crate) fn route<'a>(&self, table: &'a Table<N>) -> Option<Route<'a, N>> {
        let Self { task: Task::Plan(plan), status: TaskStatus::AtSolution, .. } = self else {
            return None;
        };
        let pose = Pose { place: self.map().grid.place(plan.robot), heading: plan.heading };
        Some(Route { table, pose, cost: plan.cost })
    }
}

/// The search that [`Mouse::plan`] sets up. It has one solution, or none if no known route exists.
#[derive(Debug)]
pub struct Planner<'a, I, const N: usize> {
    mouse: &'a mut Mouse<I, N>,
    table: &'a mut Table<N>,
}

impl<I: Index, const N: usize> Planner<'_, I, N> {
    /// The route, when the search has just stopped at it.
    #[inline(always)]
    pub fn route(&self) -> Option<Route<'_, N>> {
        self.mouse.route(self.table)
    }
}

impl<I: Index, const N: usize> Search for Planner<'_, I, N> {
    #[inline(always)]
    fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
        self.mouse.spend(
            budget,
            |_, left| left,
            #[inline(always)]
            |mouse| mouse.plan_step(self.table),
        )
    }

    fn stats(&self) -> Stats {
        self.mouse.stats()
    }
}
