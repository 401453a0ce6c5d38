//! The Sudoku reader returns the same puzzles however a file is saved or arrives, and reads each of
//! them back from its plain form.
#![no_main]

use std::io::{Cursor, Read};
use tryback::sudoku::{Shape, symbol};
use tryback_cli::readers::sudoku;
use tryback_fuzz::{Trickle, same_however_saved};

type Puzzles = Vec<(u64, Result<Vec<u8>, String>)>;

/// `None` if the file is refused.
fn read(source: impl Read + Send + 'static, live: bool, batch: usize) -> Option<Puzzles> {
    let mut reader = sudoku::Reader::new(source, live);
    let mut all = sudoku::Puzzles::default();
    while reader.read(&mut all, batch).ok()? {}
    Some(all.iter().map(|it| (it.line, it.cells.map(Vec::from).map_err(String::from))).collect())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let read_whole = |bytes: &[u8]| read(Cursor::new(bytes.to_vec()), false, 1000);
    let Some(puzzles) = read_whole(bytes) else { return };
    same_however_saved(bytes, read_whole);
    assert_eq!(read(Trickle::new(bytes), true, 3).as_ref(), Some(&puzzles));
    for grid in puzzles.into_iter().filter_map(|(_, puzzle)| puzzle.ok()) {
        let side = Shape::of_cells(grid.len()).unwrap().side();
        assert!(grid.iter().all(|&digit| usize::from(digit) <= side));
        if side == 9 {
            let line: String = grid.iter().map(|&digit| symbol(digit)).collect();
            assert_eq!(read_whole(line.as_bytes()), Some(vec![(1, Ok(grid))]));
        }
    }
});
