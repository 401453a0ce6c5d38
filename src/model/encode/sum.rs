//! Reads the constraints that are sums, and collects the addends of one sum before its rows are written.

use super::prelude::*;

/// No part of a sum may be further from 0.
pub(super) const LIMIT: i64 = 1 << 58;

/// Any constraint that is a sum, over indices.
pub(super) struct Linear<'a> {
    /// Slots with their coefficients, unless it is a `Plus`.
    integers: &'a [Term],
    is_plus: bool,
    /// Slots with their weights, and their masks.
    literals: (&'a [Term], &'a [Pair]),
    pub range: (i64, i64),
    /// The literal that says whether it holds, if it is reified.
    pub truth: Option<Literal>,
}

impl<'a> Linear<'a> {
    /// The constraint as a sum, if it is one.
    pub(super) fn read(c: &Constraint<'a>) -> Encoded<Option<Self>> {
        let range = |[lo, hi]: [Pair; 2]| (lo.signed(), hi.signed());
        let plain = Self {
            integers: c.terms,
            is_plus: false,
            literals: (&[], &[]),
            range: (0, 0),
            truth: None,
        };
        Ok(Some(match c.record.kind()? {
            Kind::Linear | Kind::LongLinear | Kind::SmallSum => {
                Self { range: range(c.split_data()?.0), ..plain }
            }
            Kind::LinearIff => {
                let (([_], integers), ([_, lo, hi], _)) = (c.split_terms()?, c.split_data()?);
                Self { integers, range: range([lo, hi]), truth: Some(c.literal()?), ..plain }
            }
            Kind::Plus => {
                let total = -at(c.terms, 2)?.offset();
                Self { is_plus: true, range: (total, total), ..plain }
            }
            Kind::Count => {
                let ((limits, masks), ([_], terms)) = (c.split_data()?, c.split_terms()?);
                let (integers, literals) = (span(c.terms, 0, 1)?, (terms, items(masks)));
                Self { integers, literals, range: range(limits), ..plain }
            }
            _ => return Ok(None),
        }))
    }

    /// Each integer's coefficient and slot.
    pub(super) fn integers(&self) -> impl Iterator<Item = (i64, Slot)> + use<'a> {
        let is_plus = self.is_plus;
        (0..).zip(self.integers).map(move |(place, term)| match (is_plus, place) {
            (false, _) => (term.offset(), term.slot),
            (true, 2) => (-1, term.slot),
            (true, _) => (1, term.slot),
        })
    }

    /// Each literal with its weight.
    pub(super) fn literals(&self) -> impl Iterator<Item = (i64, Literal)> + use<'a> {
        let pairs = self.literals.0.iter().zip(self.literals.1);
        pairs.map(|(term, mask)| (term.offset(), Literal { slot: term.slot, mask: mask.bits() }))
    }

    /// Whether it has too many addends to be encoded by clauses directly.
    pub(super) const fn is_long(&self) -> bool {
        self.integers.len() + self.literals.0.len() > 3
    }

    /// Whether it says that exactly one of two literals holds.
    pub(super) const fn is_equivalence(&self) -> bool {
        matches!(
            (self.integers, self.literals.0, self.range),
            ([Term { k: 0, .. }], [Term { k: 1, .. }, Term { k: 1, .. }], (1, 1))
        )
    }
}

flat_struct! {
    /// `k` times a packed literal or, if that is `NONE`, `k` times a slot's index.
    pub(super) struct Addend {
        pub k: i64,
        pub slot: Slot,
        pub lit: u32,
    }
}

/// The sum that is being encoded.
pub(super) struct Sum<'a> {
    pub addends: List<'a, Addend>,
    pub constant: i64,
    /// How much less its greatest value is than its addends suggest, since some exclude each other.
    pub excess: i64,
    /// The magnitudes of everything that has been added.
    magnitude: i64,
}

impl<'a> Sum<'a> {
    pub(super) const fn new(room: &'a mut [Addend]) -> Self {
        Self { addends: List::new(room), constant: 0, excess: 0, magnitude: 0 }
    }

    pub(super) fn clear(&mut self) {
        self.addends.truncate(0);
        (self.constant, self.excess, self.magnitude) = (0, 0, 0);
    }

    /// `a * b`, unless that could make the sum overflow.
    pub(super) fn product(&mut self, a: i64, b: i64) -> Encoded<i64> {
        let product = a.saturating_mul(b);
        self.magnitude = self.magnitude.saturating_add(product.saturating_abs());
        if self.magnitude <= LIMIT { Ok(product) } else { Err(TOO_LARGE) }
    }

    pub(super) fn add_constant(&mut self, k: i64, value: i64) -> Encoded {
        self.constant += self.product(k, value)?;
        Ok(())
    }

    pub(super) fn add_lit(&mut self, k: i64, lit: Lit) -> Encoded {
        if k == 0 || lit.var() == TRUE.var() {
            return self.add_constant(k, (lit == TRUE).into());
        }
        self.product(k, 1)?;
        self.addends.push(Addend { k, slot: Slot::ZERO, lit: pack(lit) })
    }

    /// The terms of a sum that has only literals.
    pub(super) fn terms(&self) -> impl Iterator<Item = (i64, Lit)> + Clone {
        self.addends.iter().map(|addend| (addend.k, unpack(addend.lit)))
    }
}

impl Encoder<'_, '_> {
    /// Adds `k` times a constraint's sum, leaving out one of its integers.
    pub(super) fn add_linear(&mut self, k: i64, linear: &Linear, except: Option<Slot>) -> Encoded {
        for (coefficient, slot) in linear.integers().filter(|&(_, slot)| Some(slot) != except) {
            self.add_term(k.saturating_mul(coefficient), Term { slot, k: 0 })?;
        }
        for (weight, literal) in linear.literals() {
            let lit = self.literal(literal)?;
            self.sum.add_lit(k.saturating_mul(weight), lit)?;
        }
        Ok(())
    }

    pub(super) fn add_term(&mut self, k: i64, term: Term) -> Encoded {
        let integer = self.integer(term.slot)?;
        let (lo, hi) = integer.domain().bounds();
        self.sum.add_constant(k, term.offset())?;
        if k == 0 || lo == hi {
            self.sum.add_constant(k, lo)
        } else if integer.size() == 2 {
            let lit = self.order(term.slot)?.at_least(hi);
            self.sum.add_constant(k, lo)?;
            self.sum.add_lit(k.saturating_mul(hi - lo), lit)
        } else {
            self.sum.product(k, 2 * hi)?;
            self.sum.addends.push(Addend { k, slot: term.slot, lit: NONE })
        }
    }

    /// The domain of an addend's index.
    pub(super) fn domain_of(&self, addend: &Addend) -> Encoded<Domain> {
        Ok(if addend.lit == NONE { self.integer(addend.slot)?.domain() } else { Domain::up_to(1) })
    }

    pub(super) fn sum_range(&self) -> Encoded<(i64, i64)> {
        let (mut min, mut max) = (self.sum.constant, self.sum.constant - self.sum.excess);
        for addend in self.sum.addends.iter() {
            let (lo, hi) = self.domain_of(addend)?.bounds();
            min += (addend.k * lo).min(addend.k * hi);
            max += (addend.k * lo).max(addend.k * hi);
        }
        Ok((min, max))
    }
}
