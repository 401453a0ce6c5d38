//! All that a mouse remembers from one question to the next.

use super::flood::{DRY, Flood};
use super::floor::{Floor, GOAL, Index, LABEL};
use super::{Heading, Map, Place, Reading};
use crate::{Error, ErrorKind};

/// How often the mouse must meet the same enclosure before it believes in it. If one reading in a
/// hundred is a phantom wall, one enclosure in a million is then believed wrongly.
const SIGHTINGS: u8 = 3;

/// Where a robot wants to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target<'a> {
    /// In any cell of the goal.
    Goal,
    /// Back at the start.
    Start,
    /// In any of these cells.
    Cells(&'a [Place]),
}

#[derive(Clone, Debug)]
#[repr(C)]
pub(super) struct Course<const N: usize> {
    pub(super) start: Place,
    pub(super) goal_reached: bool,
    /// How many times running a flood has been cut off with `enclosed` cells wet.
    pub(super) sightings: u8,
    enclosed: u16,
    pub(super) map: Map<N>,
}

impl<const N: usize> Course<N> {
    pub(super) const BLANK: Self = Self {
        map: Map { floor: Floor::BLANK, width: 0, height: 0 },
        start: Place::new(0, 0),
        goal_reached: false,
        sightings: 0,
        enclosed: 0,
    };

    /// Gives a blank course a checked size, and the middle one, two or four cells as its goal.
    pub(super) const fn lay_out(&mut self, width: u8, height: u8) {
        (self.map.width, self.map.height) = (width, height);
        self.map.floor.enclose(width, height);
        let mut corner = 0;
        while corner < 4 {
            let (x, y) = ((width - corner % 2) / 2, (height - corner / 2) / 2);
            self.map.floor.cells_mut()[(y as usize * N + x as usize) % (N * N)] |= GOAL;
            corner += 1;
        }
    }

    pub(super) fn is_goal(&self, place: Place) -> bool {
        self.map.floor.get(self.map.floor.at::<u16>(place)) & GOAL != 0
    }

    /// Makes checked cells the goal. If it was another, it has yet to be reached.
    pub(super) fn set_goal(&mut self, cells: &[Place]) {
        let kept = cells.iter().all(|&place| self.is_goal(place));
        let floor = &mut self.map.floor;
        let count =
            |floor: &mut Floor<N>| floor.cells_mut().iter().filter(|&&c| c & GOAL != 0).count();
        let before = count(floor);
        floor.cells_mut().iter_mut().for_each(|cell| *cell &= !GOAL);
        cells.iter().for_each(|&place| floor.put(floor.at::<u16>(place), GOAL, GOAL));
        self.goal_reached &= kept && count(floor) == before;
    }

    /// Whether a target has cells, and all of them in the maze.
    #[inline(always)]
    pub(super) fn check(&self, target: Target) -> Result<(), Error> {
        match target {
            Target::Cells([]) => Err(Error::new(ErrorKind::OutOfRange, "no cell is given", [])),
            Target::Cells(places) => {
                self.stray(places).map_or(Ok(()), |&place| self.map.check(place))
            }
            Target::Goal | Target::Start => Ok(()),
        }
    }

    #[inline(never)]
    fn stray<'a>(&self, places: &'a [Place]) -> Option<&'a Place> {
        places.iter().find(|&&place| !self.map.holds(place))
    }

    /// Starts a flood from a checked target.
    #[inline(always)]
    pub(super) fn pour<I: Index>(&mut self, flood: &mut Flood<I, N>, target: Target) {
        let floor = &mut self.map.floor;
        flood.pour(floor, if matches!(target, Target::Goal) { GOAL } else { 0 });
        match target {
            Target::Goal => {}
            Target::Start => flood.add(floor, floor.at(self.start)),
            Target::Cells(places) => {
                places.iter().for_each(|&place| flood.add(floor, floor.at(place)))
            }
        }
    }

    /// Deals with a flood that has been cut off, and tells whether there is still hope.
    ///
    /// If there is a way, then one of the walls that stopped the flood is a phantom. Forgetting
    /// them sends the mouse to look at each again, the most promising first.
    #[inline(always)]
    pub(super) fn doubt(&mut self) -> bool {
        let floor = &mut self.map.floor;
        let enclosed = floor.cells_mut().iter().filter(|&&cell| cell & LABEL != DRY).count() as u16;
        let before = if enclosed == self.enclosed { self.sightings } else { 0 };
        (self.enclosed, self.sightings) = (enclosed, SIGHTINGS.min(before + 1));
        if self.sightings == SIGHTINGS {
            return false;
        }
        for at in 0..(N * N) as u16 {
            let mut forget = |heading| {
                if (floor.label(at) == DRY) != (floor.label(floor.beyond(at, heading)) == DRY) {
                    floor.set_side(at, heading, Reading::Unsure);
                }
            };
            forget(Heading::North);
            forget(Heading::East);
        }
        true
    }
}
