//! Searches an interior with one partial board in each vector lane.
//!
//! The search is depth first, a batch at a time. Each row has a **pool** of boards waiting there. A
//! **pass** plays the lowest candidate of the newest boards in one pool, keeps the boards that have
//! more candidates, and appends the children that survive a look ahead to the next pool.
//!
//! A board is four sets of columns, in 16-bit words up to size 18 and 32-bit words beyond. A pool has
//! an array for each set, so that a vector holds the same set of many boards:
//!
//! ```text
//!               board 0   board 1   board 2  ...
//! columns       0110101   0011101   1110001
//! rising        0001010   0100100   0000110
//! falling       0100100   0001010   0011000
//! candidates    0010001   0010001   1100001
//! ```
//!
//! No pool overflows: a pass adds at most a batch to a pool that holds less than one.

use super::interior::Interior;
use crate::{Backend, ErrorKind, arena::Arena, backend::vectorize, error::or_internal_error};
use core::ops::Range;
use fearless_simd::prelude::*;

/// The bytes of each set that one pass takes: a multiple of every vector's width.
const BATCH: usize = 384;
/// The last row needs no pool, so this many serve every interior of a board of 24.
const POOLS: usize = 20;
/// The engine is quicker on a smaller interior, which fills few lanes.
const FEWEST_ROWS: usize = 6;
pub(super) const WORDS: usize = Arena::words::<Pool>(POOLS);

type Pool = [[u8; 2 * BATCH]; 4];
type Boards<V> = [V; 4];
const CANDIDATES: usize = 3;

pub(super) struct Lanes<'a> {
    pools: &'a mut [Pool],
    /// The bytes in use in each array of each pool.
    filled: [u16; POOLS + 1],
    /// The row of the next pass. Deeper pools hold less than a batch.
    depth: usize,
    /// The pools above this one are empty for good.
    shallowest: usize,
    wide: bool,
}

impl<'a> Lanes<'a> {
    pub(super) fn new(space: &'a mut [u64]) -> Result<Self, ErrorKind> {
        let pools = Arena::new(space).scratch(POOLS)?;
        Ok(Self { pools, filled: [0; POOLS + 1], depth: 0, shallowest: 0, wide: false })
    }

    /// Puts the empty board in the first pool, unless the interior has too few rows or too many.
    pub(super) fn start(&mut self, interior: &Interior, n: u8) -> bool {
        let fits = (FEWEST_ROWS..=POOLS + 1).contains(&interior.len.into());
        let Some(pool) = self.pools.first_mut().filter(|_| fits) else { return false };
        (self.wide, self.depth, self.shallowest) = (n > 18, 0, 0);
        for (array, set) in pool.iter_mut().zip([interior.columns, 0, 0, interior.open[0]]) {
            if self.wide {
                array[..4].copy_from_slice(&set.to_ne_bytes());
            } else {
                array[..2].copy_from_slice(&(set as u16).to_ne_bytes());
            }
        }
        self.filled[0] = if self.wide { 4 } else { 2 };
        true
    }

    /// Spends `budget` on passes. Gives the solutions found, and whether the interior is done.
    pub(super) fn run(
        &mut self,
        backend: Backend,
        interior: &Interior,
        budget: &mut u32,
    ) -> Result<(u64, bool), ErrorKind> {
        or_internal_error(
            vectorize!(backend, simd => self.run_on(simd, interior, budget), portable => None),
        )
    }

    #[inline(always)]
    fn run_on<S: Simd>(
        &mut self,
        simd: S,
        rows: &Interior,
        budget: &mut u32,
    ) -> Option<(u64, bool)> {
        let mut found = 0;
        while *budget > 0 {
            *budget -= 1;
            found += u64::from(if self.wide {
                self.pass::<S, S::u32s>(simd, rows)?
            } else {
                self.pass::<S, S::u16s>(simd, rows)?
            });
            if self.choose_pool(rows.len.into()).is_none() {
                return Some((found, true));
            }
        }
        Some((found, false))
    }

    /// Moves to the deepest pool with a whole batch, or else the shallowest with anything. Gives
    /// `None` when all are empty.
    #[inline(always)]
    fn choose_pool(&mut self, rows: usize) -> Option<()> {
        let filled = |depth: usize| self.filled.get(depth).filter(|_| depth < rows).copied();
        if filled(self.depth + 1)? >= BATCH as u16 {
            self.depth += 1;
            return Some(());
        }
        while self.depth > self.shallowest && filled(self.depth)? < BATCH as u16 {
            self.depth -= 1;
        }
        while filled(self.depth)? == 0 {
            self.depth += 1;
            self.shallowest = self.depth;
        }
        Some(())
    }

    /// Looks three rows ahead or, near the end, at all the rows that are left.
    #[inline(always)]
    fn pass<S: Simd, V: SimdInt<S>>(&mut self, simd: S, rows: &Interior) -> Option<u32> {
        match usize::from(rows.len) - 1 - self.depth {
            1 => self.play::<S, V, 1, true>(simd, rows),
            2 => self.play::<S, V, 2, true>(simd, rows),
            3 => self.play::<S, V, 3, true>(simd, rows),
            4 => self.play::<S, V, 4, true>(simd, rows),
            5 => self.play::<S, V, 5, true>(simd, rows),
            6 => self.play::<S, V, 6, true>(simd, rows),
            7 => self.play::<S, V, 7, true>(simd, rows),
            8 => self.play::<S, V, 8, true>(simd, rows),
            _ => self.play::<S, V, 3, false>(simd, rows),
        }
    }

    /// Plays one candidate on each of a batch of boards, and gives the solutions. A child survives if
    /// each of the next `AHEAD` rows has a free square and, when those rows reach `TO_END`, so has each
    /// free column.
    #[inline(always)]
    fn play<S: Simd, V: SimdInt<S>, const AHEAD: usize, const TO_END: bool>(
        &mut self,
        simd: S,
        interior: &Interior,
    ) -> Option<u32> {
        let (zero, depth) = (splat::<S, V>(simd, 0), self.depth);
        // The last row adds nothing to the pool below, so any will do.
        let [pool, below] = self.pools.get_disjoint_mut([depth, (depth + 1) % POOLS]).ok()?;
        let [filled, filled_below] = self.filled.get_mut(depth..)?.first_chunk_mut()?;
        let mut lookout = [(0, zero); AHEAD];
        for (row, ahead) in (depth + 1..).zip(&mut lookout) {
            let gap = interior.rows.get(row)? - interior.rows.get(depth)?;
            *ahead = (u32::from(gap), splat(simd, *interior.open.get(row)?));
        }
        let end = usize::from(*filled);
        if end < BATCH {
            store(&mut pool[CANDIDATES], end, zero); // so that lanes past the end play nothing
        }
        let mut at = end.saturating_sub(BATCH);
        let (mut parents, mut children, mut solutions) = (at, usize::from(*filled_below), 0);
        // This loop has one exit, or V8 would set up `lookout` again in each turn.
        while at < end {
            let [columns, rising, falling, candidates]: Boards<V> = load(simd, pool, at);
            at += V::ByteVector::LEN;

            let queen = candidates & (zero - candidates);
            let rest = candidates ^ queen;
            append(simd, pool, &mut parents, [columns, rising, falling, rest], rest);

            let (columns, rising, falling) = (columns ^ queen, rising | queen, falling | queen);
            // The least of several sets is empty if any of them is.
            let (mut alive, mut reachable, mut child) = (queen, zero, [zero; 4]);
            for &(gap, open) in lookout.iter().rev() {
                let (rising, falling) = (rising >> gap, falling << gap);
                let free = columns & open & !(rising | falling);
                (alive, reachable) = (alive.min(free), reachable | free);
                child = [columns, rising, falling, free];
            }
            if TO_END && AHEAD == 1 {
                solutions += alive.simd_ne(zero).to_bitmask().count_ones();
            } else {
                let keep =
                    if TO_END { reachable.simd_eq(columns).select(alive, zero) } else { alive };
                append(simd, below, &mut children, child, keep);
            }
        }
        (*filled, *filled_below) = (parents as u16, children as u16);
        Some(solutions)
    }
}

#[inline(always)]
fn splat<S: Simd, V: SimdInt<S>>(simd: S, set: u32) -> V {
    V::splat(simd, set.try_into().unwrap_or_default())
}

/// The bytes of the vector at `at`. No pool overflows, so the clamp only spares a check.
#[inline(always)]
fn bytes<S: Simd, V: SimdBase<S>>(at: usize) -> Range<usize> {
    let start = at.min(2 * BATCH - V::ByteVector::LEN);
    debug_assert_eq!(start, at);
    start..start + V::ByteVector::LEN
}

#[inline(always)]
fn load<S: Simd, V: SimdInt<S>>(simd: S, pool: &Pool, at: usize) -> Boards<V> {
    let mut boards = [splat(simd, 0); 4];
    for (sets, array) in boards.iter_mut().zip(pool) {
        *sets = V::from_bytes(V::ByteVector::from_slice(simd, &array[bytes::<S, V>(at)]));
    }
    boards
}

#[inline(always)]
fn store<S: Simd, V: SimdBase<S>>(array: &mut [u8; 2 * BATCH], at: usize, sets: V) {
    sets.to_bytes().store_slice(&mut array[bytes::<S, V>(at)]);
}

/// Appends, at byte `end`, the boards whose lane of `keep` is not zero.
#[inline(always)]
fn append<S: Simd, V: SimdInt<S>>(
    simd: S,
    pool: &mut Pool,
    end: &mut usize,
    boards: Boards<V>,
    keep: V,
) {
    // AVX2 compresses sixteen 16-bit words slowly, and eight with one shuffle.
    if V::ByteVector::LEN == 32 && V::LEN == 16 {
        append_by::<S, V, V::Block>(simd, pool, end, boards, keep)
    } else {
        append_by::<S, V, V>(simd, pool, end, boards, keep)
    }
}

#[inline(always)]
fn append_by<S: Simd, V: SimdInt<S>, Piece: SimdBase<S, Element = V::Element>>(
    simd: S,
    pool: &mut Pool,
    end: &mut usize,
    boards: Boards<V>,
    keep: V,
) {
    for piece in 0..V::LEN / Piece::LEN {
        let lanes = piece * Piece::LEN..(piece + 1) * Piece::LEN;
        let keep = Piece::from_slice(simd, &keep.as_slice()[lanes.clone()]);
        let keep = keep.simd_ne(V::Element::default());
        // Compressing every set before storing any reads the shuffle table once.
        let mut packed = [Piece::splat(simd, V::Element::default()); 4];
        for (packed, sets) in packed.iter_mut().zip(&boards) {
            *packed = Piece::from_slice(simd, &sets.as_slice()[lanes.clone()]).compress(keep);
        }
        for (array, sets) in pool.iter_mut().zip(packed) {
            store(array, *end, sets);
        }
        *end += keep.to_bitmask().count_ones() as usize * size_of::<V::Element>();
    }
}
