//! What the readers of hints and of new puzzles share.

use crate::ErrorKind;
use crate::ffi::pointers::copy_out;
use crate::sudoku::play::FixedSize;

/// The memory of a 9×9 search.
pub(super) type Classic = FixedSize<3, 3>;

/// Calls a method of the search behind a handle, whichever memory it has. `$find` returns the search
/// if it has the memory that is its type parameter.
macro_rules! read {
    ($find:ident($search:expr).$method:ident()) => {
        match $find::<Classic>($search) {
            Ok(classic) => classic.$method(),
            Err(_) => $find::<AnySize>($search)?.$method(),
        }
    };
}
pub(super) use read;

/// Writes a grid, unless the caller has passed NULL for it.
pub(super) unsafe fn copy_out_unless_null<T: Copy>(
    grid: &[T],
    to: *mut T,
    capacity: usize,
) -> Result<(), ErrorKind> {
    if to.is_null() {
        return Ok(());
    }
    // SAFETY: the caller promises that `to` has room for `capacity` items.
    unsafe { copy_out(Some(grid.iter().copied()), to, capacity, core::ptr::null_mut()) }
}
