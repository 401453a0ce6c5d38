//! `tryback sudoku solve` and `count`, as users run them.

mod common;

use common::{command, corpus, piped, tryback};
use std::collections::BTreeSet;
use std::io::{BufRead, BufReader, Write};
use tryback::Backend;
use tryback::sudoku::{Shape, digit};

const PUZZLE: &str =
    "1.3.5.7.9.5.7.9.2.7.9.2.4.6.3.5.7.9.5.7.9.2.4.9.2.4.6.3.5.7.9.2.7.9.2.4.9.2.4.6.8";
const SMALL: &str = "1..4..1..3..4..3";
const EMPTY_SMALL: &str = "................";

/// A grid with so many of its first cells blank.
fn opened(blanks: usize) -> String {
    let rows =
        [0, 3, 6, 1, 4, 7, 2, 5, 8].map(|shift| "12345678912345678"[shift..][..9].to_string());
    ".".repeat(blanks) + &rows.concat()[blanks..]
}

/// A puzzle with no clash, in which the last cell of the first row has no candidate.
fn unsolvable() -> String {
    format!("12345678.{}9{}", ".".repeat(8), ".".repeat(63))
}

fn cells(text: &str) -> Vec<u8> {
    text.chars().map(|symbol| digit(symbol).unwrap()).collect()
}

#[track_caller]
fn assert_solves(puzzle: &str, answer: &str) {
    let (puzzle, grid) = (cells(puzzle), cells(answer));
    let shape = Shape::of_cells(puzzle.len()).unwrap();
    assert_eq!(shape.check(&grid), Ok(()));
    assert!(
        grid.iter().zip(puzzle).all(|(&digit, clue)| digit > 0 && (clue == 0 || clue == digit))
    );
}

#[test]
fn a_puzzle_can_be_the_argument() {
    let run = tryback(&format!("sudoku solve {}", opened(9)));
    assert_eq!((run.err.as_str(), run.out.trim_end()), ("", opened(0).as_str()));
    assert_solves(SMALL, tryback(&format!("sudoku solve {SMALL}")).answer().trim_end());
    tryback(&format!("sudoku solve {}", &PUZZLE[1..])).ends(2, "not 80");
    tryback("sudoku solve 2024-03-12.txt").ends(2, "cannot open 2024-03-12.txt");
}

#[test]
fn every_size_is_solved() {
    for side in [4, 6, 9, 12, 16] {
        let puzzle = format!("21{}", ".".repeat(side * side - 2));
        for option in ["", "--seed 5"] {
            let run = piped(&format!("sudoku solve {option}"), &puzzle);
            run.ends(0, "line 1: the puzzle has more than one solution");
            assert_solves(&puzzle, run.out.trim_end());
        }
    }
}

#[test]
fn a_bad_puzzle_has_its_own_line() {
    let (good, clash) = (opened(9), format!("5.5{}", ".".repeat(78)));
    let input = format!("# six\n{good}\n{}\n{clash}\n{}\n\n{good}\n", &good[..60], unsolvable());
    for (question, answer, none) in
        [("solve", opened(0), "no solution"), ("count", "1".into(), "0")]
    {
        let run = piped(&format!("sudoku {question}"), &input);
        run.ends(2, "line 3");
        let lines: Vec<_> = run.out.lines().collect();
        assert_eq!((lines.len(), lines[0], lines[3], lines[4]), (5, &*answer, none, &*answer));
        assert!(lines[1].starts_with("error: line 3: ") && lines[1].ends_with("not 60"));
        assert!(lines[2].starts_with("error: line 4: ") && lines[2].contains("(0,0) and (0,2)"));
    }
}

#[test]
fn no_solution_is_an_answer_only_to_a_count() {
    let run = piped("sudoku solve", unsolvable());
    assert_eq!((run.status, run.out.as_str()), (1, "no solution\n"));
    assert_eq!(piped("sudoku count", unsolvable()).answer(), "0\n");
    piped("sudoku solve", "A title and no more\n").ends(2, "no puzzle in standard input");
}

#[test]
fn json_has_one_object_for_each_puzzle() {
    let input = format!("{}\n{}\n{}\n12\"3\n", opened(9), opened(27), unsolvable());
    let objects = |question| {
        let run = piped(&format!("sudoku {question} --json"), &input);
        Vec::<serde_json::Value>::from_iter(run.out.lines().map(|line| line.parse().unwrap()))
    };
    let (solved, counted) = (objects("solve"), objects("count --limit 5"));
    assert_eq!(solved[0], serde_json::json!({"line": 1, "solution": opened(0), "unique": true}));
    assert!(solved[1]["unique"] == false && solved[2]["solution"].is_null());
    assert!(solved[3]["error"].is_string() && solved[3]["line"] == 4 && solved[3] == counted[3]);
    assert_eq!([0, 1, 2].map(|index| counted[index]["count"].as_u64().unwrap()), [1, 5, 0]);
}

#[test]
fn all_lists_what_count_counts_whole_and_in_shards() {
    for puzzle in [EMPTY_SMALL.to_string(), opened(27)] {
        let list = |options: &str| piped(&format!("sudoku solve --all {options}"), &puzzle).out;
        let count = |options: &str| piped(&format!("sudoku count {options}"), &puzzle).answer();
        let all: BTreeSet<String> = list("").lines().map(String::from).collect();
        all.iter().for_each(|solution| assert_solves(&puzzle, solution));
        assert_eq!(count(""), format!("{}\n", all.len()));
        assert_eq!(count("--textbook"), count(""));
        let mut joined = Vec::new();
        for shard in ["--shard 0/3", "--shard 1/3", "--shard 2/3"] {
            let listed = list(shard);
            assert_eq!(count(shard), format!("{}\n", listed.lines().count()));
            joined.extend(listed.lines().map(String::from));
        }
        joined.sort();
        assert_eq!(joined, Vec::from_iter(all));
    }
    assert_eq!(piped("sudoku solve --count", EMPTY_SMALL).answer(), "288\n");
    assert_eq!(piped("sudoku solve --limit 7", EMPTY_SMALL).answer().lines().count(), 7);
}

#[test]
fn a_large_count_is_the_same_however_it_is_cut() {
    // Naming the digits of the first row leaves one in 6! of the 28,200,960 grids.
    let puzzle = format!("123456{}", ".".repeat(30));
    let count = |options: &str| piped(&format!("sudoku count {options}"), &puzzle).answer();
    let number = |options| count(options).trim().parse::<u32>().unwrap();
    assert_eq!([number("--threads 1"), number("--threads 3")], [28_200_960 / 720; 2]);
    assert_eq!(number("--shard 0/2") + number("--shard 1/2"), 28_200_960 / 720);
    assert_eq!(piped("sudoku count --limit 50000", opened(81)).answer(), "50000\n");
}

#[test]
fn shards_deal_out_the_puzzles() {
    let input = format!("{}\n{}\n{SMALL}\n", opened(9), unsolvable());
    let whole = piped("sudoku solve", &input).out;
    let lines: Vec<_> = whole.split_inclusive('\n').collect();
    assert_eq!(piped("sudoku solve --shard 0/2", &input).answer(), [lines[0], lines[2]].concat());
    assert_eq!(piped("sudoku solve --shard 1/2", &input).out, lines[1]);
}

#[test]
fn a_seed_chooses_among_solutions() {
    let solve = |seed| piped(&format!("sudoku solve --seed {seed}"), opened(54)).answer();
    assert_eq!(solve(1), solve(1));
    assert_ne!(solve(1), solve(2));
}

#[test]
fn a_trace_shows_the_textbook_backing_up() {
    let out = tryback("sudoku solve ..4.....3......2 --textbook --trace").answer();
    let lines: Vec<_> = out.lines().collect();
    assert_eq!(lines[0], "   1 try 1 at (0,0)");
    assert!(out.contains("dead end") && out.contains("undo"), "{out}");
    assert_solves("..4.....3......2", lines[lines.len() - 1]);
}

#[test]
fn a_picture_shows_one_puzzle() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("grid.svg");
    let args = format!("sudoku solve --svg {}", path.display());
    piped(&args, format!("{SMALL}\n{SMALL}\n")).ends(2, "one puzzle");
    assert!(!path.exists());
    piped(&args, opened(9)).answer();
    assert_eq!(std::fs::read_to_string(path).unwrap().matches("<text").count(), 81);
}

#[test]
fn the_output_depends_on_the_text_alone() {
    let input = String::from_iter((0..3000).map(|index| opened(index % 40) + "\n"));
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, &input).unwrap();
    let solve = |source: &str, options| piped(&format!("sudoku solve {source} {options}"), &input);
    let (run, path) = (solve("-", "--threads 1"), file.path().to_str().unwrap());
    assert_eq!(run.out.lines().count(), 3000);
    input.lines().zip(run.out.lines()).for_each(|(puzzle, answer)| assert_solves(puzzle, answer));
    for (source, threads) in [("-", "--threads 4"), (path, "--threads 1"), (path, "--threads 4")] {
        assert!(solve(source, threads) == run, "{source} {threads}");
    }
    assert!(solve(path, "--shard 0/3").out.lines().eq(run.out.lines().step_by(3)));
}

#[test]
fn each_puzzle_is_answered_before_the_next_is_sent() {
    // The timeout ends a command that holds an answer back, and so fails the test.
    let mut child = command("sudoku count --limit 1 --timeout 30").spawn().unwrap();
    let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let mut answers = BufReader::new(output).lines();
    let grid = String::from_iter((0..9).map(|row| format!("{}\r\n", &PUZZLE[9 * row..][..9])));
    for (text, answer) in [
        (format!("{SMALL}\n"), "1"),
        (format!("{PUZZLE}\n"), "1"),
        (format!("{}\r\n", unsolvable()), "0"),
        ("1.3\n".into(), "error"),
        (format!("Grid 1\n{grid}\n"), "1"),
        (format!("{grid}\n"), "1"),
    ] {
        input.write_all(text.as_bytes()).unwrap();
        assert!(answers.next().expect(&text).unwrap().starts_with(answer), "{text}");
    }
    drop(input);
    assert_eq!(child.wait().unwrap().code(), Some(2));
}

#[test]
fn a_timeout_prints_no_partial_count() {
    let run = piped("sudoku count --timeout 0.3", opened(81));
    run.ends(3, "partial");
    assert_eq!(run.out, "");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = command(&format!("sudoku solve --all {}", opened(81))).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
#[ignore = "needs TRYBACK_CORPUS"]
fn the_corpus_sets_are_solved_on_every_back_end() {
    for set in ["kaggle", "17clue", "top1465", "hardest1106", "hardest11plus", "multi"] {
        let name = format!("sudoku/{set}.txt");
        let (path, text) = (corpus::file(&name), corpus::read(&name));
        for backend in Backend::available().map(Backend::name) {
            let run = tryback(&format!("sudoku solve {} --backend {backend}", path.display()));
            assert_eq!(run.err.is_empty(), set != "multi", "{}", run.err);
            let out = run.answer();
            assert_eq!(out.lines().count(), text.lines().count());
            text.lines()
                .zip(out.lines())
                .for_each(|(puzzle, answer)| assert_solves(puzzle, answer));
        }
    }
}
