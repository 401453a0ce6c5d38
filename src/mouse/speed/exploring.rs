//! Exploring until the fastest run is proven.
//!
//! The planner finds the fastest run that might exist, assuming that unknown sides are open. The
//! mouse explores the unknown sides of that run, together with those of the shortest route. When
//! neither has any left, no run can be faster.
//!
//! Planning costs far more than a flood, so a planned run is reused as long as it has unknown sides
//! and no wall blocks it. The final proof always uses a fresh plan.

use super::SpeedPlanner;
use crate::mouse::packed_grid::TARGET;
use crate::mouse::task::Task;
use crate::mouse::{Advice, Heading, Index, Mouse, Pose, Reading, Target, Through};
use crate::{Error, ErrorKind, Outcome, Search, Solve, Stats};

/// The search of [`Mouse::ask_explore_fastest`]. Its one solution is the [`Advice`].
#[derive(Debug)]
pub struct Exploration<'a, I: Index, const N: usize, M> {
    pub(crate) mouse: &'a mut Mouse<I, N>,
    pub(crate) planner: &'a mut SpeedPlanner<I, N, M>,
}

impl<I: Index, const N: usize> Mouse<I, N> {
    /// Like [`explore`](Self::explore), but [`Advice::Proven`] also means that the fastest run is
    /// known, for the planner's robot when it faces north at the start.
    pub fn explore_fastest<M: AsRef<[u16]> + AsMut<[u16]>>(
        &mut self,
        pose: Pose,
        planner: &mut SpeedPlanner<I, N, M>,
    ) -> Result<Option<Advice>, Error> {
        Ok(self.ask_explore_fastest(pose, planner)?.first()?)
    }

    /// Starts the work of [`explore_fastest`](Self::explore_fastest) without running it.
    pub fn ask_explore_fastest<'a, M: AsRef<[u16]> + AsMut<[u16]>>(
        &'a mut self,
        pose: Pose,
        planner: &'a mut SpeedPlanner<I, N, M>,
    ) -> Result<Exploration<'a, I, N, M>, Error> {
        self.ask_explore(pose)?;
        let mut exploration = Exploration { mouse: self, planner };
        exploration.prepare().inspect_err(|_| exploration.mouse.withdraw())?;
        Ok(exploration)
    }
}

impl<I: Index, const N: usize, M: AsRef<[u16]> + AsMut<[u16]>> Exploration<'_, I, N, M> {
    fn prepare(&mut self) -> Result<(), ErrorKind> {
        let knowledge = &self.mouse.knowledge;
        if !matches!(&self.mouse.task, Task::Question(question) if question.is_measuring()) {
            self.planner.withdraw();
        } else if self.is_worth_scouting() {
            self.planner.steps = 0;
            self.mark_targets();
        } else {
            let start = Pose { place: knowledge.start, heading: Heading::North };
            self.planner.start(knowledge, Through::Possible, start, Target::Goal)?;
        }
        Ok(())
    }

    /// Whether the planner's last run leads from start to goal, with unknown sides and no wall.
    fn is_worth_scouting(&self) -> bool {
        let (knowledge, planner) = (&self.mouse.knowledge, &*self.planner);
        let Some(run) = planner.route() else { return false };
        let has_unknown = run.path().try_fold(false, |has_unknown, pose| {
            let side = knowledge.map.side(pose.facing(pose.heading.opposite()));
            (side != Reading::Wall).then_some(has_unknown || side == Reading::Unsure)
        });
        has_unknown == Some(true)
            && planner.head.start.place() == knowledge.start
            && knowledge.is_goal(planner.search.finish.place())
    }

    /// Marks the cells beside each unknown side of the planner's run as targets.
    fn mark_targets(&mut self) {
        let (Some(run), grid) = (self.planner.route(), &mut self.mouse.knowledge.map.grid) else {
            return;
        };
        run.path().for_each(|Pose { place, heading }| {
            let (at, back) = (grid.at::<I>(place), heading.opposite());
            if !grid.passes(at, back, Through::Known) {
                grid.put(at, 0, TARGET);
                grid.put(grid.beyond(at, back), 0, TARGET);
            }
        });
    }
}

impl<I: Index, const N: usize, M: AsRef<[u16]> + AsMut<[u16]>> Search for Exploration<'_, I, N, M> {
    fn run(&mut self, mut budget: u32) -> Result<Outcome, ErrorKind> {
        if self.planner.is_running() && matches!(self.mouse.task, Task::Question(_)) {
            let before = self.planner.steps;
            if self.planner.run(budget)? == Outcome::Paused {
                return Ok(Outcome::Paused);
            }
            budget -= self.planner.steps - before;
            self.mark_targets();
        }
        self.mouse.run(budget)
    }

    fn stats(&self) -> Stats {
        let stats = self.mouse.stats();
        Stats { steps: stats.steps + u64::from(self.planner.steps), ..stats }
    }
}

impl<I: Index, const N: usize, M: AsRef<[u16]> + AsMut<[u16]>> Solve for Exploration<'_, I, N, M> {
    type Solution = Advice;

    fn solution(&self) -> Option<Advice> {
        self.mouse.solution()
    }
}
