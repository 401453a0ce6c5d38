//! A flood fill, or *wave*, that labels a maze in layers, one tile at a time.
//!
//! This is Hadlock's algorithm. A move toward the target is free, and a move away from it is a
//! detour. Layer `k` holds the cells that take `k` detours to reach, so a target in layer `k` is
//! `2k` moves farther than its Manhattan distance. Neighbours are at most one layer apart, so a
//! cell stores only whether it has been seen, and whether its layer is odd.
//!
//! A wave that has no single target counts every move as a detour, and is then a breadth-first
//! search.

use super::grid::words_of;
use super::moves::{Free, Sides, all_if};
use super::region::Region;
use super::tiles::{self, EAST_EDGE, Tiles, WEST_EDGE};
use crate::{Cell, ErrorKind, arena::Arena, error::or_internal_error};
use core::cmp::Ordering::{Greater, Less};

/// Two bit sets for a tile's cells: those that have been seen, and those in an odd layer. An unseen
/// cell with its odd bit set is a target.
type Labels = [u64; 2];

/// A tile's row and column among the tiles, as the high and low halves of a word.
type Place = u32;
const ONE_ROW: Place = 1 << 16;

/// How a wave moves.
#[derive(Clone, Copy)]
pub(super) enum Flow {
    /// Toward one cell, with as many detours as it takes.
    Toward(Cell),
    /// Toward one cell, with no detour.
    Straight(Cell),
    /// Evenly in all four directions.
    Outward,
    /// Evenly, but only right and down.
    RightDown,
}

/// The result of flooding for a limited number of steps.
pub(super) enum Reached {
    Target(Cell),
    Nothing,
    NotYet,
}

/// The labels of all tiles, and the queue of tiles to visit.
pub(super) struct Wave<'a> {
    labels: &'a mut [Labels],
    /// For each tile, bit 0 is set if it is queued for an even layer, and bit 1 if for an odd one.
    waits: &'a mut [u8],
    /// A ring buffer of the queued tiles: this layer's, then the next layer's. No tile is in it
    /// twice.
    queue: &'a mut [Place],
    /// The tiles that free moves have entered. Such a move leads only to tiles nearer the target,
    /// so there is at most one for each row and column of tiles.
    stack: &'a mut [Place],
    front: Front,
    flow: Flow,
    region: Region,
}

/// The counters of a wave, which stay in registers while it runs.
#[derive(Clone, Copy, Default)]
struct Front {
    layer: u32,
    /// Where in the ring this layer's tiles begin and end, and where the next layer's end.
    first: usize,
    boundary: usize,
    end: usize,
    stacked: usize,
}

/// The capacity of the stack, including a few slots for branchless writes that are then discarded.
const fn stack_size(rows: u16, cols: u16) -> usize {
    rows as usize / 8 + cols as usize / 8 + 4
}

impl<'a> Wave<'a> {
    pub(super) const fn words(rows: u16, cols: u16) -> usize {
        let tiles = tiles::count(rows, cols);
        words_of::<Labels>(tiles)
            .saturating_add(words_of::<u8>(tiles))
            .saturating_add(words_of::<Place>(tiles))
            .saturating_add(Arena::words::<Place>(stack_size(rows, cols)))
    }

    #[inline(always)]
    pub(super) fn new(map: &Tiles, arena: &mut Arena<'a>) -> Result<Self, ErrorKind> {
        let tiles = map.open.len();
        Ok(Self {
            labels: arena.zeroed(tiles)?,
            waits: arena.zeroed(tiles)?,
            queue: arena.scratch(tiles)?,
            stack: arena.scratch(stack_size(map.rows, map.cols))?,
            front: Front::default(),
            flow: Flow::Outward,
            region: Region::EMPTY,
        })
    }

    /// Clears the tiles that the wave may have reached, decrementing `left` for each. Returns
    /// whether it has finished.
    pub(super) fn clear(&mut self, map: &Tiles, left: &mut u32) -> Result<bool, ErrorKind> {
        // Each layer reaches one cell farther, and the next layer's tiles are already queued.
        while let Some(tiles) = self.region.take(map, self.front.layer + 1, left) {
            if tiles.is_empty() {
                return Ok(false);
            }
            or_internal_error(self.labels.get_mut(tiles.clone()))?.fill([0; 2]);
            or_internal_error(self.waits.get_mut(tiles))?.fill(0);
        }
        (self.region, self.front.layer) = (Region::EMPTY, 0);
        Ok(true)
    }

    /// Labels a cell as a target or as seen, and notes that its tile will need clearing.
    #[cfg_attr(not(vectors), inline(never))]
    fn mark(&mut self, map: &Tiles, cell: Cell, is_target: bool) -> Result<(), ErrorKind> {
        let (tile, bit) = map.locate(cell);
        or_internal_error(self.labels.get_mut(tile))?[usize::from(is_target)] |= bit;
        self.region.include(cell);
        Ok(())
    }

    pub(super) fn add_target(&mut self, map: &Tiles, cell: Cell) -> Result<(), ErrorKind> {
        self.mark(map, cell, true)
    }

    /// Starts the wave at an open cell that is not a target.
    pub(super) fn launch(&mut self, map: &Tiles, at: Cell, flow: Flow) -> Result<(), ErrorKind> {
        self.mark(map, at, false)?;
        *or_internal_error(self.stack.first_mut())? = place_of(at);
        (self.front, self.flow) = (Front { stacked: 1, ..Front::default() }, flow);
        Ok(())
    }

    /// The layer that is being flooded.
    pub(super) const fn layer(&self) -> u32 {
        self.front.layer
    }

    /// Whether a cell is in an odd layer, if it has been seen.
    #[inline(always)]
    pub(super) fn is_odd(&self, map: &Tiles, cell: Cell) -> Option<bool> {
        let (tile, bit) = map.locate(cell);
        let [seen, odd] = self.labels.get(tile)?;
        (seen & bit != 0).then_some(odd & bit != 0)
    }

    /// Visits tiles, decrementing `left` for each, until the wave reaches a target or has nowhere
    /// left to go.
    pub(super) fn flood(&mut self, map: &Tiles, left: &mut u32) -> Result<Reached, ErrorKind> {
        match self.flow {
            // On targets where code size does not matter, the most common case has a specialised
            // copy of the loop.
            Flow::Toward(target) if cfg!(vectors) && map.walls.is_empty() => {
                self.flood_on::<true>(&Tiles { walls: &[], ..*map }, Flow::Toward(target), left)
            }
            flow => self.flood_on::<false>(map, flow, left),
        }
    }

    #[inline(always)]
    fn flood_on<const TUNED: bool>(
        &mut self,
        map: &Tiles,
        flow: Flow,
        left: &mut u32,
    ) -> Result<Reached, ErrorKind> {
        // Local copies stay in registers, and slices of one length share their bounds checks.
        let tiles = self.labels.len();
        let mut wave = Wave {
            labels: self.labels,
            waits: or_internal_error(self.waits.get_mut(..tiles))?,
            queue: or_internal_error(self.queue.get_mut(..tiles))?,
            stack: self.stack,
            front: self.front,
            flow,
            region: self.region,
        };
        let map = &Tiles { open: or_internal_error(map.open.get(..tiles))?, ..*map };
        let target = match flow {
            Flow::Toward(target) | Flow::Straight(target) => Some(target),
            Flow::Outward | Flow::RightDown => None,
        };
        let (aim_row, aim_col) = target.map_or((0, 0), |cell| (cell.row / 8, cell.col / 8));
        let mut budget = *left;
        let reached = loop {
            let Some(rest) = budget.checked_sub(1) else { break Reached::NotYet };
            budget = rest;
            let Some(place) = wave.next_tile(map)? else { break Reached::Nothing };
            let (row, col) = ((place >> 16) as u16, place as u16);
            let free =
                |down, across| target.map_or(Free::NONE, |to| Free::toward(to, down, across));
            // Within a quadrant the free moves are constants, which halves the work.
            let met =
                match (TUNED && row != aim_row && col != aim_col, row < aim_row, col < aim_col) {
                    (true, true, true) => wave.visit(map, place, free(Less, Less)),
                    (true, true, false) => wave.visit(map, place, free(Less, Greater)),
                    (true, false, true) => wave.visit(map, place, free(Greater, Less)),
                    (true, false, false) => wave.visit(map, place, free(Greater, Greater)),
                    _ => wave.visit(map, place, free(row.cmp(&aim_row), col.cmp(&aim_col))),
                }?;
            if met != 0 {
                let bit = met.trailing_zeros() as u16;
                break Reached::Target(Cell::new(row * 8 + bit / 8, col * 8 + bit % 8));
            }
        };
        (self.front, *left) = (wave.front, budget);
        Ok(reached)
    }

    /// The top of the stack, or else the tile that has waited longest.
    #[inline(always)]
    fn next_tile(&mut self, map: &Tiles) -> Result<Option<Place>, ErrorKind> {
        let front = &mut self.front;
        if front.stacked > 0 {
            front.stacked -= 1;
            return Ok(Some(*or_internal_error(self.stack.get(front.stacked))?));
        }
        if front.first == front.boundary {
            if front.first == front.end || matches!(self.flow, Flow::Straight(_)) {
                return Ok(None);
            }
            (front.layer, front.boundary) = (front.layer + 1, front.end);
        }
        let place = *or_internal_error(self.queue.get(front.first))?;
        front.first = if front.first + 1 == self.queue.len() { 0 } else { front.first + 1 };
        let waits = or_internal_error(self.waits.get_mut(tile_at(map, place)))?;
        *waits &= !(1 << (front.layer % 2));
        let also_next_layer = *waits != 0;
        self.enqueue(place, also_next_layer)?;
        Ok(Some(place))
    }

    /// Adds to this layer the cells of one tile that belong in it, and schedules the visits that
    /// follow. Returns the targets among them.
    #[inline(always)]
    fn visit(&mut self, map: &Tiles, place: Place, free: Free) -> Result<u64, ErrorKind> {
        let (tile, stride) = (tile_at(map, place), tiles::stride(map.cols));
        let [above, right, below, left] = [tile - stride, tile + 1, tile + stride, tile - 1];
        let this_layer = all_if(self.front.layer % 2 == 1);

        // `backward` masks out moves north and west for a wave that moves only right and down.
        let backward = all_if(!matches!(self.flow, Flow::RightDown));
        let walls = |tile: usize| map.walls.get(tile).copied().unwrap_or_default();
        let (east, south) = (!walls(tile)[0], !walls(tile)[1]);
        let (from_left, from_above) = (!walls(left)[0] & EAST_EDGE, !walls(above)[1]);
        let inside = Sides {
            north: south << 8 & backward,
            east: east & !EAST_EDGE,
            south,
            west: east << 1 & !WEST_EDGE & backward,
        };

        // The wave continues from a cell of the previous layer in any direction, but from a cell of
        // this layer only by a free move.
        let look = |tile: usize, is_free: bool| {
            let (&[seen, odd], open) =
                or_internal_error(self.labels.get(tile).zip(map.open.get(tile)))?;
            Ok((seen & (odd ^ this_layer | all_if(is_free)), open & !seen))
        };
        let (earlier, unseen) = look(tile, false)?;
        let (leads_down, unseen_above) = look(above, free.enters.south)?;
        let (leads_left, unseen_right) = look(right, free.enters.west)?;
        let (leads_up, unseen_below) = look(below, free.enters.north)?;
        let (leads_right, unseen_left) = look(left, free.enters.east)?;
        let detours = inside.and(free.inside.others());
        let entered = detours.step(earlier)
            | (leads_down & from_above) >> 56
            | (leads_right & from_left) >> 7
            | (leads_up << 56 & south | (leads_left & WEST_EDGE) << 7 & east) & backward;

        let [seen, odd] = or_internal_error(self.labels.get_mut(tile))?;
        let cells = inside.and(free.inside).spread(*seen & !earlier | entered & unseen, unseen);
        let (fresh, targets) = (cells & unseen, cells & unseen & *odd);
        (*seen, *odd) = (*seen | fresh, *odd & !fresh | fresh & this_layer);

        let gains = Sides {
            north: cells << 56 & from_above & unseen_above & backward,
            east: (cells & east & EAST_EDGE) >> 7 & unseen_right,
            south: (cells & south) >> 56 & unseen_below,
            west: cells << 7 & from_left & unseen_left & backward,
        };
        self.schedule(place, tile, detours.step(cells) & unseen & !cells, false)?;
        self.schedule(place.wrapping_sub(ONE_ROW), above, gains.north, free.leaves.north)?;
        self.schedule(place + 1, right, gains.east, free.leaves.east)?;
        self.schedule(place + ONE_ROW, below, gains.south, free.leaves.south)?;
        self.schedule(place.wrapping_sub(1), left, gains.west, free.leaves.west)?;
        Ok(targets)
    }

    /// Schedules a visit to a tile if the wave can reach new cells there: in this layer if the move
    /// is free, and otherwise in the next.
    #[cfg_attr(vectors, inline(always))]
    fn schedule(
        &mut self,
        place: Place,
        tile: usize,
        gain: u64,
        is_free: bool,
    ) -> Result<(), ErrorKind> {
        if gain == 0 {
            return Ok(());
        }
        let (waits, this_layer) =
            (or_internal_error(self.waits.get_mut(tile))?, 1 << (self.front.layer % 2));
        if is_free {
            *or_internal_error(self.stack.get_mut(self.front.stacked))? = place;
            self.front.stacked += usize::from(*waits & this_layer == 0);
            return Ok(());
        }
        let is_new = *waits == 0;
        *waits |= this_layer ^ 3;
        self.enqueue(place, is_new)
    }

    /// Queues a tile if `wanted`, without a branch. Margin tiles are never queued, so the ring
    /// always has a spare slot to write to.
    #[inline(always)]
    fn enqueue(&mut self, place: Place, wanted: bool) -> Result<(), ErrorKind> {
        *or_internal_error(self.queue.get_mut(self.front.end))? = place;
        let end = self.front.end + usize::from(wanted);
        self.front.end = if end == self.queue.len() { 0 } else { end };
        Ok(())
    }
}

fn place_of(cell: Cell) -> Place {
    Place::from(cell.row / 8) * ONE_ROW + Place::from(cell.col / 8)
}

#[inline(always)]
fn tile_at(map: &Tiles, place: Place) -> usize {
    ((place >> 16) as usize + 1) * tiles::stride(map.cols) + usize::from(place as u16)
}
