//! A compiled model as the rows of a [`Learner`].
//!
//! An integer gets Boolean variables only in the forms that its constraints ask for (`integers`), and
//! one that merely names a sum or a lookup gets none (`definitions`). Each kind of constraint then has
//! one encoder: `linear` for sums (which `sum` collects), `tuples` for those that list what is allowed,
//! `relations` for small functions, and `sequences` for circuits and schedules.
//!
//! The workspace is fixed beforehand by a rough estimate (`room`). The model is encoded twice: first
//! to measure the rows, and then, if they fit, to write them.
//!
//! ```text
//! | integers | rows | the learner, or scratch memory until the rows are written |
//! ```

mod definitions;
mod integers;
mod linear;
mod relations;
mod room;
mod sequences;
mod sum;
mod tuples;
mod writer;

pub(super) use definitions::Decoder;
pub(super) use room::room;

use super::kind::Kind;
use super::layout::{Constraint, Tables};
use super::{Query, search::ModelSearch};
use crate::learn::{Builder, Learner, Settings, Size};
use crate::solver::{Backtracking, Options};
use crate::{Error, ErrorKind, Outcome, Search, arena::Arena};
use integers::Integer;
use sum::{Linear, Sum};
use tuples::Tuple;
use writer::{List, TOO_LARGE, Writer};

/// A result whose error is [`TOO_LARGE`], unless there is a fault in the library.
type Encoded<T = ()> = Result<T, ErrorKind>;

/// What the encoders' files import.
mod prelude {
    pub(super) use super::writer::{FALSE, List, TOO_LARGE, TRUE, pack, unpack};
    pub(super) use super::{Encoded, Encoder};
    pub(super) use crate::bits::ones;
    pub(super) use crate::error::{narrow, or_internal_error};
    pub(super) use crate::index::{at, at_mut, span, span_mut};
    pub(super) use crate::learn::Lit;
    pub(super) use crate::model::domain::*;
    pub(super) use crate::model::kind::Kind;
    pub(super) use crate::model::layout::{Constraint, NONE};
    pub(super) use crate::model::math::*;
}

/// An encoding that has been measured, and fits its workspace.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub size: Size,
    pub settings: Settings,
    allowance: u64,
    minimizes: bool,
    /// Whether propagation has left any solution possible.
    is_feasible: bool,
}

impl Plan {
    /// Measures the rows for a query's solutions that beat the options' bound. Returns `None` if they
    /// and a learner would not fit in `space`, or if there are more terms than the `allowance`.
    pub(super) fn new(
        query: &Query,
        options: &Options,
        allowance: u64,
        space: &mut [u64],
    ) -> Result<Option<Self>, ErrorKind> {
        let (tables, minimizes) = (query.model.tables, options.minimize);
        let plan = split(tables, space).and_then(|(integers, rest)| {
            let search = propagate(query, options, rest).map_err(|error| error.kind())?;
            let is_feasible = search.is_some();
            for (integer, domains) in
                integers.iter_mut().zip(search.iter().flat_map(|it| it.search().slot_domains()))
            {
                *integer = Integer::new(domains);
            }
            if is_feasible {
                definitions::choose(tables, integers, minimizes)?;
            }
            let (size, settings) = (Size::default(), Settings { seed: options.seed, store: 0 });
            let mut plan = Self { size, settings, allowance, minimizes, is_feasible };
            let scratch = scratch_words(rest);
            let scratch = rest.get_mut(..scratch).ok_or(TOO_LARGE)?;
            plan.size = plan.encode(tables, integers, Builder::measuring(), scratch)?.size();
            plan.settings.store = fit_store(&plan.size, rest)?;
            Ok(plan)
        });
        if let Err(TOO_LARGE) = plan { Ok(None) } else { plan.map(Some) }
    }

    /// Writes the rows into the workspace in which they were measured, and sets up their learner.
    pub(super) fn write<'a>(
        &self,
        tables: Tables<'a>,
        options: &Options,
        space: &'a mut [u64],
    ) -> Result<(Learner<'a>, Decoder<'a>), ErrorKind> {
        let (integers, rest) = split(tables, space)?;
        let scratch = scratch_words(rest);
        let (for_rows, rest) = rest.split_at_mut_checked(self.size.words()).ok_or(TOO_LARGE)?;
        let builder = Builder::new(&self.size, for_rows).map_err(|error| error.kind())?;
        let scratch = rest.get_mut(..scratch).ok_or(TOO_LARGE)?;
        let rows = self.encode(tables, integers, builder, scratch)?.finish();
        let mut learner = Learner::new(rows, &self.settings, rest).map_err(|error| error.kind())?;
        options.bound.inspect(|&bound| learner.set_upper_bound(tables.header.oriented(bound)));
        Ok((learner, Decoder { tables, integers }))
    }

    fn encode<'r>(
        &self,
        tables: Tables,
        integers: &mut [Integer],
        builder: Builder<'r>,
        scratch: &mut [u64],
    ) -> Encoded<Builder<'r>> {
        let (words, mut arena) = (scratch.len(), Arena::new(scratch));
        let mut encoder = Encoder {
            tables,
            minimizes: self.minimizes,
            integers,
            out: Writer::new(builder, self.allowance.min(words as u64))?,
            sum: Sum::new(arena.scratch(words / 6)?),
            tuples: List::new(arena.scratch(words / 6)?),
            states: arena.scratch(words / 2)?,
        };
        if !self.is_feasible {
            encoder.out.clause(&[])?;
            return Ok(encoder.out.builder);
        }
        encoder.integers.iter_mut().for_each(Integer::forget_literals);
        // Sums come last, since they can use whichever literals the other constraints have made.
        for sums in [false, true] {
            for c in tables.constraints() {
                match Linear::read(&c)? {
                    Some(linear) if sums != linear.is_equivalence() => {
                        encoder.linear(&c, &linear)?
                    }
                    None if !sums => encoder.constraint(&c)?,
                    _ => {}
                }
            }
        }
        if self.minimizes {
            encoder.objective()?;
        }
        Ok(encoder.out.builder)
    }
}

/// Narrows the domains at the root, for as long as that is cheap. Returns `None` at a dead end.
fn propagate<'a>(
    query: &Query<'a, '_>,
    options: &Options,
    space: &'a mut [u64],
) -> Result<Option<Backtracking<ModelSearch<'a>>>, Error> {
    let query = Query { propagate_only: true, ..*query };
    let options = query.engine_options(&Options { minimize: false, ..*options })?;
    let mut search = Backtracking::new(query.search(space)?, &options);
    let steps = crate::error::narrow(query.model.words().len());
    Ok((search.run(steps)? != Outcome::Exhausted && search.stats().dead_ends == 0)
        .then_some(search))
}

fn split<'a>(tables: Tables, space: &'a mut [u64]) -> Encoded<(&'a mut [Integer], &'a mut [u64])> {
    let mut arena = Arena::new(space);
    Ok((arena.scratch(tables.slots().len())?, arena.rest()))
}

/// The encoder's lists get half of the words after the integers, and the rows at most the other half.
const fn scratch_words(rest: &[u64]) -> usize {
    rest.len() / 2
}

/// The largest useful clause store that leaves room for everything else.
fn fit_store(size: &Size, space: &[u64]) -> Encoded<u32> {
    let (settings, for_rows) = (Settings::for_size(size), size.words());
    let fixed = for_rows.saturating_add(Learner::words(size, &Settings { store: 0, ..settings }));
    let spare = crate::error::narrow(space.len().saturating_sub(fixed).saturating_sub(1));
    let store = spare.saturating_mul(2).min(settings.store);
    let fits = for_rows <= scratch_words(space) && store >= settings.store / 8;
    if fits { Ok(store) } else { Err(TOO_LARGE) }
}

struct Encoder<'a, 'r> {
    tables: Tables<'a>,
    minimizes: bool,
    /// One for each slot.
    integers: &'a mut [Integer],
    out: Writer<'r>,
    /// The sum and the tuples of the constraint in hand.
    sum: Sum<'a>,
    tuples: List<'a, Tuple>,
    /// Scratch memory for an automaton's states.
    states: &'a mut [u32],
}

impl Encoder<'_, '_> {
    /// Encodes any constraint but a sum.
    fn constraint(&mut self, c: &Constraint) -> Encoded {
        match c.record.kind()? {
            Kind::NotEqual => self.not_equal(c),
            Kind::EqualIff => self.equal_iff(c),
            Kind::Member => self.member(c),
            Kind::Lookup => self.lookup(c),
            Kind::Element => self.element(c),
            Kind::Product => self.product(c),
            Kind::Remainder => self.remainder(c),
            Kind::Power => self.power(c),
            Kind::Maximum => self.maximum(c),
            Kind::Distinct | Kind::WideDistinct => self.distinct(c),
            Kind::Circuit => self.circuit(c),
            Kind::Table => self.table(c),
            Kind::CompactTable => self.compact_table(c),
            Kind::Regular => self.regular(c),
            Kind::SmallRegular => self.small_regular(c),
            Kind::NoOverlap => self.no_overlap(c),
            Kind::Cumulative => self.cumulative(c),
            // These only strengthen an all different that stands beside them.
            Kind::Matching | Kind::Hall => Ok(()),
            Kind::Linear
            | Kind::LongLinear
            | Kind::LinearIff
            | Kind::Plus
            | Kind::SmallSum
            | Kind::Count => Err(ErrorKind::Internal),
        }
    }
}
