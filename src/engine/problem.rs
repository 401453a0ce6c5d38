//! What the engine needs to know about a puzzle.

use super::Label;
use crate::ErrorKind;

/// The kind of position that a move has led to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Node<F> {
    /// A dead end: no solution extends the moves so far.
    Dead,
    /// The moves so far are a solution.
    Solved,
    /// A choice point, with the frame that lists its moves.
    Open(F),
    /// The move needs more work than fits in one step. The engine calls [`Problem::resume`] once
    /// per step until that returns another variant.
    Pending,
}

/// Who decides the order in which the moves of a choice point are tried.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum MoveOrder {
    /// The problem decides. Moves are tried in the order of [`Problem::next_move`].
    #[default]
    Own,
    /// A seed decides. Any move may be tried first or last, so a frame does not show which moves
    /// remain untried.
    Shuffled,
    /// Several shards divide the moves among themselves, and may also shuffle them. Every shard
    /// must list the same moves. The list may therefore depend only on the path to the choice
    /// point, not on what the search has learnt elsewhere or on the best cost so far.
    Shared,
}

/// What [`Problem::lower_bound`] returns for a problem that has no costs.
pub const NO_COSTS: u64 = u64::MAX - 1;

/// A search problem, described as a tree of choices.
///
/// State can be kept in two places. State in the `Frame` is restored automatically on backtracking,
/// because the engine keeps a copy. State in `self` must be restored by [`undo`](Self::undo).
///
/// ```
/// use tryback::engine::{Backtracker, Node, Problem};
/// use tryback::prelude::*;
///
/// /// The ways to climb `n` stairs, one or two at a time.
/// struct Stairs(u8);
///
/// impl Problem for Stairs {
///     type Frame = (u8, u8); // stairs left, and the last stride tried
///     type Move = u8;
///
///     fn root(&mut self) -> Node<(u8, u8)> {
///         Node::Open((self.0, 0))
///     }
///
///     fn next_move(&mut self, (left, stride): &mut (u8, u8)) -> Option<u8> {
///         *stride += 1;
///         (*stride <= 2.min(*left)).then_some(*stride)
///     }
///
///     fn apply(&mut self, &(left, _): &(u8, u8), stride: u8) -> Node<(u8, u8)> {
///         if left == stride { Node::Solved } else { Node::Open((left - stride, 0)) }
///     }
/// }
///
/// assert_eq!(Backtracker::<_, 10>::new(Stairs(10)).count(u64::MAX), Ok(89));
/// ```
pub trait Problem {
    /// A choice point: its untried moves, and any state that is restored by copying.
    type Frame: Copy;
    /// One choice.
    type Move: Copy;

    /// Examines the initial position. The engine calls this once, and again at each restart.
    fn root(&mut self) -> Node<Self::Frame>;

    /// Removes the next untried move from `frame` and returns it.
    ///
    /// A guide with a seed or a shard lists a choice point's moves from a copy of its frame,
    /// possibly several times. To support that, this method must change nothing but the frame, and
    /// equal frames must produce the same moves.
    fn next_move(&mut self, frame: &mut Self::Frame) -> Option<Self::Move>;

    /// Makes a move that `next_move` has just removed from `frame`, and examines the new position.
    fn apply(&mut self, frame: &Self::Frame, mv: Self::Move) -> Node<Self::Frame>;

    /// Continues the work of a `root` or an `apply` that returned [`Node::Pending`].
    fn resume(&mut self) -> Node<Self::Frame> {
        Node::Dead
    }

    /// Undoes the latest move. The engine calls this on backtracking from any `apply`, whatever
    /// that returned, and may do so while the move is still pending.
    fn undo(&mut self, _mv: Self::Move) {}

    /// For minimising: a lower bound on the cost of any solution that extends the moves so far, or
    /// `u64::MAX` if there is no such solution. At a solution, it must be the exact cost.
    fn lower_bound(&self) -> u64 {
        NO_COSTS
    }

    /// For minimising: only solutions that cost less than `cost` are still wanted. A
    /// [`Guide`](super::Guide) that uses costs calls this before `root`, and at each better
    /// solution.
    fn set_upper_bound(&mut self, _cost: u64) {}

    /// A [`Guide`](super::Guide) calls this before each `root` and `apply`, for the node that they
    /// lead to. Without a guide, the order is always [`MoveOrder::Own`].
    fn set_move_order(&mut self, _order: MoveOrder) {}

    /// While this returns true, the engine undoes moves back to the root. It then calls `root`
    /// again, which must reset this to false. After a restart, earlier solutions are found again,
    /// unless the search is minimising.
    fn wants_restart(&self) -> bool {
        false
    }

    /// The priority of a move when there is a seed. Lower ranks are tried first, and only moves of
    /// equal rank are shuffled. Override this to preserve a move-ordering heuristic.
    fn rank(&self, _mv: Self::Move) -> u32 {
        0
    }

    /// Describes a move for observers. It is called in the position before the move, which is
    /// `depth` moves deep.
    fn label(&self, _depth: usize, _mv: Self::Move) -> Label {
        Label::default()
    }

    /// An error that invalidates the search, if one has occurred. The engine checks this before it
    /// reports any outcome.
    fn fault(&self) -> Option<ErrorKind> {
        None
    }
}
