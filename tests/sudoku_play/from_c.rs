//! The C ABI gives what Rust does, and names each misuse.
#![allow(unsafe_code, clippy::undocumented_unsafe_blocks, reason = "these tests play C's part")]

use crate::common::c::start;
use crate::referee::generated;
use std::ffi::{CStr, c_char};
use std::ptr::{null, null_mut};
use tryback::ffi::search::{tryback_run, tryback_search};
use tryback::ffi::status::*;
use tryback::ffi::sudoku_play::{
    explanations::*, generator::*, hints::*, names::*, next_digit::*, *,
};
use tryback::ffi::sudoku_text::TRYBACK_SYMBOLS_HEX;
use tryback::prelude::*;
use tryback::sudoku::play::{
    Candidate, Hint, Hints, Level, NextDigit, Place, Role, Symmetry, Technique,
};
use tryback::sudoku::{Boxes, Size, Symbols};

fn name(text: *const c_char) -> Option<String> {
    (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) }.to_str().unwrap().into())
}

type List = unsafe extern "C" fn(
    *const tryback_search,
    *mut tryback_sudoku_candidate,
    usize,
    *mut usize,
) -> tryback_status;

fn assert_lists(list: List, search: *mut tryback_search, wanted: impl Iterator<Item = Candidate>) {
    let wanted = Vec::from_iter(wanted.map(tryback_sudoku_candidate::from));
    let (mut got, mut length) = (vec![Default::default(); wanted.len()], usize::MAX);
    let short = if wanted.is_empty() { TRYBACK_OK } else { TRYBACK_SHORT_OUTPUT };
    assert_eq!(unsafe { list(search, null_mut(), 0, &mut length) }, short);
    assert_eq!(unsafe { list(search, got.as_mut_ptr(), length, null_mut()) }, TRYBACK_OK);
    assert_eq!((got, length), (wanted.clone(), wanted.len()));
}

fn place_of(kind: u8, number: u8, side: usize) -> Option<Place> {
    let (index, side) = (u16::from(number), side as u16);
    match kind {
        TRYBACK_PLACE_CELL => Some(Place::Cell((index / side, index % side).into())),
        TRYBACK_PLACE_ROW => Some(Place::Row(number)),
        TRYBACK_PLACE_COLUMN => Some(Place::Column(number)),
        TRYBACK_PLACE_BOX => Some(Place::Box(number)),
        _ => None,
    }
}

fn assert_explains(search: *mut tryback_search, hint: &Hint, side: usize) {
    let (mut text, mut facts, mut length) = ([1; 4096], [Default::default(); 256], 0);
    let status = unsafe {
        tryback_sudoku_hints_sentence(
            search,
            TRYBACK_SYMBOLS_HEX,
            text.as_mut_ptr(),
            4096,
            &mut length,
        )
    };
    let sentence = hint.sentence(Symbols::Hex).to_string();
    assert_eq!((status, length), (TRYBACK_OK, sentence.len() + 1));
    assert_eq!(name(text.as_ptr()), Some(sentence));

    let status =
        unsafe { tryback_sudoku_hints_facts(search, facts.as_mut_ptr(), 256, &mut length) };
    assert_eq!((status, length), (TRYBACK_OK, hint.facts().count()));
    let in_c = |candidate: Option<Candidate>| candidate.map(Into::into).unwrap_or_default();
    for (got, fact) in facts.into_iter().zip(hint.facts()) {
        assert_eq!(got.role, fact.role as u8);
        assert_eq!([got.candidate, got.cause], [fact.candidate, fact.cause].map(in_c));
        assert_eq!(place_of(got.place, got.place_number, side), fact.place);
    }
}

fn plays_as_rust_does<const R: usize, const C: usize>(level: Level)
where
    Boxes<R, C>: Size,
{
    let (rows, cols, cells) = (R as u32, C as u32, R * C * R * C);
    let words = tryback_sudoku_sized_play_words(rows, cols);
    assert!(words <= tryback_sudoku_sized_play_words(0, 0));
    let symmetry = TRYBACK_SYMMETRY_MIRROR;
    let recipe = tryback_sudoku_recipe { seed: 5, symmetry, level: level as u32 + 1 };
    let generator = generated::<R, C>(5, Symmetry::Mirror, Some(level));
    let (mut clues, mut grid, mut marks) = (vec![0; cells], vec![0; cells], vec![0; cells]);
    let (mut reached, mut grade, mut got) = Default::default();
    unsafe {
        let search = start(words, |space, size, search| {
            tryback_sudoku_sized_generate_init(space, size, rows, cols, &recipe, search)
        });
        let search = search.unwrap();
        assert_eq!(tryback_run(search, u32::MAX), TRYBACK_SOLUTION);
        tryback_sudoku_generate_solution(search, clues.as_mut_ptr(), grid.as_mut_ptr(), cells);
        assert_eq!((Some(&clues[..]), Some(&grid[..])), (generator.puzzle(), generator.answer()));
        tryback_sudoku_generate_level(search, &mut reached);
        assert_eq!(reached, recipe.level);

        let mut entries = vec![0; cells];
        let blank = clues.iter().position(|&clue| clue == 0).unwrap();
        entries[blank] = grid[blank] % (R * C) as u8 + 1;
        let mut hints = Hints::<R, C>::new();
        hints.load(&clues).and_then(|()| hints.set_entries(&entries)).unwrap();
        tryback_sudoku_marks(rows, cols, clues.as_ptr(), cells, marks.as_mut_ptr());
        hints.set_marks(&marks).unwrap();
        let search = start(words, |space, size, search| {
            let (clues, entries, marks) = (clues.as_ptr(), entries.as_ptr(), marks.as_ptr());
            tryback_sudoku_sized_hints_init(
                space, size, rows, cols, clues, entries, marks, cells, search,
            )
        });
        let search = search.unwrap();
        while hints.next_solution().unwrap() {
            let hint = hints.hint().unwrap();
            assert_eq!(tryback_run(search, u32::MAX), TRYBACK_SOLUTION);
            assert_eq!(tryback_sudoku_hints_solution(search, &mut got), TRYBACK_OK);
            assert_eq!((got.grade, got.action), (hint.grade().into(), hint.action() as u8));
            assert_eq!(got.digit, hint.digit().unwrap_or(0));
            assert_eq!(got.is_chain == 1, hint.technique().is_chain());
            assert_eq!(place_of(got.place, got.place_number, R * C), hint.place());
            assert_explains(search, &hint, R * C);
            assert_lists(tryback_sudoku_hints_effects, search, hint.effects());
            assert_lists(tryback_sudoku_hints_reasons, search, hint.reasons());
            tryback_sudoku_hints_position(search, grid.as_mut_ptr(), marks.as_mut_ptr(), cells);
            assert_eq!((&grid[..], &marks[..]), (hints.grid(), hints.marks()));
        }
        assert_eq!(tryback_run(search, u32::MAX), TRYBACK_EXHAUSTED);
        assert_eq!(tryback_sudoku_hints_grade(search, &mut grade), TRYBACK_OK);
        assert_eq!(grade, hints.grade().unwrap().into());

        let mut steps = NextDigit::<R, C>::new();
        steps.load(&clues).and_then(|()| steps.set_entries(&entries)).unwrap();
        let search =
            start(tryback_sudoku_sized_next_digit_words(rows, cols), |space, size, search| {
                let (clues, entries) = (clues.as_ptr(), entries.as_ptr());
                tryback_sudoku_sized_next_digit_init(
                    space, size, rows, cols, clues, entries, cells, search,
                )
            });
        let search = search.unwrap();
        while steps.next_solution().unwrap() {
            assert_eq!(tryback_run(search, u32::MAX), TRYBACK_SOLUTION);
            assert_explains(search, &steps.hint().unwrap(), R * C);
        }
        assert_eq!(tryback_run(search, u32::MAX), TRYBACK_EXHAUSTED);
    }
}

#[test]
fn each_size_plays_as_it_does_in_rust() {
    plays_as_rust_does::<2, 2>(Level::Easy);
    plays_as_rust_does::<2, 3>(Level::Medium);
    plays_as_rust_does::<3, 2>(Level::Medium);
    plays_as_rust_does::<3, 3>(Level::Expert);
    plays_as_rust_does::<3, 4>(Level::Medium);
    plays_as_rust_does::<4, 3>(Level::Easy);
    plays_as_rust_does::<4, 4>(Level::Easy);
}

#[test]
fn numbers_have_their_names() {
    let all = |name_of: extern "C" fn(u32) -> *const c_char, first| {
        Vec::from_iter((first..).map_while(|number| name(name_of(number))))
    };
    assert_eq!(all(tryback_sudoku_level_str, TRYBACK_SUDOKU_EASY), Level::ALL.map(Level::name));
    assert_eq!(all(tryback_sudoku_symmetry_str, 0), Symmetry::ALL.map(Symmetry::name));
    assert_eq!(all(tryback_sudoku_technique_str, 0), Technique::ALL.map(Technique::name));
    assert!(tryback_sudoku_level_str(TRYBACK_SUDOKU_ANY_LEVEL).is_null());

    let header = include_str!("../../include/tryback.h");
    let constant = |prefix: &str, variant: String, number: u8| {
        let words = variant.chars().map(|c| format!("{}{c}", "_".repeat(c.is_uppercase().into())));
        let line =
            format!("#define {prefix}{} {number}\n", String::from_iter(words).to_uppercase());
        assert!(header.contains(&line), "{line}");
    };
    Level::ALL
        .into_iter()
        .for_each(|level| constant("TRYBACK_SUDOKU", format!("{level:?}"), level as u8 + 1));
    Symmetry::ALL
        .into_iter()
        .for_each(|it| constant("TRYBACK_SYMMETRY", format!("{it:?}"), it as u8));
    Role::ALL.into_iter().for_each(|it| constant("TRYBACK_ROLE", format!("{it:?}"), it as u8));
    Technique::ALL.into_iter().for_each(|it| constant("TRYBACK_HINT", format!("{it:?}"), it as u8));
}

#[test]
fn misuse_is_named() {
    let words = tryback_sudoku_play_words();
    let generator = |words, recipe: *const tryback_sudoku_recipe| {
        start(words, |space, size, search| unsafe {
            tryback_sudoku_generate_init(space, size, recipe, search)
        })
    };
    let hints = |clues: &[u8]| {
        start(words, |space, size, search| unsafe {
            let (clues, length) = (clues.as_ptr(), clues.len());
            tryback_sudoku_sized_hints_init(
                space,
                size,
                0,
                0,
                clues,
                null(),
                null(),
                length,
                search,
            )
        })
    };
    let recipe = tryback_sudoku_recipe::default();
    let refusals = [
        generator(words, null()),
        generator(words / 2, &recipe),
        generator(words, &tryback_sudoku_recipe { level: 6, ..recipe }),
        generator(words, &tryback_sudoku_recipe { symmetry: 7, ..recipe }),
        hints(&[0; 64]),
    ];
    let causes = [
        (TRYBACK_NULL, "a pointer is NULL"),
        (TRYBACK_WORKSPACE_FULL, "the workspace is too small"),
        (TRYBACK_OUT_OF_RANGE, "6 is no level"),
        (TRYBACK_OUT_OF_RANGE, "7 is no symmetry"),
        (TRYBACK_UNSUPPORTED, "the side is 8, in boxes of 2 by 4"),
    ];
    for (refusal, (status, cause)) in refusals.into_iter().map(Result::unwrap_err).zip(causes) {
        assert!(refusal.0 == status && refusal.1.starts_with(cause), "{refusal:?}");
    }

    let (generator, hints) = (generator(words, &recipe).unwrap(), hints(&[0; 81]).unwrap());
    let (mut grid, mut grade, mut hint) = ([0; 81], Default::default(), Default::default());
    let mut puzzle = |search, room| unsafe {
        tryback_sudoku_generate_solution(search, grid.as_mut_ptr(), null_mut(), room)
    };
    unsafe {
        assert_eq!(puzzle(generator, 81), TRYBACK_OUT_OF_ORDER);
        assert_eq!(tryback_sudoku_generate_level(generator, &mut 0), TRYBACK_OUT_OF_ORDER);
        assert_eq!(puzzle(hints, 81), TRYBACK_WRONG_KIND);
        assert_eq!(tryback_run(generator, u32::MAX), TRYBACK_SOLUTION);
        assert_eq!(puzzle(generator, 80), TRYBACK_SHORT_OUTPUT);
        assert_eq!(tryback_sudoku_hints_solution(generator, &mut hint), TRYBACK_WRONG_KIND);
        assert_eq!(tryback_run(hints, u32::MAX), TRYBACK_AMBIGUOUS);
        assert_eq!(tryback_sudoku_hints_solution(hints, &mut hint), TRYBACK_OUT_OF_ORDER);
        assert_eq!(tryback_sudoku_hints_grade(hints, &mut grade), TRYBACK_OUT_OF_ORDER);
    }
}
