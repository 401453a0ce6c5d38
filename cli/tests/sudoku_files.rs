//! The Sudoku reader, on files as people save, type and damage them.

mod common;

use std::io::{self, Read};
use tryback::Random;
use tryback::sudoku::{Shape, symbol};
use tryback_cli::input;
use tryback_cli::readers::MAX_IDLE_LINES;
use tryback_cli::readers::sudoku::{Puzzles, Reader};

type Grid = Vec<u8>;
type Entry = (u64, Result<Grid, String>);
const SIDES: [usize; 5] = [4, 6, 9, 12, 16];

fn try_read(source: impl Read, live: bool) -> anyhow::Result<Vec<Entry>> {
    let (mut reader, mut puzzles) = (Reader::new(input::decoded(source), live), Puzzles::default());
    while reader.read(&mut puzzles, 7)? {}
    let owned = puzzles.iter().map(|(line, p)| (line, p.map(Vec::from).map_err(String::from)));
    Ok(owned.collect())
}

fn read(text: impl AsRef<[u8]>) -> Vec<Entry> {
    try_read(text.as_ref(), false).unwrap()
}

/// Each grid that was read, or `None` for a puzzle that the command would refuse.
fn grids(text: impl AsRef<[u8]>) -> Vec<Option<Grid>> {
    let sound = |grid: &Grid| Shape::of_cells(grid.len()).unwrap().check(grid).is_ok();
    read(text).into_iter().map(|(_, puzzle)| puzzle.ok().filter(sound)).collect()
}

fn all(grids: &[Grid]) -> Vec<Option<Grid>> {
    grids.iter().cloned().map(Some).collect()
}

/// Grids with no clash, in which every row has a clue and a blank.
fn samples(side: usize, count: usize) -> Vec<Grid> {
    let (shape, mut random) = (Shape::of_cells(side * side).unwrap(), Random::new(side as u64));
    let sample = |_| {
        let mut digits: Vec<u8> = (1..=side as u8).collect();
        random.shuffle(&mut digits);
        let row = |row: usize| {
            let shift = row % shape.box_rows() * shape.box_cols() + row / shape.box_rows();
            let mut shown: Vec<bool> = (0..side).map(|col| col < side / 2).collect();
            random.shuffle(&mut shown);
            Vec::from_iter((0..side).map(|col| digits[(shift + col) % side] * u8::from(shown[col])))
        };
        (0..side).flat_map(row).collect()
    };
    (0..count).map(sample).collect()
}

fn one_line(grid: &[u8]) -> String {
    grid.iter().map(|&digit| symbol(digit)).collect()
}

/// The rows of a grid, with its digits as numbers wherever the cells stand apart.
fn rows(grid: &[u8], blank: &str, between: &str) -> Vec<String> {
    let cell = |&digit: &u8| match digit {
        0 => blank.to_string(),
        _ if between.is_empty() => symbol(digit).to_string(),
        _ => digit.to_string(),
    };
    let row = |row: &[u8]| Vec::from_iter(row.iter().map(cell)).join(between);
    grid.chunks(grid.len().isqrt()).map(row).collect()
}

fn framed(grid: &[u8], blank: char, (wall, rule): (&str, &str)) -> Vec<String> {
    let shape = Shape::of_cells(grid.len()).unwrap();
    let mut lines = vec![rule.to_string()];
    for band in grid.chunks(shape.side() * shape.box_rows()) {
        for row in band.chunks(shape.side()) {
            let cell = |&digit: &u8| format!("{} ", if digit == 0 { blank } else { symbol(digit) });
            let part = |part: &[u8]| format!("{wall} {}", String::from_iter(part.iter().map(cell)));
            lines.push(String::from_iter(row.chunks(shape.box_cols()).map(part)) + wall);
        }
        lines.push(rule.to_string());
    }
    lines
}

type Layout = Box<dyn Fn(&[u8]) -> Vec<String>>;

/// Ways of writing one grid on several lines.
fn layouts() -> Vec<Layout> {
    let each =
        |change: fn(String) -> String, blank: &'static str, between: &'static str| -> Layout {
            Box::new(move |grid| rows(grid, blank, between).into_iter().map(change).collect())
        };
    let mut layouts = vec![
        each(|row| row.to_lowercase(), ".", ""),
        each(|row| format!("  {row}  # a remark"), ".", " "),
        each(|row| format!("{row},"), "", ","),
        each(|row| format!("{row};;;;;;;"), "", ";"),
        each(|row| format!(",{row}"), "0", ","),
        each(|row| format!("\"{row}\""), "", "\";\""),
        each(|row| format!("[{row}],"), "0", ", "),
        each(|row| format!("  [\n    {row}\n  ],"), "null", ",\n    "),
        each(|row| row.replace('1', "１"), "．", "\u{3000}"),
        each(|row| format!("| {row} |"), " ", " | "),
        Box::new(|grid| framed(grid, '.', ("|", "+-------+-------+"))),
        Box::new(|grid| framed(grid, '·', ("│", "├───────┼───────┤"))),
        Box::new(|grid| framed(grid, ' ', ("|", ".-------.-------."))),
    ];
    for blank in [".", "0", "_", "-", "*", "x"] {
        layouts.extend(["", " ", ","].map(|between| each(|row| row, blank, between)));
    }
    layouts.extend([",", ";", "\t", ", "].map(|between| each(|row| row, "", between)));
    layouts
}

/// Ways of writing one grid on one line.
const LISTINGS: [fn(&[u8]) -> String; 8] = [
    one_line,
    |grid| one_line(grid).replace('.', "0"),
    |grid| format!("{}  2.3", one_line(grid)),
    |grid| format!("17;\"{}\";easy;", one_line(grid)),
    |grid| format!("  <game data='{}' />", one_line(grid)),
    |grid| {
        format!(
            "{{\"id\":\"3f2504e0-4f89-41d3-9a0c-0305e82c3301\",\"puzzle\":\"{}\"}}",
            one_line(grid)
        )
    },
    |grid| rows(grid, ".", "").join("/"),
    |grid| format!("board = [[{}]]", rows(grid, "0", ",").join("], [")),
];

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
fn titles_are_passed_over() {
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
            assert_eq!(try_read(Trickle(&bytes, most), true).unwrap(), clean);
        }
    }
}

/// Gives so many bytes at a time.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&mut self.0).take(self.1 as u64).read(buffer)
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
fn an_empty_row_that_could_be_the_first_or_the_last_is_reported() {
    let text = format!(",,,,,,,,\n5,,,,,,,,\n{},,,,,,,,\n", ",,,,,,,,\n".repeat(6) + ",,,,,,,,1\n");
    let entries = read(text);
    assert!(
        matches!(&entries[..], [(_, Err(cause))] if cause.contains("empty row")),
        "{entries:?}"
    );
}

#[test]
fn a_damaged_line_is_one_error_in_its_place() {
    let samples = samples(9, 3);
    let solution = "123456789".repeat(9);
    let wrappings = [("", ""), ("", &format!(",{solution}")[..]), ("0a1b2c3d4e5f ", " 1.2")]
        .map(|(before, after)| (before.to_string(), after.to_string()));
    for (blank, (before, after)) in
        [".", "0"].into_iter().flat_map(|b| wrappings.iter().map(move |w| (b, w)))
    {
        for victim in 0..3 {
            let whole = one_line(&samples[victim]).replace('.', blank);
            let cut = (1..81).map(|length| whole[..length].to_string());
            let slips =
                ["z", "x", "#", "é", "oo", "\0", "55", "", " "].into_iter().flat_map(|slip| {
                    [1, 16, 36, 44, 79]
                        .map(|at| format!("{}{slip}{}", &whole[..at], &whole[at + 1..]))
                });
            for damaged in cut.chain(slips) {
                let line = |i: usize| {
                    let text = one_line(&samples[i]).replace('.', blank);
                    format!("{before}{}{after}\n", if i == victim { &damaged } else { &text })
                };
                let text = String::from_iter((0..3).map(line));
                if let Err(error) = try_read(text.as_bytes(), false) {
                    // Only the end of the file shows that a number at its top is no count.
                    let cause = format!("line 1 gives {damaged} as the number of puzzles");
                    assert!(error.to_string().starts_with(&cause), "{text}");
                    continue;
                }
                let mut expected = all(&samples);
                expected[victim] = None;
                assert_eq!(grids(&text), expected, "\n{text}\n{:?}", read(&text));
                assert_eq!(read(&text)[victim].0, victim as u64 + 1);
            }
        }
    }
}

#[test]
fn a_damaged_grid_is_one_error_in_its_place() {
    let damages: [fn(&mut Vec<String>, usize); 6] = [
        |rows, at| drop(rows.remove(at)),
        |rows, at| rows.insert(at, rows[at].clone()),
        |rows, at| rows[at].truncate(5),
        |rows, at| rows[at].push('7'),
        |rows, at| rows[at].replace_range(2..3, "z"),
        |rows, at| rows.truncate(at.max(1)),
    ];
    for side in [6, 9, 12, 16] {
        let samples = samples(side, 3);
        for (victim, at) in (0..3).flat_map(|victim| (0..side).map(move |at| (victim, at))) {
            let mut expected = all(&samples);
            expected[victim] = None;
            for (damage, between) in
                damages.iter().flat_map(|d| ["\n\n", "\nGrid 2\n"].map(|b| (d, b)))
            {
                let mut written = Vec::from_iter(samples.iter().map(|grid| rows(grid, ".", "")));
                damage(&mut written[victim], at);
                let text = Vec::from_iter(written.iter().map(|rows| rows.join("\n"))).join(between);
                assert_eq!(grids(&text), expected, "\n{text}\n{:?}", read(&text));
            }
        }
    }
}

#[test]
fn a_lost_row_among_grids_with_no_gaps_shifts_nothing() {
    let samples = samples(9, 100);
    for lost in (0..900).step_by(23) {
        let mut lines = Vec::from_iter(samples.iter().flat_map(|grid| rows(grid, "0", "")));
        lines.remove(lost);
        let found = grids(lines.join("\n"));
        assert_eq!((found.len(), &found[lost / 9]), (100, &None));
        for (index, (found, sample)) in found.iter().zip(&samples).enumerate() {
            // The row may as well be missing from a neighbour, if that leads to no clash.
            let unclear = found.is_none() && index.abs_diff(lost / 9) <= 1;
            assert!(unclear || found.as_ref() == Some(sample), "grid {index} without row {lost}");
        }
    }
}

#[test]
fn blank_lines_may_part_bands_as_well_as_grids() {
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
fn lines_may_have_lost_their_last_tabs() {
    let samples = samples(9, 3);
    let lines = samples.iter().flat_map(|grid| rows(grid, "", "\t"));
    let text = String::from_iter(lines.map(|row| format!("{}\n", row.trim_end())));
    assert_eq!(grids(&text), all(&samples), "\n{text}\n{:?}", read(&text));
}

#[test]
fn text_in_a_list_is_a_bad_puzzle_unless_it_is_clearly_a_title() {
    let sample = samples(9, 1).remove(0);
    for (text, expected) in [
        ("@\nnot a puzzle\n@", "@!@"),
        ("My list\n@\n@\nhello", "@@!"),
        ("@\n\nMore\n@\nHard ones\n@\n@\nBy Ann:\n@", "@@@@@"),
        ("Monday\n@\nTuesday\n@\nWednesday\n@", "@@@"),
        ("My list\n@\nnot a puzzle\n@\n@\n@", "@!@@@"),
        ("My list\n@\nn/a", "@!"),
        ("My list\n@\nmissing, sorry\n@\n@", "@!@@"),
        ("My list\n@\nlost\n\nMore\n@", "@!@"),
        ("My list\n@\n53oo7oooo6oo195\n@", "@!@"),
        ("My list\n1..4..1..wer...3\n@", "!@"),
        ("Grid 1\n@\nGrid 2\nGrid 3\n@\nGrid 4\n", "@!@!"),
        ("<a>\n<game data='4..3..7.' />\n<game data='@' />\n<game data='4", "!@!"),
    ] {
        let expected = Vec::from_iter(expected.chars().map(|c| (c == '@').then(|| sample.clone())));
        assert_eq!(grids(text.replace('@', &one_line(&sample))), expected, "{text}");
    }
}

#[test]
fn a_mistyped_small_puzzle_costs_no_other() {
    let sample = samples(4, 1).remove(0);
    for (text, place) in [("@\n@\n1..4..1..3..4..", 2), ("My list\n1..4..1..3..4..\n@\n@", 0)] {
        let mut expected = vec![Some(sample.clone()); 3];
        expected[place] = None;
        assert_eq!(grids(text.replace('@', &one_line(&sample))), expected, "{text}");
    }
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
    let error = try_read(short.as_bytes(), false).unwrap_err().to_string();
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
            assert_eq!(try_read(Trickle(text.as_bytes(), 1), true).unwrap(), read(&text), "{text}");
        }
    }
}

#[test]
fn text_in_a_cell_is_named() {
    let sample = samples(9, 1).remove(0);
    for (between, text) in [("\n", "n/a"), ("\n", "Infinity"), (",", "Infinity")] {
        let mut rows = rows(&sample, "0", ",");
        rows[0].replace_range(4..5, text);
        let entries = read(rows.join(between));
        assert!(
            matches!(&entries[..], [(1, Err(cause))] if cause.contains("(0,2)")),
            "{entries:?}"
        );
    }
    for (at, place) in [(0, "(4,0)"), (16, "(4,8)")] {
        let mut rows = rows(&sample, "0", ",");
        rows[4].replace_range(at..=at, "#N/A");
        let entries = read(rows.join("\n"));
        assert!(matches!(&entries[..], [(1, Err(cause))] if cause.contains(place)), "{entries:?}");
    }
    assert_eq!(grids(rows(&sample, "0", " ").join(" ").replacen('0', "nothing", 2)), [None]);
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
fn one_line_can_hold_several_puzzles() {
    let samples = samples(9, 3);
    let lines = Vec::from_iter(samples.iter().map(|grid| one_line(grid)));
    assert_eq!(grids(format!("[\"{}\"]", lines.join("\",\""))), all(&samples));
    assert_eq!(grids(lines.concat()), all(&samples));
}

#[test]
fn the_short_cut_for_plain_lines_changes_nothing() {
    let (samples, mut random) = (samples(9, 50), Random::new(1));
    let solution = format!(",{}", "123456789".repeat(9));
    for _ in 0..100 {
        let mut line = |grid: &Grid| {
            let tail =
                ["", "", "\r", " 1.2", ",easy", &solution, "5", "\n"][random.below(8) as usize];
            let lead =
                ["", "", "", "7,", "8,", "77", "# ", "a1 ", r#"{"my_id": -1, "the puzzle": ""#]
                    [random.below(9) as usize];
            format!("{lead}{}{tail}\n", one_line(grid))
        };
        let text = String::from_iter(samples.iter().map(&mut line));
        // The short cut takes no line that begins with a bar.
        let indented = String::from_iter(text.split_inclusive('\n').map(|line| {
            if line.starts_with(['#', '\n']) { line.into() } else { format!("|{line}") }
        }));
        assert_eq!(read(&text), read(indented));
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
fn the_short_cut_for_grids_changes_nothing() {
    let (samples, mut random) = (samples(9, 40), Random::new(1));
    for layout in layouts() {
        for (between, end) in [("\n", "\n"), ("\n\n", "\r\n"), ("Grid 7\n", "\n"), ("\n12\n", "\n")]
        {
            let mut text = String::new();
            for grid in &samples {
                let (mut lines, at) = (layout(grid), random.below(9) as usize);
                match random.below(24) {
                    0 => drop(lines.remove(at)),
                    1 => lines.insert(at, String::new()),
                    2 => lines[at] = lines[at].replace('3', "4"),
                    3 => lines[at] = lines[at].replace('3', "z"),
                    4 => lines.push(lines[at].clone()),
                    _ => {}
                }
                text += &format!("{between}{}\n", lines.join("\n")).replace('\n', end);
            }
            // The short cut needs more text at a time than this.
            let slowly = try_read(Trickle(text.as_bytes(), 64), false).unwrap();
            assert_eq!(read(&text), slowly, "{text}");
        }
    }
}

#[test]
fn endless_input_is_refused() {
    let refusal = |source: &mut dyn Read| try_read(source, false).unwrap_err().to_string();
    assert!(refusal(&mut io::repeat(0)).contains("not text"));
    assert!(refusal(&mut io::repeat(b'[')).contains("line 1 is over the limit"));
    assert!(refusal(&mut io::repeat(b'\n')).contains(&MAX_IDLE_LINES.to_string()));
}

#[test]
fn public_formats_give_every_puzzle() {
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
        let Some(text) = common::corpus::text(&format!("sudoku/{name}")) else { return };
        let open = |entry: &Entry| entry.1.as_ref().is_ok_and(|grid| grid.contains(&0));
        let entries = read(text);
        assert!(entries.len() == count && entries.iter().all(open), "{name}: {entries:?}");
    }
}
