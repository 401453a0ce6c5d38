//! The search of a problem, by whichever method suits it.

use super::Spec;
#[cfg(vectors)]
use super::dense::{self, Dense, Layout};
use super::sparse::{self, Sparse};
use crate::arena::Arena;
use crate::engine::{Backtrack, Driver, Plain, Problem, SearchState, SliceStack, StackEntry};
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
/// In a trace, a move's value is its option. The move that takes no more options for an item has the
/// number of options plus that item.
pub struct Cover<'a>(Method<'a>);

#[allow(clippy::large_enum_variant, reason = "there is no heap")]
enum Method<'a> {
    Sparse(Walk<'a, Sparse<'a>, sparse::Packed>),
    #[cfg(vectors)]
    Dense(Walk<'a, Dense<'a>, dense::Packed>),
}

impl<'a> Method<'a> {
    const fn sparse(&self) -> Option<&Sparse<'a>> {
        match self {
            Self::Sparse(walk) => Some(&walk.problem),
            #[cfg(vectors)]
            Self::Dense(_) => None,
        }
    }
}

/// A problem with its state and its stack.
struct Walk<'a, P: Problem, T> {
    state: SearchState<P::Frame>,
    depth: usize,
    levels: &'a mut [T],
    problem: P,
}

impl<'a, P: Problem<Move = u32>, T> Walk<'a, P, T>
where
    T: Copy + From<StackEntry<P::Frame, u32>> + Into<StackEntry<P::Frame, u32>>,
{
    const fn new(problem: P, levels: &'a mut [T]) -> Self {
        Self { state: SearchState::new(), depth: 0, levels, problem }
    }

    #[inline(always)]
    fn run(&mut self, driver: &mut impl Driver<u32>, budget: u32) -> Result<Outcome, ErrorKind> {
        let mut stack = SliceStack { slots: self.levels, len: &mut self.depth };
        driver.drive(&mut self.problem, &mut stack, &mut self.state, budget)
    }

    /// The move at a depth, if there is one in play.
    fn move_at(&self, depth: usize) -> Option<u32> {
        self.levels.get(..self.depth)?.get(depth).map(|&level| level.into().mv)
    }
}

/// Does the same with the walk of either method.
macro_rules! on_walk {
    ($method:expr, $walk:ident => $body:expr) => {
        match $method {
            Method::Sparse($walk) => $body,
            #[cfg(vectors)]
            Method::Dense($walk) => $body,
        }
    };
}

impl<'a> Cover<'a> {
    /// Checks a problem and copies it into `space`, which must have [`Spec::words`] words.
    pub fn new(spec: &Spec, space: &'a mut [u64]) -> Result<Self, Error> {
        Self::with_backend(spec, Backend::best(), space)
    }

    /// The same on a given back end. The portable one always takes sparse sets.
    #[cfg_attr(not(vectors), expect(unused_variables))]
    pub fn with_backend(
        spec: &Spec,
        backend: Backend,
        space: &'a mut [u64],
    ) -> Result<Self, Error> {
        spec.check(space)?;
        #[cfg(vectors)]
        if let Some(layout) = Layout::of(spec).filter(|_| backend != Backend::PORTABLE) {
            let mut arena = Arena::new(space);
            let levels = arena.scratch(layout.depth as usize)?;
            let dense = Dense::new(spec, backend, layout, &mut arena)?;
            return Ok(Self(Method::Dense(Walk::new(dense, levels))));
        }
        Self::sparse(spec, false, space)
    }

    /// The search that branches on the first unfinished item, rather than the tightest.
    pub fn textbook(spec: &Spec, space: &'a mut [u64]) -> Result<Self, Error> {
        spec.check(space)?;
        Self::sparse(spec, true, space)
    }

    fn sparse(spec: &Spec, textbook: bool, space: &'a mut [u64]) -> Result<Self, Error> {
        let mut arena = Arena::new(space);
        let levels = arena.scratch(spec.ends.len())?;
        Ok(Self(Method::Sparse(Walk::new(Sparse::new(spec, textbook, &mut arena)?, levels))))
    }

    /// Whether the method is bit sets, rather than sparse sets. The solutions and their order
    /// do not depend on it.
    pub const fn is_dense(&self) -> bool {
        self.0.sparse().is_none()
    }

    /// The options of the solution at which the search has just stopped, if it has, in the order in
    /// which it chose them. That order may differ between back ends.
    pub fn options(&self) -> Option<impl Iterator<Item = u32> + Clone> {
        let moves = (0..).map_while(|depth| on_walk!(&self.0, walk => walk.move_at(depth)));
        let options = moves.filter(|&mv| self.0.sparse().is_none_or(|sparse| sparse.is_option(mv)));
        on_walk!(&self.0, walk => walk.state.at_solution()).then_some(options)
    }

    /// The cost of the solution at which the search has just stopped, if it has.
    pub fn cost(&self) -> Option<u64> {
        self.options().map(|_| self.0.sparse().map_or(0, Sparse::spent))
    }
}

impl Search for Cover<'_> {
    fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
        self.run_with(&mut Plain, budget)
    }

    fn stats(&self) -> Stats {
        on_walk!(&self.0, walk => walk.state.stats())
    }
}

impl Backtrack for Cover<'_> {
    type Move = u32;

    fn run_with(
        &mut self,
        driver: &mut impl Driver<u32>,
        budget: u32,
    ) -> Result<Outcome, ErrorKind> {
        on_walk!(&mut self.0, walk => walk.run(driver, budget))
    }
}
