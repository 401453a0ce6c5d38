//! The backtracking search: try east, south, west and north, and back out of dead ends.
//!
//! A textbook search frees a cell when it backtracks out of it, and so can take exponential time to
//! find that there is no path. This search marks the cell as a dead end instead, and its
//! [`DeadEndMemo`] decides how long the mark stays valid.

use super::Direction;
use super::packed_grid::{DEAD_END, FREE, GOAL, MARK, Shared, TAKEN, Tried};
use crate::engine::{Label, MoveOrder, Node, Problem};
use crate::error::{Fault, or_internal_error};
use crate::{Cell, ErrorKind};

/// What a search remembers of the cells that it has backed out of.
pub(super) trait DeadEndMemo {
    /// For a cell that is marked as a dead end, whether the mark is still valid.
    fn is_dead_end(&self, at: usize) -> Result<bool, ErrorKind>;

    /// Called with the move order of the next cell. Fails if that order is not supported.
    fn set_move_order(&mut self, order: MoveOrder) -> Result<(), ErrorKind>;

    /// Called as the path enters a cell. Returns the node to report, which may differ from `node`.
    fn enter(&mut self, node: Node<Tried>) -> Node<Tried>;

    /// Whether the cell that the path is backing out of is a dead end.
    fn leave(&mut self, at: usize) -> Result<bool, ErrorKind>;
}

/// The end of the path, and the rules for moving.
#[derive(Clone)]
#[repr(C)] // The bytes stay within reach of Thumb's short offsets.
pub(super) struct Position<R> {
    pub(super) cols: u16,
    /// 2 for right and down only, or else 4.
    pub(super) directions: u8,
    pub(super) textbook: bool,
    fault: Fault,
    memo: R,
    pub(super) head: usize,
}

impl<R> Position<R> {
    /// A position that is outside every maze.
    pub(super) const fn new(memo: R) -> Self {
        Self { head: usize::MAX, cols: 0, directions: 4, textbook: false, fault: Fault::NONE, memo }
    }
}

/// The problem that the engine sees.
pub(super) struct MazeProblem<'a, R> {
    pub(super) at: &'a mut Position<R>,
    pub(super) cells: &'a [Shared],
}

impl<R: DeadEndMemo> MazeProblem<'_, R> {
    #[inline(always)]
    fn beyond(&self, side: Direction) -> usize {
        side.beyond(self.at.head, self.at.cols)
    }

    /// Moves into dead ends are listed too, so that a choice point always lists the same moves.
    #[inline(always)]
    fn can_go(&self, side: Direction) -> bool {
        let byte = |at: usize| self.cells.get(at).map_or(TAKEN, Shared::get);
        let there = byte(self.beyond(side));
        there & MARK != TAKEN
            && byte(self.at.head) & side.bit() | there & side.opposite().bit() == 0
    }

    /// Adds the cell at the head to the path, and examines it.
    #[cfg_attr(vectors, inline(always))]
    #[cfg_attr(not(vectors), inline(never))]
    fn arrive(&mut self) -> Node<Tried> {
        let node = self.take_cell();
        let node = self.at.fault.catch(node).unwrap_or(Node::Dead);
        self.at.memo.enter(node)
    }

    #[inline(always)]
    fn take_cell(&mut self) -> Result<Node<Tried>, ErrorKind> {
        let byte = self.cells.get(self.at.head).ok_or(ErrorKind::OutOfOrder)?;
        let is_dead_end = match byte.get() & MARK {
            GOAL => return Ok(Node::Solved),
            TAKEN => return Ok(Node::Dead),
            DEAD_END => self.at.memo.is_dead_end(self.at.head)?,
            _ => false,
        };
        byte.set(byte.get() & !MARK | TAKEN);
        let is_open = !is_dead_end && self.next_move(&mut { Tried::NONE }).is_some();
        Ok(if is_open { Node::Open(Tried::NONE) } else { Node::Dead })
    }

    #[inline(always)]
    fn release_cell(&mut self) -> Result<(), ErrorKind> {
        let byte = or_internal_error(self.cells.get(self.at.head))?;
        let is_dead_end = self.at.memo.leave(self.at.head)? && !self.at.textbook;
        if byte.get() & MARK != GOAL {
            byte.set(byte.get() & !MARK | if is_dead_end { DEAD_END } else { FREE });
        }
        Ok(())
    }
}

impl<R: DeadEndMemo> Problem for MazeProblem<'_, R> {
    type Frame = Tried;
    type Move = Direction;

    #[inline(always)]
    fn root(&mut self) -> Node<Tried> {
        self.arrive()
    }

    #[cfg_attr(vectors, inline(always))]
    #[cfg_attr(not(vectors), inline(never))]
    fn next_move(&mut self, tried: &mut Tried) -> Option<Direction> {
        // A loop of a fixed length unrolls, which makes each side a constant.
        for turns in 1..5 {
            let side = Direction::from_turns(turns);
            if tried.0 < turns && turns <= self.at.directions && self.can_go(side) {
                tried.0 = turns;
                return Some(side);
            }
        }
        None
    }

    #[inline(always)]
    fn apply(&mut self, _: &Tried, mv: Direction) -> Node<Tried> {
        self.at.head = self.beyond(mv);
        self.arrive()
    }

    #[cfg_attr(vectors, inline(always))]
    #[cfg_attr(not(vectors), inline(never))]
    fn undo(&mut self, mv: Direction) {
        let released = self.release_cell();
        self.at.fault.catch(released);
        self.at.head = self.beyond(mv.opposite());
    }

    #[inline(always)]
    fn set_move_order(&mut self, order: MoveOrder) {
        let accepted = self.at.memo.set_move_order(order);
        self.at.fault.catch(accepted);
    }

    fn label(&self, _: usize, mv: Direction) -> Label {
        let (to, cols) = (self.beyond(mv), usize::from(self.at.cols).max(1));
        Label { cell: Cell::new((to / cols) as u16, (to % cols) as u16), value: mv as u32 }
    }

    #[inline(always)]
    fn fault(&self) -> Option<ErrorKind> {
        self.at.fault.get()
    }
}
