//! Adds the total of counts that cover every value.
//!
//! Models often say, for each value, how many of the same variables take it. Those counts must add up
//! to the number of variables, which no one of them can see. This finds such a run of constraints and
//! posts their sum, as [`Op::Cardinality`](crate::model::Op) does for its own counts.

use super::{Compiler, nodes::Value};
use crate::Error;
use crate::model::domain::{Literal, Pair, Term, items};
use crate::model::draft::Draft;
use crate::model::kind::Kind;
use crate::model::layout::Constraint;

/// A [`count`](crate::model::propagators::count) that says how many of its literals hold.
#[derive(Clone, Copy)]
struct Tally<'a> {
    /// The number of true literals.
    count: Term,
    terms: &'a [Term],
    masks: &'a [Pair],
    /// Whether the constraint stores the negations of the literals.
    is_negated: bool,
}

impl<'a> Tally<'a> {
    fn of(c: Constraint<'a>) -> Option<Self> {
        let (([y], terms), ([lo, hi], masks)) = (c.split_terms().ok()?, c.split_data().ok()?);
        let is_plain = lo == hi && y.k.unsigned_abs() == 1 && terms.iter().all(|it| it.k == 1);
        let is_negated = y.k > 0;
        let offset = if is_negated { terms.len() as i64 - lo.signed() } else { lo.signed() };
        let count = Term { slot: y.slot, k: offset.try_into().ok()? };
        is_plain.then_some(Self { count, terms, masks: items(masks), is_negated })
    }

    fn literal(&self, position: usize) -> Option<Literal> {
        let (slot, mask) = (self.terms.get(position)?.slot, self.masks.get(position)?.bits());
        Some(Literal { slot, mask }.negated_if(self.is_negated))
    }
}

/// The tallies from word `start` of the draft on, up to the first constraint that is not one.
fn tallies<'a>(draft: &'a Draft, start: usize) -> impl Iterator<Item = Tally<'a>> {
    let counts = draft.constraints_from(start).take_while(|c| c.record.kind() == Ok(Kind::Count));
    counts.map_while(Tally::of)
}

/// Whether the tallies' literals at a position cover their slot's domain. It is `None` unless they
/// have the same slots and exclude each other.
fn covers(draft: &Draft, start: usize, position: usize) -> Option<bool> {
    let first = tallies(draft, start).next()?;
    let (all, mut covered) = (draft.domain(first.literal(position)?.slot).ok()?.word, 0);
    for tally in tallies(draft, start) {
        let mask = tally.literal(position)?.mask & all;
        if tally.terms != first.terms || mask & covered != 0 {
            return None;
        }
        covered |= mask;
    }
    Some(covered == all)
}

impl Compiler<'_> {
    /// Takes note of the constraints from word `start` on, which one node has just posted.
    #[inline(never)]
    pub(super) fn add_total(&mut self, start: usize) -> Result<(), Error> {
        let (draft, run) = (&self.draft, &mut self.run_start);
        let second = draft.constraints_from(start).nth(1);
        let (Some(tally), None) = (tallies(draft, start).next(), second) else {
            *run = draft.end();
            return Ok(());
        };
        if covers(draft, *run, 0).is_none() {
            *run = start;
        }
        let length = tally.terms.len();
        // The row has room for as many addends as one tally has.
        if (0..length).all(|position| covers(draft, *run, position) == Some(true))
            && (2..=length).contains(&tallies(draft, *run).count())
        {
            self.row.clear();
            for tally in tallies(draft, *run) {
                self.row.add(draft, Value::Term(tally.count), 1)?;
            }
            self.row.reify(&mut self.draft, (length as i64, length as i64), Some(Literal::TRUE))?;
            self.run_start = self.draft.end();
        }
        Ok(())
    }
}
