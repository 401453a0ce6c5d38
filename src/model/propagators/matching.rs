//! Régin's filter for all different, beside [`distinct`](super::distinct): it removes every value that
//! is in no assignment of different values to all terms.
//!
//! First match each term to a value of its own. Then draw an arc from each matched value to the others
//! of its term. A term can change to another value only if that value leads to a free one, or back to
//! the term's own. So the matched values fall into those that reach a free value, and strongly
//! connected components, and each term keeps only the part that its own value is in.
//!
//! Terms: as for `distinct`, which runs first, so that the fixed terms can be left out.

use super::distinct::{keep_values, values};
use super::prelude::*;

pub(crate) fn post(draft: &mut Draft, terms: &[Term]) -> Result<(), Error> {
    draft.post(Kind::Matching, Event::Domain, terms)
}

pub(crate) fn propagate(store: &mut Store, c: &Constraint, _: &mut [u64]) -> Pruned<Status> {
    let mut graph = Graph { matched: 0, arcs: [0; 64], owners: [0; 64] };
    for (i, &term) in (0..).zip(c.terms) {
        let values = values(store, term)?;
        if !is_single(values) {
            graph.augment(i, values)?;
        }
    }
    let (mut part, mut rest) = (graph.leading_to(!graph.matched, graph.matched), graph.matched);
    loop {
        for value in ones(part & rest) {
            keep_values(store, at(c.terms, graph.owners[value as usize % 64].into())?, part)?;
        }
        rest &= !part;
        if rest == 0 {
            return Ok(Status::AtFixpoint);
        }
        let first = rest & rest.wrapping_neg();
        part = graph.leading_to(first, graph.reached_from(first, rest));
    }
}

/// A matching, indexed by value.
struct Graph {
    matched: u64,
    /// All the values of the term that is matched to this one.
    arcs: [u64; 64],
    owners: [u8; 64],
}

impl Graph {
    /// Matches one more term, moving others along a shortest path to a free value.
    fn augment(&mut self, term: u8, values: u64) -> Pruned {
        let (mut seen, mut frontier, mut parents) = (values, values, [0_u8; 64]);
        while seen & !self.matched == 0 {
            let from = ones(frontier).next().ok_or(DEAD_END)?;
            let new = self.arcs[from as usize % 64] & !seen;
            ones(new).for_each(|value| parents[value as usize % 64] = from as u8);
            (seen, frontier) = (seen | new, frontier & (frontier - 1) | new);
        }
        let mut value = (seen & !self.matched).trailing_zeros() as usize % 64;
        self.matched |= 1 << value;
        while values >> value & 1 == 0 {
            let parent = usize::from(parents[value]) % 64;
            (self.arcs[value], self.owners[value]) = (self.arcs[parent], self.owners[parent]);
            value = parent;
        }
        (self.arcs[value], self.owners[value]) = (values, term);
        Ok(())
    }

    /// `set`, with the values of `within` that it leads to.
    fn reached_from(&self, mut set: u64, within: u64) -> u64 {
        let mut done = 0_u64;
        while let Some(value) = ones(set & !done).next() {
            (set, done) = (set | self.arcs[value as usize % 64] & within, done | 1 << value);
        }
        set
    }

    /// `set`, with the values of `within` that lead to it.
    fn leading_to(&self, mut set: u64, within: u64) -> u64 {
        loop {
            let before = set;
            for value in ones(within & !set) {
                set |= u64::from(self.arcs[value as usize % 64] & set != 0) << value;
            }
            if set == before {
                return set;
            }
        }
    }
}
