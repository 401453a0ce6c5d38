//! Blocked squares, a required end, and moves already played.

use crate::check::{any_cell, brute_force, cells, decide, finishes, is_jump, path};
use crate::common::{same_when_paused, workspace};
use tryback::knight::{Count, Finish, Obstacle, Puzzle, Tours};
use tryback::{Cell, Guide, Random, prelude::*};

/// A game in which a player has moved at random. Its blocked squares keep the colours even.
pub struct Game {
    size: (u32, u32),
    played: Vec<Cell>,
    blocked: Vec<Cell>,
    finish: Finish,
}

impl Game {
    pub fn new(
        random: &mut Random,
        size @ (rows, cols): (u32, u32),
        holes: u32,
        moves: u32,
    ) -> Self {
        let mut free = Vec::from_iter(cells(rows, cols));
        random.shuffle(&mut free);
        let mut take = |wanted: &dyn Fn(Cell) -> bool| {
            free.iter().position(|&cell| wanted(cell)).map(|i| free.remove(i))
        };
        let mut played = Vec::from_iter(take(&|_| true));
        let hole = |i| take(&|cell| u32::from(cell.row + cell.col) % 2 == i % 2);
        let blocked = Vec::from_iter((0..holes).filter_map(hole));
        for _ in 0..moves {
            let head = played[played.len() - 1];
            played.extend(take(&|cell| is_jump(head, cell)));
        }
        let finish = match (random.below(3), any_cell(random, rows, cols)) {
            (0, end) if !blocked.contains(&end) => Finish::At(end),
            (1, _) => Finish::Closed,
            _ => Finish::Anywhere,
        };
        Self { size, played, blocked, finish }
    }

    pub fn puzzle(&self) -> Puzzle<'_> {
        let ((rows, cols), finish) = (self.size, self.finish);
        Puzzle { rows, cols, played: &self.played, blocked: &self.blocked, finish }
    }
}

fn tours(puzzle: &Puzzle) -> Tours<'static> {
    Tours::from_puzzle(puzzle, workspace(Tours::puzzle_words(puzzle.rows, puzzle.cols))).unwrap()
}

fn count(puzzle: &Puzzle) -> u64 {
    Count::new(puzzle).unwrap().count(u64::MAX).unwrap()
}

fn agree_with_brute_force(games: u32) {
    let (mut random, mut solvable) = (Random::new(1), 0);
    for _ in 0..games {
        let size =
            [(1, 1), (2, 3), (3, 3), (3, 4), (4, 4), (3, 7), (5, 4)][random.below(7) as usize];
        let (holes, moves) = (random.below(5), random.below(4).pow(2));
        let game = Game::new(&mut random, size, holes, moves);
        let (puzzle, ways) = (game.puzzle(), brute_force(&game.puzzle()));
        let found = same_when_paused(|| tours(&puzzle), usize::MAX, |tours| path(tours));
        found.iter().for_each(|path| finishes(&puzzle, path));
        let mut textbook = tours(&puzzle);
        textbook.set_textbook(true);
        let seeded = tours(&puzzle).guided(Guide::new().seed(3)).count(u64::MAX).unwrap();
        let counts =
            [found.len() as u64, textbook.count(u64::MAX).unwrap(), seeded, count(&puzzle)];
        assert_eq!(counts, [ways; 4], "{puzzle:?}");
        solvable += u32::from(ways > 0);
    }
    assert!(solvable > games / 20);
}

#[test]
fn small_puzzles_agree_with_brute_force() {
    agree_with_brute_force(100);
}

#[test]
fn heavy_small_puzzles_agree_with_brute_force() {
    agree_with_brute_force(4000);
}

/// The lookahead works only on positions too large for brute force, and the count has none.
#[test]
fn heavy_the_lookahead_loses_no_tour() {
    let (mut random, mut solvable) = (Random::new(2), 0);
    for _ in 0..1500 {
        let size = [(5, 6), (6, 6), (4, 8), (3, 11), (5, 7)][random.below(5) as usize];
        let (holes, moves) = (random.below(5), 1 + random.below(6));
        let game = Game::new(&mut random, size, holes, moves);
        let ways = count(&game.puzzle());
        assert_eq!(tours(&game.puzzle()).count(u64::MAX), Ok(ways), "{:?}", game.puzzle());
        solvable += u32::from(ways > 0);
    }
    assert!(solvable > 150);
}

#[test]
fn heavy_games_on_a_chessboard_do_not_stall() {
    let (mut random, mut solvable) = (Random::new(4), 0);
    let mut space = [0; Tours::puzzle_words(8, 8)];
    for _ in 0..10_000 {
        let (holes, moves) = (2 * random.below(4), random.below(25));
        let game = Game::new(&mut random, (8, 8), holes, moves);
        if let Some(path) = decide(Tours::from_puzzle(&game.puzzle(), &mut space).unwrap(), 20_000)
        {
            finishes(&game.puzzle(), &path);
            solvable += 1;
        }
    }
    assert!(solvable > 1000);
}

#[test]
fn heavy_a_chessboard_has_a_tour_between_any_two_squares_of_opposite_colours() {
    let mut space = [0; Tours::puzzle_words(8, 8)];
    for start in cells(4, 4) {
        for finish in cells(8, 8).map(Finish::At).chain([Finish::Closed]) {
            let puzzle = Puzzle { played: &[start], finish, ..Puzzle::new(8, 8) };
            let tours = Tours::from_puzzle(&puzzle, &mut space).unwrap();
            match finish {
                Finish::At(end) if (start.row + start.col + end.row + end.col) % 2 == 0 => {
                    assert_eq!(tours.obstacle(), Some(Obstacle::Colours));
                }
                _ => finishes(&puzzle, &decide(tours, 5000).unwrap()),
            }
        }
    }
}

/// Warnsdorff's first attempt can go astray on a strip, and would take for ever to back out.
#[test]
fn heavy_restarts_rescue_a_search_and_lose_no_tour() {
    for (rows, cols) in [(3, 40), (4, 14)] {
        for start in cells(1, cols).step_by(3) {
            let puzzle = Puzzle { played: &[start], ..Puzzle::new(rows, cols) };
            finishes(&puzzle, &decide(tours(&puzzle), 200_000).unwrap());
        }
    }
    for (start, (rows, cols)) in cells(1, 4).zip([(4, 8), (3, 14)].repeat(2)) {
        let puzzle = Puzzle { played: &[start], ..Puzzle::new(rows, cols) };
        let found = same_when_paused(|| tours(&puzzle), usize::MAX, |tours| path(tours));
        assert_eq!(found.len() as u64, count(&puzzle));
    }
}

#[test]
fn bad_puzzles_name_the_square() {
    let [a, b, far, off] = [(0, 0), (1, 2), (4, 4), (0, 8)].map(Cell::from);
    let refusal = |played: &[Cell], blocked: &[Cell], finish| {
        let puzzle = Puzzle { rows: 8, cols: 8, played, blocked, finish };
        Tours::from_puzzle(&puzzle, &mut [0; Tours::puzzle_words(8, 8)]).err().unwrap().to_string()
    };
    let anywhere = Finish::Anywhere;
    assert_eq!(refusal(&[], &[], anywhere), "the knight has no start square");
    assert_eq!(refusal(&[a, far], &[], anywhere), "(0,0) to (4,4) is not a knight's move");
    assert_eq!(refusal(&[a, b, a], &[], anywhere), "(0,0) is played twice");
    assert_eq!(refusal(&[a, b], &[b], anywhere), "the knight stands on (1,2), which is blocked");
    assert_eq!(refusal(&[a], &[b], Finish::At(b)), "the last square, (1,2), is blocked");
    assert_eq!(refusal(&[a], &[off], anywhere), "(0,8) is off the 8x8 board");
    assert_eq!(refusal(&[a], &[], Finish::At(off)), "(0,8) is off the 8x8 board");
}
