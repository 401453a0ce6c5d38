//! The backtracking search: try east, south, west and north, and back out of dead ends.
//!
//! A textbook frees a cell when it backs out of it, and so can take exponential time to learn that
//! there is no path. This search marks the cell as spent. Its [`Recall`] says how long a mark holds.

use super::Direction;
use super::floor::{FREE, GOAL, MARK, SPENT, Shared, TAKEN, Tried};
use crate::engine::{Label, Node, Problem};
use crate::error::{Fault, or_internal_error};
use crate::{Cell, ErrorKind};

/// What a search remembers of the cells that it has backed out of.
pub(super) trait Recall {
    /// What to make of a cell that is marked as spent, or `None` to search it again.
    fn revisit(&self, at: usize) -> Result<Option<Node<Tried>>, ErrorKind>;

    /// Sees, and may overrule, what each cell turns out to be as the path enters it.
    fn enter(&mut self, node: Node<Tried>) -> Node<Tried>;

    /// Whether the cell that the path is backing out of is spent.
    fn leave(&mut self, at: usize) -> Result<bool, ErrorKind>;
}

/// The end of the path, and the rules that it moves by.
#[derive(Clone)]
#[repr(C)] // The bytes stay within reach of Thumb's short offsets.
pub(super) struct Position<R> {
    pub(super) cols: u16,
    /// 2 for right and down only, or else 4.
    pub(super) directions: u8,
    pub(super) textbook: bool,
    fault: Fault,
    recall: R,
    pub(super) head: usize,
}

impl<R> Position<R> {
    /// Off every floor.
    pub(super) const fn new(recall: R) -> Self {
        Self {
            head: usize::MAX,
            cols: 0,
            directions: 4,
            textbook: false,
            fault: Fault::NONE,
            recall,
        }
    }
}

/// The problem that the engine sees.
pub(super) struct Walk<'a, R> {
    pub(super) at: &'a mut Position<R>,
    pub(super) floor: &'a [Shared],
}

impl<R: Recall> Walk<'_, R> {
    #[inline(always)]
    fn beyond(&self, side: Direction) -> usize {
        side.beyond(self.at.head, self.at.cols)
    }

    /// Spent cells count as ways on, so that a choice point always lists the same moves.
    #[inline(always)]
    fn can_go(&self, side: Direction) -> bool {
        let byte = |at: usize| self.floor.get(at).map_or(TAKEN, Shared::get);
        let there = byte(self.beyond(side));
        there & MARK != TAKEN
            && byte(self.at.head) & side.bit() | there & side.opposite().bit() == 0
    }

    /// Takes the cell that the head has come to.
    #[cfg_attr(vectors, inline(always))]
    #[cfg_attr(not(vectors), inline(never))]
    fn arrive(&mut self) -> Node<Tried> {
        let node = self.take_cell();
        let node = self.at.fault.catch(node).unwrap_or(Node::Dead);
        self.at.recall.enter(node)
    }

    #[inline(always)]
    fn take_cell(&mut self) -> Result<Node<Tried>, ErrorKind> {
        let byte = self.floor.get(self.at.head).ok_or(ErrorKind::OutOfOrder)?;
        let known = match byte.get() & MARK {
            GOAL => return Ok(Node::Solved),
            TAKEN => return Ok(Node::Dead),
            SPENT => self.at.recall.revisit(self.at.head)?,
            _ => None,
        };
        byte.set(byte.get() & !MARK | TAKEN);
        Ok(known.unwrap_or_else(|| match self.next_move(&mut { Tried::NONE }) {
            Some(_) => Node::Open(Tried::NONE),
            None => Node::Dead,
        }))
    }

    #[inline(always)]
    fn release_cell(&mut self) -> Result<(), ErrorKind> {
        let byte = or_internal_error(self.floor.get(self.at.head))?;
        let spent = self.at.recall.leave(self.at.head)? && !self.at.textbook;
        if byte.get() & MARK != GOAL {
            byte.set(byte.get() & !MARK | if spent { SPENT } else { FREE });
        }
        Ok(())
    }
}

impl<R: Recall> Problem for Walk<'_, R> {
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

    fn label(&self, _: usize, mv: Direction) -> Label {
        let (to, cols) = (self.beyond(mv), usize::from(self.at.cols).max(1));
        Label { cell: Cell::new((to / cols) as u16, (to % cols) as u16), value: mv as u32 }
    }

    #[inline(always)]
    fn fault(&self) -> Option<ErrorKind> {
        self.at.fault.get()
    }
}
