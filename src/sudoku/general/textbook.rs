//! The textbook's search: in the first blank cell, try each digit that no peer has.

use super::constraints::{Branch, CELL, Candidate, label, pack, unpack};
use crate::ErrorKind;
use crate::engine::{Label, Node, Problem};
use crate::error::{Fault, or_internal_error};
use crate::sudoku::Shape;

pub(super) struct Textbook<'a> {
    pub(super) shape: Shape,
    pub(super) grid: &'a mut [u8],
    pub(super) fault: &'a mut Fault,
}

impl Textbook<'_> {
    fn first_blank(&self) -> Node<Branch> {
        let places = || self.shape.places(self.grid);
        let Some((blank, _)) = places().find(|&(_, digit)| digit == 0) else { return Node::Solved };
        let peers = places().filter(|&(place, _)| self.shape.peers(blank, place));
        let taken = peers.fold(0_u32, |set, (_, digit)| set | 1 << digit) >> 1;
        match !taken & ((1 << self.shape.side()) - 1) {
            0 => Node::Dead,
            free => Node::Open(Branch {
                constraint: pack(CELL, blank.0, blank.1),
                options: free as u16,
            }),
        }
    }

    fn write(&mut self, row: usize, col: usize, digit: u8) {
        if let Some(cell) =
            self.fault.catch(or_internal_error(self.grid.get_mut(row * self.shape.side() + col)))
        {
            *cell = digit;
        }
    }
}

impl Problem for Textbook<'_> {
    type Frame = Branch;
    type Move = Candidate;

    fn root(&mut self) -> Node<Branch> {
        self.first_blank()
    }

    fn next_move(&mut self, choice: &mut Branch) -> Option<Candidate> {
        choice.take(self.shape)
    }

    fn apply(&mut self, _: &Branch, candidate: Candidate) -> Node<Branch> {
        let (row, col, digit) = unpack(candidate);
        self.write(row, col, digit as u8 + 1);
        self.first_blank()
    }

    fn undo(&mut self, candidate: Candidate) {
        let (row, col, _) = unpack(candidate);
        self.write(row, col, 0);
    }

    fn label(&self, _: usize, candidate: Candidate) -> Label {
        label(candidate)
    }

    fn fault(&self) -> Option<ErrorKind> {
        self.fault.get()
    }
}
