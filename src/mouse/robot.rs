//! The mouse that a robot talks to.

use super::course::Course;
use super::flood::Flood;
use super::floor::Index;
use super::map::check_size;
use super::question::{Question, Stage};
use super::task::{Progress, Task};
use super::{Advice, Heading, Map, Place, Pose, Reading, Target, Through, UNREACHED};
use crate::error::{Fault, or_internal_error};
use crate::{Error, ErrorKind, Solve};

/// A map, a start and a goal, and a question about them. Name it as [`Mouse16`](super::Mouse16)
/// or [`Mouse32`](super::Mouse32).
///
/// The robot keeps its own pose, and passes it to each call. [`explore`](Self::explore) and
/// [`towards`](Self::towards) answer at once. Their `ask_` forms only put the question, and the
/// mouse is then a [`Search`](crate::Search) whose one solution is the [`Advice`]. A change to the map withdraws
/// the question.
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
    /// A task takes about three steps a cell at most.
    pub(super) steps: u16,
    pub(super) progress: Progress,
    pub(super) flood: Flood<I, N>,
    pub(super) course: Course<N>,
}

impl<I: Index, const N: usize> Mouse<I, N> {
    /// All zeros, which take no flash to write. [`lay_out`](Self::lay_out) makes a mouse of them.
    pub(crate) const BLANK: Self = {
        assert!(N.is_power_of_two() && N >= 4 && N <= 32, "N is 4, 8, 16 or 32");
        assert!(N <= 16 || size_of::<I>() > 1, "past 16 by 16, the index is a u16");
        Self {
            course: Course::BLANK,
            flood: Flood::BLANK,
            task: Task::None,
            steps: 0,
            progress: Progress::Running,
        }
    };

    /// A mouse that starts at `(0, 0)` in an unknown maze of `N` by `N` cells, whose goal is the
    /// middle four.
    pub const fn new() -> Self {
        let mut mouse = Self::BLANK;
        mouse.lay_out(N as u8, N as u8);
        mouse
    }

    /// The same in a smaller maze, whose goal is the middle one, two or four cells.
    #[inline(always)]
    pub fn with_size(width: u32, height: u32) -> Result<Self, Error> {
        check_size(width, height, N as u32)?;
        let mut mouse = Self::BLANK;
        mouse.lay_out(width as u8, height as u8);
        Ok(mouse)
    }

    pub(crate) const fn lay_out(&mut self, width: u8, height: u8) {
        self.course.lay_out(width, height);
    }

    /// Moves the start.
    #[inline(always)]
    pub fn set_start(&mut self, start: Place) -> Result<(), Error> {
        self.map().check(start)?;
        (self.course.start, self.task) = (start, Task::None);
        Ok(())
    }

    /// Makes these cells the goal. If it was another, the mouse has yet to reach it.
    #[inline(always)]
    pub fn set_goal(&mut self, cells: &[Place]) -> Result<(), Error> {
        self.course.check(Target::Cells(cells))?;
        self.course.set_goal(cells);
        self.task = Task::None;
        Ok(())
    }

    /// The walls, as far as they are known.
    pub const fn map(&self) -> &Map<N> {
        &self.course.map
    }

    /// Takes in the readings to the left, ahead and to the right, each as [`see`](Self::see) does.
    #[inline(always)]
    pub fn sense(&mut self, pose: Pose, readings: [Reading; 3]) -> Result<(), Error> {
        self.map().check(pose.place)?;
        let at = self.map().floor.at(pose.place);
        let mut heading = pose.heading.turned(3);
        for reading in readings {
            self.weigh(at, heading, reading);
            heading = heading.turned(1);
        }
        Ok(())
    }

    /// Takes in a reading of the side that `pose` faces.
    ///
    /// One that contradicts the map makes that side unknown again. One that is unsure changes
    /// nothing, and nor does one of the outer wall.
    #[inline(always)]
    pub fn see(&mut self, pose: Pose, reading: Reading) -> Result<(), Error> {
        self.map().check(pose.place)?;
        self.weigh(self.map().floor.at(pose.place), pose.heading, reading);
        Ok(())
    }

    /// Overwrites the side that `pose` faces, whatever was known of it. The outer wall stays.
    #[inline(always)]
    pub fn set_side(&mut self, pose: Pose, side: Reading) -> Result<(), Error> {
        self.map().check(pose.place)?;
        self.record(self.map().floor.at(pose.place), pose.heading, side);
        Ok(())
    }

    #[inline(never)]
    fn weigh(&mut self, at: I, heading: Heading, reading: Reading) {
        let known = self.map().floor.side(at, heading);
        if reading != known && reading != Reading::Unsure {
            self.record(
                at,
                heading,
                if known == Reading::Unsure { reading } else { Reading::Unsure },
            );
        }
    }

    #[inline(always)]
    fn record(&mut self, at: I, heading: Heading, side: Reading) {
        if self.course.map.floor.set_side(at, heading, side) {
            self.task = Task::None;
        }
    }

    /// What to do next in order to reach the goal, and after that to prove the shortest route.
    ///
    /// Gives `None` if the goal cannot be reached. Before it says so, the mouse sends the robot to
    /// look twice more at each wall that is in the way.
    #[inline(always)]
    pub fn explore(&mut self, pose: Pose) -> Result<Option<Advice>, Error> {
        self.ask_explore(pose)?;
        Ok(self.first()?)
    }

    /// What to do next in order to reach `target` in the fewest moves, if unknown sides are open.
    /// Gives `None` as [`explore`](Self::explore) does.
    #[inline(always)]
    pub fn towards(&mut self, pose: Pose, target: Target) -> Result<Option<Advice>, Error> {
        self.ask_towards(pose, target)?;
        Ok(self.first()?)
    }

    /// Puts the question of [`explore`](Self::explore).
    #[inline(always)]
    pub fn ask_explore(&mut self, pose: Pose) -> Result<(), Error> {
        self.map().check(pose.place)?;
        self.course.pour(&mut self.flood, Target::Goal);
        self.ask(pose, true);
        Ok(())
    }

    /// Puts the question of [`towards`](Self::towards).
    #[inline(always)]
    pub fn ask_towards(&mut self, pose: Pose, target: Target) -> Result<(), Error> {
        self.map().check(pose.place)?;
        self.course.check(target)?;
        self.course.pour(&mut self.flood, target);
        self.ask(pose, false);
        Ok(())
    }

    #[inline(never)]
    fn ask(&mut self, pose: Pose, exploring: bool) {
        self.course.goal_reached |= self.course.is_goal(pose.place);
        let proving = exploring && self.course.goal_reached;
        let stage = if proving { Stage::Measuring } else { Stage::Driving };
        self.begin(Task::Question(Question::new(&self.course, pose, stage)));
    }

    /// Writes each cell's distance to `target` in moves, or [`UNREACHED`], at
    /// `table[y * width + x]`. This withdraws any question, and takes time linear in the table.
    #[inline(always)]
    pub fn distances(
        &mut self,
        target: Target,
        through: Through,
        table: &mut [u16],
    ) -> Result<(), Error> {
        let table = table.get_mut(..self.map().area()).ok_or(ErrorKind::ShortOutput)?;
        self.course.check(target)?;
        self.task = Task::None;
        self.course.pour(&mut self.flood, target);
        table.fill(UNREACHED);
        let (width, mut distance, mut fault) = (self.map().width(), 0, Fault::NONE);
        while !self.flood.has_died() {
            self.flood.spread(&mut self.course.map.floor, through, |floor, at| {
                if let Some(slot) =
                    fault.catch(or_internal_error(table.get_mut(floor.place(at).index(width))))
                {
                    *slot = distance.min(*slot);
                }
            });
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
