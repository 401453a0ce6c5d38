//! One position in nine vectors, with a lane for each box.
//!
//! `grid[row][col]` holds the cell at that place in each of the nine boxes:
//!
//! ```text
//! lane   0  1  2  3 |  4  5  6  7 |  8  9 10 11 | 12 13 14 15
//! box    0  1  2  . |  3  4  5  . |  6  7  8  . |  .  .  .  .
//! ```
//!
//! Reasoning within a box is plain logic between vectors. A sweep shuffles only whole triads: within
//! 64-bit words along a row, and by whole words down a column. Spare lanes see only one another, and
//! keep all nine candidates.

use super::frames::Frame;
use super::rules::*;
use fearless_simd::{prelude::*, u8x32, u16x16, u64x4};

type Boxes<S> = u16x16<S>;
pub(super) type Grid<S> = [[Boxes<S>; 3]; 3];

/// The index of the first cell of each box. A spare lane has an index that is far from every
/// cell's.
const FIRST_CELLS: [u16; 16] = [0, 3, 6, X, 27, 30, 33, X, 54, 57, 60, X, X, X, X, X];
const X: u16 = SETTLED;
/// The lanes that are not spare.
const BOXES: u64 = 0x777;

#[derive(Clone, Copy)]
enum Line {
    Row,
    Column,
}

/// Byte indices that give each box the lane `right` boxes to its right, wrapping. A spare lane gets
/// its first byte twice: x86 compilers would split a shuffle of whole lanes in two.
const fn rotation(right: u8) -> [u8; 32] {
    let (mut bytes, mut i) = ([0; 32], 0);
    while i < 32 {
        let (word, stack) = (i / 8 % 2, i / 2 % 4);
        bytes[i as usize] =
            8 * word + if stack < 3 { 2 * ((stack + right) % 3) + i % 2 } else { 6 };
        i += 1;
    }
    bytes
}

/// The other two triads of the same line.
#[inline(always)]
fn rest_of_line<S: Simd>(triad: Boxes<S>, line: Line) -> [Boxes<S>; 2] {
    match line {
        Line::Row => [
            triad.swizzle_dyn_within_blocks(const { rotation(1) }),
            triad.swizzle_dyn_within_blocks(const { rotation(2) }),
        ],
        Line::Column => {
            let [top, middle, bottom, spare] = triad.bitcast::<u64x4<S>>().to_array();
            [
                u64x4::load_array(triad.simd, [middle, bottom, top, spare]).bitcast(),
                u64x4::load_array(triad.simd, [bottom, top, middle, spare]).bitcast(),
            ]
        }
    }
}

#[inline(always)]
fn elsewhere_in_line<S: Simd>(triad: Boxes<S>, line: Line) -> Boxes<S> {
    let [next, last] = rest_of_line(triad, line);
    next | last
}

/// Applies the rules along one direction; `triads[i]` is triad `i` of each box. Returns `None` for a
/// digit with no place in a box or a line.
#[inline(always)]
fn sweep<S: Simd>(triads: Grid<S>, line: Line) -> Option<Grid<S>> {
    let may = three!(|i| union(triads[i]));
    let in_line = three!(|i| elsewhere_in_line(may[i], line));
    let lines = three!(|i| may[i] | in_line[i]);
    if (lines[0] & lines[1] & lines[2] & union(may)).simd_ne(ALL_DIGITS).any_true() {
        return None;
    }
    let must = must_hold(triads, in_line);
    let taken = three!(|i| elsewhere_in_line(must[i], line) | others(must, i));
    Some(three!(|i| narrow(triads[i], must[i], taken[i])))
}

/// Removes each settled digit from the cells that share a unit with it. This is half the work of a
/// sweep, and covers rows, columns and boxes at once.
#[inline(always)]
fn naked_singles<S: Simd>(grid: Grid<S>) -> Grid<S> {
    let digits = nine!(|r, c| placed(grid[r][c]));
    let (across, down) = (three!(|r| union(digits[r])), three!(|c| union(transpose(digits)[c])));
    let rows = three!(|r| elsewhere_in_line(across[r], Line::Row) | union(across));
    let cols = three!(|c| elsewhere_in_line(down[c], Line::Column));
    nine!(|r, c| (grid[r][c] & !rows[r] | digits[r][c]) & !cols[c])
}

/// Applies the rules in rounds, until a round changes no more than `slack` of the boxes that it
/// leaves open. Also returns whether that round changed nothing. `None` is a contradiction.
#[inline(always)]
pub(super) fn propagate<S: Simd>(mut grid: Grid<S>, slack: u32) -> Option<(Grid<S>, bool)> {
    let mut before = sum(three!(|r| sum(grid[r])));
    loop {
        grid = transpose(sweep(transpose(sweep(grid, Line::Row)?), Line::Column)?);
        // A caller with much slack guesses after one round, so that round should go a little further.
        if slack > 1 {
            grid = naked_singles(grid);
        }
        if least(three!(|r| least(grid[r]))).simd_eq(0).any_true() {
            return None;
        }
        // Candidates only go, so an equal sum means an equal box.
        let after = sum(three!(|r| sum(grid[r])));
        let changed = after.simd_ne(before);
        if (changed & after.simd_ne(ALL_DIGITS)).to_bitmask().count_ones() <= slack {
            return Some((grid, !changed.any_true()));
        }
        before = after;
    }
}

/// Whether no cell has more than `most` candidates.
#[inline(always)]
pub(super) fn has_at_most<S: Simd>(grid: Grid<S>, most: u16) -> bool {
    let counts = nine!(|r, c| grid[r][c].count_ones());
    let [a, b, c] = three!(|r| counts[r][0].max(counts[r][1]).max(counts[r][2]));
    a.max(b).max(c).simd_gt(most).to_bitmask() & BOXES == 0
}

/// Whether every unit adds up to twice the digits, if a settled cell counts double. It is asked of
/// a grid whose cells have at most two candidates.
///
/// Nine digits add up to all digits only if they differ. So a full grid that is balanced is a
/// solution, and any other has its solutions in twins, which differ in every open cell.
#[inline(always)]
pub(super) fn balanced<S: Simd>(grid: Grid<S>) -> bool {
    let weights = nine!(|r, c| grid[r][c] + placed(grid[r][c]));
    let (across, down) = (three!(|r| sum(weights[r])), three!(|c| sum(transpose(weights)[c])));
    let mut wrong = sum(across) ^ (2 * ALL_DIGITS);
    for (triads, line) in [(across, Line::Row), (down, Line::Column)] {
        three!(|i| {
            let [next, last] = rest_of_line(triads[i], line);
            wrong |= (triads[i] + next + last) ^ (2 * ALL_DIGITS);
        });
    }
    wrong.simd_ne(0).to_bitmask() & BOXES == 0
}

/// A mask that selects only the cell with this index.
#[inline(always)]
fn only_cell<S: Simd>(simd: S, cell: u16) -> Grid<S> {
    let place = Boxes::splat(simd, cell) - Boxes::load_array(simd, FIRST_CELLS);
    nine!(|r, c| place.simd_eq((9 * r + c) as u16).to_vector().cast_unsigned())
}

/// Splits the grid into a guess and the rest. Some cell must be open.
#[inline(always)]
pub(super) fn branch<S: Simd>(simd: S, grid: Grid<S>) -> (Grid<S>, Grid<S>) {
    let costs = cheapest_guess(nine!(|r, c| grid[r][c].count_ones()));
    let best = costs.saturating_add(FIRST_CELLS).reduce_min();
    // All ones is -1: adding it and masking clears the lowest candidate.
    let chosen = only_cell(simd, best & CELL);
    let rest = nine!(|r, c| grid[r][c] & (grid[r][c] + chosen[r][c]));
    (nine!(|r, c| grid[r][c] ^ (rest[r][c] & chosen[r][c])), rest)
}

/// The clue at one place in every box, as a set. Eight bytes of a row span that place in three boxes.
#[inline(always)]
fn clues_at<S: Simd>(simd: S, puzzle: &[u8; 81], row: usize, col: usize) -> Boxes<S> {
    /// A byte of the fourth word, which is zero.
    const Z: u8 = 24;
    #[rustfmt::skip]
    const EVERY_THIRD: [u8; 32] = [
         0, Z,  3, Z,  6, Z, Z, Z,   8, Z, 11, Z, 14, Z, Z, Z,
        16, Z, 19, Z, 22, Z, Z, Z,   Z, Z,  Z, Z,  Z, Z, Z, Z,
    ];
    // The last column starts early, so that no read passes the end of the puzzle.
    let early = col / 2;
    let [top, middle, bottom] = three!(|band| {
        let bytes = puzzle[27 * band + 9 * row + col - early..].first_chunk();
        u64::from_le_bytes(*bytes.unwrap_or(&[0; 8]))
    });
    let bytes = u64x4::load_array(simd, [top, middle, bottom, 0]).to_bytes();
    let digits = bytes.swizzle_dyn(u8x32::load_array(simd, EVERY_THIRD) + early as u8);
    sets_of(digits.bitcast::<Boxes<S>>())
}

/// The grid with each clue already struck from its peers, which saves a sweep. `None` is bad input.
#[inline(always)]
pub(super) fn load<S: Simd>(simd: S, puzzle: &[u8; 81]) -> Option<Grid<S>> {
    let bytes = three!(|i| u8x32::from_slice(simd, &puzzle[(32 * i).min(49)..][..32]));
    let out_of_range = bytes[0].max(bytes[1]).max(bytes[2]).simd_gt(9).any_true();

    let clues = nine!(|r, c| clues_at(simd, puzzle, r, c));
    let (across, down) = (three!(|r| union(clues[r])), three!(|c| union(transpose(clues)[c])));
    let rows = three!(|r| elsewhere_in_line(across[r], Line::Row));
    let cols = three!(|c| elsewhere_in_line(down[c], Line::Column));
    let in_box = union(across);
    // Sets add up to their union only if no two overlap.
    let box_clashes = sum(three!(|r| sum(clues[r]))) ^ in_box;
    let line_clashes = union(three!(|i| (across[i] & rows[i]) | (down[i] & cols[i])));
    if out_of_range || (box_clashes | line_clashes).simd_ne(0).any_true() {
        return None;
    }
    Some(nine!(|r, c| {
        let free = (in_box | rows[r] | cols[c]) ^ ALL_DIGITS;
        clues[r][c].simd_eq(0).select(free, clues[r][c])
    }))
}

/// Removes a digit from the candidates of the cell with this index.
#[inline(always)]
pub(super) fn strike<S: Simd>(simd: S, grid: Grid<S>, cell: u8, digit: u8) -> Grid<S> {
    let (chosen, digit) = (only_cell(simd, cell.into()), 1_u16.wrapping_shl(digit.into()) >> 1);
    nine!(|r, c| grid[r][c] & !(chosen[r][c] & digit))
}

/// Writes a full grid.
#[inline(always)]
pub(super) fn store<S: Simd>(grid: Grid<S>, solution: &mut [u8; 81]) {
    let digits = nine!(|r, c| ((grid[r][c] - 1).count_ones() + 1).to_array());
    nine!(|r, c| nine!(|band, stack| {
        solution[27 * band + 9 * r + 3 * stack + c] = digits[r][c][4 * band + stack] as u8
    }));
}

/// Whether each digit of a full grid is a candidate of its cell.
pub(super) fn allows(frame: &Frame, solution: &[u8; 81]) -> bool {
    solution.iter().enumerate().all(|(cell, &digit)| {
        let (row, col) = (cell / 9 % 9, cell % 9);
        let candidates = frame[row % 3][col % 3][4 * (row / 3) + col / 3];
        u32::from(candidates) << 1 >> (digit % 16) & 1 != 0
    })
}
