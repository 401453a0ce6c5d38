//! The part of a batch that is being worked on.

/// Puzzles are taken in chunks, so that their numbers fit a lane.
const CHUNK: usize = 1 << 14;

/// The count of a puzzle that is bad input.
pub(super) const BAD_INPUT: u32 = u32::MAX;

/// The count that marks a puzzle to be solved singly, because the lanes gave it up. It is above
/// every limit.
pub(super) const SET_ASIDE: u32 = u32::MAX - 1;

/// Some puzzles, and the arrays for their results. `solutions` may be empty.
#[derive(Default)]
pub(crate) struct Chunk<'a> {
    pub(super) puzzles: &'a [[u8; 81]],
    pub(super) limit: u32,
    pub(super) counts: &'a mut [u32],
    pub(super) solutions: &'a mut [[u8; 81]],
}

impl Chunk<'_> {
    /// The first `CHUNK` puzzles.
    pub(super) fn first(&mut self) -> Chunk<'_> {
        let len = self.puzzles.len().min(CHUNK);
        Chunk {
            puzzles: &self.puzzles[..len],
            limit: self.limit,
            counts: self.counts.get_mut(..len).unwrap_or_default(),
            solutions: self.solutions.get_mut(..len).unwrap_or_default(),
        }
    }

    pub(super) fn drop_first(&mut self) {
        let Self { puzzles, limit, counts, solutions } = core::mem::take(self);
        *self = Self {
            puzzles: puzzles.get(CHUNK..).unwrap_or_default(),
            limit,
            counts: counts.get_mut(CHUNK..).unwrap_or_default(),
            solutions: solutions.get_mut(CHUNK..).unwrap_or_default(),
        };
    }

    /// Marks every puzzle to be solved singly, and returns true because the lanes have nothing left
    /// to do.
    pub(super) fn set_all_aside(self) -> bool {
        self.counts.fill(SET_ASIDE);
        true
    }
}
