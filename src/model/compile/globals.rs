//! Global constraints, and the propagators that each one gets.

use super::{Compiler, functions::membership, nodes::Value};
use crate::error::or_internal_error;
use crate::model::domain::{Literal, Term};
use crate::model::draft::Draft;
use crate::model::math::{EMPTY, hull};
use crate::model::propagators::*;
use crate::model::{Op, SpecNode};
use crate::{Error, ErrorKind};

impl Compiler<'_> {
    pub(super) fn lower_global(&mut self, node: SpecNode) -> Result<Value, Error> {
        self.with_terms(node, |this, terms| match node.op {
            Op::AllDifferent => all_different(&mut this.draft, terms, false),
            Op::AllDifferentStrong => all_different(&mut this.draft, terms, true),
            Op::Table => table::post(&mut this.draft, terms, node.numbers),
            Op::Regular => regular::post(&mut this.draft, terms, node.numbers),
            Op::Circuit => {
                one_cycle(&mut this.draft, terms, node.numbers.first().map_or(0, |&it| it.into()))
            }
            Op::Cardinality => this.cardinality(terms, node.numbers),
            Op::Cumulative => cumulative::post(&mut this.draft, terms),
            Op::NoOverlap => no_overlap::post(&mut this.draft, terms),
            _ => Err(ErrorKind::Internal.into()),
        })?;
        Ok(Value::TRUE)
    }

    /// One count for each value. If the values differ, the counts also add up to the number of terms
    /// that take any of them, which the separate counts would not see.
    fn cardinality(&mut self, terms: &[Term], values: &[i32]) -> Result<(), Error> {
        let (terms, counts) =
            or_internal_error(terms.split_at_checked(terms.len().wrapping_sub(values.len())))?;
        for (&value, &count) in values.iter().zip(counts) {
            self.count_among(terms, &[value], &[count])?;
        }
        let differ = (1..)
            .zip(values)
            .all(|(after, value)| !values.iter().skip(after).any(|it| it == value));
        if differ && values.len() > 1 { self.count_among(terms, values, counts) } else { Ok(()) }
    }

    /// Makes the sum of `counts` the number of terms that take one of the values.
    fn count_among(
        &mut self,
        terms: &[Term],
        values: &[i32],
        counts: &[Term],
    ) -> Result<(), Error> {
        self.row.clear();
        for &term in terms {
            let literal =
                membership(&mut self.draft, term, values.iter().map(|&it| [it; 2]), None)?;
            self.row.add(&self.draft, Value::Literal(literal), 1)?;
        }
        counts.iter().try_for_each(|&count| self.row.add(&self.draft, Value::Term(count), -1))?;
        self.row.reify(&mut self.draft, (0, 0), Some(Literal::TRUE)).map(drop)
    }
}

fn all_different(draft: &mut Draft, terms: &mut [Term], is_strong: bool) -> Result<(), Error> {
    if terms.len() < 2 {
        return Ok(());
    }
    let (lo, hi) =
        terms.iter().try_fold(EMPTY, |all, &term| draft.range(term).map(|it| hull(all, it)))?;
    let (span, count) = (hi - lo + 1, terms.len() as i64);
    if span < count {
        draft.fail();
        return Ok(());
    }
    // Among few terms with many values there are no Hall intervals to find.
    if span > 256 + 16 * count {
        return wide_distinct::post(draft, terms);
    }
    for term in terms.iter_mut() {
        *term = draft.shifted(*term, -lo)?;
    }
    let has_wide = terms.iter().any(|term| term.slot.is_wide());
    if span <= 64 && !has_wide {
        distinct::post(draft, terms)?;
        return if is_strong { matching::post(draft, terms) } else { Ok(()) };
    }
    wide_distinct::post(draft, terms)?;
    if has_wide || is_strong { hall::post(draft, terms, span as usize) } else { Ok(()) }
}

fn one_cycle(draft: &mut Draft, successors: &mut [Term], first: i64) -> Result<(), Error> {
    let last = draft.fit(successors.len() as i64 - 1)?;
    for (position, term) in (0..).zip(successors.iter_mut()) {
        draft.clamp(*term, first, first + i64::from(last))?;
        *term = draft.shifted(*term, -first)?;
        if last > 0 && !term.slot.is_wide() {
            membership(draft, *term, [[position; 2]].into_iter(), Some(Literal::FALSE))?;
        }
    }
    if last > 0 {
        circuit::post(draft, successors)?;
    }
    all_different(draft, successors, false)
}
