//! Extending a mouse's advice over several known cells.

use super::question::next_heading;
use super::task::Task;
use super::{Advice, Heading, Index, Leg, Map, Mouse, Pose, Reading};
use crate::Solve;

/// The legs of [`Mouse::stretch`], in the order of driving.
#[derive(Clone, Debug)]
pub struct Stretch<'a, const N: usize> {
    map: &'a Map<N>,
    pose: Pose,
    /// The way out of the cell of `pose`, unless the stretch ends there.
    next: Option<Heading>,
}

impl<I: Index, const N: usize> Mouse<I, N> {
    /// Extends the latest advice into a list of legs through known cells, so that the robot can
    /// drive them at speed without asking at each cell.
    ///
    /// The list ends at the target, or in the first cell that has an unknown side. It contains the
    /// same moves that asking in each cell would advise, and is empty unless the advice is
    /// [`Advice::Go`]. After driving each leg, report it with [`drove`](Self::drove). Returns
    /// `None` if the latest query has no answer.
    ///
    /// ```
    /// use tryback::mouse::{Heading::*, Leg, Mouse16, Pose, Target};
    ///
    /// let mut mouse = Mouse16::with_size(1, 5)?;
    /// mouse.drove(Pose::new(0, 0, North), 4)?;
    /// mouse.towards(Pose::new(0, 4, North), Target::Start)?;
    /// let legs = Vec::from_iter(mouse.stretch().unwrap());
    /// assert_eq!(legs, [Leg { turn: 2, heading: South, cells: 4 }]);
    /// # Ok::<(), tryback::Error>(())
    /// ```
    pub fn stretch(&self) -> Option<Stretch<'_, N>> {
        let Task::Question(question) = &self.task else { return None };
        let next = if let Advice::Go(way) = self.solution()? { Some(way) } else { None };
        Some(Stretch { map: self.map(), pose: question.pose(&self.map().grid), next })
    }
}

impl<const N: usize> Stretch<'_, N> {
    /// The next heading towards the target from the cell of `pose`, if all of that cell's sides are
    /// known.
    fn onward(&self) -> Option<Heading> {
        let grid = &self.map.grid;
        let at = grid.at::<u16>(self.pose.place);
        let is_known = |way| grid.side(at, way).reading() != Reading::Unsure;
        Heading::ALL.into_iter().all(is_known).then(|| next_heading(grid, at, self.pose.heading))?
    }
}

impl<const N: usize> Iterator for Stretch<'_, N> {
    type Item = Leg;

    fn next(&mut self) -> Option<Leg> {
        let heading = self.next?;
        let mut leg = Leg { turn: self.pose.heading.turn_to(heading), heading, cells: 0 };
        while self.next == Some(heading) {
            (self.pose, leg.cells) = (self.pose.moved(heading), leg.cells + 1);
            self.next = self.onward();
        }
        Some(leg)
    }
}
