//! The board that lists one solution of each symmetry class.

use super::rows::{Row, first_columns, label};
use super::{check_size, symmetry::compare_images};
use crate::engine::{Backtracker, Label, Node, Problem, wraps_search};
use crate::error::{Fault, or_internal_error};
use crate::{Error, ErrorKind, Solve};
use arrayvec::ArrayVec;

/// The solutions up to rotation and reflection, on a board of up to 32 rows. Each class is
/// represented by its first member in dictionary order.
///
/// ```
/// use tryback::{prelude::*, queens::Unique};
///
/// assert_eq!(Unique::new(8)?.solutions().count(), 12);
/// # Ok::<(), tryback::Error>(())
/// ```
#[derive(Clone)]
pub struct Unique(Backtracker<Least, 32>);

impl Unique {
    /// The `n` by `n` board.
    pub fn new(n: u32) -> Result<Self, Error> {
        check_size(n, 32)?;
        Ok(Self(Backtracker::new(Least {
            n,
            free_columns: first_columns(n),
            columns: ArrayVec::new(),
            fault: Fault::NONE,
        })))
    }
}

wraps_search!(impl[] Unique => 0, Move = u32);

impl Solve for Unique {
    /// The column of each row's queen.
    type Solution = ArrayVec<u8, 32>;

    fn solution(&self) -> Option<Self::Solution> {
        self.0.moves().map(|_| self.0.problem().columns.clone())
    }
}

/// The plain search, without the solutions that have an earlier image.
#[derive(Clone)]
struct Least {
    n: u32,
    free_columns: u32,
    columns: ArrayVec<u8, 32>,
    fault: Fault,
}

impl Problem for Least {
    type Frame = Row;
    type Move = u32;

    /// A top queen in the right half has an earlier mirror image.
    fn root(&mut self) -> Node<Row> {
        Node::Open(Row::top(first_columns(self.n.div_ceil(2))))
    }

    #[inline(always)]
    fn next_move(&mut self, row: &mut Row) -> Option<u32> {
        row.take()
    }

    #[inline(always)]
    fn apply(&mut self, row: &Row, queen: u32) -> Node<Row> {
        self.fault
            .catch(or_internal_error(self.columns.try_push(queen.trailing_zeros() as u8).ok()));
        match row.place(queen, &mut self.free_columns, 1, u32::MAX) {
            Node::Solved if compare_images(&self.columns).any(|image| image.is_lt()) => Node::Dead,
            node => node,
        }
    }

    #[inline(always)]
    fn undo(&mut self, queen: u32) {
        self.free_columns ^= queen;
        self.columns.pop();
    }

    fn label(&self, depth: usize, queen: u32) -> Label {
        label(depth, queen)
    }

    fn fault(&self) -> Option<ErrorKind> {
        self.fault.get()
    }
}
