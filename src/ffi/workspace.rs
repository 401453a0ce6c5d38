//! A search in the caller's memory.
//!
//! ```text
//! | header | guide, after an `_init_with` | padding | resident | slices lent to the resident |
//! ```
//!
//! The handle points at the header. Its seal ties it to its address, so a workspace that passes
//! [`header`] has not moved, and a resident may hold references to the slices behind it.
//! While a search is calling back into C, every bit of its seal is flipped.

use super::pointers::{checked, output_one};
use super::search::tryback_search;
use super::status::{status, tryback_status};
use crate::{Error, ErrorKind, Outcome, Search, Stats};
use core::{mem::MaybeUninit, ptr::NonNull, slice};

/// Which type a workspace holds. Each solver numbers its own types.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// The `Error` of a failed init.
    Error,
    Queens(u8),
    Knight(u8),
    Maze(u8),
    Mouse(u8),
    Sudoku(u8),
    SudokuPlay(u8),
    Split(u8),
    Cover(u8),
    Callbacks,
}

impl Kind {
    /// Whether its solutions have costs to minimise.
    pub(super) const fn has_costs(self) -> bool {
        matches!(self, Self::Cover(_) | Self::Callbacks)
    }
}

/// A type that lives in a workspace.
///
/// # Safety
///
/// No other type has the same `KIND`.
pub(super) unsafe trait Resident {
    const KIND: Kind;
}

// SAFETY: the kind is its own.
unsafe impl Resident for Error {
    const KIND: Kind = Kind::Error;
}

/// Serves a request, with a budget, for the search behind a header. Init stores the one for its
/// solver, so that `tryback_run` names no solver and the linker can drop the others.
pub(super) type Entry = unsafe fn(NonNull<Header>, u32, Request) -> Result<Outcome, ErrorKind>;

pub(super) enum Request<'a> {
    Run,
    Stats(&'a mut Stats),
    /// Run to this limit by the solver's own way to count. Chips save the flash, and count by runs.
    #[cfg(vectors)]
    Count(u64),
}

/// The body of every [`Entry`].
#[inline(always)]
pub(super) fn serve(
    search: &mut impl Search,
    budget: u32,
    request: Request,
) -> Result<Outcome, ErrorKind> {
    match request {
        Request::Run => search.run(budget),
        Request::Stats(stats) => {
            *stats = search.stats();
            Ok(Outcome::Paused)
        }
        #[cfg(vectors)]
        Request::Count(limit) => search.run_counting(budget, limit),
    }
}

#[repr(C)]
pub(super) struct Header {
    seal: usize,
    pub(super) entry: Entry,
    /// Bytes from the header to the resident.
    offset: u16,
    kind: Kind,
    pub(super) guided: bool,
    /// Whether a `_solutions` call has written the solution, if any, at which the search stands.
    pub(super) collected: bool,
    _aligned: [u64; 0],
}

/// The same figure as the header's `TRYBACK_WORDS`.
pub(super) const fn words(pointers: usize, bytes: usize) -> usize {
    bytes.saturating_add((pointers + 2) * size_of::<usize>() + 15) / size_of::<u64>()
}

/// Whether so many words hold a `T` wherever they are, and the error of a failed init too.
pub(super) const fn fits<T>(words: usize) -> bool {
    let padding = align_of::<T>().saturating_sub(align_of::<u64>());
    let room = words * size_of::<u64>() - size_of::<Header>();
    padding + size_of::<T>() <= room && size_of::<Error>() <= room
}

fn seal(header: NonNull<Header>) -> usize {
    header.addr().get() ^ 0x7472_7962_6163_6b21_u64 as usize
}

/// The header of a live search that is not in the middle of a call.
pub(super) unsafe fn header(search: *const tryback_search) -> Result<NonNull<Header>, ErrorKind> {
    let header = checked(search.cast::<Header>(), 1)?;
    // SAFETY: the seal is the first word, and only `Site::occupy` writes a right one.
    match unsafe { header.cast::<usize>().read() } ^ seal(header) {
        0 => Ok(header),
        usize::MAX => Err(ErrorKind::Reentered),
        _ => Err(ErrorKind::BadHandle),
    }
}

/// Like [`header`], but refuses a workspace that holds only the error of a failed init.
pub(super) unsafe fn search_header(
    search: *const tryback_search,
) -> Result<NonNull<Header>, ErrorKind> {
    // SAFETY: a sealed header can be read.
    unsafe {
        let header = header(search)?;
        if header.as_ref().kind == Kind::Error { Err(ErrorKind::BadHandle) } else { Ok(header) }
    }
}

/// Keeps callbacks out of their own search.
///
/// No other search takes a lock, so a reset in the middle of one leaves nothing that init refuses.
#[derive(Clone, Copy)]
pub(super) struct Lock(NonNull<Header>);

impl Lock {
    /// The site that gave the lock must have been sealed since.
    pub(super) unsafe fn hold<T>(self, run: impl FnOnce() -> T) -> T {
        let word = self.0.cast::<usize>();
        // SAFETY: the seal is the first word, and no reference covers it.
        unsafe {
            word.write(!seal(self.0));
            let result = run();
            word.write(seal(self.0));
            result
        }
    }
}

/// The resident behind a header, which must be a `T`.
pub(super) unsafe fn resident<'a, T>(header: NonNull<Header>) -> &'a mut T {
    // SAFETY: `Site::occupy` built it at that offset.
    unsafe { header.byte_add(header.as_ref().offset.into()).cast().as_mut() }
}

/// What follows the header of a guided search: its guide, which begins with its trace.
pub(super) unsafe fn after<'a, T>(header: NonNull<Header>) -> &'a mut T {
    // SAFETY: by the caller's promise.
    unsafe { header.add(1).cast().as_mut() }
}

/// The search behind a handle.
#[inline(always)]
pub(super) unsafe fn open<'a, T: Resident>(
    search: *const tryback_search,
) -> Result<&'a mut T, ErrorKind> {
    // SAFETY: a sealed header gives the kind of its resident, and a kind names one type.
    unsafe {
        let header = header(search)?;
        match header.as_ref().kind {
            kind if kind == T::KIND => Ok(resident(header)),
            Kind::Error => Err(ErrorKind::BadHandle),
            _ => Err(ErrorKind::WrongKind),
        }
    }
}

/// The memory that follows a resident.
pub(super) type Rest = &'static mut [u64];

/// A workspace that is being set up. It is unsealed until it has a resident.
pub(super) struct Site {
    header: NonNull<Header>,
    size: usize,
    used: usize,
}

impl Site {
    pub(super) fn lock(&self) -> Lock {
        Lock(self.header)
    }

    /// Sets aside room for a `T`.
    pub(super) fn claim<T>(&mut self) -> Result<&'static mut MaybeUninit<T>, ErrorKind> {
        let mut offset = self.used;
        if align_of::<T>() > align_of::<u64>() {
            offset += (self.header.addr().get() + offset).wrapping_neg() % align_of::<T>();
        }
        self.used = (offset + size_of::<T>()).next_multiple_of(size_of::<u64>());
        if self.used > self.size {
            return Err(ErrorKind::WorkspaceFull);
        }
        // SAFETY: the place is aligned, inside the workspace, and claimed once.
        Ok(unsafe { self.header.byte_add(offset).cast().as_mut() })
    }

    /// Builds a search in place. `build` writes it into the slot, and may lend it the rest.
    #[inline(always)]
    pub(super) fn build<T: Resident + Search + 'static>(
        &mut self,
        build: impl FnOnce(&'static mut MaybeUninit<T>, Rest) -> Result<&'static mut T, Error>,
    ) -> Result<(), Error> {
        // SAFETY: the entry is only ever called with this header, whose resident is a `T`.
        let entry: Entry =
            |header, budget, request| unsafe { serve(resident::<T>(header), budget, request) };
        self.occupy(entry, false, build)
    }

    /// Like [`build`](Self::build), for a resident that is no search, or has its own way to run.
    #[inline(always)]
    pub(super) fn occupy<T: Resident + 'static>(
        &mut self,
        entry: Entry,
        guided: bool,
        build: impl FnOnce(&'static mut MaybeUninit<T>, Rest) -> Result<&'static mut T, Error>,
    ) -> Result<(), Error> {
        let slot = self.claim::<T>()?;
        let (header, left) = (self.header, (self.size - self.used) / size_of::<u64>());
        // SAFETY: these words are the part of the workspace that nothing has claimed.
        let rest =
            unsafe { slice::from_raw_parts_mut(header.byte_add(self.used).cast().as_ptr(), left) };
        let offset = (NonNull::from(build(slot, rest)?).addr().get() - header.addr().get()) as u16;
        let (seal, kind) = (seal(header), T::KIND);
        // SAFETY: `init` has checked that a header fits.
        unsafe {
            header.write(Header {
                seal,
                entry,
                offset,
                kind,
                guided,
                collected: false,
                _aligned: [],
            })
        };
        Ok(())
    }

    /// Keeps an error for `tryback_explain`, where there is room.
    fn record(mut self, error: &Error) -> ErrorKind {
        self.used = size_of::<Header>();
        let entry: Entry = |_, _, _| Err(ErrorKind::BadHandle);
        self.occupy(entry, false, |slot, _| Ok(slot.write(*error))).ok();
        error.kind()
    }
}

/// The body of every init function. `set_up` checks the input, and ends by building on the site.
#[inline(always)]
pub(super) unsafe fn init(
    space: *mut u64,
    size: usize,
    search: *mut *mut tryback_search,
    set_up: impl FnOnce(&mut Site) -> Result<(), Error>,
) -> tryback_status {
    status(|| {
        // SAFETY: by the caller's promise.
        let search = unsafe { output_one(search)? };
        // SAFETY: likewise.
        let header = unsafe { unseal(space, size, search)? };
        let mut site = Site { header, size, used: size_of::<Header>() };
        // To move the error would take a `memcpy` on small processors.
        if let Err(error) = &set_up(&mut site) {
            return Err(site.record(error));
        }
        *search = space.cast();
        Ok(())
    })
}

/// Clears the handle, checks that a header fits the workspace, and ends any search in it.
#[inline(always)]
unsafe fn unseal(
    space: *mut u64,
    size: usize,
    search: &mut *mut tryback_search,
) -> Result<NonNull<Header>, ErrorKind> {
    let header = checked(space.cast::<Header>(), 1).and_then(|header| {
        let fits = (size_of::<Header>()..=isize::MAX as usize).contains(&size);
        if fits { Ok(header) } else { Err(ErrorKind::WorkspaceFull) }
    });
    if let Ok(header) = header {
        // SAFETY: a header fits, and any bytes may be tested for a seal.
        let word = unsafe { header.cast::<usize>().as_mut() };
        // A callback must not destroy the search that is calling it, or its handle.
        if *word == !seal(header) {
            return Err(ErrorKind::Reentered);
        }
        *word = 0;
    }
    *search = core::ptr::null_mut();
    header
}
