//! One solution for any size, by formula.
//!
//! Queens a knight's move apart take the odd columns, then the even ones. The two runs share a
//! diagonal only when `n` mod 6 is 2 or 3, and moving a few queens to the end of a run avoids that.

use super::check_size;
use crate::Error;

/// One solution, which needs no search and no memory.
///
/// ```
/// use tryback::queens::Placement;
///
/// let placement = Placement::new(4_000_000_000)?.expect("only 2 and 3 have no solution");
/// assert_eq!(placement.columns(3_999_999_998..).len(), 2);
/// # Ok::<(), tryback::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    n: u32,
}

impl Placement {
    /// The placement of `n` queens, or `None` if there is no solution.
    pub fn new(n: u32) -> Result<Option<Self>, Error> {
        check_size(n, u32::MAX)?;
        Ok((n != 2 && n != 3).then_some(Self { n }))
    }

    /// The columns of the queens in these rows.
    pub fn columns(self, rows: core::ops::RangeFrom<u32>) -> impl ExactSizeIterator<Item = u32> {
        (rows.start..self.n).map(move |row| self.column(row))
    }

    #[inline]
    fn column(self, row: u32) -> u32 {
        let (odd_columns, from_end) = (self.n / 2, self.n - 1 - row);
        match (self.n % 6, row.checked_sub(odd_columns)) {
            // 3, 5, … 1, then 4, 6, … 0, 2
            (3, None) if row + 1 == odd_columns => 1,
            (3, None) => 2 * row + 3,
            (3, Some(_)) if from_end < 2 => 2 - 2 * from_end,
            (3, Some(i)) => 2 * i + 4,
            // 1, 3, …, then 2, 0, 6, 8, … 4
            (2, Some(i @ ..2)) => 2 - 2 * i,
            (2, Some(_)) if from_end == 0 => 4,
            (2, Some(i)) => 2 * i + 2,
            (_, None) => 2 * row + 1,
            (_, Some(i)) => 2 * i,
        }
    }
}
