//! What driving costs.

use crate::{Error, ErrorKind};

/// The greatest cost of a cell or a turn. Two straights with a turn each then cost less than 2¹⁶.
const MAX_COST: u16 = 1000;
const OVER_MAX: u16 = MAX_COST + 1;

/// What driving costs, in any one unit, such as milliseconds. No cost may be over 1,000.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Costs {
    /// For each cell driven. It is at least 1.
    pub straight: u16,
    /// For each quarter turn.
    pub turn: u16,
    /// How many cells of a straight pass before the robot is up to speed.
    pub run_up: u16,
    /// For each cell after those, in place of `straight` and at most as much. 0 means the same.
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
