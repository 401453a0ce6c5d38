//! All different, for bit sets whose values all fall within 64 of one another.
//!
//! The plain rule is that a fixed term's value leaves all the others. When there are barely more values
//! than terms, two more rules pay: fewer values than terms is a dead end, and with equally many, a value
//! that only one term can take belongs to it (a hidden single).
//!
//! Terms: slots, with offsets that bring their values into 0 to 63. Data: whether to count values.
//! State: the terms whose values have left the others.

use super::prelude::*;

pub(crate) fn post(draft: &mut Draft, terms: &[Term]) -> Result<(), Error> {
    let mut values = 0;
    for term in terms {
        values |= draft.domain(term.slot)?.window(term.offset());
    }
    let counts_values = count_bits(values) as usize <= terms.len() + 1;
    draft.post(Kind::Distinct, if counts_values { Event::Domain } else { Event::Fixed }, terms)?;
    draft.reserve(1, 0);
    draft.number(counts_values.into())
}

/// A term's values. Its offset may be negative if it has lost its lowest indices.
#[cfg_attr(vectors, inline(always))]
#[cfg_attr(target_os = "none", inline(never))]
pub(super) fn values(store: &Store, term: Term) -> Pruned<u64> {
    Ok(store.bits(term.slot)?.rotate_left(term.k.cast_unsigned()))
}

#[cfg_attr(vectors, inline(always))]
#[cfg_attr(target_os = "none", inline(never))]
pub(super) fn keep_values(store: &mut Store, term: Term, values: u64) -> Pruned {
    store.keep(term.slot, values.rotate_right(term.k.cast_unsigned()))
}

pub(crate) fn propagate(store: &mut Store, c: &Constraint, _: &mut [u64]) -> Pruned<Status> {
    let (all, state) = (first_bits(narrow(c.terms.len())), c.record.state);
    let mut open = all & !store.word(state)?;
    // The values of the newly fixed terms, and those that one and two of the open terms can take.
    let (mut taken, mut clashes, mut once, mut twice) = (0, 0, 0, 0);
    for i in ones(open) {
        let values = values(store, at(c.terms, i)?)?;
        let if_fixed = all_if(is_single(values));
        clashes |= taken & values & if_fixed;
        taken |= values & if_fixed;
        open ^= if_fixed & bit(i);
        twice |= once & values & !if_fixed;
        once |= values & !if_fixed;
    }
    require(clashes == 0)?;
    if open == 0 {
        return Ok(Status::Entailed);
    }
    let mut singles = 0;
    if at(c.data, 0)? != 0 {
        let spare = count_bits(once & !taken).checked_sub(count_bits(open)).ok_or(DEAD_END)?;
        singles = if spare == 0 { once & !twice & !taken } else { 0 };
    }
    store.set_word(state, all & !open)?;
    if taken & once | singles != 0 {
        for i in ones(open) {
            let term = at(c.terms, i)?;
            let own = values(store, term)? & singles;
            require(is_single(own))?;
            keep_values(store, term, if own != 0 { own } else { !taken })?;
        }
    }
    Ok(Status::Active)
}
