//! The linear relaxation: the same rows, with each free variable anywhere from 0 to 1.
//!
//! It is solved by the primal-dual hybrid gradient method, with reflection, Halpern's anchor and
//! restarts. An iteration is one pass over the rows, needs no factorisation, and can start from the
//! last answer. The results are floats, and only suggest what `prices` then checks.

use super::cdcl::Cdcl;
use super::rows::{DISABLED, Lit, Size};
use crate::index::{at, at_mut, span};
use crate::{ErrorKind, arena::Arena};

/// `[value, anchor, estimate, step]` of a variable or of a row's price. The `anchor` is the value at
/// the last restart, and the `estimate` is the result of a plain step from the latest value.
type Point = [f32; 4];

/// A restart comes when the squared residual has fallen to this share of its first value.
const RESTART_AT: f32 = 0.04;
/// The fewest iterations between restarts, without an objective and with one. In the latter case a restart
/// also rebalances the step sizes, and a shorter run misleads that.
const SHORTEST_RUN: (u32, u32) = (8, 16);
/// Below this squared residual, the method has converged.
const TOLERANCE: f32 = 1e-7;

pub(super) struct Relaxation<'a> {
    primal: &'a mut [Point],
    dual: &'a mut [Point],
    /// The variables that were free at the last [`load`](Self::load), of which there are `columns`.
    free: &'a mut [u32],
    columns: u32,
    /// `[row, start, end]` of the rows that could then still be broken, of which there are `height`.
    active: &'a mut [[u32; 3]],
    height: u32,
    /// `[min, max]` of the free literals of each active row.
    limits: &'a mut [[f32; 2]],
    /// The free literals of the active rows, and their weights unless the problem has only counts.
    lits: &'a mut [u32],
    weights: &'a mut [f32],
    terms: u32,
    /// For each literal, what the rows' prices pay it.
    pay: &'a mut [f32],
    /// For each literal, its reflected value.
    reflected: &'a mut [f32],
    /// The mean cost, which is the unit of the prices.
    unit: f32,
    /// The size of the dual steps, and the inverse of that of the primal steps.
    primal_weight: f32,
    first_residual: f32,
    since_restart: u32,
    iterations: u32,
    pub(super) has_converged: bool,
}

impl<'a> Relaxation<'a> {
    pub(super) fn new(size: &Size, arena: &mut Arena<'a>) -> Result<Self, ErrorKind> {
        let [variables, rows, terms] = [size.variables, size.rows, size.terms].map(|n| n as usize);
        Ok(Self {
            primal: arena.scratch(variables)?,
            dual: arena.scratch(rows)?,
            free: arena.scratch(variables)?,
            columns: 0,
            active: arena.scratch(rows)?,
            height: 0,
            limits: arena.scratch(rows)?,
            lits: arena.scratch(terms)?,
            weights: arena.scratch(if size.weighted_terms > 0 { terms } else { 0 })?,
            terms: 0,
            pay: arena.scratch(2 * variables)?,
            reflected: arena.scratch(2 * variables)?,
            unit: 1.0,
            primal_weight: 1.0,
            first_residual: 0.0,
            since_restart: 0,
            iterations: 0,
            has_converged: false,
        })
    }

    /// Forgets the last answer.
    pub(super) fn reset(&mut self, costs: &[i64]) {
        self.primal.fill([0.0; 4]);
        self.dual.fill([0.0; 4]);
        let total: i64 = costs.iter().map(|cost| cost.abs()).sum();
        self.unit = at_least(1.0, total as f32 / costs.len().max(1) as f32);
        (self.primal_weight, self.columns, self.height) = (1.0, 0, 0);
    }

    /// Sets up the relaxation of the current assignment, to start from the last answer. Steps are
    /// scaled by the sums of each row and column, as Pock and Chambolle do.
    pub(super) fn load(&mut self, cdcl: &mut Cdcl) -> Result<(), ErrorKind> {
        self.pay.fill(0.0);
        // Until the first iteration, this adds up the weights of each literal.
        self.reflected.fill(0.0);
        (self.columns, self.height, self.terms) = (0, 0, 0);
        for (row, &status) in (0..).zip(&*cdcl.status) {
            if status == DISABLED || !self.load_row(cdcl, row)? {
                *at_mut(self.dual, row)? = [0.0; 4];
            }
        }
        for (var, point) in (0..).zip(&mut *self.primal) {
            let lit = Lit::positive(var);
            if cdcl.trail.is_free(lit) {
                let sum = at(self.reflected, lit.0)? + at(self.reflected, (!lit).0)?;
                *point = [point[2], point[2], point[2], 1.0 / at_least(1e-3, sum)];
                *at_mut(self.free, self.columns)? = var;
                self.columns += 1;
            } else {
                point[2] = u8::from(cdcl.trail.is_true(lit)).into();
            }
        }
        (self.since_restart, self.iterations, self.has_converged) = (0, 0, false);
        let Size { variables, rows, terms, .. } = cdcl.rows.size;
        cdcl.work += 2 * u64::from(terms) + 4 * u64::from(variables) + 16 * u64::from(rows);
        self.pay_all()
    }

    /// Adds a row, divided by its greatest weight, unless it can no longer be broken.
    fn load_row(&mut self, cdcl: &Cdcl, index: u32) -> Result<bool, ErrorKind> {
        let row = cdcl.rows.row(index)?;
        let scale = 1.0 / greatest_weight(row.weights);
        let (start, mut end, mut held, mut open) = (self.terms, self.terms, 0, 0);
        for (weight, lit) in row.terms() {
            *at_mut(self.lits, end)? = lit.0;
            if let Some(slot) = self.weights.get_mut(end as usize) {
                *slot = weight as f32 * scale;
            }
            let is_free = cdcl.trail.is_free(lit);
            end += u32::from(is_free);
            open += weight * i64::from(is_free);
            held += weight * i64::from(cdcl.trail.is_true(lit));
        }
        let (min, max) = (row.min - held, row.max - held);
        if open == 0 || (min <= 0 && max >= open) {
            return Ok(false);
        }
        add_to(self.reflected, self.lits, self.weights, [start, end], 1.0)?;
        let [.., price, _] = at(self.dual, index)?;
        *at_mut(self.dual, index)? = [price, price, price, 1.0 / (open as f32 * scale)];
        *at_mut(self.active, self.height)? = [index, start, end];
        let min = if min > 0 { min as f32 * scale } else { f32::NEG_INFINITY };
        let max = if max < open { max as f32 * scale } else { f32::INFINITY };
        *at_mut(self.limits, self.height)? = [min, max];
        (self.height, self.terms) = (self.height + 1, end);
        Ok(true)
    }

    /// One iteration. Returns whether it ended in a restart, when the estimates are worth checking.
    pub(super) fn iterate(&mut self, cdcl: &mut Cdcl) -> Result<bool, ErrorKind> {
        let pull = 1.0 / (self.since_restart + 2) as f32;
        let residual = self.step_primal(cdcl.rows.costs, pull)? + self.step_dual(pull)?;
        cdcl.work +=
            u64::from(self.terms) + 4 * u64::from(self.columns) + 8 * u64::from(self.height);
        if self.since_restart == 0 {
            self.first_residual = residual;
        }
        self.since_restart += 1;
        self.iterations = self.iterations.saturating_add(1);
        let is_due = residual <= RESTART_AT * self.first_residual
            || self.since_restart > self.iterations / 3;
        let has_objective = cdcl.rows.size.has_objective;
        let shortest = if has_objective { SHORTEST_RUN.1 } else { SHORTEST_RUN.0 };
        if self.since_restart < shortest || !is_due {
            return Ok(false);
        }
        self.has_converged = residual < TOLERANCE;
        self.restart(has_objective)?;
        Ok(true)
    }

    /// Moves each variable against its reduced cost. Returns its share of the squared residual.
    fn step_primal(&mut self, costs: &[i64], pull: f32) -> Result<f32, ErrorKind> {
        let (pay, reflected) = (self.pay.as_chunks_mut().0, self.reflected.as_chunks_mut().0);
        let (per_unit, size, mut residual) = (1.0 / self.unit, 1.0 / self.primal_weight, 0.0);
        for &var in span(self.free, 0, self.columns)? {
            let [if_true, if_false] = core::mem::take(at_mut(pay, var)?);
            let cost = costs.get(var as usize).map_or(0.0, |&cost| cost as f32 * per_unit);
            let [value, anchor, estimate, step] = at_mut(self.primal, var)?;
            let moved = *value - (cost - if_true + if_false) * *step * size;
            *estimate = at_most(1.0, at_least(0.0, moved));
            let change = *estimate - *value;
            residual += change * change / *step;
            let beyond = *estimate + change;
            *at_mut(reflected, var)? = [beyond, 1.0 - beyond];
            *value = beyond + pull * (*anchor - beyond);
        }
        Ok(residual * self.primal_weight)
    }

    /// Raises the price of each row that falls short, and lowers that of each row that is exceeded.
    /// Returns its share of the squared residual.
    fn step_dual(&mut self, pull: f32) -> Result<f32, ErrorKind> {
        let mut residual = 0.0;
        for (&[row, start, end], &[min, max]) in
            span(self.active, 0, self.height)?.iter().zip(&*self.limits)
        {
            let values = span(self.lits, start, end)?.iter();
            let values = values.map(|&lit| self.reflected.get(lit as usize).unwrap_or(&0.0));
            let sum: f32 = match self.weights.get(start as usize..end as usize) {
                Some(weights) => values.zip(weights).map(|(value, weight)| value * weight).sum(),
                None => values.sum(),
            };
            let [price, anchor, estimate, step] = at_mut(self.dual, row)?;
            let size = *step * self.primal_weight;
            *estimate = at_least(0.0, *price + size * (min - sum))
                + at_most(0.0, *price + size * (max - sum));
            let change = *estimate - *price;
            residual += change * change / size;
            let beyond = *estimate + change;
            *price = beyond + pull * (*anchor - beyond);
            if *price != 0.0 {
                add_to(self.pay, self.lits, self.weights, [start, end], *price)?;
            }
        }
        Ok(residual)
    }

    /// Anchors every point at its estimate, and balances the steps by how far each side has come.
    fn restart(&mut self, has_objective: bool) -> Result<(), ErrorKind> {
        let anchor = |[value, anchor, estimate, step]: &mut Point| {
            let distance = (*estimate - *anchor) * (*estimate - *anchor) / *step;
            (*value, *anchor) = (*estimate, *estimate);
            distance
        };
        let (mut primal, mut dual) = (0.0, 0.0);
        for &var in span(self.free, 0, self.columns)? {
            primal += anchor(at_mut(self.primal, var)?);
        }
        for &[row, ..] in span(self.active, 0, self.height)? {
            dual += anchor(at_mut(self.dual, row)?);
        }
        if has_objective && primal > 1e-9 && dual > 1e-9 {
            let balanced = square_root(self.primal_weight * square_root(dual / primal));
            self.primal_weight = at_most(1e4, at_least(1e-4, balanced));
        }
        self.since_restart = 0;
        self.pay.fill(0.0);
        self.pay_all()
    }

    fn pay_all(&mut self) -> Result<(), ErrorKind> {
        for &[row, start, end] in span(self.active, 0, self.height)? {
            add_to(self.pay, self.lits, self.weights, [start, end], at(self.dual, row)?[0])?;
        }
        Ok(())
    }

    /// Each active row, with its price in units of cost for the row divided by its greatest weight.
    pub(super) fn prices(&self) -> impl Iterator<Item = (u32, f32)> {
        let rows = self.active.iter().take(self.height as usize);
        rows.filter_map(|&[row, ..]| Some((row, self.dual.get(row as usize)?[2] * self.unit)))
    }

    /// Each variable that was free, with its value.
    pub(super) fn values(&self) -> impl Iterator<Item = (u32, f32)> {
        let vars = self.free.iter().take(self.columns as usize);
        vars.filter_map(|&var| Some((var, self.primal.get(var as usize)?[2])))
    }
}

/// What the relaxation divides a row by.
pub(super) fn greatest_weight(weights: &[i64]) -> f32 {
    weights.iter().max().map_or(1.0, |&weight| weight as f32)
}

/// Adds `amount` times each weight in a span of terms to the entry of the term's literal.
#[inline(always)]
fn add_to(
    entries: &mut [f32],
    lits: &[u32],
    weights: &[f32],
    [start, end]: [u32; 2],
    amount: f32,
) -> Result<(), ErrorKind> {
    let mut lits = span(lits, start, end)?.iter();
    let mut add = |&lit, amount| at_mut(entries, lit).map(|entry| *entry += amount);
    match weights.get(start as usize..end as usize) {
        Some(weights) => lits.zip(weights).try_for_each(|(lit, weight)| add(lit, amount * weight)),
        None => lits.try_for_each(|lit| add(lit, amount)),
    }
}

// Unlike `f32::max` and `f32::min`, these two are one instruction each, and need no C library.
#[inline(always)]
fn at_least(limit: f32, value: f32) -> f32 {
    if value > limit { value } else { limit }
}

#[inline(always)]
fn at_most(limit: f32, value: f32) -> f32 {
    if value < limit { value } else { limit }
}

/// Halves the exponent, and takes one of Newton's steps. That is within 0.2%.
fn square_root(value: f32) -> f32 {
    let guess = f32::from_bits(value.to_bits() / 2 + 0x1fc0_0000);
    (guess + value / guess) / 2.0
}
