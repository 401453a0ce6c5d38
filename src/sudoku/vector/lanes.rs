//! The search of many puzzles, with one node in each lane.
//!
//! A step sweeps every lane once each way. A lane that has stalled guesses, and the untried side goes
//! to an idle lane, or else on a stack that all lanes share. When that is full, the puzzle on top is
//! set aside for the search of one puzzle, whose stack has a bound.

use super::aligned::{CACHE_LINE, aligned_arena};
use super::nodes::{self, LaneStatus, MOST_LANES, Nodes, PUZZLE};
use crate::backend::vectorize;
use crate::bits::ones;
use crate::error::or_internal_error;
use crate::index::at_mut;
use crate::sudoku::chunk::{BAD_INPUT, Chunk, SET_ASIDE};
use crate::{Backend, ErrorKind};
use core::ops::Range;
use fearless_simd::prelude::*;

/// Nodes in the stack. An odd number of cache lines keeps a node's cells in different cache sets.
const STACK: usize = 11 * MOST_LANES;

type Stack = [[u16; STACK]; 82];
/// The lanes between calls.
type Parked = [[u16; MOST_LANES]; 82];

/// Visits all 82 vectors, unrolled nine at a time.
macro_rules! each_vector {
    (|$i:ident| $body:expr) => {{
        let $i = PUZZLE;
        $body;
        for row in 0..9 {
            nine!(|b, j| {
                let $i = 9 * row + 3 * b + j;
                $body
            });
        }
    }};
}

/// Sets of lanes are bit masks.
#[derive(Clone, Copy, Default)]
struct LaneState {
    live: u64,
    stalled: u64,
    /// Where each stalled lane is to guess.
    cells: [u16; MOST_LANES],
    height: usize,
    loaded: usize,
}

/// The state of the search between calls.
pub(crate) struct Lanes<'a> {
    backend: Backend,
    state: LaneState,
    parked: &'a mut Parked,
    stack: &'a mut Stack,
}

impl<'a> Lanes<'a> {
    pub(crate) const WORDS: usize = (CACHE_LINE + size_of::<Parked>() + size_of::<Stack>()) / 8;

    pub(crate) fn new(space: &'a mut [u64]) -> Result<Self, ErrorKind> {
        let mut arena = aligned_arena(space, Self::WORDS)?;
        // Both are read a whole vector at a time, including lanes that hold no node.
        let (parked, stack) = (arena.zeroed(1)?.first_mut(), arena.zeroed(1)?.first_mut());
        let (backend, state) = (Backend::best(), LaneState::default());
        Ok(Self {
            backend,
            state,
            parked: or_internal_error(parked)?,
            stack: or_internal_error(stack)?,
        })
    }

    pub(crate) const fn set_backend(&mut self, backend: Backend) {
        self.backend = backend;
    }

    /// Works on a chunk while there are steps `left`. Once it has reported that the chunk is done,
    /// it is ready for the next. The portable back end sets every puzzle aside.
    #[inline(never)]
    pub(crate) fn run(&mut self, chunk: Chunk, left: &mut u32) -> Result<bool, ErrorKind> {
        let Self { backend, state, parked, stack } = self;
        vectorize!(
            backend,
            simd => Round::resume(simd, *state, parked, stack, chunk).run(left, state, parked),
            portable => Ok(chunk.set_all_aside()),
        )
    }
}

/// The search, during a call.
struct Round<'a, S: Simd> {
    simd: S,
    nodes: Nodes<S>,
    at: LaneState,
    stack: &'a mut Stack,
    chunk: Chunk<'a>,
}

impl<'a, S: Simd> Round<'a, S> {
    const LANES: usize = S::u16s::LEN;

    #[inline(always)]
    fn resume(
        simd: S,
        at: LaneState,
        parked: &Parked,
        stack: &'a mut Stack,
        chunk: Chunk<'a>,
    ) -> Self {
        let mut nodes = [S::u16s::splat(simd, 0); 82];
        for (vector, lanes) in nodes.iter_mut().zip(parked) {
            *vector = S::u16s::from_slice(simd, &lanes[..Self::LANES]);
        }
        Self { simd, nodes, at, stack, chunk }
    }

    #[inline(always)]
    fn run(
        &mut self,
        left: &mut u32,
        state: &mut LaneState,
        parked: &mut Parked,
    ) -> Result<bool, ErrorKind> {
        while self.at.live != 0 || self.at.height > 0 || self.at.loaded < self.chunk.puzzles.len() {
            if *left == 0 {
                *state = self.at;
                for (vector, lanes) in self.nodes.iter().zip(parked) {
                    vector.store_slice(&mut lanes[..Self::LANES]);
                }
                return Ok(false);
            }
            *left -= 1;
            self.step()?;
        }
        *state = LaneState::default();
        Ok(true)
    }

    #[inline(always)]
    fn step(&mut self) -> Result<(), ErrorKind> {
        self.deal()?;
        let stalled = nodes::propagate(self.simd, &mut self.nodes);
        let status = LaneStatus::of(self.simd, &self.nodes);
        let solved = self.at.live & status.solved;
        self.at.live &= status.consistent & !solved;
        for lane in Self::each(solved) {
            self.record(lane)?;
        }
        // A step pushes at most one node for each lane.
        while self.at.height > STACK - Self::LANES {
            let puzzle = *or_internal_error(self.stack[PUZZLE].get(self.at.height - 1))?;
            *self.count(puzzle)? = SET_ASIDE;
            self.drop_nodes(puzzle)?;
        }
        self.at.stalled = stalled & self.at.live;
        status.cells.store_slice(&mut self.at.cells[..Self::LANES]);
        Ok(())
    }

    /// Makes a guess in each stalled lane, and fills the idle lanes: with the untried sides of those
    /// guesses, then from the stack, then with new puzzles.
    #[inline(always)]
    fn deal(&mut self) -> Result<(), ErrorKind> {
        let (stalled, idle) = (self.at.stalled, !self.at.live & ((1 << Self::LANES) - 1));
        let pairs = stalled.count_ones().min(idle.count_ones());
        let (givers, takers) = (lowest(stalled, pairs), lowest(idle, pairs));
        if stalled != givers {
            self.push(stalled ^ givers)?;
        }
        let wanted = (idle ^ takers).count_ones() as usize;
        if wanted > self.at.height && self.at.loaded < self.chunk.puzzles.len() {
            self.load()?;
        }
        let popped = wanted.min(self.at.height);
        let poppers = lowest(idle ^ takers, popped as u32);
        self.at.height -= popped;
        self.at.live |= takers | poppers;
        if takers | poppers != 0 {
            self.fill(givers, takers, poppers)?;
        }
        for (giver, taker) in Self::each(givers).zip(Self::each(takers)) {
            let cell = at_mut(&mut self.nodes, self.at.cells[giver].into())?;
            (cell[giver], cell[taker]) = split(cell[giver]);
        }
        for lane in Self::each(poppers) {
            self.at.live &= !(u64::from(self.is_finished(self.nodes[PUZZLE][lane])?) << lane);
        }
        Ok(())
    }

    /// Copies each lane that has guessed to an idle lane, and fills other idle lanes with the nodes
    /// just popped from the stack.
    #[inline(always)]
    fn fill(&mut self, givers: u64, takers: u64, poppers: u64) -> Result<(), ErrorKind> {
        let own = self.lane_numbers();
        let copies = own.compress(self.mask(givers)).expand_merge(self.mask(takers), own);
        let sources = (own + Self::LANES as u16).expand_merge(self.mask(poppers), copies);
        let sources = fetching::<S>(sources);
        if poppers == 0 {
            each_vector!(|i| self.nodes[i] = self.nodes[i].swizzle_dyn(sources));
        } else {
            let top = self.above_stack()?;
            each_vector!(|i| {
                let popped = S::u16s::from_slice(self.simd, &self.stack[i][top.clone()]);
                self.nodes[i] = self.nodes[i].concat_swizzle_dyn(popped, sources)
            });
        }
        Ok(())
    }

    /// Makes the guess in each of these lanes, and pushes its untried side.
    #[inline(always)]
    fn push(&mut self, lanes: u64) -> Result<(), ErrorKind> {
        let packed = fetching::<S>(self.lane_numbers().compress(self.mask(lanes)));
        let top = self.above_stack()?;
        each_vector!(|i| {
            self.nodes[i].swizzle_dyn(packed).store_slice(&mut self.stack[i][top.clone()])
        });
        for (lane, slot) in Self::each(lanes).zip(top) {
            let cell = self.at.cells[lane].into();
            let (guess, rest) = (at_mut(&mut self.nodes, cell)?, at_mut(self.stack, cell)?);
            (guess[lane], *or_internal_error(rest.get_mut(slot))?) = split(guess[lane]);
        }
        self.at.height += lanes.count_ones() as usize;
        Ok(())
    }

    /// Pushes the next vector of puzzles. A bad one counts as finished.
    #[inline(always)]
    fn load(&mut self) -> Result<(), ErrorKind> {
        let next = self.at.loaded..self.chunk.puzzles.len().min(self.at.loaded + Self::LANES);
        let (cells, bad) =
            nodes::load(self.simd, or_internal_error(self.chunk.puzzles.get(next.clone()))?);
        let counts = or_internal_error(self.chunk.counts.get_mut(next.clone()))?;
        for (lane, count) in counts.iter_mut().enumerate() {
            *count = if bad >> (lane % MOST_LANES) & 1 == 0 { 0 } else { BAD_INPUT };
        }
        let top = self.above_stack()?;
        for (cell, column) in cells.iter().zip(self.stack.iter_mut()) {
            cell.store_slice(&mut column[top.clone()]);
        }
        (self.lane_numbers() + next.start as u16).store_slice(&mut self.stack[PUZZLE][top]);
        self.at.height += next.len();
        self.at.loaded = next.end;
        Ok(())
    }

    /// Counts the solution in a lane, and drops its puzzle's other nodes on reaching the limit.
    #[inline(always)]
    fn record(&mut self, lane: usize) -> Result<(), ErrorKind> {
        let puzzle = self.nodes[PUZZLE][lane];
        let count = *self.count(puzzle)?;
        if count >= self.chunk.limit {
            return Ok(());
        }
        if let Some(solution) = self.chunk.solutions.get_mut(usize::from(puzzle))
            && count == 0
        {
            for (digit, cell) in solution.iter_mut().zip(&self.nodes) {
                *digit = u32::from(cell[lane]).trailing_zeros() as u8 + 1;
            }
        }
        *self.count(puzzle)? = count + 1;
        if count + 1 == self.chunk.limit { self.drop_nodes(puzzle) } else { Ok(()) }
    }

    /// Drops a finished puzzle from the lanes and the top of the stack. Its nodes deeper in the
    /// stack are dropped when they are popped.
    #[inline(always)]
    fn drop_nodes(&mut self, puzzle: u16) -> Result<(), ErrorKind> {
        self.at.live &= self.nodes[PUZZLE].simd_ne(puzzle).to_bitmask();
        while let Some(&top) = self.stack[PUZZLE].get(self.at.height.wrapping_sub(1))
            && self.is_finished(top)?
        {
            self.at.height -= 1;
        }
        Ok(())
    }

    #[inline(always)]
    fn count(&mut self, puzzle: u16) -> Result<&mut u32, ErrorKind> {
        at_mut(self.chunk.counts, puzzle.into())
    }

    #[inline(always)]
    fn is_finished(&mut self, puzzle: u16) -> Result<bool, ErrorKind> {
        Ok(*self.count(puzzle)? >= self.chunk.limit)
    }

    /// Room for one vector of nodes.
    #[inline(always)]
    fn above_stack(&self) -> Result<Range<usize>, ErrorKind> {
        let height = or_internal_error(
            Some(self.at.height).filter(|&height| height <= STACK - Self::LANES),
        )?;
        Ok(height..height + Self::LANES)
    }

    #[inline(always)]
    fn lane_numbers(&self) -> S::u16s {
        S::u16s::from_fn(self.simd, |lane| lane as u16)
    }

    #[inline(always)]
    fn mask(&self, lanes: u64) -> S::mask16s {
        S::mask16s::from_bitmask(self.simd, lanes)
    }

    #[inline(always)]
    fn each(lanes: u64) -> impl Iterator<Item = usize> {
        ones(lanes).map(|lane| lane as usize % Self::LANES)
    }
}

/// The lowest `count` of these lanes.
#[inline(always)]
fn lowest(lanes: u64, count: u32) -> u64 {
    if count == lanes.count_ones() {
        return lanes;
    }
    lanes ^ (0..count).fold(lanes, |rest, _| rest & rest.wrapping_sub(1))
}

/// The lowest candidate, and the rest.
#[inline(always)]
fn split(set: u16) -> (u16, u16) {
    (set & set.wrapping_neg(), set & set.wrapping_sub(1))
}

/// The byte indices that fetch these 16-bit lanes.
#[inline(always)]
fn fetching<S: Simd>(lanes: S::u16s) -> S::u8s {
    (lanes * 0x0202 + u16::from_ne_bytes([0, 1])).to_bytes()
}
