//! Pencil marks, hints and grades.

use crate::common::{self, corpus};
use crate::referee::{follow, generated};
use std::collections::BTreeSet;
use tryback::prelude::*;
use tryback::sudoku::play::{Action, Hints, Level, Symmetry, Technique, pencil_marks};
use tryback::sudoku::{Shape, Sudoku, parse};
use tryback::{Cell, ErrorKind, Random};

/// Arto Inkala's puzzle of 2012, which no chain solves.
const INKALA: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

fn loaded(puzzle: &[u8]) -> Hints<3, 3> {
    let mut hints = Hints::new();
    hints.load(puzzle).unwrap();
    hints
}

fn game(seed: u64, level: Level) -> (Vec<u8>, Vec<u8>) {
    let generator = generated::<3, 3>(seed, Symmetry::None, Some(level));
    (generator.puzzle().unwrap().to_vec(), generator.answer().unwrap().to_vec())
}

fn next_effects(hints: &mut Hints<3, 3>) -> (Technique, Action, Vec<(usize, u8)>) {
    assert_eq!(hints.next_solution(), Ok(true));
    let hint = hints.hint().unwrap();
    let index = |Cell { row, col }| usize::from(9 * row + col);
    (
        hint.technique(),
        hint.action(),
        hint.effects().map(|e| (index(e.cell()), e.digit())).collect(),
    )
}

#[test]
fn marks_are_the_digits_that_no_peer_holds() {
    let mut random = Random::new(1);
    for (rows, cols) in [(2, 2), (2, 3), (3, 2), (3, 3), (2, 5), (3, 4), (4, 4), (8, 2)] {
        let shape = Shape::new(rows, cols).unwrap();
        let side = shape.side();
        let mut digit = || (random.below(3) == 0) as u8 * (1 + random.below(side as u32) as u8);
        let grid = Vec::from_iter((0..shape.cells()).map(|_| digit()));
        let mut marks = vec![0x5555; grid.len()];
        pencil_marks(shape, &grid, &mut marks).unwrap();

        let houses = |i: usize| [i / side, i % side, shape.box_of(i / side, i % side)];
        for (cell, &marks) in marks.iter().enumerate() {
            let peers =
                (0..grid.len()).filter(|&i| (0..3).any(|k| houses(i)[k] == houses(cell)[k]));
            let held = BTreeSet::from_iter(peers.map(|peer| grid[peer]));
            let free = (1..=side as u8).filter(|digit| grid[cell] == 0 && !held.contains(digit));
            assert_eq!(marks, free.map(|digit| 1 << (digit - 1)).sum());
        }
    }
}

#[test]
fn hints_finish_a_puzzle_of_each_level() {
    for level in Level::ALL {
        assert_eq!(follow::<3, 3>(&game(1, level).0).0.level(), level);
    }
}

#[test]
fn heavy_every_technique_is_met_and_sound() {
    // These two came from the generator, among thousands. They need a naked quad and a jellyfish.
    let rare = [
        "...14...6.8.....5...7..5.29.21.......3.......5..37.1...4.8......5246..9........8.",
        "...1.8.7.....52........9.12.9....481.8........1.3.7...8...4.2...52..3..8..7....35",
    ];
    let mut met = BTreeSet::new();
    for puzzle in rare.into_iter().chain([INKALA]) {
        met.extend(follow::<3, 3>(&parse::<81>(puzzle).unwrap()).1);
    }
    for (seed, level) in (0..100).zip([Level::Expert, Level::Extreme].into_iter().cycle()) {
        met.extend(follow::<3, 3>(&game(seed, level).0).1);
    }
    for seed in 0..2 {
        let generator = generated::<4, 4>(seed, Symmetry::None, None);
        met.extend(follow::<4, 4>(generator.puzzle().unwrap()).1);
    }
    assert_eq!(Vec::from_iter(met), Technique::ALL[2..]);
}

#[test]
fn pausing_changes_no_hint() {
    let (puzzle, _) = game(2, Level::Extreme);
    let hints =
        common::same_when_paused(|| loaded(&puzzle), usize::MAX, |h| format!("{:?}", h.hint()));
    assert!(hints.iter().any(|hint| hint.contains("chain")));
}

/// A fresh start looks everywhere, and so is the oracle for the looks that a long run skips.
#[test]
fn heavy_a_game_that_asks_afresh_each_time_gets_the_same_hints() {
    for (seed, level) in (0..90).zip(Level::ALL[2..].iter().cycle()) {
        let (puzzle, _) = game(seed, *level);
        let (mut whole, mut more) = (loaded(&puzzle), true);
        while more {
            let mut afresh = loaded(&puzzle);
            afresh.set_entries(whole.grid()).unwrap();
            afresh.set_marks(whole.marks()).unwrap();
            more = whole.next_solution().unwrap();
            assert_eq!(afresh.next_solution(), Ok(more));
            assert_eq!(format!("{:?}", afresh.hint()), format!("{:?}", whole.hint()));
        }
    }
}

#[test]
fn mistakes_come_first_and_are_put_right() {
    let (puzzle, answer) = game(4, Level::Hard);
    let blanks = Vec::from_iter((0..81).filter(|&cell| puzzle[cell] == 0));
    let mut entries = puzzle.clone();
    entries[blanks[0]] = answer[blanks[0]];
    let wrong = [blanks[1], blanks[20]].map(|cell| (cell, answer[cell] % 9 + 1));

    let mut allowed = [0; 81];
    pencil_marks(Shape::CLASSIC, &entries, &mut allowed).unwrap();
    let spoilt = *blanks[21..].iter().find(|&&cell| allowed[cell].count_ones() > 2).unwrap();
    let mut marks = [0; 81];
    let others = allowed[spoilt] & !(1 << (answer[spoilt] - 1));
    marks[spoilt] = others & others.wrapping_neg();
    marks[blanks[2]] = 0x1ff;
    let missing =
        (1..=9).filter(|digit| (allowed[spoilt] & !marks[spoilt]) >> (digit - 1) & 1 == 1);
    let missing = Vec::from_iter(missing.map(|digit| (spoilt, digit)));

    let mut hints = loaded(&puzzle);
    let right = entries.clone();
    wrong.iter().for_each(|&(cell, digit)| entries[cell] = digit);
    hints.set_entries(&entries).unwrap();
    hints.set_marks(&marks).unwrap();
    assert_eq!(next_effects(&mut hints), (Technique::WrongEntries, Action::Erase, wrong.to_vec()));
    assert_eq!(next_effects(&mut hints), (Technique::WrongMarks, Action::Restore, missing));
    assert_eq!((hints.grid(), hints.marks()), (&right[..], &allowed[..]));
    hints.finish().unwrap();
    assert_eq!(hints.grid(), answer);
}

#[test]
fn a_full_grid_needs_no_hint() {
    let mut hints = loaded(&game(5, Level::Easy).1);
    assert_eq!(hints.finish().unwrap().to_string(), "1.0 easy");
    assert_eq!(hints.stats().solutions, 0);
}

#[test]
fn only_a_puzzle_with_one_solution_has_hints() {
    assert_eq!(loaded(&[0; 81]).finish(), Err(ErrorKind::Ambiguous));
    let mut impossible = parse::<81>(INKALA).unwrap();
    impossible[1] = 2;
    assert_eq!(Sudoku::<3, 3>::from_grid(&impossible).unwrap().count(1), Ok(0));
    let mut hints = loaded(&impossible);
    assert_eq!([hints.finish(), hints.finish()], [Err(ErrorKind::Conflict); 2]);
    assert!(hints.hint().is_none() && hints.grade().is_none());
}

#[test]
fn bad_input_is_named() {
    let mut hints = Hints::<2, 2>::new();
    assert_eq!(hints.run(1), Err(ErrorKind::OutOfOrder));
    let puzzle = parse::<16>("1... ..1. .1.3 4...").unwrap();
    hints.load(&puzzle).unwrap();
    let refusals = [
        hints.set_entries(&[0; 15]),
        hints.set_entries(&[5; 16]),
        hints.set_entries(&[1; 16]),
        hints.set_marks(&[16; 16]),
        pencil_marks(Shape::new(2, 2).unwrap(), &puzzle, &mut [0; 15]),
    ];
    let causes = [
        "the grid has 15 cells, not 16",
        "(0,0) holds 5, not 0 to 4",
        "(2,3) already holds 3, not 1",
        "(0,0) has a mark above 4",
        "the output is too short",
    ];
    assert_eq!(refusals.map(|refusal| refusal.unwrap_err().to_string()), causes);
    assert_eq!(hints.grid(), puzzle);

    hints.run(1).unwrap();
    assert_eq!(hints.set_entries(&puzzle).unwrap_err().kind(), ErrorKind::OutOfOrder);
    assert_eq!(hints.load(&[1; 16]).unwrap_err().kind(), ErrorKind::Conflict);
    assert_eq!(hints.run(1), Err(ErrorKind::Conflict));
}

#[test]
#[ignore = "needs TRYBACK_CORPUS"]
fn heavy_hints_finish_the_hardest_puzzles_of_the_corpus() {
    let text = corpus::read("sudoku/hardest1106.txt");
    for line in text.lines().filter(|line| !line.starts_with('#')).step_by(50) {
        assert_eq!(follow::<3, 3>(&parse::<81>(line).unwrap()).0.technique(), Technique::Search);
    }
}
