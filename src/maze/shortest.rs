//! The shortest path.
//!
//! A flood fill, called a wave, runs from the goal to the start. The path can then be read from the
//! start by following the wave's labels, and is never stored. With several goals, a wave from the
//! start first finds the nearest one.

use super::tiles::TilesMut;
use super::wave::{Flow, Reached, Wave};
use super::{Direction, Grid, Query, Tiles};
use crate::{
    Cell, Error, ErrorKind, Outcome, Search, Stats, arena::Arena, error::or_internal_error,
};

/// A search for a shortest path to the nearest goal. It has at most one solution.
///
/// It needs 2.7 bits per cell on a large maze, whatever the maze contains. A step is one visit to a
/// tile of 8 by 8 cells.
///
/// ```
/// use tryback::maze::{Grid, Layout, Query, Shortest, Tiles};
/// use tryback::prelude::*;
///
/// let grid = Grid::from_rows(&[[1, 1, 1], [1, 0, 1], [1, 1, 1]])?;
/// let mut map = [0; Tiles::words(3, 3, Layout::Blocks)];
/// let mut space = [0; Shortest::words(3, 3)];
/// let mut search = Shortest::new(Tiles::new(grid, &mut map)?, Query::default(), &mut space)?;
/// assert!(search.next_solution()?);
/// assert_eq!(search.path().map(|cells| cells.len()), Some(5));
/// # Ok::<(), tryback::Error>(())
/// ```
pub struct Shortest<'a> {
    map: Tiles<'a>,
    state: ShortestState<'a>,
}

/// A [`Shortest`] without its maze, which may change between queries.
pub(super) struct ShortestState<'a> {
    wave: Wave<'a>,
    start: Cell,
    right_down: bool,
    phase: Phase,
    stats: Stats,
}

#[derive(Clone, Copy)]
enum Phase {
    /// The first wave is looking for the nearest goal.
    Choosing,
    /// The first wave's labels are being cleared.
    Clearing {
        goal: Cell,
    },
    /// The wave from the goal is looking for the start.
    Seeking {
        goal: Cell,
    },
    /// A path of this many moves has been found, but not yet reported.
    Found {
        moves: u32,
    },
    Solved {
        moves: u32,
    },
    Exhausted,
}

impl<'a> Shortest<'a> {
    /// The words of workspace for a maze of this size.
    pub const fn words(rows: u16, cols: u16) -> usize {
        Wave::words(rows, cols)
    }

    /// Creates a search for `query` in a packed maze.
    pub fn new(map: Tiles<'a>, query: Query, space: &'a mut [u64]) -> Result<Self, Error> {
        let mut search = Self { map, state: ShortestState::new(&map, &mut Arena::new(space))? };
        search.restart(query)?;
        Ok(search)
    }

    /// Packs a maze at the front of `space`, and creates a search that needs
    /// [`restart`](Self::restart) before it runs. Setting the query afterwards saves firmware from
    /// copying the search.
    #[inline(always)]
    pub(crate) fn without_query(grid: Grid, space: &'a mut [u64]) -> Result<Self, ErrorKind> {
        let mut arena = Arena::new(space);
        let map = TilesMut::new(grid, &mut arena)?.freeze();
        Ok(Self { map, state: ShortestState::new(&map, &mut arena)? })
    }

    /// Starts a new search of the same maze. It clears only the part of the workspace that the
    /// previous search used. On error, the previous search is unchanged.
    pub fn restart(&mut self, query: Query) -> Result<(), Error> {
        self.state.restart(&self.map, query)
    }

    /// The cells from the start to the goal, when the search has just stopped at its solution.
    pub fn path(&self) -> Option<impl ExactSizeIterator<Item = Cell>> {
        self.state.path(self.map)
    }
}

impl Search for Shortest<'_> {
    fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
        self.state.run(&self.map, budget)
    }

    fn stats(&self) -> Stats {
        self.state.stats()
    }
}

impl<'a> ShortestState<'a> {
    /// A search with no query, which is exhausted.
    #[inline(always)]
    pub(super) fn new(map: &Tiles, arena: &mut Arena<'a>) -> Result<Self, ErrorKind> {
        let (wave, phase, stats) = (Wave::new(map, arena)?, Phase::Exhausted, Stats::new());
        Ok(Self { wave, start: Cell::new(0, 0), right_down: false, phase, stats })
    }

    pub(super) const fn stats(&self) -> Stats {
        // A copy of the whole struct would link `memmove` into firmware.
        Stats { dead_ends: 0, ..self.stats }
    }

    pub(super) fn restart(&mut self, map: &Tiles, query: Query) -> Result<(), Error> {
        let Query { start, right_down, .. } = query;
        query.check(map.rows, map.cols)?;
        (self.start, self.right_down, self.stats) = (start, right_down, Stats::new());
        self.wave.clear(map, &mut { u32::MAX })?;
        self.phase = match *query.goals_or(&Cell::new(map.rows - 1, map.cols - 1)) {
            _ if !map.is_open(start) => Phase::Exhausted,
            ref goals if goals.contains(&start) => Phase::Found { moves: 0 },
            [goal] => self.seek_from(map, goal)?,
            ref goals => {
                goals.iter().try_for_each(|&goal| self.wave.add_target(map, goal))?;
                let flow = if right_down { Flow::RightDown } else { Flow::Outward };
                self.wave.launch(map, start, flow)?;
                Phase::Choosing
            }
        };
        Ok(())
    }

    pub(super) fn path(&self, map: Tiles) -> Option<impl ExactSizeIterator<Item = Cell>> {
        let Phase::Solved { moves } = self.phase else { return None };
        let mut at = self.start;
        Some((0..moves as usize + 1).map(move |step| {
            if step > 0 {
                at = self.after(&map, at).unwrap_or(at);
            }
            at
        }))
    }

    /// The cell from which the wave came to this one.
    ///
    /// The wave came either by a free move, from a cell in the same layer that is farther from the
    /// start, or by a detour, from a cell in the previous layer that is nearer to the start.
    #[inline(always)]
    fn after(&self, map: &Tiles, at: Cell) -> Result<Cell, ErrorKind> {
        let is_odd = or_internal_error(self.wave.is_odd(map, at))?;
        let from = |side: Direction, is_nearer: bool| {
            let next = map.beyond(at, side)?;
            (self.wave.is_odd(map, next)? == is_odd ^ is_nearer).then_some(next)
        };
        or_internal_error(
            from(Direction::East, at.col < self.start.col)
                .or_else(|| from(Direction::South, at.row < self.start.row))
                .or_else(|| from(Direction::West, at.col > self.start.col))
                .or_else(|| from(Direction::North, at.row > self.start.row)),
        )
    }

    fn seek_from(&mut self, map: &Tiles, goal: Cell) -> Result<Phase, ErrorKind> {
        let (start, right_down) = (self.start, self.right_down);
        let is_behind = goal.row < start.row || goal.col < start.col;
        if !map.is_open(goal) || right_down && is_behind {
            return Ok(Phase::Exhausted);
        }
        let flow = if right_down { Flow::Straight(start) } else { Flow::Toward(start) };
        self.wave.add_target(map, start)?;
        self.wave.launch(map, goal, flow)?;
        Ok(Phase::Seeking { goal })
    }

    /// Works on one phase, for at most `left` steps.
    fn advance(&mut self, map: &Tiles, left: &mut u32) -> Result<Phase, ErrorKind> {
        Ok(match self.phase {
            Phase::Choosing | Phase::Seeking { .. } => {
                match (self.wave.flood(map, left)?, self.phase) {
                    (Reached::NotYet, phase) => phase,
                    (Reached::Nothing, _) => Phase::Exhausted,
                    (Reached::Target(start), Phase::Seeking { goal }) => {
                        let rows = u32::from(start.row.abs_diff(goal.row));
                        let cols = u32::from(start.col.abs_diff(goal.col));
                        Phase::Solved { moves: rows + cols + 2 * self.wave.layer() }
                    }
                    (Reached::Target(goal), _) => Phase::Clearing { goal },
                }
            }
            Phase::Clearing { goal } if self.wave.clear(map, left)? => self.seek_from(map, goal)?,
            Phase::Clearing { .. } => self.phase,
            Phase::Found { moves } => Phase::Solved { moves },
            Phase::Solved { .. } | Phase::Exhausted => Phase::Exhausted,
        })
    }

    pub(super) fn run(&mut self, map: &Tiles, budget: u32) -> Result<Outcome, ErrorKind> {
        let mut left = budget;
        while left > 0 {
            let before = left;
            self.phase = self.advance(map, &mut left)?;
            self.stats.steps += u64::from(before - left);
            match self.phase {
                Phase::Solved { .. } => {
                    self.stats.solutions = 1;
                    return Ok(Outcome::Solution);
                }
                Phase::Exhausted => return Ok(Outcome::Exhausted),
                _ => {}
            }
        }
        Ok(Outcome::Paused)
    }
}
