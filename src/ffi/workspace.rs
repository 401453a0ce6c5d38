//! A search in the caller's memory.
//!
//! ```text
//! | header | backlog and guide, with options | padding | the search | tail, lent to the search |
//! ```
//!
//! The handle points at the header. The header's magic number depends on its address, so a
//! workspace that passes [`header`] has not moved, and the search may hold references to its tail.
//! While a search is calling back into C, every bit of the magic number is flipped.
//!
//! Init writes a workspace without reading it, since its memory may be uninitialised.

use super::opaque::tryback_search;
use super::pointers::{checked, output_one};
use super::status::{status, tryback_status};
use crate::engine::Recorder;
use crate::{Error, ErrorKind, Outcome, Search, Stats};
use core::{mem::MaybeUninit, ptr::NonNull, slice};

/// Identifies the type that a workspace holds. The number distinguishes the types of one solver.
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
    Model(u8),
    Callbacks,
    /// A search from any `_start`.
    Solver,
}

impl Kind {
    /// Whether its solutions have costs to minimise.
    pub(super) const fn has_costs(self) -> bool {
        matches!(self, Self::Cover(_) | Self::Model(_) | Self::Callbacks)
    }
}

/// A type that lives in a workspace.
///
/// # Safety
///
/// No other type has the same `KIND`.
pub(super) unsafe trait Stored {
    const KIND: Kind;
}

// SAFETY: the kind is its own.
unsafe impl Stored for Error {
    const KIND: Kind = Kind::Error;
}

/// Handles a request, with a step budget, for the search behind a header. Init stores the function
/// for its solver in the header, so that `tryback_run` refers to no solver and the linker can drop
/// the unused ones.
pub(super) type DispatchFn = unsafe fn(NonNull<Header>, u32, Request) -> Result<Outcome, ErrorKind>;

pub(super) enum Request<'a, 'b> {
    Run,
    Stats(&'a mut Stats),
    /// Run, and record the events. Only a traceable search is asked.
    Trace(&'a mut Recorder<'b>),
    /// Count up to this limit with the solver's own `run_counting`. Targets without vectors omit
    /// this to save flash, and count by repeated runs.
    #[cfg(vectors)]
    Count(u64),
}

/// The body of every [`DispatchFn`].
#[inline(always)]
pub(super) fn dispatch(
    search: &mut impl Search,
    budget: u32,
    request: Request,
) -> Result<Outcome, ErrorKind> {
    match request {
        Request::Run | Request::Trace(_) => search.run(budget),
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
    magic: usize,
    pub(super) dispatch_fn: DispatchFn,
    /// Bytes from the header to the search.
    offset: u16,
    kind: Kind,
    /// Whether `tryback_trace` may run it. If so, a `Backlog` follows the header.
    pub(super) traceable: bool,
    /// Whether a `_solutions` call has already returned the current solution, if there is one.
    pub(super) collected: bool,
    _aligned: [u64; 0],
}

/// Computes the same value as the C macro `TRYBACK_WORDS`.
pub(super) const fn words(pointers: usize, bytes: usize) -> usize {
    bytes.saturating_add((pointers + 2) * size_of::<usize>() + 15) / size_of::<u64>()
}

/// Whether a workspace of `words` words, at any address, has room for a `T`, and also for the error
/// of a failed init.
pub(super) const fn fits<T>(words: usize) -> bool {
    let padding = align_of::<T>().saturating_sub(align_of::<u64>());
    let room = words * size_of::<u64>() - size_of::<Header>();
    padding + size_of::<T>() <= room && size_of::<Error>() <= room
}

fn magic(header: NonNull<Header>) -> usize {
    header.addr().get() ^ 0x7472_7962_6163_6b21_u64 as usize
}

/// Validates a handle and returns its header. Fails if the search is in the middle of a callback.
pub(super) unsafe fn header(search: *const tryback_search) -> Result<NonNull<Header>, ErrorKind> {
    let header = checked(search.cast::<Header>(), 1)?;
    // SAFETY: the magic number is the first word, and only `WorkspaceBuilder::emplace` writes a
    // right one.
    match unsafe { header.cast::<usize>().read() } ^ magic(header) {
        0 => Ok(header),
        usize::MAX => Err(ErrorKind::Reentered),
        _ => Err(ErrorKind::BadHandle),
    }
}

/// Like [`header`], but refuses a workspace that holds only the error of a failed init.
pub(super) unsafe fn search_header(
    search: *const tryback_search,
) -> Result<NonNull<Header>, ErrorKind> {
    // SAFETY: a valid header can be read.
    unsafe {
        let header = header(search)?;
        if header.as_ref().kind == Kind::Error { Err(ErrorKind::BadHandle) } else { Ok(header) }
    }
}

/// Prevents a callback from re-entering its own search.
#[derive(Clone, Copy)]
pub(super) struct Lock(NonNull<Header>);

impl Lock {
    /// Calls `run` with the search marked as busy. The builder that created the lock must have
    /// stored a search by now.
    pub(super) unsafe fn hold<T>(self, run: impl FnOnce() -> T) -> T {
        let word = self.0.cast::<usize>();
        // SAFETY: the magic number is the first word, and no reference covers it.
        unsafe {
            word.write(!magic(self.0));
            let result = run();
            word.write(magic(self.0));
            result
        }
    }
}

/// The search behind a header, which must be a `T`.
pub(super) unsafe fn stored<'a, T>(header: NonNull<Header>) -> &'a mut T {
    // SAFETY: `WorkspaceBuilder::emplace` built it at that offset.
    unsafe { header.byte_add(header.as_ref().offset.into()).cast().as_mut() }
}

/// The first thing that was claimed in a workspace, which must be a `T` that needs no padding.
pub(super) unsafe fn after<'a, T>(header: NonNull<Header>) -> &'a mut T {
    // SAFETY: by the caller's promise.
    unsafe { header.add(1).cast().as_mut() }
}

/// The search behind a handle, to read.
#[inline(always)]
pub(super) unsafe fn downcast<'a, T: Stored>(
    search: *const tryback_search,
) -> Result<&'a T, ErrorKind> {
    // SAFETY: the caller promises that nothing writes to the workspace meanwhile.
    unsafe { Ok(locate(search)?.as_ref()) }
}

/// The search behind a handle, to change.
#[inline(always)]
pub(super) unsafe fn downcast_mut<'a, T: Stored>(
    search: *mut tryback_search,
) -> Result<&'a mut T, ErrorKind> {
    // SAFETY: the caller promises that nothing else uses the workspace meanwhile.
    unsafe { Ok(locate(search)?.as_mut()) }
}

#[inline(always)]
unsafe fn locate<T: Stored>(search: *const tryback_search) -> Result<NonNull<T>, ErrorKind> {
    // SAFETY: a valid header gives the kind and the offset of its search, and a kind names one
    // type.
    unsafe {
        let header = header(search)?;
        match header.as_ref().kind {
            kind if kind == T::KIND => Ok(header.byte_add(header.as_ref().offset.into()).cast()),
            Kind::Error => Err(ErrorKind::BadHandle),
            _ => Err(ErrorKind::WrongKind),
        }
    }
}

/// The memory that follows a search.
pub(super) type Tail = &'static mut [u64];

/// A workspace that is being set up. It has no valid header until it holds a search.
pub(super) struct WorkspaceBuilder {
    header: NonNull<Header>,
    size: usize,
    used: usize,
}

impl WorkspaceBuilder {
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

    /// Builds a search in place. `build` writes it into the slot, and may lend it the tail.
    #[inline(always)]
    pub(super) fn build<T: Stored + Search + 'static>(
        &mut self,
        build: impl FnOnce(&'static mut MaybeUninit<T>, Tail) -> Result<&'static mut T, Error>,
    ) -> Result<(), Error> {
        // SAFETY: the function is only ever called with this header, whose search is a `T`.
        let dispatch_fn: DispatchFn =
            |header, budget, request| unsafe { dispatch(stored::<T>(header), budget, request) };
        self.emplace(dispatch_fn, false, build)
    }

    /// Like [`build`](Self::build), for a value that is not a search, or that needs its own
    /// dispatch function.
    #[inline(always)]
    pub(super) fn emplace<T: Stored + 'static>(
        &mut self,
        dispatch_fn: DispatchFn,
        traceable: bool,
        build: impl FnOnce(&'static mut MaybeUninit<T>, Tail) -> Result<&'static mut T, Error>,
    ) -> Result<(), Error> {
        let slot = self.claim::<T>()?;
        let (header, left) = (self.header, (self.size - self.used) / size_of::<u64>());
        // SAFETY: these words are the part of the workspace that nothing has claimed.
        let tail =
            unsafe { slice::from_raw_parts_mut(header.byte_add(self.used).cast().as_ptr(), left) };
        let offset = (NonNull::from(build(slot, tail)?).addr().get() - header.addr().get()) as u16;
        let (magic, kind) = (magic(header), T::KIND);
        // SAFETY: `init` has checked that a header fits.
        unsafe {
            header.write(Header {
                magic,
                dispatch_fn,
                offset,
                kind,
                traceable,
                collected: false,
                _aligned: [],
            })
        };
        Ok(())
    }

    /// Stores an error for `tryback_explain`, if the workspace has room for it.
    fn record(mut self, error: &Error) -> ErrorKind {
        self.used = size_of::<Header>();
        let dispatch_fn: DispatchFn = |_, _, _| Err(ErrorKind::BadHandle);
        self.emplace(dispatch_fn, false, |slot, _| Ok(slot.write(*error))).ok();
        error.kind()
    }
}

/// The body of every init function. `set_up` checks the input, and ends by storing a search.
#[inline(always)]
pub(super) unsafe fn init(
    space: *mut u64,
    size: usize,
    search: *mut *mut tryback_search,
    set_up: impl FnOnce(&mut WorkspaceBuilder) -> Result<(), Error>,
) -> tryback_status {
    status(|| {
        // SAFETY: by the caller's promise.
        let search = unsafe { output_one(search)? };
        // SAFETY: likewise.
        let header = unsafe { invalidate(space, size, search)? };
        let mut builder = WorkspaceBuilder { header, size, used: size_of::<Header>() };
        // The error is borrowed because moving it would take a `memcpy` on small processors.
        if let Err(error) = &set_up(&mut builder) {
            return Err(builder.record(error));
        }
        *search = space.cast();
        Ok(())
    })
}

/// Clears the handle, checks that a header fits the workspace, and ends any search in it.
#[inline(always)]
unsafe fn invalidate(
    space: *mut u64,
    size: usize,
    search: &mut *mut tryback_search,
) -> Result<NonNull<Header>, ErrorKind> {
    let header = checked(space.cast::<Header>(), 1).and_then(|header| {
        let fits = (size_of::<Header>()..=isize::MAX as usize).contains(&size);
        if fits { Ok(header) } else { Err(ErrorKind::WorkspaceFull) }
    });
    if let Ok(header) = header {
        // SAFETY: a header fits, and the magic number is its first word.
        unsafe { header.cast::<usize>().write(0) };
    }
    *search = core::ptr::null_mut();
    header
}
