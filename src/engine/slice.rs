//! A search whose stack is in borrowed memory, for depths that are known only at run time.

use super::{
    Backtrack, Driver, Outcome, Plain, Problem, Search, SearchState, Stack, StackEntry, Stats,
};
use crate::ErrorKind;

/// A depth-first search of a [`Problem`], with its stack in a borrowed slice. If a path has more
/// moves than the slice has slots, it fails with [`ErrorKind::WorkspaceFull`].
///
/// A slot is any type that converts to and from a [`StackEntry`].
pub struct SliceBacktracker<'a, P: Problem, T> {
    state: SliceState<P::Frame>,
    slots: &'a mut [T],
    problem: P,
}

impl<'a, P: Problem, T> SliceBacktracker<'a, P, T>
where
    T: Copy + From<StackEntry<P::Frame, P::Move>> + Into<StackEntry<P::Frame, P::Move>>,
{
    /// Creates a search of `problem`, with `slots` as its stack.
    pub const fn new(problem: P, slots: &'a mut [T]) -> Self {
        Self { state: SliceState::new(), slots, problem }
    }

    /// The problem, with the moves on the current path applied.
    pub const fn problem(&self) -> &P {
        &self.problem
    }

    /// The moves of the current solution, or `None` unless the search is stopped at one.
    pub fn moves(
        &self,
    ) -> Option<impl ExactSizeIterator<Item = P::Move> + DoubleEndedIterator + Clone> {
        Some(self.state.solution(self.slots)?.iter().map(|&slot| slot.into().mv))
    }
}

impl<P: Problem, T> Search for SliceBacktracker<'_, P, T>
where
    T: Copy + From<StackEntry<P::Frame, P::Move>> + Into<StackEntry<P::Frame, P::Move>>,
{
    fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
        self.state.run(&mut Plain, &mut self.problem, self.slots, budget)
    }

    fn stats(&self) -> Stats {
        self.state.stats()
    }
}

impl<P: Problem<Move: PartialEq>, T> Backtrack for SliceBacktracker<'_, P, T>
where
    T: Copy + From<StackEntry<P::Frame, P::Move>> + Into<StackEntry<P::Frame, P::Move>>,
{
    type Move = P::Move;

    #[inline(always)]
    fn run_with(
        &mut self,
        driver: &mut impl Driver<P::Move>,
        budget: u32,
    ) -> Result<Outcome, ErrorKind> {
        self.state.run(driver, &mut self.problem, self.slots, budget)
    }
}

/// The state of a [`SliceBacktracker`], without its problem and its slice. A search that owns its
/// stack memory stores this instead, because a struct cannot hold a reference to its own field.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub(crate) struct SliceState<F> {
    search: SearchState<F>,
    depth: usize,
}

impl<F: Copy> SliceState<F> {
    #[inline(always)]
    pub(crate) const fn new() -> Self {
        Self { search: SearchState::new(), depth: 0 }
    }

    pub(crate) const fn stats(&self) -> Stats {
        self.search.stats()
    }

    pub(crate) const fn at_solution(&self) -> bool {
        self.search.at_solution()
    }

    /// See [`SearchState::accepts_setting`].
    pub(crate) const fn accepts_setting(&mut self) -> bool {
        self.search.accepts_setting()
    }

    /// The slots in use, if the search has just stopped at a solution.
    pub(crate) fn solution<'s, T>(&self, slots: &'s [T]) -> Option<&'s [T]> {
        slots.get(..self.depth).filter(|_| self.at_solution())
    }

    /// Runs the search. It must be given the same slots each time.
    #[inline(always)]
    pub(crate) fn run<P: Problem<Frame = F>, T>(
        &mut self,
        driver: &mut impl Driver<P::Move>,
        problem: &mut P,
        slots: &mut [T],
        budget: u32,
    ) -> Result<Outcome, ErrorKind>
    where
        T: Copy + From<StackEntry<F, P::Move>> + Into<StackEntry<F, P::Move>>,
    {
        let mut stack = SliceStack { slots, len: &mut self.depth };
        driver.drive(problem, &mut stack, &mut self.search, budget)
    }
}

struct SliceStack<'a, T> {
    /// The entries, oldest first, then the room for more.
    slots: &'a mut [T],
    len: &'a mut usize,
}

impl<F, M, T> Stack<F, M> for SliceStack<'_, T>
where
    T: Copy + From<StackEntry<F, M>> + Into<StackEntry<F, M>>,
{
    #[inline(always)]
    fn push(&mut self, entry: StackEntry<F, M>) -> Result<(), ErrorKind> {
        *self.slots.get_mut(*self.len).ok_or(ErrorKind::WorkspaceFull)? = entry.into();
        *self.len += 1;
        Ok(())
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<StackEntry<F, M>> {
        let top = *self.slots.get(self.len.wrapping_sub(1))?;
        *self.len -= 1;
        Some(top.into())
    }
}
