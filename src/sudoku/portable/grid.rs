//! A 9×9 position as bit sets: what follows from it, and where to guess.

use super::cells::*;

/// This bit is always set in `filled`. Setting it among a digit's candidates therefore marks the
/// digit for a visit.
const STALE: u32 = 1 << 31;

/// A cell: 32 times its band, plus its bit.
pub(super) type Spot = u8;

/// Each digit's candidates, in a position to which every rule has been applied.
pub(super) type Snapshot = [Cells; 9];

#[derive(Clone)]
struct Digit {
    /// If one of these cells is filled, the digit must be visited again.
    candidates: Cells,
    placed: Cells,
}

/// Digits count from 0 here.
#[derive(Clone)]
#[repr(C)] // Small fields first, where Thumb's short offsets reach them.
pub(super) struct Grid {
    filled: Cells,
    /// The clues and the guesses. Everything else can be recomputed from them.
    decided: Cells,
    digits: [Digit; 9],
}

#[inline(always)]
fn locate(spot: Spot) -> (usize, u32) {
    (usize::from(spot >> 5).min(2), 1 << (spot & 31))
}

impl Grid {
    /// No clues. Like a grid just loaded, it needs a [`replay`](Self::replay).
    pub(super) const BLANK: Self = Self {
        filled: [0; 3],
        decided: [0; 3],
        digits: [const { Digit { candidates: [0; 3], placed: [0; 3] } }; 9],
    };

    /// Takes the clues, and returns whether all are digits and none clash.
    pub(super) fn load(&mut self, puzzle: &[u8; 81]) -> bool {
        let mut faults = 0;
        for (band, clues) in puzzle.as_chunks::<27>().0.iter().enumerate().take(3) {
            // The cells that hold each byte. Bytes that are not digits share the last set.
            let mut sets = [0; 11];
            for (bit, &clue) in clues.iter().enumerate() {
                sets[usize::from(clue).min(10)] |= 1 << bit;
            }
            self.decided[band] = BAND & !sets[0];
            faults |= sets[10];
            for (digit, &cells) in sets[1..10].iter().enumerate() {
                let placed = &mut self.digits[digit].placed;
                let above = if band == 0 { 0 } else { placed[0] | placed[band - 1] };
                placed[band] = cells;
                faults |= clashes(cells, above);
            }
        }
        faults == 0
    }

    /// Writes a full grid.
    pub(super) fn write(&self, grid: &mut [u8; 81]) {
        for (digit, value) in self.digits.iter().zip(1..) {
            for (cells, &(mut rest)) in grid.as_chunks_mut::<27>().0.iter_mut().zip(&digit.placed) {
                while let Some(cell) = cells.get_mut(lowest(rest) as usize) {
                    (*cell, rest) = (value, rest & (rest - 1));
                }
            }
        }
    }

    /// The set of digits that an open cell may take. It is empty for a filled cell.
    pub(super) fn candidates(&self, spot: Spot) -> u16 {
        let (band, cell) = locate(spot);
        let has = |digit: &Digit| u16::from(digit.candidates[band] & cell != 0);
        self.digits.iter().rfold(0, |set, digit| set << 1 | has(digit))
    }

    pub(super) fn guess(&mut self, spot: Spot, digit: u8) {
        let ((band, cell), digit) = (locate(spot), &mut self.digits[usize::from(digit).min(8)]);
        digit.candidates[band] = digit.candidates[band] & !whole_rows(cell) | STALE;
        digit.placed[band] |= cell;
        self.filled[band] |= cell;
        self.decided[band] |= cell;
    }

    /// Forgets a guess. What followed from it stays until a `replay` or a `restore`.
    pub(super) fn retract(&mut self, spot: Spot) {
        let (band, cell) = locate(spot);
        self.decided[band] &= !cell;
    }

    /// Discards all deductions, and removes a banned digit from its cell.
    #[inline(always)]
    pub(super) fn replay(&mut self, ban: Option<(Spot, u8)>) {
        for (band, &decided) in self.decided.iter().enumerate() {
            self.filled[band] = decided | STALE;
            for Digit { candidates, placed } in &mut self.digits {
                placed[band] &= decided;
                candidates[band] = BAND & !whole_rows(placed[band]) | STALE;
            }
        }
        if let Some((spot, digit)) = ban {
            let (band, cell) = locate(spot);
            self.digits[usize::from(digit).min(8)].candidates[band] &= !cell;
        }
    }

    pub(super) fn save(&self, snapshot: &mut Snapshot) {
        snapshot.iter_mut().zip(&self.digits).for_each(|(to, digit)| *to = digit.candidates);
    }

    /// Goes back to an earlier position on the same path.
    pub(super) fn restore(&mut self, snapshot: &Snapshot) {
        for band in 0..3 {
            let filled = snapshot.iter().fold(BAND | STALE, |filled, open| filled & !open[band]);
            self.filled[band] = filled;
            for (Digit { candidates, placed }, saved) in self.digits.iter_mut().zip(snapshot) {
                (candidates[band], placed[band]) = (saved[band], placed[band] & filled);
            }
        }
    }

    /// Applies the rules until none removes a candidate, and finds the cells with two candidates.
    /// `None` is a contradiction.
    #[inline(never)]
    pub(super) fn propagate(&mut self, pairs: &mut Cells) -> Option<()> {
        loop {
            while self.visit_digits()? {}
            let mut settled = true;
            for (band, pairs) in pairs.iter_mut().enumerate() {
                let [one, two, three, _] = self.tally(band, |cells| cells);
                *pairs = two & !three;
                if one | self.filled[band] != BAND | STALE {
                    return None;
                }
                if one != two {
                    self.naked_singles(band, one & !two);
                    settled = false;
                }
            }
            if settled {
                return Some(());
            }
        }
    }

    /// Word `n` has the cells of a band with more than `n` of the candidates that are `counted`.
    #[inline(always)]
    fn tally(&self, band: usize, counted: impl Fn(u32) -> u32) -> [u32; 4] {
        let mut n = [0; 4];
        for digit in &self.digits {
            let cells = counted(digit.candidates[band]);
            n = [n[0] | cells, n[1] | n[0] & cells, n[2] | n[1] & cells, n[3] | n[2] & cells];
        }
        n
    }

    #[inline(always)]
    fn naked_singles(&mut self, band: usize, singles: u32) {
        self.filled[band] |= singles;
        for Digit { candidates, placed } in &mut self.digits {
            let own = candidates[band] & singles;
            candidates[band] = candidates[band] & !whole_rows(own) | own;
            placed[band] |= own;
        }
    }

    /// Visits each digit that is due, and returns whether any was. `None` is a contradiction.
    #[inline(always)]
    fn visit_digits(&mut self) -> Option<bool> {
        // Listing them first leaves the CPU one branch to predict, instead of nine.
        let is_due = |digit: &Digit| any(bands(|b| digit.candidates[b] & self.filled[b]));
        let due = self.digits.iter().rfold(0, |set, digit| set << 1 | u32::from(is_due(digit)));
        let (filled, mut rest) = (&mut self.filled, due);
        while let Some(Digit { candidates, placed }) = self.digits.get_mut(lowest(rest) as usize) {
            rest &= rest - 1;
            let cells = possible_homes(bands(|b| candidates[b] & !filled[b] | placed[b]))?;
            for b in 0..3 {
                candidates[b] = cells[b] & open_rows(cells[b]);
                let alone = cells[b] ^ candidates[b];
                if placed[b] & !alone != 0 {
                    return None;
                }
                (placed[b], filled[b]) = (alone, filled[b] | alone);
            }
        }
        Some(due != 0)
    }

    /// The best guess among the eligible cells. At first those are the cells with two candidates.
    #[inline(never)]
    pub(super) fn choose(&self, offer: &mut Cells) -> Option<Spot> {
        if self.filled[0] & self.filled[1] & self.filled[2] == BAND | STALE {
            return None;
        }
        let mut rank = 0;
        while !any(*offer) {
            self.widen(offer, rank);
            rank += 1;
        }
        let mut best = 0;
        for (band, (&offer, &filled)) in (0..3).zip(offer.iter().zip(&self.filled)) {
            if offer != 0 {
                let (cells, score) = best_guesses(offer, filled);
                best = best.max(score << 7 | band << 5 | lowest(cells));
            }
        }
        Some(best as Spot & 127)
    }

    /// Makes the next group of cells eligible for a guess. First come those with three digits
    /// confined to their triads, where nearly empty grids hide their contradictions; then three
    /// candidates; then any.
    #[inline(never)]
    fn widen(&self, offer: &mut Cells, rank: u8) {
        for (band, offer) in offer.iter_mut().enumerate() {
            let [one, _, three, four] =
                self.tally(band, |cells| if rank == 0 { confined(cells) } else { cells });
            *offer = match rank {
                0 => three,
                1 => one & !four,
                _ => one,
            };
        }
    }
}

/// Narrows one digit's cells by locked candidates, along rows and columns in turn.
#[inline(always)]
fn possible_homes(mut cells: Cells) -> Option<Cells> {
    let mut rows = row_triads(cells);
    loop {
        let kept = locked_candidates(rows, ROWS);
        cells = bands(|b| cells[b] & row_cells(kept, b));
        let columns = locked_candidates(column_triads(cells), COLUMNS);
        if columns == 0 {
            return None;
        }
        cells = bands(|b| cells[b] & column_cells(columns, b));
        rows = row_triads(cells);
        if rows == kept {
            return Some(cells);
        }
    }
}
