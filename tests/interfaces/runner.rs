//! Answers the questions of cases.txt through the Rust API.

use std::{collections::BTreeMap, io};
use tryback::solver::{self, Options, Question, Solver, Wanted};
use tryback::{Cell, Error, Search, Shard, cover, ip, knight, maze, model, queens, sudoku};

/// The keys and values of one question.
struct Fields<'a>(BTreeMap<&'a str, &'a str>);

impl Fields<'_> {
    /// The innermost lists of a value. A number is a list of one.
    fn lists(&self, key: &str) -> Vec<Vec<u32>> {
        let numbers = |list: &str| list.split(['[', ',']).flat_map(str::parse).collect();
        let lists = self.0.get(key).unwrap_or(&"").split(']').map(numbers);
        lists.filter(|list: &Vec<u32>| !list.is_empty()).collect()
    }

    fn number(&self, key: &str) -> Option<u32> {
        self.lists(key).concat().first().copied()
    }

    fn cells(&self, key: &str) -> Vec<Cell> {
        self.lists(key).iter().map(|pair| Cell::new(pair[0] as u16, pair[1] as u16)).collect()
    }

    fn has(&self, key: &str) -> bool {
        self.0.contains_key(key)
    }

    fn text(&self) -> &str {
        self.0["text"].trim_matches('"')
    }

    fn options(&self) -> Result<Options, Error> {
        let shard = self.lists("shard").pop().unwrap_or(vec![0, 1]);
        Ok(Options {
            seed: self.number("seed").unwrap_or(0).into(),
            shard: Shard::new(shard[0], shard[1])?,
            textbook: self.has("textbook"),
            bound: self.number("bound").map(i64::from),
            ..Options::default()
        })
    }

    /// `numbers` turns an item of a solution into the numbers that are printed for it.
    fn ask<Q: Question, const N: usize>(
        &self,
        question: &Q,
        wanted: Wanted,
        numbers: impl Fn(Q::Item) -> [i64; N],
    ) -> Result<String, Error> {
        let options = self.options()?;
        let mut space = vec![0; solver::words(question, wanted, &options)?];
        let mut solver = Solver::new(question, wanted, &options, &mut space)?;
        if wanted == Wanted::Count {
            return Ok(solver.count(self.number("limit").map_or(u64::MAX, u64::from))?.to_string());
        }
        let mut solutions = Vec::new();
        while solver.next_solution()? {
            let mut items = vec![Q::Item::default(); solver.read_solution(0, &mut []).unwrap()];
            solver.read_solution(0, &mut items);
            if wanted == Wanted::One {
                solutions.clear();
            }
            solutions.push(Vec::from_iter(items.into_iter().flat_map(&numbers)));
        }
        Ok(format!("{solutions:?}"))
    }

    fn knight(&self, wanted: Wanted) -> Result<String, Error> {
        let finish = match self.cells("end").pop() {
            Some(end) => knight::Finish::At(end),
            None if self.has("closed") => knight::Finish::Closed,
            None => knight::Finish::Anywhere,
        };
        let board = knight::Puzzle::new(self.number("rows").unwrap(), self.number("cols").unwrap());
        let (played, blocked) = (&self.cells("start"), &self.cells("blocked"));
        self.ask(&knight::Puzzle { played, blocked, finish, ..board }, wanted, cell)
    }

    fn maze(&self, wanted: Wanted) -> Result<String, Error> {
        let table = self.lists("cells");
        let (rows, cols) = (table.len() as u16, table[0].len() as u16);
        let cells = Vec::from_iter(table.concat().into_iter().map(|cell| cell as u8));
        let layout = if self.has("open") { maze::Layout::Occupancy } else { maze::Layout::Blocks };
        let (goals, right_down) = (&[Cell::new(rows - 1, cols - 1)], self.has("right_down"));
        let puzzle = maze::Puzzle {
            grid: maze::Grid::new(rows.into(), cols.into(), layout, &cells)?,
            query: maze::Query { start: Cell::new(0, 0), goals, right_down },
            moves: if self.has("moves") { maze::Moves::Eight } else { maze::Moves::Four },
            any: self.has("any"),
        };
        self.ask(&puzzle, wanted, cell)
    }

    fn cover(&self, wanted: Wanted) -> Result<String, Error> {
        let options = self.lists("options");
        let ends = (1..=options.len()).map(|count| options[..count].concat().len() as u32);
        let (items, ends) = (&options.concat(), &Vec::from_iter(ends));
        let (primary, costs) = (items.iter().max().unwrap() + 1, &self.lists("costs").concat());
        let spec = cover::Spec { primary, items, ends, costs, ..cover::Spec::default() };
        self.ask(&spec, wanted, number)
    }

    fn model(&self, wanted: Wanted) -> Result<String, Error> {
        let [n, most, total] = ["n", "most", "total"].map(|key| self.number(key).unwrap() as i32);
        let (mut nodes, mut compiled) = ([0; 1000], [0; 4000]);
        let builder = model::Builder::new(&mut nodes);
        let values = Vec::from_iter((0..n).map(|_| builder.int(0..=most)));
        builder.add(builder.all_different(values.clone()));
        builder.add(builder.sum(values.clone()).eq(total));
        if let Some(weights) = self.lists("weights").pop() {
            builder.maximize(builder.sum(weights.iter().zip(values).map(|(&w, x)| w as i32 * x)));
        }
        self.ask(&model::Query::new(builder.compile(&mut compiled)?), wanted, number)
    }
}

fn number(item: impl Into<i64>) -> [i64; 1] {
    [item.into()]
}

fn cell(Cell { row, col }: Cell) -> [i64; 2] {
    [row.into(), col.into()]
}

fn answer(line: &str) -> Result<String, Error> {
    let words = Vec::from_iter(line.split(' '));
    let fields = Fields(words.iter().filter_map(|word| word.split_once('=')).collect());
    let wanted = match words[1] {
        "one" => Wanted::One,
        "all" => Wanted::All,
        _ => Wanted::Count,
    };
    match words[0] {
        "queens" => {
            let (n, givens) = (fields.number("n").unwrap(), &fields.cells("givens"));
            fields.ask(&queens::Puzzle { n, givens, unique: fields.has("unique") }, wanted, number)
        }
        "knight" => fields.knight(wanted),
        "maze" => fields.maze(wanted),
        "sudoku" => {
            let grid = Vec::from_iter(fields.text().chars().filter_map(sudoku::digit));
            fields.ask(&sudoku::Puzzle::new(&grid)?, wanted, |digit| number(b'0' + digit))
        }
        "ip" => fields.ask(&ip::Digits(fields.text().as_bytes()), wanted, number),
        "cover" => fields.cover(wanted),
        _ => fields.model(wanted),
    }
}

fn main() -> io::Result<()> {
    for line in io::stdin().lines() {
        println!("{}", answer(&line?).unwrap_or_else(|error| format!("refused {error}")));
    }
    Ok(())
}
