//! Working out where to go next.
//!
//! ```text
//! to a target, and to the goal at first:    Driving
//! once the robot has stood in the goal:     Measuring → Tracing → Scouting
//! ```

use super::course::Course;
use super::flood::{DRY, Flood, nearer};
use super::floor::{Floor, GOAL, Index, TARGET};
use super::{Heading, Pose, Reading, Through};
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
    /// Exploring is over: known passages lead from start to goal, and no route can be shorter.
    Proven {
        /// The length of that route.
        moves: u16,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    /// Flooding from the targets to the robot.
    Driving,
    /// Flooding from the goal to the start.
    Measuring,
    /// Walking down that flood, and making targets of the cells beside each unknown side crossed.
    Tracing,
    /// Flooding from those to the robot.
    Scouting,
}

#[derive(Clone, Debug)]
pub(super) struct Question<I> {
    stage: Stage,
    robot: I,
    heading: Heading,
    /// Whether the robot is in a source of the flood.
    on_target: bool,
    /// The answer, once there is one.
    pub(super) advice: Advice,
    /// Where the flood is to stop, or how far the walk has come.
    at: I,
    /// The moves of the walk so far.
    moves: u16,
}

impl<I: Index> Question<I> {
    /// A question that is `Driving` or `Measuring`, whose flood has been poured.
    #[inline(always)]
    pub(super) fn new<const N: usize>(course: &Course<N>, pose: Pose, stage: Stage) -> Self {
        let floor = &course.map.floor;
        let (robot, heading) = (floor.at(pose.place), pose.heading);
        let at = if stage == Stage::Measuring { floor.at(course.start) } else { robot };
        let on_target = floor.label(robot) != DRY;
        Self { stage, robot, heading, on_target, at, moves: 0, advice: Advice::Arrived }
    }

    /// Takes as many of the usual steps as it can, and gives the steps that are left.
    #[inline(always)]
    pub(super) fn hurry<const N: usize>(
        &mut self,
        floor: &mut Floor<N>,
        flood: &mut Flood<I, N>,
        left: u16,
    ) -> u16 {
        match self.stage {
            Stage::Driving | Stage::Measuring | Stage::Scouting => flood.race(floor, self.at, left),
            Stage::Tracing => self.trace(floor, left),
        }
    }

    /// Takes a step at which [`hurry`](Self::hurry) has stopped.
    #[inline(always)]
    pub(super) fn step<const N: usize>(
        &mut self,
        course: &mut Course<N>,
        flood: &mut Flood<I, N>,
    ) -> Result<Outcome, ErrorKind> {
        let floor = &mut course.map.floor;
        let (in_goal, is_wet) = (floor.get(self.at) & GOAL != 0, floor.label(self.at) != DRY);
        match self.stage {
            Stage::Tracing => return or_internal_error(in_goal.then(|| self.scout(course, flood))),
            Stage::Measuring if is_wet => self.stage = Stage::Tracing,
            _ if is_wet => return self.advise(course),
            _ if !flood.has_died() => flood.sweep(floor),
            _ if course.doubt() => return Ok(self.answer(course, Advice::Look(self.heading))),
            _ => return Ok(Outcome::Exhausted),
        }
        Ok(Outcome::Paused)
    }

    fn answer<const N: usize>(&mut self, course: &mut Course<N>, advice: Advice) -> Outcome {
        self.advice = advice;
        if let Advice::Arrived | Advice::Proven { .. } = advice {
            course.sightings = 0;
        }
        Outcome::Solution
    }

    /// Reads the answer from a flood that has reached the robot.
    #[inline(always)]
    fn advise<const N: usize>(&mut self, course: &mut Course<N>) -> Result<Outcome, ErrorKind> {
        if self.on_target && self.stage == Stage::Driving {
            return Ok(self.answer(course, Advice::Arrived));
        }
        let floor = &course.map.floor;
        let is_wanted = |way| match floor.side(self.robot, way) {
            Reading::Wall => false,
            side if self.on_target => side == Reading::Unsure,
            _ => floor.label(floor.beyond(self.robot, way)) == nearer(floor.label(self.robot)),
        };
        let way = or_internal_error(self.heading.nearest(is_wanted))?;
        let is_open = floor.side(self.robot, way) == Reading::Open;
        Ok(self.answer(course, if is_open { Advice::Go(way) } else { Advice::Look(way) }))
    }

    /// Heads for the targets that the walk has left, if there are any.
    fn scout<const N: usize>(
        &mut self,
        course: &mut Course<N>,
        flood: &mut Flood<I, N>,
    ) -> Outcome {
        let floor = &mut course.map.floor;
        flood.pour(floor, TARGET);
        (self.stage, self.at, self.on_target) =
            (Stage::Scouting, self.robot, floor.label(self.robot) != DRY);
        if flood.has_died() {
            return self.answer(course, Advice::Proven { moves: self.moves });
        }
        Outcome::Paused
    }

    /// Walks towards the goal for at most so many steps, and gives those that are left.
    ///
    /// The walk keeps to known passages where it can. It depends on the map alone, so its targets
    /// stay put while the robot drives to them.
    #[inline(never)]
    fn trace<const N: usize>(&mut self, floor: &mut Floor<N>, steps: u16) -> u16 {
        let (mut at, mut left) = (self.at, steps);
        while left > 0 && floor.get(at) & GOAL == 0 {
            at = match downhill(floor, at) {
                (Some(next), _) => next,
                (None, Some(next)) => {
                    floor.put(at, 0, TARGET);
                    floor.put(next, 0, TARGET);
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

/// Neighbours that are nearer to the sources of the flood: the first beyond a known passage, and
/// the first before it that is beyond an unknown side.
#[inline(always)]
fn downhill<I: Index, const N: usize>(floor: &Floor<N>, at: I) -> (Option<I>, Option<I>) {
    let (label, mut unknown) = (nearer(floor.label(at)), None);
    let known = Heading::find_map(
        #[inline(always)]
        |way| {
            let next = floor.neighbour(at, way, Through::Possible, label)?;
            if floor.passes(at, way, Through::Known) {
                return Some(next);
            }
            unknown.get_or_insert(next);
            None
        },
    );
    (known, unknown)
}
