//! A search's own copy of a maze, in one byte per cell. The same bytes also hold the search's
//! stack.
//!
//! ```text
//! | 7 6   | 5 4  | 3    | 2     | 1    | 0     |
//! | level | mark | west | south | east | north |
//! ```
//!
//! This is [`Layout::Walls`](super::Layout::Walls) with three more bits. A simple path has fewer
//! moves than the maze has cells, so level `n` of the stack is stored in byte `n`, and the stack
//! cannot overflow.

use super::grid::index;
use super::{BLOCKED, Direction, Grid, Query};
use crate::engine::{Stack, StackEntry};
use crate::{Cell, Error, ErrorKind, error::or_internal_error};

/// A byte that both the problem and the stack write to.
pub(super) type Shared = core::cell::Cell<u8>;

pub(super) const MARK: u8 = 0x30;
/// A mark: the cell may be entered.
pub(super) const FREE: u8 = 0;
/// A mark: the cell is blocked, or on the path.
pub(super) const TAKEN: u8 = BLOCKED;
/// A mark: a path ends here.
pub(super) const GOAL: u8 = 0x20;
/// A mark: the search has backed out of the cell without finding a goal.
pub(super) const DEAD_END: u8 = 0x30;

const LEVEL_SHIFT: u32 = 6;

/// Copies a maze and its goals to the front of `cells`, and returns the index of the start.
#[inline(always)]
pub(super) fn pack(cells: &mut [u8], grid: Grid, query: Query) -> Result<usize, Error> {
    query.check(grid.rows(), grid.cols())?;
    let cells = cells.get_mut(..grid.cells().len()).ok_or(ErrorKind::WorkspaceFull)?;
    for (byte, &cell) in cells.iter_mut().zip(grid.cells()) {
        *byte = grid.layout().walls(cell);
    }
    // Add the outer east and south walls, so that a move cannot wrap into the next row or run past
    // the end of the maze.
    let mut at = usize::from(grid.cols()) - 1;
    while let Some(byte) = cells.get_mut(at) {
        *byte |= Direction::East.bit();
        at += usize::from(grid.cols());
    }
    for byte in cells.iter_mut().rev().take(grid.cols().into()) {
        *byte |= Direction::South.bit();
    }
    for &goal in query.goals_or(&Cell::new(grid.rows() - 1, grid.cols() - 1)) {
        let byte = or_internal_error(cells.get_mut(index(goal, grid.cols())))?;
        if *byte & MARK == FREE {
            *byte |= GOAL;
        }
    }
    Ok(index(query.start, grid.cols()))
}

/// A choice point: how many directions have been tried, clockwise from east.
#[derive(Clone, Copy)]
pub(super) struct Tried(pub(super) u8);

impl Tried {
    pub(super) const NONE: Self = Self(0);

    /// The state of a choice point just after it has returned this move.
    const fn up_to(mv: Direction) -> Self {
        Self(mv.turned(3) as u8 + 1)
    }
}

/// The engine's stack. An entry stores only its move, from which the choice point is recomputed.
pub(super) struct PackedStack<'a> {
    pub(super) cells: &'a [Shared],
    pub(super) len: &'a mut usize,
    /// Whether choice points are pushed with no moves marked as tried, as they all are with a seed.
    pub(super) untouched: &'a mut bool,
}

/// The move that is stored in a byte's stack bits.
pub(super) const fn move_in(byte: u8) -> Direction {
    Direction::from_turns(byte >> LEVEL_SHIFT)
}

/// Returns `byte` with `mv` in its stack bits.
pub(super) const fn with_move(byte: u8, mv: Direction) -> u8 {
    byte & !(u8::MAX << LEVEL_SHIFT) | (mv as u8) << LEVEL_SHIFT
}

impl Stack<Tried, Direction> for PackedStack<'_> {
    #[inline(always)]
    fn push(
        &mut self,
        StackEntry { frame, mv }: StackEntry<Tried, Direction>,
    ) -> Result<(), ErrorKind> {
        or_internal_error(self.cells.get(*self.len))?.update(|byte| with_move(byte, mv));
        *self.len += 1;
        *self.untouched = frame.0 == Tried::NONE.0;
        Ok(())
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<StackEntry<Tried, Direction>> {
        let mv = move_in(self.cells.get(self.len.wrapping_sub(1))?.get());
        *self.len -= 1;
        Some(StackEntry { frame: if *self.untouched { Tried::NONE } else { Tried::up_to(mv) }, mv })
    }
}
