//! Working out where to go next.
//!
//! ```text
//! to a target, and to the goal at first:    Driving
//! once the robot has stood in the goal:     Measuring → Tracing → Scouting
//! ```

use super::flood::{Flood, UNVISITED, nearer};
use super::knowledge::Knowledge;
use super::packed_grid::{GOAL, PackedGrid, TARGET};
use super::reading::Side;
use super::{Heading, Index, Pose, Through};
use crate::{ErrorKind, Outcome, error::or_internal_error};

/// What a robot should do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    /// Turn this way and drive one cell. That side is known to be open.
    Go(Heading),
    /// Turn this way, read the sensors, and ask again.
    Look(Heading),
    /// The robot is in one of its target cells.
    Arrived,
    /// Exploration is complete: known passages lead from the start to the goal, and no unexplored
    /// route can be shorter.
    Proven {
        /// The length of that route.
        moves: u16,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum QuestionStage {
    /// Flooding from the targets to the robot.
    Driving,
    /// Flooding from the goal to the start.
    Measuring,
    /// Following that flood from the start to the goal. The cells beside each unknown side on the
    /// way become targets.
    Tracing,
    /// Flooding from those targets to the robot.
    Scouting,
}

#[derive(Clone, Debug)]
pub(super) struct Question<I> {
    stage: QuestionStage,
    robot: I,
    heading: Heading,
    /// Whether the robot is in a source of the flood.
    on_target: bool,
    /// The answer, once there is one.
    pub(super) advice: Advice,
    /// The cell at which the flood stops or, while tracing, the current cell of the walk.
    at: I,
    /// The moves of the walk so far.
    moves: u16,
}

impl<I: Index> Question<I> {
    /// A question that is `Driving` or `Measuring`, whose flood has been seeded.
    #[inline(always)]
    pub(super) fn new<const N: usize>(
        knowledge: &Knowledge<N>,
        pose: Pose,
        stage: QuestionStage,
    ) -> Self {
        let grid = &knowledge.map.grid;
        let (robot, heading) = (grid.at(pose.place), pose.heading);
        let at = if stage == QuestionStage::Measuring { grid.at(knowledge.start) } else { robot };
        let on_target = grid.label(robot) != UNVISITED;
        Self { stage, robot, heading, on_target, at, moves: 0, advice: Advice::Arrived }
    }

    /// The pose from which the question was asked.
    pub(super) fn pose<const N: usize>(&self, grid: &PackedGrid<N>) -> Pose {
        Pose { place: grid.place(self.robot), heading: self.heading }
    }

    /// Whether the query is in its first stage of proving a route. Cells that are marked as targets
    /// during that stage are explored too.
    pub(super) fn is_measuring(&self) -> bool {
        self.stage == QuestionStage::Measuring
    }

    /// Runs up to `left` routine steps of flooding or tracing in bulk, and returns the unused part
    /// of `left`.
    #[inline(always)]
    pub(super) fn run_fast_steps<const N: usize>(
        &mut self,
        grid: &mut PackedGrid<N>,
        flood: &mut Flood<I, N>,
        left: u16,
    ) -> u16 {
        match self.stage {
            QuestionStage::Tracing => self.trace(grid, left),
            _ => flood_to(flood, grid, self.at, left),
        }
    }

    /// Takes a step at which [`run_fast_steps`](Self::run_fast_steps) has stopped.
    #[inline(always)]
    pub(super) fn step<const N: usize>(
        &mut self,
        knowledge: &mut Knowledge<N>,
        flood: &mut Flood<I, N>,
    ) -> Result<Outcome, ErrorKind> {
        let grid = &mut knowledge.map.grid;
        let (in_goal, is_visited) =
            (grid.get(self.at) & GOAL != 0, grid.label(self.at) != UNVISITED);
        match self.stage {
            QuestionStage::Tracing => {
                return or_internal_error(in_goal.then(|| self.scout(knowledge, flood)));
            }
            QuestionStage::Measuring if is_visited => self.stage = QuestionStage::Tracing,
            _ if is_visited => return self.advise(knowledge),
            _ if knowledge.forget_blocking_walls() => {
                return Ok(self.answer(knowledge, Advice::Look(self.heading)));
            }
            _ => return Ok(Outcome::Exhausted),
        }
        Ok(Outcome::Paused)
    }

    fn answer<const N: usize>(&mut self, knowledge: &mut Knowledge<N>, advice: Advice) -> Outcome {
        self.advice = advice;
        if let Advice::Arrived | Advice::Proven { .. } = advice {
            knowledge.sightings = 0;
        }
        Outcome::Solution
    }

    /// Reads the answer from a flood that has reached the robot.
    #[inline(always)]
    fn advise<const N: usize>(
        &mut self,
        knowledge: &mut Knowledge<N>,
    ) -> Result<Outcome, ErrorKind> {
        if self.on_target && self.stage == QuestionStage::Driving {
            return Ok(self.answer(knowledge, Advice::Arrived));
        }
        let grid = &knowledge.map.grid;
        let way = or_internal_error(if self.on_target {
            self.heading.nearest(|way| grid.side(self.robot, way) == Side::Unknown)
        } else {
            next_heading(grid, self.robot, self.heading)
        })?;
        let is_open = grid.passes(self.robot, way, Through::Known);
        Ok(self.answer(knowledge, if is_open { Advice::Go(way) } else { Advice::Look(way) }))
    }

    /// Starts a flood from the targets that tracing has marked. If there are none, the route is
    /// proven.
    fn scout<const N: usize>(
        &mut self,
        knowledge: &mut Knowledge<N>,
        flood: &mut Flood<I, N>,
    ) -> Outcome {
        let grid = &mut knowledge.map.grid;
        flood.seed(grid, TARGET);
        (self.stage, self.at, self.on_target) =
            (QuestionStage::Scouting, self.robot, grid.label(self.robot) != UNVISITED);
        if flood.is_finished() {
            return self.answer(knowledge, Advice::Proven { moves: self.moves });
        }
        Outcome::Paused
    }

    /// Walks towards the goal for at most `steps` steps, and returns those that are left.
    ///
    /// The walk prefers known passages. It depends only on the map, so its targets do not change
    /// while the robot drives to them.
    #[inline(never)]
    fn trace<const N: usize>(&mut self, grid: &mut PackedGrid<N>, steps: u16) -> u16 {
        let (mut at, mut left) = (self.at, steps);
        while left > 0 && grid.get(at) & GOAL == 0 {
            at = match downhill(grid, at) {
                (Some(next), _) => next,
                (None, Some(next)) => {
                    grid.put(at, 0, TARGET);
                    grid.put(next, 0, TARGET);
                    next
                }
                (None, None) => break,
            };
            left -= 1;
        }
        (self.at, self.moves) = (at, self.moves + (steps - left));
        left
    }
}

/// Floods for at most `left` steps, until `at` is visited. Returns the steps that are left.
#[inline(never)]
fn flood_to<I: Index, const N: usize>(
    flood: &mut Flood<I, N>,
    grid: &mut PackedGrid<N>,
    at: I,
    left: u16,
) -> u16 {
    flood.expand_layers(
        grid,
        Through::Possible,
        left,
        |grid| grid.label(at) != UNVISITED,
        |_, _| {},
    )
}

/// The heading towards the sources of the flood that needs the least turning, or `None` at a
/// source.
#[inline(always)]
pub(super) fn next_heading<I: Index, const N: usize>(
    grid: &PackedGrid<N>,
    at: I,
    heading: Heading,
) -> Option<Heading> {
    let label = nearer(grid.label(at));
    heading.nearest(|way| grid.neighbour(at, way, Through::Possible, label).is_some())
}

/// Finds neighbours that are nearer to the sources of the flood. Returns the first one through a
/// known passage, and the first one through an unknown side that was seen before it.
#[inline(always)]
fn downhill<I: Index, const N: usize>(grid: &PackedGrid<N>, at: I) -> (Option<I>, Option<I>) {
    let (label, mut unknown) = (nearer(grid.label(at)), None);
    let known = Heading::find_map(
        #[inline(always)]
        |way| {
            let next = grid.neighbour(at, way, Through::Possible, label)?;
            if grid.passes(at, way, Through::Known) {
                return Some(next);
            }
            unknown.get_or_insert(next);
            None
        },
    );
    (known, unknown)
}
