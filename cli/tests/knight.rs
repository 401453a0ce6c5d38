//! `tryback knight`.

mod common;

use common::tryback;
use std::collections::HashSet;

type Path = Vec<(i64, i64)>;

/// The tours that a command prints, each checked to be a knight's path through so many squares.
#[track_caller]
fn tours(args: &str, squares: usize) -> Vec<Path> {
    let lines = tryback(&format!("knight {args} --json")).json();
    let read = |line: &serde_json::Value| serde_json::from_value(line["path"].clone()).unwrap();
    let paths: Vec<Path> = lines.iter().map(read).collect();
    for path in &paths {
        assert_eq!((path.len(), HashSet::<_>::from_iter(path).len()), (squares, squares));
        assert!(path.windows(2).all(|pair| is_jump(pair[0], pair[1])));
    }
    paths
}

fn is_jump(a: (i64, i64), b: (i64, i64)) -> bool {
    ((a.0 - b.0) * (a.1 - b.1)).abs() == 2
}

fn count(args: &str) -> u64 {
    tryback(&format!("knight {args} --count")).answer().trim().parse().unwrap()
}

#[test]
fn the_textbook_example_in_each_style() {
    let answer = |options| tryback(&format!("knight 4x3 {options}")).answer();
    assert_eq!(answer("--grid"), "1 12 3\n4 9 6\n7 2 11\n10 5 8\n\n");
    assert_eq!(answer(""), "0,0 2,1 0,2 1,0 3,1 1,2 2,0 3,2 1,1 3,0 2,2 0,1\n");
    assert_eq!(answer("--textbook"), answer(""));
    assert_eq!(answer("--chess"), "a4 b2 c4 a3 b1 c3 a2 c1 b3 a1 c2 b4\n");
    assert!(answer("--chess --json").starts_with(r#"{"path":["a4","b2","#));
    assert_eq!(tours("4x3 --start 0,0 --all", 12).len(), 2);
}

#[test]
fn one_tour_of_any_board() {
    assert_eq!(tours("1", 1), [[(0, 0)]]);
    assert_eq!(tours("8X8 --start E4", 64)[0][0], (4, 4));
    assert_eq!(tours("4x20000 --start 3,12345", 80_000)[0][0], (3, 12_345));
    let cycle = &tours("101x100 --start 50,7 --closed", 10_100)[0];
    assert!(cycle[0] == (50, 7) && is_jump(cycle[0], cycle[10_099]));
    assert_ne!(tours("8x8 --seed 1", 64), tours("8x8 --seed 2", 64));
}

#[test]
fn no_tour_comes_with_its_reason() {
    tryback("knight 7x7 --start 0,1").ends(1, "the corners' colour");
    tryback("knight 4x7 --start 1,0 --all").ends(1, "outer lines");
    tryback("knight 2x65535 --all").ends(1, "a side is 1 or 2");
    tryback("knight 65535x65535 --closed").ends(1, "an even number");
    tryback("knight 500x500 --blocked 0,0;1,1").ends(1, "cannot alternate");
    tryback("knight 500x500 --blocked b3,c2,h2,h3,a9 --blocked a11").ends(1, "cannot be reached");
}

#[test]
fn bad_input() {
    for size in ["0x8", "8x", "4294967301x5", "65536x5", "eight"] {
        tryback(&format!("knight {size}")).ends(2, "from 1 to 65535");
    }
    tryback("knight 8x8 --start 8,0").ends(2, "(8,0) is off the 8x8 board");
    tryback("knight 8x8 --start i1").ends(2, "\"i1\"");
    tryback("knight 8x8 --played a1,a2").ends(2, "not a knight's move");
    tryback("knight 65535x65535 --all").ends(2, "at most 16777216 squares");
    tryback("knight 65535x65535 --grid").ends(2, "at most 16777216 squares");
}

#[test]
fn a_game_in_progress() {
    let game = "8x8 --played b1-c3,d5 --blocked (0,0),(0,1) --end g7";
    let path = &tours(game, 62)[0];
    assert_eq!((&path[..3], path[61]), (&[(7, 1), (5, 2), (3, 3)][..], (1, 6)));
    let next = tryback(&format!("knight {game} --next")).answer();
    assert_eq!(next, format!("{},{}\n", path[3].0, path[3].1));
    assert_eq!(tours("8x8 --end a8", 64)[0][63], (0, 0));
    assert!(tryback("knight 8x8 --start a1 --next --json").json()[0]["next"].is_array());
    tryback("knight 8x8 --played c2,d4,b3,c1 --closed").ends(1, "no solution");
}

#[test]
fn hard_puzzles_get_an_answer() {
    tryback("knight 4x14 --blocked 1,5").ends(1, "no solution");
    let strip = "3x40 --blocked 1,10;0,12;1,0;1,33 --closed --start 0,20";
    tryback(&format!("knight {strip}")).ends(1, "no solution");
    assert_eq!(count(&format!("{strip} --threads 2")), 0);
    let cycle = &tours("30x30 --start 13,5 --blocked 13,8;20,0 --closed --seed 5", 898)[0];
    assert!(cycle[0] == (13, 5) && is_jump(cycle[0], cycle[897]));
}

#[test]
fn counts_agree_with_lists() {
    for (args, squares, ways) in
        [("3x7", 21, 104), ("5x6 --closed", 30, 8), ("5x6 --closed --start c3", 30, 8)]
    {
        assert_eq!(count(args), ways);
        assert_eq!(
            HashSet::<_>::from_iter(tours(&format!("{args} --all"), squares)).len() as u64,
            ways
        );
    }
    assert_eq!([count("4x4"), count("3x7 --textbook"), count("9x9 --closed")], [0, 104, 0]);
    assert_eq!([count("8x8 --limit 1000"), count("10x10 --limit 1000")], [1000, 1000]);
    assert_eq!(tours("3x4 --limit 5", 12).len(), 5);
    assert_eq!(count("6x6 --threads 2"), 6_637_920);
}

#[test]
fn shards_add_up() {
    assert_eq!((0..11).map(|i| count(&format!("5x6 --shard {i}/11"))).sum::<u64>(), 37_568);
    let listed = (0..3).flat_map(|i| tours(&format!("3x8 --all --shard {i}/3"), 24));
    assert_eq!(HashSet::<_>::from_iter(listed).len(), 792);
}

#[test]
fn a_count_that_is_stopped_prints_nothing() {
    let run = tryback("knight 8x8 --count --timeout 0.05");
    run.ends(3, "partial");
    assert_eq!(run.out, "");
}

#[test]
fn a_trace_and_a_picture() {
    let trace = tryback("knight 4x5 --textbook --trace --chess").answer();
    assert!(
        trace.starts_with("   1 try b2\n")
            && trace.contains("undo")
            && trace.contains("19 solution")
    );

    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("tour.svg");
    tours(&format!("5x5 --blocked 0,0 --closed --svg {}", file.display()), 24);
    let picture = std::fs::read_to_string(file).unwrap();
    assert_eq!(picture.matches(".5,").count(), 25);
}
