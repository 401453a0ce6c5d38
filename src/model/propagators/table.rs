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
    draft.reserve(count.div_ceil(64), terms.len());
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
    // For each column, the indices that the live rows hold.
    let supports: &mut [Support] = items_mut(scratch);
    for (support, term) in supports.iter_mut().zip(c.terms) {
        *support = Support::empty(term.slot);
    }
    let mut live = 0_u32;
    for (number, row) in (0..).zip(rows(items::<i32, _>(c.data), c.terms.len())) {
        if store.word(c.record.state + number / 64)? & bit(number) != 0 {
            continue;
        }
        let holds = |(term, &value): (&Term, &i32)| {
            store.domain(term.slot).is_ok_and(|domain| domain.has(term.index_of(value)))
        };
        if c.terms.iter().zip(row).all(holds) {
            live += 1;
            for ((term, &value), support) in c.terms.iter().zip(row).zip(&mut *supports) {
                support.add_if(term.slot, term.index_of(value), true);
            }
        } else {
            store.set_bit(c.record.state, number)?;
        }
    }
    for (term, &support) in c.terms.iter().zip(&*supports) {
        store.keep_supported(term.slot, support)?;
    }
    Ok(Status::entailed_if(live == 1, Status::AtFixpoint))
}
