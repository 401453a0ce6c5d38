//! The search loop.

use super::{Guide, Guided, Level, Node, Outcome, Problem, Search, Stack, Stats};
use crate::ErrorKind;

/// How far a search has come: all of its state but the problem and the stack.
#[derive(Clone, Copy, Debug)]
#[repr(C)] // With `phase` between the zeros, setting one up links no `memset` into firmware.
pub struct Cursor<F> {
    steps: u64,
    dead_ends: u64,
    phase: Phase,
    /// The moves not yet tried after those on the stack. A solution has none.
    top: Option<F>,
    solutions: u64,
}

/// In the order of [`Outcome`], so that one converts to the other with no table.
#[derive(Clone, Copy, Debug)]
enum Phase {
    Fresh,
    Solved,
    Paused,
    Exhausted,
    Failed(ErrorKind),
}

impl<F: Copy> Cursor<F> {
    /// A search that has not begun.
    // A constant would share its section with all others of its size, and firmware would link them.
    pub const fn new() -> Self {
        Self { steps: 0, dead_ends: 0, phase: Phase::Fresh, top: None, solutions: 0 }
    }

    /// How much the search has done.
    pub const fn stats(&self) -> Stats {
        Stats { steps: self.steps, dead_ends: self.dead_ends, solutions: self.solutions }
    }

    /// Whether the moves on the stack are a solution.
    pub const fn at_solution(&self) -> bool {
        matches!(self.phase, Phase::Solved)
    }

    /// Searches on for at most `budget` steps. Inlining gives the loop its caller's instruction set.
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
        if let Phase::Fresh | Phase::Paused | Phase::Solved = self.phase {
            let mut left = budget;
            let phase = self.advance(problem, stack, &mut left);
            self.phase = problem.fault().map_or(phase, Phase::Failed);
            self.steps += u64::from(budget - left);
            self.solutions += u64::from(self.at_solution());
        }
        match self.phase {
            Phase::Fresh | Phase::Paused => Ok(Outcome::Paused),
            Phase::Solved => Ok(Outcome::Solution),
            Phase::Exhausted => Ok(Outcome::Exhausted),
            Phase::Failed(kind) => Err(kind),
        }
    }

    /// Between steps, the stack holds exactly the moves that the problem has applied and not undone.
    /// A step looks at the root, tries a move or takes one back.
    #[inline(always)]
    fn advance<P: Problem<Frame = F>>(
        &mut self,
        problem: &mut P,
        stack: &mut (impl Stack<F, P::Move> + ?Sized),
        left: &mut u32,
    ) -> Phase {
        let mut top = self.top;
        if let Phase::Fresh = self.phase {
            *left -= 1;
            match problem.root() {
                Node::Open(frame) => top = Some(frame),
                Node::Solved => return Phase::Solved,
                Node::Dead => return Phase::Exhausted,
            }
        }
        while *left > 0 {
            *left -= 1;
            if let Some(frame) = &mut top
                && let Some(mv) = problem.next_move(frame)
            {
                let node = problem.apply(frame, mv);
                if let Node::Dead = node {
                    self.dead_ends += 1;
                    problem.undo(mv);
                    continue;
                }
                if let Err(kind) = stack.push(Level { frame: *frame, mv }) {
                    return Phase::Failed(kind);
                }
                let Node::Open(child) = node else {
                    self.top = None;
                    return Phase::Solved;
                };
                *frame = child;
            } else {
                let Some(Level { frame, mv }) = stack.pop() else { return Phase::Exhausted };
                problem.undo(mv);
                top = Some(frame);
            }
        }
        self.top = top;
        Phase::Paused
    }
}

impl<F: Copy> Default for Cursor<F> {
    fn default() -> Self {
        Self::new()
    }
}

/// A way to run the loop: [`Plain`], or through a [`Guide`].
pub trait Driver<M> {
    /// Runs the search that these three parts make up, as [`Search::run`] does.
    fn drive<P: Problem<Move = M>>(
        &mut self,
        problem: &mut P,
        stack: &mut (impl Stack<P::Frame, M> + ?Sized),
        cursor: &mut Cursor<P::Frame>,
        budget: u32,
    ) -> Result<Outcome, ErrorKind>;

    /// Whether it tries every move in the problem's own order, so that the problem may change that
    /// order as it goes.
    fn keeps_order(&self) -> bool {
        true
    }

    /// The most choice points with several moves that a path has above a shard's cut. Shards must
    /// agree on those, so a problem that learns where to branch may do so only below them.
    fn cut_forks(&self) -> u32 {
        0
    }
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
        cursor: &mut Cursor<P::Frame>,
        budget: u32,
    ) -> Result<Outcome, ErrorKind> {
        cursor.run(problem, stack, budget)
    }
}

/// A search that runs on the engine, and so can take a [`Guide`].
pub trait Backtrack: Search {
    /// The move of its problem.
    type Move: Copy + PartialEq;

    /// Hands the search's parts to `driver`. A search keeps to one driver from its first step.
    fn run_with(
        &mut self,
        driver: &mut impl Driver<Self::Move>,
        budget: u32,
    ) -> Result<Outcome, ErrorKind>;

    /// Puts a search that has not begun under a guide.
    fn guided<O>(self, guide: Guide<Self::Move, O>) -> Guided<Self, O>
    where
        Self: Sized,
    {
        Guided::new(self, guide)
    }
}

impl<S: Backtrack> Backtrack for &mut S {
    type Move = S::Move;

    fn run_with(
        &mut self,
        driver: &mut impl Driver<S::Move>,
        budget: u32,
    ) -> Result<Outcome, ErrorKind> {
        S::run_with(self, driver, budget)
    }
}
