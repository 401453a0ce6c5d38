//! `tryback maze`.

mod common;

use common::{corpus, piped, tryback};
use serde_json::json;
use tryback::maze::{Query, Shortest, Tiles};
use tryback::{Cell, prelude::*};
use tryback_cli::readers::maze::{MazeFile, read};

const TEXTBOOK: &str = "1,0,0,0\n1,1,1,1\n0,0,1,0\n0,1,1,1\n";
const OCTILE: &str = "type octile\nheight 3\nwidth 4\nmap\n...@\n....\n@...\n";
const WALLS: &str = "\
+---+---+---+
| G         |
+---+---+   +
| S         |
+---+---+---+
";

fn fewest_moves(maze: &MazeFile, start: Cell, goals: &[Cell]) -> i64 {
    let grid = maze.grid();
    let mut map = vec![0; Tiles::words(grid.rows(), grid.cols(), grid.layout())];
    let mut space = vec![0; Shortest::words(grid.rows(), grid.cols())];
    let query = Query { start, goals, right_down: false };
    let mut search = Shortest::new(Tiles::new(grid, &mut map).unwrap(), query, &mut space).unwrap();
    search.next_solution().unwrap();
    search.path().map_or(-1, |path| path.count() as i64 - 1)
}

#[test]
fn a_path_in_each_form() {
    let answer = |args| piped(args, TEXTBOOK).answer();
    assert_eq!(answer("maze"), "moves: 6\nS###\n***.\n##*#\n#.*G\n");
    assert_eq!(answer("maze - --any --matrix"), "1 0 0 0\n1 1 1 0\n0 0 1 0\n0 0 1 1\n");
    assert_eq!(answer("maze --right-down --path"), "0,0 1,0 1,1 1,2 2,2 3,2 3,3\n");
    let nearest = piped("maze --from 1,3 --to 3,1 --to 1,1 --json", TEXTBOOK).json();
    assert_eq!(nearest, [json!({"path": [[1, 3], [1, 2], [1, 1]], "moves": 2, "length": 2})]);
    let drawn =
        "moves: 5\n+---+---+---+\n| G * * * * |\n+---+---+ * +\n| S * * * * |\n+---+---+---+\n";
    assert_eq!(piped("maze", WALLS).answer(), drawn);
    assert_eq!(piped("maze", drawn).answer(), drawn);
    assert_eq!(piped("maze", answer("maze")).answer(), answer("maze"));
}

#[test]
fn no_path_is_not_bad_input() {
    piped("maze", "01\n11").ends(1, "the start (0,0) is blocked");
    piped("maze --any", "11\n10").ends(1, "the goal (1,1) is blocked");
    piped("maze --right-down", WALLS).ends(1, "no solution");
    assert_eq!(piped("maze --count", "10\n01").answer(), "0\n");
    piped("maze --to 4,0", TEXTBOOK).ends(2, "(4,0) is outside a maze of 4 by 4");
    piped("maze", r#"{"maze":[[1]],"start":[1,0]}"#).ends(2, "(1,0) is outside");
    piped("maze", r#"{"maze":[[1]],"goal":[[0,1]]}"#).ends(2, "(0,1) is outside");
}

#[test]
fn lists_and_counts() {
    let open = |side: usize| ("1".repeat(side) + "\n").repeat(side);
    let count = |args: &str, side| piped(&format!("maze --count {args}"), open(side));
    let number = |args: &str, side| count(args, side).answer().trim().parse::<u64>().unwrap();
    assert_eq!(number("", 5), 8512);
    assert_eq!((0..3).map(|i| number(&format!("--shard {i}/3"), 5)).sum::<u64>(), 8512);
    assert_eq!(number("--right-down", 21), 137_846_528_820);
    let shares = (0..3).map(|i| number(&format!("--right-down --shard {i}/3"), 21));
    assert_eq!(shares.sum::<u64>(), 137_846_528_820);
    assert_eq!(number("--right-down --limit 99", 50), 99);
    count("--right-down", 50).ends(2, "too many paths");
    count("--timeout 0.05", 12).ends(3, "stopped early");
    assert_eq!(piped("maze --all --seed 4 --json", open(3)).json().len(), 12);
}

#[test]
fn a_trace_backs_out_of_a_dead_end() {
    let trace = piped("maze --any --trace", TEXTBOOK).answer();
    assert!(trace.contains("   4 try (1,3)\n   4 dead end\n   4 undo (1,3)\n"), "{trace}");
}

#[test]
fn a_picture_has_the_route() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("maze.svg");
    piped(&format!("maze --svg {}", file.display()), WALLS).answer();
    assert!(std::fs::read_to_string(file).unwrap().contains("0.5,1.5 1.5,1.5 2.5,1.5 2.5,0.5"));
}

#[test]
fn a_new_maze_can_be_read_back_in_each_form() {
    let new = |form| tryback(&format!("maze generate 6x9 --seed 7 {form}")).answer();
    for form in ["", "--json", "--blocks", "--blocks --json"] {
        assert_eq!(piped("maze --count", new(form)).answer(), "1\n");
    }
    assert_eq!(piped("maze", new("")), piped("maze", new("--json")));
    assert_ne!(piped("maze --count", new("--loops 30")).answer(), "1\n");
    tryback("maze generate 0x4").ends(2, "each from 1 to 65535");
}

#[test]
fn an_option_never_lengthens_the_path() {
    for (option, name) in [
        ("--seed 3", "seed"),
        ("--shard 0/2", "shard"),
        ("--trace", "trace"),
        ("--textbook", "textbook"),
    ] {
        piped(&format!("maze {option}"), TEXTBOOK)
            .ends(2, &format!("the shortest path takes no {name}"));
    }
    assert!(piped("maze --any --seed 3 --textbook", TEXTBOOK).answer().starts_with("moves: 6"));
}

#[test]
fn one_may_mean_a_wall() {
    let enclosed = "1,1,1,1,1\n1,0,1,0,1\n1,0,1,0,1\n1,0,0,0,1\n1,1,1,1,1\n";
    let marked = enclosed.replacen("1,0,1,0,1", "1,S,1,G,1", 1);
    for table in [enclosed, &marked] {
        piped("maze", table).ends(0, "1 may mean a wall here; if so, pass --open 0");
        assert_eq!(piped("maze --open 1", table).err, "");
    }
    let round_the_wall = "1,1 2,1 3,1 3,2 3,3 2,3 1,3\n";
    assert_eq!(
        piped("maze --open 0 --path --from 1,1 --to 1,3", enclosed).answer(),
        round_the_wall
    );
    assert_eq!(piped("maze --open 0 --path", &marked).answer(), round_the_wall);
    piped("maze", "0,0\n1,0\n").ends(1, "--from R,C; 1 may mean a wall here");
    piped("maze --count", "0,0\n1,0\n").ends(0, "1 may mean a wall here");
    assert_eq!(piped("maze --open 0 --path", "0,0\n1,0\n").answer(), "0,0 0,1 1,1\n");
    for no_doubt in ["1,1\n1,1\n", "...\n.#.\n...\n", TEXTBOOK] {
        assert_eq!(piped("maze", no_doubt).err, "");
    }
}

#[test]
fn an_octile_map_moves_eight_ways() {
    let length =
        |args: &str, maze| piped(&format!("maze --json {args}"), maze).json()[0]["length"].as_f64();
    let eight_way = Some(1.0 + 2.0 * 2_f64.sqrt());
    assert_eq!([length("", OCTILE), length("--any", OCTILE)], [eight_way; 2]);
    assert_eq!([length("--moves 4", OCTILE), length("--right-down", OCTILE)], [Some(5.0); 2]);
    assert_eq!(length("--moves 8", "1110\n1111\n0111\n"), eight_way);
    piped("maze --count", OCTILE).ends(2, "set moves to 4");
    piped("maze --moves 8 --right-down", OCTILE).ends(2, "only right and down");
    piped("maze --moves 6", OCTILE).ends(2, "write 4 or 8");
    piped("maze", OCTILE.replace("map\n.", "map\n@"))
        .ends(1, "blocked; choose another with --from");
}

#[test]
fn a_drawing_with_diagonals_can_be_read_back() {
    let room = "+---+---+\n| S     |\n+   +   +\n|     G |\n+---+---+\n";
    assert_eq!(piped("maze --moves 8", room).answer(), format!("moves: 1, length: 1.414\n{room}"));
    for maze in [room, OCTILE] {
        let drawn = piped("maze --moves 8", maze).answer();
        assert_eq!(piped("maze --moves 8", &drawn).answer(), drawn);
    }
}

#[test]
fn scenarios_give_one_length_a_line() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("map.scen");
    let run = |args: &str, scenarios: &str| {
        std::fs::write(&file, scenarios).unwrap();
        piped(&format!("maze --scenarios {} {args}", file.display()), OCTILE)
    };
    let good = "version 1\n0\tmy map.map\t4\t3\t0\t1\t3\t1\t3\n0 a.map 4 3 0 0 1 1 1.41421\n";
    let answer = run("", good);
    assert_eq!((answer.out.as_str(), answer.err.as_str()), ("3\n1.4142135623730951\n", ""));
    assert_eq!(run("", &format!("\u{feff}{}\r\n", good.replace('\n', "\r\n"))), answer);
    assert_eq!(run("--moves 4 --json", good).json()[1], json!({"line": 3, "length": 2}));

    for (line, status, cause, result) in [
        ("0 a 4 3 0 0 3 0 3", 1, "line 2: no solution", "inf"),
        ("0 a 4 3 0 0 2 0 3", 0, "line 2: the length is 2.000, not 3", "2"),
        ("0 a 3 4 0 0 1 1 1", 2, "line 2: this is for a map 3 wide and 4 high", "error"),
        ("0 a 4 3 0 3 1 1 1", 2, "line 2: x 0, y 3 is outside", "error"),
        ("0 a 4 3 0 -1 1 1 1", 2, "line 2: \"-1\" is not a number", "error"),
        ("0 a 4 3 0 0", 2, "line 2: a scenario has 9 fields, but this has 6", "error"),
    ] {
        let run = run("", &good.replacen('\n', &format!("\n{line}\n"), 1));
        run.ends(status, cause);
        assert_eq!(run.out, format!("{result}\n{}", answer.out));
    }
    run("", "version 1\n").ends(2, "there are no scenarios");
    for option in ["--from 0,0", "--path", "--count", "--trace"] {
        run(option, good).ends(2, "cannot be used with");
    }
    run("--seed 1", good).ends(2, "no seed");
}

#[test]
#[ignore = "needs TRYBACK_CORPUS"]
fn the_corpus_agrees_in_eight_way_lengths() {
    let mut matched = 0;
    for entry in std::fs::read_dir(corpus::file("maze/movingai")).unwrap() {
        let file = entry.unwrap().path().display().to_string();
        let Some(map) = file.strip_suffix(".scen") else { continue };
        let lengths = tryback(&format!("maze {map} --scenarios {file}")).answer();
        let scenarios = std::fs::read_to_string(&file).unwrap();
        for (length, scenario) in lengths.lines().zip(scenarios.lines().skip(1)) {
            let optimum: f64 = scenario.rsplit('\t').next().unwrap().parse().unwrap();
            // The files have six significant digits.
            let error = (length.parse::<f64>().unwrap() - optimum).abs();
            assert!(error <= 5.1e-6 * optimum, "{length} for {scenario}");
            matched += 1;
        }
    }
    assert_eq!(matched, 700);
}

#[test]
#[ignore = "needs TRYBACK_CORPUS"]
fn the_corpus_agrees_in_moves() {
    for folder in ["micromouse", "maz", "num", "irregular", "movingai"] {
        let table = corpus::read(&format!("maze/{folder}/expected.tsv"));
        let rows = Vec::from_iter(table.lines().skip(1).map(|row| Vec::from_iter(row.split('\t'))));
        for rows in rows.chunk_by(|a, b| a[0] == b[0]) {
            let file = corpus::file(&format!("maze/{folder}/{}", rows[0][0]));
            let maze = read(&std::fs::read(file).unwrap()).unwrap();
            for row in rows {
                let cell =
                    |x: usize| Cell::new(row[x + 1].parse().unwrap(), row[x].parse().unwrap());
                let (moves, expected) = match folder {
                    "movingai" => (fewest_moves(&maze, cell(1), &[cell(3)]), row[5]),
                    _ => (fewest_moves(&maze, maze.start, &maze.goals), row[6]),
                };
                assert_eq!(moves.to_string(), expected, "{folder}: {row:?}");
            }
        }
    }
}
