//! A lower bound on the remaining cost, by Lagrangian relaxation.
//!
//! Each item has a *price* (a Lagrange multiplier). An option's *reduced cost*, or net cost, is its
//! cost minus the prices of its items. The reduced costs of a solution add up to at least the sum
//! of all the negative reduced costs. The prices of its items add up to at least each price times
//! the item's minimum count, or its maximum count if the price is negative. The sum of those two
//! terms is therefore a lower bound, for any prices.
//!
//! Prices are improved by subgradient ascent, with Polyak's step size and a moving target. It
//! raises the price of an item that the options with negative reduced cost use too seldom, and
//! lowers that of an item that they use too often. The bound approaches that of the linear
//! programming relaxation, and grows without limit if that is infeasible. Each node starts from the
//! previous node's prices, so nothing needs undoing.

use super::sets::Sets;
use crate::cover::Spec;
use crate::index::{at, at_mut, span};
use crate::{ErrorKind, arena::Arena};

/// How hard a node tries to raise its bound.
struct Effort {
    /// The maximum number of price adjustments.
    rounds: u32,
    /// The number of rounds without improvement after which the target gain is halved.
    patience: u32,
}

const AT_THE_ROOT: Effort = Effort { rounds: 256, patience: 12 };
const BELOW_THE_ROOT: Effort = Effort { rounds: 48, patience: 4 };

/// `[price, best_price, shortfall]`. The shortfall is the subgradient: how many more uses an item
/// needs than the options with negative reduced cost give it.
type Quote = [i64; 3];
/// `[item, need, room]`: the least and the most uses that an item can still have.
type Limit = [u32; 3];

pub(super) struct Prices<'a> {
    quotes: &'a mut [Quote],
    /// The items whose counts still constrain the solution; `limited` is their number. The others
    /// have a price of 0.
    limits: &'a mut [Limit],
    limited: u32,
    /// Whether each item has colours. Any number of options can share such an item, so it is never
    /// priced.
    is_coloured: &'a mut [u8],
    /// Costs and prices are in fixed point, with this many bits of fraction.
    fraction: u32,
    /// About the greatest cost, in fixed point.
    max_cost: i64,
    /// The limit on a price, chosen so that the sum over all uses fits in 60 bits.
    max_price: i64,
    /// The bound at the best prices.
    best: i64,
    /// The approximate number of memory accesses so far.
    pub(super) work: u64,
}

impl<'a> Prices<'a> {
    /// `None` if all costs are 0.
    pub(super) fn new(spec: &Spec, arena: &mut Arena<'a>) -> Result<Option<Self>, ErrorKind> {
        let max_cost = spec.costs.iter().fold(0, |bits, cost| bits | cost);
        let Some(cost_bits) = max_cost.checked_ilog2() else { return Ok(None) };
        // Leave room for one price to outweigh all the costs, which proves that a node is
        // infeasible.
        let size_bits = usize::BITS - (spec.items.len() | spec.ends.len()).leading_zeros();
        let fraction = 58u32.saturating_sub(2 * size_bits + cost_bits);
        let items = (spec.primary + spec.secondary) as usize;
        let is_coloured = arena.zeroed(items)?;
        for (&item, &colour) in spec.items.iter().zip(spec.colours) {
            *at_mut(is_coloured, item)? |= u8::from(colour != 0);
        }
        Ok(Some(Self {
            quotes: arena.zeroed(items)?,
            limits: arena.scratch(items)?,
            limited: 0,
            is_coloured,
            fraction,
            max_cost: i64::from(max_cost) << fraction,
            max_price: 1 << (60 - size_bits),
            best: 0,
            work: 0,
        }))
    }

    /// A lower bound on the cost of completing a solution with these options, or `u64::MAX` if that
    /// is impossible. It stops improving the bound on reaching `goal`.
    pub(super) fn bound(
        &mut self,
        sets: &Sets,
        options: &[u32],
        goal: u64,
        is_root: bool,
    ) -> Result<u64, ErrorKind> {
        let Some([total, uses]) = self.begin(sets, options)? else { return Ok(u64::MAX) };
        let effort = if is_root { AT_THE_ROOT } else { BELOW_THE_ROOT };
        let unit = 1 << self.fraction;
        let target = (goal.min(total + 1) << self.fraction) as i64;
        let (mut best, mut aim, mut misses) = (i64::MIN, self.max_cost / 4, 0);
        for _ in 0..effort.rounds {
            self.work += uses + 4 * (options.len() as u64 + u64::from(self.limited));
            let (value, norm) = self.appraise(sets, options)?;
            if value > best {
                aim *= if value.saturating_sub(best) >= aim / 2 { 2 } else { 1 };
                (best, misses) = (value, 0);
                self.for_limited(|_, [price, best_price, _]| *best_price = *price)?;
            } else if misses + 1 < effort.patience {
                misses += 1;
            } else {
                (aim, misses) = (aim / 2, 0);
                if goal <= total && best + aim < target - unit {
                    break;
                }
            }
            if best > target - unit {
                break;
            }
            aim = aim.min(target - best);
            let Some(step) = ((best + aim - value) as u64 / 2 * 3).checked_div(norm) else { break };
            self.adjust(step.min(self.max_price as u64) as i64)?;
        }
        self.for_limited(|_, [price, best_price, _]| *price = *best_price)?;
        self.best = best;
        let bound = self.whole(best);
        Ok(if bound > total { u64::MAX } else { bound })
    }

    /// Returns the latest bound for solutions that include this option, and a rank that increases
    /// with the option's reduced cost.
    #[inline(always)]
    pub(super) fn assess(&self, sets: &Sets, option: u32) -> Result<(u64, u32), ErrorKind> {
        let net = self.net(sets, option)?;
        // Scale so that the greatest cost has 25 bits.
        let scaled = net >> 39u32.saturating_sub(self.max_cost.leading_zeros());
        Ok((
            self.whole(self.best + net.max(0)),
            (scaled + (1 << 31)).clamp(0, u32::MAX.into()) as u32,
        ))
    }

    #[inline(always)]
    fn for_limited(
        &mut self,
        mut change: impl FnMut([u32; 2], &mut Quote),
    ) -> Result<(), ErrorKind> {
        for &[item, need, room] in span(self.limits, 0, self.limited)? {
            change([need, room], at_mut(self.quotes, item)?);
        }
        Ok(())
    }

    /// Rounds a bound up, since costs are integers.
    fn whole(&self, bound: i64) -> u64 {
        (bound.max(0) + (1 << self.fraction) - 1) as u64 >> self.fraction
    }

    #[inline(always)]
    fn net(&self, sets: &Sets, option: u32) -> Result<i64, ErrorKind> {
        let cost = i64::from(sets.lists.cost(option)?) << self.fraction;
        sets.lists.items(option)?.try_fold(cost, |net, item| Ok(net - at(self.quotes, item)?[0]))
    }

    /// Computes `limits`. Returns the total cost and the total uses of the options, or `None` if
    /// some item has too few options.
    fn begin(&mut self, sets: &Sets, options: &[u32]) -> Result<Option<[u64; 2]>, ErrorKind> {
        let (mut total, mut all_uses) = (0, 0);
        // Use the shortfall field temporarily to count each item's options.
        self.quotes.iter_mut().for_each(|[.., uses]| *uses = 0);
        for &option in options {
            total += u64::from(sets.lists.cost(option)?);
            for item in sets.lists.items(option)? {
                at_mut(self.quotes, item)?[2] += 1;
                all_uses += 1;
            }
        }
        self.work += 4 * (all_uses + self.quotes.len() as u64);
        self.limited = 0;
        for (item, ([price, best_price, uses], &is_coloured)) in
            (0..).zip(self.quotes.iter_mut().zip(&*self.is_coloured))
        {
            let ([need, most], uses) = (sets.wants(item)?, core::mem::take(uses) as u32);
            if uses < need {
                return Ok(None);
            }
            let is_limited = (need > 0 || uses > most) && is_coloured == 0;
            *price = if is_limited { *best_price } else { 0 };
            *at_mut(self.limits, self.limited)? = [item, need, uses.min(most)];
            self.limited += u32::from(is_limited);
        }
        Ok(Some([total, all_uses]))
    }

    /// Computes the shortfalls, which must start at 0. Returns the bound at the current prices, and
    /// the sum of the squared shortfalls.
    fn appraise(&mut self, sets: &Sets, options: &[u32]) -> Result<(i64, u64), ErrorKind> {
        let (mut value, mut norm) = (0, 0);
        for &option in options {
            let net = self.net(sets, option)?;
            if net < 0 {
                value += net;
                for item in sets.lists.items(option)? {
                    at_mut(self.quotes, item)?[2] -= 1;
                }
            }
        }
        self.for_limited(|[need, room], [price, _, shortfall]| {
            let least = if *price < 0 { room } else { need };
            let most = if *price > 0 { need } else { room };
            let wanted = (-*shortfall).max(least.into()).min(most.into());
            value += *price * wanted;
            *shortfall += wanted;
            norm += shortfall.unsigned_abs().pow(2);
        })?;
        Ok((value, norm))
    }

    /// Moves each price in the direction of its shortfall. If an item allows a range of counts, the
    /// bound is not smooth at a price of 0, so the price stops there instead of changing sign.
    fn adjust(&mut self, step: i64) -> Result<(), ErrorKind> {
        let max_price = self.max_price;
        self.for_limited(|[need, room], [price, _, shortfall]| {
            let moved = *price + step * core::mem::take(shortfall);
            let crosses = (need < room) & (*price != 0) & ((moved ^ *price) < 0);
            *price = if crosses { 0 } else { moved.min(max_price).max(-max_price) };
        })
    }
}
