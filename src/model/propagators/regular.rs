//! An automaton accepts the sequence of terms: Pesant's filter, for any terms and any size.
//!
//! A forward pass finds the states that can be reached before each term. A backward pass keeps those
//! from which an accepting state can be reached too. A symbol stays if it leads from a kept state to
//! a kept state.
//!
//! Terms: the sequence, with values from 0. Data: the numbers of states and symbols, the start state,
//! the next state (or -1) for each state and symbol, and then the accepting states.

use super::prelude::*;
use super::small_regular::{self, Automaton};

/// Posts this or a [`small_regular`]. `numbers` are those of [`Op::Regular`](crate::model::Op).
pub(crate) fn post(draft: &mut Draft, terms: &mut [Term], numbers: &[i32]) -> Result<(), Error> {
    let malformed = refusal!(draft, Malformed, "has an automaton with a missing or unknown state");
    let (&[states, symbols, first, start], rest) = numbers.split_first_chunk().ok_or(malformed)?;
    let size = states.checked_mul(symbols).filter(|_| states > 0 && symbols > 0);
    let (next, accepting) =
        size.and_then(|size| rest.split_at_checked(size as usize)).ok_or(malformed)?;
    let are_states = accepting.iter().chain([&start]).all(|state| (0..states).contains(state));
    if !are_states || !next.iter().all(|state| (-1..states).contains(state)) {
        return Err(malformed);
    }
    for term in terms.iter_mut() {
        draft.clamp(*term, first.into(), i64::from(first) + i64::from(symbols) - 1)?;
        *term = draft.shifted(*term, -i64::from(first))?;
    }
    if states <= 64 && symbols <= 64 && terms.iter().all(|term| !term.slot.is_wide()) {
        return small_regular::post(
            draft,
            terms,
            &Automaton { states, symbols, start, next, accepting },
        );
    }
    draft.post(Kind::Regular, Event::Domain, terms)?;
    draft.reserve(0, (terms.len() + 1).saturating_mul((states as usize).div_ceil(64)));
    [states, symbols, start].iter().chain(rest).try_for_each(|&number| draft.number(number))
}

pub(crate) fn propagate(store: &mut Store, c: &Constraint, scratch: &mut [u64]) -> Pruned<Status> {
    let (&[states, symbols, start], rest) = or_internal_error(c.data.split_first_chunk())?;
    let (next, accepting) = or_internal_error(rest.split_at_checked((states * symbols) as usize))?;
    let (words, length) = (states.div_ceil(64), narrow(c.terms.len()));
    // A set of states for each point in the sequence.
    let layers = Arena::new(scratch).zeroed::<u64>((length as usize + 1) * words as usize)?;
    let place = |layer: u32, state: u32| layer * words + state / 64;
    let has = |layers: &[u64], layer: u32, state: u32| -> Pruned<bool> {
        Ok(state < states && at(layers, place(layer, state))? >> (state % 64) & 1 != 0)
    };

    *at_mut(layers, place(0, start))? = 1 << (start % 64);
    for (layer, &term) in (0..).zip(c.terms) {
        let (lo, hi) = store.range(term)?;
        for state in 0..states {
            if !has(layers, layer, state)? {
                continue;
            }
            for symbol in lo..=hi {
                let to = at(next, state * symbols + symbol as u32)?;
                if to < states && store.contains(term, symbol)? {
                    *at_mut(layers, place(layer + 1, to))? |= 1 << (to % 64);
                }
            }
        }
    }
    for word in 0..words {
        let in_word = accepting.iter().filter(|&&state| state / 64 == word);
        *at_mut(layers, length * words + word)? &=
            in_word.fold(0, |set, state| set | 1 << (state % 64));
    }
    require(layers.iter().skip((length * words) as usize).any(|&states| states != 0))?;

    for layer in (1..=length).map(|from_end| length - from_end) {
        let term = at(c.terms, layer)?;
        let ((lo, hi), mut kept) = (store.range(term)?, Support::empty(term.slot));
        for state in 0..states {
            if !has(layers, layer, state)? {
                continue;
            }
            let mut leads_on = false;
            for symbol in lo..=hi {
                let to = at(next, state * symbols + symbol as u32)?;
                if has(layers, layer + 1, to)? && store.contains(term, symbol)? {
                    leads_on = true;
                    kept.add_if(term.slot, term.index_of(symbol as i32), true);
                }
            }
            *at_mut(layers, place(layer, state))? ^= u64::from(!leads_on) << (state % 64);
        }
        store.keep_supported(term.slot, kept)?;
    }
    Ok(Status::AtFixpoint)
}
