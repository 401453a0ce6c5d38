//! The state of a partial tour.

use super::board::Board;
use super::order::Order;
use crate::{Cell, ErrorKind, error::Fault};

/// A sentinel that means that the tour may end on any square. It is outside every board.
pub(super) const ANYWHERE: Cell = Cell::new(u16::MAX, u16::MAX);

/// One step of [`lookahead::step`](super::lookahead). It is a pointer so that a program with no
/// puzzles does not link it.
pub(super) type Lookahead = fn(&mut Position, &[u8], &mut [u64]) -> Result<Verdict, ErrorKind>;

/// What the lookahead has found so far.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Verdict {
    Impossible,
    Possible,
    Pending,
}

#[derive(Clone, Copy)]
#[repr(C)] // The bytes stay within reach of Thumb's short offsets.
pub(super) struct Position {
    /// Whether the initial checks have proven that there is no tour. A textbook search ignores
    /// this.
    pub(super) ruled_out: bool,
    /// Whether the required last square has already been visited, or a closed tour would be too
    /// short.
    pub(super) cannot_end: bool,
    /// Whether a square that the tour must visit has no exit at the outset.
    pub(super) has_stranded: bool,
    /// The passes that the lookahead has made over this position.
    pub(super) pass: u8,
    /// Whether the latest step undid a move.
    pub(super) backed_up: bool,
    /// Whether no square is blocked.
    pub(super) is_whole: bool,
    /// The exits of a closed tour's first square, before the first move.
    pub(super) first_exits: u8,
    pub(super) fault: Fault,
    pub(super) board: Board,
    pub(super) head: Cell,
    pub(super) order: Order,
    pub(super) end: Cell,
    pub(super) lookahead: Option<Lookahead>,
    /// The number of *loose* squares: those with only one exit, not counting the head or a required
    /// last square.
    pub(super) loose: usize,
    /// The number of jumps still to make.
    pub(super) left: usize,
    /// The total number of jumps that the search makes.
    pub(super) jumps: usize,
}

impl Position {
    /// The start of an open tour of a whole board.
    #[inline(always)]
    pub(super) const fn new(board: Board, start: Cell) -> Self {
        let mut position = Self::between(board, start, ANYWHERE, board.squares() as usize - 1);
        position.ruled_out = board.obstacle_at(start).is_some();
        position
    }

    /// A path of `jumps` jumps from `head` to `end`.
    #[inline(always)]
    pub(super) const fn between(board: Board, head: Cell, end: Cell, jumps: usize) -> Self {
        Self {
            board,
            head,
            end,
            jumps,
            left: jumps,
            loose: 0,
            order: Order::WARNSDORFF,
            ruled_out: false,
            cannot_end: false,
            has_stranded: false,
            pass: 0,
            backed_up: false,
            is_whole: true,
            first_exits: 0,
            fault: Fault::NONE,
            lookahead: None,
        }
    }
}
