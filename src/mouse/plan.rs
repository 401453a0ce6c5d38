//! The state of a search for the cheapest route, which a mouse keeps between steps.

use super::{Costs, Heading, Index};

/// The state of a [`Planner`](super::Planner), apart from its table.
#[derive(Clone, Debug)]
pub(super) struct Plan<I> {
    /// The full cost, not reduced modulo 2¹⁶, of the cell that was settled last.
    pub(super) cost: u32,
    pub(super) costs: Costs,
    pub(super) robot: I,
    pub(super) heading: Heading,
    /// The cell that was settled last or, while tracing, the current cell of the route.
    pub(super) at: I,
    pub(super) tracing: bool,
}

impl<I: Index> Plan<I> {
    /// The cost of turning in a cell so as to leave it this way.
    #[inline(always)]
    pub(super) fn turning(&self, at: I, heading: Heading) -> u16 {
        let quarters =
            if at == self.robot { self.heading.turn_to(heading).unsigned_abs() } else { 1 };
        u16::from(quarters) * self.costs.turn
    }
}
