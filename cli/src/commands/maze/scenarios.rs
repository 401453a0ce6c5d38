//! `tryback maze MAP --scenarios FILE`: the queries of a Moving AI `.scen` file.
//!
//! Below a line `version 1`, each line has a bucket, the map's name, its width and height, the x and y
//! of the start and of the goal, and the length of the shortest path with eight moves.

use crate::exit::{self, BAD_INPUT, Ending, NO_SOLUTION};
use crate::{input, job::Job};
use anyhow::{Context, Result, bail, ensure};
use std::{path::Path, slice};
use tryback::Cell;
use tryback::maze::{self, Map, Moves, Puzzle, Query};

struct Scenario {
    start: Cell,
    goal: Cell,
    /// The length that the file states.
    optimum: f64,
}

impl Scenario {
    /// Reads a line from its end, since the map's name may have spaces.
    fn parse(line: &str, map: &Map) -> Result<Self> {
        let fields = Vec::from_iter(line.split(is_separator).filter(|field| !field.is_empty()));
        let [_bucket, _name, .., width, height, start_x, start_y, goal_x, goal_y, optimum] =
            fields[..]
        else {
            bail!("a scenario has 9 fields, but this has {}", fields.len());
        };
        let number = |field: &str| {
            field
                .parse::<u16>()
                .ok()
                .with_context(|| format!("{field:?} is not a number from 0 to 65535"))
        };
        let (cols, rows) = (map.cols(), map.rows());
        ensure!(
            (number(width)?, number(height)?) == (cols, rows),
            "this is for a map {width} wide and {height} high, but the map is {cols} by {rows}"
        );
        let cell = |x: &str, y: &str| {
            let cell = Cell::new(number(y)?, number(x)?);
            ensure!(cell.row < rows && cell.col < cols, "x {x}, y {y} is outside the map");
            Ok(cell)
        };
        let optimum =
            optimum.parse().ok().with_context(|| format!("{optimum:?} is not a length"))?;
        Ok(Self { start: cell(start_x, start_y)?, goal: cell(goal_x, goal_y)?, optimum })
    }

    /// Files round their lengths to two decimals or to six digits.
    fn agrees_with(&self, length: f64) -> bool {
        (length - self.optimum).abs() <= 0.01 + 1e-5 * length
    }
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || c == ',' || c == ';'
}

/// Prints one line for each scenario: its length, `inf` if it has no path, or `error`.
pub fn run(job: &mut Job, puzzle: &Puzzle, file: &Path) -> Result<()> {
    job.refuse_shards("a file of scenarios")?;
    ensure!(job.seed() == 0, "the shortest paths of --scenarios take no seed");
    let (name, text) = (input::name(Some(file)), input::read(Some(file))?);
    let mut lines =
        (1..).zip(text.lines()).filter(|(_, line)| !line.chars().all(is_separator)).peekable();
    lines.next_if(|(_, line)| line.trim_start().to_lowercase().starts_with("version"));
    ensure!(lines.peek().is_some(), "there are no scenarios in {name}");

    let mut space = vec![0; Map::words(puzzle.grid.rows(), puzzle.grid.cols())];
    let mut map = Map::new(puzzle.grid, &mut space)?;
    let mut status = 0;
    for (number, line) in lines {
        let (plain, json) = match Scenario::parse(line, &map) {
            Ok(scenario) => match shortest_length(job, &mut map, puzzle, &scenario)? {
                Some(length) => {
                    if puzzle.moves == Moves::Eight && !scenario.agrees_with(length) {
                        let stated = scenario.optimum;
                        exit::say(format_args!(
                            "note: {name}, line {number}: the length is {length:.3}, not {stated}"
                        ));
                    }
                    (length.to_string(), format!(r#""length":{length}"#))
                }
                None => {
                    exit::say(format_args!("{name}, line {number}: no solution"));
                    status = status.max(NO_SOLUTION);
                    ("inf".into(), r#""length":null"#.into())
                }
            },
            Err(error) => {
                exit::say(format_args!("error: {name}, line {number}: {error}"));
                status = BAD_INPUT;
                (
                    "error".into(),
                    format!(r#""error":{}"#, serde_json::Value::from(error.to_string())),
                )
            }
        };
        match job.common.json {
            true => writeln!(job.out, r#"{{"line":{number},{json}}}"#),
            false => writeln!(job.out, "{plain}"),
        }
    }
    ensure!(status == 0, Ending::Status(status));
    Ok(())
}

fn shortest_length(
    job: &mut Job,
    map: &mut Map,
    puzzle: &Puzzle,
    scenario: &Scenario,
) -> Result<Option<f64>> {
    let query =
        Query { start: scenario.start, goals: slice::from_ref(&scenario.goal), ..puzzle.query };
    map.find(query, puzzle.moves)?;
    job.next_solution(map)?;
    Ok(map.path().map(|path| maze::length(&Vec::from_iter(path))))
}
