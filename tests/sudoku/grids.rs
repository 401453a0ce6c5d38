//! Puzzles to test on.

use crate::{common::corpus, oracle};
use tryback::Random;
use tryback::sudoku::{Shape, digit, parse};

pub const SETS: [&str; 6] =
    ["kaggle", "17clue", "top1465", "hardest11plus", "hardest1106", "multi"];

/// The puzzles of a public set in the corpus.
pub fn set<const CELLS: usize>(name: &str) -> Vec<[u8; CELLS]> {
    let text = corpus::read(&format!("sudoku/{name}.txt"));
    let cells = |line: &str| Vec::from_iter(line.chars().map_while(digit)).try_into().unwrap();
    text.lines().map(cells).collect()
}

/// The grid with its digits, bands, stacks, rows and columns permuted, and perhaps transposed.
pub fn shuffled(shape: Shape, grid: &[u8], random: &mut Random) -> Vec<u8> {
    let side = shape.side();
    let [rows, cols] = [shape.box_rows(), shape.box_cols()].map(|size| {
        let mut groups =
            Vec::from_iter((0..side).step_by(size).map(|at| Vec::from_iter(at..at + size)));
        random.shuffle(&mut groups);
        groups.iter_mut().for_each(|group| random.shuffle(group));
        groups.concat()
    });
    let mut digits = Vec::from_iter(0..=side as u8);
    random.shuffle(&mut digits[1..]);
    let transposed = shape.box_rows() == shape.box_cols() && random.below(2) == 0;
    let (down, across) = if transposed { (1, side) } else { (side, 1) };
    let cells = rows.iter().flat_map(|row| cols.iter().map(move |col| down * row + across * col));
    cells.map(|cell| digits[usize::from(grid[cell])]).collect()
}

/// A puzzle with this many clues and at least one solution.
pub fn solvable(shape: Shape, clues: usize, random: &mut Random) -> Vec<u8> {
    let (side, rows, cols) = (shape.side(), shape.box_rows(), shape.box_cols());
    let pattern = |cell| (cell / side % rows * cols + cell / side / rows + cell) % side + 1;
    let mut grid = Vec::from_iter((0..shape.cells()).map(|cell| pattern(cell) as u8));
    let mut cells = Vec::from_iter(0..shape.cells());
    random.shuffle(&mut cells);
    cells[clues..].iter().for_each(|&cell| grid[cell] = 0);
    shuffled(shape, &grid, random)
}

/// Up to this many random clues, none of which clash. There may be no solution.
pub fn scattered(shape: Shape, clues: usize, random: &mut Random) -> Vec<u8> {
    let (mut grid, units) = (vec![0; shape.cells()], oracle::units(shape));
    let mut seen = [[false; 17]; 48];
    for _ in 0..clues {
        let cell = random.below(shape.cells() as u32) as usize;
        let digit = 1 + random.below(shape.side() as u32) as usize;
        if grid[cell] == 0 && units[cell].iter().all(|&unit| !seen[unit][digit]) {
            units[cell].iter().for_each(|&unit| seen[unit][digit] = true);
            grid[cell] = digit as u8;
        }
    }
    grid
}

/// Puzzles with no solution, one or many, and some that are bad input.
pub fn mixed(shape: Shape, len: usize) -> Vec<Vec<u8>> {
    let (mut random, cells) = (Random::new(len as u64), shape.cells());
    let puzzle = |index| {
        let clues = cells * (3 * shape.side() + random.below(25) as usize) / 100;
        let mut grid = match index % 4 {
            0 => scattered(shape, clues * shape.side().pow(2) / 81, &mut random),
            _ => solvable(shape, clues, &mut random),
        };
        if index % 4 == 1 {
            let most = if index % 32 == 1 { 256 } else { shape.side() as u32 + 1 };
            grid[random.below(cells as u32) as usize] = random.below(most) as u8;
        }
        grid
    };
    (0..len).map(puzzle).collect()
}

pub fn classic(grids: impl IntoIterator<Item = Vec<u8>>) -> Vec<[u8; 81]> {
    grids.into_iter().map(|grid| grid.try_into().unwrap()).collect()
}

/// A 9×9 puzzle with a few dozen solutions, and how many.
pub fn with_some_solutions() -> (Vec<u8>, u64) {
    let counted =
        |grid: Vec<u8>| oracle::count(Shape::CLASSIC, &grid, 90).map(|count| (grid, count));
    let mut puzzles = mixed(Shape::CLASSIC, 200).into_iter().filter_map(counted);
    puzzles.find(|(_, count)| (30..90).contains(count)).unwrap()
}

/// Peter Norvig's two nearly empty grids, which stall simple solvers, with their counts up to 2.
pub fn nearly_empty() -> [([u8; 81], u64); 2] {
    [
        (".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........", 0),
        (".....6....59.....82....8....45........3........6..3.54...325..6..................", 2),
    ]
    .map(|(text, count)| (parse(text).unwrap(), count))
}

/// Puzzles on which a search that assumes its own order of digits loses solutions, with their counts.
pub fn order_sensitive() -> [([u8; 81], u64); 3] {
    [
        (".9........6.872..1.....5.86....47..5.....9......5...9..24......5.63.4.....1...76.", 1),
        ("9...4.......195.6......7...71.4....2..8......6...7......5..43..4.9.2...5.7....21.", 63),
        ("..96.........5....8.47.9.3..48...3..2...6.....5....61...2.84.6......5..34..3..9.2", 4),
    ]
    .map(|(text, count)| (parse(text).unwrap(), count))
}
