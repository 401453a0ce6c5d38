//! The Sudoku reader, on files as people save and type them.

mod common;

use common::sudoku::*;
use std::io::Cursor;
use tryback::Random;

#[test]
fn every_layout_reads_in_every_size() {
    for side in SIDES {
        let samples = samples(side, 3);
        for layout in layouts() {
            for between in ["\n", "\n\n", "\nGrid 02\n", "\n\n2.\n", "\n# next\n", "\n,,,,\n"] {
                let text = Vec::from_iter(samples.iter().map(|grid| layout(grid).join("\n")));
                let text = text.join(between);
                assert_eq!(grids(&text), all(&samples), "\n{text}\n{:?}", read(&text));
            }
        }
        for listing in LISTINGS {
            let text = Vec::from_iter(samples.iter().map(|grid| listing(grid))).join("\n");
            assert_eq!(grids(&text), all(&samples), "\n{text}");
        }
    }
}

#[test]
fn titles_are_skipped() {
    let titles = [
        "Sudoku 12/03/2024",
        "Puzzle no. 123456789, saved 2024-03-12 10:00:00",
        "2024-03-12",
        "12.03.2024",
        "12.3.2024",
        "3/12/24",
        "20240312",
        "2024-03-12T10:00:00Z",
        "Feb 2024",
        "DEC 2024",
        "15-Jan-24",
        "2024",
        "9x9",
        "10:30",
        "2024-03-12,,,,,,,,",
        "Sudoku........................1",
        "sudoku_2024_03_12_100000",
        "tarek071223170000",
        "Day 1",
        "Judy's puzzle\n=========",
        "Hard\n---------",
        "Sudoku,,,,,,,,\n,,,,,,,,",
        "sep=;",
        "[Puzzle]",
        "数独 2024年3月12日",
        "c1,c2,c3,c4,c5,c6,c7,c8,c9",
        "// 123456789",
    ];
    for side in SIDES {
        let sample = samples(side, 1);
        let mut bodies =
            Vec::from_iter(layouts().iter().map(|layout| layout(&sample[0]).join("\n")));
        bodies.push(one_line(&sample[0]));
        for (title, body) in titles.iter().flat_map(|title| bodies.iter().map(move |b| (title, b)))
        {
            let text = format!("{title}\n{body}\n");
            assert_eq!(grids(&text), all(&sample), "\n{text}\n{:?}", read(&text));
        }
    }
}

#[test]
fn names_of_rows_and_columns_are_passed_over() {
    let sample = samples(9, 1);
    for (header, names, between) in
        [(",0,1,2,3,4,5,6,7,8", "012345678", ","), ("  1 2 3 4 5 6 7 8 9", "ABCDEFGHI", " ")]
    {
        let rows = names.chars().zip(rows(&sample[0], "0", between));
        let body = String::from_iter(rows.map(|(name, row)| format!("{name}{between}{row}\n")));
        assert_eq!(grids(format!("{header}\n{body}")), all(&sample));
    }
}

#[test]
fn encodings_and_line_ends_change_nothing() {
    let samples = samples(9, 4);
    let listed = Vec::from_iter(samples[..3].iter().map(|grid| one_line(grid))).join("\n");
    let text = format!("{listed}\nSudoku für dich\n{}\n", rows(&samples[3], "", "\t").join("\n"));
    let clean = read(&text);
    assert_eq!(Vec::from_iter(clean.iter().map(|entry| entry.0)), [1, 2, 3, 5]);
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let variants: [Vec<u8>; 5] = [
        text.replace('\n', "\r").into(),
        text.chars().map(|c| c as u8).collect(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into(),
    ];
    for bytes in variants {
        assert_eq!(read(&bytes), clean);
        for most in [1, 2, 83, 100] {
            assert_eq!(read_slowly(&bytes, most), clean);
        }
    }
}

#[test]
fn a_blank_row_of_a_spreadsheet_is_a_row() {
    for blank_row in 0..9 {
        let mut samples = samples(9, 2);
        samples[0][9 * blank_row..][..9].fill(0);
        for (blank, between) in [("", ","), ("", "\t"), ("_", ""), ("-", " ")] {
            let text = Vec::from_iter(samples.iter().map(|g| rows(g, blank, between).join("\n")));
            assert_eq!(grids(text.join("\n\n")), all(&samples), "{text:?}");
        }
    }
}

#[test]
fn blank_lines_may_separate_bands_as_well_as_grids() {
    let samples = samples(9, 3);
    for height in [1, 3] {
        let written = samples.iter().map(|grid| rows(grid, ".", " "));
        let mut parts: Vec<Vec<_>> =
            written.map(|rows| rows.chunks(height).map(|band| band.join("\n")).collect()).collect();
        let text = |parts: &[Vec<String>], between| {
            Vec::from_iter(parts.iter().map(|bands| bands.join("\n\n"))).join(between)
        };
        assert_eq!(grids(text(&parts, "\n\n")), all(&samples));
        parts[0].remove(1);
        assert_eq!(
            grids(text(&parts, "\n\n\n")),
            [None, Some(samples[1].clone()), Some(samples[2].clone())]
        );
    }
}

#[test]
fn a_stray_blank_line_may_stand_anywhere_in_a_grid() {
    for (side, blank) in SIDES.into_iter().flat_map(|side| [(side, "0"), (side, "")]) {
        let samples = samples(side, 3);
        for (victim, at) in (0..3).flat_map(|victim| (1..side).map(move |at| (victim, at))) {
            let mut written = Vec::from_iter(samples.iter().map(|grid| rows(grid, blank, ",")));
            written[victim].insert(at, String::new());
            let text = Vec::from_iter(written.iter().map(|rows| rows.join("\n"))).join("\n\n");
            assert_eq!(grids(&text), all(&samples), "\n{text}");
        }
    }
}

#[test]
fn lines_may_have_lost_their_last_tabs() {
    let samples = samples(9, 3);
    let lines = samples.iter().flat_map(|grid| rows(grid, "", "\t"));
    let text = String::from_iter(lines.map(|row| format!("{}\n", row.trim_end())));
    assert_eq!(grids(&text), all(&samples), "\n{text}\n{:?}", read(&text));
}

#[test]
fn the_first_line_may_give_the_number_of_puzzles() {
    for (side, count) in [(9, 1), (9, 17), (9, 1000), (4, 3), (4, 1000), (6, 12), (16, 2)] {
        let samples = samples(side, count);
        let listed = String::from_iter(samples.iter().map(|grid| one_line(grid) + "\n"));
        let drawn =
            String::from_iter(samples.iter().map(|it| rows(it, "0", " ").join("\n") + "\n\n"));
        for text in [format!("{count}\n{listed}"), format!("{count}\n\n{drawn}")] {
            assert!(grids(&text) == all(&samples), "{count} of side {side}");
        }
    }
    let short = format!("5\n{}\n", one_line(&samples(9, 1)[0]));
    let error = try_read(Cursor::new(short), false).unwrap_err().to_string();
    assert_eq!(error, "line 1 gives 5 as the number of puzzles, but there are 1");
}

#[test]
fn grids_may_stand_side_by_side() {
    let samples = samples(9, 6);
    let layouts: [(Layout, &str); 5] = [
        (Box::new(|grid| rows(grid, ".", "")), "   "),
        (Box::new(|grid| rows(grid, "0", " ")), "    "),
        (Box::new(|grid| rows(grid, "0", ",")), ","),
        (Box::new(|grid| rows(grid, "", ";")), ";;"),
        (Box::new(|grid| framed(grid, '.', ("|", "+-------+-------+-------+"))), "  "),
    ];
    for ((layout, between), across) in layouts.iter().flat_map(|it| [(it, 2), (it, 3)]) {
        let block = |grids: &[Grid]| {
            let drawn = Vec::from_iter(grids.iter().map(|grid| layout(grid)));
            let line = |at: usize| Vec::from_iter(drawn.iter().map(|it| &*it[at])).join(between);
            String::from_iter((0..drawn[0].len()).map(|at| line(at) + "\n"))
        };
        let text = Vec::from_iter(samples.chunks(across).map(block)).join("\n");
        assert_eq!(grids(&text), all(&samples), "\n{text}\n{:?}", read(&text));
    }
    let solved = rows(&samples[0], ".", "").into_iter().map(|row| row + "  987654321\n");
    assert_eq!(grids(String::from_iter(solved)), all(&samples[..1]));
}

#[test]
fn a_pipe_that_pauses_after_each_line_changes_nothing() {
    for side in SIDES {
        let samples = samples(side, 3);
        for layout in layouts() {
            let text = String::from_iter(samples.iter().map(|it| layout(it).join("\n") + "\n\n"));
            assert_eq!(read_slowly(&text, 1), read(&text), "{text}");
        }
    }
}

#[test]
fn sizes_and_forms_can_be_mixed() {
    let samples = [9, 4, 16, 6, 12, 9].map(|side| samples(side, 1).remove(0));
    assert_eq!(grids(samples.each_ref().map(|grid| one_line(grid)).join("\n")), all(&samples));
    assert_eq!(
        grids(samples.each_ref().map(|g| rows(g, ".", "").join("\n")).join("\n\n")),
        all(&samples)
    );
}

#[test]
fn names_and_dates_beside_listed_puzzles_are_not_puzzles() {
    let sample = samples(9, 1).remove(0);
    for text in [
        r#"[["Easy", "@", "$"], ["Hard", "@", "$"]]"#,
        r#"{"columns": ["id", "puzzle"], "data": [[1, "@"], [2, "@"]]}"#,
        "2024-03-12\n@\n2024-03-13\n@",
        "Puzzle, easy\nby Ann, 2024\n@\n@",
    ] {
        let text = text.replace('@', &one_line(&sample)).replace('$', &"123456789".repeat(9));
        assert_eq!(grids(&text), vec![Some(sample.clone()); 2], "{text}");
    }
}

#[test]
fn one_line_can_hold_several_puzzles() {
    let samples = samples(9, 3);
    let lines = Vec::from_iter(samples.iter().map(|grid| one_line(grid)));
    assert_eq!(grids(format!("[\"{}\"]", lines.join("\",\""))), all(&samples));
    assert_eq!(grids(lines.join(" ")), all(&samples));
}

#[test]
fn the_fast_path_for_plain_lines_changes_nothing() {
    let (samples, mut random) = (samples(9, 50), Random::new(1));
    let solution = format!(",{}", "123456789".repeat(9));
    for _ in 0..100 {
        let mut line = |grid: &Grid| {
            let tail =
                ["", "", "\r", " 1.2", ",easy", &solution, "5", "\n"][random.below(8) as usize];
            let lead = [
                "",
                "",
                "No #1,",
                "7,",
                "8,",
                "77",
                "# ",
                "a1 ",
                r#"{"my_id": -1, "the puzzle": ""#,
            ][random.below(9) as usize];
            format!("{lead}{}{tail}\n", one_line(grid))
        };
        let text = format!("Mixed\n{}", String::from_iter(samples.iter().map(&mut line)));
        // The fast path takes no line that begins with a bar.
        let indented = String::from_iter(text.split_inclusive('\n').map(|line| {
            if line.starts_with(['#', '\n']) { line.into() } else { format!("|{line}") }
        }));
        assert_eq!(read(&text), read(indented));
    }
}

#[test]
fn the_fast_path_for_grids_changes_nothing() {
    let (samples, layouts, mut random) = (samples(9, 6), layouts(), Random::new(2));
    let gaps = ["\n\n", "\n\n", "\nGrid 2\n", "\n\nBy Ann\n", "\n", "\n\n\n", "\n12\n", "\n# 1\n"];
    let slips = ["", "", "0", ".", "7", "x", "\n", " ", "\"", "2016.3.45"];
    for layout in layouts.iter().cycle().take(20 * layouts.len()) {
        let mut below = |count: usize| random.below(count as u32) as usize;
        let grid = |grid: &Grid| layout(grid).join("\n") + gaps[below(gaps.len())];
        let mut text = Vec::from_iter(String::from_iter(samples.iter().map(grid)).chars());
        let at = below(text.len());
        text.splice(at..at + below(2), slips[below(slips.len())].chars());
        // A grid that arrives a few bytes at a time is never whole, so the fast path cannot take it.
        let text = String::from_iter(text);
        assert_eq!(read(&text), read_slowly(&text, 5), "\n{text}");
    }
}

#[test]
fn a_whole_sheet_of_empty_rows_is_passed_over() {
    let samples = samples(9, 2);
    let [first, second] = [0, 1].map(|i| rows(&samples[i], "0", ",").join("\n"));
    let empty = ",,,,,,,,\n".repeat(1 << 20);
    assert_eq!(grids(format!("{first}\n{empty}{second}\n{empty}")), all(&samples));
}

#[test]
#[ignore = "needs TRYBACK_CORPUS"]
fn the_corpus_formats_give_every_puzzle() {
    let files = [
        ("formats/advanced001.ss", 1),
        ("formats/easy.ss", 1),
        ("formats/euler96_grids.txt", 50),
        ("formats/gs6-medium.opensudoku", 100),
        ("formats/kaggle_1m_head.csv", 1000),
        ("formats/kaggle_9m_head.csv", 99),
        ("formats/qqwing.csv", 3),
        ("formats/qqwing_readable.txt", 3),
        ("formats/simple-sudoku_easy.sdm", 100),
        ("formats/simple-sudoku_hard.sdm", 100),
        ("formats/snow2005.sdm", 100),
        ("formats/swadge_003.sdk", 1),
        ("rated.txt", 600),
        ("4x4.txt", 100),
        ("16x16.txt", 100),
    ];
    for (name, count) in files {
        let text = common::corpus::read(&format!("sudoku/{name}"));
        let open = |entry: &Entry| entry.1.as_ref().is_ok_and(|grid| grid.contains(&0));
        let entries = read(text);
        assert!(entries.len() == count && entries.iter().all(open), "{name}: {entries:?}");
    }
}
