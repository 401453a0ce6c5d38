//! The jobs of `bench/run` through the Rust API. That program describes the arguments and answers.

use std::error::Error;
use std::time::Instant;
use std::{cell, env, hint::black_box, io};
use tryback::cover::{Conflict, Cover, Spec};
use tryback::engine::{Backtracker, Node, Problem};
use tryback::knight::{self, Finish, Puzzle, Tour, Tours};
use tryback::maze::{
    self, AllPaths, AnyPath, Grid, Layout, Map, Moves, Query, RightDownCount, Shortest, Tiles,
};
use tryback::model::{self, Builder};
use tryback::mouse::{
    Advice, Costs, Heading, Motion, Mouse32, Pose, Reading, SpeedPlanner, Target, speed_table_len,
};
use tryback::queens::{self, Completion, Placement, Queens, Unique};
use tryback::solver::{self, Options, Question, Solver, Wanted};
use tryback::sudoku::play::{Generator, Hints, Recipe, Symmetry};
use tryback::sudoku::{self, Batch, Boxes, Size, Sudoku};
use tryback::{Cell, Guide, Shard, ip, prelude::*};

type Answer = Result<u64, Box<dyn Error>>;

const CORNER: Cell = Cell::new(0, 0);

/// A job's input, read before the clock starts.
#[derive(Default)]
struct Input<'a> {
    lines: Vec<&'a str>,
    /// Of a maze, or of Sudoku puzzles.
    cells: Vec<u8>,
    /// Of a cover, or of the pairs that a model keeps apart.
    items: Vec<u32>,
    ends: Vec<u32>,
    costs: Vec<u32>,
}

impl<'a> Input<'a> {
    fn read(job: &str, text: &'a str) -> Self {
        let mut input = Self { lines: text.lines().collect(), ..Self::default() };
        for (number, line) in input.lines.iter().enumerate() {
            let digits = line.bytes().map(|byte| sudoku::digit(byte.into()).unwrap_or(0));
            if job.starts_with("maze") || job.starts_with("sudoku") {
                input.cells.extend(digits);
            } else if (job.starts_with("cover") || job.starts_with("model")) && number > 0 {
                let mut numbers = line.split([' ', '|']).flat_map(str::parse::<u32>);
                input.items.extend(numbers.by_ref().take(2));
                input.ends.push(input.items.len() as u32);
                input.costs.extend(numbers);
            }
        }
        input
    }
}

/// Adds up a number from each of the first `most` solutions.
fn sum<S: Search>(mut search: S, most: u64, mut probe: impl FnMut(&S) -> u64) -> Answer {
    let mut total = 0;
    while search.stats().solutions < most && search.next_solution()? {
        total += probe(&search);
    }
    Ok(total)
}

/// Lets the library choose the method. The answer is the count, or the cost of the last solution, or
/// if there are no costs, the sum of its items.
fn ask<Q: Question<Item: Into<i64>>>(question: &Q, wanted: Wanted) -> Answer {
    let options = Options::default();
    let mut space = vec![0; solver::words(question, wanted, &options)?];
    let (mut solver, mut answer) = (Solver::new(question, wanted, &options, &mut space)?, 0);
    if wanted == Wanted::Count {
        return Ok(solver.count(u64::MAX)?);
    }
    while solver.next_solution()? {
        answer = solver.cost().unwrap_or_else(|| {
            let mut items = vec![Q::Item::default(); solver.read_solution(0, &mut []).unwrap()];
            solver.read_solution(0, &mut items);
            items.into_iter().map(Into::into).sum()
        });
    }
    Ok(answer as u64)
}

/// Writes a path out, as the other interfaces must, and gives its length plus its middle column.
fn probe_path(cells: Option<impl Iterator<Item = Cell>>, path: &mut Vec<Cell>) -> u64 {
    path.clear();
    path.extend(cells.unwrap());
    black_box(&path).len() as u64 + u64::from(path[path.len() / 2].col)
}

fn queens(question: &str, n: u32) -> Answer {
    let probe = |columns: &[u8]| u64::from(black_box(columns)[0]) * u64::from(columns[1]);
    Ok(match question {
        "place" => {
            let columns = Vec::from_iter(Placement::new(n)?.unwrap().columns(0..));
            black_box(columns)[n as usize - 1].into()
        }
        "all" => sum(Queens::<32>::with_size(n)?, u64::MAX, |s| probe(&s.solution().unwrap()))?,
        "unique" => sum(Unique::new(n)?, u64::MAX, |s| probe(&s.solution().unwrap()))?,
        "given" => Completion::new(n, &[Cell::new(0, 3)])?.count(u64::MAX)?,
        "shard" => {
            let guide = Guide::new().seed(7).shard(Shard::new(1, 3)?);
            Completion::new(n, &[Cell::new(0, 3)])?.guided(guide).count(u64::MAX)?
        }
        "count" => queens::Count::new(n, &mut vec![0; queens::Count::WORDS])?.count(u64::MAX)?,
        _ => {
            let events = cell::Cell::new(0);
            let guide = Guide::new().observe(|depth, event| {
                black_box((depth, event));
                events.set(events.get() + 1);
            });
            Queens::<32>::with_size(n)?.guided(guide).count(u64::MAX)?;
            events.get()
        }
    })
}

fn knight(question: &str, n: u32) -> Answer {
    let mut path = Vec::new();
    let probe = |tours: &Tours| probe_path(tours.path(), &mut path);
    match question {
        "tour" => {
            let mut path = Vec::with_capacity((n * n) as usize);
            let mut tour = Tour::open(n, n, CORNER)?;
            while tour.next_solution()? {
                path.extend_from_slice(tour.chunk());
            }
            Ok(black_box(path).last().unwrap().col.into())
        }
        "stream" => {
            let (mut tour, mut last) = (Tour::open(n, n, CORNER)?, CORNER);
            while tour.next_solution()? {
                last = *black_box(tour.chunk()).last().unwrap();
            }
            Ok(last.col.into())
        }
        "all" => sum(Tours::new(5, n, CORNER, &mut vec![0; Tours::words(5, n)])?, u64::MAX, probe),
        "game" => {
            let played = &[CORNER, Cell::new(1, 2), Cell::new(3, 3)];
            let game = Puzzle { played, finish: Finish::Closed, ..Puzzle::new(n, n) };
            sum(Tours::from_puzzle(&game, &mut vec![0; Tours::puzzle_words(n, n)])?, 1, probe)
        }
        _ => Ok(knight::Count::new(&Puzzle::new(6, n))?.count(u64::MAX)?),
    }
}

fn maze(question: &str, n: u32, input: &Input) -> Answer {
    if question == "generate" {
        let mut space = vec![0; maze::Generator::words(n as u16, n as u16)];
        let mut generator = maze::Generator::new(n, n, 1, 10, &mut space)?;
        generator.next_solution()?;
        let cells = Vec::from_iter(generator.grid().unwrap().walls_as_blocks());
        let middle_row = black_box(&cells).chunks(2 * n as usize - 1).nth(n as usize - 1);
        return Ok(middle_row.unwrap().iter().map(|&open| u64::from(open)).sum());
    }
    let (side, query, path) = (input.lines.len() as u16, Query::default(), &mut Vec::new());
    let grid = Grid::new(side.into(), side.into(), Layout::Blocks, &input.cells)?;
    let space = |words: fn(u16, u16) -> usize| vec![0; words(side, side)];
    match question {
        "shortest" => {
            let mut map = vec![0; Tiles::words(side, side, Layout::Blocks)];
            let (tiles, space) = (Tiles::new(grid, &mut map)?, &mut space(Shortest::words));
            sum(Shortest::new(tiles, query, space)?, 1, |s| probe_path(s.path(), path))
        }
        "eight-way" => {
            let space = &mut space(Map::words);
            let mut map = Map::new(grid, space)?;
            map.find(query, Moves::Eight)?;
            sum(map, 1, |map| probe_path(map.path(), path))
        }
        "distances" => {
            let space = &mut space(Map::words);
            let mut map = Map::new(grid, space)?;
            map.measure(&[CORNER], Moves::Four)?;
            map.next_solution()?;
            let field = black_box(Vec::from_iter(map.distances().unwrap()));
            Ok(field[..side.into()].iter().filter(|it| it.is_finite()).sum::<f64>() as u64)
        }
        "any" => {
            let space = &mut space(AnyPath::words);
            sum(AnyPath::new(grid, query, space)?, 1, |s| probe_path(s.path(), path))
        }
        "all" => {
            let space = &mut space(AllPaths::words);
            sum(AllPaths::new(grid, query, space)?, n.into(), |s| probe_path(s.path(), path))
        }
        "right-down" => {
            let (query, space) =
                (Query { right_down: true, ..query }, &mut space(RightDownCount::words));
            Ok(RightDownCount::new(grid, query, space)?.count(u64::MAX)?)
        }
        _ => Ok(AllPaths::new(grid, query, &mut space(AllPaths::words))?.count(n.into())?),
    }
}

fn mouse(question: &str, n: u32, drawing: &[&str]) -> Answer {
    let start = Pose::new(0, 0, Heading::North);
    let (mut mouse, mut pose) = (Mouse32::with_size(n, n)?, start);
    let table = || vec![0; speed_table_len(n as u8, n as u8)];
    let mut fastest = (question == "speed-run")
        .then(|| SpeedPlanner::new(&Motion::DIAGONAL, table()))
        .transpose()?;
    let moves = loop {
        let readings = [3, 0, 1].map(|turns| {
            let (dx, dy) = [(0, 1), (1, 0), (0, -1), (-1, 0)][pose.heading.turned(turns) as usize];
            let row = 2 * (n as i32 - i32::from(pose.place.y)) - 1 - dy;
            let col = 4 * i32::from(pose.place.x) + 2 + 2 * dx;
            let is_open = drawing[row as usize].as_bytes()[col as usize] == b' ';
            if is_open { Reading::Open } else { Reading::Wall }
        });
        mouse.sense(pose, readings)?;
        let advice = match &mut fastest {
            Some(planner) => mouse.explore_fastest(pose, planner)?,
            None => mouse.explore(pose)?,
        };
        match advice {
            Some(Advice::Go(way)) => pose = pose.moved(way),
            Some(Advice::Look(way)) => pose = pose.facing(way),
            Some(Advice::Proven { moves }) => break u64::from(moves),
            _ => return Err("the mouse is lost".into()),
        }
    };
    if let Some(mut planner) = fastest {
        mouse.plan_speed_run(start, Target::Goal, &mut planner)?;
        return sum(planner, 1, |planner| planner.speed_run().unwrap().milliseconds().into());
    }
    let mut table = [[0; 32]; 32];
    let planner = mouse.plan(start, Target::Goal, Costs::new(1, 3), &mut table)?;
    sum(planner, 1, |planner| moves + u64::from(planner.route().unwrap().cost()))
}

/// Adds up the first digits of each puzzle's first `most` solutions.
fn solve_each<const B: usize>(cells: &[u8], most: u64) -> Answer
where
    Boxes<B, B>: Size,
    Sudoku<B, B>: Solve<Solution: AsRef<[u8]>>,
{
    let mut sudoku = Sudoku::<B, B>::new();
    let solve = |puzzle| {
        sudoku.load(puzzle)?;
        sum(&mut sudoku, most, |s| black_box(s.solution()).unwrap().as_ref()[0].into())
    };
    cells.chunks(B.pow(4)).map(solve).sum()
}

fn sudoku(question: &str, input: &Input) -> Answer {
    let puzzles = input.cells.as_chunks::<81>().0;
    let each = |answer: &mut dyn FnMut(&[u8; 81]) -> Answer| puzzles.iter().map(answer).sum();
    match question {
        "solve" => solve_each::<3>(&input.cells, 1),
        "16x16" => solve_each::<4>(&input.cells, 1),
        "all" => solve_each::<3>(&input.cells, u64::MAX),
        "count" => {
            let mut sudoku = Sudoku::<3, 3>::new();
            each(&mut |puzzle| {
                sudoku.load(puzzle)?;
                Ok(sudoku.count(u64::MAX)?)
            })
        }
        "grade" | "hints" => {
            let mut hints = Hints::<3, 3>::new();
            each(&mut |puzzle| {
                hints.load(puzzle)?;
                match question {
                    "grade" => Ok(hints.finish()?.tenths().into()),
                    _ => sum(&mut hints, u64::MAX, |s| s.hint().unwrap().effects().count() as u64),
                }
            })
        }
        "generate" => {
            let mut generator = Generator::<3, 3>::new();
            let blanks = |seed: &&str| {
                let seed = seed.parse()?;
                generator.start(Recipe { seed, symmetry: Symmetry::None, level: None });
                Ok(generator.first()?.unwrap().iter().filter(|&&digit| digit == 0).count() as u64)
            };
            input.lines.iter().map(blanks).sum()
        }
        _ => {
            let (mut counts, mut grids) = (vec![0; puzzles.len()], vec![[0; 81]; puzzles.len()]);
            let space = &mut vec![0; Batch::WORDS];
            Batch::new(puzzles, 2, &mut counts, &mut grids, space)?.next_solution()?;
            Ok(grids.iter().map(|grid| u64::from(grid[0])).sum())
        }
    }
}

fn cover(question: &str, n: u32, Input { items, ends, costs, .. }: &Input) -> Answer {
    let spec = Spec { primary: 6 * n, items, ends, costs, ..Spec::default() };
    let all = || {
        let space = &mut vec![0; spec.words()];
        sum(Cover::new(&spec, space)?, u64::MAX, |s| s.options().unwrap().map(u64::from).sum())
    };
    match question {
        "all" => all(),
        "count" => ask(&spec, Wanted::Count),
        "conflict" => ask(&Conflict(spec), Wanted::All),
        _ => ask(&spec, Wanted::One),
    }
}

/// Gives each cell one of three colours, so that the two cells of each pair differ.
fn model(question: &str, n: u32, pairs: &[u32]) -> Answer {
    let mut nodes = vec![0; 100 + 20 * pairs.len()];
    let b = Builder::new(&mut nodes);
    let colours = Vec::from_iter((0..6 * n).map(|_| b.int(0..=2)));
    for pair in pairs.chunks(2) {
        b.add(colours[pair[0] as usize].ne(colours[pair[1] as usize]));
    }
    if question == "best" {
        b.minimize(b.sum(colours.iter().zip(0..).map(|(&colour, cell)| colour * (cell % 7 + 1))));
    }
    let mut compiled = vec![0; b.compile_words()];
    let query = model::Query::new(b.compile(&mut compiled)?);
    ask(&query, if question == "count" { Wanted::Count } else { Wanted::One })
}

/// The orders of `n` numbers in which no two neighbours differ by 1.
struct Permutations {
    n: u32,
    used: u32,
    placed: Vec<u32>,
}

impl Problem for Permutations {
    type Frame = u32;
    type Move = u32;

    fn root(&mut self) -> Node<u32> {
        Node::Open(0)
    }

    fn next_move(&mut self, from: &mut u32) -> Option<u32> {
        let number = (*from..self.n).find(|number| self.used >> number & 1 == 0)?;
        *from = number + 1;
        Some(number)
    }

    fn apply(&mut self, _: &u32, number: u32) -> Node<u32> {
        let touches = self.placed.last().is_some_and(|last| last.abs_diff(number) == 1);
        self.used ^= 1 << number;
        self.placed.push(number);
        match self.placed.len() as u32 {
            _ if touches => Node::Dead,
            len if len == self.n => Node::Solved,
            _ => Node::Open(0),
        }
    }

    fn undo(&mut self, number: u32) {
        self.used ^= 1 << number;
        self.placed.pop();
    }
}

fn answer(job: &str, n: u32, input: &Input) -> Answer {
    match job.split_once('-').ok_or("a job is SOLVER-QUESTION")? {
        ("queens", question) => queens(question, n),
        ("knight", question) => knight(question, n),
        ("maze", question) => maze(question, n, input),
        ("model", question) => model(question, n, &input.items),
        ("mouse", question) => mouse(question, n, &input.lines),
        ("sudoku", question) => sudoku(question, input),
        ("own", _) => {
            let problem = Permutations { n, used: 0, placed: Vec::new() };
            Ok(Backtracker::<_, 32>::new(problem).count(u64::MAX)?)
        }
        ("cover", question) => cover(question, n, input),
        _ => input.lines.iter().map(|line| Ok(black_box(ip::restore(line)?).len() as u64)).sum(),
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let [_, job, n, seconds] = &Vec::from_iter(env::args())[..] else {
        return Err("run bench/run, which runs this program".into());
    };
    let (n, seconds, text) = (n.parse()?, seconds.parse()?, io::read_to_string(io::stdin())?);
    let (input, began) = (Input::read(job, &text), Instant::now());
    for runs in 1.. {
        let answer = answer(job, n, &input)?;
        let took = began.elapsed().as_secs_f64();
        if took >= seconds {
            println!("{} {answer}", took / f64::from(runs));
            break;
        }
    }
    Ok(())
}
