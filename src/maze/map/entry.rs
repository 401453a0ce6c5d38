//! One cell's entry in the jump table: a byte for each direction, with north in the lowest byte.
//!
//! ```text
//! | 7        | 6        | 5 4 3 2 1 0 |
//! | straight | diagonal | jump        |
//! ```
//!
//! `straight` says that a move in this direction is open, and `diagonal` that a move between this
//! direction and the next one clockwise is. `jump` is the number of straight moves to the next jump
//! point, or 0 if a wall comes first.

use crate::bits::ones;
use crate::maze::{BLOCKED, Direction};

/// The longest jump. A longer run has extra jump points on the way.
pub(super) const MAX_JUMP: u32 = 63;

/// A set of directions, each as the top bit of its byte. A diagonal is identified by the direction
/// anticlockwise from it, so north stands for north-east.
#[derive(Clone, Copy)]
pub(super) struct Directions(u32);

impl Directions {
    pub(super) const ALL: Self = Self(0x8080_8080);

    #[inline(always)]
    pub(super) const fn only(direction: Direction) -> Self {
        Self(0x80 << (8 * direction as u32))
    }

    #[inline(always)]
    pub(super) const fn contains(self, direction: Direction) -> bool {
        self.0 & Self::only(direction).0 != 0
    }

    /// Each direction after `turns` quarter turns clockwise.
    #[inline(always)]
    pub(super) const fn turned(self, turns: u32) -> Self {
        Self(self.0.rotate_left(8 * turns))
    }

    #[inline(always)]
    pub(super) const fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    #[inline(always)]
    pub(super) const fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline(always)]
    pub(super) const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    #[inline(always)]
    pub(super) fn iter(self) -> impl Iterator<Item = Direction> {
        ones(self.0).map(|bit| Direction::from_turns((bit / 8) as u8))
    }
}

/// One cell's moves and jumps.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Entry(pub(super) u32);

impl Entry {
    /// The entry for the centre of a 3 by 3 window of cells in `Layout::Walls`, with no jumps.
    #[inline(always)]
    pub(super) fn of_window([[nw, n, ne], [w, middle, e], [sw, s, se]]: [[u8; 3]; 3]) -> Self {
        let walls = |from: u8, side: Direction, to: u8| {
            from & (BLOCKED | side.bit()) | to & (BLOCKED | side.opposite().bit())
        };
        let across = |left, right| walls(left, Direction::East, right);
        let down = |upper, lower| walls(upper, Direction::South, lower);
        let [north, east] = [down(n, middle), across(middle, e)];
        let [south, west] = [down(middle, s), across(w, middle)];
        // A diagonal needs all four passages of its square of cells.
        let byte = |straight: u8, others: u8| {
            u8::from(straight == 0) << 7 | u8::from(straight | others == 0) << 6
        };
        Self(u32::from_le_bytes([
            byte(north, east | across(n, ne) | down(ne, e)),
            byte(east, south | down(e, se) | across(s, se)),
            byte(south, west | across(sw, s) | down(w, sw)),
            byte(west, north | down(nw, w) | across(nw, n)),
        ]))
    }

    #[inline(always)]
    pub(super) const fn straights(self) -> Directions {
        Directions(self.0).and(Directions::ALL)
    }

    #[inline(always)]
    pub(super) const fn diagonals(self) -> Directions {
        Directions(self.0 << 1).and(Directions::ALL)
    }

    /// The directions that lead to a jump point.
    #[inline(always)]
    pub(super) const fn jumps(self) -> Directions {
        // Adding 127 to a byte carries into its top bit unless the byte is 0.
        Directions((self.0 & 0x3f3f_3f3f) + 0x7f7f_7f7f).and(Directions::ALL)
    }

    #[inline(always)]
    pub(super) const fn jump(self, direction: Direction) -> u32 {
        self.0 >> (8 * direction as u32) & MAX_JUMP
    }

    /// Whether a diagonal is open, and neither of its two directions leads to a jump point.
    #[inline(always)]
    pub(super) const fn only_continues_diagonal(self, direction: Direction) -> bool {
        let shift = 8 * direction as u32;
        self.0 & 0x3f7f_u32.rotate_left(shift) == 0x40 << shift
    }

    /// The forced turns: those to the right and to the left that a shortest path may need here,
    /// after arriving straight in `direction`. A turn is not forced if a diagonal move from the
    /// previous cell can replace it.
    #[inline(always)]
    pub(super) const fn forced_turns(self, direction: Direction) -> [Directions; 2] {
        let (ahead, diagonals) = (Directions::only(direction), self.diagonals());
        let right = ahead.turned(1).without(diagonals);
        let left = ahead.turned(3).without(diagonals.turned(1));
        [right.and(self.straights()), left.and(self.straights())]
    }

    /// Computes this cell's jump in `direction`, from the moves of the `next` cell and that cell's
    /// own jump, `onward`.
    #[inline(always)]
    pub(super) const fn jump_before(self, direction: Direction, next: Self, onward: u32) -> u32 {
        let [right, left] = next.forced_turns(direction);
        let is_open = self.straights().contains(direction);
        let is_forced = right.or(left).0 != 0;
        let farther = if onward == MAX_JUMP { 1 } else { onward + (onward != 0) as u32 };
        if is_open & !is_forced { farther } else { is_open as u32 }
    }

    #[inline(always)]
    pub(super) const fn with_jump(self, direction: Direction, jump: u32) -> Self {
        let shift = 8 * direction as u32;
        Self(self.0 & !(MAX_JUMP << shift) | jump << shift)
    }

    /// This entry, with its jump in `direction` computed from the entry of the `next` cell.
    #[inline(always)]
    pub(super) const fn before(self, direction: Direction, next: Self) -> Self {
        self.with_jump(direction, self.jump_before(direction, next, next.jump(direction)))
    }
}
