//! Writes rows into lent memory, or measures them.

use super::rows::{Lit, NONE, Rows, Size, Tables};
use crate::{Error, ErrorKind, arena::Arena};

/// The magnitudes of a sum's weights add up to at most this, and so do those of the costs.
const MAX_TOTAL: i64 = 1 << 59;

/// Builds [`Rows`]. To learn their [`Size`], first make the same calls on a
/// [`measuring`](Self::measuring) builder. A row may name a variable more than once.
pub struct Builder<'a> {
    /// `None` while measuring.
    tables: Option<Tables<'a>>,
    size: Size,
    most_variables: u32,
    group: u32,
    offset: i64,
    /// The magnitudes of the costs and the offsets so far.
    total_cost: i64,
    costs_first: bool,
}

impl<'a> Builder<'a> {
    /// A builder that keeps nothing but the [`size`](Self::size).
    pub fn measuring() -> Self {
        let (size, most_variables) = (Size::default(), Size::LIMIT);
        Self {
            tables: None,
            size,
            most_variables,
            group: NONE,
            offset: 0,
            total_cost: 0,
            costs_first: false,
        }
    }

    /// A builder for rows of at most this size, in [`Size::words`] words.
    pub fn new(size: &Size, space: &'a mut [u64]) -> Result<Self, Error> {
        check_limit(size)?;
        let tables = Some(Tables::new(size, &mut Arena::new(space))?);
        Ok(Self { tables, most_variables: size.variables, ..Self::measuring() })
    }

    /// The room that the rows so far take.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The rows. A measuring builder has none.
    pub fn finish(self) -> Rows<'a> {
        let Some(Tables { heads, limits, lits, weights, costs }) = self.tables else {
            return Rows::default();
        };
        let costs = costs.get(..self.size.costs()).unwrap_or_default();
        Rows {
            size: self.size,
            heads,
            limits,
            lits,
            weights,
            costs,
            offset: self.offset,
            costs_first: self.costs_first,
        }
    }

    /// Makes a variable, and returns its positive literal.
    pub fn variable(&mut self) -> Result<Lit, Error> {
        self.size.variables += 1;
        check_limit(&self.size)?;
        if self.size.variables > self.most_variables {
            return Err(ErrorKind::WorkspaceFull.into());
        }
        Ok(Lit::positive(self.size.variables - 1))
    }

    /// Puts the rows that follow in a group, which a [`Conflict`](super::Conflict) keeps or drops as
    /// a whole. Rows in no group, as they are at first, always hold.
    pub fn set_group(&mut self, group: Option<u32>) {
        self.group = group.unwrap_or(NONE);
    }

    /// At least one of the literals holds.
    pub fn clause(&mut self, lits: impl IntoIterator<Item = Lit>) -> Result<(), Error> {
        self.count(lits, 1, u32::MAX)
    }

    /// At least `min` and at most `max` of the literals hold.
    ///
    /// One strategy branches on the counts that have a positive `min` and no negative literal. So
    /// write the choice of a value as such a row.
    pub fn count(
        &mut self,
        lits: impl IntoIterator<Item = Lit>,
        min: u32,
        max: u32,
    ) -> Result<(), Error> {
        let start = self.size.terms;
        lits.into_iter().try_for_each(|lit| self.push_lit(lit))?;
        let len = self.size.terms - start;
        self.push_row(start, NONE, [min.min(len + 1).into(), max.min(len).into()])
    }

    /// The weights of the literals that hold add up to at least `min` and at most `max`. With an
    /// `enforcer`, that is required only if the enforcer holds.
    ///
    /// A weight may be negative, and their magnitudes may add up to 2^59. Pass `i64::MIN` or
    /// `i64::MAX` for no limit.
    pub fn sum(
        &mut self,
        terms: impl IntoIterator<Item = (i64, Lit), IntoIter: Clone>,
        [min, max]: [i64; 2],
        enforcer: Option<Lit>,
    ) -> Result<(), Error> {
        let terms = terms.into_iter().filter(|&(weight, _)| weight != 0);
        let total = terms.clone().try_fold(0, |total, (weight, _)| add_magnitude(total, weight))?;
        // A negative weight on a literal is a constant, and a positive weight on its negation.
        let least: i64 = terms.clone().map(|(weight, _)| weight.min(0)).sum();
        let terms = terms.map(|(weight, lit)| (weight.abs(), if weight < 0 { !lit } else { lit }));
        let min = min.saturating_sub(least).max(0).min(total + 1);
        let max = max.saturating_sub(least).min(total).max(-1);
        if enforcer.is_none() && max >= 0 && terms.clone().all(|(weight, _)| weight == 1) {
            return self.count(terms.map(|(_, lit)| lit), min as u32, max as u32);
        }
        self.at_most(terms.clone(), total, max, enforcer)?;
        self.at_most(terms.map(|(weight, lit)| (weight, !lit)), total, total - min, enforcer)
    }

    /// Adds to the cost: an `offset`, and the weight of each literal that holds. The magnitudes of
    /// all of these may add up to 2^59. Make the variables first.
    pub fn minimize(
        &mut self,
        terms: impl IntoIterator<Item = (i64, Lit)>,
        offset: i64,
    ) -> Result<(), Error> {
        self.size.has_objective = true;
        self.total_cost = add_magnitude(self.total_cost, offset)?;
        self.offset += offset;
        for (weight, lit) in terms {
            self.check(lit)?;
            self.total_cost = add_magnitude(self.total_cost, weight)?;
            self.offset += if lit.is_positive() { 0 } else { weight };
            if let Some(tables) = &mut self.tables {
                *slot(tables.costs, lit.var())? += if lit.is_positive() { weight } else { -weight };
            }
        }
        Ok(())
    }

    /// Has branch and bound take the variables that have a cost before the others. That suits a cost
    /// which only sums up a solution, such as the greatest load, and so has few variables.
    pub const fn branch_on_costs_first(&mut self) {
        self.costs_first = true;
    }

    /// `terms` have positive weights that add up to `total`, and `max` is at least -1.
    fn at_most(
        &mut self,
        terms: impl Iterator<Item = (i64, Lit)>,
        total: i64,
        max: i64,
        enforcer: Option<Lit>,
    ) -> Result<(), Error> {
        if max >= total {
            return Ok(());
        }
        if max < 0 {
            return self.clause(enforcer.map(|lit| !lit));
        }
        let (start, first_weight, mut excess) = (self.size.terms, self.size.weighted_terms, -max);
        for (weight, lit) in terms {
            // Any weight above the limit has the same effect, and the least gives the best bounds.
            excess += weight.min(max + 1);
            self.push_term(weight.min(max + 1), lit)?;
        }
        // The limit is raised so that the row always holds, and the enforcer takes that room back.
        let raised = enforcer.map_or(Ok(0), |lit| self.push_term(excess, lit).map(|()| excess))?;
        self.push_row(start, first_weight, [0, max + raised])
    }

    fn push_term(&mut self, weight: i64, lit: Lit) -> Result<(), Error> {
        if let Some(tables) = &mut self.tables {
            *slot(tables.weights, self.size.weighted_terms)? = weight;
        }
        self.size.weighted_terms += 1;
        self.push_lit(lit)
    }

    #[inline]
    fn push_lit(&mut self, lit: Lit) -> Result<(), Error> {
        self.check(lit)?;
        self.size.terms += 1;
        match &mut self.tables {
            Some(tables) => *slot(tables.lits, self.size.terms - 1)? = lit.0,
            None => check_limit(&self.size)?,
        }
        Ok(())
    }

    fn push_row(&mut self, start: u32, first_weight: u32, limits: [i64; 2]) -> Result<(), Error> {
        let Size { rows, terms, .. } = self.size;
        if let Some(tables) = &mut self.tables {
            *slot(tables.heads, rows)? = [start, terms, first_weight, self.group];
            *slot(tables.limits, rows)? = limits;
        }
        self.size.rows += 1;
        check_limit(&self.size)
    }

    #[inline]
    fn check(&self, lit: Lit) -> Result<(), Error> {
        if lit.var() < self.size.variables {
            return Ok(());
        }
        let template = "a row uses variable #, but there are only # variables";
        Err(Error::new(ErrorKind::OutOfRange, template, [lit.var(), self.size.variables]))
    }
}

fn slot<T>(entries: &mut [T], index: u32) -> Result<&mut T, ErrorKind> {
    entries.get_mut(index as usize).ok_or(ErrorKind::WorkspaceFull)
}

fn check_limit(size: &Size) -> Result<(), Error> {
    let template = "learning takes at most # variables, rows and terms";
    let refusal = Error::new(ErrorKind::OutOfRange, template, [Size::LIMIT]);
    if size.is_within_limit() { Ok(()) } else { Err(refusal) }
}

fn add_magnitude(total: i64, weight: i64) -> Result<i64, Error> {
    let total = total.saturating_add(weight.saturating_abs());
    let refusal = Error::new(ErrorKind::OutOfRange, "the weights add up to more than 2^59", []);
    if total <= MAX_TOTAL { Ok(total) } else { Err(refusal) }
}
