//! The workspace that a model's encoding may use.
//!
//! Measuring the rows takes about as long as writing them, and an easy model must not pay for that.
//! So this is a generous estimate, from one pass over the constraints' terms.

use super::integers::Integer;
use super::prelude::*;
use crate::arena::Arena;
use crate::model::Query;

/// The words that a term of the rows takes, with its share of the learner and the clause store.
const WORDS_PER_TERM: u64 = 12;
/// The least and the most words for the rows and the learner: 64 KB and 128 MB.
const ROOM: (u64, u64) = (1 << 13, 1 << 24);
/// An integer with more values is in few rows, or else in too many for any workspace.
const MOST_VALUES: u64 = 1 << 12;

/// The words of workspace for a [`Plan`](super::Plan).
pub(in crate::model) fn room(query: &Query) -> usize {
    let (tables, mut terms) = (query.model.tables, 0_u64);
    let size = |term: &Term| {
        let slot = tables.slots().get(term.slot.number() as usize);
        slot.map_or(0, |slot| u64::from(slot.domain().spare()) + 1).min(MOST_VALUES)
    };
    for c in tables.constraints() {
        terms = terms.saturating_add(estimate(&c, c.terms.iter().map(size).sum()));
    }
    terms = terms.saturating_add(8 * size(&tables.header.objective));
    let for_rows = terms.saturating_mul(WORDS_PER_TERM).saturating_add(ROOM.0).min(ROOM.1);
    let for_propagation = Query { propagate_only: true, ..*query }.search_words();
    Arena::words::<Integer>(tables.slots().len())
        .saturating_add(for_propagation.max(usize::try_from(for_rows).unwrap_or(usize::MAX)))
}

/// The terms in a constraint's rows, when its integers have this many values in all.
fn estimate(c: &Constraint, values: u64) -> u64 {
    let (terms, data) = (c.terms.len() as u64, c.data.len() as u64);
    let for_each_value = match c.record.kind() {
        Ok(Kind::Linear | Kind::LongLinear | Kind::SmallSum | Kind::Plus) if terms > 2 => 128,
        Ok(Kind::LinearIff) if terms > 3 => 256,
        Ok(Kind::Product | Kind::Power) => 8 * values,
        Ok(Kind::Circuit | Kind::NoOverlap | Kind::Element) => 8 + 4 * terms,
        Ok(Kind::Cumulative) => 64,
        Ok(Kind::Regular) => 8 + 2 * data,
        Ok(Kind::SmallRegular) => 128 + 8 * data,
        Ok(Kind::Count | Kind::NotEqual | Kind::Distinct | Kind::WideDistinct) => 6,
        _ => 12,
    };
    let for_data = match c.record.kind() {
        Ok(Kind::CompactTable) => {
            c.split_data().map_or(0, |([_, blocks], _)| 64 * blocks.bits() * (terms + 4))
        }
        _ => 4 * data,
    };
    values.saturating_mul(for_each_value).saturating_add(for_data)
}
