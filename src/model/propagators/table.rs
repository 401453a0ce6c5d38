//! The terms equal one row of a table: simple tabular reduction, for any terms.
//!
//! A row is dead once a term has lost its value. Each term keeps the values of the live rows.
//!
//! Terms: the columns. Data: the rows' values. State: a bit for each dead row.

use super::compact_table::{self, is_possible};
use super::prelude::*;

/// Posts this or a [`compact_table`], with the rows that the terms' domains allow.
pub(crate) fn post(draft: &mut Draft, terms: &[Term], cells: &[i32]) -> Result<(), Error> {
    let mut count = 0;
    for row in rows(cells, terms.len()) {
        count += usize::from(is_possible(draft, terms, row)?);
    }
    if count == 0 {
        draft.fail();
        return Ok(());
    }
    // A short table is as fast row by row, and takes less memory that way.
    if count * terms.len() > 48 && terms.iter().all(|term| !term.slot.is_wide()) {
        return compact_table::post(draft, terms, rows(cells, terms.len()), count);
    }
    draft.post(Kind::Table, Event::Domain, terms)?;
    draft.reserve(count.div_ceil(64), 3 * terms.len());
    for row in rows(cells, terms.len()) {
        if is_possible(draft, terms, row)? {
            row.iter().try_for_each(|&value| draft.number(value))?;
        }
    }
    Ok(())
}

fn rows<T>(mut cells: &[T], width: usize) -> impl Iterator<Item = &[T]> {
    core::iter::from_fn(move || {
        let row;
        (row, cells) = cells.split_at_checked(width.max(1))?;
        Some(row)
    })
}

pub(crate) fn propagate(store: &mut Store, c: &Constraint, scratch: &mut [u64]) -> Pruned<Status> {
    // For each column, the indices in the live rows: the least, the greatest, and a bit set.
    let supports = Arena::new(scratch).scratch::<[i64; 3]>(c.terms.len())?;
    supports.fill([EMPTY.0, EMPTY.1, 0]);
    let mut live = 0_u32;
    for (number, row) in (0..).zip(rows(c.data, c.terms.len())) {
        let (place, bit) = (c.record.state + number / 64, 1 << (number % 64));
        if store.word(place)? & bit != 0 {
            continue;
        }
        let indices = || {
            c.terms
                .iter()
                .zip(row)
                .map(|(term, &value)| (term.slot, i64::from(value.cast_signed()) - term.offset()))
        };
        if indices().all(|(slot, index)| store.domain(slot).is_ok_and(|it| it.contains(index))) {
            live += 1;
            for ([lo, hi, bits], (_, index)) in supports.iter_mut().zip(indices()) {
                (*lo, *hi, *bits) = (index.min(*lo), index.max(*hi), *bits | 1 << (index & 63));
            }
        } else {
            store.set_word(place, store.word(place)? | bit)?;
        }
    }
    for (term, &[lo, hi, bits]) in c.terms.iter().zip(&*supports) {
        match term.slot.is_wide() {
            true => store.keep_between(term.slot, lo, hi)?,
            false => store.keep(term.slot, bits.cast_unsigned())?,
        }
    }
    Ok(Status::entailed_if(live == 1, Status::AtFixpoint))
}
