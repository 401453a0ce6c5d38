//! The size of a grid, and what makes a grid valid.

use crate::{
    Error, ErrorKind,
    error::{narrow, or_internal_error},
};

/// The size of a Sudoku, given by that of a box. A side has as many cells as a box.
///
/// ```
/// use tryback::sudoku::Shape;
///
/// let shape = Shape::new(2, 2)?;
/// let error = shape.check(&[1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]).unwrap_err();
/// assert_eq!(error.to_string(), "the same digit stands at (0,0) and (1,1)");
/// # Ok::<(), tryback::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    box_rows: u8,
    box_cols: u8,
}

impl Shape {
    /// 9×9.
    pub const CLASSIC: Self = Self::of(3, 3);
    /// The cells of the largest grid, 16×16.
    pub const MAX_CELLS: usize = 256;

    /// A shape whose size is known to be valid.
    pub(crate) const fn of(box_rows: usize, box_cols: usize) -> Self {
        Self { box_rows: box_rows as u8, box_cols: box_cols as u8 }
    }

    /// The grid with boxes of this size: at least 2 cells each way, and at most 16 in all.
    pub const fn new(box_rows: u32, box_cols: u32) -> Result<Self, Error> {
        if !matches!((box_rows, box_cols), (2..=8, 2..=8)) || box_rows * box_cols > 16 {
            let template = "a box is # by #, but must be 2 or more each way, with at most 16 cells";
            return Err(Error::new(ErrorKind::OutOfRange, template, [box_rows, box_cols]));
        }
        Ok(Self::of(box_rows as usize, box_cols as usize))
    }

    /// The usual shape with this number of cells. Its boxes are square if possible, or else as near
    /// to square as they can be, and wider than high.
    pub fn of_cells(cells: usize) -> Result<Self, Error> {
        let shapes = (2..=4).flat_map(|rows| (rows..=8).map(move |cols| Self::new(rows, cols)));
        let template =
            "there are # cells, but a grid has 16, 36, 64, 81, 100, 144, 196, 225 or 256";
        let unknown = Error::new(ErrorKind::Malformed, template, [narrow(cells)]);
        shapes.flatten().rfind(|shape| shape.cells() == cells).ok_or(unknown)
    }

    /// The rows of a box.
    pub const fn box_rows(self) -> usize {
        self.box_rows as usize
    }

    /// The columns of a box.
    pub const fn box_cols(self) -> usize {
        self.box_cols as usize
    }

    /// The cells of a row, a column or a box, and so the highest digit.
    pub const fn side(self) -> usize {
        self.box_rows() * self.box_cols()
    }

    /// The cells of the grid.
    pub const fn cells(self) -> usize {
        self.side() * self.side()
    }

    /// The box that holds a cell of the grid, counted in reading order.
    #[inline]
    pub const fn box_of(self, row: usize, col: usize) -> usize {
        self.by_box(row, col).0
    }

    /// A cell's box and its place in that box. The function is its own inverse: from a box and a
    /// place, it returns the row and column.
    #[inline(always)]
    pub(crate) const fn by_box(self, row: usize, col: usize) -> (usize, usize) {
        let top = quotient(row, self.box_rows) * self.box_rows();
        let stack = quotient(col, self.box_cols);
        (top + stack, (row - top) * self.box_cols() + col - stack * self.box_cols())
    }

    /// Whether two cells share a row, a column or a box.
    #[inline(always)]
    pub(crate) const fn peers(self, a: (usize, usize), b: (usize, usize)) -> bool {
        a.0 == b.0 || a.1 == b.1 || self.box_of(a.0, a.1) == self.box_of(b.0, b.1)
    }

    /// Each cell's row and column, and its digit.
    #[inline(always)]
    pub(crate) fn places(self, grid: &[u8]) -> impl Iterator<Item = ((usize, usize), u8)> {
        let mut next = (0, 0);
        grid.iter().map(move |&digit| {
            let (row, col) = next;
            next = if col + 1 < self.side() { (row, col + 1) } else { (row + 1, 0) };
            ((row, col), digit)
        })
    }

    /// Checks that a grid has this size, that its digits are in range, and that no two clash.
    #[inline(never)]
    pub fn check(self, grid: &[u8]) -> Result<(), Error> {
        if self.is_sound(grid) { Ok(()) } else { self.check_inline(grid) }
    }

    /// The verdict of [`check`](Self::check) in one pass, which cannot name a cause.
    #[inline(always)]
    fn is_sound(self, grid: &[u8]) -> bool {
        if grid.len() != self.cells() || grid.iter().any(|&digit| usize::from(digit) > self.side())
        {
            return false;
        }
        let (mut seen, mut clashes) = ([[0; 16]; 3], 0);
        for ((row, col), digit) in self.places(grid) {
            let set = (1_u32 << digit >> 1) as u16;
            for (seen, unit) in seen.iter_mut().zip([row, col, self.box_of(row, col)]) {
                clashes |= seen[unit % 16] & set;
                seen[unit % 16] |= set;
            }
        }
        clashes == 0
    }

    /// Returns `Ok` if a search has `accepted` a grid, and otherwise the error that names the
    /// cause.
    #[inline(always)]
    pub(crate) fn verdict(self, accepted: bool, grid: &[u8]) -> Result<(), Error> {
        if accepted { Ok(()) } else { Err(or_internal_error(self.check(grid).err())?) }
    }

    /// [`check`](Self::check) by comparing each pair of cells: slow, but small where the shape is a
    /// constant.
    #[inline(always)]
    pub(crate) fn check_inline(self, grid: &[u8]) -> Result<(), Error> {
        self.check_length(grid.len())?;
        for (index, (here, digit)) in self.places(grid).enumerate() {
            self.check_digit(here, digit)?;
            for (there, other) in self.places(grid).take(if digit == 0 { 0 } else { index }) {
                if other == digit && self.peers(here, there) {
                    let values = [there.0 as u32, there.1 as u32, here.0 as u32, here.1 as u32];
                    let template = "the same digit stands at (#,#) and (#,#)";
                    return Err(Error::new(ErrorKind::Conflict, template, values));
                }
            }
        }
        Ok(())
    }

    #[inline(always)]
    pub(super) fn check_length(self, len: usize) -> Result<(), Error> {
        let sizes = [narrow(len), self.cells() as u32];
        let error = Error::new(ErrorKind::Malformed, "the grid has # cells, not #", sizes);
        if len == self.cells() { Ok(()) } else { Err(error) }
    }

    #[inline(always)]
    fn check_digit(self, (row, col): (usize, usize), digit: u8) -> Result<(), Error> {
        let values = [row as u32, col as u32, digit.into(), self.side() as u32];
        let error = Error::new(ErrorKind::OutOfRange, "(#,#) holds #, not 0 to #", values);
        if usize::from(digit) <= self.side() { Ok(()) } else { Err(error) }
    }

    /// [`check`](Self::check) for a player's grid, whose digits may clash.
    pub(super) fn check_digits(self, grid: &[u8]) -> Result<(), Error> {
        self.check_length(grid.len())?;
        self.places(grid).try_for_each(|(place, digit)| self.check_digit(place, digit))
    }
}

/// `x / divisor` for `x` below 16 and a divisor from 2 to 8. Small chips have no divide instruction.
#[inline(always)]
const fn quotient(x: usize, divisor: u8) -> usize {
    /// 256 over each divisor, rounded up. That of 8 comes first.
    const RECIPROCALS: [u8; 8] = [32, 0, 128, 86, 64, 52, 43, 37];
    x * RECIPROCALS[divisor as usize % 8] as usize / 256
}
