//! `tryback sudoku generate`, `grade` and `hint`, as users run them.

mod common;

use common::{piped, tryback};
use std::collections::BTreeSet;
use tryback::Backend;
use tryback::prelude::*;
use tryback::sudoku::play::{Generator, Hints, Level, Recipe};
use tryback::sudoku::{Symbols, parse, symbol};

const SMALL: &str = "1..4..1..3..4..3";

fn generate(options: &str) -> String {
    tryback(&format!("sudoku generate {options}")).answer()
}

#[test]
fn generated_puzzles_have_one_solution_in_every_size() {
    for side in [4, 6, 9, 12, 16] {
        let puzzles = generate(&format!("-n 2 --seed 1 --size {side} --level easy"));
        assert!(puzzles.lines().all(|puzzle| puzzle.len() == side * side && puzzle.contains('.')));
        assert_eq!(piped("sudoku count", puzzles).answer(), "1\n1\n");
    }
}

#[test]
fn a_seed_gives_the_librarys_puzzle_on_any_threads_and_back_end() {
    let series = generate("-n 300 --seed 7 --threads 1");
    for backend in Backend::available().map(Backend::name) {
        assert_eq!(generate(&format!("-n 300 --seed 7 --threads 3 --backend {backend}")), series);
    }
    let mut generator = Generator::<3, 3>::new();
    generator.start(Recipe { seed: 7, ..Recipe::default() });
    assert!(
        series.starts_with(&String::from_iter(generator.first().unwrap().unwrap().map(symbol)))
    );

    let both = series.clone() + &generate("-n 300 --seed 8");
    assert_eq!(BTreeSet::from_iter(both.lines()).len(), 600);
    assert!(generate("-n 300 --seed 7 --shard 2/7").lines().eq(series.lines().skip(2).step_by(7)));
    assert_ne!(generate(""), generate(""));
}

#[test]
fn json_gives_the_seed_that_makes_a_puzzle_again() {
    let made = tryback("sudoku generate -n 3 --seed 1 --level medium --json").json().remove(2);
    let again = generate(&format!("--seed {} --level medium", made["seed"]));
    assert_eq!(again.trim_end(), made["puzzle"]);
    assert_eq!(piped("sudoku solve", &again).answer().trim_end(), made["solution"]);
    assert_eq!(piped("sudoku grade --json", &again).json()[0]["score"], made["score"]);
}

#[test]
fn grades_rise_with_the_level() {
    let mut below = 0.0;
    for level in Level::ALL.map(Level::name) {
        let puzzle = generate(&format!("--seed 3 --level {level} --symmetry rotational"));
        let clues = Vec::from_iter(puzzle.trim_end().chars().map(|symbol| symbol != '.'));
        assert!(clues.iter().eq(clues.iter().rev()));
        let grade = piped("sudoku grade", puzzle).answer();
        let (score, name) = grade.trim_end().split_once(' ').unwrap();
        let score: f64 = score.parse().unwrap();
        assert!(name == level && score > below, "{grade}");
        below = score;
    }
    tryback("sudoku generate --size 4 --level expert").ends(0, "puzzle 1 reached only");
    tryback("sudoku generate --level tricky").ends(2, "easy, medium");
}

#[test]
fn only_a_proper_puzzle_has_a_grade_or_a_hint() {
    for question in ["grade", "hint"] {
        let run = piped(
            &format!("sudoku {question}"),
            format!("123....4........\n1.2.3.4.........\n11.3..4...2.....\n{SMALL}\n"),
        );
        let lines: Vec<_> = run.out.lines().collect();
        assert_eq!((run.status, lines.len(), lines[0]), (2, 4, "no solution"), "{run:?}");
        assert!(lines[1].starts_with("error: line 2") && lines[1].contains("more than one"));
        assert!(lines[2].contains("(0,0) and (0,1)") && !lines[3].starts_with("error"));
    }
}

#[test]
fn hints_lead_to_the_solution() {
    let puzzle = generate("--seed 5 --level extreme");
    let solution = piped("sudoku solve", &puzzle).answer();
    let mut steps = piped("sudoku hint --all --json", &puzzle).json();
    assert_eq!(steps.pop().unwrap()["solved"], true);
    let mut placed = 0;
    for step in &steps {
        for effect in step["effects"].as_array().unwrap() {
            let [row, col] = [0, 1].map(|axis| effect["cell"][axis].as_u64().unwrap() as usize);
            let right = effect["digit"] == solution.as_bytes()[9 * row + col] - b'0';
            assert_eq!(right, step["action"] == "place", "{step}");
            placed += usize::from(right);
        }
    }
    assert_eq!(placed, puzzle.matches('.').count());
    let words = piped("sudoku hint --all", &puzzle).answer();
    assert!(words.starts_with(&piped("sudoku hint", &puzzle).answer()));
    assert_eq!(words.trim_end().lines().count(), steps.len() + 1);
    assert_eq!(piped("sudoku hint", solution).answer(), "solved\n");
}

#[test]
fn wrong_entries_are_the_first_hint() {
    let hint = |entries| tryback(&format!("sudoku hint {SMALL} --entries {entries}"));
    assert!(hint("11.4..1..3..4..3").answer().starts_with("erase 1 at (0,1): wrong entries"));
    hint("2..4..1..3..4..3").ends(2, "(0,0)");
    hint("1..4..1..3..4..").ends(2, "15");
}

#[test]
fn a_hint_is_explained_in_the_librarys_words() {
    let mut hints = Hints::<2, 2>::new();
    hints.load(&parse::<16>(SMALL).unwrap()).unwrap();
    hints.next_solution().unwrap();
    let hint = hints.hint().unwrap();
    let sentence = hint.sentence(Symbols::Standard).to_string();
    assert_eq!(tryback(&format!("sudoku hint {SMALL} --explain")).answer().trim_end(), sentence);
    let json = tryback(&format!("sudoku hint {SMALL} --json")).json().remove(0);
    assert_eq!(json["sentence"], sentence);
    let facts = json["facts"].as_array().unwrap();
    assert!(facts.iter().map(|it| &it["role"]).eq(hint.facts().map(|it| it.role.name())));
    assert_eq!(facts.last().unwrap()["candidate"], json["effects"][0]);
}

#[test]
fn the_next_digit_finishes_a_hard_game() {
    let puzzle = generate("--seed 5 --level hard");
    let (mut grid, mut eliminations) = (puzzle.trim_end().to_string(), 0);
    let ask = |options: String| piped(&format!("sudoku hint --next-digit {options}"), &puzzle);
    for _ in puzzle.matches('.') {
        let mut steps = ask(format!("--json --entries {grid}")).json();
        let placed = &steps.pop().unwrap()["effects"][0];
        let [row, col] = [0, 1].map(|axis| placed["cell"][axis].as_u64().unwrap() as usize);
        grid.replace_range(9 * row + col..=9 * row + col, &placed["digit"].to_string());
        eliminations += steps.len();
    }
    assert!(eliminations > 0 && grid == piped("sudoku solve", &puzzle).answer().trim_end());
    assert_eq!(ask(format!("--entries {grid}")).answer(), "solved\n");
    assert!(ask(String::new()).answer().contains(", so write "));
    tryback(&format!("sudoku hint {SMALL} --next-digit --all")).ends(2, "--all");
}

/// The grid that one figure of a book shows.
fn drawn_grid(figure: &str) -> String {
    let mut cells = ['.'; 81];
    for text in figure.split("translate(").skip(1) {
        let [col, row] = [0, 4].map(|at| usize::from(text.as_bytes()[at] - b'0'));
        cells[9 * row + col] = text.split_once('>').unwrap().1.trim_start().chars().next().unwrap();
    }
    String::from_iter(cells)
}

#[test]
fn a_book_has_each_puzzle_with_its_grade_and_then_each_solution() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("book.html");
    let write =
        |options: &str| tryback(&format!("sudoku generate --html {} {options}", path.display()));
    let puzzles = write("-n 30 --seed 4 --level hard --threads 3").answer();
    assert_eq!(puzzles, generate("-n 30 --seed 4 --level hard"));
    let book = std::fs::read_to_string(&path).unwrap();
    let figures = Vec::from_iter(book.split("<figure>").skip(1));
    let grids = puzzles.clone() + &piped("sudoku solve", &puzzles).answer();
    assert!(figures.iter().map(|figure| drawn_grid(figure)).eq(grids.lines()));
    let grades = piped("sudoku grade", &puzzles).answer();
    for ((number, grade), figure) in (1..).zip(grades.lines()).cycle().zip(figures) {
        let (score, level) = grade.split_once(' ').unwrap();
        assert!(figure.contains(&format!("<b>{number}</b> <span>{level} {score}<")), "{number}");
    }

    write("-n 0").ends(2, "a book holds 1 to");
    write("-n 10001").ends(2, "a book holds 1 to");
    assert_eq!(write("-n 10000 --size 16 --level extreme --timeout 0.05").status, 3);
    assert_eq!(std::fs::read_to_string(&path).unwrap(), book);
    tryback(&format!("sudoku generate --html {}/book.html", path.display()))
        .ends(2, "cannot write");
}
