//! The rules of both kernels, and their choice of a guess.
//!
//! A triad is the three cells where a line crosses a box. A sweep along the rows or the columns
//! first finds the digits that each triad must hold, and then narrows its cells. That applies naked
//! and hidden singles and locked candidates, with no branch.

use fearless_simd::{prelude::*, u8x16, u16x8};

pub(super) const ALL_DIGITS: u16 = 0x1ff;

/// The bits of a guess's cost that hold its cell.
pub(super) const CELL: u16 = 127;
/// No open cell costs as much.
pub(super) const SETTLED: u16 = 0xf000;

#[inline(always)]
pub(super) fn union<S: Simd, V: SimdInt<S>>([a, b, c]: [V; 3]) -> V {
    a | b | c
}

#[inline(always)]
pub(super) fn sum<S: Simd, V: SimdInt<S>>([a, b, c]: [V; 3]) -> V {
    a + b + c
}

#[inline(always)]
pub(super) fn least<S: Simd, V: SimdInt<S>>([a, b, c]: [V; 3]) -> V {
    a.min(b).min(c)
}

/// The union of all sets but the one at `i`.
#[inline(always)]
pub(super) fn others<S: Simd, V: SimdInt<S>>(sets: [V; 3], i: usize) -> V {
    sets[(i + 1) % 3] | sets[(i + 2) % 3]
}

#[inline(always)]
pub(super) fn transpose<V: Copy>(cells: [[V; 3]; 3]) -> [[V; 3]; 3] {
    nine!(|row, col| cells[col][row])
}

#[inline(always)]
fn without_lowest<S: Simd, V: SimdInt<S, Element = u16>>(set: V) -> V {
    set & (set - 1)
}

/// A cell's digit, if it has just one. The difference is twice its lowest bit, less the whole set.
#[inline(always)]
pub(super) fn placed<S: Simd, V: SimdInt<S, Element = u16>>(cell: V) -> V {
    (cell ^ (cell - 1)).saturating_sub(cell - 1)
}

/// A triad must hold what is placed in it, and any digit with no other place in its line or its box.
/// `rest_of_line` has the candidates of the other six cells of each triad's line.
#[inline(always)]
pub(super) fn must_hold<S: Simd, V: SimdInt<S, Element = u16>>(
    triads: [[V; 3]; 3],
    rest_of_line: [V; 3],
) -> [V; 3] {
    let may = three!(|i| union(triads[i]));
    three!(|i| {
        let locked = may[i] & !(rest_of_line[i] & others(may, i));
        union(three!(|j| placed(triads[i][j]))) | locked
    })
}

/// A triad holds nothing that is `taken` by a neighbour, and if it must hold three digits, no others.
/// A digit that it must hold, and that fits only one of its cells, goes there.
#[inline(always)]
pub(super) fn narrow<S: Simd, V: SimdInt<S, Element = u16>>(
    triad: [V; 3],
    must: V,
    taken: V,
) -> [V; 3] {
    let [a, b, c] = triad;
    let has_room = without_lowest(without_lowest(must)).simd_eq(0);
    let allowed = has_room.select(V::splat(must.token(), u16::MAX), must) & !taken;
    let hidden_singles = must & !((a & b) | ((a | b) & c));
    let naked_singles = three!(|j| placed(triad[j]));
    three!(|j| {
        let forced = triad[j] & hidden_singles;
        forced.simd_eq(0).select(triad[j], forced) & !others(naked_singles, j) & allowed
    })
}

/// The cost of the best guess in a box, from the number of candidates in each of its cells.
///
/// Of the cells with fewest, the best has settled cells in its own two triads and open ones in the
/// other four. Its digit then decides what whole triads hold, and so reaches into other boxes.
///
/// ```text
/// bits 12-15    candidates - 2, which wraps for a settled cell
/// bits 7-11     8 + the open cells beside it - 2 * the open cells among the other four
/// bits 0-6      9 * row + column, to which the caller adds the first cell of the box
/// ```
#[inline(always)]
pub(super) fn cheapest_guess<S: Simd, V: SimdInt<S, Element = u16>>(counts: [[V; 3]; 3]) -> V {
    // With weights of 1 if settled and 2 if open, bits 7-11 are 3 * (row + column) - 2 * (box - 2).
    let weights = nine!(|r, c| counts[r][c].min(2));
    let (rows, cols) = (three!(|r| sum(weights[r])), three!(|c| sum(transpose(weights)[c])));
    let by_row = three!(|r| rows[r] * (3 << 7) + 9 * r as u16);
    let by_col = three!(|c| cols[c] * (3 << 7) - ((2 << 12) - c as u16));
    let best = three!(|r| least(three!(|c| (counts[r][c] << 12) + by_col[c])) + by_row[r]);
    least(best) - ((sum(rows) - 2) << 8)
}

/// Turns each clue from 1 to 9 into its set, and a blank into the empty set. Not every instruction
/// set can shift by lanes, but the set less one fits a byte, which all of them can look up.
#[inline(always)]
pub(super) fn sets_of<S: Simd, V>(clues: V) -> V
where
    V: SimdInt<S, Element = u16, Block = u16x8<S>>,
{
    const LESS_ONE: [u8; 16] = [0, 0, 1, 3, 7, 15, 31, 63, 127, 255, 0, 0, 0, 0, 0, 0];
    let table = V::block_splat(u8x16::load_array(clues.token(), LESS_ONE).bitcast());
    table.swizzle_dyn_within_blocks(clues.to_bytes()) + clues.min(1)
}
