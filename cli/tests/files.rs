//! Each file in `files/` stands for a kind of input that is easy to misread.

mod common;

use common::{Run, command, piped};
use tryback::sudoku::{Shape, Symbols};

fn path(name: &str) -> String {
    format!("{}/tests/files/{name}", env!("CARGO_MANIFEST_DIR"))
}

fn run(args: &str, name: &str) -> Run {
    command(args).arg(path(name)).output().unwrap().into()
}

/// `@` for each line that is a valid full grid, and `!` for each error.
fn outline(run: &Run) -> String {
    let is_solution = |line: &str| {
        let symbols = Symbols::detect(line.chars());
        let grid: Option<Vec<u8>> =
            line.chars().map(|c| symbols.digit(c).filter(|&it| it > 0)).collect();
        grid.is_some_and(|grid| Shape::of_cells(grid.len()).and_then(|it| it.check(&grid)).is_ok())
    };
    let mark = |line: &str| {
        if line.starts_with("error: line ") {
            '!'
        } else if is_solution(line) {
            '@'
        } else {
            '?'
        }
    };
    run.out.lines().map(mark).collect()
}

#[test]
fn each_sudoku_is_answered_or_reported() {
    for (name, expected, message) in [
        ("hash.json", "@@@", ""),
        ("hash.jsonl", "@@@", ""),
        ("hash.opensudoku", "@@@", ""),
        ("hash.csv", "@@", ""),
        ("hash-refused.json", "@@", ""),
        ("label-6x6.txt", "@@", ""),
        ("label-rows.txt", "@@", ""),
        ("label-commas.csv", "@@", ""),
        ("typo-4x4.txt", "!@", "line 1: the text at (2,0)"),
        ("typo-6x6.txt", "!@", "line 1"),
        ("na-first.csv", "!@", "line 2: \"N/A\""),
        ("savetxt.txt", "@", ""),
        ("minus1.json", "@", ""),
        ("pause16.txt", "@", ""),
        ("state.sdk", "@", "line 11: the progress of this saved game is skipped"),
        ("saved.ss", "@", "line 13: the progress of this saved game is skipped"),
        ("export.opensudoku", "!", "an OpenSudoku saved game"),
        ("hodoku-placed.txt", "@", ""),
        ("hodoku-removed.txt", "!", "HoDoKu"),
        ("marks-729.txt", "!", "pencil marks"),
        ("marks-grid.txt", "!", "pencil marks"),
        ("marks.sdx", "!", "pencil marks"),
        ("size25.txt", "!", "25 rows of 25 cells"),
    ] {
        let run = run("sudoku solve", &format!("sudoku/{name}"));
        assert_eq!(outline(&run), expected, "{name}: {run:?}");
        assert_eq!(run.err.is_empty(), message.is_empty(), "{name}: {run:?}");
        run.ends(if expected.contains('!') { 2 } else { 0 }, message);
    }
}

#[test]
fn a_large_sudoku_is_answered_in_its_own_symbols() {
    let (hex, letters) = ("0123456789ABCDEF", "ABCDEFGHIJKLMNOP");
    for (name, alphabet) in
        [("hex16.csv", hex), ("hex16-dots.txt", hex), ("letters16.txt", letters)]
    {
        let name = format!("sudoku/{name}");
        let (text, run) =
            (std::fs::read_to_string(path(&name)).unwrap(), run("sudoku solve", &name));
        let clues: Vec<_> = match text.contains(',') {
            true => {
                text.split([',', '\n']).map(|field| field.chars().next().unwrap_or('.')).collect()
            }
            false => text.lines().flat_map(str::chars).collect(),
        };
        assert_eq!(outline(&run), "@");
        let mut cells = run.out.trim_end().chars().zip(clues);
        assert!(cells.all(|(cell, clue)| alphabet.contains(cell) && (clue == '.' || clue == cell)));
        assert_eq!(piped("sudoku solve", &run.out).answer(), run.out);
    }
}

#[test]
fn a_pause_after_a_row_that_looks_like_a_small_puzzle_changes_nothing() {
    let text = std::fs::read(path("sudoku/pause16.txt")).unwrap();
    assert_eq!(common::sudoku::read_slowly(&text, 17), common::sudoku::read(&text));
}

#[test]
fn a_maze_has_its_stated_ends_and_all_its_rows() {
    for (name, start, goal, moves) in [
        ("ends-above.txt", "0,2", "2,0", 4),
        ("ends-in-code.txt", "0,2", "2,0", 4),
        ("startPos.json", "0,2", "2,0", 4),
        ("exits.json", "0,0", "", 2),
        ("pandas.csv", "0,0", "2,2", 4),
        ("start-and-one-door.txt", "1,1", "4,5", 7),
    ] {
        let path = run("maze --path", &format!("maze/{name}")).answer();
        assert!(path.starts_with(start) && path.trim_end().ends_with(goal), "{name}: {path}");
        assert_eq!(path.matches(' ').count(), moves, "{name}");
    }
    for name in ["first-row-note.txt", "first-row-label.txt", "first-row-typo.txt"] {
        run("maze", &format!("maze/{name}")).ends(2, "line 1, column ");
    }
    run("maze", "maze/trimmed-row.txt").ends(2, "line 3, column 1: the blank line above");
}

#[test]
fn one_may_mean_a_wall() {
    for name in ["maze/1-is-wall.csv", "maze/1-is-wall-marked.csv"] {
        assert!(run("maze --path", name).err.contains("--open 0"), "{name}");
    }
    let path = "1,1 2,1 3,1 3,2 3,3 2,3 1,3\n";
    assert_eq!(run("maze --path --open 0", "maze/1-is-wall-marked.csv").answer(), path);
    assert_eq!(
        run("maze --path --open 0 --from 1,1 --to 1,3", "maze/1-is-wall.csv").answer(),
        path
    );
}

#[test]
fn each_cover_is_read_as_it_was_meant() {
    for (name, expected) in [
        ("spaces.tsv", "mon \"Ann Lee\"\ntue \"Ann Lee\"\n"),
        ("spaces.csv", "\"Ann Lee\"\n\"Bob Ray\"\n"),
        ("colour-case.dlx", "a van:North\nb van:north\n"),
        ("semicolon-item.dlx", "a b ;\n"),
        ("bar-touching.dlx", "a x\nb y\n"),
    ] {
        assert_eq!(run("cover --all", &format!("cover/{name}")).answer(), expected, "{name}");
    }
    let cost_first = run("cover", "cover/cost-first.dlx");
    cost_first.ends(0, "line 3: a line that begins with | is a comment, but 2 of them look like");
    assert!(cost_first.out.ends_with("| cost 9\n"));
    run("cover", "cover/decimal-comma.dlx").ends(2, "line 2: \"|7,5\"");
}

#[cfg(unix)]
#[test]
fn a_picture_never_destroys_a_file() {
    use std::fs::{self, File};
    let folder = tempfile::tempdir().unwrap();
    let [input, link, old] = ["in.txt", "link.svg", "old.svg"].map(|name| folder.path().join(name));
    std::os::unix::fs::symlink(&input, &link).unwrap();
    for (args, text) in [("maze --svg", "11\n11\n"), ("sudoku solve --svg", "1..4..1..3..4..3\n")] {
        fs::write(&input, text).unwrap();
        for target in [&input, &link] {
            Run::from(command(args).args([target, &input]).output().unwrap())
                .ends(2, "it is the input");
        }
        let redirected = command(args).arg(&input).stdin(File::open(&input).unwrap()).output();
        Run::from(redirected.unwrap()).ends(2, "it is the input");
        assert_eq!(fs::read_to_string(&input).unwrap(), text);
    }
    // With no room for a file, the write fails.
    fs::write(&old, "the old picture").unwrap();
    let script = r#"trap '' XFSZ; ulimit -f 0; "$0" queens 8 --svg "$1""#;
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_tryback")]).arg(&old);
    Run::from(shell.output().unwrap()).ends(2, "cannot write");
    assert_eq!(fs::read_to_string(&old).unwrap(), "the old picture");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);
}
