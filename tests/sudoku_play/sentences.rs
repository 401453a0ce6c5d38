//! The wording of hints. `fact_checker` checks what each sentence claims.

use tryback::ErrorKind;
use tryback::prelude::*;
use tryback::sudoku::play::Hints;
use tryback::sudoku::{Symbols, parse};

fn first_hint(entries: &str, marks: [u16; 16]) -> Hints<2, 2> {
    let mut hints = Hints::new();
    hints.load(&parse::<16>("1..4 ..1. .3.. 4..3").unwrap()).unwrap();
    hints.set_entries(&parse::<16>(entries).unwrap()).unwrap();
    hints.set_marks(&marks).unwrap();
    assert_eq!(hints.next_solution(), Ok(true));
    hints
}

#[test]
fn mistakes_are_named_in_the_puzzles_symbols() {
    let erase = first_hint(".3.. ...2 .... ..1.", [0; 16]);
    assert_eq!(
        erase.hint().unwrap().sentence(Symbols::Letters).to_string(),
        "Wrong entries: the puzzle cannot be finished as it stands, so erase A from r4c3, and C \
         from r1c2."
    );
    let restore = first_hint(&".".repeat(16), [0b100; 16]);
    let sentence = restore.hint().unwrap().sentence(Symbols::Standard).to_string();
    assert!(sentence.starts_with("Wrong marks: ") && sentence.contains("2 in r1c2"), "{sentence}");
}

#[test]
fn a_buffer_gets_the_whole_sentence_or_nothing() {
    let hints = first_hint(&".".repeat(16), [0; 16]);
    let sentence = hints.hint().unwrap().sentence(Symbols::Standard);
    let mut buffer = vec![b'?'; sentence.length()];
    assert_eq!(sentence.write(&mut buffer[1..]), Err(ErrorKind::ShortOutput));
    assert!(buffer.iter().all(|&byte| byte == b'?'));
    assert_eq!(sentence.write(&mut buffer), Ok(&*sentence.to_string()));
}
