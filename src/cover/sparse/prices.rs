//! A lower bound on the cost still to come, by Lagrangian relaxation.
//!
//! Put any price on each item, and pay each option the prices of its items. An option then nets its
//! cost less that pay. No solution can net less than all the profitable options together, nor be
//! paid less than each item's price times the least count (the greatest, if the price is negative).
//! So the sum of those two is a bound, whatever the prices.
//!
//! Good prices come from raising those of items that the profitable options use too seldom, and
//! lowering the others (subgradient ascent, with Polyak's step towards a moving target). The bound
//! approaches that of the linear programme, and grows without limit if that has no solution. Each
//! node starts from the prices of the last, and nothing needs undoing.

use super::sets::Sets;
use crate::cover::Spec;
use crate::index::{at, at_mut, span};
use crate::{ErrorKind, arena::Arena};

/// How hard a node tries to raise its bound.
struct Effort {
    /// The most times that it adjusts the prices.
    rounds: u32,
    /// It halves its aim after this many rounds without a gain.
    patience: u32,
}

const AT_THE_ROOT: Effort = Effort { rounds: 256, patience: 12 };
const BELOW_THE_ROOT: Effort = Effort { rounds: 48, patience: 4 };

/// `[price, best_price, shortfall]`, where `shortfall` is how many more uses an item wants than the
/// profitable options give it.
type Quote = [i64; 3];
/// `[item, need, room]`: the least and the most uses that an item can still have.
type Limit = [u32; 3];

pub(super) struct Prices<'a> {
    quotes: &'a mut [Quote],
    /// The items whose counts still bind, of which there are `limited`. The others have no price.
    limits: &'a mut [Limit],
    limited: u32,
    /// Whether each item has colours. Any number of options can share one, so it never binds.
    is_coloured: &'a mut [u8],
    /// Costs and prices are in fixed point, with this many bits of fraction.
    fraction: u32,
    /// About the greatest cost, in fixed point.
    dearest: i64,
    /// Such a price on every use adds up to 60 bits at most.
    max_price: i64,
    /// The bound at the best prices.
    best: i64,
    /// About the memory accesses so far.
    pub(super) work: u64,
}

impl<'a> Prices<'a> {
    /// `None` if all costs are 0.
    pub(super) fn new(spec: &Spec, arena: &mut Arena<'a>) -> Result<Option<Self>, ErrorKind> {
        let dearest = spec.costs.iter().fold(0, |bits, cost| bits | cost);
        let Some(cost_bits) = dearest.checked_ilog2() else { return Ok(None) };
        // There is room for one price to outweigh all the costs, which proves a node hopeless.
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
            dearest: i64::from(dearest) << fraction,
            max_price: 1 << (60 - size_bits),
            best: 0,
            work: 0,
        }))
    }

    /// The least that these options add to the cost, or `u64::MAX` if they cannot complete a
    /// solution. Any bound from `goal` up will do.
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
        let (mut best, mut aim, mut misses) = (i64::MIN, self.dearest / 4, 0);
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

    /// The latest bound, for the solutions that take this option; and a number that rises with what
    /// the option nets.
    #[inline(always)]
    pub(super) fn assess(&self, sets: &Sets, option: u32) -> Result<(u64, u32), ErrorKind> {
        let net = self.net(sets, option)?;
        // The dearest cost keeps 25 bits.
        let scaled = net >> 39u32.saturating_sub(self.dearest.leading_zeros());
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

    /// Rounds a bound up, since costs are whole.
    fn whole(&self, bound: i64) -> u64 {
        (bound.max(0) + (1 << self.fraction) - 1) as u64 >> self.fraction
    }

    #[inline(always)]
    fn net(&self, sets: &Sets, option: u32) -> Result<i64, ErrorKind> {
        let cost = i64::from(sets.lists.cost(option)?) << self.fraction;
        sets.lists.items(option)?.try_fold(cost, |net, item| Ok(net - at(self.quotes, item)?[0]))
    }

    /// Finds the limits. Returns the cost and the uses of all the options together, or `None` if they
    /// are too few.
    fn begin(&mut self, sets: &Sets, options: &[u32]) -> Result<Option<[u64; 2]>, ErrorKind> {
        let (mut total, mut all_uses) = (0, 0);
        // For now, an item's shortfall counts its options.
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

    /// Finds the shortfalls, which start at 0. Returns the bound at these prices, and the sum of the shortfalls' squares.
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

    /// Moves each price along its shortfall. Where an item has a choice of counts, the bound has a
    /// corner at the price 0, so a price stops there before it changes sign.
    fn adjust(&mut self, step: i64) -> Result<(), ErrorKind> {
        let max_price = self.max_price;
        self.for_limited(|[need, room], [price, _, shortfall]| {
            let moved = *price + step * core::mem::take(shortfall);
            let crosses = (need < room) & (*price != 0) & ((moved ^ *price) < 0);
            *price = if crosses { 0 } else { moved.min(max_price).max(-max_price) };
        })
    }
}
