//! Where hints and the generator keep their grids, their solver and the techniques' scratch.

use super::layout::Layout;
use super::sets::Digits;
use crate::error::or_internal_error;
use crate::sudoku::grid_search::GridSearch;
use crate::sudoku::{Boxes, Shape, Size};
use crate::{Backend, ErrorKind};

/// The words of scratch that the techniques need for each cell.
pub(super) const SCRATCH: usize = 5;

/// The arrays that last from one call to the next. Each has an item for each cell.
pub(crate) struct Grids<'a> {
    pub(super) layout: Layout,
    pub(super) grid: &'a mut [u8],
    pub(super) solution: &'a mut [u8],
    pub(super) marks: &'a mut [Digits],
}

/// A read-only view of the grids. The scratch is empty if the solver was the last to use the
/// memory.
pub(crate) struct View<'a> {
    pub(super) layout: Layout,
    pub(super) grid: &'a [u8],
    pub(super) solution: &'a [u8],
    pub(super) marks: &'a [Digits],
    pub(super) scratch: &'a [u16],
}

/// The grids, the solver and the scratch, for a size that is fixed at compile time or chosen at run
/// time. The two differ in their solver and their layout, and not only in who owns the memory.
///
/// The solver and the scratch may share their memory, so borrowing either one discards the other.
pub(crate) trait Memory {
    type Solver: GridSearch;

    fn view(&self) -> View<'_>;
    fn with_solver(&mut self) -> Result<(Grids<'_>, &mut Self::Solver), ErrorKind>;
    fn with_scratch(&mut self) -> Result<(Grids<'_>, &mut [u16]), ErrorKind>;
}

/// An item for each cell. Stable Rust can nest const parameters, but not multiply them.
type PerCell<T, const R: usize, const C: usize> = [[[[T; C]; R]; C]; R];

fn flat<T, const R: usize, const C: usize>(items: &PerCell<T, R, C>) -> &[T] {
    items.as_flattened().as_flattened().as_flattened()
}

fn flat_mut<T, const R: usize, const C: usize>(items: &mut PerCell<T, R, C>) -> &mut [T] {
    items.as_flattened_mut().as_flattened_mut().as_flattened_mut()
}

/// Call this only in a constant. At run time it would build its rows on the stack and copy them.
const fn filled<T: Copy, const R: usize, const C: usize>(item: T) -> PerCell<T, R, C> {
    [[[[item; C]; R]; C]; R]
}

/// Memory for one size.
#[derive(Clone)]
#[repr(C)] // The largest goes last, so that the rest is within reach of Thumb's short offsets.
pub(crate) struct FixedSize<const R: usize, const C: usize>
where
    Boxes<R, C>: Size,
{
    backend: Option<Backend>,
    grid: PerCell<u8, R, C>,
    solution: PerCell<u8, R, C>,
    marks: PerCell<Digits, R, C>,
    shared: Shared<R, C>,
}

/// Holds either the solver or the scratch memory. Both at once would not fit in 2 KB.
#[derive(Clone)]
enum Shared<const R: usize, const C: usize>
where
    Boxes<R, C>: Size,
{
    Unused,
    Solver(<Boxes<R, C> as Size>::Search),
    Scratch(PerCell<[u16; SCRATCH], R, C>),
}

impl<const R: usize, const C: usize> Shared<R, C>
where
    Boxes<R, C>: Size,
{
    /// Copies a constant straight to its place. An assignment would hold it on the stack while it
    /// dropped the old value, which owns no resource.
    #[inline(never)]
    fn set(&mut self, constant: impl FnOnce() -> Self) {
        core::mem::forget(core::mem::replace(self, constant()));
    }
}

impl<const R: usize, const C: usize> FixedSize<R, C>
where
    Boxes<R, C>: Size,
{
    const LAYOUT: Layout = Layout::of(Shape::of(R, C)).expect("every `Size` has a layout");

    #[inline(always)]
    pub(crate) const fn new() -> Self {
        Self {
            backend: None,
            grid: const { filled(0) },
            solution: const { filled(0) },
            marks: const { filled(0) },
            shared: Shared::Unused,
        }
    }

    pub(super) fn set_backend(&mut self, backend: Backend) {
        self.backend = Some(backend);
        if let Shared::Solver(solver) = &mut self.shared {
            solver.set_backend(backend);
        }
    }

    #[inline(always)]
    fn split(&mut self) -> (Grids<'_>, &mut Shared<R, C>) {
        let (grid, solution) = (flat_mut(&mut self.grid), flat_mut(&mut self.solution));
        let marks = flat_mut(&mut self.marks);
        (Grids { layout: Self::LAYOUT, grid, solution, marks }, &mut self.shared)
    }
}

impl<const R: usize, const C: usize> Memory for FixedSize<R, C>
where
    Boxes<R, C>: Size,
{
    type Solver = <Boxes<R, C> as Size>::Search;

    #[inline(always)]
    fn view(&self) -> View<'_> {
        let (grid, solution, marks) = (flat(&self.grid), flat(&self.solution), flat(&self.marks));
        let scratch = match &self.shared {
            Shared::Scratch(scratch) => flat(scratch).as_flattened(),
            _ => &[],
        };
        View { layout: Self::LAYOUT, grid, solution, marks, scratch }
    }

    #[inline(always)]
    fn with_solver(&mut self) -> Result<(Grids<'_>, &mut Self::Solver), ErrorKind> {
        if !matches!(self.shared, Shared::Solver(_)) {
            self.shared.set(|| const { Shared::Solver(Boxes::<R, C>::NEW) });
            self.backend.into_iter().for_each(|backend| self.set_backend(backend));
        }
        let (grids, Shared::Solver(solver)) = self.split() else { return or_internal_error(None) };
        Ok((grids, solver))
    }

    #[inline(always)]
    fn with_scratch(&mut self) -> Result<(Grids<'_>, &mut [u16]), ErrorKind> {
        if !matches!(self.shared, Shared::Scratch(_)) {
            self.shared.set(|| const { Shared::Scratch(filled([0; SCRATCH])) });
        }
        let (grids, Shared::Scratch(scratch)) = self.split() else {
            return or_internal_error(None);
        };
        Ok((grids, flat_mut(scratch).as_flattened_mut()))
    }
}

/// Implements `Default` and `Search` for a public type, whose one field is a search in
/// [`FixedSize`] memory.
macro_rules! owner {
    ($type:ident) => {
        impl<const R: usize, const C: usize> Default for $type<R, C>
        where
            Boxes<R, C>: Size,
        {
            fn default() -> Self {
                Self::new()
            }
        }

        impl<const R: usize, const C: usize> Search for $type<R, C>
        where
            Boxes<R, C>: Size,
        {
            fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
                self.0.run(budget)
            }

            fn stats(&self) -> Stats {
                self.0.stats()
            }
        }
    };
}
pub(super) use owner;
