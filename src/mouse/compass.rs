//! Where a robot is, and which way it faces.

use core::fmt;

/// A compass direction. North is towards increasing `y`, and east towards increasing `x`.
pub use crate::maze::Direction as Heading;

impl Heading {
    /// The quarter turns to the right, from -1 to 2, that lead to `other`.
    pub const fn turn_to(self, other: Self) -> i8 {
        ((other as i8 - self as i8 + 1) & 3) - 1
    }

    /// Calls `find` with each heading, clockwise from north, and returns the first result. It is
    /// unrolled so that each heading is a constant.
    #[inline(always)]
    pub(super) fn find_map<T>(mut find: impl FnMut(Self) -> Option<T>) -> Option<T> {
        macro_rules! try_each {
            ($($heading:ident)*) => {$(
                if let found @ Some(_) = find(Self::$heading) {
                    return found;
                }
            )*};
        }
        try_each!(North East South West);
        None
    }

    /// The first heading that is `wanted`: straight ahead, else right, else left, else back.
    #[inline(always)]
    pub(super) fn nearest(self, mut wanted: impl FnMut(Self) -> bool) -> Option<Self> {
        let mut heading = self;
        for quarters in 1..=4 {
            if wanted(heading) {
                return Some(heading);
            }
            heading = heading.turned(quarters);
        }
        None
    }
}

/// A cell, counted from 0 at the bottom left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Place {
    /// The column, increasing to the east.
    pub x: u8,
    /// The row, increasing to the north.
    pub y: u8,
}

impl Place {
    /// The cell at `(x, y)`.
    pub const fn new(x: u8, y: u8) -> Self {
        Self { x, y }
    }

    /// The index of this cell in a row-by-row table.
    pub(crate) const fn index(self, width: u8) -> usize {
        self.y as usize * width as usize + self.x as usize
    }

    /// The heading to `other`, if it is adjacent.
    #[inline(never)]
    pub(super) fn heading_to(self, other: Self) -> Option<Heading> {
        match (other.x.wrapping_sub(self.x), other.y.wrapping_sub(self.y)) {
            (0, 1) => Some(Heading::North),
            (1, 0) => Some(Heading::East),
            (0, u8::MAX) => Some(Heading::South),
            (u8::MAX, 0) => Some(Heading::West),
            _ => None,
        }
    }

    /// The adjacent cell in that direction. Past the edge of a maze, the result is outside it.
    pub const fn beyond(self, heading: Heading) -> Self {
        let Self { x, y } = self;
        match heading {
            Heading::North => Self::new(x, y.wrapping_add(1)),
            Heading::East => Self::new(x.wrapping_add(1), y),
            Heading::South => Self::new(x, y.wrapping_sub(1)),
            Heading::West => Self::new(x.wrapping_sub(1), y),
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({},{})", self.x, self.y)
    }
}

/// A cell and a heading. A pose also identifies one side of a cell: the side that the robot faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pose {
    /// The cell.
    pub place: Place,
    /// The way that the robot faces.
    pub heading: Heading,
}

impl Pose {
    /// At `(x, y)`, facing `heading`.
    pub const fn new(x: u8, y: u8, heading: Heading) -> Self {
        Self { place: Place::new(x, y), heading }
    }

    /// The pose after turning on the spot.
    pub const fn facing(self, heading: Heading) -> Self {
        Self { place: self.place, heading }
    }

    /// The pose after turning to `heading` and driving one cell.
    pub const fn moved(self, heading: Heading) -> Self {
        Self { place: self.place.beyond(heading), heading }
    }

    /// The same side, seen from the cell beyond it.
    pub(super) const fn reversed(self) -> Self {
        self.moved(self.heading).facing(self.heading.opposite())
    }
}
