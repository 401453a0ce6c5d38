//! Seeds, shards, back ends and flags, and the guide that carries them.

use super::handle::RunBy;
use super::pointers::input_one;
use super::trace::Trace;
use super::workspace::{Entry, Resident, Rest, Site, after, resident, serve};
use crate::engine::Backtrack;
use crate::{Backend, Error, ErrorKind, Guide, Shard};
use core::mem::MaybeUninit;

/// The words that an `_init_with` needs beyond those of its `_init`.
pub const TRYBACK_OPTIONS_WORDS: usize = 58;

/// The fastest back end of this CPU.
pub const TRYBACK_BACKEND_AUTO: u32 = 0;
/// Plain code, which gives solutions in the same order everywhere.
pub const TRYBACK_BACKEND_PORTABLE: u32 = 1;
/// x86-64 from Haswell on.
pub const TRYBACK_BACKEND_AVX2: u32 = 2;
/// x86-64 from Ice Lake and Zen 4 on.
pub const TRYBACK_BACKEND_AVX512: u32 = 3;
/// 64-bit Arm.
pub const TRYBACK_BACKEND_NEON: u32 = 4;
/// WebAssembly with SIMD.
pub const TRYBACK_BACKEND_SIMD128: u32 = 5;

/// A flag: try moves in a textbook's order, with none of the solver's shortcuts.
pub const TRYBACK_TEXTBOOK: u32 = 1;
/// A flag: yield only solutions that are cheaper than the last. The last of all is the best. Only
/// exact cover and your own problems have costs; any other search is TRYBACK_UNSUPPORTED.
pub const TRYBACK_MINIMIZE: u32 = 2;

/// How to search. All zeros are the defaults.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct tryback_options {
    /// Varies the order of moves, and keeps the set of solutions. 0 is the solver's own order.
    pub seed: u64,
    /// Which of the disjoint shards to search, from 0.
    pub shard_index: u32,
    /// How many shards there are. They are the same on every machine. 0 means 1.
    pub shard_count: u32,
    /// One of TRYBACK_BACKEND_*.
    pub backend: u32,
    /// TRYBACK_TEXTBOOK and TRYBACK_MINIMIZE, joined by `|`.
    pub flags: u32,
}

/// Options that have been checked.
#[derive(Clone, Copy)]
pub(super) struct Options {
    pub(super) seed: u64,
    pub(super) shard: Shard,
    pub(super) backend: Backend,
    pub(super) textbook: bool,
    pub(super) minimize: bool,
}

impl Options {
    /// NULL stands for the defaults.
    pub(super) unsafe fn read(options: *const tryback_options) -> Result<Self, Error> {
        let tryback_options { seed, shard_index, shard_count, backend, flags } =
            // SAFETY: by the caller's promise.
            if options.is_null() { Default::default() } else { unsafe { *input_one(options)? } };
        if flags & !(TRYBACK_TEXTBOOK | TRYBACK_MINIMIZE) != 0 {
            return Err(Error::new(ErrorKind::OutOfRange, "# holds an unknown flag", [flags]));
        }
        let backend = match backend.checked_sub(1) {
            None => Backend::best(),
            Some(index) => {
                let name = Backend::NAMES.into_iter().zip(0..).find(|&(_, i)| i == index);
                let unknown = Error::new(ErrorKind::OutOfRange, "# is no back end", [backend]);
                Backend::named(name.ok_or(unknown)?.0)?
            }
        };
        let shard = Shard::new(shard_index, shard_count.max(1))?;
        let (textbook, minimize) = (flags & TRYBACK_TEXTBOOK != 0, flags & TRYBACK_MINIMIZE != 0);
        Ok(Self { seed, shard, backend, textbook, minimize })
    }
}

/// How an init runs a search on the engine: `()` plainly, and [`Options`] under a guide. An `_init`
/// and its `_init_with` share a body that is generic over this.
pub(super) trait Mode: Copy {
    fn textbook(self) -> bool;

    /// As [`Site::build`].
    fn build<T: Resident + Backtrack + 'static>(
        self,
        site: &mut Site,
        build: impl FnOnce(&'static mut MaybeUninit<T>, Rest) -> Result<&'static mut T, Error>,
    ) -> Result<(), Error>;

    /// Builds a search that borrows nothing, and is small enough to pass by value.
    #[inline(always)]
    fn place<T: Resident + Backtrack + 'static>(
        self,
        site: &mut Site,
        new: impl FnOnce() -> Result<T, Error>,
    ) -> Result<(), Error> {
        self.build(site, |slot, _| Ok(slot.write(new()?)))
    }
}

impl Mode for () {
    fn textbook(self) -> bool {
        false
    }

    #[inline(always)]
    fn build<T: Resident + Backtrack + 'static>(
        self,
        site: &mut Site,
        build: impl FnOnce(&'static mut MaybeUninit<T>, Rest) -> Result<&'static mut T, Error>,
    ) -> Result<(), Error> {
        site.build(build)
    }
}

impl Mode for Options {
    fn textbook(self) -> bool {
        self.textbook
    }

    fn build<T: Resident + Backtrack + 'static>(
        self,
        site: &mut Site,
        build: impl FnOnce(&'static mut MaybeUninit<T>, Rest) -> Result<&'static mut T, Error>,
    ) -> Result<(), Error> {
        const {
            assert!(size_of::<Guide<T::Move, Trace>>() <= TRYBACK_OPTIONS_WORDS * size_of::<u64>());
            assert!(align_of::<Guide<T::Move, Trace>>() <= align_of::<u64>());
        }
        if self.minimize && !T::KIND.has_costs() {
            return Err(Error::new(
                ErrorKind::Unsupported,
                "this search has no costs to minimise",
                [],
            ));
        }
        let guide = Guide::<T::Move>::new().seed(self.seed).shard(self.shard);
        site.claim()?.write(guide.minimize(self.minimize).observe(Trace::default()));
        // SAFETY: the entry is only ever called with this header, which has that guide and a `T`.
        let entry: Entry = |header, budget, request| unsafe {
            let mut guided = RunBy::new(resident::<T>(header), |search, budget| {
                after::<Trace>(header).forget();
                search.run_with(after::<Guide<T::Move, Trace>>(header), budget)
            });
            serve(&mut guided, budget, request)
        };
        site.occupy(entry, true, build)
    }
}
