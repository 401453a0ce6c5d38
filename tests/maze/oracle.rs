//! Random mazes, and their answers by the plainest means.

use std::cmp::{Ordering, Reverse};
use std::collections::{BTreeMap, BTreeSet, BinaryHeap, VecDeque};
use tryback::maze::{BLOCKED, Direction, Grid, Layout, Moves, Puzzle, Query};
use tryback::{Cell, Random};

/// A length, as its numbers of straight and diagonal moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Length(i64, i64);

impl Length {
    pub fn of(path: &[Cell]) -> Self {
        path.windows(2).fold(Self::default(), |length, pair| length.plus(pair[0], pair[1]))
    }

    fn plus(self, from: Cell, to: Cell) -> Self {
        let is_diagonal = from.row != to.row && from.col != to.col;
        Self(self.0 + i64::from(!is_diagonal), self.1 + i64::from(is_diagonal))
    }

    pub fn to_f64(self) -> f64 {
        self.0 as f64 + self.1 as f64 * 2_f64.sqrt()
    }
}

impl Ord for Length {
    /// Compares `a` with `b√2` exactly, by squaring both and keeping their signs.
    fn cmp(&self, other: &Self) -> Ordering {
        let (a, b) = (self.0 - other.0, other.1 - self.1);
        (a * a.abs()).cmp(&(2 * b * b.abs()))
    }
}

impl PartialOrd for Length {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

pub struct Case {
    pub rows: u16,
    pub cols: u16,
    pub layout: Layout,
    pub cells: Vec<u8>,
    pub start: Cell,
    pub goals: Vec<Cell>,
    pub right_down: bool,
    pub moves: Moves,
}

impl Case {
    /// From corner to corner.
    pub fn new(rows: u16, cols: u16, layout: Layout, cells: Vec<u8>) -> Self {
        let (start, goals) = (Cell::new(0, 0), vec![Cell::new(rows - 1, cols - 1)]);
        Self { rows, cols, layout, cells, start, goals, right_down: false, moves: Moves::Four }
    }

    pub fn random(random: &mut Random, most: u16) -> Self {
        Self::with_density(random, most, 40)
    }

    /// Blocks, or walls that stand in only one of their cells with a few blocks among them.
    pub fn with_density(random: &mut Random, most: u16, max_percent: u32) -> Self {
        let [rows, cols] = [0; 2].map(|_| 1 + random.below(most.into()) as u16);
        let layout = [Layout::Blocks, Layout::Walls, Layout::Occupancy][random.below(3) as usize];
        let (density, right_down) = (random.below(10 * max_percent), random.below(4) == 0);
        let mut chance = |per_mille| u8::from(random.below(1000) < per_mille);
        let mut byte = || match layout {
            Layout::Blocks => 1 - chance(density),
            Layout::Occupancy => chance(density),
            Layout::Walls => {
                let walls = Direction::ALL.map(|side| chance(density * 3 / 4) * side.bit());
                walls.iter().sum::<u8>() + chance(density / 8) * BLOCKED
            }
        };
        let cells = (0..rows * cols).map(|_| byte()).collect();
        let mut case = Self { right_down, ..Self::new(rows, cols, layout, cells) };
        case.choose_ends(random);
        case
    }

    pub fn choose_ends(&mut self, random: &mut Random) {
        let goals = [1, 1, 2, 5][random.below(4) as usize];
        self.start = self.random_cell(random);
        self.goals = (0..goals).map(|_| self.random_cell(random)).collect();
    }

    pub fn random_cell(&self, random: &mut Random) -> Cell {
        let [row, col] = [self.rows, self.cols].map(|side| random.below(side.into()) as u16);
        Cell::new(row, col)
    }

    pub fn index(&self, cell: Cell) -> usize {
        usize::from(cell.row) * usize::from(self.cols) + usize::from(cell.col)
    }

    pub fn puzzle(&self) -> Puzzle<'_> {
        Puzzle { grid: self.grid(), query: self.query(), moves: self.moves, any: false }
    }

    pub fn grid(&self) -> Grid<'_> {
        Grid::new(self.rows.into(), self.cols.into(), self.layout, &self.cells).unwrap()
    }

    pub fn query(&self) -> Query<'_> {
        Query { start: self.start, goals: &self.goals, right_down: self.right_down }
    }

    fn moves(&self, grid: Grid, from: Cell) -> Vec<Cell> {
        let sides = if self.right_down { &Direction::ALL[1..3] } else { &Direction::ALL };
        let via = |first, second| grid.passage(grid.passage(from, first)?, second);
        let diagonal = |&side: &Direction| via(side, side.turned(1)).and(via(side.turned(1), side));
        let diagonals = sides.iter().filter(|_| self.moves == Moves::Eight).filter_map(diagonal);
        sides.iter().filter_map(|&side| grid.passage(from, side)).chain(diagonals).collect()
    }

    /// The distance of each cell from the nearest source, by Dijkstra's algorithm.
    pub fn lengths_from(&self, sources: &[Cell]) -> Vec<Option<Length>> {
        let (grid, mut lengths) = (self.grid(), vec![None; self.cells.len()]);
        let mut queue =
            BinaryHeap::from_iter(sources.iter().map(|&cell| Reverse((Length::default(), cell))));
        while let Some(Reverse((length, cell))) = queue.pop() {
            if grid.is_open(cell) && lengths[self.index(cell)].is_none() {
                lengths[self.index(cell)] = Some(length);
                let unsettled = self
                    .moves(grid, cell)
                    .into_iter()
                    .filter(|&next| lengths[self.index(next)].is_none());
                queue.extend(unsettled.map(|next| Reverse((length.plus(cell, next), next))));
            }
        }
        lengths
    }

    pub fn shortest_length(&self) -> Option<Length> {
        let lengths = self.lengths_from(&[self.start]);
        self.goals.iter().filter_map(|&goal| lengths[self.index(goal)]).min()
    }

    /// The fewest moves to each cell that can be reached.
    pub fn distances(&self) -> BTreeMap<Cell, usize> {
        let (grid, mut distances) = (self.grid(), BTreeMap::new());
        let mut queue = VecDeque::from([(self.start, 0)]);
        while let Some((cell, distance)) = queue.pop_front() {
            if grid.is_open(cell) && !distances.contains_key(&cell) {
                distances.insert(cell, distance);
                queue.extend(self.moves(grid, cell).into_iter().map(|next| (next, distance + 1)));
            }
        }
        distances
    }

    pub fn fewest_moves(&self) -> Option<usize> {
        let distances = self.distances();
        self.goals.iter().filter_map(|goal| distances.get(goal).copied()).min()
    }

    /// Every simple path, sorted.
    pub fn simple_paths(&self) -> Vec<Vec<Cell>> {
        let (grid, mut complete) = (self.grid(), Vec::new());
        let mut partial = Vec::from_iter(grid.is_open(self.start).then(|| vec![self.start]));
        while let Some(path) = partial.pop() {
            let last = path[path.len() - 1];
            if self.goals.contains(&last) {
                complete.push(path);
            } else {
                let fresh = self.moves(grid, last).into_iter().filter(|next| !path.contains(next));
                partial.extend(fresh.map(|next| [&path[..], &[next]].concat()));
            }
        }
        complete.sort();
        complete
    }

    /// Checks that a path is simple and legal, and ends at the first goal that it meets.
    #[track_caller]
    pub fn check(&self, path: &[Cell]) {
        let grid = self.grid();
        assert_eq!(path[0], self.start);
        assert_eq!(path.iter().position(|cell| self.goals.contains(cell)), Some(path.len() - 1));
        assert!(path.windows(2).all(|pair| self.moves(grid, pair[0]).contains(&pair[1])));
        assert_eq!(BTreeSet::from_iter(path).len(), path.len());
    }
}
