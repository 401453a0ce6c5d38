//! Seeds, shards, minimising and observers, for any search on the engine.

use super::{
    Backtrack, Cursor, Driver, Event, Node, Observer, Outcome, Problem, Search, Shard, Solve,
    Stack, Stats, shard::Cut, shuffle::Shuffle,
};
use crate::{ErrorKind, error::Fault};
use core::ops::Deref;

/// What to add to a search. Give it to [`Backtrack::guided`].
///
/// ```
/// use tryback::{Guide, engine::Event, prelude::*, queens::Queens};
///
/// let mut dead_ends = 0;
/// let guide = Guide::new().seed(7).observe(|_, event| dead_ends += u64::from(event == Event::DeadEnd));
/// let mut search = Queens::<8>::new().guided(guide);
/// assert_eq!(search.count(u64::MAX), Ok(92));
/// assert_eq!(search.stats().dead_ends, dead_ends);
/// ```
#[derive(Clone, Debug)]
#[repr(C)] // The C layer reaches the observer without knowing `M`.
pub struct Guide<M, O = ()> {
    observer: O,
    course: Course<M>,
}

#[derive(Clone, Debug)]
struct Course<M> {
    seed: u64,
    minimize: bool,
    best: Option<u64>,
    cut: Option<Cut>,
    depth: usize,
    /// The move just taken back, whose sibling comes next.
    previous: Option<M>,
    fault: Fault,
}

impl<M> Guide<M> {
    /// A guide that changes nothing yet.
    pub const fn new() -> Self {
        let course = Course {
            seed: 0,
            minimize: false,
            best: None,
            cut: None,
            depth: 0,
            previous: None,
            fault: Fault::NONE,
        };
        Self { observer: (), course }
    }

    /// Shows each event to `observer`.
    pub fn observe<O: Observer<M>>(self, observer: O) -> Guide<M, O> {
        Guide { observer, course: self.course }
    }
}

impl<M> Default for Guide<M> {
    fn default() -> Self {
        Self::new()
    }
}

impl<M, O> Guide<M, O> {
    /// Varies the order of moves, and keeps the set of solutions. Seed 0 is the problem's own order.
    pub const fn seed(mut self, seed: u64) -> Self {
        self.course.seed = seed;
        self
    }

    /// Searches one shard only. All the shards of a search must have the same seed.
    pub fn shard(mut self, shard: Shard) -> Self {
        self.course.cut = (shard != Shard::WHOLE).then(|| Cut::new(shard));
        self
    }

    /// Yields only solutions that are cheaper than the last, by [`Problem::lower_bound`]. When the
    /// search is exhausted, the last one is the best.
    pub const fn minimize(mut self, minimize: bool) -> Self {
        self.course.minimize = minimize;
        self
    }

    /// When minimising, the cost of the latest solution.
    pub const fn best_cost(&self) -> Option<u64> {
        self.course.best
    }
}

impl<M: Copy + PartialEq, O: Observer<M>> Driver<M> for Guide<M, O> {
    #[inline(always)]
    fn drive<P: Problem<Move = M>>(
        &mut self,
        problem: &mut P,
        stack: &mut (impl Stack<P::Frame, M> + ?Sized),
        cursor: &mut Cursor<P::Frame>,
        budget: u32,
    ) -> Result<Outcome, ErrorKind> {
        let Self { observer, course } = self;
        cursor.run(&mut Steered { problem, observer, course, chosen_from: None }, stack, budget)
    }

    fn keeps_order(&self) -> bool {
        self.course.seed == 0 && self.course.cut.is_none()
    }

    fn cut_forks(&self) -> u32 {
        self.course.cut.as_ref().map_or(0, Cut::most_forks)
    }
}

/// A problem as the engine sees it through a guide.
struct Steered<'a, P: Problem, O> {
    problem: &'a mut P,
    observer: &'a mut O,
    course: &'a mut Course<P::Move>,
    /// With a seed, the frame that `apply` expects for the move just chosen.
    chosen_from: Option<P::Frame>,
}

impl<P: Problem, O: Observer<P::Move>> Steered<'_, P, O> {
    /// Prunes a node just reached, and tells the observer what it has turned out to be.
    #[inline(always)]
    fn arrive(&mut self, node: Node<P::Frame>) -> Node<P::Frame> {
        let wanted = !matches!(node, Node::Dead) && self.in_shard(node) && self.may_improve(node);
        let node = if wanted { node } else { Node::Dead };
        match node {
            Node::Dead => self.observer.see(self.course.depth, Event::DeadEnd),
            Node::Solved => self.observer.see(self.course.depth, Event::Solution),
            Node::Open(_) => {}
        }
        node
    }

    #[inline(always)]
    fn in_shard(&mut self, node: Node<P::Frame>) -> bool {
        let Some(cut) = &mut self.course.cut else { return true };
        cut.admits(self.course.depth, || {
            let Node::Open(mut frame) = node else { return None };
            Some(core::iter::from_fn(|| self.problem.next_move(&mut frame)).count() as u32)
        })
    }

    #[inline(always)]
    fn may_improve(&mut self, node: Node<P::Frame>) -> bool {
        if !self.course.minimize {
            return true;
        }
        let bound = self.problem.lower_bound();
        let improves = bound < self.course.best.unwrap_or(u64::MAX);
        if improves && matches!(node, Node::Solved) {
            self.course.best = Some(bound);
        }
        improves
    }
}

impl<P: Problem<Move: PartialEq>, O: Observer<P::Move>> Problem for Steered<'_, P, O> {
    type Frame = P::Frame;
    type Move = P::Move;

    #[inline(always)]
    fn root(&mut self) -> Node<P::Frame> {
        let node = self.problem.root();
        self.arrive(node)
    }

    #[inline(always)]
    fn next_move(&mut self, frame: &mut P::Frame) -> Option<P::Move> {
        let Course { seed, depth, previous, .. } = *self.course;
        if seed == 0 {
            return self.problem.next_move(frame);
        }
        let choice = Shuffle::new(self.problem, *frame, seed, depth).after(previous);
        let (mv, chosen_from) = self.course.fault.catch(choice)??;
        self.chosen_from = Some(chosen_from);
        Some(mv)
    }

    #[inline(always)]
    fn apply(&mut self, frame: &P::Frame, mv: P::Move) -> Node<P::Frame> {
        let label = self.problem.label(self.course.depth, mv);
        self.course.depth += 1;
        self.course.previous = None;
        self.observer.see(self.course.depth, Event::Try(mv, label));
        let node = self.problem.apply(&self.chosen_from.unwrap_or(*frame), mv);
        self.arrive(node)
    }

    #[inline(always)]
    fn undo(&mut self, mv: P::Move) {
        self.problem.undo(mv);
        let depth = self.course.depth;
        self.course.depth = depth.saturating_sub(1);
        self.course.previous = Some(mv);
        self.observer.see(depth, Event::Undo(mv, self.problem.label(self.course.depth, mv)));
    }

    #[inline(always)]
    fn fault(&self) -> Option<ErrorKind> {
        self.problem.fault().or(self.course.fault.get())
    }
}

/// A search under a [`Guide`]. It dereferences to that search, for reading its solution.
pub struct Guided<S: Backtrack, O = ()> {
    search: S,
    guide: Guide<S::Move, O>,
}

impl<S: Backtrack, O> Guided<S, O> {
    pub(super) fn new(search: S, mut guide: Guide<S::Move, O>) -> Self {
        if !search.stats().is_fresh() {
            guide.course.fault.catch::<()>(Err(ErrorKind::OutOfOrder));
        }
        Self { search, guide }
    }

    /// When minimising, the cost of the latest solution.
    pub const fn best_cost(&self) -> Option<u64> {
        self.guide.best_cost()
    }
}

impl<S: Backtrack, O> Deref for Guided<S, O> {
    type Target = S;

    fn deref(&self) -> &S {
        &self.search
    }
}

impl<S: Backtrack, O: Observer<S::Move>> Search for Guided<S, O> {
    fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
        self.search.run_with(&mut self.guide, budget)
    }

    fn stats(&self) -> Stats {
        self.search.stats()
    }
}

impl<S: Backtrack + Solve, O: Observer<S::Move>> Solve for Guided<S, O> {
    type Solution = S::Solution;

    fn solution(&self) -> Option<S::Solution> {
        self.search.solution()
    }
}
