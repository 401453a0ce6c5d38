//! The state that a mouse keeps from one query to the next.

use super::flood::{Flood, UNVISITED};
use super::packed_grid::{GOAL, LABEL, PackedGrid};
use super::reading::Side;
use super::{Heading, Index, Map, Place, Through};
use crate::{Error, ErrorKind};

/// How many times in a row the same walls must cut the mouse off before it reports that there is no
/// route. If one reading in a hundred is a false wall, the chance of a wrong report is then one in
/// 10¹⁰.
const SIGHTINGS: u8 = 5;

/// A sentinel that is outside every maze.
pub(super) const NOWHERE: Place = Place::new(u8::MAX, u8::MAX);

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
pub(super) struct Knowledge<const N: usize> {
    pub(super) start: Place,
    /// The cell of the latest reading, or `NOWHERE`.
    pub(super) position: Place,
    pub(super) goal_reached: bool,
    /// How many floods in a row have been cut off after visiting `enclosed` cells.
    pub(super) sightings: u8,
    enclosed: u16,
    pub(super) map: Map<N>,
}

impl<const N: usize> Knowledge<N> {
    pub(super) const BLANK: Self = Self {
        map: Map { grid: PackedGrid::BLANK, width: 0, height: 0 },
        start: Place::new(0, 0),
        position: Place::new(0, 0),
        goal_reached: false,
        sightings: 0,
        enclosed: 0,
    };

    /// Sets the size of a blank maze, which must be valid, and makes the one, two or four centre
    /// cells its goal.
    pub(super) const fn lay_out(&mut self, width: u8, height: u8) {
        (self.map.width, self.map.height, self.position) = (width, height, NOWHERE);
        self.map.grid.lay_out(width, height);
        let mut corner = 0;
        while corner < 4 {
            let (x, y) = ((width - corner % 2) / 2, (height - corner / 2) / 2);
            self.map.grid.cells_mut()[(y as usize * N + x as usize) % (N * N)] |= GOAL;
            corner += 1;
        }
    }

    pub(super) fn is_goal(&self, place: Place) -> bool {
        self.map.grid.get(self.map.grid.at::<u16>(place)) & GOAL != 0
    }

    /// Records the cell that a reading comes from. If the previous reading came from the other side
    /// of an open passage, marks that passage as driven through.
    #[inline(never)]
    pub(super) fn note_position(&mut self, place: Place) {
        let last = core::mem::replace(&mut self.position, place);
        let Some(heading) = place.heading_to(last) else { return };
        let (at, grid) = (self.map.grid.at::<u16>(place), &mut self.map.grid);
        grid.mark_driven(at, heading);
    }

    /// Whether a query from this cell shows that the robot has reached the goal. A query from a
    /// cell with no known entrance is treated as looking ahead, not as an arrival.
    #[inline(always)]
    pub(super) fn is_arrival(&self, place: Place) -> bool {
        let (at, grid) = (self.map.grid.at::<u16>(place), &self.map.grid);
        let is_open = |way| grid.passes(at, way, Through::Known).then_some(());
        self.is_goal(place) && Heading::find_map(is_open).is_some()
    }

    /// Sets the goal to validated cells. If they differ from the previous goal, it counts as not
    /// yet reached.
    pub(super) fn set_goal(&mut self, cells: &[Place]) {
        let kept = cells.iter().all(|&place| self.is_goal(place));
        let grid = &mut self.map.grid;
        let count =
            |grid: &mut PackedGrid<N>| grid.cells_mut().iter().filter(|&&c| c & GOAL != 0).count();
        let before = count(grid);
        grid.cells_mut().iter_mut().for_each(|cell| *cell &= !GOAL);
        cells.iter().for_each(|&place| grid.put(grid.at::<u16>(place), GOAL, GOAL));
        self.goal_reached &= kept && count(grid) == before;
    }

    /// Checks that a target has at least one cell, and that all its cells are in the maze.
    #[inline(always)]
    pub(super) fn check(&self, target: Target) -> Result<(), Error> {
        match target {
            Target::Cells([]) => Err(Error::new(ErrorKind::OutOfRange, "no cell is given", [])),
            Target::Cells(places) => {
                self.first_outside(places).map_or(Ok(()), |&place| self.map.check(place))
            }
            Target::Goal | Target::Start => Ok(()),
        }
    }

    #[inline(never)]
    fn first_outside<'a>(&self, places: &'a [Place]) -> Option<&'a Place> {
        places.iter().find(|&&place| !self.map.holds(place))
    }

    /// Starts a flood from a checked target.
    #[inline(always)]
    pub(super) fn seed<I: Index>(&mut self, flood: &mut Flood<I, N>, target: Target) {
        let grid = &mut self.map.grid;
        flood.seed(grid, if matches!(target, Target::Goal) { GOAL } else { 0 });
        match target {
            Target::Goal => {}
            Target::Start => flood.add(grid, grid.at(self.start)),
            Target::Cells(places) => {
                places.iter().for_each(|&place| flood.add(grid, grid.at(place)))
            }
        }
    }

    /// Deals with a flood that has been cut off, and returns whether a route may still exist.
    ///
    /// If a route does exist, one of the walls that stopped the flood is a false reading. Marking
    /// those walls as unknown makes the mouse check each again, the most promising first.
    #[inline(always)]
    pub(super) fn forget_blocking_walls(&mut self) -> bool {
        let grid = &mut self.map.grid;
        let enclosed =
            grid.cells_mut().iter().filter(|&&cell| cell & LABEL != UNVISITED).count() as u16;
        let before = if enclosed == self.enclosed { self.sightings } else { 0 };
        (self.enclosed, self.sightings) = (enclosed, SIGHTINGS.min(before + 1));
        if self.sightings == SIGHTINGS {
            return false;
        }
        let (width, height) = (self.map.width, self.map.height);
        for at in 0..(N * N) as u16 {
            let Place { x, y } = grid.place(at);
            let mut forget = |heading, is_inner: bool| {
                let is_visited = |at| grid.label(at) != UNVISITED;
                if is_visited(at) != is_visited(grid.beyond(at, heading)) && is_inner {
                    grid.replace_side(at, heading, Side::Unknown);
                }
            };
            forget(Heading::North, x < width && y + 1 < height);
            forget(Heading::East, x + 1 < width && y < height);
        }
        true
    }
}
