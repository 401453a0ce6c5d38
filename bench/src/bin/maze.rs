//! Shortest paths on the Moving AI maps, against the crate `pathfinding`.

use pathfinding::prelude::{astar, bfs};
use std::ptr::{null, null_mut};
use std::{collections::BTreeMap, fs};
use tryback::ffi::maze::{shortest::*, tryback_maze};
use tryback::ffi::{search::tryback_run, status::*};
use tryback::maze::{Grid, Query, Shortest, Tiles};
use tryback::{Cell, prelude::*};
use tryback_bench::{corpus, race, ratio, time, wanted};

/// A start, a goal, and the moves of the shortest path between them.
type Trip = (Cell, Cell, usize);

fn main() {
    let mut trips = BTreeMap::<_, Vec<Trip>>::new();
    let table = fs::read_to_string(corpus("maze/movingai/expected.tsv")).unwrap();
    for line in table.lines().skip(1) {
        let fields = Vec::from_iter(line.split('\t'));
        let cell = |x: usize| Cell::new(fields[x + 1].parse().unwrap(), fields[x].parse().unwrap());
        trips.entry(fields[0]).or_default().push((cell(1), cell(3), fields[5].parse().unwrap()));
    }
    println!(
        "{:<20} {:>8} {:>8} {:>8} {:>8} {:>8}",
        "µs a path", "BFS", "A*", "ours", "ratio", "from C"
    );
    let mut ratios = Vec::new();
    for (name, trips) in trips.iter().filter(|(name, _)| wanted(name)) {
        let file = fs::read(corpus("maze/movingai").join(name)).unwrap();
        let maze = tryback_cli::readers::maze::read(&file).unwrap();
        let (grid, peer) = (maze.grid(), Peer::new(maze.grid()));
        let [bfs, astar, ours, from_c] = race(
            3,
            [
                &mut || time(|| check(trips, |start, goal| peer.bfs(start, goal))),
                &mut || time(|| check(trips, |start, goal| peer.astar(start, goal))),
                &mut || time(|| in_rust(grid, trips)),
                &mut || time(|| in_c(grid, trips)),
            ],
        );
        let (best, each) = (bfs.min(astar), |seconds| seconds * 1e6 / trips.len() as f64);
        print!("{name:<20} {:>8.0} {:>8.0} {:>8.1}", each(bfs), each(astar), each(ours));
        println!(" {:>8} {:>8}", ratio(best, ours), ratio(best, from_c));
        ratios.push(best / ours);
    }
    let mean = ratios.iter().product::<f64>().powf(1.0 / ratios.len() as f64);
    println!("geometric mean: {mean:.1}×");
}

/// Runs each trip through `find`, which gives the cells of its path.
fn check(trips: &[Trip], mut find: impl FnMut(Cell, Cell) -> usize) {
    for &(start, goal, moves) in trips {
        assert_eq!(find(start, goal), moves + 1);
    }
}

/// Packs the map once, and writes out each path.
fn in_rust(grid: Grid, trips: &[Trip]) {
    let mut map = vec![0; Tiles::words(grid.rows(), grid.cols(), grid.layout())];
    let mut space = vec![0; Shortest::words(grid.rows(), grid.cols())];
    let tiles = Tiles::new(grid, &mut map).unwrap();
    check(trips, |start, goal| {
        let query = Query { start, goals: &[goal], right_down: false };
        let mut search = Shortest::new(tiles, query, &mut space).unwrap();
        assert_eq!(search.next_solution(), Ok(true));
        std::hint::black_box(Vec::from_iter(search.path().unwrap())).len()
    });
}

fn in_c(grid: Grid, trips: &[Trip]) {
    let (cells, rows, cols) = (grid.cells().as_ptr(), grid.rows().into(), grid.cols().into());
    let start = Cell::default();
    let maze = tryback_maze { cells, rows, cols, flags: 0, start, goals: null(), goal_count: 0 };
    let mut space = vec![0; tryback_maze_words(rows, cols, 0)];
    let (mut search, mut path) = (null_mut(), vec![start; 1 << 14]);
    // SAFETY: each pointer is to a live local, with its true length.
    unsafe {
        let status = tryback_maze_init(space.as_mut_ptr(), 8 * space.len(), &maze, &mut search);
        assert_eq!(status, TRYBACK_OK);
        check(trips, |start, goal| {
            let mut length = 0;
            assert_eq!(tryback_maze_restart(search, &start, &goal, 1, 0), TRYBACK_OK);
            assert_eq!(tryback_run(search, u32::MAX), TRYBACK_SOLUTION);
            let status = tryback_maze_solution(search, path.as_mut_ptr(), path.len(), &mut length);
            assert_eq!(status, TRYBACK_OK);
            length
        });
    }
}

/// The map in the form that suits the crate best: a node is an index, and a border spares it tests.
struct Peer {
    open: Vec<bool>,
    stride: u32,
}

impl Peer {
    fn new(grid: Grid) -> Self {
        let span = |side: u16| (0..side + 2).map(|place| place.wrapping_sub(1));
        let row = |row| span(grid.cols()).map(move |col| grid.is_open(Cell::new(row, col)));
        Self { open: span(grid.rows()).flat_map(row).collect(), stride: u32::from(grid.cols()) + 2 }
    }

    fn node(&self, cell: Cell) -> u32 {
        (u32::from(cell.row) + 1) * self.stride + u32::from(cell.col) + 1
    }

    fn neighbours(&self, node: u32) -> impl Iterator<Item = u32> + use<'_> {
        let around = [node + 1, node + self.stride, node - 1, node - self.stride];
        around.into_iter().filter(|&next| self.open[next as usize])
    }

    fn bfs(&self, start: Cell, goal: Cell) -> usize {
        let goal = self.node(goal);
        bfs(&self.node(start), |&node| self.neighbours(node), |&node| node == goal).unwrap().len()
    }

    fn astar(&self, start: Cell, goal: Cell) -> usize {
        let (goal, stride) = (self.node(goal), self.stride);
        let (row, col) = (goal / stride, goal % stride);
        let moves = |&node: &u32| self.neighbours(node).map(|next| (next, 1));
        let estimate = |&node: &u32| row.abs_diff(node / stride) + col.abs_diff(node % stride);
        astar(&self.node(start), moves, estimate, |&node| node == goal).unwrap().0.len()
    }
}
