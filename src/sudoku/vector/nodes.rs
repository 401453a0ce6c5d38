//! Many positions at once, with a lane for each.
//!
//! There is one vector for each cell, and one more that says which puzzle a lane belongs to. So
//! reasoning needs no shuffles.
//!
//! ```text
//!              lane 0   lane 1   lane 2  ...
//! nodes[0]     {1,4}    {7}      {4}
//!   ...
//! nodes[80]    {2}      {3,5,9}  {2}
//! nodes[81]    12       15       12
//! ```

use super::rules::*;
use fearless_simd::prelude::*;

pub(super) const MOST_LANES: usize = 32;
/// The index of the vector of puzzle numbers.
pub(super) const PUZZLE: usize = 81;

pub(super) type Nodes<S> = [<S as Simd>::u16s; 82];

/// The row, the column and the box of cell `j` in triad `b` of row `i` of a band.
#[inline(always)]
const fn units_of(band: usize, i: usize, b: usize, j: usize) -> [usize; 3] {
    [3 * band + i, 3 * b + j, 3 * band + b]
}

/// Applies the rules to three boxes in a line, and returns the digits that were removed. From cell
/// `first`, a step along the line is `ALONG` cells, and a step to the next line is `ACROSS`.
#[inline(always)]
fn sweep<S: Simd, const ALONG: usize, const ACROSS: usize>(
    simd: S,
    nodes: &mut Nodes<S>,
    first: usize,
) -> S::u16s {
    let cells = &mut nodes[first..][..=8 * ALONG + 2 * ACROSS];
    let at = |b: usize, i: usize, j: usize| (3 * b + j) * ALONG + i * ACROSS;
    let may = nine!(|i, b| union(three!(|j| cells[at(b, i, j)])));
    // Sixteen registers can hold only one box, so each box is read again.
    let mut must = may;
    for b in 0..3 {
        must[b] = must_hold(nine!(|i, j| cells[at(b, i, j)]), three!(|i| others(may[i], b)));
    }
    let mut gone = S::u16s::splat(simd, 0);
    for b in 0..3 {
        three!(|i| {
            let taken = others(transpose(must)[i], b) | others(must[b], i);
            let triad = three!(|j| cells[at(b, i, j)]);
            let next = narrow(triad, must[b][i], taken);
            three!(|j| {
                gone |= next[j] ^ triad[j];
                cells[at(b, i, j)] = next[j];
            })
        });
    }
    gone
}

/// Sweeps once each way, and returns the lanes that have nearly stalled: the second sweep touched
/// at most two digits. A guess then gains more than another sweep would.
#[inline(always)]
pub(super) fn propagate<S: Simd>(simd: S, nodes: &mut Nodes<S>) -> u64 {
    for band in 0..3 {
        sweep::<S, 1, 9>(simd, nodes, 27 * band);
    }
    let mut gone = S::u16s::splat(simd, 0);
    for stack in 0..3 {
        gone |= sweep::<S, 9, 1>(simd, nodes, 3 * stack);
    }
    gone.count_ones().simd_le(2).to_bitmask()
}

/// The status of each lane.
pub(super) struct LaneStatus<S: Simd> {
    /// The lanes where every cell has a digit, and every digit has a place in each unit.
    pub(super) consistent: u64,
    /// The consistent lanes with one digit in every cell.
    pub(super) solved: u64,
    /// For each other lane, the cell to guess in.
    pub(super) cells: S::u16s,
}

impl<S: Simd> LaneStatus<S> {
    #[inline(always)]
    pub(super) fn of(simd: S, nodes: &Nodes<S>) -> Self {
        let zero = S::u16s::splat(simd, 0);
        let (mut everywhere, mut smallest, mut best) = (!zero, !zero, !zero);
        let mut in_columns = [[zero; 3]; 3];
        for band in 0..3 {
            let mut in_rows = [zero; 3];
            for (stack, in_columns) in in_columns.iter_mut().enumerate() {
                let first = 27 * band + 3 * stack;
                let cells = nine!(|r, c| nodes[first + 9 * r + c]);
                let across = three!(|r| union(cells[r]));
                three!(|r| in_rows[r] |= across[r]);
                three!(|c| in_columns[c] |= union(transpose(cells)[c]));
                everywhere &= union(across);
                smallest = smallest.min(least(three!(|r| least(cells[r]))));
                best =
                    best.min(cheapest_guess(nine!(|r, c| cells[r][c].count_ones())) + first as u16);
            }
            three!(|r| everywhere &= in_rows[r]);
        }
        nine!(|stack, c| everywhere &= in_columns[stack][c]);
        let consistent = (everywhere.simd_eq(ALL_DIGITS) & smallest.simd_ne(0)).to_bitmask();
        let solved = consistent & best.simd_ge(SETTLED).to_bitmask();
        Self { consistent, solved, cells: best & CELL }
    }
}

/// The clues of up to a vector of puzzles, as sets. It transposes squares of pairs of digits. Also
/// returns the lanes with a byte that is not a digit.
#[inline(always)]
fn clues<S: Simd>(simd: S, puzzles: &[[u8; 81]]) -> ([S::u16s; 81], u64) {
    let (lanes, zero) = (S::u16s::LEN, S::u16s::splat(simd, 0));
    let (mut clues, mut highest) = ([zero; 81], S::u8s::splat(simd, 0));
    for square in 0..81_usize.div_ceil(2 * lanes) {
        let first = (2 * lanes * square).min(81 - 2 * lanes);
        let mut pairs = [zero; MOST_LANES];
        for (pair, puzzle) in pairs.iter_mut().zip(puzzles) {
            *pair = S::u8s::from_slice(simd, &puzzle[first..][..2 * lanes]).bitcast();
        }
        for _ in 0..lanes.ilog2() {
            let old = pairs;
            for i in 0..lanes / 2 {
                (pairs[2 * i], pairs[2 * i + 1]) = old[i].interleave(old[i + lanes / 2]);
            }
        }
        for (two, &pair) in clues[first..].as_chunks_mut().0.iter_mut().zip(&pairs[..lanes]) {
            highest = highest.max(pair.to_bytes());
            *two = [sets_of(pair & 0xff), sets_of(pair >> 8)];
        }
    }
    let excess: S::u16s = highest.saturating_sub(9).bitcast();
    (clues, excess.simd_ne(0).to_bitmask())
}

/// The first positions of up to a vector of puzzles, with each clue already struck from its peers.
/// Also returns the lanes that are bad input.
#[inline(always)]
pub(super) fn load<S: Simd>(simd: S, puzzles: &[[u8; 81]]) -> ([S::u16s; 81], u64) {
    let zero = S::u16s::splat(simd, 0);
    let (mut cells, out_of_range) = clues(simd, puzzles);
    let (mut seen, mut clashes) = ([[zero; 9]; 3], zero);
    for band in 0..3 {
        three!(|i| nine!(|b, j| {
            let units = units_of(band, i, b, j);
            let clue = cells[9 * units[0] + units[1]];
            clashes |= clue & union(three!(|kind| seen[kind][units[kind]]));
            three!(|kind| seen[kind][units[kind]] |= clue)
        }));
    }
    for band in 0..3 {
        three!(|i| nine!(|b, j| {
            let units = units_of(band, i, b, j);
            let cell = &mut cells[9 * units[0] + units[1]];
            let free = union(three!(|kind| seen[kind][units[kind]])) ^ ALL_DIGITS;
            *cell = cell.simd_eq(0).select(free, *cell);
        }));
    }
    (cells, out_of_range | clashes.simd_ne(0).to_bitmask())
}
