//! Search options from C: seeds, shards, back ends and flags.

use super::handle::RunBy;
use super::pointers::input_one;
use super::trace::Backlog;
use super::workspace::{
    DispatchFn, Request, Stored, Tail, WorkspaceBuilder, after, dispatch, stored,
};
use crate::engine::{Backtrack, Recorder};
use crate::solver::{Options, Wanted, run_guided};
use crate::{Backend, Error, ErrorKind, Guide, Shard};
use core::mem::MaybeUninit;

/// The number of words of workspace that an `_init_with` function needs in addition to those of the
/// matching `_init`.
pub const TRYBACK_OPTIONS_WORDS: usize = 72;

/// A back end: the fastest one that this CPU supports.
pub const TRYBACK_BACKEND_AUTO: u32 = 0;
/// A back end: no SIMD. It finds solutions in the same order on every machine.
pub const TRYBACK_BACKEND_PORTABLE: u32 = 1;
/// A back end: AVX2, for x86-64 from Haswell on.
pub const TRYBACK_BACKEND_AVX2: u32 = 2;
/// A back end: AVX-512, for x86-64 from Ice Lake and Zen 4 on.
pub const TRYBACK_BACKEND_AVX512: u32 = 3;
/// A back end: NEON, for 64-bit Arm.
pub const TRYBACK_BACKEND_NEON: u32 = 4;
/// A back end: WebAssembly SIMD.
pub const TRYBACK_BACKEND_SIMD128: u32 = 5;

/// An option flag: use plain textbook backtracking, without the solver's heuristics and shortcuts.
pub const TRYBACK_TEXTBOOK: u32 = 1;
/// An option flag: report only solutions that cost less than the previous one, so that the last is
/// optimal. Only exact cover, models with an objective, and your own problems have costs. Any other
/// search returns TRYBACK_UNSUPPORTED.
pub const TRYBACK_MINIMIZE: u32 = 2;
/// An option flag: make a `_start` function choose a method that supports tryback_trace. A search
/// from an `_init_with` function can be traced without this flag.
pub const TRYBACK_TRACE: u32 = 4;
/// An option flag: report only solutions that cost less than `bound`. Like TRYBACK_MINIMIZE, it
/// requires a problem with costs.
pub const TRYBACK_BOUNDED: u32 = 8;

/// Options for a search. A zeroed struct selects the defaults.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct tryback_options {
    /// Shuffles the order in which moves are tried, without changing the set of solutions. 0 keeps
    /// the solver's default order.
    pub seed: u64,
    /// The shard to search, from 0 to `shard_count - 1`.
    pub shard_index: u32,
    /// The number of shards: disjoint parts of the search, which can run on separate threads or
    /// machines. The division is the same on every machine. 0 means 1.
    pub shard_count: u32,
    /// One of TRYBACK_BACKEND_*.
    pub backend: u32,
    /// A bitwise OR of TRYBACK_TEXTBOOK, TRYBACK_MINIMIZE, TRYBACK_TRACE and TRYBACK_BOUNDED.
    pub flags: u32,
    /// With TRYBACK_BOUNDED, the cost to beat, such as the best that another shard has found.
    /// Without that flag, it must be 0.
    pub bound: i64,
}

/// Checks and converts a caller's options. NULL stands for the defaults.
pub(super) unsafe fn read_options(options: *const tryback_options) -> Result<Options, Error> {
    const FLAGS: u32 = TRYBACK_TEXTBOOK | TRYBACK_MINIMIZE | TRYBACK_TRACE | TRYBACK_BOUNDED;
    let tryback_options { seed, shard_index, shard_count, backend, flags, bound } =
        // SAFETY: the caller promises that the pointer is NULL or valid.
        if options.is_null() { Default::default() } else { unsafe { *input_one(options)? } };
    if flags & !FLAGS != 0 {
        return Err(Error::new(ErrorKind::OutOfRange, "# holds an unknown flag", [flags]));
    }
    let has = |flag| flags & flag != 0;
    if bound != 0 && !has(TRYBACK_BOUNDED) {
        return Err(Error::new(ErrorKind::Conflict, "a bound needs the flag TRYBACK_BOUNDED", []));
    }
    let backend = match backend.checked_sub(1) {
        None => Backend::best(),
        Some(index) => {
            let name = Backend::NAMES.into_iter().zip(0..).find(|&(_, i)| i == index);
            let unknown = Error::new(ErrorKind::OutOfRange, "# is no back end", [backend]);
            Backend::named(name.ok_or(unknown)?.0)?
        }
    };
    Ok(Options {
        seed,
        shard: Shard::new(shard_index, shard_count.max(1))?,
        backend,
        textbook: has(TRYBACK_TEXTBOOK),
        trace: has(TRYBACK_TRACE),
        minimize: has(TRYBACK_MINIMIZE),
        bound: has(TRYBACK_BOUNDED).then_some(bound),
    })
}

/// Reads the options of a `_count_init`, which supports neither textbook order nor tracing.
pub(super) unsafe fn read_count_options(options: *const tryback_options) -> Result<Options, Error> {
    // SAFETY: the caller's promise is the same.
    let options = unsafe { read_options(options)? }.resolve(Wanted::Count, false)?;
    if options.textbook {
        return Err(Error::new(ErrorKind::Unsupported, "this count has no textbook order", []));
    }
    Ok(options)
}

/// How an init function runs a search on the engine: `()` runs it directly, and [`Options`] runs it
/// under a guide. An `_init` and its `_init_with` share one body that is generic over this trait.
pub(super) trait Mode: Copy {
    fn textbook(self) -> bool;

    /// As [`WorkspaceBuilder::build`].
    fn build<T: Stored + Backtrack + 'static>(
        self,
        builder: &mut WorkspaceBuilder,
        build: impl FnOnce(&'static mut MaybeUninit<T>, Tail) -> Result<&'static mut T, Error>,
    ) -> Result<(), Error>;

    /// Builds a search that borrows nothing, and is small enough to pass by value.
    #[inline(always)]
    fn place<T: Stored + Backtrack + 'static>(
        self,
        builder: &mut WorkspaceBuilder,
        new: impl FnOnce() -> Result<T, Error>,
    ) -> Result<(), Error> {
        self.build(builder, |slot, _| Ok(slot.write(new()?)))
    }
}

impl Mode for () {
    fn textbook(self) -> bool {
        false
    }

    #[inline(always)]
    fn build<T: Stored + Backtrack + 'static>(
        self,
        builder: &mut WorkspaceBuilder,
        build: impl FnOnce(&'static mut MaybeUninit<T>, Tail) -> Result<&'static mut T, Error>,
    ) -> Result<(), Error> {
        builder.build(build)
    }
}

impl Mode for Options {
    fn textbook(self) -> bool {
        self.textbook
    }

    fn build<T: Stored + Backtrack + 'static>(
        self,
        builder: &mut WorkspaceBuilder,
        build: impl FnOnce(&'static mut MaybeUninit<T>, Tail) -> Result<&'static mut T, Error>,
    ) -> Result<(), Error> {
        const {
            assert!(size_of::<Steering<T::Move>>() <= TRYBACK_OPTIONS_WORDS * size_of::<u64>());
            assert!(align_of::<Steering<T::Move>>() <= align_of::<u64>());
        }
        let guide = self.resolve(Wanted::All, T::KIND.has_costs())?.guide::<T::Move>();
        builder.claim()?.write(Steering { backlog: Backlog::new(), guide });
        let dispatch_fn: DispatchFn = |header, budget, request| {
            // SAFETY: it is only called with this header, which has that guide and a `T`.
            let (Steering { backlog, guide }, search) =
                unsafe { (after(header), stored::<T>(header)) };
            if let Request::Trace(events) = request {
                return run_guided(search, guide, budget, events);
            }
            let mut untraced = RunBy::new(search, |search, budget| {
                backlog.clear();
                run_guided(search, guide, budget, &mut Recorder::default())
            });
            dispatch(&mut untraced, budget, request)
        };
        builder.emplace(dispatch_fn, true, build)
    }
}

/// What follows the header after an `_init_with`.
#[repr(C)] // `tryback_trace` finds the backlog without knowing `M`.
struct Steering<M> {
    backlog: Backlog,
    guide: Guide<M>,
}
