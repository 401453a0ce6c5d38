//! The same, as C calls it.
#![allow(unsafe_code, clippy::undocumented_unsafe_blocks)]

use crate::check::{finishes, is_tour};
use crate::common::c::{Handle, read, start};
use std::ffi::CStr;
use std::ptr::{null, null_mut};
use tryback::ffi::knight::{notation::*, puzzle::*, search::*, tour::*};
use tryback::ffi::{options::*, search::*, status::*, trace::*};
use tryback::knight::{Finish, Puzzle};
use tryback::{Cell, Stats};

fn first_tour(search: Handle) -> Vec<Cell> {
    let tour = || {
        read(|path, room, length| unsafe { tryback_knight_solution(search, path, room, length) })
    };
    assert_eq!(tour(), Err(TRYBACK_OUT_OF_ORDER));
    assert_eq!(unsafe { tryback_run(search, 10_000) }, TRYBACK_SOLUTION);
    tour().unwrap()
}

fn c_puzzle(
    &Puzzle { rows, cols, played, blocked, .. }: &Puzzle,
    finish: u32,
) -> tryback_knight_puzzle {
    let (played_count, blocked_count, end) = (played.len(), blocked.len(), Cell::new(0, 1));
    let (played, blocked) = (played.as_ptr(), blocked.as_ptr());
    tryback_knight_puzzle { rows, cols, played, played_count, blocked, blocked_count, finish, end }
}

#[test]
fn the_search() {
    let plain = |rows, row| {
        start(tryback_knight_words(rows, 8), |space, size, search| unsafe {
            tryback_knight_init(space, size, rows, 8, row, 2, search)
        })
    };
    let usual = first_tour(plain(8, 6).unwrap());
    is_tour(8, 8, Cell::new(6, 2), false, &usual);
    assert_eq!(plain(8, 8).unwrap_err().1, "(8,2) is off the 8x8 board");
    assert_eq!(plain(8, 65_536).unwrap_err().1, "(65536,2) is off the 8x8 board");
    assert!(plain(0, 0).unwrap_err().1.starts_with("the board is 0x8"));

    let options = tryback_options { seed: 5, ..Default::default() };
    let seeded =
        start(tryback_knight_words(8, 8) + TRYBACK_OPTIONS_WORDS, |space, size, search| unsafe {
            tryback_knight_init_with(space, size, 8, 8, 6, 2, &options, search)
        });
    let seeded = first_tour(seeded.unwrap());
    is_tour(8, 8, Cell::new(6, 2), false, &seeded);
    assert_ne!(seeded, usual);
}

#[test]
fn a_count_refuses_flags() {
    let puzzle = c_puzzle(&Puzzle::new(5, 5), TRYBACK_KNIGHT_ANYWHERE);
    for flags in [TRYBACK_TEXTBOOK, TRYBACK_MINIMIZE, TRYBACK_TRACE, TRYBACK_BOUNDED] {
        let options = tryback_options { flags, ..Default::default() };
        let count = start(tryback_knight_count_words(), |space, size, search| unsafe {
            tryback_knight_count_init(space, size, &puzzle, &options, search)
        });
        assert_eq!(count.unwrap_err().0, TRYBACK_UNSUPPORTED);
    }
}

#[test]
fn puzzles() {
    let (played, blocked) = ([(7, 1), (5, 2)].map(Cell::from), [(3, 3), (3, 4)].map(Cell::from));
    let mut puzzle = Puzzle { played: &played, blocked: &blocked, ..Puzzle::new(8, 8) };
    let set_up = |puzzle: tryback_knight_puzzle| {
        start(tryback_knight_puzzle_words(8, 8), |space, size, search| unsafe {
            tryback_knight_puzzle_init(space, size, &puzzle, search)
        })
    };
    for (finish, code) in [
        (Finish::Closed, TRYBACK_KNIGHT_CLOSED),
        (Finish::At(Cell::new(0, 1)), TRYBACK_KNIGHT_AT_END),
    ] {
        puzzle.finish = finish;
        finishes(&puzzle, &first_tour(set_up(c_puzzle(&puzzle, code)).unwrap()));
    }
    assert_eq!(set_up(c_puzzle(&puzzle, 3)).unwrap_err().1, "3 is no way to finish");
}

#[test]
fn a_textbook_trace_begins_with_the_first_jump() {
    let played = [Cell::new(2, 2)];
    let puzzle =
        c_puzzle(&Puzzle { played: &played, ..Puzzle::new(5, 5) }, TRYBACK_KNIGHT_ANYWHERE);
    let options = tryback_options { flags: TRYBACK_TEXTBOOK, ..Default::default() };
    let search = start(
        tryback_knight_puzzle_words(5, 5) + TRYBACK_OPTIONS_WORDS,
        |space, size, search| unsafe {
            tryback_knight_puzzle_init_with(space, size, &puzzle, &options, search)
        },
    );
    let (search, mut event) = (search.unwrap(), tryback_event::default());
    while unsafe { tryback_trace(search, &mut event, 1, &mut 0) } == TRYBACK_PAUSED {}
    assert_eq!((event.kind, event.depth, event.cell), (TRYBACK_EVENT_TRY, 1, Cell::new(4, 3)));
}

#[test]
fn shards_of_a_count_add_up() {
    let puzzle = c_puzzle(&Puzzle::new(5, 5), TRYBACK_KNIGHT_ANYWHERE);
    let share = |shard_index| unsafe {
        let options = tryback_options { shard_index, shard_count: 2, ..Default::default() };
        let search = start(tryback_knight_count_words(), |space, size, search| {
            tryback_knight_count_init(space, size, &puzzle, &options, search)
        });
        let (search, mut stats) = (search.unwrap(), Stats::new());
        assert_eq!(tryback_run(search, u32::MAX), TRYBACK_EXHAUSTED);
        assert_eq!(tryback_get_stats(search, &mut stats), TRYBACK_OK);
        stats.solutions
    };
    assert_eq!(share(0) + share(1), 1728);
}

#[test]
fn one_call_and_the_stream_give_the_same_tour() {
    let mut whole = vec![Cell::default(); 31 * 20];
    let mut call = |rows, capacity| unsafe {
        tryback_knight_tour(rows, 20, 1, 5, 1, 7, whole.as_mut_ptr(), capacity)
    };
    let statuses = [call(0, 620), call(4, 620), call(31, 619), call(31, 620)];
    assert_eq!(
        statuses,
        [TRYBACK_OUT_OF_RANGE, TRYBACK_EXHAUSTED, TRYBACK_SHORT_OUTPUT, TRYBACK_SOLUTION]
    );
    is_tour(31, 20, Cell::new(1, 5), true, &whole);

    let stream = || {
        start(tryback_knight_tour_words(), |space, size, search| unsafe {
            tryback_knight_tour_init(space, size, 31, 20, 1, 5, 1, 7, search)
        })
    };
    let (search, mut streamed) = (stream().unwrap(), Vec::new());
    let (mut chunk, mut length) = ([Cell::default(); TRYBACK_KNIGHT_CHUNK], 0);
    unsafe {
        while tryback_run(search, u32::MAX) == TRYBACK_SOLUTION {
            assert_eq!(
                tryback_knight_tour_chunk(search, chunk.as_mut_ptr(), chunk.len(), &mut length),
                TRYBACK_OK
            );
            streamed.extend_from_slice(&chunk[..length]);
        }
        assert_eq!(
            tryback_knight_tour_chunk(search, null_mut(), 0, &mut length),
            TRYBACK_OUT_OF_ORDER
        );
        assert_eq!(tryback_knight_solution(search, null_mut(), 0, &mut length), TRYBACK_WRONG_KIND);
    }
    assert_eq!(streamed, whole);

    for budget in [1, 7, u32::MAX] {
        let (search, mut streamed) = (stream().unwrap(), Vec::new());
        let (mut room, mut ends, mut count) = ([Cell::default(); 500], [0; 9], 0);
        loop {
            let (squares, ends_at) = (room.as_mut_ptr(), ends.as_mut_ptr());
            match unsafe {
                tryback_knight_tour_chunks(search, budget, squares, 500, ends_at, 9, &mut count)
            } {
                TRYBACK_SOLUTION => streamed.extend_from_slice(&room[..ends[count - 1] as usize]),
                TRYBACK_PAUSED => {}
                end => break assert_eq!(end, TRYBACK_EXHAUSTED),
            }
        }
        assert_eq!(streamed, whole);
    }
}

#[test]
fn reasons_and_names() {
    let (mut reason, mut name, mut square) = (null(), [1; 10], Cell::default());
    unsafe {
        assert_eq!(tryback_knight_obstacle(5, 5, 0, 0, 1, &mut reason), TRYBACK_OK);
        assert_eq!(CStr::from_ptr(reason), c"a closed tour needs an even number of squares");
        assert_eq!(tryback_knight_obstacle(5, 5, 0, 0, 0, &mut reason), TRYBACK_OK);
        assert!(reason.is_null());

        assert_eq!(
            tryback_knight_name_square(8, 8, 7, 1, name.as_mut_ptr(), 2),
            TRYBACK_SHORT_OUTPUT
        );
        assert_eq!(tryback_knight_name_square(8, 8, 7, 1, name.as_mut_ptr(), 10), TRYBACK_OK);
        assert_eq!(CStr::from_ptr(name.as_ptr()), c"b1");
        assert_eq!(tryback_knight_parse_square(8, 8, name.as_ptr(), 2, &mut square), TRYBACK_OK);
    }
    assert_eq!(square, Cell::new(7, 1));
}
