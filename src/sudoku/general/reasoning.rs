//! The search for any size.
//!
//! A move meets a need with one of its options. Undo only forgets the move: the next one first goes
//! back to a snapshot or, if that has been overwritten, starts again from the clues and moves.
//!
//! On a large or nearly empty grid, a contradiction can hide in a few cells while the search tries
//! everything in the others. So each need counts the dead ends that it has caused, and the search
//! branches where options are fewest for that count.

use super::needs::{CELL, Candidate, Choice, KINDS, Need, label, pack, unpack};
use super::rows::{Row, Rules};
use crate::ErrorKind;
use crate::arena::Arena;
use crate::engine::{Label, Node, Problem};
use crate::error::{Fault, or_internal_error};
use crate::sudoku::{Shape, board::Ban};
use core::array::from_fn;

const SNAPSHOTS: usize = 4;

/// The dead ends of each need of one kind in one unit.
type Blame = [u8; 16];

/// The part of the search that is not in the workspace.
#[derive(Clone)]
pub(super) struct Progress {
    pub(super) fault: Fault,
    ban: Ban,
    depth: u16,
    /// The snapshots are a ring, and this is the depth at which each was taken.
    depths: [u16; SNAPSHOTS],
    /// The need whose latest option failed at once. It comes first while it is open.
    culprit: Option<Need>,
}

impl Progress {
    pub(super) const fn new(ban: Ban) -> Self {
        Self { fault: Fault::NONE, ban, depth: 0, depths: [0; _], culprit: None }
    }

    fn slot(&self) -> usize {
        usize::from(self.depth) % SNAPSHOTS
    }
}

pub(super) struct Reasoning<'a> {
    shape: Shape,
    rules: Rules,
    /// The puzzle, and later its latest solution.
    grid: &'a mut [u8],
    /// The clues, and the digits of the moves in play.
    decided: &'a mut [u8],
    blame: &'a mut [Blame],
    rows: &'a mut [Row],
    snapshots: &'a mut [Row],
    progress: &'a mut Progress,
    /// At a node that shards share, the search ignores blame, so that they agree on the tree.
    is_shared: bool,
}

impl<'a> Reasoning<'a> {
    pub(super) const fn words(shape: Shape) -> usize {
        Arena::words::<u8>(shape.cells())
            + Arena::words::<Blame>(KINDS * shape.side())
            + Arena::words::<Row>((1 + SNAPSHOTS) * shape.side())
    }

    pub(super) fn new(
        shape: Shape,
        grid: &'a mut [u8],
        arena: &mut Arena<'a>,
        progress: &'a mut Progress,
    ) -> Result<Self, ErrorKind> {
        let (rules, side) = (Rules::new(shape), shape.side());
        let (decided, blame) = (arena.scratch(shape.cells())?, arena.scratch(KINDS * side)?);
        let (rows, snapshots) = (arena.scratch(side)?, arena.scratch(SNAPSHOTS * side)?);
        Ok(Self { shape, rules, grid, decided, blame, rows, snapshots, progress, is_shared: false })
    }

    /// Each row, with its place in the snapshot for the present depth.
    #[inline(always)]
    fn with_snapshot(&mut self) -> impl Iterator<Item = (&mut Row, &mut Row)> {
        let first = self.progress.slot() * self.shape.side();
        self.rows.iter_mut().zip(self.snapshots.get_mut(first..).unwrap_or_default())
    }

    fn decide(&mut self, row: usize, col: usize, digit: u8) -> Result<(), ErrorKind> {
        *or_internal_error(self.decided.get_mut(row * self.shape.side() + col))? = digit;
        Ok(())
    }

    /// Forgets all that has been deduced, and takes a banned digit from its cell.
    fn replay(&mut self) -> Result<(), ErrorKind> {
        self.rows.fill(self.rules.blank);
        for (index, ((row, col), digit)) in self.shape.places(self.decided).enumerate() {
            let (digit, kept) = match self.progress.ban {
                _ if digit != 0 => (digit, 1 << col),
                Some((cell, digit)) if usize::from(cell) == index => (digit, !(1 << col)),
                _ => continue,
            };
            or_internal_error(self.rows.get_mut(row))?[usize::from(digit - 1) % 16] &= kept;
        }
        Ok(())
    }

    fn start(&mut self) -> Result<Node<Choice>, ErrorKind> {
        self.decided.iter_mut().zip(&*self.grid).for_each(|(cell, &clue)| *cell = clue);
        self.blame.fill([0; 16]);
        self.replay()?;
        self.examine()
    }

    fn play(&mut self, candidate: Candidate) -> Result<Node<Choice>, ErrorKind> {
        let (row, col, digit) = unpack(candidate);
        self.decide(row, col, digit as u8 + 1)?;
        if self.progress.depths[self.progress.slot()] == self.progress.depth {
            self.with_snapshot().for_each(|(row, saved)| *row = *saved);
            or_internal_error(self.rows.get_mut(row))?[digit] = 1 << col;
        } else {
            self.replay()?;
        }
        self.progress.depth += 1;
        self.examine()
    }

    fn examine(&mut self) -> Result<Node<Choice>, ErrorKind> {
        if let Err(need) = self.rules.propagate(self.rows) {
            return self.blame(need).map(|()| Node::Dead);
        }
        let Some(choice) = self.choose() else { return Ok(self.solved()) };
        self.with_snapshot().for_each(|(row, saved)| *saved = *row);
        self.progress.depths[self.progress.slot()] = self.progress.depth;
        Ok(Node::Open(choice))
    }

    /// Old blame fades, so that the search follows the trouble as it moves.
    fn blame(&mut self, need: Need) -> Result<(), ErrorKind> {
        let (kind, unit, item) = unpack(need);
        let blame =
            &mut or_internal_error(self.blame.get_mut(kind * self.shape.side() + unit))?[item];
        *blame += 1;
        if *blame == u8::MAX {
            self.blame.as_flattened_mut().iter_mut().for_each(|blame| *blame /= 2);
        }
        Ok(())
    }

    fn choose(&self) -> Option<Choice> {
        let learning = !self.is_shared;
        if let Some(need) = self.progress.culprit.filter(|_| learning) {
            let (kind, unit, item) = unpack(need);
            let options = self.rules.options(self.rows, kind, unit)[item];
            if !options.is_power_of_two() {
                return Some(Choice { need, options });
            }
        }
        let (mut best, mut blame) = (Best::NONE, self.blame.iter());
        for kind in 0..KINDS {
            for (unit, blame) in (0..self.shape.side()).zip(&mut blame) {
                let weights = from_fn(|item| 1 + if learning { blame[item].into() } else { 0 });
                // No open need has fewer than two options.
                if best.is_beaten(&[2; 16], &weights) {
                    best.offer(
                        pack(kind, unit, 0),
                        self.rules.options(self.rows, kind, unit),
                        weights,
                    );
                }
            }
            if kind == CELL {
                // With no open cell, no other need is open.
                best.choice?;
            }
        }
        best.choice
    }

    fn solved(&mut self) -> Node<Choice> {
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

/// The open need with fewest options for its weight, so far.
struct Best {
    choice: Option<Choice>,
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

    /// Weighs the sixteen needs from `first` on.
    #[inline(always)]
    fn offer(&mut self, first: Need, options: [u16; 16], weights: [u16; 16]) {
        let counts = from_fn(|item| options[item].count_ones() as u16);
        if self.is_beaten(&counts, &weights) {
            for item in 0..16 {
                if self.loses_to(counts[item], weights[item]) {
                    let choice = Choice { need: first + item as u16, options: options[item] };
                    *self =
                        Self { choice: Some(choice), count: counts[item], weight: weights[item] };
                }
            }
        }
    }
}

impl Problem for Reasoning<'_> {
    type Frame = Choice;
    type Move = Candidate;

    fn set_move_order(&mut self, order: crate::engine::MoveOrder) {
        self.is_shared = order == crate::engine::MoveOrder::Shared;
    }

    fn root(&mut self) -> Node<Choice> {
        let node = self.start();
        self.progress.fault.catch(node).unwrap_or(Node::Dead)
    }

    fn next_move(&mut self, choice: &mut Choice) -> Option<Candidate> {
        choice.take(self.shape)
    }

    fn apply(&mut self, choice: &Choice, candidate: Candidate) -> Node<Choice> {
        let node = self.play(candidate);
        let node = self.progress.fault.catch(node).unwrap_or(Node::Dead);
        if matches!(node, Node::Dead) {
            self.progress.culprit = Some(choice.need);
        }
        node
    }

    fn undo(&mut self, candidate: Candidate) {
        let (row, col, _) = unpack(candidate);
        let result = self.decide(row, col, 0);
        self.progress.fault.catch(result);
        self.progress.depth = self.progress.depth.saturating_sub(1);
    }

    fn label(&self, _: usize, candidate: Candidate) -> Label {
        label(candidate)
    }

    fn fault(&self) -> Option<ErrorKind> {
        self.progress.fault.get()
    }
}
