//! `tryback mouse`.

mod common;

use common::{corpus, piped, tryback};
use serde_json::{Value, json};
use std::collections::HashMap;
use tryback::maze::{Direction, Grid};
use tryback::mouse::{Motion, Mouse32, Place, Pose, Reading, SpeedPlanner, Target};
use tryback::{Cell, Search};
use tryback_cli::readers;

/// The shortest route has 5 moves and 4 turns. The way round has 7 moves and 2 turns.
const MAZE: &str = "\
+---+---+---+---+
|               |
+   +---+---+   +
|   |   |     G |
+   +---+   +---+
|           |   |
+   +---+---+---+
| S |           |
+---+---+---+---+
";
const CUT_OFF: &str = "+---+---+---+\n| S     | G |\n+---+---+---+\n";

/// Checks that a list of `[x,y]` crosses no wall.
fn assert_drivable<'a>(grid: Grid, path: impl IntoIterator<Item = &'a Value>) -> Vec<Cell> {
    let number = |value: &Value| value.as_u64().unwrap() as u16;
    let cell = |xy: &Value| Cell::new(grid.rows() - 1 - number(&xy[1]), number(&xy[0]));
    let cells = Vec::from_iter(path.into_iter().map(cell));
    for pair in cells.windows(2) {
        let leads = |way| grid.passage(pair[0], way) == Some(pair[1]);
        assert!(pair[0] == pair[1] || Direction::ALL.into_iter().any(leads), "{pair:?}");
    }
    cells
}

#[test]
fn explore_draws_the_shortest_route() {
    let answer = piped("mouse explore", MAZE).answer();
    assert!(answer.starts_with("moves: 5\ndriven: "), "{answer}");
    assert!(answer.contains("| * * * * * |"), "{answer}");
}

#[test]
fn the_costs_choose_the_route() {
    let plan = |costs| piped(&format!("mouse plan {costs}"), MAZE).answer();
    assert!(plan("").starts_with("moves: 7\nfastest: cost 13: F3 R F3 R F1\n"));
    assert!(plan("--turn 1").starts_with("moves: 5\nfastest: cost 8: F1 R F2 L F1 R F1\n"));
    assert!(plan("--straight 9 --turn 1 --run-up 1 --cruise 1").contains("cost 33: F3"));
    let route = &piped("mouse plan --json", MAZE).json()[0];
    assert_eq!(route["legs"][1], json!({ "turn": 1, "cells": 3 }));
}

#[test]
fn the_motion_and_its_figures_choose_the_run() {
    let plan = |options| piped(&format!("mouse plan --motion {options}"), MAZE).answer();
    for (options, run) in [
        ("diagonal", "873 ms: R:large90 L:in45 R:out45"),
        ("orthogonal", "1125 ms: R:large90 F0.5 L:small90 R:small90 F0.5"),
        ("diagonal --turn-45 2000", "1165 ms: F2 R:large90 F1 R:large90"),
        ("diagonal --to 0,3 --cell-size 180 --top-speed 420", "1286 ms: F3"),
    ] {
        assert!(plan(options).contains(&format!("\nfastest: {run}\n")), "{}", plan(options));
    }
    let planned = &piped("mouse plan --motion diagonal --json", MAZE).json()[0];
    let first = json!({
        "kind": "large90", "turn": 2, "steps": 0, "milliseconds": 375, "x": 3, "y": 3, "heading": 2
    });
    assert_eq!(planned["run"][0], first);
    let explored = &piped("mouse explore --motion diagonal --json", MAZE).json()[0];
    assert_eq!(
        (&explored["fastest"], &explored["milliseconds"]),
        (planned, &planned["milliseconds"])
    );
}

#[test]
fn to_replaces_the_goal() {
    for action in ["plan", "explore"] {
        let report = &piped(&format!("mouse {action} --to 3,3 --to 2,1 --json"), MAZE).json()[0];
        assert_eq!(report["path"], json!([[0, 0], [0, 1], [1, 1], [2, 1]]));
    }
}

#[test]
fn a_trace_shows_each_move_and_a_seed_varies_the_phantoms() {
    assert!(piped("mouse explore --trace", MAZE).answer().starts_with("(0,0) go north\n"));
    let run = |seed| piped(&format!("mouse explore --trace --phantoms 10 --seed {seed}"), MAZE);
    assert_eq!(run(1), run(1));
    assert!((2..10).any(|seed| run(seed) != run(1)));
}

#[test]
fn a_picture_is_saved() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("route.svg");
    piped(&format!("mouse explore --svg {}", file.display()), MAZE).answer();
    assert!(std::fs::read_to_string(&file).unwrap().contains("<polyline"));
    piped(&format!("mouse plan --motion diagonal --svg {}", file.display()), MAZE).answer();
    let picture = std::fs::read_to_string(file).unwrap();
    assert!(picture.contains("M0.50,3.50C") && picture.contains(" 3.50,1.50\""), "{picture}");
}

#[test]
fn endings_name_their_cause() {
    for action in [
        "explore",
        "explore --phantoms 10",
        "plan",
        "explore --motion diagonal",
        "plan --motion orthogonal",
    ] {
        piped(&format!("mouse {action}"), CUT_OFF).ends(1, "the goal cannot be reached");
    }
    piped("mouse explore", "1 ".repeat(33)).ends(2, "33 by 1, but each side must be from 1 to 32");
    piped("mouse explore --turn 1001", MAZE).ends(2, "a turn costs 1001");
    piped("mouse explore --phantoms NaN", MAZE).ends(2, "from 0 to 10");
    piped("mouse explore --shard 0/2", MAZE).ends(2, "shards");
    piped("mouse plan --cruise 1", MAZE).ends(2, "--run-up");
    for (options, cause) in [
        ("--top-speed 900", "--motion"),
        ("--motion diagonal --turn 2", "cannot be used with"),
        ("--motion diagonal --top-speed 100", "the top speed is 100, but must be from 420"),
        ("--motion orthogonal --turn-45 200", "--turn-45 applies only to --motion diagonal"),
        ("--to 4,0", "the cell (4,0) is outside the maze, which is 4 by 4"),
        ("--to middle", "X,Y"),
    ] {
        piped(&format!("mouse plan {options}"), MAZE).ends(2, cause);
    }
}

fn check_contest_maze(path: &std::path::Path, row: &HashMap<&str, &str>, seed: usize) {
    let maze = readers::maze::read(&std::fs::read(path).unwrap()).unwrap();
    let run = |action: &str| tryback(&format!("mouse {action} --json {}", path.display()));
    if row["moves"] == "-1" {
        run("plan").ends(1, "cannot be reached");
        return run("explore").ends(1, "cannot be reached");
    }
    assert_eq!(run("plan").json()[0]["cost"].to_string(), row["turn_cost_3"], "{path:?}");
    for phantoms in [0, 1] {
        let mut lines = run(&format!("explore --trace --phantoms {phantoms} --seed {seed}")).json();
        let report = lines.pop().unwrap();
        assert_drivable(maze.grid(), lines.iter().map(|event| &event["cell"]));
        let route = assert_drivable(maze.grid(), report["path"].as_array().unwrap());
        assert!(route[0] == maze.start && maze.goals.contains(&route[route.len() - 1]));
        assert_eq!(report["moves"], route.len() - 1);
        if phantoms == 0 {
            assert_eq!(report["moves"].to_string(), row["moves"], "{path:?}");
        }
    }
}

#[test]
#[ignore = "needs TRYBACK_CORPUS"]
fn every_corpus_maze_agrees_in_moves_and_turn_cost() {
    for folder in ["micromouse", "maz", "num", "irregular"] {
        let folder = corpus::file(&format!("maze/{folder}"));
        let table = std::fs::read_to_string(folder.join("expected.tsv")).unwrap();
        let (names, rows) = table.split_once('\n').unwrap();
        assert!(rows.lines().count() > 5);
        for (seed, row) in rows.lines().enumerate() {
            let row = HashMap::from_iter(names.split('\t').zip(row.split('\t')));
            check_contest_maze(&folder.join(row["file"]), &row, seed);
        }
    }
}

/// The tables that remain in the workspaces that docs/mouse.md states for explored mazes. The first is
/// that of the firmware job `mouse_speed_run`, which fits 3 KB.
const SMALL_TABLES: [(&str, usize); 2] = [("classic", 672), ("halfsize", 1944)];

/// A mouse that has taken the same readings as the robot of this trace.
fn replay(maze: &readers::maze::MazeFile, events: &[Value]) -> Mouse32 {
    let grid = maze.grid();
    let place = |cell: Cell| Place::new(cell.col as u8, (grid.rows() - 1 - cell.row) as u8);
    let mut mouse = Mouse32::with_size(grid.cols().into(), grid.rows().into()).unwrap();
    mouse.set_goal(&Vec::from_iter(maze.goals.iter().copied().map(place))).unwrap();
    let mut sense = |cell, heading: Direction| {
        let is_open = |turns| grid.passage(cell, heading.turned(turns)).is_some();
        let readings =
            [3, 0, 1].map(|turns| if is_open(turns) { Reading::Open } else { Reading::Wall });
        mouse.sense(Pose { place: place(cell), heading }, readings).unwrap();
    };
    let mut cell = maze.start;
    sense(cell, Direction::North);
    for event in events {
        let is_named = |way: &Direction| event["heading"] == format!("{way:?}").to_lowercase();
        let heading = Direction::ALL.into_iter().find(is_named).unwrap();
        cell = if event["event"] == "go" { heading.step(cell) } else { cell };
        sense(cell, heading);
    }
    mouse
}

/// The shortest table in which the mouse can plan its run.
fn table_needed(mouse: &mut Mouse32) -> usize {
    Vec::from_iter(0..4096).partition_point(|&len| {
        let mut planner = SpeedPlanner::new(&Motion::DIAGONAL, vec![0; len]).unwrap();
        let planned =
            mouse.plan_speed_run(Pose::new(0, 0, Direction::North), Target::Goal, &mut planner);
        planned.is_err() || planner.next_solution().is_err()
    })
}

#[test]
#[ignore = "needs TRYBACK_CORPUS"]
fn every_corpus_time_is_matched_by_planning_and_after_exploring() {
    let table = corpus::read("maze/speed-runs/fastest.tsv");
    let (mut driven, mut longest_tables) = ([0; 3], HashMap::new());
    for (seed, row) in table.lines().skip(1).enumerate() {
        let (name, times) = row.split_once('\t').unwrap();
        let path = corpus::file(&format!("maze/micromouse/{name}"));
        let maze = readers::maze::read(&std::fs::read(&path).unwrap()).unwrap();
        let run =
            |action: &str| tryback(&format!("mouse {action} --json {}", path.display())).json();
        driven[2] += run("explore")[0]["driven"].as_u64().unwrap();
        for (i, (motion, time)) in
            ["diagonal", "orthogonal"].iter().zip(times.split('\t')).enumerate()
        {
            let planned = &run(&format!("plan --motion {motion}"))[0];
            let mut events = run(&format!("explore --trace --motion {motion}"));
            let explored = events.pop().unwrap();
            for report in [planned, &explored["fastest"]] {
                assert_eq!(report["milliseconds"].to_string(), time, "{name}, {motion}");
                assert_drivable(maze.grid(), report["path"].as_array().unwrap());
            }
            driven[i] += explored["driven"].as_u64().unwrap();
            let needed = table_needed(&mut replay(&maze, &events));
            let longest = longest_tables.entry(name.split_once('/').unwrap().0).or_insert(0);
            *longest = needed.max(*longest);
        }
        let despite_phantoms =
            &run(&format!("explore --motion diagonal --phantoms 1 --seed {seed}"))[0];
        assert_drivable(maze.grid(), despite_phantoms["fastest"]["path"].as_array().unwrap());
    }
    println!(
        "cells driven (diagonal, orthogonal, shortest): {driven:?}; tables: {longest_tables:?}"
    );
    assert!(driven[0].max(driven[1]) * 100 <= driven[2] * 120, "{driven:?}");
    assert!(
        SMALL_TABLES.iter().all(|(kind, len)| longest_tables[kind] <= *len),
        "{longest_tables:?}"
    );
}
