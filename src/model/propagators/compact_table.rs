//! The same constraint as [`table`](super::table), for bit sets, 64 rows at a time: Compact-Table.
//!
//! Each index of each column has a bit set of the rows that hold it, called its supports. When a
//! column has changed, the live rows are cut down to the supports of its remaining indices, or lose
//! those of its lost ones if they are fewer. An index stays while it has a live support.
//!
//! Terms: the columns, each with the position of its index 0 in a block. Data: the length of a block
//! and the number of blocks, then for each 64 rows a block of supports. State: for each block its dead
//! rows, then each column's domain after the latest run.

use super::prelude::*;

/// Whether the terms' domains allow a row.
pub(super) fn is_possible(draft: &Draft, terms: &[Term], row: &[i32]) -> Result<bool, Error> {
    for (term, &value) in terms.iter().zip(row) {
        if !draft.domain(term.slot)?.contains(i64::from(value) - term.offset()) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// `count` is the number of rows that are possible.
pub(super) fn post<'a>(
    draft: &mut Draft,
    terms: &[Term],
    rows: impl Iterator<Item = &'a [i32]>,
    count: usize,
) -> Result<(), Error> {
    let width = |draft: &Draft, term: &Term| draft.domain(term.slot).map(|it| it.bounds().1 + 1);
    let (blocks, mut block_len) = (count.div_ceil(64), 0);
    draft.post(Kind::CompactTable, Event::Domain, &[])?;
    for term in terms {
        draft.term(Term { slot: term.slot, k: draft.fit(block_len)? })?;
        block_len += width(draft, term)?;
    }
    draft.signed(block_len)?;
    draft.pair(blocks as u64)?;
    draft.data(blocks.saturating_mul(2 * block_len as usize))?;
    draft.reserve(blocks + terms.len(), 2 * blocks);
    let mut number = 0;
    for row in rows {
        if is_possible(draft, terms, row)? {
            let mut column = 2 + number / 64 * block_len;
            for (term, &value) in terms.iter().zip(row) {
                let place = (column + i64::from(value) - term.offset()) as u32;
                let supports: &mut Pair = at_mut(items_mut(draft.data_mut()?), place)?;
                *supports = Pair::new(supports.bits() | 1 << (number % 64));
                column += width(draft, term)?;
            }
            number += 1;
        }
    }
    Ok(())
}

pub(crate) fn propagate(store: &mut Store, c: &Constraint, scratch: &mut [u64]) -> Pruned<Status> {
    let ([block_len, blocks], supports) = c.split_data()?;
    let (block_len, blocks) = (block_len.bits() as usize, blocks.bits() as u32);
    let (dead_rows, last_seen) = (c.record.state, c.record.state + blocks);
    let column = |block: u64, term: &Term| -> Pruned<&[Pair]> {
        or_internal_error(items(supports).get(block as usize * block_len + term.k as usize..))
    };

    // Each block that has live rows, with those rows.
    let (live, mut count) = (items_mut::<[u64; 2], u64>(scratch), 0);
    for block in 0..blocks {
        let rows = !store.word(dead_rows + block)?;
        *at_mut(live, count)? = [block.into(), rows];
        count += u32::from(rows != 0);
    }
    let live = or_internal_error(live.get_mut(..count as usize))?;

    // If only one column has changed, its remaining indices still have their supports.
    let (mut changes, mut changed) = (0, 0);
    for (i, term) in (0..).zip(c.terms) {
        let (kept, before) = (store.bits(term.slot)?, store.word(last_seen + i)?);
        if kept == before {
            continue;
        }
        let (lost, is_first_run) = (before & !kept, before == 0);
        (changes, changed) = (changes + 1 + u32::from(is_first_run), i);
        let by_lost = !is_first_run && lost.count_ones() < kept.count_ones();
        let (indices, flip) = if by_lost { (lost, u64::MAX) } else { (kept, 0) };
        for [block, rows] in live.iter_mut().filter(|[_, rows]| *rows != 0) {
            let (column, mut union) = (column(*block, term)?, 0);
            for index in ones(indices) {
                union |= at(column, index)?.bits();
            }
            *rows &= union ^ flip;
        }
    }
    require(live.iter().any(|&[_, rows]| rows != 0))?;
    let mut count = 0;
    for i in 0..narrow(live.len()) {
        let [block, rows] = at(live, i)?;
        store.set_word(dead_rows + block as u32, !rows)?;
        *at_mut(live, count)? = [block, rows];
        count += u32::from(rows != 0);
    }

    for (i, term) in (0..).zip(c.terms) {
        let indices = store.bits(term.slot)?;
        let is_supported = (changes == 1 && changed == i) || is_single(indices);
        let mut unsupported = if is_supported { 0 } else { indices };
        for &[block, rows] in live.iter().take(count as usize) {
            if unsupported == 0 {
                break;
            }
            let column = column(block, term)?;
            for index in ones(unsupported) {
                unsupported ^= u64::from(at(column, index)?.bits() & rows != 0) << index;
            }
        }
        store.keep(term.slot, !unsupported)?;
        // With a repeated slot, the rows have not yet been cut down to what the other column has done.
        if c.record.tag & crate::model::layout::Record::REPEATS == 0 {
            store.set_word(last_seen + i, indices & !unsupported)?;
        }
    }
    Ok(Status::AtFixpoint)
}
