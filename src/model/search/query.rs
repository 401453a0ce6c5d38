//! A question about a model, and the memory that its search takes.
//!
//! ```text
//! | state | agenda | scratch | brancher | ... the fixed part ... | path and stack | trail |
//! ```

use super::ModelSearch;
use super::brancher::{LONGEST_SCAN, USES_TOURNAMENTS};
use super::level::{Entry, Level};
use super::problem::ModelProblem;
use super::tournament::Tournament;
use crate::error::narrow;
use crate::model::domain::{Term, flat_struct, items_mut};
use crate::model::layout::{Phase, Section};
use crate::model::store::DEAD_END;
use crate::model::trail::{Change, Trail};
use crate::model::{Model, ValueOrder, VariableOrder};
use crate::{Error, ErrorKind, arena::Arena};

/// The levels beyond the model's own that shards may need. See [`Level::PASS`].
const SHARD_LEVELS: usize = 22;
/// In a small workspace, the path gets this many levels before the trail gets anything.
const FIRST_LEVELS: usize = 40;
const LEVEL_BYTES: usize = size_of::<Level>() + size_of::<Entry>();

flat_struct! {
    /// Narrows one variable for one search.
    pub struct Restriction {
        /// The node that declares the variable.
        pub variable: u32,
        /// The least value of a range.
        pub least: i32,
        /// The greatest value of the range.
        pub most: i32,
        /// 0 to keep only the range, or 1 to remove it. A domain that spans more than 64 values
        /// cannot lose a range from its inside.
        pub remove: u32,
    }
}

impl Restriction {
    /// Fixes a variable to a value.
    pub fn fix(variable: impl Into<u32>, value: i32) -> Self {
        Self { variable: variable.into(), least: value, most: value, remove: 0 }
    }
}

/// Variables to branch on before all others.
#[derive(Clone, Copy, Debug, Default)]
pub struct Branching<'a> {
    /// The nodes that declare them.
    pub variables: &'a [u32],
    /// Which of them to choose.
    pub variable_order: VariableOrder,
    /// Which of its values to try first.
    pub value_order: ValueOrder,
}

/// A question about a model, so that one compiled model serves many puzzles. A search copies the lists.
///
/// As a [`Question`](crate::solver::Question), its solution is each variable's value. If it only
/// propagates, that is instead, for each variable, a count of ranges and then each one's two ends.
#[derive(Clone, Copy, Debug)]
pub struct Query<'a, 'q> {
    /// The model.
    pub model: Model<'a>,
    /// What to narrow before the search.
    pub restrictions: &'q [Restriction],
    /// What to branch on before the model's own order.
    pub branching: Branching<'q>,
    /// Whether to stop before the first choice. If propagation does not fail, the search has one
    /// solution, at which [`ModelSearch::domain`] reads what is left.
    pub propagate_only: bool,
}

impl<'a> Query<'a, '_> {
    /// The whole model, in its own order.
    pub fn new(model: Model<'a>) -> Self {
        Self { model, restrictions: &[], branching: Branching::default(), propagate_only: false }
    }

    /// The words of workspace with which the search never runs out, and runs at full speed.
    ///
    /// It also runs in anything down to [`least_words`](Self::least_words). It then recomputes what it
    /// has no room to remember, and a path that gets too deep ends it with
    /// [`WorkspaceFull`](ErrorKind::WorkspaceFull). Which solution comes first may differ.
    pub fn search_words(&self) -> usize {
        let constraints = self.model.tables.items::<u32>(Section::Constraints).len();
        let changes =
            self.max_depth().saturating_mul(3).saturating_add(constraints).saturating_add(64);
        let path = self.max_depth().saturating_mul(LEVEL_BYTES).div_ceil(size_of::<u64>());
        self.least_words().saturating_add(path).saturating_add(Arena::words::<Change>(changes))
    }

    /// The words of workspace that leave no room for the path, which takes 18 bytes a decision.
    pub fn least_words(&self) -> usize {
        let mut search = ModelSearch::empty(self.model);
        Arena::measure(|arena| self.allocate(&mut search.problem, arena))
    }

    fn max_depth(&self) -> usize {
        let depth = usize::try_from(self.model.tables.header.max_depth).unwrap_or(usize::MAX);
        if self.propagate_only { 0 } else { depth.saturating_add(SHARD_LEVELS) }
    }

    /// Sets up the search.
    pub fn search(&self, space: &'a mut [u64]) -> Result<ModelSearch<'a>, Error> {
        let mut search = ModelSearch::empty(self.model);
        self.set_up(&mut search, space).map(|()| search)
    }

    /// Sets up an [`empty`](ModelSearch::empty) search in place, so that a chip's stack holds no copy.
    pub(crate) fn set_up(
        &self,
        search: &mut ModelSearch<'a>,
        space: &'a mut [u64],
    ) -> Result<(), Error> {
        let (problem, mut arena) = (&mut search.problem, Arena::new(space));
        let (order, phases) = self.allocate(problem, &mut arena)?;
        let rest = arena.rest();
        // Two words are set aside, since the path and the stack are each rounded up to a word.
        let room = size_of_val(rest.get(2..).unwrap_or_default()) / LEVEL_BYTES;
        let levels = self.max_depth().min(room).min(FIRST_LEVELS + room / 2);
        let mut arena = Arena::new(rest);
        (problem.path, search.stack) = (arena.scratch(levels)?, arena.scratch(levels)?);
        problem.store.trail = Trail::new(items_mut(items_mut::<u32, u64>(arena.rest())));
        if !self.branching.variables.is_empty() {
            self.write_order(order, phases)?;
            (problem.brancher.order, problem.brancher.phases) = (order, phases);
        }
        problem.brancher.set_up(&problem.store)?;
        problem.progress.set_restarts(problem.brancher.learns());
        problem.propagate_only = self.propagate_only;
        if self.restrictions.is_empty() { Ok(()) } else { self.restrict(problem) }
    }

    /// Allocates the fixed part. Returns room for the order and the phases, if the query has its own.
    fn allocate<'s>(
        &self,
        problem: &mut ModelProblem<'s>,
        arena: &mut Arena<'s>,
    ) -> Result<(&'s mut [Term], &'s mut [Phase]), ErrorKind> {
        let (header, slots) = (self.model.tables.header, problem.entailed);
        let (own, brancher) = (narrow(self.branching.variables.len()), &mut problem.brancher);
        let has_weights = brancher.has_weighted_phase()
            || (own > 0 && self.branching.variable_order == VariableOrder::Weighted);
        let positions = own.saturating_add(narrow(brancher.order.len()));
        let when = |condition: bool, count: u32| if condition { count } else { 0 };
        problem.store.words =
            take(arena, brancher.cursor.saturating_add(1).saturating_add(header.state_words))?;
        problem.store.agenda.set_up(take(arena, header.groups())?, take(arena, header.groups())?);
        problem.scratch = take(arena, header.scratch_words)?;
        problem.narrowed = take(arena, when(!self.restrictions.is_empty(), slots))?;
        problem.best = take(arena, when(has_weights && header.direction != 0, slots))?;
        brancher.weights = take(arena, when(has_weights, slots))?;
        if USES_TOURNAMENTS && positions > LONGEST_SCAN {
            brancher.positions = take(arena, slots)?;
            brancher.tournament = Tournament(take(arena, positions.saturating_mul(2))?);
        }
        let order = take::<u32>(arena, when(own > 0, positions.saturating_mul(2)))?;
        let phases =
            take::<u32>(arena, when(own > 0, narrow(brancher.phases.len() + 1).saturating_mul(3)))?;
        Ok((items_mut(order), items_mut(phases)))
    }

    fn term(&self, node: u32) -> Result<Term, Error> {
        let unknown =
            Error::new(ErrorKind::OutOfRange, "node # is not a variable of this model", [node]);
        self.model.tables.variable(node).ok_or(unknown)
    }

    /// The query's own phase, and then the model's.
    fn write_order(&self, order: &mut [Term], phases: &mut [Phase]) -> Result<(), Error> {
        let Branching { variables, variable_order, value_order } = self.branching;
        let (tables, own) = (self.model.tables, narrow(variables.len()));
        let terms = variables
            .iter()
            .map(|&node| self.term(node))
            .chain(tables.order().iter().copied().map(Ok));
        for (place, term) in order.iter_mut().zip(terms) {
            *place = term?;
        }
        let later = tables
            .items::<Phase>(Section::Phases)
            .iter()
            .map(|it| Phase { end: it.end.saturating_add(own), ..*it });
        let all = [Phase::new(own, variable_order, value_order)].into_iter().chain(later);
        phases.iter_mut().zip(all).for_each(|(place, phase)| *place = phase);
        Ok(())
    }

    /// Works out the narrowed domains, using the store as it will be used in the search.
    fn restrict(&self, problem: &mut ModelProblem) -> Result<(), Error> {
        let store = &mut problem.store;
        store
            .words
            .iter_mut()
            .zip(self.model.tables.slots())
            .for_each(|(word, slot)| *word = slot.word.bits());
        for &Restriction { variable, least, most, remove } in self.restrictions {
            let (term, least, most) = (self.term(variable)?, i64::from(least), i64::from(most));
            let (lo, hi) = store.range(term)?;
            let result = match remove {
                0 => store.clamp(term, least, most),
                1 if !(term.slot.is_wide() && lo < least && least <= most && most < hi) => {
                    store.remove_between(term.slot, least - term.offset(), most - term.offset())
                }
                1 => {
                    let template = "the variable of node # spans over 64 values, so a restriction cannot make a hole in it";
                    return Err(Error::new(ErrorKind::Unsupported, template, [variable]));
                }
                _ => {
                    return Err(Error::new(
                        ErrorKind::OutOfRange,
                        "`remove` is #, but must be 0 or 1",
                        [remove],
                    ));
                }
            };
            problem.is_infeasible |= result == Err(DEAD_END);
        }
        problem
            .narrowed
            .iter_mut()
            .zip(&*store.words)
            .for_each(|(narrowed, &word)| *narrowed = word);
        Ok(())
    }
}

/// Kept out of line, since a copy at each use would cost a chip a kilobyte.
#[inline(never)]
fn take<'a, T: bytemuck::Pod>(arena: &mut Arena<'a>, count: u32) -> Result<&'a mut [T], ErrorKind> {
    arena.scratch(usize::try_from(count).unwrap_or(usize::MAX))
}
