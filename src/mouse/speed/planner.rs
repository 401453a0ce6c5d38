//! The planner of speed runs, and its stages.

use super::graph::{Graph, Passage};
use super::queue::{NEVER, Queue};
use super::run::RouteHead;
use super::search::Dijkstra;
use super::times::Times;
use super::timing::Timing;
use super::trace::{Link, Tracer};
use super::{Motion, MoveKind, SpeedRun};
use crate::mouse::knowledge::Knowledge;
use crate::mouse::task::Task;
use crate::mouse::{Heading, Index, Mouse, Pose, Target, Through};
use crate::{Error, ErrorKind, Outcome, Search, Stats, error::or_internal_error};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
enum PlannerStage {
    Idle,
    Starting,
    Searching,
    /// Scanning the table for the passages that were dropped because the queue was full.
    Requeuing {
        cell: u16,
        from: u32,
    },
    /// Tracing the route back from the goal. `time` is when the robot reaches the earliest passage
    /// traced so far.
    Tracing {
        time: u32,
    },
    AtSolution,
    PastSolution,
    NoSolution,
}

/// Finds the speed run that takes the least time, for one robot.
///
/// After [`Mouse::plan_speed_run`] it is a [`Search`] with one solution, or none if no known route
/// exists. A step follows one straight. `M` is its table, which it may own or borrow; see
/// [`speed_table_len`](super::speed_table_len).
///
/// ```
/// use tryback::mouse::{Heading, Motion, Mouse16, MoveKind::*, Place, Pose, SpeedPlanner, Target};
/// use tryback::{mouse::speed_table_len, prelude::*};
///
/// let mut mouse = Mouse16::with_size(5, 6)?;
/// mouse.set_walls(&[0; 30])?;
/// mouse.set_goal(&[Place::new(4, 5)])?;
///
/// let mut planner = SpeedPlanner::new(&Motion::DIAGONAL, [0; speed_table_len(5, 6)])?;
/// mouse.plan_speed_run(Pose::new(0, 0, Heading::North), Target::Goal, &mut planner)?;
/// assert!(planner.next_solution()?);
/// let kinds = planner.speed_run().unwrap().map(|next| next.kind);
/// assert!(kinds.eq([In45, Diagonal, Out45]));
/// # Ok::<(), tryback::Error>(())
/// ```
#[derive(Clone, Debug)]
#[repr(C)]
pub struct SpeedPlanner<I: Index, const N: usize, M> {
    stage: PlannerStage,
    through: Through,
    pub(super) steps: u32,
    pub(super) head: RouteHead<N>,
    pub(super) search: Dijkstra<I, N, M>,
}

impl<I: Index, const N: usize, M: AsRef<[u16]> + AsMut<[u16]>> SpeedPlanner<I, N, M> {
    /// Creates a planner for a robot with these motion parameters.
    #[inline(always)]
    pub fn new(motion: &Motion, table: M) -> Result<Self, Error> {
        let mut planner = Self::blank(table);
        planner.set_motion(motion)?;
        Ok(planner)
    }

    /// A planner that needs [`set_motion`](Self::set_motion) before it can plan.
    #[inline(always)]
    pub(crate) fn blank(table: M) -> Self {
        let origin = Passage::straight(0, Heading::North);
        Self {
            stage: PlannerStage::Idle,
            through: Through::Known,
            steps: 0,
            head: RouteHead { start: origin, from: origin, edge: None, move_count: 0 },
            search: Dijkstra {
                best: 0,
                finish: origin,
                times: Times::new(table),
                timing: Timing::BLANK,
                queue: Queue::BLANK,
                graph: Graph::blank(),
            },
        }
    }

    /// Changes the motion parameters, and cancels any plan. On error, the planner is unchanged.
    pub fn set_motion(&mut self, motion: &Motion) -> Result<(), Error> {
        motion.check()?;
        self.search.timing.set(motion);
        self.withdraw();
        Ok(())
    }

    /// The run, when the search has just stopped at it.
    pub fn speed_run(&self) -> Option<SpeedRun<'_, I, N, M>> {
        self.route().filter(|_| self.through == Through::Known)
    }

    /// Like `speed_run`, but also returns a run that crosses unknown sides.
    pub(super) fn route(&self) -> Option<SpeedRun<'_, I, N, M>> {
        (self.stage == PlannerStage::AtSolution).then(|| SpeedRun::new(&self.search, self.head))
    }

    pub(crate) fn withdraw(&mut self) {
        (self.stage, self.steps) = (PlannerStage::Idle, 0);
    }

    pub(super) fn is_running(&self) -> bool {
        use PlannerStage::*;
        matches!(self.stage, Starting | Searching | Requeuing { .. } | Tracing { .. })
    }

    #[cfg(feature = "capi")]
    pub(crate) fn table(&self) -> &[u16] {
        self.search.times.table.as_ref()
    }

    /// Lends the table for other work. After writing to it, call [`withdraw`](Self::withdraw).
    #[cfg(feature = "capi")]
    pub(crate) fn table_mut(&mut self) -> &mut [u16] {
        self.search.times.table.as_mut()
    }

    /// Sets up a search from a checked pose to a checked target.
    pub(super) fn start(
        &mut self,
        knowledge: &Knowledge<N>,
        through: Through,
        pose: Pose,
        target: Target,
    ) -> Result<(), ErrorKind> {
        self.withdraw();
        let (start, search) =
            (Passage::straight(pose.place.index(N as u8), pose.heading), &mut self.search);
        search.times.reset(search.graph.build(knowledge, through, start.cell, target))?;
        search.queue.clear();
        search.queue.begin_round(0);
        search.best = NEVER;
        self.head = RouteHead { start, from: start, edge: None, move_count: 0 };
        (self.stage, self.through) = (PlannerStage::Starting, through);
        Ok(())
    }

    /// Drives from the start in each direction.
    fn leave_start(&mut self) -> Result<PlannerStage, ErrorKind> {
        let (start, search) = (self.head.start, &mut self.search);
        let node = search.graph.node(start.cell);
        if node.is_goal() {
            (search.best, search.finish) = (0, start);
            return Ok(PlannerStage::AtSolution);
        }
        search.times.reserve(search.timing.longest_step)?;
        for heading in Heading::ALL {
            if node.is_open(heading) {
                let spin = search.timing.turn(MoveKind::Spin);
                let time = if heading == start.exit { 0 } else { spin };
                search.drive(Passage::straight(start.cell, heading), time)?;
            }
        }
        Ok(PlannerStage::Searching)
    }

    /// Runs steps of the search until `left` reaches 0 or another stage must begin.
    #[inline(never)]
    fn search(&mut self, left: &mut u32) -> Result<PlannerStage, ErrorKind> {
        let search = &mut self.search;
        loop {
            if let Some((passage, time)) = search.queue.pop() {
                let slot = search.graph.node(passage.cell).slot(passage.entry, passage.exit);
                if search.times.get(slot)? == time {
                    search.drive(passage, time)?;
                }
            } else if search.queue.least_dropped < search.queue.horizon {
                let from = search.queue.least_dropped;
                search.queue.clear();
                return Ok(PlannerStage::Requeuing { cell: 0, from });
            } else if search.best <= search.queue.horizon || search.queue.is_empty() {
                self.head.from = search.finish;
                return Ok(match search.best {
                    NEVER => PlannerStage::NoSolution,
                    time => PlannerStage::Tracing { time },
                });
            } else {
                let horizon = search.queue.horizon + search.timing.window;
                search.times.reserve(horizon + search.timing.longest_step)?;
                search.queue.begin_round(horizon);
            }
            if *left == 0 {
                return Ok(PlannerStage::Searching);
            }
            *left -= 1;
        }
    }

    /// Adds an edge to the front of the route.
    #[inline(never)]
    fn trace(&mut self, end_time: u32) -> Result<PlannerStage, ErrorKind> {
        let head = &mut self.head;
        let tracer = Tracer { search: &self.search, start: head.start, end_time };
        let Link { from, edge } = or_internal_error(tracer.link_to(head.from))?;
        let time = end_time - self.search.timing.edge(edge);
        (head.from, head.edge) = (from, Some(edge));
        head.move_count += edge.move_count();
        if tracer.is_start(from, time) {
            head.move_count += u16::from(from != head.start);
            return Ok(PlannerStage::AtSolution);
        }
        self.search
            .times
            .set_edge(or_internal_error(self.search.graph.slot(from))?, edge.pack())?;
        Ok(PlannerStage::Tracing { time })
    }
}

impl<I: Index, const N: usize, M: AsRef<[u16]> + AsMut<[u16]>> Search for SpeedPlanner<I, N, M> {
    fn run(&mut self, mut budget: u32) -> Result<Outcome, ErrorKind> {
        use PlannerStage::*;
        while budget > 0 {
            let mut left = budget - 1;
            self.stage = match self.stage {
                Idle => return Err(ErrorKind::OutOfOrder),
                Starting => self.leave_start()?,
                Searching => self.search(&mut left)?,
                Requeuing { cell, from } => {
                    self.search.requeue(cell.into(), from)?;
                    let is_last = usize::from(cell) == N * N - 1;
                    if is_last { Searching } else { Requeuing { cell: cell + 1, from } }
                }
                Tracing { time } => self.trace(time)?,
                AtSolution | PastSolution => {
                    self.stage = PastSolution;
                    return Ok(Outcome::Exhausted);
                }
                NoSolution => return Ok(Outcome::Exhausted),
            };
            (self.steps, budget) = (self.steps + (budget - left), left);
            match self.stage {
                AtSolution => return Ok(Outcome::Solution),
                NoSolution => return Ok(Outcome::Exhausted),
                _ => {}
            }
        }
        Ok(Outcome::Paused)
    }

    fn stats(&self) -> Stats {
        let solved = matches!(self.stage, PlannerStage::AtSolution | PlannerStage::PastSolution);
        Stats { steps: self.steps.into(), dead_ends: 0, solutions: solved.into() }
    }
}

impl<I: Index, const N: usize> Mouse<I, N> {
    /// Sets up `planner` to search for the fastest run from `pose` to `target`, through known
    /// passages only. This copies the walls, which takes time linear in the number of cells, and
    /// cancels any current query.
    #[inline(always)]
    pub fn plan_speed_run<M: AsRef<[u16]> + AsMut<[u16]>>(
        &mut self,
        pose: Pose,
        target: Target,
        planner: &mut SpeedPlanner<I, N, M>,
    ) -> Result<(), Error> {
        self.map().check(pose.place)?;
        self.knowledge.check(target)?;
        self.withdraw();
        planner.start(&self.knowledge, Through::Known, pose, target)?;
        self.begin(Task::SpeedRun);
        Ok(())
    }

    /// Whether the latest task is a speed run, and the map has not changed since.
    #[cfg(feature = "capi")]
    pub(crate) fn has_speed_run(&self) -> bool {
        matches!(self.task, Task::SpeedRun)
    }
}
