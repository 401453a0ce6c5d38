//! A planned route, as it is read from the table of a planner.

use super::{Heading, Place, Pose};

/// One leg of a route: a turn on the spot, followed by a straight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leg {
    /// The number of quarter turns to the right: 1, or -1 for a left turn. In the first leg it can
    /// also be 0 or 2.
    pub turn: i8,
    /// The heading after the turn.
    pub heading: Heading,
    /// The number of cells to drive.
    pub cells: u8,
}

/// Each cell's cost modulo 2¹⁶ or, at a corner of the route, the leg that begins there.
pub(super) type Table<const N: usize> = [[u16; N]; N];

/// The legs of a planned route, in the order of driving.
#[derive(Clone, Debug)]
pub struct Route<'a, const N: usize> {
    pub(super) table: &'a Table<N>,
    pub(super) pose: Pose,
    pub(super) cost: u32,
}

impl<const N: usize> Route<'_, N> {
    /// The cost of the whole route.
    pub fn cost(&self) -> u32 {
        self.cost
    }
}

impl<const N: usize> Iterator for Route<'_, N> {
    type Item = Leg;

    #[inline(always)]
    fn next(&mut self) -> Option<Leg> {
        let (ahead, mut cells) = (self.pose.heading, 0);
        loop {
            let Place { x, y } = self.pose.place;
            let [more, heading] = self.table[usize::from(y) % N][usize::from(x) % N].to_le_bytes();
            let heading = Heading::from_turns(heading);
            // A target's cost of 0 reads as a leg of no cells. If turns are free, consecutive
            // straights can have the same heading, and are merged.
            if more == 0 || (cells > 0 && heading != self.pose.heading) {
                let heading = self.pose.heading;
                return (cells > 0).then(|| Leg { turn: ahead.turn_to(heading), heading, cells });
            }
            (0..more).for_each(|_| self.pose = self.pose.moved(heading));
            cells += more;
        }
    }
}
