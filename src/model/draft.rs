//! A compiled model while it is being written.
//!
//! ```text
//! | header | constraints, and later the other sections -> ... free ... <- slots |
//! ```
//!
//! A constraint on one variable narrows its domain here, and needs no propagator. If that would
//! empty the domain, the draft notes that the model is infeasible and leaves the domain as it was.

use super::domain::{Domain, Literal, Pair, Slot, Term, items, items_mut};
use super::kind::{Event, Kind};
use super::layout::{Constraint, Header, MAGIC, NONE, Record, Section, SlotInfo};
use crate::error::{narrow, or_internal_error};
use crate::{Error, ErrorKind};
use bytemuck::{Pod, Zeroable};

/// An error that names the user's constraint or node, and then says what is wrong with it.
macro_rules! refusal {
    ($draft:expr, $kind:ident, $text:literal) => {
        $draft.error(
            $crate::ErrorKind::$kind,
            [concat!("constraint # ", $text), concat!("node # ", $text)],
        )
    };
}
pub(super) use refusal;

const SLOT_WORDS: usize = size_of::<SlotInfo>() / size_of::<u32>();

pub(crate) struct Draft<'a> {
    words: &'a mut [u32],
    len: usize,
    slots: u32,
    /// Where the latest constraint begins.
    record: usize,
    pub(super) header: Header,
    /// The user's constraint that is being compiled, or `NONE`.
    pub(super) origin: u32,
    /// The node that is being compiled.
    pub(super) node: u32,
}

/// Words and sections.
impl<'a> Draft<'a> {
    pub(super) fn new(words: &'a mut [u32]) -> Result<Self, Error> {
        let header = Header { magic: MAGIC, culprit: NONE, ..Header::zeroed() };
        let record = Header::WORDS;
        let mut draft = Self { words, len: 0, slots: 0, record, header, origin: NONE, node: 0 };
        draft.push(header)?;
        draft.begin_section(Section::Constraints);
        draft.new_slot(0)?;
        Ok(draft)
    }

    pub(super) fn begin_section(&mut self, section: Section) {
        self.header.sections[section as usize] = narrow(self.len);
    }

    /// The words in use, at both ends.
    pub(super) const fn used(&self) -> usize {
        self.len + SLOT_WORDS * self.slots as usize
    }

    /// Appends `count` zeros, and returns them.
    pub(super) fn extend(&mut self, count: usize) -> Result<&mut [u32], Error> {
        if count > self.words.len().saturating_sub(self.used()) {
            return Err(ErrorKind::WorkspaceFull.into());
        }
        self.len += count;
        let added = or_internal_error(self.words.get_mut(self.len - count..self.len))?;
        added.fill(0);
        Ok(added)
    }

    pub(super) fn push<T: Pod>(&mut self, item: T) -> Result<(), Error> {
        let words = self.extend(size_of::<T>() / size_of::<u32>())?;
        *or_internal_error(items_mut(words).first_mut())? = item;
        Ok(())
    }

    /// Moves the slots to their section, and returns the header.
    pub(super) fn finish(mut self) -> Result<Header, Error> {
        self.begin_section(Section::Slots);
        let (start, count) = (self.len, SLOT_WORDS * self.slots as usize);
        let rest = or_internal_error(self.words.get_mut(start..))?;
        let gap = rest.len().saturating_sub(count);
        for place in 0..count {
            let word = *or_internal_error(rest.get(gap + place))?;
            *or_internal_error(rest.get_mut(place))? = word;
        }
        items_mut::<SlotInfo, u32>(or_internal_error(rest.get_mut(..count))?).reverse();
        self.len += count;
        self.begin_section(Section::Starts);
        Ok(self.header)
    }

    /// An error in the current node. Both templates take one number: the user's constraint if the
    /// node belongs to one, and otherwise the node.
    pub(super) const fn error(&self, kind: ErrorKind, templates: [&'static str; 2]) -> Error {
        match self.origin {
            NONE => Error::new(kind, templates[1], [self.node]),
            constraint => Error::new(kind, templates[0], [constraint]),
        }
    }

    pub(super) const fn overflow(&self) -> Error {
        refusal!(self, OutOfRange, "could overflow: narrow its variables or scale its numbers down")
    }

    /// A number that must fit 32 bits.
    pub(super) fn fit(&self, number: i64) -> Result<i32, Error> {
        i32::try_from(number).map_err(|_| self.overflow())
    }
}

/// Domains.
impl Draft<'_> {
    pub(super) const fn slot_count(&self) -> u32 {
        self.slots
    }

    fn slot_place(&self, number: u32) -> core::ops::Range<usize> {
        let start = self.words.len().wrapping_sub(SLOT_WORDS * (number as usize + 1));
        start..start.wrapping_add(SLOT_WORDS)
    }

    pub(super) fn info(&mut self, number: u32) -> Result<&mut SlotInfo, ErrorKind> {
        let place = self.slot_place(number);
        or_internal_error(self.words.get_mut(place).and_then(|words| items_mut(words).first_mut()))
    }

    pub(super) fn domain(&self, slot: Slot) -> Result<Domain, ErrorKind> {
        let words = self.words.get(self.slot_place(slot.number()));
        or_internal_error(words.and_then(|words| items(words).first())).map(SlotInfo::domain)
    }

    /// A new slot with the indices from 0 to `last`.
    pub(super) fn new_slot(&mut self, last: u32) -> Result<Slot, Error> {
        if self.used() + SLOT_WORDS > self.words.len() {
            return Err(ErrorKind::WorkspaceFull.into());
        }
        let (Domain { word, is_wide }, number) = (Domain::up_to(last), self.slots);
        self.slots += 1;
        let flags = if is_wide { SlotInfo::WIDE } else { 0 };
        *self.info(number)? = SlotInfo { word: Pair::new(word), flags };
        Ok(Slot::new(number, is_wide))
    }

    /// A new variable with the values from `lo` to `hi`.
    pub(super) fn new_term(&mut self, lo: i64, hi: i64) -> Result<Term, Error> {
        if lo > hi {
            self.fail();
            return Ok(Term::constant(0));
        }
        let (k, last) = (self.fit(lo)?, self.fit(hi)?);
        Ok(Term { slot: if k == last { Slot::ZERO } else { self.new_slot(last.abs_diff(k))? }, k })
    }

    pub(super) fn new_literal(&mut self) -> Result<Literal, Error> {
        Ok(Literal { slot: self.new_slot(1)?, mask: 1 << 1 })
    }

    /// The least and the greatest value of a term.
    pub(super) fn range(&self, term: Term) -> Result<(i64, i64), ErrorKind> {
        let (lo, hi) = self.domain(term.slot)?.bounds();
        Ok((lo + term.offset(), hi + term.offset()))
    }

    /// The term whose values are those of `term` plus `by`.
    pub(super) fn shifted(&self, term: Term, by: i64) -> Result<Term, Error> {
        Ok(Term { slot: term.slot, k: self.fit(term.offset().saturating_add(by))? })
    }

    pub(super) fn truth(&self, literal: Literal) -> Result<Option<bool>, ErrorKind> {
        Ok(literal.truth_in(self.domain(literal.slot)?.word))
    }

    /// Notes that the model has no solution.
    pub(super) const fn fail(&mut self) {
        if self.header.is_infeasible == 0 {
            (self.header.is_infeasible, self.header.culprit) = (1, self.origin);
        }
    }

    fn narrow_to(&mut self, slot: Slot, word: Option<u64>) -> Result<(), Error> {
        match word {
            Some(word) => self.info(slot.number())?.word = Pair::new(word),
            None => self.fail(),
        }
        Ok(())
    }

    /// Makes a literal hold.
    pub(super) fn require(&mut self, literal: Literal) -> Result<(), Error> {
        let kept = self.domain(literal.slot)?.word & literal.mask;
        self.narrow_to(literal.slot, (kept != 0).then_some(kept))
    }

    /// Keeps the values from `lo` to `hi`.
    pub(super) fn clamp(&mut self, term: Term, lo: i64, hi: i64) -> Result<(), Error> {
        let (lo, hi) = (lo.saturating_sub(term.offset()), hi.saturating_sub(term.offset()));
        self.narrow_to(term.slot, self.domain(term.slot)?.clamped(lo, hi))
    }
}

/// Constraints. [`post`](Self::post) begins one. All its terms follow, and then its data.
impl Draft<'_> {
    /// Begins a constraint that wakes at `event` in any of its terms.
    pub(super) fn post(&mut self, kind: Kind, event: Event, terms: &[Term]) -> Result<(), Error> {
        self.record = self.len;
        let (tag, state) = (kind as u32 | (event as u32) << 8, self.header.state_words);
        self.push(Record { tag, origin: self.origin, state, terms: 0, data: 0 })?;
        self.header.propagators[usize::from(kind.is_costly())] += 1;
        terms.iter().try_for_each(|&term| self.term(term))
    }

    /// Begins a constraint that holds exactly when `literal` does.
    pub(super) fn post_reified(
        &mut self,
        kind: Kind,
        literal: Literal,
        event: Event,
        terms: impl Iterator<Item = Term>,
    ) -> Result<(), Error> {
        // A literal on a slot with several values can be decided with no change of bounds.
        let event = if self.domain(literal.slot)?.spare() > 1 { Event::Domain } else { event };
        self.post(kind, event, &[Term { slot: literal.slot, k: 0 }])?;
        { terms }.try_for_each(|term| self.term(term))?;
        self.pair(literal.mask)
    }

    /// The word at which the next constraint will begin.
    pub(super) const fn end(&self) -> usize {
        self.len
    }

    /// The constraint that begins at word `start`, and those after it.
    pub(super) fn constraints_from(&self, start: usize) -> impl Iterator<Item = Constraint<'_>> {
        let (words, mut start) = (self.words.get(..self.len).unwrap_or_default(), narrow(start));
        core::iter::from_fn(move || {
            Constraint::at(words, start).inspect(|c| start += c.record.len())
        })
    }

    /// The terms of the latest constraint, if it is of this kind.
    pub(super) fn latest_terms(&self, kind: Kind) -> Option<&[Term]> {
        let c = self.constraints_from(self.record).next()?;
        (c.record.kind() == Ok(kind)).then_some(c.terms)
    }

    fn record(&mut self) -> Result<&mut Record, ErrorKind> {
        let words = self.words.get_mut(self.record..self.record + Record::WORDS);
        or_internal_error(words.and_then(|words| items_mut(words).first_mut()))
    }

    pub(super) fn term(&mut self, term: Term) -> Result<(), Error> {
        self.record()?.terms += 1;
        self.push(term)
    }

    /// Adds `count` words of data, set to zero, and returns them.
    pub(super) fn data(&mut self, count: usize) -> Result<&mut [u32], Error> {
        let record = self.record()?;
        record.data = record.data.saturating_add(narrow(count));
        self.extend(count)
    }

    /// The data of the latest constraint.
    pub(super) fn data_mut(&mut self) -> Result<&mut [u32], ErrorKind> {
        let start = self.len.wrapping_sub(self.record()?.data as usize);
        or_internal_error(self.words.get_mut(start..self.len))
    }

    /// Takes back the last `count` words of data.
    pub(super) fn drop_data(&mut self, count: usize) -> Result<(), ErrorKind> {
        self.record()?.data -= narrow(count);
        self.len -= count;
        Ok(())
    }

    pub(super) fn number(&mut self, number: i32) -> Result<(), Error> {
        self.data(1)?.fill(number.cast_unsigned());
        Ok(())
    }

    pub(super) fn pair(&mut self, bits: u64) -> Result<(), Error> {
        items_mut(self.data(2)?).fill(Pair::new(bits));
        Ok(())
    }

    pub(super) fn signed(&mut self, number: i64) -> Result<(), Error> {
        self.pair(number.cast_unsigned())
    }

    /// Reserves words for the latest constraint: some that it keeps, and some for one run.
    pub(super) fn reserve(&mut self, state: usize, scratch: usize) {
        self.header.state_words = self.header.state_words.saturating_add(narrow(state));
        self.header.scratch_words = self.header.scratch_words.max(narrow(scratch));
    }
}
