//! The search of a problem, by whichever method suits it.

use super::Spec;
#[cfg(vectors)]
use super::dense::{self, Dense, Layout};
use super::sparse::{self, Sparse};
use crate::arena::Arena;
use crate::engine::{Backtrack, Driver, Plain, Problem, SearchState, SliceBacktracker, Stack};
use crate::solver::Options;
use crate::{Backend, Error, ErrorKind, Outcome, Search, Stats};

/// The solutions of an exact cover problem.
///
/// ```
/// use tryback::cover::{Cover, Spec};
/// use tryback::prelude::*;
///
/// // The options are {0, 1}, {1, 2} and {2}.
/// let spec = Spec { primary: 3, items: &[0, 1, 1, 2, 2], ends: &[2, 4, 5], ..Spec::default() };
/// let mut space = [0; Spec::words_for(3, 3, 5)];
/// let mut cover = Cover::new(&spec, &mut space)?;
/// assert!(cover.next_solution()?);
/// assert!(cover.options().unwrap().eq([0, 2]));
/// assert!(!cover.next_solution()?);
/// # Ok::<(), tryback::Error>(())
/// ```
///
/// In a trace, a move's value is the number of the option chosen. A move can also decide to choose
/// no more options for an item. Its value is then the number of options plus the item's number.
pub struct Cover<'a>(Method<'a>);

#[allow(clippy::large_enum_variant, reason = "there is no heap")]
enum Method<'a> {
    Sparse(SliceBacktracker<'a, Sparse<'a>, sparse::Packed>),
    #[cfg(vectors)]
    Dense(SliceBacktracker<'a, Dense<'a>, dense::Packed>),
}

impl<'a> Method<'a> {
    const fn sparse(&self) -> Option<&Sparse<'a>> {
        match self {
            Self::Sparse(search) => Some(search.problem()),
            #[cfg(vectors)]
            Self::Dense(_) => None,
        }
    }
}

/// Evaluates `$body` on the backtracker of either method.
macro_rules! on_search {
    ($method:expr, $search:ident => $body:expr) => {
        match $method {
            Method::Sparse($search) => $body,
            #[cfg(vectors)]
            Method::Dense($search) => $body,
        }
    };
}

impl<'a> Cover<'a> {
    /// Checks a problem and copies it into `space`, which must have [`Spec::words`] words.
    pub fn new(spec: &Spec, space: &'a mut [u64]) -> Result<Self, Error> {
        Self::with_backend(spec, Backend::best(), space)
    }

    /// Like `new`, on a given back end. The portable back end always uses sparse sets.
    pub fn with_backend(
        spec: &Spec,
        backend: Backend,
        space: &'a mut [u64],
    ) -> Result<Self, Error> {
        spec.check(space)?;
        Self::fastest(spec, backend, space)
    }

    #[cfg_attr(not(vectors), expect(unused_variables))]
    fn fastest(spec: &Spec, backend: Backend, space: &'a mut [u64]) -> Result<Self, Error> {
        #[cfg(vectors)]
        if let Some(layout) = Layout::of(spec).filter(|_| backend != Backend::PORTABLE) {
            let mut arena = Arena::new(space);
            let levels = arena.scratch(layout.depth as usize)?;
            let dense = Dense::new(spec, backend, layout, &mut arena)?;
            return Ok(Self(Method::Dense(SliceBacktracker::new(dense, levels))));
        }
        Self::sparse(spec, false, space)
    }

    /// Creates a search that branches on the first unfinished item, rather than the one with the
    /// fewest moves.
    pub fn textbook(spec: &Spec, space: &'a mut [u64]) -> Result<Self, Error> {
        spec.check(space)?;
        Self::sparse(spec, true, space)
    }

    /// The search of a problem that has been checked, on the back end and in the order of
    /// `options`.
    pub(super) fn of_checked(
        spec: &Spec,
        options: &Options,
        space: &'a mut [u64],
    ) -> Result<Self, Error> {
        if options.textbook {
            Self::sparse(spec, true, space)
        } else {
            Self::fastest(spec, options.backend, space)
        }
    }

    fn sparse(spec: &Spec, textbook: bool, space: &'a mut [u64]) -> Result<Self, Error> {
        let mut arena = Arena::new(space);
        let levels = arena.scratch(spec.ends.len())?;
        Ok(Self(Method::Sparse(SliceBacktracker::new(
            Sparse::new(spec, textbook, &mut arena)?,
            levels,
        ))))
    }

    /// Whether the method is bit sets, rather than sparse sets. The solutions and their order
    /// do not depend on it.
    pub const fn is_dense(&self) -> bool {
        self.0.sparse().is_none()
    }

    /// The options of the current solution in the order in which they were chosen, or `None` unless
    /// the search is stopped at one. That order may differ between back ends.
    pub fn options(&self) -> Option<impl Iterator<Item = u32> + Clone> {
        let sparse = match &self.0 {
            Method::Sparse(search) => {
                Some(search.moves()?.filter(|&mv| search.problem().is_option(mv)))
            }
            #[cfg(vectors)]
            Method::Dense(_) => None,
        };
        let options = sparse.into_iter().flatten();
        #[cfg(vectors)]
        let options = {
            let dense =
                if let Method::Dense(search) = &self.0 { Some(search.moves()?) } else { None };
            options.chain(dense.into_iter().flatten())
        };
        Some(options)
    }

    /// The cost of the current solution, or `None` unless the search is stopped at one.
    pub fn cost(&self) -> Option<u64> {
        self.options().map(|_| self.0.sparse().map_or(0, Sparse::spent))
    }

    /// The depth, and the number of moves there if the last step has opened a node, or else 0.
    pub(super) fn position(&self) -> (u32, u32) {
        on_search!(&self.0, search => (search.problem().depth, search.problem().opened))
    }

    /// The work that sparse sets have done.
    pub(super) fn work(&self) -> u64 {
        self.0.sparse().map_or(0, Sparse::work)
    }

    /// Tells a search that is minimising of a better solution from elsewhere.
    pub(super) fn set_upper_bound(&mut self, cost: u64) {
        self.run_with(&mut SetUpperBound(cost), 0).ok();
    }
}

/// A driver that only passes a cost to the problem.
struct SetUpperBound(u64);

impl Driver<u32> for SetUpperBound {
    fn drive<P: Problem<Move = u32>>(
        &mut self,
        problem: &mut P,
        _: &mut (impl Stack<P::Frame, u32> + ?Sized),
        _: &mut SearchState<P::Frame>,
        _: u32,
    ) -> Result<Outcome, ErrorKind> {
        problem.set_upper_bound(self.0);
        Ok(Outcome::Paused)
    }
}

impl Search for Cover<'_> {
    fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
        self.run_with(&mut Plain, budget)
    }

    fn stats(&self) -> Stats {
        on_search!(&self.0, search => search.stats())
    }
}

impl Backtrack for Cover<'_> {
    type Move = u32;

    fn run_with(
        &mut self,
        driver: &mut impl Driver<u32>,
        budget: u32,
    ) -> Result<Outcome, ErrorKind> {
        on_search!(&mut self.0, search => search.run_with(driver, budget))
    }
}
