//! The successors form one cycle through all positions. An all different runs beside this.
//!
//! The fixed successors form chains. A chain must not close on itself before it holds every position.
//! With at most 64 positions, every one must also be reachable from the first.
//!
//! Terms: the successors, with values from 0.

use super::prelude::*;

pub(crate) fn post(draft: &mut Draft, successors: &[Term]) -> Result<(), Error> {
    draft.post(Kind::Circuit, Event::Domain, successors)?;
    draft.reserve(0, Arena::words::<u32>(successors.len()) + Arena::words::<u8>(successors.len()));
    Ok(())
}

pub(crate) fn propagate(store: &mut Store, c: &Constraint, scratch: &mut [u64]) -> Pruned<Status> {
    const OPEN: u32 = u32::MAX;
    let (mut arena, count) = (Arena::new(scratch), narrow(c.terms.len()));
    let (next, is_entered) = (arena.scratch(c.terms.len())?, arena.zeroed::<u8>(c.terms.len())?);
    for (next, &term) in next.iter_mut().zip(c.terms) {
        *next = store.value(term)?.map_or(OPEN, |value| value as u32);
        if *next != OPEN {
            require(core::mem::replace(at_mut(is_entered, *next)?, 1) == 0)?;
        }
    }
    if count <= 64 {
        require(reachable(store, c.terms)?.count_ones() == count)?;
    }
    let mut in_chains = 0;
    for (first, _) in (0..).zip(&*is_entered).filter(|&(_, &is_entered)| is_entered == 0) {
        let (mut last, mut length) = (first, 1);
        while at(next, last)? != OPEN {
            (last, length) = (at(next, last)?, length + 1);
        }
        if length < count {
            store.remove(at(c.terms, last)?, first.into())?;
        }
        in_chains += length;
    }
    if in_chains == count {
        return Ok(Status::Active);
    }
    // The other positions are on closed cycles, so there must be one cycle and nothing else.
    require(in_chains == 0)?;
    let (mut position, mut length) = (at(next, 0)?, 1);
    while position != 0 {
        (position, length) = (at(next, position)?, length + 1);
    }
    require(length == count)?;
    Ok(Status::Entailed)
}

/// The positions that some path from the first one reaches.
fn reachable(store: &Store, successors: &[Term]) -> Pruned<u64> {
    let (mut seen, mut done, mut position) = (0, 0_u64, Some(0));
    while let Some(from) = position {
        let term = at(successors, from)?;
        seen |= store.domain(term.slot)?.window(term.offset());
        done |= 1 << from;
        position = ones(seen & !done).next();
    }
    Ok(seen)
}
