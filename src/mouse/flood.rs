//! A breadth-first search, one layer of cells at each step.
//!
//! The distances of neighbours differ by at most one, so the distance modulo 3 is enough to tell
//! which neighbour is nearer to the source. A cell's label is 1, 2 or 3 to encode that, or 0 if it
//! is unvisited.
//!
//! The cells of the frontier are kept in a short list. In the rare case that the frontier does not
//! fit, it is found by scanning the maze for its label, so nothing can overflow. The scan also
//! finds cells of much earlier layers, which is harmless because they have no unvisited neighbours.

use super::packed_grid::{LABEL, PackedGrid, TARGET};
use super::{Heading, Index, Through};
use core::mem::swap;

pub(super) const UNVISITED: u8 = 0;
pub(super) const SOURCE: u8 = 1;

#[inline(always)]
const fn further(label: u8) -> u8 {
    if label == 3 { 1 } else { label + 1 }
}

#[inline(always)]
pub(super) const fn nearer(label: u8) -> u8 {
    if label == 1 { 3 } else { label - 1 }
}

/// Room for the widest frontier in a maze without walls.
type List<I, const N: usize> = [[I; N]; 2];

/// The cells that have one label, on one of a flood's two lists.
#[derive(Clone, Copy, Debug)]
struct Frontier<I, const N: usize> {
    label: u8,
    /// The number of cells. If it exceeds the list's capacity, the list is invalid.
    len: I,
}

impl<I: Index, const N: usize> Frontier<I, N> {
    #[inline(always)]
    fn fits(self) -> bool {
        self.len.into() <= 2 * N
    }

    #[inline(always)]
    const fn empty(label: u8) -> Self {
        Self { label, len: I::ZERO }
    }

    /// Adds a cell. The caller must never add every cell of the maze, or the length may wrap round.
    #[inline(always)]
    fn push(&mut self, list: &mut List<I, N>, at: I) {
        list.as_flattened_mut()[self.len.into() % (2 * N)] = at;
        self.len = I::wrap(self.len.into() + 1);
    }

    /// Like [`push`](Self::push), for any number of cells.
    #[inline(always)]
    fn saturating_push(&mut self, list: &mut List<I, N>, at: I) {
        if self.fits() {
            self.push(list, at);
        }
    }

    /// Visits the cells on the list or, if they have outgrown it, every cell with the label.
    #[inline(always)]
    fn for_each(
        self,
        list: &List<I, N>,
        grid: &mut PackedGrid<N>,
        mut visit: impl FnMut(&mut PackedGrid<N>, I),
    ) {
        if self.fits() {
            // A counter of one byte is quicker on 8-bit processors.
            let mut left = self.len.into() as u8;
            while left > 0 {
                left -= 1;
                visit(grid, list.as_flattened()[usize::from(left) % (2 * N)]);
            }
        } else {
            let mut from = 0;
            while let Some(at) = grid.find(self.label, from) {
                visit(grid, I::wrap(at));
                from = at + 1;
            }
        }
    }

    /// Labels the unvisited neighbours of a cell, and adds them to this frontier.
    #[inline(always)]
    fn expand(&mut self, list: &mut List<I, N>, grid: &mut PackedGrid<N>, at: I, through: Through) {
        Heading::find_map(
            #[inline(always)]
            |heading| {
                let next = grid.neighbour(at, heading, through, UNVISITED)?;
                grid.put(next, 0, self.label);
                self.push(list, next);
                None::<()>
            },
        );
    }
}

#[derive(Clone, Debug)]
#[repr(C)]
pub(super) struct Flood<I, const N: usize> {
    frontier: Frontier<I, N>,
    on_second_list: bool,
    lists: [List<I, N>; 2],
}

impl<I: Index, const N: usize> Flood<I, N> {
    pub(super) const BLANK: Self = Self {
        frontier: Frontier::empty(UNVISITED),
        on_second_list: false,
        lists: [[[I::ZERO; N]; 2]; 2],
    };

    /// Restarts the flood from the cells that have the bit `sources` set, and clears all labels and
    /// targets.
    #[inline(always)]
    pub(super) fn seed(&mut self, grid: &mut PackedGrid<N>, sources: u8) {
        const WORD: usize = size_of::<usize>();
        let in_each_byte = |bits: u8| usize::from_ne_bytes([bits; WORD]);
        (self.frontier, self.on_second_list) = (Frontier::empty(SOURCE), false);
        for (i, cells) in grid.cells_mut().as_chunks_mut::<WORD>().0.iter_mut().enumerate() {
            let before = usize::from_le_bytes(*cells);
            *cells = (before & !in_each_byte(LABEL | TARGET)).to_le_bytes();
            let (mut found, mut cell) = (before & in_each_byte(sources), 0);
            while found != 0 {
                if found as u8 != 0 {
                    cells[cell % WORD] |= SOURCE;
                    self.frontier.saturating_push(&mut self.lists[0], I::wrap(WORD * i + cell));
                }
                (found, cell) = (found >> 8, cell + 1);
            }
        }
    }

    /// Makes an unvisited cell a source, and adds it to the frontier.
    #[inline(always)]
    pub(super) fn add(&mut self, grid: &mut PackedGrid<N>, at: I) {
        if grid.label(at) == UNVISITED {
            grid.put(at, LABEL, SOURCE);
            let list = &mut self.lists[usize::from(self.on_second_list)];
            self.frontier.saturating_push(list, at);
        }
    }

    #[inline(always)]
    pub(super) fn is_finished(&self) -> bool {
        self.frontier.len == I::ZERO
    }

    /// The list of the frontier, and the other one.
    #[inline(always)]
    fn lists(&mut self) -> (&mut List<I, N>, &mut List<I, N>) {
        let [first, second] = &mut self.lists;
        if self.on_second_list { (second, first) } else { (first, second) }
    }

    /// Drops the cells whose label has changed from the frontier, and visits the others.
    #[inline(always)]
    pub(super) fn retain(&mut self, grid: &mut PackedGrid<N>, mut visit: impl FnMut(I)) {
        let last = self.frontier;
        let (mut kept, (from, to)) = (Frontier::<I, N>::empty(last.label), self.lists());
        last.for_each(
            from,
            grid,
            #[inline(always)]
            |grid, at| {
                if grid.label(at) == last.label {
                    kept.saturating_push(to, at);
                    visit(at);
                }
            },
        );
        (self.frontier, self.on_second_list) = (kept, !self.on_second_list);
    }

    /// Expands at most `most` layers, stopping early if `is_done` or the frontier is empty. Calls
    /// `visit` with each cell that it expands, and returns the unused part of `most`.
    #[inline(always)]
    pub(super) fn expand_layers(
        &mut self,
        grid: &mut PackedGrid<N>,
        through: Through,
        most: u16,
        is_done: impl Fn(&PackedGrid<N>) -> bool,
        mut visit: impl FnMut(&PackedGrid<N>, I),
    ) -> u16 {
        // The frontier is a local, so that it stays in registers.
        let (mut frontier, (mut from, mut to)) = (self.frontier, self.lists());
        let mut left = most;
        while left > 0 && frontier.len != I::ZERO && !is_done(grid) {
            let last = frontier;
            frontier = Frontier::<I, N>::empty(further(last.label));
            last.for_each(
                from,
                grid,
                #[inline(always)]
                |grid, at| {
                    visit(grid, at);
                    frontier.expand(to, grid, at, through);
                },
            );
            swap(&mut from, &mut to);
            left -= 1;
        }
        self.frontier = frontier;
        self.on_second_list ^= (most - left) % 2 == 1;
        left
    }
}
