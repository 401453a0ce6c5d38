//! What the engine needs to know about a puzzle.

use super::Label;
use crate::ErrorKind;

/// Where a move has led.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Node<F> {
    /// No solution lies beyond.
    Dead,
    /// The moves so far are a solution.
    Solved,
    /// There are moves to choose from.
    Open(F),
    /// The move needs more work than one step should do. The engine calls [`Problem::resume`] once a
    /// step until that returns something else.
    Pending,
}

/// Who decides the order in which the moves of a choice point are tried.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum MoveOrder {
    /// The problem. Each move is tried, in the order of [`Problem::next_move`].
    #[default]
    Own,
    /// A seed. Any move may be tried first or last, whatever its frame says is left.
    Shuffled,
    /// Several shards, which divide the moves among themselves and may also shuffle them. They must
    /// all list the same moves, so these may depend only on the path to the choice point, and not on
    /// what the search has learnt elsewhere or on the best cost so far.
    Shared,
}

/// What [`Problem::lower_bound`] returns for a problem that has no costs.
pub const NO_COSTS: u64 = u64::MAX - 1;

/// A tree of choices.
///
/// State can live in two places. What is in the `Frame` is restored by copying. What is in `self`
/// must be restored by [`undo`](Self::undo).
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

    /// The position before any move. The engine asks for it once, and again at each restart.
    fn root(&mut self) -> Node<Self::Frame>;

    /// Takes the next untried move out of `frame`.
    ///
    /// Seeds and shards list a choice point's moves from a copy of its frame. For them, this must
    /// change nothing but the frame, and a frame must give the same moves each time it is listed.
    fn next_move(&mut self, frame: &mut Self::Frame) -> Option<Self::Move>;

    /// Makes a move that has just been taken out of `frame`.
    fn apply(&mut self, frame: &Self::Frame, mv: Self::Move) -> Node<Self::Frame>;

    /// Continues the work of a `root` or an `apply` that returned [`Node::Pending`].
    fn resume(&mut self) -> Node<Self::Frame> {
        Node::Dead
    }

    /// Takes back the latest move. It follows each `apply`, whatever that returned, and may come
    /// while the move is still pending.
    fn undo(&mut self, _mv: Self::Move) {}

    /// For minimising: no solution that extends the moves so far costs less than this. At a
    /// solution it is the cost, and `u64::MAX` says that there is none.
    fn lower_bound(&self) -> u64 {
        NO_COSTS
    }

    /// For minimising: only solutions that cost less than `cost` are still wanted. A [`Guide`](super::Guide)
    /// that uses costs calls this before `root`, and at each better solution.
    fn set_upper_bound(&mut self, _cost: u64) {}

    /// A [`Guide`](super::Guide) calls this before each `root` and `apply`, for the node that they
    /// lead to. Without a guide, the order is always [`MoveOrder::Own`].
    fn set_move_order(&mut self, _order: MoveOrder) {}

    /// While this is true, the engine takes back the moves in play, and then calls `root` again, which
    /// must make it false. A restart finds earlier solutions again, unless the search is minimising.
    fn wants_restart(&self) -> bool {
        false
    }

    /// For seeds, which try lower ranks first and shuffle only among equals. A problem whose order
    /// of moves is a heuristic keeps it this way.
    fn rank(&self, _mv: Self::Move) -> u32 {
        0
    }

    /// For observers: what the move means to a person. It is asked in the position before the move,
    /// which has `depth` moves in play.
    fn label(&self, _depth: usize, _mv: Self::Move) -> Label {
        Label::default()
    }

    /// An error that voids the search. The engine asks before it reports any outcome.
    fn fault(&self) -> Option<ErrorKind> {
        None
    }
}
