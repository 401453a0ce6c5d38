//! Ways to run the search loop.

use super::{Outcome, Problem, SearchState, Stack};
use crate::ErrorKind;

/// A way to run the search loop: [`Plain`], or through a [`Guide`](super::Guide).
pub trait Driver<M> {
    /// Runs the search made up of `problem`, `stack` and `state`, as
    /// [`Search::run`](super::Search::run) does.
    fn drive<P: Problem<Move = M>>(
        &mut self,
        problem: &mut P,
        stack: &mut (impl Stack<P::Frame, M> + ?Sized),
        state: &mut SearchState<P::Frame>,
        budget: u32,
    ) -> Result<Outcome, ErrorKind>;
}

/// Tries every move, in the problem's own order.
#[derive(Clone, Copy, Debug)]
pub struct Plain;

impl<M> Driver<M> for Plain {
    #[inline(always)]
    fn drive<P: Problem<Move = M>>(
        &mut self,
        problem: &mut P,
        stack: &mut (impl Stack<P::Frame, M> + ?Sized),
        state: &mut SearchState<P::Frame>,
        budget: u32,
    ) -> Result<Outcome, ErrorKind> {
        state.run(problem, stack, budget)
    }
}
