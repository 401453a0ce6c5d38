//! Exact cover through the C ABI.
#![allow(unsafe_code)]

use crate::common::{c, workspace};
use crate::problems::Owned;
use std::ptr::{null, null_mut};
use tryback::ffi::{cover::*, options::*, search::*, solver::*, status::*};
use tryback::{Guide, Random, prelude::*};

fn stated(problem: &Owned) -> tryback_cover_problem {
    let or_null = |array: &[u32]| if array.is_empty() { null() } else { array.as_ptr() };
    tryback_cover_problem {
        primary: problem.primary,
        secondary: problem.secondary,
        options: problem.ends.len() as u32,
        uses: problem.items.len() as u32,
        items: or_null(&problem.items),
        ends: or_null(&problem.ends),
        colours: or_null(&problem.colours),
        counts: or_null(problem.counts.as_flattened()),
        costs: or_null(&problem.costs),
    }
}

fn words(problem: &tryback_cover_problem) -> usize {
    tryback_cover_words(problem.primary + problem.secondary, problem.options, problem.uses)
}

#[test]
fn minimising_gives_what_rust_does() {
    let owned = Owned::rota(&mut Random::new(1), 1, 3);
    let mut expected = crate::new(&owned.spec()).guided(Guide::new().minimize(true));
    let problem = stated(&owned);
    let options = tryback_options { flags: TRYBACK_MINIMIZE, ..Default::default() };
    // SAFETY: every pointer is valid for its stated length.
    unsafe {
        let search = c::start(words(&problem) + TRYBACK_OPTIONS_WORDS, |space, size, search| {
            tryback_cover_init_with(space, size, &problem, &options, search)
        })
        .unwrap();
        let mut total = 0;
        let cost = &raw mut total;
        let read =
            || c::read(|out, room, length| tryback_cover_solution(search, out, room, length, cost));
        assert_eq!(read(), Err(TRYBACK_OUT_OF_ORDER));
        while expected.next_solution().unwrap() {
            assert_eq!(tryback_run(search, u32::MAX), TRYBACK_SOLUTION);
            assert!(expected.options().unwrap().eq(read().unwrap()));
            assert_eq!(Some(*cost), expected.cost());
        }
        assert_eq!(tryback_run(search, u32::MAX), TRYBACK_EXHAUSTED);
    }
}

#[test]
fn a_start_minimises_and_finds_conflicts() {
    let mut owned = Owned { primary: 2, costs: vec![9, 3, 4], ..Owned::default() };
    [&[0, 1][..], &[0], &[1]].into_iter().for_each(|items| owned.add(items.iter().copied()));
    // SAFETY: every pointer is NULL, or valid for its stated length.
    let last_solution = |search| unsafe {
        let mut last = Vec::new();
        while tryback_run(search, u32::MAX) == TRYBACK_SOLUTION {
            let read =
                |out: *mut u32, room, length| tryback_solution(search, out.cast(), room, length);
            last = crate::sorted(c::read(read).unwrap());
        }
        last
    };
    let (problem, mut bound) = (stated(&owned), 0);
    // SAFETY: likewise.
    let search = c::start(1 << 13, |space, size, search| unsafe {
        tryback_cover_start(space, size, &problem, TRYBACK_WANT_ONE, null(), null_mut(), search)
    });
    let search = search.unwrap();
    assert_eq!(last_solution(search), [1, 2]);
    // SAFETY: likewise.
    assert_eq!((unsafe { tryback_get_proven_bound(search, &mut bound) }, bound), (TRYBACK_OK, 7));

    owned.counts = vec![[2, 2], [0, 0]];
    let problem = stated(&owned);
    // SAFETY: likewise.
    let search = c::start(1 << 13, |space, size, search| unsafe {
        tryback_cover_conflict_start(space, size, &problem, null(), null_mut(), search)
    });
    assert_eq!(last_solution(search.unwrap()), [0, 1]);
}

#[test]
fn every_workspace_works_or_is_refused() {
    let owned = Owned::queens(4);
    let (problem, mut search) = (stated(&owned), null_mut());
    for len in 0..=words(&problem) {
        let space = workspace(len).as_mut_ptr();
        // SAFETY: every pointer is valid for its stated length.
        unsafe {
            match tryback_cover_init(space, 8 * len, &problem, &mut search) {
                TRYBACK_OK => assert_eq!(tryback_run_counting(search, 1000, 2), TRYBACK_SOLUTION),
                status => assert!(status == TRYBACK_WORKSPACE_FULL && len < words(&problem)),
            }
        }
    }
}

#[test]
fn bad_problems_are_explained() {
    let mut owned = Owned::queens(4);
    owned.add([5, 2, 5]);
    let problem = stated(&owned);
    let refusal = |given| {
        // SAFETY: every pointer is NULL, or valid for its stated length.
        let init = |space, size, search| unsafe { tryback_cover_init(space, size, given, search) };
        c::start(words(&problem), init).unwrap_err()
    };
    assert_eq!(refusal(null()).0, TRYBACK_NULL);
    let no_ends = tryback_cover_problem { ends: null(), ..problem };
    assert_eq!(refusal(&no_ends).0, TRYBACK_NULL);
    assert_eq!(refusal(&problem), (TRYBACK_CONFLICT, "option 16 uses item 5 twice".into()));
}
