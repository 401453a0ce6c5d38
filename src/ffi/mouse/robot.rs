//! What the workspace of a mouse holds.

use crate::ErrorKind;
use crate::ffi::opaque::tryback_search;
use crate::ffi::workspace::{DispatchFn, Header, Kind, Stored, Tail};
use crate::mouse::{Index, Mouse, SpeedPlanner};

pub(super) type Planner<I, const N: usize> = SpeedPlanner<I, N, &'static mut [u16]>;
type Table<const N: usize> = [[u16; N]; N];

pub(super) struct Robot<I: Index, const N: usize> {
    pub(super) mouse: Mouse<I, N>,
    pub(super) memory: PlanMemory<I, N>,
}

// SAFETY: each size has its own number, and only one type of index goes with it.
unsafe impl<I: Index, const N: usize> Stored for Robot<I, N> {
    const KIND: Kind = Kind::Mouse(N as u8);
}

/// The rest of the workspace, which may be empty. Both kinds of plan use the same table in it.
pub(super) enum PlanMemory<I: Index, const N: usize> {
    Words(Tail),
    /// Once a motion has been set, a planner followed by its table.
    Planner(&'static mut Planner<I, N>),
}

impl<I: Index, const N: usize> PlanMemory<I, N> {
    /// The table for a plan by costs, if there is room for one.
    #[inline(always)]
    pub(super) fn table(&self) -> Option<&Table<N>> {
        let entries = match self {
            Self::Words(words) => bytemuck::try_cast_slice(words).ok()?,
            Self::Planner(planner) => planner.table(),
        };
        entries.as_chunks().0.first_chunk()
    }

    #[inline(never)]
    pub(super) fn table_mut(&mut self) -> Option<&mut Table<N>> {
        let entries = match self {
            Self::Words(words) => bytemuck::try_cast_slice_mut(words).ok()?,
            Self::Planner(planner) => planner.table_mut(),
        };
        entries.as_chunks_mut().0.first_chunk_mut()
    }

    /// Tells the speed-run planner, if there is one, that its table has been overwritten.
    #[inline(never)]
    pub(super) fn withdraw_speed_run(&mut self) {
        if let Self::Planner(planner) = self {
            planner.withdraw();
        }
    }

    /// The planner of speed runs, once a motion has been set.
    #[inline(always)]
    pub(super) fn planner(&mut self) -> Result<&mut Planner<I, N>, ErrorKind> {
        match self {
            Self::Words(_) => Err(ErrorKind::OutOfOrder),
            Self::Planner(planner) => Ok(planner),
        }
    }

    /// Builds a blank planner at the start of the memory, unless there is one already.
    #[inline(always)]
    pub(super) fn emplace_planner(&mut self) -> Result<&mut Planner<I, N>, ErrorKind> {
        const { assert!(align_of::<Planner<I, N>>() <= align_of::<u64>()) };
        if let Self::Words(words) = self {
            let needed = size_of::<Planner<I, N>>().div_ceil(size_of::<u64>());
            let room = words.split_off_mut(..needed).ok_or(ErrorKind::WorkspaceFull)?;
            let table = bytemuck::try_cast_slice_mut(core::mem::take(words)).unwrap_or_default();
            let slot = room.as_mut_ptr().cast::<Planner<I, N>>();
            // SAFETY: `room` is large and aligned enough for a planner, lives as long as the
            // workspace, and is not used again.
            *self = Self::Planner(unsafe {
                slot.write(Planner::blank(table));
                &mut *slot
            });
        }
        self.planner()
    }
}

/// Sets the function that `tryback_run` calls for a robot. Each kind of task has its own function,
/// so that a program links only the tasks that it uses.
///
/// # Safety
///
/// `search` has passed `downcast_mut` for the type of robot that `dispatch_fn` expects.
#[inline(always)]
pub(super) unsafe fn set_dispatch(search: *mut tryback_search, dispatch_fn: DispatchFn) {
    // SAFETY: a handle that has passed `downcast_mut` points at its header, which no reference
    // covers.
    unsafe { (*search.cast::<Header>()).dispatch_fn = dispatch_fn };
}
