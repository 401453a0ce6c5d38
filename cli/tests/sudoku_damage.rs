//! The Sudoku reader, on damaged files and awkward names.

mod common;

use common::sudoku::*;
use serde_json::json;
use std::io::{self, Cursor, Read};
use tryback::Random;
use tryback_cli::readers::MAX_IDLE_LINES;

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
                if let Err(error) = try_read(Cursor::new(text.clone()), false) {
                    // Only the end of the file shows that a number at its top is no count.
                    let cause = format!("line 1 gives {damaged} as the number of puzzles");
                    assert!(error.to_string().starts_with(&cause), "{text}");
                    continue;
                }
                let mut expected = all(&samples);
                expected[victim] = None;
                let warnings = try_read(Cursor::new(text.clone()), false).unwrap().1;
                if victim == 0
                    && damaged.len() < 15
                    && warnings.iter().any(|it| it.starts_with("line 1: "))
                {
                    // A name with a few cells beside it may be the title of the file.
                    assert_eq!(grids(&text), expected[1..]);
                    continue;
                }
                assert_eq!(grids(&text), expected, "\n{text}\n{:?}", read(&text));
                assert_eq!(read(&text)[victim].0, victim as u64 + 1);
            }
        }
    }
}

#[test]
fn a_damaged_grid_is_one_error_in_its_place() {
    let damages: [fn(&mut Vec<String>, usize); 5] = [
        |rows, at| drop(rows.remove(at)),
        |rows, at| rows[at].replace_range(4.., "."),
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
fn text_in_a_list_is_a_bad_puzzle_unless_it_is_clearly_a_title() {
    let sample = samples(9, 1).remove(0);
    for (text, expected) in [
        ("@\nnot a puzzle\n@", "@!@"),
        ("My list\n@\n@\nhello", "@@!"),
        ("@\n\nMore\n@\nHard ones\n@\n@\nBy Ann:\n@", "@@@@@"),
        ("Monday\n@\nTuesday\n@\nWednesday\n@", "@@@"),
        ("@\n@\nnot a puzzle\n@\n@", "@@!@@"),
        ("@\n@\n2024-03-12\n@", "@@@"),
        ("My list\n@\nn/a", "@!"),
        ("My list\n@\n@\nlost\n\nMore\n@", "@@!@"),
        ("@\n53oo7oooo6oo195\n@", "@!@"),
        ("My list\n1..4..1..wer...3\n@", "!@"),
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
    let sparse = format!("5,,,,7,,,,\n,inf,8,,,,,6,\n{}", ",,,,,,,,1\n".repeat(7));
    assert!(matches!(&read(sparse)[..], [(1, Err(cause))] if cause.contains("(1,1)")));
    for (at, place) in [(0, "(4,0)"), (16, "(4,8)")] {
        let mut rows = rows(&sample, "0", ",");
        rows[4].replace_range(at..=at, "#N/A");
        let entries = read(rows.join("\n"));
        assert!(matches!(&entries[..], [(1, Err(cause))] if cause.contains(place)), "{entries:?}");
    }
    assert_eq!(grids(rows(&sample, "0", " ").join(" ").replacen('0', "nothing", 2)), [None]);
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
fn endless_input_is_refused() {
    let refusal = |source: Box<dyn Read + Send>| try_read(source, false).unwrap_err().to_string();
    assert!(refusal(Box::new(io::repeat(0))).contains("not text"));
    assert!(refusal(Box::new(io::repeat(b'1'))).contains("line 1 is over the limit"));
    assert!(refusal(Box::new(io::repeat(b'\n'))).contains(&MAX_IDLE_LINES.to_string()));
}

#[test]
fn skipped_text_that_could_be_a_puzzle_gets_a_warning() {
    for (text, warning) in [
        ("My list\n@\nnot a puzzle\n@\n", "line 3: this line is taken as a title"),
        ("@\n#@\n", "line 2: this comment looks like a puzzle"),
        ("{\"puzzle\": \"@\"}\n{\"puzle\": null}\n", "line 2: this record has no puzzle"),
        ("{\"puzzle\": \"@\", \"current\": \"@\"}", "line 1: a second grid in this record"),
        ("puzzle,current\n@,@\n", "line 2: a grid outside the column of puzzles"),
    ] {
        let text = text.replace('@', &one_line(&samples(9, 1)[0]));
        let (entries, warnings) = try_read(Cursor::new(text), false).unwrap();
        assert!(entries.iter().all(|entry| entry.1.is_ok()), "{entries:?}");
        assert!(matches!(&warnings[..], [only] if only.starts_with(warning)), "{warnings:?}");
    }
}

#[test]
fn a_grid_with_an_extra_row_is_one_error() {
    for side in SIDES {
        let samples = samples(side, 3);
        let mut written = Vec::from_iter(samples.iter().map(|grid| rows(grid, ".", "").join("\n")));
        written[1] += &format!("\n{}", rows(&samples[0], ".", "")[0]);
        let mut expected = all(&samples);
        expected[1] = None;
        assert_eq!(grids(written.join("\n\n")), expected);
    }
}

#[test]
fn a_row_lost_among_grids_with_no_gaps_makes_them_one_error() {
    for (side, between) in SIDES.into_iter().flat_map(|side| [(side, "\n"), (side, "\n\n")]) {
        for lost in 0..3 * side {
            let mut lines =
                Vec::from_iter(samples(side, 3).iter().flat_map(|it| rows(it, "0", "")));
            lines.remove(lost);
            let entries = read(lines.join(between));
            assert!(matches!(&entries[..], [(1, Err(cause))] if cause.contains("not whole grids")));
        }
    }
}

#[test]
fn heavy_a_long_run_streams_and_no_shifted_grid_is_answered() {
    let samples = samples(9, 5000);
    let lines = Vec::from_iter(samples.iter().flat_map(|grid| rows(grid, "0", "")));
    assert!(grids(lines.join("\n")) == all(&samples));
    for (lost, answered) in [(5, 0), (14_399, 0), (14_500, 0), (15_800, 1600), (44_999, 4800)] {
        let entries = read([&lines[..lost], &lines[lost + 1..]].concat().join("\n"));
        let (good, bad) = entries.split_at(answered);
        assert!(good.iter().zip(&samples).all(|(entry, grid)| entry.1.as_ref() == Ok(grid)));
        assert!(!bad.is_empty() && bad.iter().all(|entry| entry.1.is_err()), "{lost}");
    }
}

/// A file of named puzzles in each format that has records.
fn record_files(puzzles: &[(String, Grid)]) -> Vec<String> {
    let each = |write: &dyn Fn(&str, &[u8]) -> String, between: &str| {
        Vec::from_iter(puzzles.iter().map(|(name, grid)| write(name, grid))).join(between)
    };
    let nested = |grid: &[u8]| json!(Vec::from_iter(grid.chunks(grid.len().isqrt())));
    let object = |name: &str, grid: &[u8]| json!({"name": name, "puzzle": one_line(grid)});
    let xml = |name: &str| quick_xml::escape::escape(name).into_owned();
    let csv = |name: &str| format!("\"{}\"", name.replace('"', "\"\""));
    vec![
        format!("[{}]", each(&|name, grid| object(name, grid).to_string(), ",")),
        format!(
            "{{\"puzzles\": [\n{}\n]}}\n",
            each(&|name, grid| format!("{:#}", object(name, grid)), ",\n")
        ),
        each(&|name, grid| object(name, grid).to_string(), "\n"),
        each(&|name, grid| json!({"board": nested(grid), "title": name}).to_string(), "\n"),
        format!(
            "<opensudoku>{}</opensudoku>",
            each(
                &|name, grid| format!("<game note=\"{}\" data=\"{}\"/>", xml(name), one_line(grid)),
                ""
            )
        ),
        format!(
            "<set>\n{}\n</set>\n",
            each(
                &|name, grid| format!(
                    "<game><name>{}</name><grid>{}</grid></game>",
                    xml(name),
                    one_line(grid)
                ),
                "\n"
            )
        ),
        format!(
            "name,puzzle\n{}\n",
            each(&|name, grid| format!("{},{}", csv(name), one_line(grid)), "\n")
        ),
        format!(
            "puzzle;title\n{}\n",
            each(&|name, grid| format!("{};{}", one_line(grid), csv(name)), "\n")
        ),
    ]
}

#[test]
fn heavy_any_text_in_a_name_changes_no_answer() {
    let (mut random, decoy) = (Random::new(15), one_line(&samples(9, 9)[8]));
    let pieces = [
        "#",
        "//",
        "%",
        "\"",
        "'",
        "\\",
        ",",
        ";",
        "\t",
        "\n",
        " ",
        ":",
        "<",
        ">",
        "&",
        "[",
        "]",
        "{",
        "}",
        "|",
        "Daily",
        "é",
        "数",
        "1",
        "2024-03-12",
        "N/A",
        "<!--",
        "[State]",
        "5 3 . . 7",
        "1..4..1..3..4..3",
        &decoy,
    ];
    for side in SIDES.into_iter().cycle().take(150) {
        let mut name = || {
            let length = random.below(6);
            String::from_iter(
                (0..length).map(|_| pieces[random.below(pieces.len() as u32) as usize]),
            )
        };
        let samples = samples(side, 5);
        for file in record_files(&Vec::from_iter(samples.iter().map(|grid| (name(), grid.clone()))))
        {
            assert_eq!(grids(&file), all(&samples), "\n{file}\n{:?}", read(&file));
            assert_eq!(read_slowly(&file, 61), read(&file), "\n{file}");
        }
    }
}

#[test]
fn json_may_be_fenced_or_have_a_comma_to_spare() {
    let samples = samples(9, 3);
    let files =
        record_files(&Vec::from_iter(samples.iter().map(|it| ("Daily #1".into(), it.clone()))));
    for file in &files[..4] {
        for text in [
            format!("```json\n{file}\n```\n"),
            format!("// saved\n{file}"),
            file.replace("\"}", "\",}"),
        ] {
            assert_eq!(grids(&text), all(&samples), "{text}");
        }
    }
    assert_eq!(grids(format!("My puzzles\n{}", files[0])), all(&samples));
    let cut = files[2].replacen("\"}\n", "\n", 1);
    assert_eq!(grids(cut), [None, Some(samples[1].clone()), Some(samples[2].clone())]);
}

#[test]
fn heavy_a_large_file_of_records_streams() {
    let samples = samples(9, 3000);
    let named = Vec::from_iter(
        samples.iter().enumerate().map(|(n, it)| (format!("Daily #{n}"), it.clone())),
    );
    for file in record_files(&named) {
        assert!(grids(&file) == all(&samples), "{}", &file[..200]);
        let (cut, _) = try_read(Cursor::new(file[..file.len() - 60].to_string()), false).unwrap();
        assert!(
            cut.iter().filter(|it| it.1.is_ok()).count() >= 2999 && cut.last().unwrap().1.is_err()
        );
    }
}

#[test]
fn heavy_no_puzzle_vanishes_without_a_message() {
    let (mut random, mut reported, mut lost) = (Random::new(15), 0, Vec::new());
    for side in SIDES {
        let samples = samples(side, 4);
        let mut files =
            record_files(&Vec::from_iter(samples.iter().map(|it| ("Daily #1".into(), it.clone()))));
        files.extend(
            LISTINGS.map(|write| String::from_iter(samples.iter().map(|it| write(it) + "\n"))),
        );
        for (layout, between) in layouts().iter().zip(["\n", "\n\n", "\nGrid 2\n"].iter().cycle()) {
            files
                .push(Vec::from_iter(samples.iter().map(|it| layout(it).join("\n"))).join(between));
        }
        for file in files.iter().flat_map(|file| std::iter::repeat_n(file, 40)) {
            let mut text = Vec::from_iter(file.chars());
            let at = random.below(text.len() as u32) as usize;
            let slips = [
                "", "", "z", "wer", "#", "%", " ", "\n", "\n\n", ",", "\"", "<", "]", "{", "é",
                "n/a",
            ];
            let slip = slips[random.below(slips.len() as u32) as usize];
            let length = [0, 1, 1, 3][random.below(4) as usize];
            text.splice(at..text.len().min(at + length), slip.chars());
            let text = String::from_iter(text);
            let Ok((entries, warnings)) = try_read(Cursor::new(text.clone()), false) else {
                continue;
            };
            let has_message = entries.iter().any(|it| it.1.is_err()) || !warnings.is_empty();
            if entries.len() < samples.len() && !has_message {
                lost.push(text.clone());
            }
            assert_eq!(read_slowly(&text, 23), entries, "\n{text}");
            reported += usize::from(has_message);
        }
    }
    assert!(lost.is_empty(), "{} files, such as\n{}", lost.len(), lost.join("\n====\n"));
    assert!(reported > 3000, "only {reported} files were reported");
}
