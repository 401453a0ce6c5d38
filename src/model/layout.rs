//! The layout of a compiled model: 32-bit words, read-only and position-independent.
//!
//! ```text
//! | header | constraints | variables | order | phases | slots | starts | wake starts | wakes |
//! ```
//!
//! A constraint is a [`Record`], its terms and its data. Its propagator has a number, under which
//! `starts` locates the record: first the cheap ones, and from the next multiple of 64 the costly
//! ones. Each 64 consecutive numbers are a *group*, and one word can hold a set of them.

use super::domain::{Domain, Literal, Pair, Term, flat_struct, items};
use super::kind::Kind;
use super::order::{ValueOrder, VariableOrder};
use crate::error::{narrow, or_internal_error};
use crate::{ErrorKind, index::at};
use bytemuck::Pod;

/// The version of the compiled form. Generated C checks it when it is compiled.
pub const FORMAT: u32 = 1;
pub(super) const MAGIC: u32 = 0x7462_6d00 + FORMAT;
/// Stands for no constraint, variable or position.
pub(crate) const NONE: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub(crate) enum Section {
    Constraints,
    Variables,
    Order,
    Phases,
    Slots,
    Starts,
    WakeStarts,
    Wakes,
}

flat_struct! {
    pub(crate) struct Header {
        pub magic: u32,
        /// Where each [`Section`] begins, and then where the last one ends.
        pub sections: [u32; 9],
        /// How many cheap and costly propagators there are.
        pub propagators: [u32; 2],
        /// The 64-bit words that propagators keep between runs, and the most that one needs in a run.
        pub state_words: u32,
        pub scratch_words: u32,
        /// No path has more decisions than this.
        pub max_depth: u32,
        pub objective: Term,
        /// 1 to minimise the objective, -1 to maximise it, and 0 if there is none.
        pub direction: i32,
        /// Whether compiling has shown that there is no solution, and at which of the user's
        /// constraints, if it knows.
        pub is_infeasible: u32,
        pub culprit: u32,
        /// The most 32-bit words that compiling has used at once.
        pub peak: u32,
    }
}

impl Header {
    pub(super) const WORDS: usize = size_of::<Self>() / size_of::<u32>();

    /// The first group of costly propagators.
    pub(super) const fn first_costly_group(&self) -> u32 {
        self.propagators[0].div_ceil(u64::BITS)
    }

    pub(super) const fn groups(&self) -> u32 {
        self.first_costly_group() + self.propagators[1].div_ceil(u64::BITS)
    }
}

flat_struct! {
    /// The start of a compiled constraint.
    pub(crate) struct Record {
        /// Its [`Kind`] in the low byte, the event that it waits for in the next, and `REPEATS`.
        pub tag: u32,
        /// The user's constraint that it comes from, or `NONE`. A definition that several share
        /// comes from the first of them.
        pub origin: u32,
        /// The first of its words in a search's state. They begin as zeros.
        pub state: u32,
        pub terms: u32,
        pub data: u32,
    }
}

impl Record {
    pub(super) const WORDS: usize = size_of::<Self>() / size_of::<u32>();
    /// Set if two of its terms have the same slot.
    pub(super) const REPEATS: u32 = 1 << 16;

    #[inline(always)]
    pub(super) const fn kind_number(&self) -> u32 {
        self.tag & 0xff
    }

    pub(crate) fn kind(&self) -> Result<Kind, ErrorKind> {
        at(Kind::ALL, self.kind_number())
    }

    pub(super) const fn event(&self) -> usize {
        (self.tag >> 8 & 0xff) as usize
    }

    /// The words of the whole constraint.
    pub(super) const fn len(&self) -> u32 {
        Self::WORDS as u32 + 2 * self.terms + self.data
    }
}

/// A compiled constraint. The module of its kind says what the terms and the data mean.
#[derive(Clone, Copy)]
pub(crate) struct Constraint<'a> {
    pub record: &'a Record,
    pub terms: &'a [Term],
    pub data: &'a [u32],
}

impl<'a> Constraint<'a> {
    /// The constraint that begins at word `start`.
    #[inline(always)]
    pub(super) fn at(words: &'a [u32], start: u32) -> Option<Self> {
        let (record, rest) = words.get(start as usize..)?.split_at_checked(Record::WORDS)?;
        let record: &Record = items(record).first()?;
        let (terms, rest) = rest.split_at_checked((record.terms as usize).wrapping_mul(2))?;
        Some(Self { record, terms: items(terms), data: rest.get(..record.data as usize)? })
    }

    /// The first `N` terms, and the others.
    #[inline(always)]
    pub(crate) fn split_terms<const N: usize>(&self) -> Result<([Term; N], &'a [Term]), ErrorKind> {
        or_internal_error(self.terms.split_first_chunk()).map(|(&first, rest)| (first, rest))
    }

    /// The first `N` pairs of the data, and the words after them.
    #[inline(always)]
    pub(crate) fn split_data<const N: usize>(&self) -> Result<([Pair; N], &'a [u32]), ErrorKind> {
        let (first, rest) = or_internal_error(self.data.split_at_checked(2 * N))?;
        Ok((*or_internal_error(items(first).first_chunk())?, rest))
    }

    /// For a reified constraint, the literal that says whether it holds: the first term's slot, with
    /// the first pair of the data as its mask.
    #[inline(always)]
    pub(crate) fn literal(&self) -> Result<Literal, ErrorKind> {
        let (([term], _), ([mask], _)) = (self.split_terms()?, self.split_data()?);
        Ok(Literal { slot: term.slot, mask: mask.bits() })
    }
}

flat_struct! {
    /// A variable of the user's. They are in the order of their nodes.
    pub(crate) struct Variable {
        pub node: u32,
        pub term: Term,
    }
}

flat_struct! {
    /// A run of the order, whose slots the search fixes before it goes on to the next run.
    pub(crate) struct Phase {
        /// Where it ends in the order.
        pub end: u32,
        pub variable_order: u32,
        pub value_order: u32,
    }
}

impl Phase {
    pub(super) const fn new(end: u32, variables: VariableOrder, values: ValueOrder) -> Self {
        Self { end, variable_order: variables as u32, value_order: values as u32 }
    }
}

flat_struct! {
    /// A slot's domain before the search, and whom it belongs to.
    pub(crate) struct SlotInfo {
        pub word: Pair,
        /// `WIDE` and `LISTED`, and below them the index of its first [`Variable`] plus one, or 0.
        pub flags: u32,
    }
}

impl SlotInfo {
    pub(super) const WIDE: u32 = 1 << 31;
    /// Set once the slot is in the order.
    pub(super) const LISTED: u32 = 1 << 30;

    pub(crate) const fn domain(&self) -> Domain {
        Domain { word: self.word.bits(), is_wide: self.flags & Self::WIDE != 0 }
    }

    pub(crate) const fn variable(&self) -> Option<u32> {
        (self.flags & !(Self::WIDE | Self::LISTED)).checked_sub(1)
    }
}

flat_struct! {
    /// The propagators of one group that watch a slot.
    pub(crate) struct Wake {
        pub group: u32,
        /// Those that each [`Event`](super::kind::Event) wakes.
        pub masks: [Pair; 3],
    }
}

/// The words of a compiled model, whose header is known to be valid.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tables<'a> {
    pub header: &'a Header,
    pub words: &'a [u32],
}

impl<'a> Tables<'a> {
    pub(super) fn new(words: &'a [u32]) -> Option<Self> {
        let header: &Header = items(words.get(..Header::WORDS)?).first()?;
        let is_whole = header.sections.is_sorted() && header.sections[8] == narrow(words.len());
        (header.magic == MAGIC && is_whole).then_some(Self { header, words })
    }

    #[inline(never)]
    fn section(&self, section: Section) -> &'a [u32] {
        let bounds = &self.header.sections;
        let (start, end) = (bounds[section as usize], bounds[section as usize + 1]);
        self.words.get(start as usize..end as usize).unwrap_or_default()
    }

    #[inline]
    pub(crate) fn items<T: Pod>(&self, section: Section) -> &'a [T] {
        items(self.section(section))
    }

    #[inline]
    pub(crate) fn slots(&self) -> &'a [SlotInfo] {
        self.items(Section::Slots)
    }

    pub(crate) fn variables(&self) -> &'a [Variable] {
        self.items(Section::Variables)
    }

    pub(crate) fn order(&self) -> &'a [Term] {
        self.items(Section::Order)
    }

    /// The term of the variable that a node declares.
    pub(crate) fn variable(&self, node: u32) -> Option<Term> {
        let variables = self.variables();
        let index = variables.binary_search_by_key(&node, |variable| variable.node).ok()?;
        Some(variables.get(index)?.term)
    }

    /// Every constraint, in the order in which they were posted.
    pub(crate) fn constraints(&self) -> impl Iterator<Item = Constraint<'a>> + use<'a> {
        let (words, mut start) = (self.section(Section::Constraints), 0);
        core::iter::from_fn(move || {
            Constraint::at(words, start).inspect(|c| start += c.record.len())
        })
    }
}
