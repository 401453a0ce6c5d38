//! The public interface of a mouse.

use super::flood::Flood;
use super::knowledge::Knowledge;
use super::map::check_size;
use super::question::{Question, QuestionStage};
use super::task::{Task, TaskStatus};
use super::{Advice, Index, Map, Place, Pose, Target, Through, UNREACHED};
use crate::error::{Fault, or_internal_error};
use crate::{Error, ErrorKind, Solve};

/// A micromouse solver: a map, a start, a goal and the current query. Use it through the aliases
/// [`Mouse16`](super::Mouse16) and [`Mouse32`](super::Mouse32).
///
/// Your program tracks the robot's pose, and passes it to each call. [`explore`](Self::explore) and
/// [`towards`](Self::towards) run to completion. Their `ask_` forms start the same work without
/// running it, and the mouse is then a [`Search`](crate::Search) whose one solution is the
/// [`Advice`]. Any change to the map cancels the query.
///
/// ```
/// use tryback::mouse::{Advice, Heading, Mouse16, Pose, Target};
/// use tryback::{Outcome, prelude::*};
///
/// let mut mouse = Mouse16::with_size(8, 5)?;
/// mouse.ask_towards(Pose::new(6, 0, Heading::North), Target::Start)?;
/// while mouse.run(2)? == Outcome::Paused {
///     // Keep the wheels turning.
/// }
/// assert_eq!(mouse.solution(), Some(Advice::Look(Heading::West)));
/// # Ok::<(), tryback::Error>(())
/// ```
#[derive(Clone, Debug)]
// Small fields come first, where small processors reach them with short offsets.
#[repr(C)]
pub struct Mouse<I, const N: usize> {
    pub(super) task: Task<I>,
    /// A task takes at most about three steps per cell, so 16 bits are enough.
    pub(super) steps: u16,
    pub(super) status: TaskStatus,
    pub(super) flood: Flood<I, N>,
    pub(super) knowledge: Knowledge<N>,
}

impl<I: Index, const N: usize> Mouse<I, N> {
    /// An all-zero value, so that initialising it needs no data in flash. Call
    /// [`lay_out`](Self::lay_out) before use.
    pub(crate) const BLANK: Self = {
        assert!(N.is_power_of_two() && N >= 4 && N <= 32, "N is 4, 8, 16 or 32");
        assert!(N <= 16 || size_of::<I>() > 1, "past 16 by 16, the index is a u16");
        Self {
            knowledge: Knowledge::BLANK,
            flood: Flood::BLANK,
            task: Task::None,
            steps: 0,
            status: TaskStatus::Running,
        }
    };

    /// A mouse that starts at `(0, 0)` in an unknown maze of `N` by `N` cells, whose goal is the
    /// middle four.
    pub const fn new() -> Self {
        let mut mouse = Self::BLANK;
        mouse.lay_out(N as u8, N as u8);
        mouse
    }

    /// Like `new`, for a maze of at most `N` by `N` cells. The goal is the one, two or four centre
    /// cells.
    #[inline(always)]
    pub fn with_size(width: u32, height: u32) -> Result<Self, Error> {
        check_size(width, height, N as u32)?;
        let mut mouse = Self::BLANK;
        mouse.lay_out(width as u8, height as u8);
        Ok(mouse)
    }

    pub(crate) const fn lay_out(&mut self, width: u8, height: u8) {
        self.knowledge.lay_out(width, height);
    }

    /// Sets the start cell.
    #[inline(always)]
    pub fn set_start(&mut self, start: Place) -> Result<(), Error> {
        self.map().check(start)?;
        self.knowledge.start = start;
        self.withdraw();
        Ok(())
    }

    /// Sets the goal cells. If they differ from the previous goal, the goal counts as not yet
    /// reached.
    #[inline(always)]
    pub fn set_goal(&mut self, cells: &[Place]) -> Result<(), Error> {
        self.knowledge.check(Target::Cells(cells))?;
        self.knowledge.set_goal(cells);
        self.withdraw();
        Ok(())
    }

    /// The walls, as far as they are known.
    pub const fn map(&self) -> &Map<N> {
        &self.knowledge.map
    }

    /// Returns the robot's next action while exploring. The advice first leads to the goal, and
    /// then to the cells that must be seen to prove which route is the shortest.
    ///
    /// Returns `None` if the goal is unreachable. In case a sensor was wrong, the robot is first
    /// sent to check each wall that blocks the way four more times.
    #[inline(always)]
    pub fn explore(&mut self, pose: Pose) -> Result<Option<Advice>, Error> {
        self.ask_explore(pose)?;
        Ok(self.first()?)
    }

    /// Returns the robot's next action on a shortest route to `target`, assuming that unknown sides
    /// are open. Returns `None` as [`explore`](Self::explore) does.
    #[inline(always)]
    pub fn towards(&mut self, pose: Pose, target: Target) -> Result<Option<Advice>, Error> {
        self.ask_towards(pose, target)?;
        Ok(self.first()?)
    }

    /// Starts the work of [`explore`](Self::explore) without running it.
    #[inline(always)]
    pub fn ask_explore(&mut self, pose: Pose) -> Result<(), Error> {
        self.map().check(pose.place)?;
        self.knowledge.seed(&mut self.flood, Target::Goal);
        self.ask(pose, true);
        Ok(())
    }

    /// Starts the work of [`towards`](Self::towards) without running it.
    #[inline(always)]
    pub fn ask_towards(&mut self, pose: Pose, target: Target) -> Result<(), Error> {
        self.map().check(pose.place)?;
        self.knowledge.check(target)?;
        self.knowledge.seed(&mut self.flood, target);
        self.ask(pose, false);
        Ok(())
    }

    #[inline(never)]
    fn ask(&mut self, pose: Pose, exploring: bool) {
        let knowledge = &mut self.knowledge;
        knowledge.goal_reached |= knowledge.is_arrival(pose.place);
        let proving = exploring && (knowledge.goal_reached || knowledge.is_goal(pose.place));
        let stage = if proving { QuestionStage::Measuring } else { QuestionStage::Driving };
        self.begin(Task::Question(Question::new(&self.knowledge, pose, stage)));
    }

    #[inline(always)]
    pub(super) fn begin(&mut self, task: Task<I>) {
        self.task = task;
        (self.steps, self.status) = (0, TaskStatus::Running);
    }

    /// Cancels the current query or plan.
    #[inline(always)]
    pub(crate) fn withdraw(&mut self) {
        self.task = Task::None;
    }

    /// Writes each cell's distance to `target` in moves, or [`UNREACHED`], at
    /// `table[y * width + x]`. This cancels any current query or plan, and takes time linear in the
    /// number of cells.
    #[inline(always)]
    pub fn distances(
        &mut self,
        target: Target,
        through: Through,
        table: &mut [u16],
    ) -> Result<(), Error> {
        let table = table.get_mut(..self.map().area()).ok_or(ErrorKind::ShortOutput)?;
        self.knowledge.check(target)?;
        self.withdraw();
        self.knowledge.seed(&mut self.flood, target);
        table.fill(UNREACHED);
        let (width, mut distance, mut fault) = (self.map().width(), 0, Fault::NONE);
        while !self.flood.is_finished() {
            self.flood.expand_layers(
                &mut self.knowledge.map.grid,
                through,
                1,
                |_| false,
                |grid, at| {
                    if let Some(slot) =
                        fault.catch(or_internal_error(table.get_mut(grid.place(at).index(width))))
                    {
                        *slot = distance.min(*slot);
                    }
                },
            );
            distance += 1;
        }
        fault.get().map_or(Ok(()), |kind| Err(kind.into()))
    }
}

impl<I: Index, const N: usize> Default for Mouse<I, N> {
    fn default() -> Self {
        Self::new()
    }
}
