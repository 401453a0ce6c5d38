//! The search loop.

use super::{Node, Outcome, Problem, Stack, StackEntry, Stats};
use crate::ErrorKind;

/// The progress of a search: all of its state except the problem and the stack.
#[derive(Clone, Copy, Debug)]
#[repr(C)] // With `phase` between the zeros, setting one up links no `memset` into firmware.
pub struct SearchState<F> {
    steps: u64,
    dead_ends: u64,
    phase: Phase,
    /// The current choice point: the untried moves after those on the stack. `None` at a solution.
    top: Option<F>,
    solutions: u64,
}

/// `Solved`, `Paused` and `Exhausted` have the same discriminants as in [`Outcome`], so converting
/// needs no table.
#[derive(Clone, Copy, Debug)]
enum Phase {
    /// The next step examines the root.
    AtRoot,
    Solved,
    Paused,
    Exhausted,
    /// The next step resumes the latest move, or the root.
    Pending,
    Failed(ErrorKind),
}

impl<F: Copy> SearchState<F> {
    /// Creates the state of a search that has not started.
    // A function, because a constant would share a linker section with every other constant of its
    // size, and firmware would link them all.
    pub const fn new() -> Self {
        Self { steps: 0, dead_ends: 0, phase: Phase::AtRoot, top: None, solutions: 0 }
    }

    /// The numbers of steps, dead ends and solutions so far.
    pub const fn stats(&self) -> Stats {
        Stats { steps: self.steps, dead_ends: self.dead_ends, solutions: self.solutions }
    }

    /// Whether the moves on the stack are a solution.
    pub const fn at_solution(&self) -> bool {
        matches!(self.phase, Phase::Solved)
    }

    /// Whether a setter may still change the search. If it is too late, the search fails with
    /// [`ErrorKind::OutOfOrder`] at its next run, so that the setting is not silently ignored.
    pub(crate) const fn accepts_setting(&mut self) -> bool {
        if !self.stats().is_fresh() {
            self.phase = Phase::Failed(ErrorKind::OutOfOrder);
        }
        self.stats().is_fresh()
    }

    /// Continues the search for at most `budget` steps. It is inlined so that the loop is compiled
    /// with the caller's target features.
    #[inline(always)]
    pub(super) fn run<P: Problem<Frame = F>>(
        &mut self,
        problem: &mut P,
        stack: &mut (impl Stack<F, P::Move> + ?Sized),
        budget: u32,
    ) -> Result<Outcome, ErrorKind> {
        if budget == 0 {
            return Ok(Outcome::Paused);
        }
        if !matches!(self.phase, Phase::Exhausted | Phase::Failed(_)) {
            let mut left = budget;
            let phase = self.advance(problem, stack, &mut left);
            self.phase = problem.fault().map_or(phase, Phase::Failed);
            self.steps += u64::from(budget - left);
            self.solutions += u64::from(self.at_solution());
        }
        match self.phase {
            Phase::AtRoot | Phase::Paused | Phase::Pending => Ok(Outcome::Paused),
            Phase::Solved => Ok(Outcome::Solution),
            Phase::Exhausted => Ok(Outcome::Exhausted),
            Phase::Failed(kind) => Err(kind),
        }
    }

    /// Runs until a solution is found, the search is exhausted, or `left` reaches 0. `left` must be
    /// at least 1.
    ///
    /// This handles the rare steps, which examine the root or resume a pending move, and leaves
    /// the rest to [`try_moves`](Self::try_moves).
    #[inline(always)]
    fn advance<P: Problem<Frame = F>>(
        &mut self,
        problem: &mut P,
        stack: &mut (impl Stack<F, P::Move> + ?Sized),
        left: &mut u32,
    ) -> Phase {
        let mut phase = self.phase;
        loop {
            if let Phase::AtRoot | Phase::Pending = phase {
                *left -= 1;
                let at_root = matches!(phase, Phase::AtRoot);
                phase = match if at_root { problem.root() } else { problem.resume() } {
                    Node::Solved => return Phase::Solved,
                    Node::Dead if at_root => return Phase::Exhausted,
                    Node::Pending => Phase::Pending,
                    Node::Open(frame) => {
                        self.top = Some(frame);
                        Phase::Paused
                    }
                    // There is no frame to take moves from, so the next step undoes this move.
                    Node::Dead => {
                        self.dead_ends += 1;
                        Phase::Paused
                    }
                };
            }
            if !matches!(phase, Phase::Pending) {
                phase = self.try_moves(problem, stack, left);
            }
            if *left == 0 || !matches!(phase, Phase::AtRoot | Phase::Pending) {
                return phase;
            }
        }
    }

    /// The main loop. Each step tries one move or undoes one. Invariant: between steps, the stack
    /// holds exactly the moves that the problem has applied and not undone.
    #[inline(always)]
    fn try_moves<P: Problem<Frame = F>>(
        &mut self,
        problem: &mut P,
        stack: &mut (impl Stack<F, P::Move> + ?Sized),
        left: &mut u32,
    ) -> Phase {
        let mut top = self.top;
        while *left > 0 {
            *left -= 1;
            if !problem.wants_restart()
                && let Some(frame) = &mut top
                && let Some(mv) = problem.next_move(frame)
            {
                let node = problem.apply(frame, mv);
                if let Node::Dead = node {
                    self.dead_ends += 1;
                    problem.undo(mv);
                    continue;
                }
                if let Err(kind) = stack.push(StackEntry { frame: *frame, mv }) {
                    return Phase::Failed(kind);
                }
                let Node::Open(child) = node else {
                    self.top = None;
                    return if let Node::Solved = node { Phase::Solved } else { Phase::Pending };
                };
                *frame = child;
            } else if let Some(StackEntry { frame, mv }) = stack.pop() {
                problem.undo(mv);
                top = Some(frame);
            } else if problem.wants_restart() {
                self.top = None;
                return Phase::AtRoot;
            } else {
                return Phase::Exhausted;
            }
        }
        self.top = top;
        Phase::Paused
    }
}

impl<F: Copy> Default for SearchState<F> {
    fn default() -> Self {
        Self::new()
    }
}
