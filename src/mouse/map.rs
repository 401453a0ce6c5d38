//! What is known of the walls.

use super::floor::Floor;
use super::{Place, Pose};
use crate::{Error, ErrorKind};

/// The distance of a cell from which no target can be reached.
pub const UNREACHED: u16 = u16::MAX;

/// What a sensor, or the map, says of one side of a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(u8)]
pub enum Reading {
    /// The sensor cannot tell, or the map does not know.
    #[default]
    Unsure,
    /// There is a passage.
    Open,
    /// There is a wall.
    Wall,
}

impl Reading {
    pub(crate) const fn from_code(code: u8) -> Option<Self> {
        match code {
            0 => Some(Self::Unsure),
            1 => Some(Self::Open),
            2 => Some(Self::Wall),
            _ => None,
        }
    }
}

/// Which sides a route may cross.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Through {
    /// Those that are known to be open.
    Known,
    /// All that are not known to be walls.
    Possible,
}

#[inline(always)]
pub(crate) fn check_size(width: u32, height: u32, most: u32) -> Result<(), Error> {
    if (1..=most).contains(&width) && (1..=most).contains(&height) {
        return Ok(());
    }
    let template = "the maze is # by #, but each side must be from 1 to #";
    Err(Error::new(ErrorKind::OutOfRange, template, [width, height, most]))
}

/// What a [`Mouse`](super::Mouse) knows of the walls.
#[derive(Clone, Debug)]
#[repr(C)]
pub struct Map<const N: usize> {
    pub(super) width: u8,
    pub(super) height: u8,
    pub(super) floor: Floor<N>,
}

impl<const N: usize> Map<N> {
    /// Cells from west to east.
    pub const fn width(&self) -> u8 {
        self.width
    }

    /// Cells from south to north.
    pub const fn height(&self) -> u8 {
        self.height
    }

    /// Every cell, row by row from the south. Tables of cells are in this order.
    pub fn places(&self) -> impl Iterator<Item = Place> + use<N> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Place::new(x, y)))
    }

    pub(crate) fn area(&self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    #[inline(always)]
    pub(super) fn holds(&self, place: Place) -> bool {
        place.x < self.width && place.y < self.height
    }

    #[inline(always)]
    pub(super) fn check(&self, place: Place) -> Result<(), Error> {
        if self.holds(place) {
            return Ok(());
        }
        let values = [place.x.into(), place.y.into(), self.width.into(), self.height.into()];
        let template = "the cell (#,#) is outside the maze, which is # by #";
        Err(Error::new(ErrorKind::OutOfRange, template, values))
    }

    /// What is known of the side that `pose` faces. Outside the maze, all is wall.
    pub fn side(&self, Pose { place, heading }: Pose) -> Reading {
        if self.holds(place) {
            self.floor.side(self.floor.at::<u16>(place), heading)
        } else {
            Reading::Wall
        }
    }
}
