//! Completes a board that already has some queens.
//!
//! The search branches on the row or column with the fewest free squares. It tries them from a
//! scattered starting point, since always starting at the edge crowds the diagonals there and can
//! cost millions of steps. The problem is NP-complete; a step is linear in the size.

use super::check_size;
use crate::engine::{Backtracker, Label, Node, Problem, wraps_search};
use crate::random::{mix, scale};
use crate::{Cell, Error, ErrorKind, Solve};
use arrayvec::ArrayVec;

/// The solutions that include some given queens, on a board of up to 64 rows.
///
/// ```
/// use tryback::{Cell, prelude::*, queens::Completion};
///
/// let columns = Completion::new(50, &[Cell::new(3, 40)])?.first()?.unwrap();
/// assert_eq!(columns[3], 40);
/// # Ok::<(), tryback::Error>(())
/// ```
#[derive(Clone)]
pub struct Completion(Backtracker<Board, 64>);

impl Completion {
    /// The `n` by `n` board with these queens, none of which may attack another.
    pub fn new(n: u32, givens: &[Cell]) -> Result<Self, Error> {
        check_size(n, 64)?;
        let lines = Lines { free: u64::MAX >> (64 - n), falling: Diagonals::NONE };
        let mut board = Board {
            n: n as u8,
            textbook: false,
            lines: [lines; 2],
            rising: Diagonals::NONE,
            columns: [0; 64],
        };
        for &queen in givens {
            let Cell { row, col } = queen;
            if u32::from(row.max(col)) >= n {
                let template = "(#,#) is off the # by # board";
                let values = [row.into(), col.into(), n, n];
                return Err(Error::new(ErrorKind::OutOfRange, template, values));
            }
            let in_line = board.queens().find(|&other| attack(other, queen));
            match in_line {
                None => board.toggle(queen),
                Some(other) if other == queen => {}
                Some(other) => {
                    let template = "the queens at (#,#) and (#,#) attack each other";
                    let values = [other.row, other.col, row, col].map(u32::from);
                    return Err(Error::new(ErrorKind::Conflict, template, values));
                }
            }
        }
        Ok(Self(Backtracker::new(board)))
    }

    /// Before the first step, chooses to fill the rows from the top and each from the left, as a
    /// textbook does.
    pub fn set_textbook(&mut self, textbook: bool) {
        if let Some(board) = self.0.settings() {
            board.textbook = textbook;
        }
    }
}

wraps_search!(impl[] Completion => 0, Move = Cell);

impl Solve for Completion {
    /// The column of each row's queen.
    type Solution = ArrayVec<u8, 64>;

    fn solution(&self) -> Option<Self::Solution> {
        let Board { columns, n, .. } = self.0.problem();
        self.0.moves().map(|_| columns.iter().copied().take(usize::from(*n)).collect())
    }
}

/// Whether two cells share a line.
fn attack(a: Cell, b: Cell) -> bool {
    a.row == b.row || a.col == b.col || a.row.abs_diff(b.row) == a.col.abs_diff(b.col)
}

/// A set of up to 128 diagonals. WebAssembly would call a function for each shift of a `u128`.
#[derive(Clone, Copy)]
struct Diagonals {
    low: u64,
    high: u64,
}

impl Diagonals {
    const NONE: Self = Self { low: 0, high: 0 };

    const fn toggle(&mut self, diagonal: u16) {
        let bit = 1 << (diagonal % 64);
        self.low ^= if diagonal < 64 { bit } else { 0 };
        self.high ^= if diagonal < 64 { 0 } else { bit };
    }

    /// The 64 diagonals from `first` on, which is below 64.
    const fn window(self, first: u8) -> u64 {
        self.low >> first | self.high << 1 << (63 - first)
    }
}

/// The board seen along its rows, or along its columns.
#[derive(Clone, Copy)]
struct Lines {
    /// The lines with no queen.
    free: u64,
    /// The taken diagonals that run down to the right, at bit `63 - line + place`.
    falling: Diagonals,
}

#[derive(Clone)]
struct Board {
    n: u8,
    textbook: bool,
    /// The rows, then the columns.
    lines: [Lines; 2],
    /// The taken diagonals that run up to the right, at bit `row + col`.
    rising: Diagonals,
    /// The column of each row's queen. The entries of rows without a queen mean nothing.
    columns: [u8; 64],
}

/// A row or a column, and the places along it that are still to try.
#[derive(Clone, Copy)]
struct Choice {
    untried: u64,
    is_column: bool,
    line: u8,
    first: u8,
}

impl Board {
    /// Places a queen, or removes it.
    fn toggle(&mut self, Cell { row, col }: Cell) {
        for (lines, (line, place)) in self.lines.iter_mut().zip([(row, col), (col, row)]) {
            lines.free ^= 1 << line;
            lines.falling.toggle(63 - line + place);
        }
        self.rising.toggle(row + col);
        self.columns[usize::from(row % 64)] = col as u8;
    }

    fn queens(&self) -> impl Iterator<Item = Cell> {
        let rows = (0..self.n.into()).zip(self.columns);
        let taken = rows.filter(|(row, _)| self.lines[0].free >> row & 1 == 0);
        taken.map(|(row, col)| Cell::new(row, col.into()))
    }

    /// Branches on the line with the fewest free squares.
    fn tightest_line(&self) -> Node<Choice> {
        let (mut best, mut fewest) = (Node::Solved, u32::MAX);
        let first =
            scale(mix(self.rising.window(0) ^ self.lines[1].free) as u32, self.n.into()) as u8;
        for is_column in [false, true] {
            let Lines { mut free, falling } = self.lines[usize::from(is_column)];
            let across = self.lines[usize::from(!is_column)].free;
            while free != 0 {
                let line = free.trailing_zeros() as u8;
                free &= free - 1;
                let untried = across & !(self.rising.window(line) | falling.window(63 - line));
                match untried.count_ones() {
                    0 => return Node::Dead,
                    _ if self.textbook => {
                        return Node::Open(Choice { untried, is_column, line, first: 0 });
                    }
                    count if count < fewest => {
                        (best, fewest) =
                            (Node::Open(Choice { untried, is_column, line, first }), count);
                    }
                    _ => {}
                }
            }
        }
        best
    }
}

impl Problem for Board {
    type Frame = Choice;
    type Move = Cell;

    fn root(&mut self) -> Node<Choice> {
        self.tightest_line()
    }

    fn next_move(&mut self, choice: &mut Choice) -> Option<Cell> {
        let ahead = core::num::NonZero::new(choice.untried.rotate_right(choice.first.into()))?;
        let place = (ahead.trailing_zeros() as u16 + u16::from(choice.first)) % 64;
        choice.untried ^= 1 << place;
        let line = choice.line.into();
        Some(if choice.is_column { Cell::new(place, line) } else { Cell::new(line, place) })
    }

    fn apply(&mut self, _: &Choice, queen: Cell) -> Node<Choice> {
        self.toggle(queen);
        self.tightest_line()
    }

    fn undo(&mut self, queen: Cell) {
        self.toggle(queen);
    }

    fn label(&self, _: usize, cell: Cell) -> Label {
        Label { cell, value: 0 }
    }
}
