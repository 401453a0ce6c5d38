//! A wave that spreads from its sources, one cell further at each step.
//!
//! Neighbours differ in distance by at most one, so the distance modulo 3 tells which way is
//! downhill. A label is 1, 2 or 3 for that, or 0 for a dry cell.
//!
//! The cells of the wave are on a short list. The rare wave that outgrows it is found by its label
//! instead, so nothing can overflow. That also finds cells far behind the wave, which do no harm
//! since they have no dry neighbours.

use super::floor::{Floor, Index, LABEL, TARGET};
use super::{Heading, Through};
use core::mem::swap;

pub(super) const DRY: u8 = 0;
pub(super) const SOURCE: u8 = 1;

#[inline(always)]
const fn further(label: u8) -> u8 {
    if label == 3 { 1 } else { label + 1 }
}

#[inline(always)]
pub(super) const fn nearer(label: u8) -> u8 {
    if label == 1 { 3 } else { label - 1 }
}

type Slots<I, const N: usize> = [[I; N]; 4];

/// Cells that have one label, listed in one half of the slots. A half holds the widest wave in a
/// maze without walls.
#[derive(Clone, Copy, Debug)]
struct Wave<I> {
    label: u8,
    /// The first slot of the half.
    first: u8,
    /// If this is more than a half holds, the list is of no use.
    len: I,
}

impl<I: Index> Wave<I> {
    #[inline(always)]
    fn fits<const N: usize>(self) -> bool {
        self.len.into() <= 2 * N
    }

    /// An empty wave in the other half.
    #[inline(always)]
    fn successor<const N: usize>(self, label: u8) -> Self {
        Self { label, first: self.first ^ (2 * N) as u8, len: I::ZERO }
    }

    /// The caller must leave at least one cell of the maze out, or the length may wrap round.
    #[inline(always)]
    fn push<const N: usize>(&mut self, slots: &mut Slots<I, N>, at: I) {
        let slot = self.first | (self.len.into() % (2 * N)) as u8;
        slots.as_flattened_mut()[usize::from(slot) % (4 * N)] = at;
        self.len = I::wrap(self.len.into() + 1);
    }
}

/// Gives `label` to the dry neighbours of a cell, and shows `list` each of them.
#[inline(always)]
fn spill<I: Index, const N: usize>(
    floor: &mut Floor<N>,
    at: I,
    through: Through,
    label: u8,
    mut list: impl FnMut(I),
) {
    Heading::find_map(
        #[inline(always)]
        |heading| {
            let dry = floor.neighbour(at, heading, through, DRY)?;
            floor.put(dry, 0, label);
            list(dry);
            None::<()>
        },
    );
}

#[derive(Clone, Debug)]
#[repr(C)]
pub(super) struct Flood<I, const N: usize> {
    wave: Wave<I>,
    slots: Slots<I, N>,
}

impl<I: Index, const N: usize> Flood<I, N> {
    pub(super) const BLANK: Self =
        Self { wave: Wave { label: DRY, first: 0, len: I::ZERO }, slots: [[I::ZERO; N]; 4] };

    /// Starts afresh from the cells that have the bit `sources`, and clears the targets.
    #[inline(always)]
    pub(super) fn pour(&mut self, floor: &mut Floor<N>, sources: u8) {
        const WORD: usize = size_of::<usize>();
        let in_each_byte = |bits: u8| usize::from_ne_bytes([bits; WORD]);
        (self.wave.len, self.wave.label) = (I::ZERO, SOURCE);
        for (i, cells) in floor.cells_mut().as_chunks_mut::<WORD>().0.iter_mut().enumerate() {
            let before = usize::from_le_bytes(*cells);
            *cells = (before & !in_each_byte(LABEL | TARGET)).to_le_bytes();
            let (mut found, mut cell) = (before & in_each_byte(sources), 0);
            while found != 0 {
                if found as u8 != 0 {
                    cells[cell % WORD] |= SOURCE;
                    self.list(I::wrap(WORD * i + cell));
                }
                (found, cell) = (found >> 8, cell + 1);
            }
        }
    }

    /// Makes a dry cell a source, and puts it in the wave.
    #[inline(always)]
    pub(super) fn add(&mut self, floor: &mut Floor<N>, at: I) {
        if floor.label(at) == DRY {
            floor.put(at, LABEL, SOURCE);
            self.list(at);
        }
    }

    /// Puts a cell in the wave.
    #[inline(always)]
    pub(super) fn list(&mut self, at: I) {
        if self.wave.fits::<N>() {
            self.wave.push(&mut self.slots, at);
        }
    }

    #[inline(always)]
    pub(super) fn has_died(&self) -> bool {
        self.wave.len == I::ZERO
    }

    #[inline(always)]
    fn listed(&self, slot: u8) -> I {
        self.slots.as_flattened()[usize::from(slot) % (4 * N)]
    }

    /// Begins an empty wave with this label, and visits the cells of the last one that still have
    /// their label.
    #[inline(always)]
    pub(super) fn renew(
        &mut self,
        floor: &mut Floor<N>,
        label: u8,
        mut visit: impl FnMut(&mut Self, &mut Floor<N>, I),
    ) {
        let wave = self.wave;
        self.wave = wave.successor::<N>(label);
        for i in 0..if wave.fits::<N>() { wave.len.into() } else { N * N } {
            let at = if wave.fits::<N>() { self.listed(wave.first | i as u8) } else { I::wrap(i) };
            if floor.label(at) == wave.label {
                visit(self, floor, at);
            }
        }
    }

    /// Moves the wave on by one cell, and shows `visit` the cells that it leaves.
    #[inline(always)]
    pub(super) fn spread(
        &mut self,
        floor: &mut Floor<N>,
        through: Through,
        mut visit: impl FnMut(&Floor<N>, I),
    ) {
        self.renew(
            floor,
            further(self.wave.label),
            #[inline(always)]
            |flood, floor, at| {
                visit(floor, at);
                let Self { wave, slots } = flood;
                spill(
                    floor,
                    at,
                    through,
                    wave.label,
                    #[inline(always)]
                    |dry| wave.push(slots, dry),
                );
            },
        );
    }

    /// [`spread`](Self::spread) for a wave that has outgrown its list, in few cycles.
    #[inline(always)]
    pub(super) fn sweep(&mut self, floor: &mut Floor<N>) {
        let (label, mut from) = (self.wave.label, 0);
        let mut wave = self.wave.successor::<N>(further(label));
        while let Some(at) = floor.find(label, from) {
            spill(
                floor,
                I::wrap(at),
                Through::Possible,
                wave.label,
                #[inline(always)]
                |dry| wave.push(&mut self.slots, dry),
            );
            from = at + 1;
        }
        self.wave = wave;
    }

    /// Spreads for at most `left` steps, while `at` is dry and the wave is alive and fits its list.
    /// Gives the steps that are left. This is [`spread`](Self::spread) with the wave in registers.
    #[inline(never)]
    pub(super) fn race(&mut self, floor: &mut Floor<N>, at: I, mut left: u16) -> u16 {
        let mut wave = self.wave;
        let (mut from, mut to) = self.slots.as_flattened_mut().split_at_mut(2 * N);
        if wave.first != 0 {
            swap(&mut from, &mut to);
        }
        while left > 0 && wave.len != I::ZERO && wave.fits::<N>() && floor.label(at) == DRY {
            let mut unspilt = wave.len.into() as u8;
            wave = wave.successor::<N>(further(wave.label));
            while unspilt > 0 {
                unspilt -= 1;
                let at = from[usize::from(unspilt) % (2 * N)];
                spill(
                    floor,
                    at,
                    Through::Possible,
                    wave.label,
                    #[inline(always)]
                    |dry| {
                        to[wave.len.into() % (2 * N)] = dry;
                        wave.len = I::wrap(wave.len.into() + 1);
                    },
                );
            }
            swap(&mut from, &mut to);
            left -= 1;
        }
        self.wave = wave;
        left
    }
}
