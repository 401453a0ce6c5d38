//! Recording walls and passages in a mouse's map.

use super::map::{UNKNOWN_BIT, WALL_BIT};
use super::reading::Side;
use super::{Heading, Index, Mouse, Place, Pose, Reading};
use crate::{Error, ErrorKind, error::narrow};

impl<I: Index, const N: usize> Mouse<I, N> {
    /// Records the sensor readings to the left, ahead and to the right. Each is handled as in
    /// [`see`](Self::see).
    #[inline(always)]
    pub fn sense(&mut self, pose: Pose, readings: [Reading; 3]) -> Result<(), Error> {
        self.map().check(pose.place)?;
        self.knowledge.note_position(pose.place);
        let mut heading = pose.heading.turned(3);
        for reading in readings {
            self.weigh(pose.place, heading, reading);
            heading = heading.turned(1);
        }
        Ok(())
    }

    /// Records a sensor reading of the side that `pose` faces.
    ///
    /// A reading that contradicts the map makes that side unknown again. A reading is ignored if it
    /// is unsure, or if the side is the outer wall or a passage that the robot has driven through.
    /// An open passage counts as driven through when two consecutive readings come from the cells
    /// on either side of it.
    #[inline(always)]
    pub fn see(&mut self, pose: Pose, reading: Reading) -> Result<(), Error> {
        self.map().check(pose.place)?;
        self.knowledge.note_position(pose.place);
        self.weigh(pose.place, pose.heading, reading);
        Ok(())
    }

    /// Records that the robot has driven `cells` cells straight ahead from `pose`. Those passages
    /// stay open whatever the sensors say. A robot that takes readings in every cell need not call
    /// it.
    #[inline(always)]
    pub fn drove(&mut self, mut pose: Pose, cells: u8) -> Result<(), Error> {
        self.map().check(pose.place)?;
        let mut end = pose.place;
        for _ in 0..cells {
            end = end.beyond(pose.heading);
            if !self.map().holds(end) {
                let template = "a drive of # cells from (#,#) leaves the maze";
                let values = [cells.into(), pose.place.x.into(), pose.place.y.into()];
                return Err(Error::new(ErrorKind::OutOfRange, template, values));
            }
        }
        while pose.place != end {
            self.record(pose, Side::Driven);
            pose = pose.moved(pose.heading);
            self.knowledge.goal_reached |= self.knowledge.is_goal(pose.place);
        }
        self.knowledge.position = end;
        Ok(())
    }

    /// Overwrites the side that `pose` faces, whatever was known of it. The outer wall cannot be
    /// removed.
    #[inline(always)]
    pub fn set_side(&mut self, pose: Pose, side: Reading) -> Result<(), Error> {
        self.map().check(pose.place)?;
        self.record(pose, side.into());
        Ok(())
    }

    /// Replaces the whole map. `cells` has one byte per cell, in the format of
    /// [`Map::walls`](super::Map::walls), with cell (x, y) at index `y * width + x`.
    ///
    /// A side is a wall if either of its two cells marks it as one. Otherwise it is unknown if
    /// either cell marks it as unknown. The outer wall cannot be removed.
    #[inline(always)]
    pub fn set_walls(&mut self, cells: &[u8]) -> Result<(), Error> {
        let (width, area) = (self.map().width(), self.map().area());
        if cells.len() != area {
            let template = "there are walls for # cells, but the maze has #";
            let values = [narrow(cells.len()), narrow(area)];
            return Err(Error::new(ErrorKind::Malformed, template, values));
        }
        let bits = |Pose { place, heading }| {
            cells.get(place.index(width)).map_or(WALL_BIT, |cell| cell >> heading as u8)
        };
        for place in self.map().places() {
            for near in [Heading::North, Heading::East].map(|heading| Pose { place, heading }) {
                let side = match bits(near) | bits(near.reversed()) {
                    bits if bits & WALL_BIT != 0 => Side::Wall,
                    bits if bits & UNKNOWN_BIT != 0 => Side::Unknown,
                    _ => Side::Open,
                };
                self.record(near, side);
            }
        }
        Ok(())
    }

    #[inline(never)]
    fn weigh(&mut self, place: Place, heading: Heading, reading: Reading) {
        let map = &mut self.knowledge.map;
        let at = map.grid.at::<I>(place);
        let side = match (map.grid.side(at, heading), reading) {
            (Side::Unknown, Reading::Open | Reading::Wall) => reading.into(),
            (Side::Open, Reading::Wall) => Side::Unknown,
            (Side::Wall, Reading::Open) if map.holds(place.beyond(heading)) => Side::Unknown,
            _ => return,
        };
        map.grid.replace_side(at, heading, side);
        self.withdraw();
    }

    #[inline(always)]
    fn record(&mut self, pose: Pose, side: Side) {
        if self.knowledge.map.set(pose, side) {
            self.withdraw();
        }
    }
}
