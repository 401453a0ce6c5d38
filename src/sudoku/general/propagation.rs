//! The search for any size.
//!
//! A move meets a constraint with one of its options. Undoing a move only removes it from the list
//! of moves. The next move first restores a snapshot or, if that has been overwritten, recomputes
//! the position from the clues and moves.
//!
//! On a large or nearly empty grid, a contradiction can hide in a few cells while the search tries
//! everything in the others. So each constraint counts the dead ends that it has caused, and the
//! search branches where options are fewest for that count (dom/wdeg). After a dead end it first
//! returns to the constraint on which it was branching (last conflict).

use super::constraints::{Branch, CELL, Candidate, Constraint, KINDS, label, pack, unpack};
use super::rows::{Row, Rules};
use crate::ErrorKind;
use crate::arena::Arena;
use crate::engine::{Label, MoveOrder, Node, Problem};
use crate::error::{Fault, or_internal_error};
use crate::sudoku::{Shape, grid_search::Ban};
use core::array::from_fn;

const SNAPSHOTS: usize = 4;

/// The dead ends of each constraint of one kind in one unit.
type Weights = [u8; 16];

/// The part of the search that is not in the workspace.
#[derive(Clone)]
pub(super) struct PropagationState {
    pub(super) fault: Fault,
    ban: Ban,
    depth: u16,
    /// The snapshots are a ring, and this is the depth at which each was taken.
    depths: [u16; SNAPSHOTS],
    /// The constraint whose latest option failed at once. It comes first while it is open.
    last_conflict: Option<Constraint>,
}

impl PropagationState {
    pub(super) const fn new(ban: Ban) -> Self {
        Self { fault: Fault::NONE, ban, depth: 0, depths: [0; _], last_conflict: None }
    }

    fn slot(&self) -> usize {
        usize::from(self.depth) % SNAPSHOTS
    }
}

pub(super) struct Propagation<'a> {
    shape: Shape,
    rules: Rules,
    /// The puzzle, and later its latest solution.
    grid: &'a mut [u8],
    /// The clues, and the digits of the moves in play.
    decided: &'a mut [u8],
    weights: &'a mut [Weights],
    rows: &'a mut [Row],
    snapshots: &'a mut [Row],
    state: &'a mut PropagationState,
    order: MoveOrder,
}

impl<'a> Propagation<'a> {
    pub(super) const fn words(shape: Shape) -> usize {
        Arena::words::<u8>(shape.cells())
            + Arena::words::<Weights>(KINDS * shape.side())
            + Arena::words::<Row>((1 + SNAPSHOTS) * shape.side())
    }

    pub(super) fn new(
        shape: Shape,
        grid: &'a mut [u8],
        arena: &mut Arena<'a>,
        state: &'a mut PropagationState,
    ) -> Result<Self, ErrorKind> {
        let (rules, side) = (Rules::new(shape), shape.side());
        let (decided, weights) = (arena.scratch(shape.cells())?, arena.scratch(KINDS * side)?);
        let (rows, snapshots) = (arena.scratch(side)?, arena.scratch(SNAPSHOTS * side)?);
        Ok(Self {
            shape,
            rules,
            grid,
            decided,
            weights,
            rows,
            snapshots,
            state,
            order: MoveOrder::Own,
        })
    }

    /// Each row, with its place in the snapshot for the present depth.
    #[inline(always)]
    fn with_snapshot(&mut self) -> impl Iterator<Item = (&mut Row, &mut Row)> {
        let first = self.state.slot() * self.shape.side();
        self.rows.iter_mut().zip(self.snapshots.get_mut(first..).unwrap_or_default())
    }

    fn decide(&mut self, row: usize, col: usize, digit: u8) -> Result<(), ErrorKind> {
        *or_internal_error(self.decided.get_mut(row * self.shape.side() + col))? = digit;
        Ok(())
    }

    /// Discards all deductions, and removes a banned digit from its cell.
    fn replay(&mut self) -> Result<(), ErrorKind> {
        self.rows.fill(self.rules.blank);
        for (index, ((row, col), digit)) in self.shape.places(self.decided).enumerate() {
            let (digit, kept) = match self.state.ban {
                _ if digit != 0 => (digit, 1 << col),
                Some((cell, digit)) if usize::from(cell) == index => (digit, !(1 << col)),
                _ => continue,
            };
            or_internal_error(self.rows.get_mut(row))?[usize::from(digit - 1) % 16] &= kept;
        }
        Ok(())
    }

    fn start(&mut self) -> Result<Node<Branch>, ErrorKind> {
        self.decided.iter_mut().zip(&*self.grid).for_each(|(cell, &clue)| *cell = clue);
        self.weights.fill([0; 16]);
        self.replay()?;
        self.examine()
    }

    fn play(&mut self, candidate: Candidate) -> Result<Node<Branch>, ErrorKind> {
        let (row, col, digit) = unpack(candidate);
        self.decide(row, col, digit as u8 + 1)?;
        if self.state.depths[self.state.slot()] == self.state.depth {
            self.with_snapshot().for_each(|(row, saved)| *row = *saved);
            or_internal_error(self.rows.get_mut(row))?[digit] = 1 << col;
        } else {
            self.replay()?;
        }
        self.state.depth += 1;
        self.examine()
    }

    fn examine(&mut self) -> Result<Node<Branch>, ErrorKind> {
        if let Err(constraint) = self.rules.propagate(self.rows) {
            return self.bump_weight(constraint).map(|()| Node::Dead);
        }
        let Some(choice) = self.choose() else { return Ok(self.solved()) };
        self.with_snapshot().for_each(|(row, saved)| *saved = *row);
        self.state.depths[self.state.slot()] = self.state.depth;
        Ok(Node::Open(choice))
    }

    /// Adds a dead end to a weight. Old ones decay, so that recent conflicts count for more.
    fn bump_weight(&mut self, constraint: Constraint) -> Result<(), ErrorKind> {
        let (kind, unit, item) = unpack(constraint);
        let weight =
            &mut or_internal_error(self.weights.get_mut(kind * self.shape.side() + unit))?[item];
        *weight += 1;
        if *weight == u8::MAX {
            self.weights.as_flattened_mut().iter_mut().for_each(|weight| *weight /= 2);
        }
        Ok(())
    }

    fn choose(&self) -> Option<Branch> {
        // Shards have met different conflicts but must agree on the tree, so a shared node ignores
        // conflicts.
        let learning = self.order != MoveOrder::Shared;
        if let Some(constraint) = self.state.last_conflict.filter(|_| learning) {
            let (kind, unit, item) = unpack(constraint);
            let options = self.rules.options(self.rows, kind, unit)[item];
            if !options.is_power_of_two() {
                return Some(Branch { constraint, options });
            }
        }
        let (mut best, mut units) = (Best::NONE, self.weights.iter());
        for kind in 0..KINDS {
            for (unit, dead_ends) in (0..self.shape.side()).zip(&mut units) {
                let weights = from_fn(|item| 1 + if learning { dead_ends[item].into() } else { 0 });
                // No open constraint has fewer than two options.
                if best.is_beaten(&[2; 16], &weights) {
                    best.offer(
                        pack(kind, unit, 0),
                        self.rules.options(self.rows, kind, unit),
                        weights,
                    );
                }
            }
            if kind == CELL {
                // With no open cell, no other constraint is open.
                best.choice?;
            }
        }
        best.choice
    }

    fn solved(&mut self) -> Node<Branch> {
        for (row, cells) in self.rows.iter().zip(self.grid.chunks_mut(self.shape.side().max(1))) {
            for (columns, digit) in row.iter().zip(1..).take(cells.len()) {
                if let Some(cell) = cells.get_mut(columns.trailing_zeros() as usize) {
                    *cell = digit;
                }
            }
        }
        Node::Solved
    }
}

/// The open constraint with fewest options for its weight, so far.
struct Best {
    choice: Option<Branch>,
    count: u16,
    weight: u16,
}

impl Best {
    const NONE: Self = Self { choice: None, count: 1, weight: 0 };

    #[inline(always)]
    fn loses_to(&self, count: u16, weight: u16) -> bool {
        (count > 1) & (count * self.weight < self.count * weight)
    }

    #[inline(always)]
    fn is_beaten(&self, counts: &[u16; 16], weights: &[u16; 16]) -> bool {
        (0..16).fold(false, |any, item| any | self.loses_to(counts[item], weights[item]))
    }

    /// Weighs the sixteen constraints from `first` on.
    #[inline(always)]
    fn offer(&mut self, first: Constraint, options: [u16; 16], weights: [u16; 16]) {
        let counts = from_fn(|item| options[item].count_ones() as u16);
        if self.is_beaten(&counts, &weights) {
            for item in 0..16 {
                if self.loses_to(counts[item], weights[item]) {
                    let choice = Branch { constraint: first + item as u16, options: options[item] };
                    *self =
                        Self { choice: Some(choice), count: counts[item], weight: weights[item] };
                }
            }
        }
    }
}

impl Problem for Propagation<'_> {
    type Frame = Branch;
    type Move = Candidate;

    fn set_move_order(&mut self, order: MoveOrder) {
        self.order = order;
    }

    fn root(&mut self) -> Node<Branch> {
        let node = self.start();
        self.state.fault.catch(node).unwrap_or(Node::Dead)
    }

    fn next_move(&mut self, choice: &mut Branch) -> Option<Candidate> {
        choice.take(self.shape)
    }

    fn apply(&mut self, choice: &Branch, candidate: Candidate) -> Node<Branch> {
        let node = self.play(candidate);
        let node = self.state.fault.catch(node).unwrap_or(Node::Dead);
        if matches!(node, Node::Dead) {
            self.state.last_conflict = Some(choice.constraint);
        }
        node
    }

    fn undo(&mut self, candidate: Candidate) {
        let (row, col, _) = unpack(candidate);
        let result = self.decide(row, col, 0);
        self.state.fault.catch(result);
        self.state.depth = self.state.depth.saturating_sub(1);
    }

    fn label(&self, _: usize, candidate: Candidate) -> Label {
        label(candidate)
    }

    fn fault(&self) -> Option<ErrorKind> {
        self.state.fault.get()
    }
}
