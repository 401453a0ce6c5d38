//! Integers that only name a sum or a lookup, and are replaced by it wherever they are used.
//!
//! In `total == cost[x] + cost[y] + ...`, neither the total nor the costs need literals: the learner
//! sees one sum over the value literals of `x` and `y`. That also undoes the compiler's trees of partial
//! sums. A definition is the first constraint that mentions its integer, so no two depend on each other.

use super::integers::{Integer, MANY_VALUES};
use super::prelude::*;
use super::sum::{Addend, Linear};
use crate::ErrorKind;
use crate::learn::Learner;
use crate::model::layout::{Section, Tables};
use crate::solver::copy_items;

// An integer's note counts its uses after the first, in three fields.
/// In a long sum, or as the objective.
const LONG_USE: u64 = 1;
/// In a short sum, which propagates better if the integer has literals of its own.
const SHORT_USE: u64 = 1 << 20;
/// In a way that needs its literals.
const OTHER_USE: u64 = 1 << 40;

/// Each constraint, with the word at which it starts.
fn constraints<'a>(tables: Tables<'a>) -> impl Iterator<Item = (u32, Constraint<'a>)> {
    tables
        .constraints()
        .scan(0, |next, c| Some((core::mem::replace(next, *next + c.record.len()), c)))
}

/// Sets the definition of each integer that is better replaced by it.
pub(super) fn choose(tables: Tables, integers: &mut [Integer], minimizes: bool) -> Encoded {
    // For now, an integer's definition is the first constraint that mentions it.
    let mut note_use = |start: u32, slot: Slot, usage: u64| {
        let integer = at_mut(integers, slot.number())?;
        let usage = match usage {
            _ if integer.definition == NONE => 0,
            _ if integer.definition == start => OTHER_USE,
            0 if integer.size() > MANY_VALUES => SHORT_USE,
            0 => OTHER_USE,
            _ => usage,
        };
        (integer.definition, integer.note) =
            (integer.definition.min(start), integer.note.saturating_add(usage));
        Encoded::Ok(())
    };
    for (start, c) in constraints(tables) {
        if let Some(linear) = Linear::read(&c)? {
            let usage = if linear.is_long() { LONG_USE } else { SHORT_USE };
            linear.integers().try_for_each(|(_, slot)| note_use(start, slot, usage))?;
            let mut literals = linear.literals().map(|(_, literal)| literal).chain(linear.truth);
            literals.try_for_each(|literal| note_use(start, literal.slot, OTHER_USE))?;
        } else {
            // A maximum is a set of sums if its integers have many values.
            let usage = if c.record.kind()? == Kind::Maximum { 0 } else { OTHER_USE };
            c.terms.iter().try_for_each(|term| note_use(start, term.slot, usage))?;
        }
    }
    if minimizes {
        note_use(NONE, tables.header.objective.slot, LONG_USE)?;
    }
    for (start, c) in constraints(tables) {
        let defined = candidate(&c, integers)?;
        for term in c.terms {
            let integer = at_mut(integers, term.slot.number())?;
            if integer.definition != start {
                continue;
            } else if defined == Some(term.slot) {
                // The bounds that propagation has added follow from the definition.
                integer.word = integer.initial_word;
            } else {
                integer.definition = NONE;
            }
        }
    }
    Ok(())
}

/// The integer that a constraint should define, if this is the first constraint to mention it.
fn candidate(c: &Constraint, integers: &[Integer]) -> Encoded<Option<Slot>> {
    let initial = |slot: Slot| {
        at(integers, slot.number()).map(|it| Domain { word: it.initial_word, ..it.domain() })
    };
    let (slot, is_long) = match Linear::read(c)? {
        None if c.record.kind()? == Kind::Lookup => (at(c.terms, 1)?.slot, false),
        Some(linear) if linear.range.0 == linear.range.1 && linear.truth.is_none() => {
            // A total has more values than any of its addends.
            let (mut total, mut most) = (None, 0);
            for (k, slot) in linear.integers() {
                let (spare, (lo, hi)) = (initial(slot)?.spare(), initial(slot)?.bounds());
                if spare >= most {
                    let has_holes = hi - lo > spare.into();
                    (total, most) =
                        ((spare > most && k.abs() == 1 && !has_holes).then_some(slot), spare);
                }
            }
            let Some(total) = total else { return Ok(None) };
            (total, linear.is_long())
        }
        _ => return Ok(None),
    };
    let integer = at(integers, slot.number())?;
    let (long_uses, short_uses) = (integer.note % SHORT_USE, integer.note / SHORT_USE);
    let is_worthwhile = match integer.size() {
        ..=2 => false,
        _ if short_uses > 0 && !is_long => false,
        3..=MANY_VALUES => long_uses + short_uses <= 1,
        _ => long_uses + short_uses <= 3,
    };
    Ok(is_worthwhile.then_some(slot))
}

fn definition<'a>(tables: Tables<'a>, integer: &Integer) -> Option<Constraint<'a>> {
    Constraint::at(tables.items(Section::Constraints), integer.definition)
}

/// The index of a lookup's result, for a value of its first term.
pub(super) fn image(lookup: &Constraint, value: i64) -> Encoded<i64> {
    Ok(i64::from(at(lookup.data, value as u32)?.cast_signed()) - at(lookup.terms, 1)?.offset())
}

impl Encoder<'_, '_> {
    /// Whether a constraint is the definition of a slot.
    pub(super) fn defines(&self, c: &Constraint, slot: Slot) -> Encoded<bool> {
        let definition = definition(self.tables, &self.integer(slot)?);
        Ok(definition.is_some_and(|it| core::ptr::eq(it.record, c.record)))
    }

    /// Replaces each defined integer of the sum in hand by its definition.
    pub(super) fn substitute(&mut self) -> Encoded {
        let (mut place, mut kept) = (0, 0);
        while let Some(&addend @ Addend { k, slot, lit }) = self.sum.addends.get(place) {
            place += 1;
            self.out.spend(1)?;
            let Some(c) = definition(self.tables, &self.integer(slot)?).filter(|_| lit == NONE)
            else {
                *at_mut(&mut self.sum.addends, kept)? = addend;
                kept += 1;
                continue;
            };
            if let Some(linear) = Linear::read(&c)? {
                let (sign, _) = or_internal_error(linear.integers().find(|it| it.1 == slot))?;
                self.sum.add_constant(k * sign, linear.range.0)?;
                self.add_linear(-k * sign, &linear, Some(slot))?;
            } else {
                self.add_lookup(k, &c)?;
            }
        }
        self.sum.addends.truncate(kept as usize);
        Ok(())
    }

    /// Adds `k` times a lookup's result: its least, and for each value literal how much more it gives.
    fn add_lookup(&mut self, k: i64, c: &Constraint) -> Encoded {
        let (values, mut range) = (self.values(at(c.terms, 0)?)?, EMPTY);
        for (value, _) in values.iter() {
            let multiple = self.sum.product(k, image(c, value)?)?;
            range = hull(range, (multiple, multiple));
        }
        self.sum.add_constant(1, range.0)?;
        self.sum.excess -= range.1 - range.0;
        values.iter().try_for_each(|(value, lit)| {
            let weight = k * image(c, value)? - range.0;
            self.sum.add_lit(weight, lit)?;
            self.sum.excess += weight;
            Ok(())
        })
    }
}

/// Reads the model's variables from a learner's solution.
pub(in crate::model) struct Decoder<'a> {
    pub(super) tables: Tables<'a>,
    pub(super) integers: &'a mut [Integer],
}

impl Decoder<'_> {
    /// Like [`Method::read_solution`](crate::solver::Method::read_solution).
    pub(in crate::model) fn read(
        &mut self,
        learner: &Learner,
        first: usize,
        out: &mut [i32],
    ) -> Encoded<usize> {
        learner.value(TRUE).ok_or(ErrorKind::OutOfOrder)?;
        if !out.is_empty() {
            self.evaluate(learner)?;
        }
        let variables = self.tables.variables().iter();
        let value =
            |term: Term| self.index(term.slot).map_or(0, |index| (index + term.offset()) as i32);
        Ok(copy_items(variables.map(|variable| value(variable.term)), first, out))
    }

    fn index(&self, slot: Slot) -> Encoded<i64> {
        Ok(at(self.integers, slot.number())?.note.cast_signed())
    }

    /// Notes the index of every integer.
    fn evaluate(&mut self, learner: &Learner) -> Encoded {
        self.integers.iter_mut().for_each(|it| it.note = it.decode(learner).cast_unsigned());
        for (start, c) in constraints(self.tables) {
            for term in c.terms {
                if at(self.integers, term.slot.number())?.definition == start {
                    let index = self.defined_index(&c, term.slot)?;
                    at_mut(self.integers, term.slot.number())?.note = index.cast_unsigned();
                }
            }
        }
        Ok(())
    }

    fn defined_index(&self, c: &Constraint, defined: Slot) -> Encoded<i64> {
        let Some(linear) = Linear::read(c)? else {
            let term = at(c.terms, 0)?;
            return image(c, self.index(term.slot)? + term.offset());
        };
        let (mut rest, mut sign) = (linear.range.0, 1);
        for (k, slot) in linear.integers() {
            if slot == defined { sign = k } else { rest -= k * self.index(slot)? }
        }
        for (weight, Literal { slot, mask }) in linear.literals() {
            rest -= weight * (mask.wrapping_shr(self.index(slot)? as u32) & 1).cast_signed();
        }
        Ok(sign * rest)
    }
}
