//! Where a path starts and ends, and how it may move.

use super::grid::check_inside;
use crate::{Cell, Error, ErrorKind};

/// The neighbours that one move can reach.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Moves {
    /// Up, right, down and left.
    #[default]
    Four,
    /// Also the diagonals, whose length is √2. A diagonal move cannot cut a corner: both ways of
    /// making it as two straight moves must be open.
    Eight,
}

/// Where a path starts and ends, and how it may move. The default is from the top left corner to
/// the bottom right, in all four directions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Query<'a> {
    /// The first cell of a path.
    pub start: Cell,
    /// A path ends at the first of these that it reaches. If the slice is empty, the goal is the
    /// bottom right corner.
    pub goals: &'a [Cell],
    /// Whether to move only right and down.
    pub right_down: bool,
}

impl Query<'_> {
    /// Checks that every cell is in a maze of this size.
    #[inline(always)]
    pub(super) fn check(&self, rows: u16, cols: u16) -> Result<(), Error> {
        let (mut cell, mut goals) = (&self.start, self.goals.iter());
        loop {
            check_inside(*cell, rows, cols)?;
            let Some(goal) = goals.next() else { return Ok(()) };
            cell = goal;
        }
    }

    /// The goals, or `corner` if there are none.
    pub(super) fn goals_or<'b>(&'b self, corner: &'b Cell) -> &'b [Cell] {
        if self.goals.is_empty() { core::slice::from_ref(corner) } else { self.goals }
    }

    /// Checks that the query makes sense with these moves.
    pub(super) const fn check_moves(&self, moves: Moves) -> Result<(), Error> {
        if self.right_down && matches!(moves, Moves::Eight) {
            let refusal = "a path that goes only right and down cannot have eight moves";
            return Err(Error::new(ErrorKind::Conflict, refusal, []));
        }
        Ok(())
    }
}
