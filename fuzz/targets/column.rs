//! The column reader gives the same cells however a file is saved or arrives, and gives each line
//! of bare digits as it stands.
#![no_main]

use std::io::{Cursor, Read};
use tryback_cli::readers::column::Column;
use tryback_fuzz::{Trickle, same_however_saved};

/// Each cell after its line, or `None` if the file is refused.
fn read(source: impl Read + Send + 'static) -> Option<Vec<(u64, String)>> {
    let (mut column, mut cell, mut cells) = (Column::new(source), String::new(), Vec::new());
    while column.read(&mut cell).ok()? {
        cells.push((column.line, cell.clone()));
    }
    Some(cells)
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let read_whole = |bytes: &[u8]| read(Cursor::new(bytes.to_vec()));
    let Some(cells) = read_whole(bytes) else { return };
    same_however_saved(bytes, read_whole);
    assert!(read(Trickle::new(bytes)).is_none_or(|trickled| trickled == cells));
    assert!(cells.is_sorted_by(|above, below| above.0 < below.0));
    assert!(cells.iter().all(|(_, cell)| !cell.is_empty()));

    let Some(text) = str::from_utf8(bytes).ok().filter(|text| !text.contains(['\r', '"'])) else {
        return;
    };
    for (number, line) in (1..).zip(text.lines()) {
        if !line.is_empty() && line.bytes().all(|byte| byte.is_ascii_digit()) {
            assert!(cells.contains(&(number, line.into())), "line {number} is lost");
        }
    }
});
