//! The distance of every cell from the nearest source, by Dijkstra's algorithm.

use super::cost::{Cost, DIAGONAL, STRAIGHT};
use super::frontier::{Frontier, Node};
use super::table::JumpTable;
use crate::maze::{Direction, Moves};
use crate::{Cell, ErrorKind};

pub(super) fn begin(
    table: &JumpTable,
    frontier: &mut Frontier,
    sources: &[Cell],
) -> Result<(), ErrorKind> {
    frontier.clear();
    let mut open = sources.iter().filter(|&&source| table.is_open(source));
    open.try_for_each(|&source| frontier.add_source(table.index(source), source, 0))
}

/// Settles cells, decrementing `left` for each. Returns whether every distance is known.
pub(super) fn run(
    table: &JumpTable,
    frontier: &mut Frontier,
    moves: Moves,
    left: &mut u32,
) -> Result<bool, ErrorKind> {
    while *left > 0 {
        *left -= 1;
        let Some(Node { cost, cell: parent, .. }) = frontier.pop(Cost::MAX)? else {
            return Ok(true);
        };
        let entry = table.entry(table.index(parent))?;
        for direction in Direction::ALL {
            let mut reach = |cell: Cell, step: Cost| {
                frontier.relax(table.index(cell), Node { cost: cost + step, cell, parent }, || 0)
            };
            let neighbour = direction.step(parent);
            if entry.straights().contains(direction) {
                reach(neighbour, STRAIGHT)?;
            }
            if moves == Moves::Eight && entry.diagonals().contains(direction) {
                reach(direction.turned(1).step(neighbour), DIAGONAL)?;
            }
        }
    }
    Ok(false)
}
