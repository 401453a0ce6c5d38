//! The *interior* of a board, which is the rows that have no edge queen, and its plain search.

use super::edges::{Edges, attacks};
use crate::engine::{Node, Problem};
use crate::error::{Fault, or_internal_error};
use crate::queens::rows::{Row, first_columns};
use crate::{Cell, ErrorKind};

/// A board of 32 has 30 inner rows, and the edge queens fill at least one.
pub(super) const MAX_ROWS: usize = 29;

/// Bit 0 of each set is column 1, so that a board of 18 fits 16 bits.
#[derive(Clone)]
pub(super) struct Interior {
    /// The columns with no queen.
    pub(super) columns: u32,
    /// How many rows have no edge queen.
    pub(super) len: u8,
    /// The number of each such row on the board.
    pub(super) rows: [u8; 32],
    /// Its squares that no edge queen attacks.
    pub(super) open: [u32; 32],
    depth: u8,
    fault: Fault,
}

impl Interior {
    pub(super) const EMPTY: Self =
        Self { columns: 0, len: 0, rows: [0; 32], open: [0; 32], depth: 0, fault: Fault::NONE };

    pub(super) fn new(edges: Edges, n: u8) -> Self {
        let queens = edges.queens();
        let columns = queens.iter().fold(first_columns(n.into()), |free, q| free & !(1 << q.col));
        let mut interior = Self { columns: columns >> 1, ..Self::EMPTY };
        let free_rows = (0..n).filter(|&row| queens.iter().all(|queen| queen.row != row.into()));
        for ((number, open), row) in interior.rows.iter_mut().zip(&mut interior.open).zip(free_rows)
        {
            let attacked = |queen: &Cell| attacks(queen.col, queen.row.abs_diff(row.into()));
            (*number, *open) =
                (row, queens.iter().fold(columns, |open, queen| open & !attacked(queen)) >> 1);
            interior.len += 1;
        }
        interior
    }

    /// The image of `edges` whose interior is likely to take the least search.
    ///
    /// A search from any of the four sides finds as many solutions. Most of the work is done about
    /// five rows from the end, so the best side leaves the fewest open squares in the rows before.
    pub(super) fn easiest_image(edges: Edges, n: u8) -> Edges {
        /// On a smaller board, comparing the sides takes longer than it saves.
        const SMALLEST: u8 = 14;
        let size = |&image: &Edges| {
            let Self { open, len, .. } = Self::new(image, n);
            let rows = open.into_iter().take(len.saturating_sub(5).into());
            rows.fold(1_u64, |size, open| size.saturating_mul(open.count_ones().into()))
        };
        if n < SMALLEST {
            edges
        } else {
            edges.images().step_by(2).min_by_key(size).unwrap_or(edges)
        }
    }
}

impl Problem for Interior {
    type Frame = Row;
    type Move = u32;

    fn root(&mut self) -> Node<Row> {
        if self.len == 0 { Node::Solved } else { Node::Open(Row::top(self.open[0])) }
    }

    #[inline(always)]
    fn next_move(&mut self, row: &mut Row) -> Option<u32> {
        row.take()
    }

    #[inline(always)]
    fn apply(&mut self, row: &Row, queen: u32) -> Node<Row> {
        let (here, next) = (usize::from(self.depth), usize::from(self.depth) + 1);
        self.depth += 1;
        let Some(&open) = self.fault.catch(or_internal_error(self.open.get(next))) else {
            return Node::Dead;
        };
        // Past the last row the gap means nothing, as no column is left.
        row.place(
            queen,
            &mut self.columns,
            u32::from(self.rows[next].wrapping_sub(self.rows[here]) % 32),
            open,
        )
    }

    #[inline(always)]
    fn undo(&mut self, queen: u32) {
        self.columns ^= queen;
        self.depth -= 1;
    }

    fn fault(&self) -> Option<ErrorKind> {
        self.fault.get()
    }
}
