//! What the readers of hints and of new puzzles share.

use crate::ErrorKind;
use crate::ffi::pointers::copy_out;
use crate::sudoku::play::FixedSize;

/// The memory of a 9×9 search.
pub(super) type Classic = FixedSize<3, 3>;

/// Calls a method of the `HintsIn` or `GeneratorIn` behind a handle, whichever memory it has.
macro_rules! read {
    ($search:expr, $type:ident::$method:ident) => {
        match downcast::<$type<Classic>>($search) {
            Ok(classic) => classic.$method(),
            Err(_) => downcast::<$type<AnySize>>($search)?.$method(),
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
