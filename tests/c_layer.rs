//! The C layer's conventions, through queens, addresses and callbacks.
#![cfg(feature = "capi")]
#![allow(unsafe_code, clippy::undocumented_unsafe_blocks, reason = "these tests call as C does")]

mod common;

use common::c::start;
use std::ffi::{CStr, c_void};
use std::ptr::{null, null_mut};
use tryback::ffi::{
    callbacks::*, ip::*, options::*, queens::*, search::*, status::*, sudoku::*, trace::*,
};
use tryback::{Cell, ErrorKind, Stats, prelude::*, queens::Queens};

fn queens_with(n: u32, options: tryback_options) -> Result<*mut tryback_search, (i32, String)> {
    start(tryback_queens_words(n) + TRYBACK_OPTIONS_WORDS, |space, size, search| unsafe {
        tryback_queens_init_with(space, size, n, &options, search)
    })
}

fn count(search: *mut tryback_search) -> u64 {
    let mut stats = Stats::new();
    unsafe {
        while tryback_run_counting(search, 100, u64::MAX) == TRYBACK_PAUSED {}
        assert_eq!(tryback_run(search, 1), TRYBACK_EXHAUSTED);
        assert_eq!(tryback_get_stats(search, &mut stats), TRYBACK_OK);
    }
    stats.solutions
}

#[test]
fn each_error_has_its_status_and_each_status_its_name() {
    use ErrorKind::*;
    let name = |status| unsafe { CStr::from_ptr(tryback_status_str(status)).to_str().unwrap() };
    for (kind, status) in [
        (OutOfRange, TRYBACK_OUT_OF_RANGE),
        (Malformed, TRYBACK_MALFORMED),
        (Conflict, TRYBACK_CONFLICT),
        (WorkspaceFull, TRYBACK_WORKSPACE_FULL),
        (ShortOutput, TRYBACK_SHORT_OUTPUT),
        (OutOfOrder, TRYBACK_OUT_OF_ORDER),
        (Unsupported, TRYBACK_UNSUPPORTED),
        (Internal, TRYBACK_INTERNAL),
        (Null, TRYBACK_NULL),
        (Misaligned, TRYBACK_MISALIGNED),
        (BadHandle, TRYBACK_BAD_HANDLE),
        (WrongKind, TRYBACK_WRONG_KIND),
        (Reentered, TRYBACK_REENTERED),
        (Ambiguous, TRYBACK_AMBIGUOUS),
    ] {
        assert_eq!((kind as i32, kind.to_string().as_str()), (status, name(status)));
    }
    assert_eq!(
        [0, 1, 2, 3, 4].map(name),
        ["ok", "solution", "paused", "exhausted", "unknown status"]
    );
}

#[test]
fn every_size_of_board_gives_what_rust_gives() {
    for n in [1, 8, 9, 16, 17] {
        let init = |space, size, search| unsafe { tryback_queens_init(space, size, n, search) };
        let (search, mut columns) = (start(tryback_queens_words(n), init).unwrap(), [0; 32]);
        let mut read = |len| unsafe { tryback_queens_solution(search, columns.as_mut_ptr(), len) };
        assert_eq!(read(32), TRYBACK_OUT_OF_ORDER);
        assert_eq!(unsafe { tryback_run(search, u32::MAX) }, TRYBACK_SOLUTION);
        assert_eq!([read(n as usize - 1), read(n as usize)], [TRYBACK_SHORT_OUTPUT, TRYBACK_OK]);
        assert_eq!(
            columns[..n as usize],
            *Queens::<32>::with_size(n).unwrap().first().unwrap().unwrap()
        );
    }
}

#[test]
fn the_other_questions_about_queens_are_answered() {
    let unique = start(tryback_queens_unique_words(), |space, size, search| unsafe {
        tryback_queens_unique_init(space, size, 8, search)
    });
    assert_eq!(count(unique.unwrap()), 12);
    let counting = start(tryback_queens_count_words(), |space, size, search| unsafe {
        tryback_queens_count_init(space, size, 9, 1, null(), search)
    });
    assert_eq!(count(counting.unwrap()), 46);
    assert!(8 * tryback_queens_count_words() <= 64 * 1024);
    let completion = start(tryback_queens_completion_words(), |space, size, search| unsafe {
        tryback_queens_completion_init(space, size, 8, &Cell::new(0, 0), 1, search)
    });
    assert_eq!(count(completion.unwrap()), 4);
    let mut columns = [9; 3];
    let mut place = |n, first| unsafe { tryback_queens_place(n, first, columns.as_mut_ptr(), 3) };
    assert_eq!(
        [place(3, 0), place(4, 2), place(4, 1)],
        [TRYBACK_EXHAUSTED, TRYBACK_OUT_OF_RANGE, TRYBACK_SOLUTION]
    );
    assert!(columns.iter().all(|&col| col < 4));
}

#[test]
fn options_are_checked_and_obeyed() {
    let plain = tryback_options::default();
    let shard = |shard_index| tryback_options { shard_index, shard_count: 3, seed: 9, ..plain };
    let counts = [0, 1, 2].map(|index| count(queens_with(8, shard(index)).unwrap()));
    assert!(counts.iter().sum::<u64>() == 92 && !counts.contains(&0));
    for (n, options, message) in [
        (0, plain, "the size is 0, but must be from 1 to 32"),
        (8, shard(3), "there is no shard 3 of 3; they count from 0"),
        (8, tryback_options { flags: 16, ..plain }, "16 holds an unknown flag"),
        (8, tryback_options { backend: 6, ..plain }, "6 is no back end"),
    ] {
        assert_eq!(queens_with(n, options), Err((TRYBACK_OUT_OF_RANGE, message.into())));
    }
}

#[test]
fn only_a_search_with_costs_can_be_minimised() {
    let options = tryback_options { flags: TRYBACK_MINIMIZE, ..Default::default() };
    let refusal = (TRYBACK_UNSUPPORTED, "this search has no costs to minimise".into());
    assert_eq!(queens_with(8, options), Err(refusal));
}

#[test]
fn a_bound_needs_its_flag() {
    let options = tryback_options { bound: 7, ..Default::default() };
    let refusal = (TRYBACK_CONFLICT, "a bound needs the flag TRYBACK_BOUNDED".into());
    assert_eq!(queens_with(8, options), Err(refusal));
}

#[test]
fn a_count_refuses_the_flags_that_it_cannot_honour() {
    for flags in [TRYBACK_TEXTBOOK, TRYBACK_MINIMIZE, TRYBACK_TRACE, TRYBACK_BOUNDED] {
        let options = tryback_options { flags, ..Default::default() };
        let refusal = start(tryback_queens_count_words(), |space, size, search| unsafe {
            tryback_queens_count_init(space, size, 8, 0, &options, search)
        });
        assert_eq!(refusal.unwrap_err().0, TRYBACK_UNSUPPORTED);
    }
}

#[test]
fn a_trace_replays_to_each_solution() {
    let search = queens_with(6, tryback_options::default()).unwrap();
    let (mut event, mut placed, mut solutions) = (tryback_event::default(), Vec::new(), 0);
    loop {
        match (unsafe { tryback_trace(search, &mut event, 1, &mut 0) }, event.kind) {
            (TRYBACK_EXHAUSTED, _) => break,
            (TRYBACK_PAUSED, _) => {}
            (TRYBACK_OK, TRYBACK_EVENT_TRY) => placed.push(event.cell.col as u8),
            (TRYBACK_OK, TRYBACK_EVENT_DEAD_END) => assert_eq!(event.depth as usize, placed.len()),
            (TRYBACK_OK, TRYBACK_EVENT_UNDO) => {
                assert_eq!(placed.pop(), Some(event.cell.col as u8))
            }
            other => {
                let mut columns = [0; 6];
                unsafe { tryback_queens_solution(search, columns.as_mut_ptr(), 6) };
                assert_eq!(
                    (other, &columns[..]),
                    ((TRYBACK_SOLUTION, TRYBACK_EVENT_SOLUTION), &placed[..])
                );
                solutions += 1;
            }
        }
    }
    assert_eq!((solutions, placed.len()), (4, 0));
}

#[test]
fn a_trace_is_the_same_in_chunks_of_any_size() {
    let events = |capacity: usize| {
        let search = queens_with(6, tryback_options::default()).unwrap();
        let (mut all, mut chunk) = (Vec::new(), vec![tryback_event::default(); capacity]);
        loop {
            let mut length = usize::MAX;
            let status =
                unsafe { tryback_trace(search, chunk.as_mut_ptr(), capacity, &mut length) };
            let solved = chunk[..length].iter().position(|it| it.kind == TRYBACK_EVENT_SOLUTION);
            assert_eq!(solved, (status == TRYBACK_SOLUTION).then(|| length - 1));
            assert_eq!(length == 0, [TRYBACK_PAUSED, TRYBACK_EXHAUSTED].contains(&status));
            all.extend_from_slice(&chunk[..length]);
            if status == TRYBACK_EXHAUSTED {
                return all;
            }
        }
    };
    let singly = events(1);
    (2..12).chain([1000]).for_each(|capacity| assert_eq!(events(capacity), singly));
}

#[test]
fn many_solutions_a_call_are_those_that_come_singly() {
    let singly = Vec::from_iter(Queens::<8>::new().solutions().flat_map(Result::unwrap));
    for (budget, capacity, most) in [(1, 8, 1), (7, 30, 9), (500, 100, 3), (u32::MAX, 1000, 100)] {
        let search = queens_with(8, tryback_options::default()).unwrap();
        let (mut all, mut columns, mut ends) = (Vec::new(), vec![0; capacity], vec![0; most]);
        let (mut status, mut count, mut stats) = (TRYBACK_PAUSED, 0, Stats::new());
        while status != TRYBACK_EXHAUSTED {
            let (before, room) = (stats.steps, (columns.as_mut_ptr(), ends.as_mut_ptr()));
            unsafe {
                status = tryback_queens_solutions(
                    search, budget, room.0, capacity, room.1, most, &mut count,
                );
                tryback_get_stats(search, &mut stats);
            }
            assert!(status > 0 && stats.steps - before <= budget.into());
            assert_eq!(status == TRYBACK_SOLUTION, count > 0);
            assert!(ends[..count].iter().copied().eq((1..=count as u32).map(|k| 8 * k)));
            all.extend_from_slice(&columns[..8 * count]);
        }
        assert_eq!(all, singly);
    }
}

#[test]
fn many_solutions_stop_at_the_last_that_is_asked_for() {
    let search = queens_with(8, tryback_options::default()).unwrap();
    let (mut columns, mut found, mut stats) = ([0; 80], 0, Stats::new());
    for turn in 1..=5 {
        unsafe {
            let room = columns.as_mut_ptr();
            tryback_queens_solutions(search, u32::MAX, room, 80, null_mut(), 3, &mut found);
            tryback_get_stats(search, &mut stats);
            assert_eq!((found, stats.solutions), (3, 3 * turn));
            // The next call begins with the solution that this finds.
            assert_eq!(tryback_run(search, u32::MAX), TRYBACK_SOLUTION);
        }
    }
}

#[test]
fn a_batch_of_addresses_has_a_line_for_each_line() {
    let (lines, mut text) = ("25525511135\r\n1x\n\n999\n0000", [0_u8; 2 * TRYBACK_IP_LINE_SIZE]);
    for capacity in [TRYBACK_IP_LINE_SIZE, text.len()] {
        let (mut rest, mut all, mut status) = (lines.as_bytes(), Vec::new(), TRYBACK_PAUSED);
        while status == TRYBACK_PAUSED {
            let (mut read, mut written, out) = (0, 0, text.as_mut_ptr().cast());
            status = unsafe {
                tryback_ip_batch(
                    rest.as_ptr().cast(),
                    rest.len(),
                    out,
                    capacity,
                    &mut read,
                    &mut written,
                )
            };
            all.extend_from_slice(&text[..written]);
            rest = &rest[read..];
        }
        assert_eq!(status, TRYBACK_EXHAUSTED);
        assert_eq!(all, b"255.255.111.35 255.255.11.135\n?\n\n\n0.0.0.0\n");
    }
}

#[test]
fn addresses_come_singly_or_all_at_once() {
    let (digits, mut all, mut found) = (c"101023".as_ptr(), [[1; TRYBACK_IP_SIZE]; 5], 0);
    unsafe {
        assert_eq!(
            tryback_ip_restore(digits, 6, all.as_mut_ptr(), 4, &mut found),
            TRYBACK_SHORT_OUTPUT
        );
        assert_eq!((found, all[0][0]), (5, 1));
        assert_eq!(
            tryback_ip_restore(digits, 6, all.as_mut_ptr(), 5, &mut found),
            TRYBACK_SOLUTION
        );
        let init = |space, size, search| tryback_ip_init(space, size, digits, 6, search);
        let search = start(tryback_ip_words(), init).unwrap();
        for expected in all {
            let mut address = [1; 10];
            assert_eq!(tryback_run(search, 100), TRYBACK_SOLUTION);
            assert_eq!(tryback_ip_solution(search, address.as_mut_ptr(), 9), TRYBACK_SHORT_OUTPUT);
            assert_eq!(tryback_ip_solution(search, address.as_mut_ptr(), 10), TRYBACK_OK);
            assert_eq!(address, expected[..10]);
        }
        assert_eq!(tryback_queens_solution(search, &mut 0, 1), TRYBACK_WRONG_KIND);
    }
}

/// Every string of so many bits, whose `apply` tries to call back into its own search.
struct Bits {
    length: u32,
    verdict_at_end: i32,
    search: *mut tryback_search,
}

unsafe extern "C" fn next_bit(_: *mut c_void, _: u32, cursor: *mut u32, bit: *mut u32) -> i32 {
    unsafe {
        (*bit, *cursor) = (*cursor, *cursor + 1);
        i32::from(*bit < 2)
    }
}

unsafe extern "C" fn add_bit(context: *mut c_void, depth: u32, _: u32) -> i32 {
    unsafe {
        let bits = &mut *context.cast::<Bits>();
        assert_eq!(tryback_run(bits.search, 1), TRYBACK_REENTERED);
        if depth + 1 == bits.length { bits.verdict_at_end } else { TRYBACK_NODE_OPEN }
    }
}

fn bits(length: u32, depth: usize, verdict_at_end: i32) -> *mut tryback_search {
    let problem =
        tryback_problem { next_move: Some(next_bit), apply: Some(add_bit), ..Default::default() };
    let bits = Box::into_raw(Box::new(Bits { length, verdict_at_end, search: null_mut() }));
    unsafe {
        let init =
            |space, size, search| tryback_problem_init(space, size, &problem, bits.cast(), search);
        (*bits).search = start(tryback_problem_words(depth), init).unwrap();
        (*bits).search
    }
}

#[test]
fn callbacks_run_on_the_engine_and_cannot_reenter_it() {
    let (search, mut moves, mut length) = (bits(5, 5, TRYBACK_NODE_SOLVED), [9; 5], 0);
    unsafe {
        assert_eq!(tryback_run_counting(search, 100, 4), TRYBACK_SOLUTION);
        assert_eq!(
            tryback_problem_solution(search, moves.as_mut_ptr(), 5, &mut length),
            TRYBACK_OK
        );
        assert_eq!((moves, length, count(search)), ([0, 0, 0, 1, 1], 5, 32));
        assert_eq!(count(bits(5, 5, TRYBACK_NODE_DEAD)), 0);
        assert_eq!(tryback_run(bits(50, 5, TRYBACK_NODE_SOLVED), 100), TRYBACK_WORKSPACE_FULL);
        assert_eq!(tryback_run(bits(5, 5, 7), 100), TRYBACK_MALFORMED);
    }
}

#[test]
fn the_engine_numbers_the_moves_of_a_problem_that_only_counts_them() {
    unsafe extern "C" fn four_moves(_: *mut c_void) -> i32 {
        TRYBACK_NODE_MOVES + 4
    }
    // After move `n` there are `n` moves, so the solutions are the falling pairs.
    unsafe extern "C" fn fall(_: *mut c_void, depth: u32, mv: u32) -> i32 {
        if depth == 1 { TRYBACK_NODE_SOLVED } else { TRYBACK_NODE_MOVES + mv as i32 }
    }
    let problem =
        tryback_problem { root: Some(four_moves), apply: Some(fall), ..Default::default() };
    for seed in [0, 1] {
        let options = tryback_options { seed, ..Default::default() };
        let words = tryback_problem_words(2) + TRYBACK_OPTIONS_WORDS;
        let search = start(words, |space, size, search| unsafe {
            tryback_problem_init_with(space, size, &problem, null_mut(), &options, search)
        });
        assert_eq!(count(search.unwrap()), 6);
    }
}

/// A string of bits costs the number of its zeros. The context holds the bits in play.
#[test]
fn minimising_asks_the_callback_for_its_bound() {
    unsafe extern "C" fn push(path: *mut c_void, depth: u32, bit: u32) -> i32 {
        unsafe { (*path.cast::<Vec<u32>>()).push(bit) };
        if depth == 2 { TRYBACK_NODE_SOLVED } else { TRYBACK_NODE_OPEN }
    }
    unsafe extern "C" fn pop(path: *mut c_void, _: u32, bit: u32) {
        assert_eq!(unsafe { (*path.cast::<Vec<u32>>()).pop() }, Some(bit));
    }
    unsafe extern "C" fn zeros(path: *mut c_void) -> u64 {
        unsafe { (*path.cast::<Vec<u32>>()).iter().map(|&bit| u64::from(1 - bit)).sum() }
    }
    let problem = tryback_problem {
        next_move: Some(next_bit),
        apply: Some(push),
        undo: Some(pop),
        root: None,
        lower_bound: Some(zeros),
    };
    let options = tryback_options { flags: TRYBACK_MINIMIZE, ..Default::default() };
    let mut path = Vec::<u32>::new();
    let path = (&raw mut path).cast();
    let search =
        start(tryback_problem_words(3) + TRYBACK_OPTIONS_WORDS, |space, size, search| unsafe {
            tryback_problem_init_with(space, size, &problem, path, &options, search)
        });
    let (search, mut event) = (search.unwrap(), tryback_event::default());
    while event.value == 0 {
        assert_ne!(unsafe { tryback_trace(search, &mut event, 1, &mut 0) }, TRYBACK_EXHAUSTED);
    }
    assert_eq!((event.kind, event.depth, event.value), (TRYBACK_EVENT_TRY, 3, 1));
    // 000, 001, 011 and 111.
    assert_eq!(count(search), 4);
}

#[test]
fn a_plain_init_takes_the_solvers_shortcuts() {
    let steps = |flags: Option<u32>| unsafe {
        let (grid, mut stats) = ([0; 16], Stats::new());
        let words = tryback_sudoku_sized_words(2, 2) + TRYBACK_OPTIONS_WORDS;
        let search = start(words, |space, size, search| match flags {
            None => tryback_sudoku_sized_init(space, size, 2, 2, grid.as_ptr(), 16, search),
            Some(flags) => {
                let options = tryback_options { flags, ..Default::default() };
                tryback_sudoku_sized_init_with(
                    space,
                    size,
                    2,
                    2,
                    grid.as_ptr(),
                    16,
                    &options,
                    search,
                )
            }
        });
        let search = search.unwrap();
        assert_eq!((count(search), tryback_get_stats(search, &mut stats)), (288, TRYBACK_OK));
        stats.steps
    };
    assert!(steps(None) == steps(Some(0)) && steps(None) < steps(Some(TRYBACK_TEXTBOOK)));
}

#[test]
fn a_handle_is_tied_to_its_address() {
    let search = queens_with(8, tryback_options::default()).unwrap();
    let mut moved = unsafe { search.cast::<[u64; 16]>().read() };
    for space in [&mut moved, &mut [0; 16]] {
        assert_eq!(unsafe { tryback_run(space.as_mut_ptr().cast(), 1) }, TRYBACK_BAD_HANDLE);
    }
}
