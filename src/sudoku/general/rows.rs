//! A position of any size, and what follows from it.
//!
//! A row has a word for each digit, with a bit for each column that the digit may take:
//!
//! ```text
//! rows[row][digit] >> column & 1
//! ```
//!
//! The rules treat all digits alike. So each is a loop over sixteen words with no branch, which
//! compilers turn into a few vector instructions. (They do worse with `from_fn`.) Locked candidates,
//! along rows and then along columns, also find the hidden singles. A rule fails with a constraint
//! that has no options left.

use super::constraints::{BOX, CELL, COLUMN, Constraint, ROW, pack};
use crate::sudoku::Shape;
use core::array::from_fn;

/// The words of digits past the size of the grid are empty.
pub(super) type Row = [u16; 16];

/// The rules for one shape.
pub(super) struct Rules {
    /// Every column, for each digit of the grid.
    pub(super) blank: Row,
    shape: Shape,
    /// The first column of each box.
    firsts: u16,
    /// The distance from the first column of a box to its last.
    reach: u16,
}

impl Rules {
    pub(super) fn new(shape: Shape) -> Self {
        let (side, width) = (shape.side(), shape.box_cols());
        let all = ((1_u32 << side) - 1) as u16;
        Self {
            blank: from_fn(|digit| if digit < side { all } else { 0 }),
            shape,
            firsts: (0..shape.box_rows()).fold(0, |firsts, _| firsts << width | 1),
            reach: width as u16 - 1,
        }
    }

    /// Applies the rules until none removes a candidate.
    #[inline(never)]
    pub(super) fn propagate(&self, rows: &mut [Row]) -> Result<(), Constraint> {
        loop {
            let mut gone = [0; 16];
            for (number, row) in rows.iter_mut().enumerate() {
                self.singles(number, row, &mut gone)?;
            }
            for (number, band) in rows.chunks_mut(self.height()).enumerate() {
                self.along_rows(number * self.height(), band, &mut gone)?;
            }
            self.along_columns(rows, &mut gone)?;
            if gone == [0; 16] {
                return Ok(());
            }
        }
    }

    /// If a cell has one digit left, no other cell of the row has it. If a digit has one cell left,
    /// that cell has no other digit.
    #[inline(always)]
    fn singles(&self, number: usize, row: &mut Row, gone: &mut Row) -> Result<(), Constraint> {
        let (once, twice) = tally_cells(row);
        if once != self.blank[0] {
            return Err(pack(CELL, number, once.trailing_ones() as usize));
        }
        let (mut filled, mut sum, mut found) = (0, 0_u16, [0; 16]);
        for d in 0..16 {
            let kept = unless_forced(row[d], row[d] & !twice);
            narrow(&mut row[d], kept, &mut gone[d]);
            (filled, sum) = (filled | if_single(kept), sum.wrapping_add(if_single(kept)));
            found[d] = if kept == 0 { 0 } else { once };
        }
        if let Some((digit, _)) = self.missing(found) {
            return Err(pack(ROW, number, digit));
        }
        // The sum of the sets equals their union only if no cell is in two of them.
        if sum != filled {
            return Err(pack(CELL, number, (sum ^ filled).trailing_zeros() as usize));
        }
        for d in 0..16 {
            let kept = !filled | if_single(row[d]);
            narrow(&mut row[d], kept, &mut gone[d]);
        }
        Ok(())
    }

    /// If a row has a digit in only one box, this removes it from the box's other rows. If a box
    /// has it in only one row, this removes it from the row's other boxes.
    #[inline(always)]
    fn along_rows(&self, top: usize, band: &mut [Row], gone: &mut Row) -> Result<(), Constraint> {
        let (mut seen, mut claimed) = (Tally::default(), Tally::default());
        for row in &*band {
            for (d, &columns) in row.iter().enumerate() {
                seen.add(d, self.boxes(columns));
                claimed.add(d, if_single(self.boxes(columns)));
            }
        }
        for row in band {
            for d in 0..16 {
                let own = self.boxes(row[d]);
                let taken = claimed.by_others(d, if_single(own));
                let kept = unless_forced(own, own & !seen.twice[d]) & !taken;
                narrow(&mut row[d], self.columns(kept), &mut gone[d]);
            }
        }
        let lost = self.missing(from_fn(|d| self.columns(seen.once[d])));
        lost.map_or(Ok(()), |(digit, col)| Err(pack(BOX, self.shape.box_of(top, col), digit)))
    }

    /// The same between columns and boxes.
    #[inline(always)]
    fn along_columns(&self, rows: &mut [Row], gone: &mut Row) -> Result<(), Constraint> {
        let (mut seen, mut claimed) = (Tally::default(), Tally::default());
        for own in rows.chunks(self.height()).map(union) {
            for (d, &own) in own.iter().enumerate() {
                seen.add(d, own);
                claimed.add(d, self.alone_in_box(own));
            }
        }
        for band in rows.chunks_mut(self.height()) {
            let mut kept = union(band);
            for (d, own) in kept.iter_mut().enumerate() {
                let forced = *own & !seen.twice[d];
                let taken = claimed.by_others(d, self.alone_in_box(*own));
                *own = (self.alone_in_box(forced) | !self.columns(self.boxes(forced))) & !taken;
            }
            for row in band {
                (0..16).for_each(|d| narrow(&mut row[d], kept[d], &mut gone[d]));
            }
        }
        self.missing(seen.once).map_or(Ok(()), |(digit, col)| Err(pack(COLUMN, col, digit)))
    }

    /// The options of all the constraints of one kind in one unit.
    #[inline(always)]
    pub(super) fn options(&self, rows: &[Row], kind: usize, unit: usize) -> Row {
        let gather = |rows: &[Row], first: usize, width: usize| {
            rows.iter().rfold([0; 16], |sets: Row, row| {
                from_fn(|d| sets[d] << width | row[d] >> first & ((1 << width) - 1))
            })
        };
        let row = rows.get(unit).unwrap_or(&[0; 16]);
        match kind {
            CELL => row.iter().rfold([0; 16], |sets, columns| {
                from_fn(|col| sets[col] << 1 | u16::from(columns & 1 << col != 0))
            }),
            ROW => *row,
            COLUMN => gather(rows, unit, 1),
            _ => {
                let (top, left) = self.shape.by_box(unit, 0);
                let band = rows.get(top..top + self.height()).unwrap_or_default();
                gather(band, left, self.shape.box_cols())
            }
        }
    }

    /// A digit and a column of the grid that were not found.
    #[inline(always)]
    fn missing(&self, found: Row) -> Option<(usize, usize)> {
        if found == self.blank {
            return None;
        }
        let digit = found.iter().position(|&columns| columns != self.blank[0])?;
        Some((digit, found[digit].trailing_ones() as usize))
    }

    /// The rows of a band. `chunks` would link a panic for a height of 0.
    #[inline(always)]
    fn height(&self) -> usize {
        self.shape.box_rows().max(1)
    }

    /// The boxes that have one of these columns. The addition carries into each box's last column,
    /// which represents it.
    #[inline(always)]
    fn boxes(&self, columns: u16) -> u16 {
        let lasts = self.firsts << self.reach;
        let others = lasts - self.firsts;
        (((columns & others) + others) | columns) & lasts
    }

    /// All the columns of these boxes.
    #[inline(always)]
    fn columns(&self, boxes: u16) -> u16 {
        boxes | (boxes - (boxes >> self.reach))
    }

    /// The columns that share their box with no other. Subtracting clears the lowest in each box.
    #[inline(always)]
    fn alone_in_box(&self, columns: u16) -> u16 {
        let others = columns & ((columns | self.firsts << self.reach) - self.firsts);
        columns & !self.columns(self.boxes(others))
    }
}

/// For each digit, what has been seen once or more, and twice or more.
#[derive(Default)]
struct Tally {
    once: Row,
    twice: Row,
}

impl Tally {
    #[inline(always)]
    fn add(&mut self, digit: usize, set: u16) {
        self.twice[digit] |= self.once[digit] & set;
        self.once[digit] |= set;
    }

    /// What has been seen in other sets than this one.
    #[inline(always)]
    fn by_others(&self, digit: usize, own: u16) -> u16 {
        self.twice[digit] | self.once[digit] & !own
    }
}

/// The cells of a row that have one digit or more, and two or more. It takes four digits at a time.
#[inline(always)]
fn tally_cells(row: &Row) -> (u16, u16) {
    let (mut once, mut twice) = (0, 0);
    for four in bytemuck::cast::<Row, [u64; 4]>(*row) {
        (once, twice) = (once | four, twice | once & four);
    }
    for half in [32, 16] {
        (once, twice) = (once | once >> half, twice | twice >> half | once & once >> half);
    }
    (once as u16, twice as u16)
}

#[inline(always)]
fn union(rows: &[Row]) -> Row {
    rows.iter().fold([0; 16], |all, row| from_fn(|d| all[d] | row[d]))
}

#[inline(always)]
fn if_single(set: u16) -> u16 {
    if set & set.wrapping_sub(1) == 0 { set } else { 0 }
}

/// A digit's places, or only the place that is forced on it. Two forced places leave it none.
#[inline(always)]
fn unless_forced(places: u16, forced: u16) -> u16 {
    if forced == 0 { places } else { if_single(forced) }
}

#[inline(always)]
fn narrow(columns: &mut u16, kept: u16, gone: &mut u16) {
    *gone |= *columns & !kept;
    *columns &= kept;
}
