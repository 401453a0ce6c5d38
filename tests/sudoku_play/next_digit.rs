//! The hints that lead a player with no pencil marks to the next digit.

use crate::common;
use crate::referee::{Position, generated};
use tryback::ErrorKind;
use tryback::prelude::*;
use tryback::sudoku::play::{Action, Hints, Level, NextDigit, Role, Symmetry, Technique};
use tryback::sudoku::{Boxes, Size};

fn started<const R: usize, const C: usize>(puzzle: &[u8], entries: &[u8]) -> NextDigit<R, C>
where
    Boxes<R, C>: Size,
{
    let mut steps = NextDigit::new();
    steps.load(puzzle).and_then(|()| steps.set_entries(entries)).unwrap();
    steps
}

/// Plays a game in which the player forgets all marks after each digit. Returns the number of
/// eliminations that the player is shown.
fn play<const R: usize, const C: usize>(seed: u64, level: Level) -> usize
where
    Boxes<R, C>: Size,
{
    let game = generated::<R, C>(seed, Symmetry::None, Some(level));
    let puzzle = game.puzzle().unwrap();
    let (mut player, mut eliminations) = (Position::new(R, C, puzzle), 0);
    for _ in puzzle.iter().filter(|&&clue| clue == 0) {
        let mut steps = started::<R, C>(puzzle, &player.grid);
        // The effects of each elimination that no later step has relied on yet.
        let mut unused: Vec<Vec<_>> = Vec::new();
        let mut actions = Vec::new();
        while steps.next_solution().unwrap() {
            let hint = steps.hint().unwrap();
            for fact in hint.facts().filter(|fact| fact.role == Role::Struck) {
                unused.retain(|effects| !effects.contains(&fact.candidate.unwrap()));
            }
            unused.extend((hint.action() == Action::Eliminate).then(|| hint.effects().collect()));
            player.take(&hint);
            actions.push(hint.action());
        }
        assert_eq!(steps.stats().solutions, actions.len() as u64);
        assert_eq!((actions.pop(), steps.grid()), (Some(Action::Place), &player.grid[..]));
        assert!(unused.is_empty() && actions.iter().all(|&it| it == Action::Eliminate));
        eliminations += actions.len();
        player = player.without_marks();
    }
    assert_eq!(Some(&player.grid[..]), game.answer());
    assert_eq!(started::<R, C>(puzzle, &player.grid).next_solution(), Ok(false));
    eliminations
}

#[test]
fn heavy_a_player_with_no_marks_finishes_300_hard_games() {
    for seed in 0..300 {
        assert!(play::<3, 3>(seed, Level::Hard) > 0);
    }
}

#[test]
fn heavy_such_a_player_finishes_other_levels_and_sizes() {
    assert_eq!(play::<3, 3>(0, Level::Medium) + play::<2, 2>(0, Level::Easy), 0);
    for seed in 0..10 {
        assert!(play::<3, 3>(seed, Level::Expert) > 0 && play::<3, 3>(seed, Level::Extreme) > 0);
    }
    assert!(play::<2, 3>(0, Level::Expert) > 0 && play::<3, 4>(0, Level::Hard) > 0);
}

/// The first position of an extreme game in which no single is left.
fn stuck() -> Vec<u8> {
    let mut hints = Hints::<3, 3>::new();
    let game = generated::<3, 3>(2, Symmetry::None, Some(Level::Extreme));
    hints.load(game.puzzle().unwrap()).unwrap();
    while hints.next_solution().unwrap() && hints.hint().unwrap().action() == Action::Place {}
    hints.grid().to_vec()
}

#[test]
fn pausing_changes_no_step() {
    let puzzle = stuck();
    let new = || started::<3, 3>(&puzzle, &puzzle);
    let steps = common::same_when_paused(new, usize::MAX, |it| format!("{:?}", it.hint()));
    assert!(steps.len() > 1);
}

#[test]
fn wrong_entries_come_first_and_only_once() {
    let puzzle = stuck();
    let techniques = |entries: &[u8]| {
        let mut steps = started::<3, 3>(&puzzle, entries);
        let next = || steps.next_solution().unwrap().then(|| steps.hint().unwrap().technique());
        Vec::from_iter(std::iter::from_fn(next))
    };
    let (mut entries, blank) = (puzzle.clone(), puzzle.iter().position(|&it| it == 0).unwrap());
    entries[blank] = *puzzle[blank / 9 * 9..][..9].iter().max().unwrap();
    assert_eq!(techniques(&entries), [vec![Technique::WrongEntries], techniques(&puzzle)].concat());
    assert_eq!(started::<2, 2>(&[0; 16], &[0; 16]).next_solution(), Err(ErrorKind::Ambiguous));
}
