//! The learnt clauses, in a store of fixed size, with two watched literals each.
//!
//! ```text
//! | length | glue | search from | next for watch 0 | next for watch 1 | literals ...
//! ```
//!
//! The first two literals are the watched ones. The clauses that watch a literal form a list that is
//! linked through the clauses themselves, so watching needs no memory that could run out. A link is
//! twice the place of a clause, plus which of its watches is meant.

use super::rows::{Lit, NONE};
use super::trail::{Reason, Trail};
use crate::index::{at, at_mut, span, span_mut};
use crate::{ErrorKind, arena::Arena};

const LENGTH: u32 = 0;
/// Twice the number of levels among its literals, plus 1 if it has not been used lately.
const GLUE: u32 = 1;
const SEARCH_FROM: u32 = 2;
const NEXT: u32 = 3;
const HEADER: u32 = 5;
const MAX_GLUE: u32 = 63;

pub(super) struct Clauses<'a> {
    store: &'a mut [u32],
    /// The part of `store` that is in use.
    used: u32,
    len: u32,
    /// The number of clauses at which the next restart deletes some.
    max_learnts: u32,
    /// The first link of each literal's list.
    watches: &'a mut [u32],
    pub(super) work: u64,
}

impl<'a> Clauses<'a> {
    pub(super) fn new(
        variables: usize,
        store: usize,
        arena: &mut Arena<'a>,
    ) -> Result<Self, ErrorKind> {
        let (watches, store) = (arena.scratch(2 * variables)?, arena.scratch(store)?);
        Ok(Self { store, used: 0, len: 0, max_learnts: 0, watches, work: 0 })
    }

    pub(super) fn reset(&mut self) {
        self.watches.fill(NONE);
        (self.used, self.len, self.max_learnts) = (0, 0, 1000);
    }

    /// Stores a clause of at least two literals, if there is room, and returns its place.
    pub(super) fn add(&mut self, lits: &[u32], glue: u32) -> Result<Option<u32>, ErrorKind> {
        let (clause, len) = (self.used, lits.len() as u32);
        let Some(words) = self.store.get_mut(clause as usize..(clause + HEADER + len) as usize)
        else {
            self.max_learnts = self.max_learnts.min(self.len);
            return Ok(None);
        };
        let header = [len, 2 * glue.min(MAX_GLUE), 2, NONE, NONE];
        words.iter_mut().zip(header.iter().chain(lits)).for_each(|(word, &value)| *word = value);
        self.attach()?;
        Ok(Some(clause))
    }

    /// Watches the clause that follows the used part of the store.
    fn attach(&mut self) -> Result<(), ErrorKind> {
        let clause = self.used;
        for watch in 0..2 {
            let first = at_mut(self.watches, at(self.store, clause + HEADER + watch)?)?;
            *at_mut(self.store, clause + NEXT + watch)? =
                core::mem::replace(first, 2 * clause + watch);
        }
        self.used += HEADER + at(self.store, clause + LENGTH)?;
        self.len += 1;
        Ok(())
    }

    /// Visits the clauses that watch a literal which has become false. Each finds another literal to
    /// watch, or forces its other watch, or is the conflict.
    #[inline(always)]
    pub(super) fn propagate(
        &mut self,
        false_lit: Lit,
        trail: &mut Trail,
    ) -> Result<Option<Reason>, ErrorKind> {
        // `previous` is the place in the store of the link that leads to `link`.
        let (mut previous, mut link) = (None, at(self.watches, false_lit.0)?);
        while link != NONE {
            let (clause, watch) = (link / 2, link % 2);
            let next = at(self.store, clause + NEXT + watch)?;
            let other = Lit(at(self.store, clause + HEADER + (watch ^ 1))?);
            self.work += 8;
            if !trail.is_true(other) {
                if let Some(lit) = self.find_watch(clause, watch, trail)? {
                    *at_mut(self.store, clause + NEXT + watch)? =
                        core::mem::replace(at_mut(self.watches, lit.0)?, link);
                    match previous {
                        Some(previous) => *at_mut(self.store, previous)? = next,
                        None => *at_mut(self.watches, false_lit.0)? = next,
                    }
                    link = next;
                    continue;
                }
                if trail.is_false(other) {
                    return Ok(Some(Reason::Clause(clause)));
                }
                trail.enqueue(other, Reason::Clause(clause), None)?;
            }
            (previous, link) = (Some(clause + NEXT + watch), next);
        }
        Ok(None)
    }

    /// Swaps a literal that is not false into the place of a watch. The search goes round the clause
    /// from where the last one ended.
    #[inline(always)]
    fn find_watch(
        &mut self,
        clause: u32,
        watch: u32,
        trail: &Trail,
    ) -> Result<Option<Lit>, ErrorKind> {
        let (len, from) = (at(self.store, clause + LENGTH)?, at(self.store, clause + SEARCH_FROM)?);
        let lits = span_mut(self.store, clause + HEADER, clause + HEADER + len)?;
        let find = |start, end| -> Result<_, ErrorKind> {
            let place = span(lits, start, end)?.iter().position(|&lit| !trail.is_false(Lit(lit)));
            Ok(place.map(|place| start + place as u32))
        };
        let Some(place) = find(from, len)?.map_or_else(|| find(2, from), |it| Ok(Some(it)))? else {
            self.work += u64::from(len);
            return Ok(None);
        };
        let lit = at(lits, place)?;
        *at_mut(lits, place)? = core::mem::replace(at_mut(lits, watch)?, lit);
        *at_mut(self.store, clause + SEARCH_FROM)? = place;
        self.work += 16;
        Ok(Some(Lit(lit)))
    }

    /// Visits the negations of a clause's literals, except the one that it has `forced`.
    #[inline(always)]
    pub(super) fn explain(
        &mut self,
        clause: u32,
        forced: Option<Lit>,
        visit: impl FnMut(Lit) -> Result<(), ErrorKind>,
    ) -> Result<(), ErrorKind> {
        *at_mut(self.store, clause + GLUE)? &= !1;
        let lits = self.lits(clause)?.iter().map(|&lit| Lit(lit));
        lits.filter(|&lit| Some(lit) != forced).map(|lit| !lit).try_for_each(visit)
    }

    fn lits(&self, clause: u32) -> Result<&[u32], ErrorKind> {
        span(self.store, clause + HEADER, clause + HEADER + at(self.store, clause + LENGTH)?)
    }

    /// At the root, frees half of the store if it has too many clauses. Those with the highest glue
    /// go first, and the oldest among equals. A clause that was used lately counts half its glue.
    pub(super) fn reduce_db(&mut self) -> Result<(), ErrorKind> {
        if self.len < self.max_learnts.max(1) {
            return Ok(());
        }
        self.max_learnts += 100;
        let rank = |glue: u32| (glue / 2) >> (!glue & 1);
        let (mut words_by_rank, mut clause) = ([0; MAX_GLUE as usize + 1], 0);
        while clause < self.used {
            let words = HEADER + at(self.store, clause + LENGTH)?;
            *at_mut(&mut words_by_rank, rank(at(self.store, clause + GLUE)?))? += words;
            clause += words;
        }
        let (mut worst, mut to_free) = (MAX_GLUE, self.used / 2);
        while worst > 0 && to_free > at(&words_by_rank, worst)? {
            to_free -= at(&words_by_rank, worst)?;
            worst -= 1;
        }
        self.retain(|glue, lits| {
            let is_cut = rank(glue) == worst && to_free > 0;
            if is_cut {
                to_free = to_free.saturating_sub(HEADER + lits.len() as u32);
            }
            rank(glue) <= worst && !is_cut
        })
    }

    /// At the root, deletes the clauses that have a literal.
    pub(super) fn remove_with(&mut self, lit: Lit) -> Result<(), ErrorKind> {
        self.retain(|_, lits| !lits.contains(&lit.0))
    }

    /// Compacts the store. That moves the reasons of the root's literals, which nothing reads.
    fn retain(&mut self, mut keeps: impl FnMut(u32, &[u32]) -> bool) -> Result<(), ErrorKind> {
        let (mut clause, end) = (0, self.used);
        self.watches.fill(NONE);
        (self.used, self.len) = (0, 0);
        while clause < end {
            let words = HEADER + at(self.store, clause + LENGTH)?;
            if keeps(at(self.store, clause + GLUE)?, self.lits(clause)?) {
                for offset in 0..words {
                    *at_mut(self.store, self.used + offset)? = at(self.store, clause + offset)?;
                }
                *at_mut(self.store, self.used + GLUE)? |= 1;
                self.attach()?;
            }
            clause += words;
        }
        self.work += u64::from(end) + self.watches.len() as u64 / 4;
        Ok(())
    }
}
