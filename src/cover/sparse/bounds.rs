//! What minimising learns on its way down, so that the nodes below have less to price.
//!
//! A node's prices bound the solutions that take each of its options, as well as all of them. That
//! is the option's *floor*. Those whose floors leave room for a cheaper solution are the *core*, and
//! only they are priced below. A move whose floor has been reached needs no pricing at all.
//!
//! What an option nets also says how promising it is. But prices below the root depend on what has
//! been searched, so shards, which must agree on the order of moves, keep the root's ranks.

use super::{prices::Prices, sets::Sets};
use crate::cover::{Spec, at, at_mut, span};
use crate::error::Fault;
use crate::{ErrorKind, arena::Arena};

/// A node that is open.
#[derive(Clone, Copy)]
pub(super) struct Arrival {
    /// The length of the trail before the node took its own moves off the sets.
    pub(super) removed: u32,
    /// The option that led to it, if its parent had taken that off the sets.
    pub(super) by: Option<u32>,
}

pub(super) struct Bounds<'a> {
    prices: Prices<'a>,
    /// All the options, as a sparse set in which each node's core is the front of its parent's.
    core: &'a mut [u32],
    /// For each depth, the size of the core of the node above.
    sizes: &'a mut [u32],
    /// `[floor, rank]` of each option, from the latest node that had it in its core.
    prospects: &'a mut [[u32; 2]],
    /// The least cost of a solution so far.
    cheapest: u64,
    has_ranks: bool,
    pub(super) is_sharded: bool,
    pub(super) fault: Fault,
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
            cheapest: u64::MAX,
            has_ranks: false,
            is_sharded: false,
            fault: Fault::NONE,
        }))
    }

    /// Notes the cost of a solution.
    pub(super) fn found(&mut self, cost: u64) {
        self.cheapest = self.cheapest.min(cost);
    }

    /// How late to try an option, once the root has been priced.
    pub(super) fn rank(&self, option: u32) -> Option<u32> {
        self.prospects.get(option as usize).filter(|_| self.has_ranks).map(|&[_, rank]| rank)
    }

    /// A bound on the solutions below a node that are cheaper than any so far. Each node above it
    /// must have been asked in its turn.
    pub(super) fn at(
        &mut self,
        sets: &Sets,
        node: Arrival,
        depth: u32,
        spent: u64,
    ) -> Result<u64, ErrorKind> {
        let [floor, _] = node.by.map_or(Ok([0; 2]), |option| at(self.prospects, option))?;
        if spent.max(floor.into()) >= self.cheapest {
            return Ok(self.cheapest);
        }
        let size =
            keep(self.core, at(self.sizes, depth)?, |option| sets.was_live(option, node.removed))?;
        let to_come = self.prices.bound(
            sets,
            span(self.core, 0, size)?,
            self.cheapest - spent,
            depth == 0,
        )?;
        if to_come < self.cheapest - spent {
            let ranks_anew = !core::mem::replace(&mut self.has_ranks, true) || !self.is_sharded;
            *at_mut(self.sizes, depth + 1)? = keep(self.core, size, |option| {
                let (to_come, promise) = self.prices.assess(sets, option)?;
                let [floor, rank] = at_mut(self.prospects, option)?;
                *floor = (spent + to_come).try_into().unwrap_or(u32::MAX);
                *rank = if ranks_anew { promise } else { *rank };
                Ok(spent + to_come < self.cheapest)
            })?;
        }
        Ok(spent.saturating_add(to_come))
    }
}

/// Moves to the front those of the first `len` options that pass, and gives their number.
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
