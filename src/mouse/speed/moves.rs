//! The moves that a motor controller runs.

use crate::mouse::Pose;

/// The shape of a [`Move`]. A diagonal runs through the midpoints of the cells' sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum MoveKind {
    /// A turn on the spot. Only the first move can be one.
    Spin,
    /// Straight along the grid.
    Straight,
    /// Straight along a diagonal.
    Diagonal,
    /// 90° from one side of a cell to the next.
    Small90,
    /// 90° from the centre of a cell to the centre of the one diagonally ahead.
    Large90,
    /// 180° from the centre of a cell, through the two ahead, to the centre of the one beside it.
    Turn180,
    /// 45° from the centre of a cell into a diagonal.
    In45,
    /// 45° from a diagonal to the centre of a cell.
    Out45,
    /// 135° from the centre of a cell into a diagonal.
    In135,
    /// 135° from a diagonal to the centre of a cell.
    Out135,
    /// 90° round a post, from one diagonal to another.
    V90,
}

impl MoveKind {
    /// Every kind, in the order of their numbers.
    pub const ALL: [Self; 11] = [
        Self::Spin,
        Self::Straight,
        Self::Diagonal,
        Self::Small90,
        Self::Large90,
        Self::Turn180,
        Self::In45,
        Self::Out45,
        Self::In135,
        Self::Out135,
        Self::V90,
    ];

    /// The name that the command line and the bindings use, such as `in45`.
    pub const fn name(self) -> &'static core::ffi::CStr {
        match self {
            Self::Spin => c"spin",
            Self::Straight => c"straight",
            Self::Diagonal => c"diagonal",
            Self::Small90 => c"small90",
            Self::Large90 => c"large90",
            Self::Turn180 => c"turn180",
            Self::In45 => c"in45",
            Self::Out45 => c"out45",
            Self::In135 => c"in135",
            Self::Out135 => c"out135",
            Self::V90 => c"v90",
        }
    }
}

/// A point of a speed run, in half cells from the bottom left corner of the maze. The centre of the
/// cell `(x, y)` is at `(2x + 1, 2y + 1)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Waypoint {
    /// Half cells to the east.
    pub x: u8,
    /// Half cells to the north.
    pub y: u8,
    /// The heading, in units of 45° clockwise from north, from 0 to 7.
    pub heading: u8,
}

/// The centre of the cell.
impl From<Pose> for Waypoint {
    #[inline(always)]
    fn from(Pose { place, heading }: Pose) -> Self {
        let centre = |cells: u8| cells.wrapping_mul(2) | 1;
        Self { x: centre(place.x), y: centre(place.y), heading: 2 * heading as u8 }
    }
}

/// One move of a speed run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// Its shape.
    pub kind: MoveKind,
    /// The angle, in units of 45°: positive to the right, negative to the left.
    pub turn: i8,
    /// The length of a straight in half cells, or of a diagonal in steps of half a cell's diagonal.
    /// It is 0 for a turn.
    pub steps: u8,
    /// How long it takes.
    pub milliseconds: u16,
    /// Where it ends.
    pub end: Waypoint,
}
