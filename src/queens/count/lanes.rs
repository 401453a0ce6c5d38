//! Searches an interior with one partial board in each vector lane.
//!
//! The search is depth first, and handles a batch of boards at a time. Each row has a **pool** of
//! boards waiting there. A **pass** plays the lowest candidate of the newest boards in one pool,
//! keeps the boards that have more candidates, and appends the children that survive a look ahead
//! to the next pool.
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
use fearless_simd::{prelude::*, u8x16};

/// The bytes of each set that one pass takes: a multiple of every vector's width. Twice as many
/// bytes would save only 3% of the time, and double the workspace.
const BATCH: usize = 384;
/// The last row needs no pool, so 20 pools are enough for every interior of a board of 24.
const POOLS: usize = 20;
/// The engine is quicker on a smaller interior, which fills few lanes.
const FEWEST_ROWS: usize = 6;
pub(super) const WORDS: usize = Arena::words::<Pool>(POOLS);

type Pool = [[u8; 2 * BATCH]; 4];
type Boards<V> = [V; 4];

pub(super) struct Lanes<'a> {
    pools: &'a mut [Pool],
    /// The bytes in use in each array of each pool.
    filled: [u16; POOLS + 1],
    /// The row of the next pass. Deeper pools hold less than a batch.
    depth: usize,
    /// The pools above this one are empty, and will stay empty.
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

    /// Spends `budget` on passes. Returns the solutions found, and whether the interior is done.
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

    /// Moves to the deepest pool with a whole batch, or else the shallowest with anything. Returns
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
            _ => self.play::<S, V, 3, false>(simd, rows),
        }
    }

    /// Plays one candidate on each of a batch of boards, and returns the number of solutions. A
    /// child survives if each of the next `AHEAD` rows has a free square. If those rows reach `TO_END`,
    /// each free column must have a free square too.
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
        let mut lookahead = [(0, zero); AHEAD];
        for (row, ahead) in (depth + 1..).zip(&mut lookahead) {
            let gap = interior.rows.get(row)? - interior.rows.get(depth)?;
            *ahead = (u32::from(gap), splat(simd, *interior.open.get(row)?));
        }
        let end = usize::from(*filled);
        if end < BATCH {
            // Lanes past the end may be uninitialised. As empty boards, they play nothing.
            for array in &mut *pool {
                store(array, end, zero);
            }
        }
        let mut at = end.saturating_sub(BATCH);
        let (mut parents, mut children, mut solutions) = (at, usize::from(*filled_below), 0);
        // This loop has one exit, or V8 would set up `lookahead` again in each turn.
        while at < end {
            let [columns, rising, falling, candidates]: Boards<V> = load(simd, pool, at);
            at += V::ByteVector::LEN;

            let queen = candidates & (zero - candidates);
            let rest = candidates ^ queen;
            append(simd, pool, &mut parents, [columns, rising, falling, rest], rest);

            let (columns, rising, falling) = (columns ^ queen, rising | queen, falling | queen);
            // The least of several sets is empty if any of them is.
            let (mut alive, mut reachable, mut child) = (queen, zero, [zero; 4]);
            for (row, &(gap, open)) in lookahead.iter().enumerate().rev() {
                let (rising, falling) = (rising >> gap, falling << gap);
                let mut free = columns & open & !(rising | falling);
                if TO_END && AHEAD > 1 && row == 0 {
                    // A column that no later row can reach must be filled in this one.
                    let needed = columns ^ reachable;
                    free = needed.simd_eq(zero).select(free, free & needed);
                }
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

/// The bytes of the vector at `at`. No pool overflows, so the clamp changes nothing. It
/// lets the compiler drop a bounds check.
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
    let (zero, lane_size) = (V::Element::default(), size_of::<V::Element>());
    // Only AVX-512 has an instruction that compresses 16-bit words.
    if lane_size == 2 && V::LEN <= 16 {
        return append_by_table(simd, pool, end, boards, keep.simd_eq(zero).to_bitmask());
    }
    let keep = keep.simd_ne(zero);
    // Compressing every set before storing any reads the library's shuffle table once.
    let mut packed = boards;
    for sets in &mut packed {
        *sets = sets.compress(keep);
    }
    for (array, sets) in pool.iter_mut().zip(packed) {
        store(array, *end, sets);
    }
    *end += keep.to_bitmask().count_ones() as usize * lane_size;
}

/// The bytes in a block. A byte shuffle cannot move anything from one block to another.
const BLOCK: usize = 16;

/// For each set of a block's eight 16-bit lanes, the byte shuffle that drops those lanes and moves
/// the others to the front.
static COMPRESS: [[u8; BLOCK]; 256] = {
    let (mut table, mut entry) = ([[0; BLOCK]; 256], 0);
    while entry < 256 * BLOCK {
        let (dropped, byte) = (entry / BLOCK, entry % BLOCK);
        let dropped_before = (dropped % (1 << (byte / 2))).count_ones() as usize;
        // The next lane overwrites a lane that is dropped.
        table[dropped][byte - 2 * dropped_before] = byte as u8;
        entry += 1;
    }
    table
};

/// Appends the boards in all 16-bit lanes but the `dropped` ones, with one shuffle for each set.
#[inline(always)]
fn append_by_table<S: Simd, V: SimdInt<S>>(
    simd: S,
    pool: &mut Pool,
    end: &mut usize,
    mut boards: Boards<V>,
    dropped: u64,
) {
    let (blocks, dropped) = (V::ByteVector::LEN / BLOCK, dropped.to_le_bytes());
    let mut shuffle = V::ByteVector::splat(simd, 0);
    for (shuffle, dropped) in shuffle.as_mut_slice().as_chunks_mut().0.iter_mut().zip(dropped) {
        *shuffle = COMPRESS[usize::from(dropped)];
    }
    for sets in &mut boards {
        *sets = sets.swizzle_dyn_within_blocks(shuffle);
    }
    for (block, dropped) in dropped.into_iter().enumerate().take(blocks) {
        for (array, sets) in pool.iter_mut().zip(boards) {
            let sets = sets.to_bytes();
            store(array, *end, u8x16::from_slice(simd, &sets.as_slice()[BLOCK * block..][..BLOCK]));
        }
        *end += BLOCK - 2 * dropped.count_ones() as usize;
    }
}
