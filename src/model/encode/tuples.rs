//! Constraints that list what is allowed: tables, lookups and automata, and also all different.
//!
//! Each allowed tuple gets a literal. For each value of each term, the literals of the tuples that have
//! that value add up to the value's own literal. Those rows remove every value that has no support, and
//! their linear relaxation is exact.

use super::definitions::image;
use super::prelude::*;
use crate::model::propagators::small_regular::Move;

flat_struct! {
    /// A packed literal, with the numbers by which it is grouped.
    pub(super) struct Tuple {
        keys: [i32; 3],
        lit: u32,
    }
}

// The keys. Only an automaton's transitions have the last two.
const VALUE: usize = 0;
const FROM: usize = 1;
const TO: usize = 2;

impl Tuple {
    const fn new(value: i64, lit: Lit) -> Self {
        Self { keys: [value as i32, 0, 0], lit: pack(lit) }
    }

    fn key(&self, key: usize) -> i32 {
        self.keys.get(key).copied().unwrap_or(0)
    }
}

fn lits(tuples: &[Tuple]) -> impl Iterator<Item = Lit> {
    tuples.iter().map(|tuple| unpack(tuple.lit))
}

/// Sorts tuples by a key, and returns each run that has the same.
fn groups(tuples: &mut [Tuple], key: usize) -> impl Iterator<Item = (i32, &mut [Tuple])> {
    sort_by_key(tuples, |tuple| tuple.key(key));
    let mut rest = tuples;
    core::iter::from_fn(move || {
        let value = rest.first()?.key(key);
        let (len, run) = (rest.iter().take_while(|it| it.key(key) == value).count(), &mut rest);
        Some((value, run.split_off_mut(..len)?))
    })
}

impl Encoder<'_, '_> {
    /// Makes each value of a term hold exactly when one of the tuples with that value does.
    fn support(&mut self, term: Term) -> Encoded {
        let values = self.values(term)?;
        let mut groups = groups(&mut self.tuples, VALUE).peekable();
        for (value, lit) in values.iter() {
            let group = groups.next_if(|&(key, _)| i64::from(key) == value);
            self.out.add_up_to(lits(group.map_or(&[], |(_, tuples)| tuples)), lit)?;
        }
        Ok(())
    }

    fn allows(&self, term: Term, value: i64) -> Encoded<bool> {
        Ok(self.integer(term.slot)?.domain().contains(value - term.offset()))
    }

    pub(super) fn distinct(&mut self, c: &Constraint) -> Encoded {
        self.tuples.truncate(0);
        for &term in c.terms {
            self.values(term)?
                .iter()
                .try_for_each(|(value, lit)| self.tuples.push(Tuple::new(value, lit)))?;
        }
        let values = groups(&mut self.tuples, VALUE).count();
        if values < c.terms.len() {
            return self.out.clause(&[]);
        }
        // With as many values as terms, each value must be taken.
        let min = u32::from(values == c.terms.len());
        let mut rows = groups(&mut self.tuples, VALUE).filter(|(_, run)| min > 0 || run.len() > 1);
        rows.try_for_each(|(_, run)| self.out.count(lits(run), min, 1))
    }

    /// The tuples' literals are the value literals of the index.
    pub(super) fn lookup(&mut self, c: &Constraint) -> Encoded {
        let ([index, result], _) = c.split_terms()?;
        self.tuples.truncate(0);
        for (value, lit) in self.values(index)?.iter() {
            let image = image(c, value)? + result.offset();
            match self.allows(result, image)? {
                true => self.tuples.push(Tuple::new(image, lit))?,
                false => self.out.clause(&[!lit])?,
            }
        }
        if self.defines(c, result.slot)? { Ok(()) } else { self.support(result) }
    }

    /// The second key of a tuple is where its row starts in the data.
    pub(super) fn table(&mut self, c: &Constraint) -> Encoded {
        let (width, mut start) = (narrow(c.terms.len()), 0);
        let cell = |place: u32| at(c.data, place).map(u32::cast_signed);
        self.tuples.truncate(0);
        while start < narrow(c.data.len()) {
            let mut is_live = true;
            for (place, &term) in (start..).zip(c.terms) {
                is_live &= self.allows(term, cell(place)?.into())?;
            }
            if is_live {
                let lit = pack(self.out.variable()?);
                self.tuples.push(Tuple { keys: [0, start.cast_signed(), 0], lit })?;
            }
            start += width;
        }
        for (column, &term) in (0..).zip(c.terms) {
            for Tuple { keys: [value, start, _], .. } in self.tuples.iter_mut() {
                *value = cell(start.cast_unsigned() + column)?;
            }
            self.support(term)?;
        }
        Ok(())
    }

    /// The supports are listed already, so the tuples only hold the literal of each row.
    pub(super) fn compact_table(&mut self, c: &Constraint) -> Encoded {
        let ([block_len, blocks], supports) = c.split_data()?;
        let (block_len, blocks) = (block_len.bits() as u32, blocks.bits() as u32);
        let rows = |block: u32, column: &Term, index: i64| {
            let place = block * block_len + (column.offset() + index) as u32;
            items::<Pair, u32>(supports).get(place as usize).map_or(0, |rows| rows.bits())
        };
        self.tuples.truncate(0);
        for block in 0..blocks {
            let mut live = u64::MAX;
            for column in c.terms {
                let indices = ones(self.integer(column.slot)?.word);
                live &= indices.fold(0, |union, index| union | rows(block, column, index.into()));
            }
            for bit in 0..u64::BITS {
                let lit = if live >> bit & 1 != 0 { self.out.variable()? } else { FALSE };
                self.tuples.push(Tuple::new(0, lit))?;
            }
        }
        for column in c.terms {
            for (index, lit) in self.values(Term { k: 0, ..*column })?.iter() {
                let numbers = (0..blocks).flat_map(|block| {
                    ones(rows(block, column, index)).map(move |bit| 64 * block + bit)
                });
                let tuples = numbers.filter_map(|number| self.tuples.get(number as usize));
                self.out.add_up_to(tuples.map(|tuple| unpack(tuple.lit)), lit)?;
            }
        }
        Ok(())
    }

    pub(super) fn regular(&mut self, c: &Constraint) -> Encoded {
        let (&[states, symbols, start], rest) = or_internal_error(c.data.split_first_chunk())?;
        let (next, accepting) =
            or_internal_error(rest.split_at_checked((states * symbols) as usize))?;
        let pairs = (0..states).flat_map(|from| (0..symbols).map(move |symbol| (symbol, from)));
        let transitions = pairs.zip(next).filter(|&(_, &to)| to < states);
        let transitions = transitions.map(|((symbol, from), &to)| [symbol, from, to]);
        self.automaton(c.terms, states, start, accepting.iter().copied(), &transitions)
    }

    pub(super) fn small_regular(&mut self, c: &Constraint) -> Encoded {
        let ([start, accepting], moves) = c.split_data()?;
        let transitions = items::<Move, u32>(moves).iter().flat_map(|it| {
            let sources = (0..u64::BITS - it.from.bits().leading_zeros())
                .filter(|from| it.from.bits() >> from & 1 != 0);
            sources.map(|from| [it.symbol, from, (from + it.rotation) % u64::BITS])
        });
        let start = start.bits().trailing_zeros();
        self.automaton(c.terms, u64::BITS, start, ones(accepting.bits()), &transitions)
    }

    /// A tuple is a transition `[symbol, from, to]` at one point in the sequence, on some path from the
    /// start to an accepting state. A state holds exactly when one transition enters it and one leaves.
    fn automaton(
        &mut self,
        terms: &[Term],
        states: u32,
        start: u32,
        accepting: impl Iterator<Item = u32>,
        transitions: &(impl Iterator<Item = [u32; 3]> + Clone),
    ) -> Encoded {
        // For each point and state, a packed literal. It is `TRUE` at first if the state can lead to an
        // accepting one, and the forward pass then puts the state's own literal there.
        let (length, is_dead) = (narrow(terms.len()), |cell: u32| cell == pack(FALSE));
        let cells = (terms.len() + 1).saturating_mul(states as usize);
        self.states.get_mut(..cells).ok_or(TOO_LARGE)?.fill(pack(FALSE));
        for state in accepting {
            *at_mut(self.states, length * states + state)? = pack(TRUE);
        }
        for point in (0..length).map(|from_end| length - 1 - from_end) {
            let term = at(terms, point)?;
            self.out.spend(u64::from(states) / 8)?;
            for [symbol, from, to] in transitions.clone() {
                if !is_dead(at(self.states, (point + 1) * states + to)?)
                    && self.allows(term, symbol.into())?
                {
                    *at_mut(self.states, point * states + from)? = pack(TRUE);
                }
            }
        }
        let starts = unpack(at(self.states, start)?);
        self.out.clause(&[starts])?;
        span_mut(self.states, 0, states)?.fill(pack(FALSE));
        *at_mut(self.states, start)? = pack(starts);

        for (point, &term) in (0..).zip(terms) {
            let (before, after) = (point * states, (point + 1) * states);
            self.tuples.truncate(0);
            for keys @ [symbol, from, to] in transitions.clone() {
                let lit = at(self.states, before + from)?;
                if !is_dead(lit)
                    && !is_dead(at(self.states, after + to)?)
                    && self.allows(term, symbol.into())?
                {
                    self.tuples.push(Tuple { keys: keys.map(u32::cast_signed), lit })?;
                }
            }
            // The only transition that leaves or enters a state shares the state's literal.
            for (from, leaving) in groups(&mut self.tuples, FROM).filter(|(_, run)| run.len() > 1) {
                for tuple in &mut *leaving {
                    tuple.lit = pack(self.out.variable()?);
                }
                self.out.add_up_to(
                    lits(leaving),
                    unpack(at(self.states, before + from.cast_unsigned())?),
                )?;
            }
            self.support(term)?;
            span_mut(self.states, after, after + states)?.fill(pack(FALSE));
            for (to, entering) in groups(&mut self.tuples, TO) {
                *at_mut(self.states, after + to.cast_unsigned())? = match *entering {
                    [only] => only.lit,
                    _ => {
                        let state = self.out.variable()?;
                        self.out.add_up_to(lits(entering), state)?;
                        pack(state)
                    }
                };
            }
        }
        Ok(())
    }
}
