//! The portable search without some of its solutions, for taking over from the vector kernel.

use super::guessing::{CellChoice, Guess, Guessing};
use crate::engine::{Label, MoveOrder, Node, Problem};

/// Returns whether a solution is wanted.
pub(in crate::sudoku) type Filter<'a> = &'a dyn Fn(&[u8; 81]) -> bool;

pub(super) struct Filtered<'a, 'b> {
    pub(super) problem: &'a mut Guessing,
    pub(super) filter: Option<Filter<'b>>,
}

impl Filtered<'_, '_> {
    #[inline(always)]
    fn check(&self, node: Node<CellChoice>) -> Node<CellChoice> {
        let (Node::Solved, Some(is_wanted)) = (node, self.filter) else { return node };
        let mut solution = [0; 81];
        self.problem.write(&mut solution);
        if is_wanted(&solution) { Node::Solved } else { Node::Dead }
    }
}

impl Problem for Filtered<'_, '_> {
    type Frame = CellChoice;
    type Move = Guess;

    #[inline(always)]
    fn root(&mut self) -> Node<CellChoice> {
        let node = self.problem.root();
        self.check(node)
    }

    #[inline(always)]
    fn next_move(&mut self, choice: &mut CellChoice) -> Option<Guess> {
        self.problem.next_move(choice)
    }

    #[inline(always)]
    fn apply(&mut self, choice: &CellChoice, guess: Guess) -> Node<CellChoice> {
        let node = self.problem.apply(choice, guess);
        self.check(node)
    }

    #[inline(always)]
    fn undo(&mut self, guess: Guess) {
        self.problem.undo(guess);
    }

    fn set_move_order(&mut self, order: MoveOrder) {
        self.problem.set_move_order(order);
    }

    fn label(&self, depth: usize, guess: Guess) -> Label {
        self.problem.label(depth, guess)
    }
}
