//! The search for the root block's tour.

use super::{plan::Plan, tile::Tile};
use crate::knight::dfs::{Dfs, Memory};
use crate::knight::order::Order;
use crate::knight::position::{ANYWHERE, Position};
use crate::{Cell, ErrorKind, Outcome, Stats, error::or_internal_error};

#[derive(Clone)]
pub(super) struct Root {
    /// The tour, once it is found.
    pub(super) tile: Tile,
    dfs: Dfs,
    exits: [u8; Tile::MAX_SQUARES],
    stack: [u8; Tile::MAX_SQUARES],
}

impl Root {
    #[inline(always)]
    pub(super) fn new(plan: &Plan, closed: bool, seed: u64) -> Self {
        let (board, start) = plan.root();
        // A cycle is easiest to find from a corner, and can be entered anywhere.
        let (first, end) =
            if closed { (Cell::new(0, 0), Cell::new(0, 0)) } else { (start, ANYWHERE) };
        let jumps = board.squares() as usize - usize::from(!closed);
        let mut position = Position::between(board, first, end, jumps);
        position.order = Order::seeded(seed);
        Self { tile: Tile::EMPTY, dfs: Dfs::new(position, first), exits: [0; _], stack: [0; _] }
    }

    pub(super) const fn stats(&self) -> Stats {
        Stats { solutions: 0, ..self.dfs.stats() }
    }

    /// Searches for at most `budget` steps, and returns whether the tile is ready.
    pub(super) fn search(&mut self, plan: &Plan, budget: u32) -> Result<bool, ErrorKind> {
        let (board, _) = plan.root();
        if self.stats().steps == 0 {
            board.open(or_internal_error(self.exits.get_mut(..board.squares() as usize))?);
        }
        let end = self.stats().steps + u64::from(budget);
        loop {
            let left = (end - self.stats().steps) as u32;
            let memory =
                Memory { exits: &mut self.exits, stack: &mut self.stack, scratch: &mut [] };
            if self.dfs.run(memory, left)? == Outcome::Paused {
                return Ok(false);
            }
            self.tile = self.tile_found(plan)?;
            if plan.root_splices() & !self.tile.has_splices == 0 {
                return Ok(true);
            }
            self.dfs.position.order.force_restart();
        }
    }

    /// The tour just found, rotated to begin at the plan's start.
    fn tile_found(&self, plan: &Plan) -> Result<Tile, ErrorKind> {
        let (board, start) = plan.root();
        let jumps = or_internal_error(self.stack.get(..self.dfs.position.jumps))?;
        // Every root block that the plan makes has a tour with the splices that it needs.
        let skip = or_internal_error(
            or_internal_error(self.dfs.path(&self.stack, jumps.len() + 1))?
                .position(|cell| cell == start),
        )?;
        let (before, after) = or_internal_error(jumps.split_at_checked(skip))?;
        let mut turned = [0; Tile::MAX_SQUARES];
        turned.iter_mut().zip(after.iter().chain(before)).for_each(|(slot, &jump)| *slot = jump);
        Ok(Tile::new(board.rows, board.cols, start, or_internal_error(turned.get(..jumps.len()))?))
    }
}
