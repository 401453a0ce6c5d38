//! A problem over Boolean variables.

use crate::index::{at, span};
use crate::{ErrorKind, arena::Arena};
use core::ops::Not;

/// Stands for no index.
pub(super) const NONE: u32 = u32::MAX;

/// A variable or its negation. Variable `v` has the literals `2v`, and `2v + 1` for its negation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lit(pub(super) u32);

impl Lit {
    /// The literal that holds when a variable is true. Variables are numbered from 0, as they are made.
    pub const fn positive(var: u32) -> Self {
        Self(var << 1)
    }

    /// Its variable.
    pub const fn var(self) -> u32 {
        self.0 >> 1
    }

    /// Whether it holds when its variable is true.
    pub const fn is_positive(self) -> bool {
        self.0 & 1 == 0
    }

    /// The literal that holds when a variable has this value.
    pub const fn new(var: u32, value: bool) -> Self {
        Self(var << 1 | !value as u32)
    }
}

impl Not for Lit {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// The room that some rows need. Any field may be larger than they need.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Size {
    /// The variables.
    pub variables: u32,
    /// The rows. A sum takes one for each of its two limits.
    pub rows: u32,
    /// The literals in all the rows.
    pub terms: u32,
    /// The literals in all the weighted sums, which `terms` also counts.
    pub weighted_terms: u32,
    /// Whether there is a cost to minimise.
    pub has_objective: bool,
}

impl Size {
    /// The most variables, the most rows and the most terms.
    pub const LIMIT: u32 = 1 << 27;

    /// The words that a [`Builder`](super::Builder) needs.
    pub fn words(&self) -> usize {
        Arena::measure(|arena| Tables::new(self, arena))
    }

    /// Whether no field is past the [`LIMIT`](Self::LIMIT).
    pub fn is_within_limit(&self) -> bool {
        self.variables.max(self.rows).max(self.terms).max(self.weighted_terms) <= Self::LIMIT
    }

    /// The length of an array that has an entry for each variable, if there is an objective.
    pub(super) const fn costs(&self) -> usize {
        if self.has_objective { self.variables as usize } else { 0 }
    }
}

/// The arrays that hold the rows.
#[derive(Default)]
pub(super) struct Tables<'a> {
    /// `[start, end, weights, group]` of each row: its span of `lits`, and where its weights start,
    /// or `NONE` if all are 1.
    pub(super) heads: &'a mut [[u32; 4]],
    /// `[min, max]` of each row.
    pub(super) limits: &'a mut [[i64; 2]],
    pub(super) lits: &'a mut [u32],
    pub(super) weights: &'a mut [i64],
    /// What each variable adds to the cost when it is true.
    pub(super) costs: &'a mut [i64],
}

impl<'a> Tables<'a> {
    pub(super) fn new(size: &Size, arena: &mut Arena<'a>) -> Result<Self, ErrorKind> {
        Ok(Self {
            heads: arena.scratch(size.rows as usize)?,
            limits: arena.scratch(size.rows as usize)?,
            lits: arena.scratch(size.terms as usize)?,
            weights: arena.scratch(size.weighted_terms as usize)?,
            costs: arena.zeroed(size.costs())?,
        })
    }
}

/// A problem, as a [`Builder`](super::Builder) has written it.
#[derive(Clone, Copy, Default)]
pub struct Rows<'a> {
    pub(super) size: Size,
    pub(super) heads: &'a [[u32; 4]],
    pub(super) limits: &'a [[i64; 2]],
    pub(super) lits: &'a [u32],
    pub(super) weights: &'a [i64],
    /// One for each variable, or none.
    pub(super) costs: &'a [i64],
    /// The cost when every variable is false.
    pub(super) offset: i64,
    /// Whether to branch first on the variables that have a cost.
    pub(super) costs_first: bool,
}

/// The weights of the true literals add up to at least `min` and at most `max`.
#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub(super) lits: &'a [u32],
    /// All positive. A *count* has none, since its weights are 1. A *sum* has them, and a `min` of 0.
    pub(super) weights: &'a [i64],
    pub(super) min: i64,
    pub(super) max: i64,
    pub(super) group: u32,
}

impl<'a> Rows<'a> {
    /// The room that the rows take.
    pub const fn size(&self) -> Size {
        self.size
    }

    #[inline(always)]
    pub(super) fn lits(&self, row: u32) -> Result<&'a [u32], ErrorKind> {
        let [start, end, ..] = at(self.heads, row)?;
        span(self.lits, start, end)
    }

    #[inline(always)]
    pub(super) fn row(&self, row: u32) -> Result<Row<'a>, ErrorKind> {
        let ([start, end, first, group], [min, max]) =
            (at(self.heads, row)?, at(self.limits, row)?);
        let weights =
            if first == NONE { &[] } else { span(self.weights, first, first + (end - start))? };
        Ok(Row { lits: span(self.lits, start, end)?, weights, min, max, group })
    }
}

impl Row<'_> {
    pub(super) const fn is_count(&self) -> bool {
        self.weights.is_empty()
    }

    pub(super) fn total_weight(&self) -> i64 {
        if self.is_count() { self.lits.len() as i64 } else { self.weights.iter().sum() }
    }

    #[inline(always)]
    pub(super) fn terms(&self) -> impl Iterator<Item = (i64, Lit)> {
        let weight = |place| self.weights.get(place).copied().unwrap_or(1);
        self.lits.iter().enumerate().map(move |(place, &lit)| (weight(place), Lit(lit)))
    }
}

/// What a search has made of a row, as a byte: it is left out,
pub(super) const DISABLED: u8 = 0;
/// or it must hold,
pub(super) const ENABLED: u8 = 1;
/// or it must hold, and has taken part in a deduction.
pub(super) const USED: u8 = 2;
