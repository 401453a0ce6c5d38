//! What driving costs.

use crate::{Error, ErrorKind};

/// The greatest cost of a cell or a turn. Two straights with a turn each then cost less than 2¹⁶.
const MAX_COST: u16 = 1000;
const OVER_MAX: u16 = MAX_COST + 1;

/// The costs of driving, all in one unit of your choice, such as milliseconds. Each is at most
/// 1,000.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Costs {
    /// The cost of driving one cell. At least 1.
    pub straight: u16,
    /// The cost of a quarter turn.
    pub turn: u16,
    /// The number of cells that the robot needs, on a straight, to reach cruising speed.
    pub run_up: u16,
    /// The cost of each cell after the run-up, in place of `straight`. At most `straight`; 0 means
    /// equal to it.
    pub cruise: u16,
}

impl Costs {
    /// The costs of a robot with one speed. `Costs::new(1, 0)` asks for the shortest route.
    pub const fn new(straight: u16, turn: u16) -> Self {
        Self { straight, turn, run_up: 0, cruise: 0 }
    }

    #[inline(always)]
    pub(super) fn check(self) -> Result<(), Error> {
        let (template, cost, least, most) = match self {
            Self { straight: 0 | OVER_MAX.., .. } => {
                ("a cell costs #, but must cost from # to #", self.straight, 1, MAX_COST)
            }
            Self { turn: OVER_MAX.., .. } => {
                ("a turn costs #, but must cost from # to #", self.turn, 0, MAX_COST)
            }
            _ if self.cruise > self.straight => (
                "a cell at speed costs #, but must cost from # to #",
                self.cruise,
                0,
                self.straight,
            ),
            _ => return Ok(()),
        };
        Err(Error::new(ErrorKind::OutOfRange, template, [cost.into(), least, most.into()]))
    }

    /// The cost of a straight's `nth` cell, from 1.
    pub(super) fn of_cell(self, nth: u8) -> u16 {
        if self.cruise != 0 && u16::from(nth) > self.run_up { self.cruise } else { self.straight }
    }
}
