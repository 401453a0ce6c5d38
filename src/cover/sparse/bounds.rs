//! Reduced-cost fixing: bounds from the nodes above, which leave the nodes below fewer options to
//! price.
//!
//! A node's prices give a lower bound for all of its solutions, and also one for the solutions that
//! include each option. The options whose bounds still allow a cheaper solution are the *core*, and
//! only they are priced in the subtree. A move whose bound has reached the upper bound is pruned
//! without pricing.
//!
//! An option's reduced cost also shows how promising it is. But prices depend on the search history
//! and on the best cost so far, so a node that several shards share does not order its moves by
//! them.

use super::{prices::Prices, sets::Sets};
use crate::cover::Spec;
use crate::index::{at, at_mut, span};
use crate::{ErrorKind, arena::Arena};

type Pricing = fn(&mut Bounds, &Sets, Option<u32>, u32, u64) -> Result<bool, ErrorKind>;

pub(super) struct Bounds<'a> {
    prices: Prices<'a>,
    /// All the options, as a sparse set in which each node's core is a prefix of its parent's.
    core: &'a mut [u32],
    /// For each depth, the size of the core of the node above.
    sizes: &'a mut [u32],
    /// `[lower_bound, rank]` of each option, from the latest node that had it in its core.
    prospects: &'a mut [[u32; 2]],
    /// Only solutions that cost less than this are wanted.
    upper_bound: u64,
    /// `None` while costs are ignored. Calling through this keeps the code of pricing out of
    /// firmware that never sets a bound.
    pricing: Option<Pricing>,
}

impl<'a> Bounds<'a> {
    /// `None` if all costs are 0.
    pub(super) fn new(spec: &Spec, arena: &mut Arena<'a>) -> Result<Option<Self>, ErrorKind> {
        let Some(prices) = Prices::new(spec, arena)? else { return Ok(None) };
        let options = spec.ends.len();
        let (core, sizes) = (arena.scratch::<u32>(options)?, arena.scratch(options + 2)?);
        core.iter_mut().zip(0..).for_each(|(entry, option)| *entry = option);
        *at_mut(sizes, 0)? = options as u32;
        Ok(Some(Self {
            prices,
            core,
            sizes,
            prospects: arena.zeroed(options)?,
            upper_bound: u64::MAX,
            pricing: None,
        }))
    }

    /// From now on, nodes are priced, and only solutions that cost less than `cost` are wanted.
    pub(super) fn set_upper_bound(&mut self, cost: u64) {
        self.upper_bound = self.upper_bound.min(cost);
        self.pricing = Some(|bounds, sets, by, depth, spent| bounds.price(sets, by, depth, spent));
    }

    /// The work that pricing has taken.
    pub(super) const fn work(&self) -> u64 {
        self.prices.work
    }

    /// Whether nodes are priced.
    pub(super) const fn is_active(&self) -> bool {
        self.pricing.is_some()
    }

    /// The rank of an option of the last node priced, or of an ancestor. Lower ranks are tried
    /// first.
    pub(super) fn rank(&self, option: u32) -> Option<u32> {
        self.prospects.get(option as usize).map(|&[_, rank]| rank)
    }

    /// Prices a node, and returns whether it may have a solution that is cheap enough. Each node
    /// above it must have been priced. `by` is the option that led here, if the parent priced it.
    pub(super) fn admits(
        &mut self,
        sets: &Sets,
        by: Option<u32>,
        depth: u32,
        spent: u64,
    ) -> Result<bool, ErrorKind> {
        self.pricing.map_or(Ok(true), |price| price(self, sets, by, depth, spent))
    }

    fn price(
        &mut self,
        sets: &Sets,
        by: Option<u32>,
        depth: u32,
        spent: u64,
    ) -> Result<bool, ErrorKind> {
        let upper = self.upper_bound;
        let [lower, _] = by.map_or(Ok([0; 2]), |option| at(self.prospects, option))?;
        if spent.max(lower.into()) >= upper {
            return Ok(false);
        }
        let size = keep(self.core, at(self.sizes, depth)?, |option| sets.is_live(option))?;
        let core = span(self.core, 0, size)?;
        if self.prices.bound(sets, core, upper - spent, depth == 0)? >= upper - spent {
            return Ok(false);
        }
        *at_mut(self.sizes, depth + 1)? = keep(self.core, size, |option| {
            let (to_come, rank) = self.prices.assess(sets, option)?;
            let lower = spent + to_come;
            *at_mut(self.prospects, option)? = [lower.try_into().unwrap_or(u32::MAX), rank];
            Ok(lower < upper)
        })?;
        Ok(true)
    }
}

/// Moves those of the first `len` options that satisfy `passes` to the front, and returns their
/// number.
#[inline(always)]
fn keep(
    options: &mut [u32],
    len: u32,
    mut passes: impl FnMut(u32) -> Result<bool, ErrorKind>,
) -> Result<u32, ErrorKind> {
    let mut kept = 0;
    for place in 0..len {
        let option = at(options, place)?;
        *at_mut(options, place)? = core::mem::replace(at_mut(options, kept)?, option);
        kept += u32::from(passes(option)?);
    }
    Ok(kept)
}
