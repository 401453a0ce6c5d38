//! Propagation of weighted sums: those of the problem, and two that limit the cost.
//!
//! A sum's *slack* is its limit less the weights of its true literals. A free literal that weighs
//! more than the slack is forced false. The terms are sorted heaviest first, so those are at the front.

use super::rows::{DISABLED, Lit, NONE, Rows, Size};
use super::trail::{Reason, Trail};
use crate::index::{at, at_mut, span, span_mut};
use crate::{ErrorKind, arena::Arena, sort::sort_descending};

/// With an objective, this many sums come first, and have room for every variable.
const COST_SUMS: u32 = 2;

pub(super) struct Sums<'a> {
    /// `[start, end, cursor, row]` of each sum, of which there are `len`. The terms from `start` up
    /// to `cursor` are assigned. A sum that limits the cost has no row.
    spans: &'a mut [[u32; 4]],
    len: u32,
    /// `[slack, limit]` of each sum.
    limits: &'a mut [[i64; 2]],
    /// `[weight, literal]`.
    terms: &'a mut [[i64; 2]],
    /// `[sum, next]` of each term, where `next` is another term of the same literal.
    links: &'a mut [[u32; 2]],
    /// The first term of each literal. It is empty if there can be no sums.
    first_terms: &'a mut [u32],
    pub(super) work: u64,
}

impl<'a> Sums<'a> {
    /// `variables` includes those that the search has added to the problem's.
    pub(super) fn new(
        size: &Size,
        variables: usize,
        arena: &mut Arena<'a>,
    ) -> Result<Self, ErrorKind> {
        let cost_sums = if size.has_objective { COST_SUMS as usize } else { 0 };
        let sums = cost_sums + size.rows.min(size.weighted_terms) as usize;
        let terms = cost_sums * variables + size.weighted_terms as usize;
        Ok(Self {
            spans: arena.scratch(sums)?,
            len: 0,
            limits: arena.scratch(sums)?,
            terms: arena.scratch(terms)?,
            links: arena.scratch(terms)?,
            first_terms: arena.scratch(if sums == 0 { 0 } else { 2 * variables })?,
            work: 0,
        })
    }

    /// Takes in the enabled sums, and assigns what they force.
    pub(super) fn reset(
        &mut self,
        rows: &Rows,
        status: &[u8],
        trail: &mut Trail,
    ) -> Result<(), ErrorKind> {
        let (variables, mut start) = (self.first_terms.len() as u32 / 2, 0);
        self.len = 0;
        for _ in (0..COST_SUMS).filter(|_| rows.size.has_objective) {
            for var in 0..variables {
                *at_mut(self.terms, start + var)? = [0, Lit::positive(var).0.into()];
            }
            self.push([start, start], 0, NONE)?;
            start += variables;
        }
        for (index, &status) in (0..).zip(status) {
            let row = rows.row(index)?;
            if status != DISABLED && !row.is_count() {
                let end = start + row.lits.len() as u32;
                let terms = span_mut(self.terms, start, end)?;
                terms
                    .iter_mut()
                    .zip(row.terms())
                    .for_each(|(term, (w, lit))| *term = [w, lit.0.into()]);
                sort_descending(terms, |[weight, _]| Ok(weight))?;
                self.push([start, end], row.max, index)?;
                start = end;
            }
        }
        self.link()?;
        (0..self.len).try_for_each(|sum| self.force(sum, trail))
    }

    fn push(&mut self, [start, end]: [u32; 2], limit: i64, row: u32) -> Result<(), ErrorKind> {
        *at_mut(self.spans, self.len)? = [start, end, start, row];
        *at_mut(self.limits, self.len)? = [limit; 2];
        self.len += 1;
        Ok(())
    }

    /// Lists the terms of each literal.
    fn link(&mut self) -> Result<(), ErrorKind> {
        self.first_terms.fill(NONE);
        for (sum, &[start, end, ..]) in (0..self.len).zip(&*self.spans) {
            for (term, &[_, lit]) in (start..).zip(span(self.terms, start, end)?) {
                let next = core::mem::replace(at_mut(self.first_terms, lit as u32)?, term);
                *at_mut(self.links, term)? = [sum, next];
            }
            self.work += 4 * u64::from(end - start);
        }
        Ok(())
    }

    /// At the root, replaces one of the sums that limit the cost: the `coefficient`s of the true
    /// variables add up to at most `limit`. Returns whether that can still hold.
    pub(super) fn replace(
        &mut self,
        sum: u32,
        coefficient: impl Fn(u32) -> i64,
        mut limit: i64,
        trail: &mut Trail,
    ) -> Result<bool, ErrorKind> {
        let [start, ..] = at(self.spans, sum)?;
        let terms = span_mut(self.terms, start, start + self.first_terms.len() as u32 / 2)?;
        // The terms keep their last order, which is quick to sort again.
        for [weight, lit] in &mut *terms {
            let positive = Lit::positive(Lit(*lit as u32).var());
            let (coefficient, is_free) = (coefficient(positive.var()), trail.is_free(positive));
            if trail.is_true(positive) || (is_free && coefficient < 0) {
                limit -= coefficient;
            }
            *weight = if is_free { coefficient.abs() } else { 0 };
            *lit = Lit::new(positive.var(), coefficient >= 0).0.into();
        }
        sort_descending(terms, |[weight, _]| Ok(weight))?;
        let end = start + terms.iter().take_while(|&&[weight, _]| weight > 0).count() as u32;
        self.work += 24 * terms.len() as u64;
        *at_mut(self.spans, sum)? = [start, end, start, NONE];
        *at_mut(self.limits, sum)? = [limit; 2];
        self.link()?;
        if limit >= 0 {
            self.force(sum, trail)?;
        }
        Ok(limit >= 0)
    }

    /// Weighs a literal that has become true in all of its sums, even after a conflict.
    #[inline(always)]
    pub(super) fn propagate(
        &mut self,
        lit: Lit,
        trail: &mut Trail,
    ) -> Result<Option<Reason>, ErrorKind> {
        let (mut term, mut conflict) = (self.first_term(lit), None);
        while term != NONE {
            let [sum, next] = at(self.links, term)?;
            let [slack, _] = at_mut(self.limits, sum)?;
            *slack -= at(self.terms, term)?[0];
            if *slack < 0 {
                conflict = Some(Reason::Sum(term));
            } else {
                self.force(sum, trail)?;
            }
            term = next;
        }
        Ok(conflict)
    }

    #[inline(always)]
    pub(super) fn undo(&mut self, lit: Lit) -> Result<(), ErrorKind> {
        let mut term = self.first_term(lit);
        while term != NONE {
            let [sum, next] = at(self.links, term)?;
            at_mut(self.limits, sum)?[0] += at(self.terms, term)?[0];
            let [start, _, cursor, _] = at_mut(self.spans, sum)?;
            (*cursor, term) = (*start, next);
        }
        Ok(())
    }

    #[inline(always)]
    fn first_term(&self, lit: Lit) -> u32 {
        self.first_terms.get(lit.0 as usize).copied().unwrap_or(NONE)
    }

    /// Makes false the free literals that weigh more than the slack.
    #[inline(always)]
    fn force(&mut self, sum: u32, trail: &mut Trail) -> Result<(), ErrorKind> {
        let ([slack, _], [_, end, cursor, _]) = (at(self.limits, sum)?, at_mut(self.spans, sum)?);
        let (terms, from) = (span(self.terms, *cursor, *end)?, *cursor);
        for &[_, lit] in terms.iter().take_while(|&&[weight, _]| weight > slack) {
            if trail.is_free(Lit(lit as u32)) {
                trail.enqueue(!Lit(lit as u32), Reason::Sum(*cursor), None)?;
            }
            *cursor += 1;
        }
        self.work += 8 + u64::from(*cursor - from);
        Ok(())
    }

    /// Visits enough of the first `len` literals on the trail, heaviest first, to exceed the limit of
    /// a term's sum. If the term `is_forced`, its own weight counts too.
    #[inline(always)]
    pub(super) fn explain(
        &mut self,
        term: u32,
        is_forced: bool,
        (trail, len): (&Trail, u32),
        mut visit: impl FnMut(Lit) -> Result<(), ErrorKind>,
    ) -> Result<(), ErrorKind> {
        let [sum, _] = at(self.links, term)?;
        let ([start, end, ..], [_, limit]) = (at(self.spans, sum)?, at(self.limits, sum)?);
        let mut slack = limit - if is_forced { at(self.terms, term)?[0] } else { 0 };
        for &[weight, lit] in span(self.terms, start, end)? {
            if slack < 0 {
                break;
            }
            self.work += 2;
            if trail.held_before(Lit(lit as u32), len) {
                slack -= weight;
                visit(Lit(lit as u32))?;
            }
        }
        Ok(())
    }

    /// The row of a term, or `NONE` if its sum limits the cost.
    pub(super) fn row(&self, term: u32) -> Result<u32, ErrorKind> {
        Ok(at(self.spans, at(self.links, term)?[0])?[3])
    }

    /// The literal of a sum that has this many heavier ones before it.
    pub(super) fn heaviest(&self, sum: u32, rank: u32) -> Result<Option<Lit>, ErrorKind> {
        let [start, end, ..] = at(self.spans, sum)?;
        Ok(span(self.terms, start, end)?.get(rank as usize).map(|&[_, lit]| Lit(lit as u32)))
    }
}
