//! The caller's memory for a size other than 9×9. In the C ABI, all those sizes share this one
//! type.

use super::layout::Layout;
use super::memory::{Grids, Memory, SCRATCH, View};
use crate::arena::Arena;
use crate::sudoku::Shape;
use crate::sudoku::general::{General, words};
use crate::{Error, ErrorKind};

/// Memory for any size, allocated from the caller's workspace.
pub(crate) struct AnySize<'a> {
    grids: Grids<'a>,
    scratch: &'a mut [u16],
    solver: General<&'a mut [u64]>,
}

impl<'a> AnySize<'a> {
    pub(crate) const fn words(shape: Shape) -> usize {
        let cells = shape.cells();
        let grids = 2 * Arena::words::<u8>(cells) + Arena::words::<u16>(cells);
        grids + Arena::words::<u16>(SCRATCH * cells) + words(shape, false)
    }

    pub(crate) fn new(shape: Shape, space: &'a mut [u64]) -> Result<Self, Error> {
        let template = "the side is #, in boxes of # by #, but games have 4, 6, 9, 12 or 16, in \
                        boxes of at most 4 each way";
        let values = [shape.side(), shape.box_rows(), shape.box_cols()].map(|n| n as u32);
        let layout =
            Layout::of(shape).ok_or(Error::new(ErrorKind::Unsupported, template, values))?;
        let (mut arena, cells) = (Arena::new(space), shape.cells());
        let (grid, solution) = (arena.zeroed(cells)?, arena.zeroed(cells)?);
        Ok(Self {
            grids: Grids { layout, grid, solution, marks: arena.zeroed(cells)? },
            scratch: arena.zeroed(SCRATCH * cells)?,
            solver: General::on_zeros(shape, false, arena.zeroed(words(shape, false))?),
        })
    }
}

impl Grids<'_> {
    fn reborrow(&mut self) -> Grids<'_> {
        let Self { layout, grid, solution, marks } = self;
        Grids { layout: *layout, grid, solution, marks }
    }
}

impl<'a> Memory for AnySize<'a> {
    type Solver = General<&'a mut [u64]>;

    fn view(&self) -> View<'_> {
        let Grids { layout, grid, solution, marks } = &self.grids;
        View { layout: *layout, grid, solution, marks, scratch: self.scratch }
    }

    fn with_solver(&mut self) -> Result<(Grids<'_>, &mut Self::Solver), ErrorKind> {
        Ok((self.grids.reborrow(), &mut self.solver))
    }

    fn with_scratch(&mut self) -> Result<(Grids<'_>, &mut [u16]), ErrorKind> {
        Ok((self.grids.reborrow(), self.scratch))
    }
}
