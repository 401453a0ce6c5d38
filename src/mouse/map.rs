//! What is known of the walls.

use super::packed_grid::PackedGrid;
use super::reading::Side;
use super::{Heading, Place, Pose, Reading};
use crate::{Error, ErrorKind};

/// The distance of a cell from which no target can be reached.
pub const UNREACHED: u16 = u16::MAX;

/// The bits of [`Map::walls`] for the north side.
pub(super) const WALL_BIT: u8 = 0x01;
pub(super) const UNKNOWN_BIT: u8 = 0x10;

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
    pub(super) grid: PackedGrid<N>,
}

impl<const N: usize> Map<N> {
    /// The number of cells from west to east.
    pub const fn width(&self) -> u8 {
        self.width
    }

    /// The number of cells from south to north.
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

    /// What is known of the side that `pose` faces. Every side outside the maze is a wall.
    pub fn side(&self, pose: Pose) -> Reading {
        self.get(pose).reading()
    }

    /// All four sides of a cell. The bit `1 << heading` marks a wall, and `16 << heading` a side
    /// that is unknown.
    pub fn walls(&self, place: Place) -> u8 {
        let bit = |heading| match self.side(Pose { place, heading }) {
            Reading::Wall => WALL_BIT << heading as u8,
            Reading::Unsure => UNKNOWN_BIT << heading as u8,
            Reading::Open => 0,
        };
        Heading::ALL.into_iter().map(bit).sum()
    }

    #[inline(always)]
    pub(super) fn get(&self, Pose { place, heading }: Pose) -> Side {
        if self.holds(place) {
            self.grid.side(self.grid.at::<u16>(place), heading)
        } else {
            Side::Wall
        }
    }

    /// Overwrites a side between two cells of the maze, and ignores any other. Returns whether its
    /// reading has changed.
    #[inline(never)]
    pub(super) fn set(&mut self, Pose { place, heading }: Pose, side: Side) -> bool {
        let at = self.grid.at::<u16>(place);
        self.holds(place)
            && self.holds(place.beyond(heading))
            && self.grid.replace_side(at, heading, side).reading() != side.reading()
    }
}
