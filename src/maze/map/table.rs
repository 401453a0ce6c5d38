//! A copy of the maze, and an [`Entry`] for each of its cells.
//!
//! Both arrays are stored row by row, with a blocked row above the maze and another below it, and
//! one blocked column between consecutive rows. Moves therefore need no test for the edge.

use super::entry::Entry;
use crate::maze::grid::{lines, words_of};
use crate::maze::{BLOCKED, Direction, Grid};
use crate::{Cell, ErrorKind, arena::Arena, error::or_internal_error};
use core::ops::Range;

pub(super) struct JumpTable<'a> {
    /// In `Layout::Walls`.
    cells: &'a mut [u8],
    entries: &'a mut [u32],
    /// What a move in each direction adds to an index, with wrapping.
    offsets: [usize; 4],
}

impl<'a> JumpTable<'a> {
    /// The number of cells in a maze, including its margin.
    pub(super) const fn indices(rows: u16, cols: u16) -> u64 {
        (rows as u64 + 2) * (cols as u64 + 1) + 1
    }

    pub(super) const fn words(rows: u16, cols: u16) -> usize {
        let indices = Self::indices(rows, cols);
        words_of::<u8>(indices).saturating_add(words_of::<u32>(indices))
    }

    pub(super) fn new(grid: Grid, arena: &mut Arena<'a>) -> Result<Self, ErrorKind> {
        let len = usize::try_from(Self::indices(grid.rows(), grid.cols()));
        let (len, stride) = (len.or(Err(ErrorKind::WorkspaceFull))?, usize::from(grid.cols()) + 1);
        let offsets = [stride.wrapping_neg(), 1, stride, usize::MAX];
        let mut table = Self { cells: arena.scratch(len)?, entries: arena.zeroed(len)?, offsets };
        table.cells.fill(BLOCKED);
        for (row, line) in lines(grid.cells(), grid.cols()).enumerate() {
            let copy = or_internal_error(table.cells.get_mut((row + 1) * stride + 1..))?;
            copy.iter_mut().zip(line).for_each(|(byte, &value)| *byte = grid.layout().walls(value));
        }
        table.write_moves(0..len)?;
        table.write_all_jumps()?;
        Ok(table)
    }

    pub(super) const fn len(&self) -> usize {
        self.entries.len()
    }

    #[inline(always)]
    const fn stride(&self) -> usize {
        self.offset(Direction::South)
    }

    #[inline(always)]
    pub(super) const fn offset(&self, direction: Direction) -> usize {
        self.offsets[direction as usize]
    }

    #[inline(always)]
    pub(super) const fn index(&self, cell: Cell) -> usize {
        (cell.row as usize + 1) * self.stride() + cell.col as usize + 1
    }

    #[inline(always)]
    pub(super) fn entry(&self, index: usize) -> Result<Entry, ErrorKind> {
        Ok(Entry(*or_internal_error(self.entries.get(index))?))
    }

    /// A cell of the maze, in `Layout::Walls`.
    pub(super) fn cell(&self, cell: Cell) -> u8 {
        self.cells.get(self.index(cell)).map_or(BLOCKED, |&byte| byte)
    }

    pub(super) fn is_open(&self, cell: Cell) -> bool {
        self.cell(cell) & BLOCKED == 0
    }

    /// Changes a cell. That changes the moves of its neighbours, and the jumps that lead to them.
    pub(super) fn set(&mut self, cell: Cell, byte: u8) -> Result<(), ErrorKind> {
        let (index, stride) = (self.index(cell), self.stride());
        *or_internal_error(self.cells.get_mut(index))? = byte;
        let rows = [index - stride, index, index + stride].map(|middle| middle - 1..middle + 2);
        rows.iter().try_for_each(|row| self.write_moves(row.clone()))?;
        for index in rows.into_iter().flatten() {
            Direction::ALL.into_iter().for_each(|direction| self.repair_jumps(index, direction));
        }
        Ok(())
    }

    /// Computes the moves of the cells at these indices, and clears their jumps.
    fn write_moves(&mut self, indices: Range<usize>) -> Result<(), ErrorKind> {
        let stride = self.stride();
        let (first, end) =
            (indices.start.max(stride + 1), indices.end.min(self.len() - stride - 1));
        let Some(entries) = self.entries.get_mut(first..end) else { return Ok(()) };
        let windows = |middle: usize| {
            or_internal_error(self.cells.get(middle - 1..)).map(<[u8]>::array_windows::<3>)
        };
        let rows = windows(first - stride)?.zip(windows(first)?).zip(windows(first + stride)?);
        for (entry, ((&above, &level), &below)) in entries.iter_mut().zip(rows) {
            *entry = Entry::of_window([above, level, below]).0;
        }
        Ok(())
    }

    /// Computes every jump, sweeping opposite to each direction so that the next cell's jump is
    /// already known.
    fn write_all_jumps(&mut self) -> Result<(), ErrorKind> {
        let (stride, rows) = (self.stride(), self.len() - 2 * self.stride());
        let mut first = 0;
        while first < rows {
            let upper = or_internal_error(self.entries.get_mut(first..first + 2 * stride))?;
            let (above, row) = or_internal_error(upper.split_at_mut_checked(stride))?;
            write_from_row(row, Direction::North, above);
            write_along_row(row.iter_mut(), Direction::West);
            write_along_row(row.iter_mut().rev(), Direction::East);
            first += stride;
        }
        while let Some(previous) = first.checked_sub(stride) {
            first = previous;
            let lower = or_internal_error(self.entries.get_mut(first..first + 2 * stride))?;
            let (row, below) = or_internal_error(lower.split_at_mut_checked(stride))?;
            write_from_row(row, Direction::South, below);
        }
        Ok(())
    }

    /// Computes the jump in `direction` from a cell whose moves have changed, and then from each
    /// cell behind it until one stays the same.
    fn repair_jumps(&mut self, changed: usize, direction: Direction) {
        let (mut index, offset) = (changed, self.offset(direction));
        while let Some(&next) = self.entries.get(index.wrapping_add(offset))
            && let Some(entry) = self.entries.get_mut(index)
        {
            let repaired = Entry(*entry).before(direction, Entry(next)).0;
            if core::mem::replace(entry, repaired) == repaired && index != changed {
                break;
            }
            index = index.wrapping_sub(offset);
        }
    }
}

/// Computes the vertical jumps of a row from the next row in that direction.
#[inline(always)]
fn write_from_row(row: &mut [u32], direction: Direction, next_row: &[u32]) {
    for (entry, &next) in row.iter_mut().zip(next_row) {
        *entry = Entry(*entry).before(direction, Entry(next)).0;
    }
}

/// Computes the horizontal jumps of a row. `row` must iterate opposite to `direction`.
#[inline(always)]
fn write_along_row<'r>(row: impl Iterator<Item = &'r mut u32>, direction: Direction) {
    // Keeping the jump separate from its entry shortens the dependency chain from one cell to the
    // next.
    let (mut next, mut jump) = (Entry(0), 0);
    for word in row {
        let entry = Entry(*word);
        (next, jump) = (entry, entry.jump_before(direction, next, jump));
        *word = entry.with_jump(direction, jump).0;
    }
}
