//! Sudoku as exact cover.
//!
//! A candidate is a digit in a cell. It meets four constraints, and a solution meets every
//! constraint once. Both are three fields of four bits, in which digits count from 0:
//!
//! ```text
//!                                 bits 8-11   4-7      0-3      its options are
//! a candidate                          row    column   digit
//! a cell needs a digit                 0      row      column   digits
//! a row needs each digit               1      row      digit    columns
//! a column needs each digit            2      column   digit    rows
//! a box needs each digit               3      box      digit    places in the box
//! ```

use crate::Cell;
use crate::bits::Word;
use crate::engine::{Label, StackEntry};
use crate::sudoku::Shape;

pub(super) type Candidate = u16;
pub(super) type Constraint = u16;

pub(super) const CELL: usize = 0;
pub(super) const ROW: usize = 1;
pub(super) const COLUMN: usize = 2;
pub(super) const BOX: usize = 3;
pub(super) const KINDS: usize = 4;

#[inline(always)]
pub(super) const fn pack(high: usize, middle: usize, low: usize) -> u16 {
    (high << 8 | middle << 4 | low) as u16
}

#[inline(always)]
pub(super) const fn unpack(fields: u16) -> (usize, usize, usize) {
    let fields = fields as usize;
    (fields >> 8 & 15, fields >> 4 & 15, fields & 15)
}

pub(super) fn label(candidate: Candidate) -> Label {
    let (row, col, digit) = unpack(candidate);
    Label { cell: Cell::new(row as u16, col as u16), value: digit as u32 + 1 }
}

/// A constraint, and some of its options.
#[derive(Clone, Copy)]
pub(super) struct Branch {
    pub(super) constraint: Constraint,
    pub(super) options: u16,
}

impl Branch {
    /// Takes out the lowest option.
    #[inline(always)]
    pub(super) fn take(&mut self, shape: Shape) -> Option<Candidate> {
        let option = self.options.pop_lowest()? as usize;
        Some(match unpack(self.constraint) {
            (CELL, row, col) => pack(row, col, option),
            (ROW, row, digit) => pack(row, option, digit),
            (COLUMN, col, digit) => pack(option, col, digit),
            (_, number, digit) => {
                let (row, col) = shape.by_box(number, option);
                pack(row, col, digit)
            }
        })
    }
}

impl From<StackEntry<Branch, Candidate>> for [u16; 3] {
    fn from(StackEntry { frame, mv }: StackEntry<Branch, Candidate>) -> Self {
        [frame.constraint, frame.options, mv]
    }
}

impl From<[u16; 3]> for StackEntry<Branch, Candidate> {
    fn from([constraint, options, mv]: [u16; 3]) -> Self {
        Self { frame: Branch { constraint, options }, mv }
    }
}
