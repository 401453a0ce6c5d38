//! The backtracking search, as a [`Method`].

use super::sparse::counting_bound;
use super::{Cover, Spec};
use crate::engine::{Backtrack, Driver, Plain};
use crate::index::at_mut;
use crate::solver::{Method, Options, Reason};
use crate::{Error, ErrorKind, Outcome, Search, Stats, arena::Arena};

/// A [`Cover`] that remembers its latest cost, and any simple reason why it has no solution.
pub struct CoverMethod<'a> {
    pub(super) cover: Cover<'a>,
    has_costs: bool,
    cost: Option<i64>,
    reason: Option<Reason>,
}

impl<'a> CoverMethod<'a> {
    /// The search of a problem that has been checked.
    pub(super) fn of_checked(
        spec: &Spec,
        options: &Options,
        space: &'a mut [u64],
    ) -> Result<Self, Error> {
        let reason = simple_reason(spec, space)?;
        let cover = Cover::of_checked(spec, options, space)?;
        Ok(Self { cover, has_costs: !spec.costs.is_empty(), cost: None, reason })
    }
}

/// Looks for a reason that there is no solution, using only checks that need no search.
fn simple_reason(spec: &Spec, scratch: &mut [u64]) -> Result<Option<Reason>, ErrorKind> {
    let uses = Arena::new(scratch).zeroed::<u32>((spec.primary + spec.secondary) as usize)?;
    for &item in spec.items {
        *at_mut(uses, item)? += 1;
    }
    for (item, &uses) in (0..spec.primary).zip(&*uses) {
        let [min, _] = spec.count(item);
        if uses < min {
            let template = match uses {
                0 => "item # is in no option",
                _ => "item # must be used # times, but is in only # of the options",
            };
            return Ok(Some(Reason::new(template, [item, min, uses])));
        }
    }
    let template = "the counts do not balance: some items need more uses than the others allow";
    let falls_short = spec.has_counts() && counting_bound::falls_short(spec)?;
    Ok(falls_short.then(|| Reason::new(template, [])))
}

impl Search for CoverMethod<'_> {
    fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
        self.run_with(&mut Plain, budget)
    }

    fn stats(&self) -> Stats {
        self.cover.stats()
    }
}

impl Backtrack for CoverMethod<'_> {
    type Move = u32;

    fn run_with(
        &mut self,
        driver: &mut impl Driver<u32>,
        budget: u32,
    ) -> Result<Outcome, ErrorKind> {
        let outcome = self.cover.run_with(driver, budget)?;
        if outcome == Outcome::Solution && self.has_costs {
            self.cost = self.cover.cost().map(u64::cast_signed);
        }
        Ok(outcome)
    }
}

impl Method for CoverMethod<'_> {
    type Item = u32;

    fn read_solution(&mut self, first: usize, out: &mut [u32]) -> Option<usize> {
        Some(copy_options(self.cover.options()?, first, out))
    }

    fn cost(&self) -> Option<i64> {
        self.cost
    }

    fn reason(&self) -> Option<Reason> {
        self.reason
    }
}

/// Copies options, starting at index `first`, and returns the total number of options.
pub(super) fn copy_options(
    options: impl Iterator<Item = u32>,
    first: usize,
    out: &mut [u32],
) -> usize {
    options.fold(0, |index: usize, option| {
        if let Some(slot) = index.checked_sub(first).and_then(|place| out.get_mut(place)) {
            *slot = option;
        }
        index + 1
    })
}
