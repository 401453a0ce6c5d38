//! The board that lists every solution.

use super::check_size;
use super::rows::{Row, Rows, first_columns};
use crate::engine::{Backtracker, StackEntry, wraps_search};
use crate::{Error, Solve};
use arrayvec::ArrayVec;

/// The solutions of a board of up to `N` rows, where `N` is at most 32, in dictionary order.
///
/// ```
/// use tryback::{prelude::*, queens::Queens};
///
/// for columns in Queens::<6>::new().solutions() {
///     assert_eq!(columns?.len(), 6);
/// }
/// # Ok::<(), tryback::Error>(())
/// ```
#[derive(Clone)]
pub struct Queens<const N: usize>(Backtracker<Rows, N>);

impl<const N: usize> Queens<N> {
    /// The `N` by `N` board.
    pub const fn new() -> Self {
        Self::of(N as u32)
    }

    /// A board whose size, at most `N`, is known only at run time.
    pub fn with_size(n: u32) -> Result<Self, Error> {
        check_size(n, N as u32)?;
        Ok(Self::of(n))
    }

    /// `n` is from 1 to `N`.
    pub(crate) const fn of(n: u32) -> Self {
        const { assert!(N >= 1 && N <= 32, "a board has from 1 to 32 rows") };
        Self(Backtracker::new(Rows { columns: first_columns(n) }))
    }

    /// The queens, when the search has just stopped at a solution.
    pub(crate) fn placed(&self) -> Option<Placed<'_>> {
        self.0.levels().map(Placed)
    }
}

/// A solution on the stack of a board of any size.
pub(crate) struct Placed<'a>(&'a [StackEntry<Row, u32>]);

impl Placed<'_> {
    pub(crate) fn columns(self) -> impl ExactSizeIterator<Item = u8> {
        self.0.iter().map(|level| level.mv.trailing_zeros() as u8)
    }
}

impl<const N: usize> Default for Queens<N> {
    fn default() -> Self {
        Self::new()
    }
}

wraps_search!(impl[const N: usize] Queens<N> => 0, Move = u32);

impl<const N: usize> Solve for Queens<N> {
    /// The column of each row's queen.
    type Solution = ArrayVec<u8, N>;

    fn solution(&self) -> Option<Self::Solution> {
        Some(self.placed()?.columns().collect())
    }
}
