//! The Boolean forms of an integer. Each is made when a constraint first asks for it.
//!
//! | Form | Literals | Used by |
//! |---|---|---|
//! | values | `x == i` for each index | tables, all different, equality |
//! | order | `x >= i` for each index but the least | sums, schedules |
//! | bits | the binary digits of `x - least` | sums of integers with very many values |
//!
//! One row for each index ties the first two together: exactly one of `x < i`, `x == i` and `x > i`
//! holds. An integer with two values is one literal, which serves as both.

use super::prelude::*;
use crate::learn::Learner;

/// An integer with more values than this is written in bits, unless it has another form already.
pub(super) const MANY_VALUES: u64 = 128;

flat_struct! {
    /// What the encoder knows of a slot.
    pub(in crate::model) struct Integer {
        /// Its domain after propagation, and before.
        pub(super) word: u64,
        pub(super) initial_word: u64,
        /// A set of indices and its packed literal: the latest that needed a variable of its own.
        cached_mask: u64,
        cached_lit: u32,
        is_wide: u32,
        /// The first packed literal of each form, or `NONE`.
        values: u32,
        order: u32,
        bits: u32,
        /// Where the constraint starts that stands for it in sums, or `NONE`.
        pub(super) definition: u32,
        /// Scratch for choosing definitions, and then its index in the latest solution.
        pub(super) note: u64,
    }
}

impl Integer {
    /// Takes the domains before and after propagation.
    pub(super) const fn new([initial, domain]: [Domain; 2]) -> Self {
        Self {
            word: domain.word,
            initial_word: initial.word,
            cached_mask: 0,
            cached_lit: NONE,
            is_wide: domain.is_wide as u32,
            values: NONE,
            order: NONE,
            bits: NONE,
            definition: NONE,
            note: 0,
        }
    }

    pub(super) const fn forget_literals(&mut self) {
        (self.cached_mask, self.values, self.order, self.bits) = (0, NONE, NONE, NONE);
    }

    pub(super) const fn domain(&self) -> Domain {
        Domain { word: self.word, is_wide: self.is_wide != 0 }
    }

    pub(super) const fn size(&self) -> u64 {
        self.domain().spare() as u64 + 1
    }

    /// Whether it has a literal for each index already.
    pub(super) const fn is_unary(&self) -> bool {
        self.values != NONE || self.order != NONE
    }

    pub(super) const fn as_order(&self) -> Order {
        Order { domain: self.domain(), first: self.order, k: 1 }
    }

    const fn as_values(&self, offset: i64) -> Values {
        Values { order: self.as_order(), first: self.values, offset }
    }

    /// The weight and the literal of each bit.
    fn bit_terms(&self) -> impl Iterator<Item = (i64, Lit)> + Clone + use<> {
        let (first, count) = (self.bits, u32::BITS - self.domain().spare().leading_zeros());
        (0..count).map(move |bit| (1 << bit, unpack(first + 2 * bit)))
    }

    /// Its index in the learner's solution. One that is in no row takes its least.
    pub(super) fn decode(&self, learner: &Learner) -> i64 {
        let holds = |lit: Lit| learner.value(lit) == Some(true);
        let (least, mut indices) = (self.domain().bounds().0, indices(self.domain()));
        if self.values != NONE {
            indices.find(|&index| holds(self.as_values(0).is(index))).unwrap_or(least)
        } else if self.order != NONE {
            indices
                .take_while(|&index| holds(self.as_order().at_least(index)))
                .last()
                .unwrap_or(least)
        } else if self.bits != NONE {
            self.bit_terms().filter(|&(_, lit)| holds(lit)).fold(least, |sum, (bit, _)| sum + bit)
        } else {
            least
        }
    }
}

/// The indices of a domain, in increasing order.
pub(super) fn indices(domain: Domain) -> impl Iterator<Item = i64> + Clone {
    let (lo, hi) = domain.bounds();
    (lo..hi + 1).filter(move |&index| domain.contains(index))
}

/// How many indices of a domain are less than this one.
fn rank(domain: Domain, index: i64) -> i64 {
    let (lo, hi) = domain.bounds();
    match domain.is_wide {
        true => index.max(lo).min(hi + 1) - lo,
        false => (domain.word & range_mask(0, index - 1)).count_ones().into(),
    }
}

/// The order literals of an index, which stands for `k` times that index.
#[derive(Clone, Copy)]
pub(super) struct Order {
    pub domain: Domain,
    first: u32,
    pub k: i64,
}

impl Order {
    pub(super) const ZERO: Self = Self { domain: Domain::up_to(0), first: NONE, k: 1 };

    /// A literal as an index of 0 or 1.
    pub(super) const fn of_literal(lit: Lit) -> Self {
        Self { domain: Domain::up_to(1), first: pack(lit), k: 1 }
    }

    pub(super) const fn times(self, k: i64) -> Self {
        Self { k: self.k * k, ..self }
    }

    /// The index that was made `places` later, in a run of those with the same domain.
    pub(super) const fn later(self, places: u32) -> Self {
        Self { first: self.first + 2 * places * self.domain.spare(), ..self }
    }

    /// The literal that the index is at least this one.
    pub(super) fn at_least(&self, index: i64) -> Lit {
        match rank(self.domain, index) {
            0 => TRUE,
            rank if rank > self.domain.spare().into() => FALSE,
            rank => unpack(self.first + 2 * (rank as u32 - 1)),
        }
    }

    /// The literal that `k` times the index is at least `value`.
    pub(super) fn reaches(&self, value: i64) -> Lit {
        match self.k {
            1 => self.at_least(value),
            -1 => !self.at_least(1 - value),
            k if k > 0 => self.at_least(ceil_div(value, k)),
            k => !self.at_least(floor_div(value, k) + 1),
        }
    }

    /// The least and the greatest multiple.
    pub(super) fn range(&self) -> (i64, i64) {
        let (lo, hi) = self.domain.bounds();
        if self.k > 0 { (self.k * lo, self.k * hi) } else { (self.k * hi, self.k * lo) }
    }

    /// Each multiple, in increasing order.
    pub(super) fn multiples(self) -> impl Iterator<Item = i64> {
        let (lo, hi) = self.domain.bounds();
        let indices = (0..hi - lo + 1).map(move |i| if self.k > 0 { lo + i } else { hi - i });
        indices.filter(move |&index| self.domain.contains(index)).map(move |index| self.k * index)
    }

    /// Weighted literals that add up to the index less its least.
    pub(super) fn steps(self) -> impl Iterator<Item = (i64, Lit)> + Clone {
        let pairs = indices(self.domain).zip(indices(self.domain).skip(1));
        pairs.map(move |(below, index)| (index - below, self.at_least(index)))
    }
}

/// The value literals of a term.
#[derive(Clone, Copy)]
pub(super) struct Values {
    order: Order,
    /// `NONE` if there are at most two values, for which the order literal serves.
    first: u32,
    offset: i64,
}

impl Values {
    /// The literal that the term has this value.
    pub(super) fn is(&self, value: i64) -> Lit {
        let (domain, index) = (self.order.domain, value - self.offset);
        match rank(domain, index) {
            _ if !domain.contains(index) => FALSE,
            rank if self.first != NONE => unpack(self.first + 2 * rank as u32),
            0 => !self.order.at_least(index + 1),
            _ => self.order.at_least(index),
        }
    }

    /// Each value with its literal, in increasing order.
    pub(super) fn iter(self) -> impl Iterator<Item = (i64, Lit)> + Clone {
        let values = indices(self.order.domain).map(move |index| index + self.offset);
        values.map(move |value| (value, self.is(value)))
    }
}

impl Encoder<'_, '_> {
    pub(super) fn integer(&self, slot: Slot) -> Encoded<Integer> {
        at(self.integers, slot.number())
    }

    fn integer_mut(&mut self, slot: Slot) -> Encoded<&mut Integer> {
        at_mut(self.integers, slot.number())
    }

    /// The least and the greatest value of a term.
    pub(super) fn range(&self, term: Term) -> Encoded<(i64, i64)> {
        let (lo, hi) = self.integer(term.slot)?.domain().bounds();
        Ok((lo + term.offset(), hi + term.offset()))
    }

    pub(super) fn values(&mut self, term: Term) -> Encoded<Values> {
        let mut integer = self.integer(term.slot)?;
        if integer.size() <= 2 {
            self.order(term.slot)?;
        } else if integer.values == NONE {
            integer.values = pack(Lit::positive(self.out.variables(integer.size())?));
            self.out.count(integer.as_values(0).iter().map(|(_, lit)| lit), 1, 1)?;
            *self.integer_mut(term.slot)? = integer;
            if integer.order != NONE {
                self.tie_values(&integer)?;
            } else if integer.bits != NONE {
                self.order(term.slot)?;
            }
        }
        Ok(self.integer(term.slot)?.as_values(term.offset()))
    }

    pub(super) fn order(&mut self, slot: Slot) -> Encoded<Order> {
        let mut integer = self.integer(slot)?;
        if integer.order == NONE && integer.size() > 1 {
            integer.order = self.new_order(integer.domain(), integer.values == NONE)?.first;
            *self.integer_mut(slot)? = integer;
            if integer.values != NONE {
                self.tie_values(&integer)?;
            }
            if integer.bits != NONE {
                let bits = integer.bit_terms().map(|(weight, lit)| (-weight, lit));
                let terms = integer.as_order().steps().chain(bits);
                self.out.row(|builder| builder.sum(terms, [0, 0], None))?;
            }
        }
        Ok(integer.as_order())
    }

    /// New order literals. Each implies the one before, unless the caller will see to that.
    pub(super) fn new_order(&mut self, domain: Domain, needs_rows: bool) -> Encoded<Order> {
        // The learner tries a variable true first. That sets a Boolean, and makes an integer its least.
        let first = Lit::new(self.out.variables(domain.spare().into())?, domain.spare() == 1);
        let order = Order { domain, first: pack(first), k: 1 };
        if needs_rows {
            for ((_, lower), (_, higher)) in order.steps().zip(order.steps().skip(1)) {
                self.out.clause(&[lower, !higher])?;
            }
        }
        Ok(order)
    }

    fn tie_values(&mut self, integer: &Integer) -> Encoded {
        let order = integer.as_order();
        integer.as_values(0).iter().try_for_each(|(index, lit)| {
            self.out.add_up_to([lit, order.at_least(index + 1)], order.at_least(index))
        })
    }

    /// Weighted literals that add up to the index less its least. The slot must be wide, and not unary.
    pub(super) fn bits(&mut self, slot: Slot) -> Encoded<impl Iterator<Item = (i64, Lit)> + use<>> {
        let mut integer = self.integer(slot)?;
        if integer.bits == NONE {
            let spare = integer.domain().spare();
            let count = u32::BITS - spare.leading_zeros();
            integer.bits = pack(Lit::new(self.out.variables(count.into())?, false));
            *self.integer_mut(slot)? = integer;
            self.out.row(|builder| builder.sum(integer.bit_terms(), [0, spare.into()], None))?;
        }
        Ok(integer.bit_terms())
    }

    /// The learner's literal for one of the model's.
    pub(super) fn literal(&mut self, Literal { slot, mask }: Literal) -> Encoded<Lit> {
        let integer = self.integer(slot)?;
        // A set and its complement share a literal.
        let is_negated = mask & integer.word & integer.word.wrapping_neg() != 0;
        let mask = integer.word & if is_negated { !mask } else { mask };
        let (others, least) = (integer.word & !mask, i64::from(mask.trailing_zeros()));
        let lit = if mask == 0 {
            FALSE
        } else if is_single(mask) {
            self.values(Term { slot, k: 0 })?.is(least)
        } else if is_single(others) {
            !self.values(Term { slot, k: 0 })?.is(others.trailing_zeros().into())
        } else if others >> least == 0 {
            self.order(slot)?.at_least(least)
        } else if mask == integer.cached_mask {
            unpack(integer.cached_lit)
        } else {
            let (values, lit) = (self.values(Term { slot, k: 0 })?, self.out.variable()?);
            self.out.add_up_to(ones(mask).map(|index| values.is(index.into())), lit)?;
            self.out.add_up_to(ones(others).map(|index| values.is(index.into())), !lit)?;
            let integer = self.integer_mut(slot)?;
            (integer.cached_mask, integer.cached_lit) = (mask, pack(lit));
            lit
        };
        Ok(if is_negated { !lit } else { lit })
    }

    /// Whether a literal is on a Boolean that has no variable yet.
    fn is_unassigned(&self, literal: Literal) -> Encoded<bool> {
        let integer = self.integer(literal.slot)?;
        Ok(integer.size() == 2 && integer.order == NONE && literal.truth_in(integer.word).is_none())
    }

    /// Makes one of the model's literals equivalent to `lit`, if possible by using `lit` for it.
    pub(super) fn define(&mut self, literal: Literal, lit: Lit) -> Encoded {
        if !self.is_unassigned(literal)? {
            let own = self.literal(literal)?;
            return self.out.add_up_to([own], lit);
        }
        let integer = self.integer_mut(literal.slot)?;
        let holds_if_greater = literal.mask >> integer.domain().bounds().1 & 1 != 0;
        integer.order = pack(if holds_if_greater { lit } else { !lit });
        Ok(())
    }

    /// Makes two of the model's literals equivalent.
    pub(super) fn equate(&mut self, a: Literal, b: Literal) -> Encoded {
        let (defined, source) = if self.is_unassigned(a)? { (a, b) } else { (b, a) };
        let lit = self.literal(source)?;
        self.define(defined, lit)
    }
}
