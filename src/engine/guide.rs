//! Seeds, shards, minimising and observers, for any search on the engine.

use super::shuffle::Shuffle;
use super::splitter::{Owner, ShardSplitter};
use super::{
    Driver, Event, MoveOrder, NO_COSTS, Node, Observer, Outcome, Problem, SearchState, Shard, Stack,
};
use crate::{ErrorKind, error::Fault};

/// Adds a seed, a shard, minimising or an observer to a search. Pass it to
/// [`Backtrack::guided`](super::Backtrack::guided).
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
pub struct Guide<M, O = ()> {
    observer: O,
    state: GuideState<M>,
}

#[derive(Clone, Debug)]
struct GuideState<M> {
    seed: u64,
    /// The seed, changed at each restart so that the search does not repeat itself.
    salt: u64,
    /// Only solutions that cost less than this are wanted.
    upper_bound: u64,
    splitter: Option<ShardSplitter>,
    depth: usize,
    /// The move just undone. With a seed, the next move is its successor in the shuffled order.
    previous: Option<M>,
    minimize: bool,
    uses_costs: bool,
    /// Whether `upper_bound` is the cost of a solution that this search has found.
    improved: bool,
    fault: Fault,
}

impl<M> Guide<M> {
    /// Creates a guide that has no effect until its options are set.
    pub const fn new() -> Self {
        let state = GuideState {
            seed: 0,
            salt: 0,
            upper_bound: u64::MAX,
            splitter: None,
            depth: 0,
            previous: None,
            minimize: false,
            uses_costs: false,
            improved: false,
            fault: Fault::NONE,
        };
        Self { observer: (), state }
    }

    /// Reports each event of the search to `observer`.
    pub fn observe<O: Observer<M>>(self, observer: O) -> Guide<M, O> {
        Guide { observer, state: self.state }
    }

    /// Borrows this guide as a driver that reports to `observer`, for one run.
    pub(crate) fn observed_by<O: Observer<M>>(&mut self, observer: &mut O) -> impl Driver<M>
    where
        M: Copy + PartialEq,
    {
        BorrowedGuide { observer, state: &mut self.state }
    }
}

impl<M> Default for Guide<M> {
    fn default() -> Self {
        Self::new()
    }
}

impl<M, O> Guide<M, O> {
    /// Shuffles the order in which moves are tried, without changing the set of solutions. Seed 0
    /// keeps the problem's own order.
    pub const fn seed(mut self, seed: u64) -> Self {
        self.state.seed = seed;
        self
    }

    /// Searches one shard only. All the shards of a search must have the same seed.
    pub fn shard(mut self, shard: Shard) -> Self {
        self.state.splitter = (shard != Shard::WHOLE).then(|| ShardSplitter::new(shard));
        self
    }

    /// Reports only solutions that cost less than the previous one, by branch and bound with
    /// [`Problem::lower_bound`]. Once the search is exhausted, the last solution is optimal. A
    /// problem without costs fails with [`ErrorKind::Unsupported`].
    pub const fn minimize(mut self, minimize: bool) -> Self {
        self.state.minimize = minimize;
        self.state.uses_costs = minimize || self.state.upper_bound != u64::MAX;
        self
    }

    /// Reports only solutions that cost less than `cost`. For example, pass the best cost that
    /// another shard has found, to prune the subtrees that cannot beat it.
    pub const fn bound(mut self, cost: u64) -> Self {
        (self.state.upper_bound, self.state.uses_costs) = (cost, true);
        self
    }

    /// When minimising, the cost of the latest solution.
    pub const fn best_cost(&self) -> Option<u64> {
        if self.state.improved { Some(self.state.upper_bound) } else { None }
    }

    pub(super) fn fail(&mut self, kind: ErrorKind) {
        self.state.fault.catch::<()>(Err(kind));
    }
}

impl<M: Copy + PartialEq, O: Observer<M>> Driver<M> for Guide<M, O> {
    #[inline(always)]
    fn drive<P: Problem<Move = M>>(
        &mut self,
        problem: &mut P,
        stack: &mut (impl Stack<P::Frame, M> + ?Sized),
        search: &mut SearchState<P::Frame>,
        budget: u32,
    ) -> Result<Outcome, ErrorKind> {
        let Self { observer, state } = self;
        BorrowedGuide { observer, state }.drive(problem, stack, search, budget)
    }
}

struct BorrowedGuide<'a, 'b, M, O> {
    observer: &'a mut O,
    state: &'b mut GuideState<M>,
}

impl<M: Copy + PartialEq, O: Observer<M>> Driver<M> for BorrowedGuide<'_, '_, M, O> {
    #[inline(always)]
    fn drive<P: Problem<Move = M>>(
        &mut self,
        problem: &mut P,
        stack: &mut (impl Stack<P::Frame, M> + ?Sized),
        search: &mut SearchState<P::Frame>,
        budget: u32,
    ) -> Result<Outcome, ErrorKind> {
        let (observer, guide) = (&mut *self.observer, &mut *self.state);
        search.run(
            &mut GuidedProblem { problem, observer, guide, chosen_from: None },
            stack,
            budget,
        )
    }
}

/// Wraps a problem, and applies a guide's seed, shard, bound and observer to it.
struct GuidedProblem<'a, P: Problem, O> {
    problem: &'a mut P,
    observer: &'a mut O,
    guide: &'a mut GuideState<P::Move>,
    /// With a seed, the frame that `apply` expects for the move just chosen.
    chosen_from: Option<P::Frame>,
}

impl<P: Problem, O: Observer<P::Move>> GuidedProblem<'_, P, O> {
    /// Calls `reach` to move to a node. The node becomes a dead end if it belongs only to other
    /// shards.
    #[inline(always)]
    fn enter(&mut self, reach: impl FnOnce(&mut P) -> Node<P::Frame>) -> Node<P::Frame> {
        let GuideState { splitter, seed, depth, .. } = self.guide;
        let owner = splitter.as_mut().map_or(Owner::This, |splitter| splitter.enter(*depth));
        self.problem.set_move_order(match owner {
            Owner::This if *seed == 0 => MoveOrder::Own,
            Owner::This => MoveOrder::Shuffled,
            Owner::Several | Owner::Others => MoveOrder::Shared,
        });
        let node = reach(self.problem);
        self.arrive(if owner == Owner::Others { Node::Dead } else { node })
    }

    /// Prunes the node just reached by shard and by cost, and reports a dead end or a solution to
    /// the observer.
    #[inline(always)]
    fn arrive(&mut self, node: Node<P::Frame>) -> Node<P::Frame> {
        let wanted = match node {
            Node::Pending => return node,
            Node::Dead => false,
            Node::Solved | Node::Open(_) => self.in_shard(node) && self.is_cheap_enough(node),
        };
        let node = if wanted { node } else { Node::Dead };
        match node {
            Node::Dead => self.observer.see(self.guide.depth, Event::DeadEnd),
            Node::Solved => self.observer.see(self.guide.depth, Event::Solution),
            Node::Open(_) | Node::Pending => {}
        }
        node
    }

    #[inline(always)]
    fn in_shard(&mut self, node: Node<P::Frame>) -> bool {
        let splitter = self.guide.splitter.as_mut().filter(|splitter| splitter.is_shared());
        let Some(splitter) = splitter else { return true };
        let Node::Open(mut frame) = node else { return splitter.owns_solution() };
        let moves = core::iter::from_fn(|| self.problem.next_move(&mut frame)).count();
        splitter.divide(self.guide.depth, moves as u32);
        true
    }

    #[inline(always)]
    fn is_cheap_enough(&mut self, node: Node<P::Frame>) -> bool {
        if !self.guide.uses_costs {
            return true;
        }
        let cost = self.problem.lower_bound();
        if cost == NO_COSTS {
            return self.guide.fault.catch(Err(ErrorKind::Unsupported)).unwrap_or(false);
        }
        let is_cheaper = cost < self.guide.upper_bound;
        if is_cheaper && self.guide.minimize && matches!(node, Node::Solved) {
            (self.guide.upper_bound, self.guide.improved) = (cost, true);
            self.problem.set_upper_bound(cost);
        }
        is_cheaper
    }
}

impl<P: Problem<Move: PartialEq>, O: Observer<P::Move>> Problem for GuidedProblem<'_, P, O> {
    type Frame = P::Frame;
    type Move = P::Move;

    #[inline(always)]
    fn root(&mut self) -> Node<P::Frame> {
        let guide = &mut *self.guide;
        // Shards restart at different times, so they keep the same salt in order to agree on the
        // order of moves.
        guide.salt = match guide.splitter {
            None if guide.salt != 0 => crate::random::mix(guide.salt) | 1,
            _ => guide.seed,
        };
        guide.previous = None;
        if guide.uses_costs {
            self.problem.set_upper_bound(guide.upper_bound);
        }
        self.enter(P::root)
    }

    #[inline(always)]
    fn next_move(&mut self, frame: &mut P::Frame) -> Option<P::Move> {
        let GuideState { salt, depth, previous, .. } = *self.guide;
        if salt == 0 {
            return self.problem.next_move(frame);
        }
        let choice = Shuffle::new(self.problem, *frame, salt, depth).after(previous);
        let (mv, chosen_from) = self.guide.fault.catch(choice)??;
        self.chosen_from = Some(chosen_from);
        Some(mv)
    }

    #[inline(always)]
    fn apply(&mut self, frame: &P::Frame, mv: P::Move) -> Node<P::Frame> {
        let label = self.problem.label(self.guide.depth, mv);
        self.guide.depth += 1;
        self.guide.previous = None;
        self.observer.see(self.guide.depth, Event::Try(mv, label));
        let frame = self.chosen_from.unwrap_or(*frame);
        self.enter(
            #[inline(always)]
            |problem| problem.apply(&frame, mv),
        )
    }

    #[inline(always)]
    fn resume(&mut self) -> Node<P::Frame> {
        let node = self.problem.resume();
        self.arrive(node)
    }

    #[inline(always)]
    fn undo(&mut self, mv: P::Move) {
        self.problem.undo(mv);
        let depth = self.guide.depth;
        self.guide.depth = depth.saturating_sub(1);
        self.guide.previous = Some(mv);
        self.observer.see(depth, Event::Undo(mv, self.problem.label(self.guide.depth, mv)));
    }

    #[inline(always)]
    fn wants_restart(&self) -> bool {
        self.problem.wants_restart()
    }

    #[inline(always)]
    fn fault(&self) -> Option<ErrorKind> {
        self.problem.fault().or(self.guide.fault.get())
    }
}
