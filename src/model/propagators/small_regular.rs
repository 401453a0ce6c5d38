//! The same filter as [`regular`](super::regular), for bit sets and at most 64 states and symbols.
//!
//! A set of states is one word. All the transitions on one symbol that add the same amount to the
//! state's number are made by one rotation of that word. An automaton that is mostly a chain, as a
//! nonogram's is, has only three or four such moves.
//!
//! Terms: the sequence, with values from 0. Data: the start and the accepting states as sets, then
//! the moves.

use super::distinct::{keep_values, values};
use super::prelude::*;

pub(super) struct Automaton<'a> {
    pub states: i32,
    pub symbols: i32,
    pub start: i32,
    pub next: &'a [i32],
    pub accepting: &'a [i32],
}

flat_struct! {
    /// On `symbol`, each state in `from` goes to the one `rotation` further on, modulo 64.
    pub(crate) struct Move {
        pub symbol: u32,
        pub rotation: u32,
        pub from: Pair,
    }
}

pub(super) fn post(draft: &mut Draft, terms: &[Term], automaton: &Automaton) -> Result<(), Error> {
    let &Automaton { states, symbols, start, next, accepting } = automaton;
    draft.post(Kind::SmallRegular, Event::Domain, terms)?;
    draft.reserve(0, terms.len());
    draft.pair(1 << start)?;
    draft.pair(accepting.iter().fold(0, |set, state| set | 1 << state))?;
    for symbol in 0..symbols {
        let rotation = |state: i32| {
            let to = *next.get((state * symbols + symbol) as usize)?;
            (to >= 0).then_some((to - state) & 63)
        };
        let rotations = (0..states).filter_map(rotation).fold(0_u64, |set, by| set | 1 << by);
        for by in ones(rotations).map(u32::cast_signed) {
            let from = (0..states).filter(|&state| rotation(state) == Some(by));
            draft.number(symbol)?;
            draft.number(by)?;
            draft.pair(from.fold(0, |set, state| set | 1 << state))?;
        }
    }
    Ok(())
}

pub(crate) fn propagate(store: &mut Store, c: &Constraint, layers: &mut [u64]) -> Pruned<Status> {
    let ([start, accepting], moves) = c.split_data()?;
    let (terms, ends) = (c.terms, [start.bits(), accepting.bits()]);
    // The commonest numbers of moves get loops of their own, which the compiler unrolls.
    match *items(moves) {
        #[cfg(vectors)]
        [a, b, c, d] => filter(store, terms, ends, &[a, b, c, d], layers),
        #[cfg(vectors)]
        [a, b, c] => filter(store, terms, ends, &[a, b, c], layers),
        ref moves => filter(store, terms, ends, moves, layers),
    }
}

#[inline(always)]
fn filter(
    store: &mut Store,
    terms: &[Term],
    [start, accepting]: [u64; 2],
    moves: &[Move],
    layers: &mut [u64],
) -> Pruned<Status> {
    let sources = |symbols: u64, it: &Move| {
        it.from.bits() & (symbols.wrapping_shr(it.symbol) & 1).wrapping_neg()
    };

    let mut states = start;
    for (&term, layer) in terms.iter().zip(&mut *layers) {
        let symbols = values(store, term)?;
        *layer = states;
        states = moves
            .iter()
            .fold(0, |to, it| to | (states & sources(symbols, it)).rotate_left(it.rotation));
    }
    states &= accepting;
    require(states != 0)?;
    let layers = or_internal_error(layers.get(..terms.len()))?;
    for (&term, &layer) in terms.iter().rev().zip(layers.iter().rev()) {
        let (symbols, mut kept_symbols, mut kept_states) = (values(store, term)?, 0, 0);
        for it in moves {
            let from = states.rotate_right(it.rotation) & sources(symbols, it) & layer;
            kept_symbols |= u64::from(from != 0).wrapping_shl(it.symbol);
            kept_states |= from;
        }
        keep_values(store, term, kept_symbols)?;
        states = kept_states;
    }
    Ok(Status::AtFixpoint)
}
