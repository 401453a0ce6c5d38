//! Chooses the fraction to branch on by how much each variable has raised the bound before.

use crate::index::{at, at_mut};
use crate::{ErrorKind, arena::Arena};

/// `[total, count]` of some gains in the bound.
type Gains = [f32; 2];

pub(super) struct Pseudocosts<'a> {
    /// The gains from making each variable true, and from all of them.
    gains: &'a mut [Gains],
    overall: Gains,
    /// The bound of the latest node, in fixed point.
    bound: i64,
    /// The variable that has been made true since then.
    branched_on: Option<u32>,
}

impl<'a> Pseudocosts<'a> {
    pub(super) fn new(variables: usize, arena: &mut Arena<'a>) -> Result<Self, ErrorKind> {
        Ok(Self {
            gains: arena.scratch(variables)?,
            overall: [1.0; 2],
            bound: 0,
            branched_on: None,
        })
    }

    pub(super) fn reset(&mut self) {
        self.gains.fill([0.0; 2]);
        (self.overall, self.branched_on) = ([1.0; 2], None);
    }

    /// Says which variable leads to the next node, or that none does.
    pub(super) const fn set_branch(&mut self, var: Option<u32>) {
        self.branched_on = var;
    }

    /// Takes the bound of a node, which has `shift` bits of fraction.
    pub(super) fn record(&mut self, bound: i64, shift: u32) -> Result<(), ErrorKind> {
        let gain = bound.saturating_sub(self.bound).max(0) as f32 / (1 << shift) as f32;
        self.bound = bound;
        let Some(var) = self.branched_on.take() else { return Ok(()) };
        for [total, count] in [at_mut(self.gains, var)?, &mut self.overall] {
            (*total, *count) = (*total + gain, *count + 1.0);
        }
        Ok(())
    }

    /// How good a branch a variable with this value is. Its mean gain starts at the overall mean.
    pub(super) fn score(&self, var: u32, value: f32) -> Result<f32, ErrorKind> {
        let ([total, count], [all, all_count]) = (at(self.gains, var)?, self.overall);
        let mean = (total + all / all_count) / (count + 1.0);
        Ok(mean * mean * value * (1.0 - value))
    }
}
