//! Sets of cells of the 9×9 grid.
//!
//! A band is three rows, and fits one word. A triad is the three cells where a line crosses a box,
//! and one word holds all 27 along the rows, or all 27 along the columns.
//!
//! ```text
//! a cell            word `band`, bit 9 * row in band + column
//! a row triad       bit 9 * row in band + 3 * box in band + band
//! a column triad    bit 9 * band + column
//! ```

pub(super) type Cells = [u32; 3];

pub(super) const BAND: u32 = 0o777_777_777;
pub(super) const FIRST_COLUMN: u32 = 0o001_001_001;
/// The first cell of each row triad.
const TRIADS: u32 = 0o111_111_111;

/// The bits from one box to the next, among row triads.
pub(super) const ROWS: u32 = 3;
/// The bits from one column to the next, among column triads.
pub(super) const COLUMNS: u32 = 1;

#[inline(always)]
pub(super) fn bands(word: impl Fn(usize) -> u32) -> Cells {
    [word(0), word(1), word(2)]
}

#[inline(always)]
pub(super) fn any(cells: Cells) -> bool {
    cells[0] | cells[1] | cells[2] != 0
}

/// The rows of a band that have a cell in the set. Adding carries into the top bit of each.
#[inline(always)]
pub(super) fn whole_rows(band: u32) -> u32 {
    const LOW: u32 = FIRST_COLUMN * 0o377;
    let tops = (((band & LOW) + LOW) | band) & FIRST_COLUMN << 8;
    (tops << 1) - (tops >> 8)
}

/// The rows of a band that have two cells or more in the set, given that none is empty. Subtracting
/// clears the lowest cell of each row, and adding carries any other out of it.
#[inline(always)]
pub(super) fn open_rows(band: u32) -> u32 {
    let carries = ((band & (band - FIRST_COLUMN)) + FIRST_COLUMN * 0o776) & FIRST_COLUMN << 9;
    carries - (carries >> 9)
}

/// The row triads that have a cell in the set.
#[inline(always)]
pub(super) fn row_triads(cells: Cells) -> u32 {
    let fold = |band: u32| (band | band >> 1 | band >> 2) & TRIADS;
    fold(cells[0]) | fold(cells[1]) << 1 | fold(cells[2]) << 2
}

/// The column triads that have a cell in the set.
#[inline(always)]
pub(super) fn column_triads(cells: Cells) -> u32 {
    let fold = |band: u32| (band | band >> 9 | band >> 18) & 0o777;
    fold(cells[0]) | fold(cells[1]) << 9 | fold(cells[2]) << 18
}

/// The cells of these row triads in one band.
#[inline(always)]
pub(super) fn row_cells(triads: u32, band: usize) -> u32 {
    (triads >> band & TRIADS) * 7
}

/// The cells of these column triads in one band.
#[inline(always)]
pub(super) fn column_cells(triads: u32, band: usize) -> u32 {
    (triads >> (9 * band) & 0o777) * FIRST_COLUMN
}

/// Rotates every group of three `step`-bit fields down by one field, and by two.
#[inline(always)]
fn turns(bits: u32, step: u32) -> [u32; 2] {
    let first = if step == COLUMNS { TRIADS } else { 7 * FIRST_COLUMN };
    let first_two = first | first << step;
    [
        (bits >> step) & first_two | (bits & first) << (2 * step),
        (bits >> (2 * step)) & first | (bits & first_two) << step,
    ]
}

/// Rotates three nine-bit fields down by one, and leaves junk above them.
#[inline(always)]
fn up(bits: u32) -> u32 {
    bits >> 9 | bits << 18
}

/// In three boxes side by side, a digit takes three triads that share no line and no box. Keeps the
/// triads that are part of such a choice, which covers locked candidates and hidden singles.
#[inline(always)]
pub(super) fn locked_candidates(triads: u32, step: u32) -> u32 {
    let [next, last] = turns(triads, step);
    triads & up(next & up(last) | last & up(next))
}

/// The number of the lowest set bit. Small chips take a table for this, and should hold one copy.
#[cfg_attr(not(vectors), inline(never))]
pub(super) fn lowest(bits: u32) -> u32 {
    bits.trailing_zeros()
}

/// The cells of a band that, within their box, all lie in one triad.
#[inline(always)]
pub(super) fn confined(band: u32) -> u32 {
    let in_other_rows = |cells: u32| up((cells | up(cells)) & BAND);
    let [next, last] = turns(band, COLUMNS);
    let beside = next | last;
    band & !(in_other_rows(beside) | in_other_rows(band) & beside)
}

/// Of some open cells of a band, those that make the best guess, and their score: 1 for each filled
/// cell in the same two triads, and 2 for each open one in the rest of the box. Such a guess
/// decides what whole triads hold, and so reaches into other boxes.
#[inline(always)]
pub(super) fn best_guesses(mut cells: u32, mut filled: u32) -> (u32, u32) {
    // Word `n` has bit `n` of every cell's score.
    let mut scores = [0; 4];
    for col in 0..3 {
        for row in 0..3 {
            let (mut carry, bit) = if row * col == 0 { (filled, 0) } else { (!filled, 1) };
            for word in &mut scores[bit..] {
                (*word, carry) = (*word ^ carry, *word & carry);
            }
            filled = up(filled & BAND);
        }
        [filled, _] = turns(filled, COLUMNS);
    }
    let mut best = 0;
    for word in scores.iter().rev() {
        let some = cells & word != 0;
        (cells, best) = (if some { cells & word } else { cells }, 2 * best + u32::from(some));
    }
    (cells, best)
}

/// Some bits, if two cells of a band share a unit, or one shares a column with a cell `above`.
#[inline(always)]
pub(super) fn clashes(band: u32, above: u32) -> u32 {
    let columns = column_triads([band, 0, 0]);
    let same_row = band & (band - (whole_rows(band) & FIRST_COLUMN));
    let same_column = band & (band >> 9 | band >> 18) | above & (columns * FIRST_COLUMN);
    same_row | same_column | columns & turns(columns, COLUMNS)[0]
}
