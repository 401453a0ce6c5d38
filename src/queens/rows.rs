//! The plain search: one queen a row, from the top, with the attacked squares as bit sets.

use crate::Cell;
use crate::engine::{Label, Node, Problem};

/// The first `n` columns, where `n` is from 1 to 32. Bit `c` is column `c`.
pub(super) const fn first_columns(n: u32) -> u32 {
    u32::MAX >> (32 - n)
}

/// The attacks of the queens above on one row, and the squares that are still to be tried there.
#[derive(Clone, Copy)]
pub(super) struct Row {
    rising: u32,
    falling: u32,
    untried: u32,
}

impl Row {
    /// The top row, whose queen goes on one of `squares`.
    pub(super) const fn top(squares: u32) -> Self {
        Self { rising: 0, falling: 0, untried: squares }
    }

    /// Takes the leftmost untried square.
    #[inline(always)]
    pub(super) fn take(&mut self) -> Option<u32> {
        if self.untried == 0 {
            return None;
        }
        let queen = self.untried & self.untried.wrapping_neg();
        self.untried ^= queen;
        Some(queen)
    }

    /// Places a queen in this row, and goes `gap` rows down, to one where only `squares` may be used.
    ///
    /// Both diagonal masks shift by one a row, so a set bit always stands over the square it attacks.
    #[inline(always)]
    pub(super) fn place(
        self,
        queen: u32,
        free_columns: &mut u32,
        gap: u32,
        squares: u32,
    ) -> Node<Self> {
        *free_columns ^= queen;
        let (rising, falling) = ((self.rising | queen) >> gap, (self.falling | queen) << gap);
        match squares & *free_columns & !(rising | falling) {
            0 if *free_columns == 0 => Node::Solved,
            0 => Node::Dead,
            untried => Node::Open(Self { rising, falling, untried }),
        }
    }
}

/// The label of a queen, for traces.
pub(super) fn label(row: usize, queen: u32) -> Label {
    Label { cell: Cell::new(row as u16, queen.trailing_zeros() as u16), value: 0 }
}

/// A board of up to 32 columns. A move is the bit of its queen's column.
#[derive(Clone, Copy)]
pub(super) struct Rows {
    /// The columns with no queen.
    pub(super) columns: u32,
}

impl Problem for Rows {
    type Frame = Row;
    type Move = u32;

    #[inline(always)]
    fn root(&mut self) -> Node<Row> {
        Node::Open(Row::top(self.columns))
    }

    #[inline(always)]
    fn next_move(&mut self, row: &mut Row) -> Option<u32> {
        row.take()
    }

    #[inline(always)]
    fn apply(&mut self, row: &Row, queen: u32) -> Node<Row> {
        row.place(queen, &mut self.columns, 1, u32::MAX)
    }

    #[inline(always)]
    fn undo(&mut self, queen: u32) {
        self.columns ^= queen;
    }

    fn label(&self, depth: usize, queen: u32) -> Label {
        label(depth, queen)
    }
}
