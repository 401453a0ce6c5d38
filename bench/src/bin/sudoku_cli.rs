//! `tryback sudoku solve`, from a file to a pipe, against the library's batch search in memory.
//!
//! When it is started under the name `tryback`, this program acts as that command, so both sides of
//! the comparison come from one build.

use std::io::{self, Read};
use std::os::unix::process::CommandExt;
use std::process::{Command, ExitCode, Stdio};
use std::{env, fs, path::Path};
use tryback::Search;
use tryback::sudoku::{Batch, parse};
use tryback_bench::{corpus, race, ratio, time, wanted};

/// Each set is repeated until the library takes about this many seconds.
const SECONDS: f64 = 0.2;

fn library(puzzles: &[[u8; 81]], rounds: usize) -> f64 {
    let (mut counts, mut solutions) = (vec![1; puzzles.len()], vec![[1; 81]; puzzles.len()]);
    let mut space = vec![0; Batch::WORDS];
    time(|| {
        for _ in 0..rounds {
            let batch = Batch::new(puzzles, 2, &mut counts, &mut solutions, &mut space);
            batch.unwrap().next_solution().unwrap();
        }
    })
}

fn command(file: &Path, threads: usize, puzzles: usize) -> f64 {
    let mut command = Command::new(env::current_exe().unwrap());
    command.arg0("tryback").args(["sudoku", "solve", "--threads", &threads.to_string()]).arg(file);
    let mut buffer = vec![0; 1 << 20];
    time(|| {
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut output = child.stdout.take().unwrap();
        let reads = std::iter::repeat_with(|| output.read(&mut buffer).unwrap());
        assert_eq!(reads.take_while(|&bytes| bytes > 0).sum::<usize>(), 82 * puzzles);
        assert!(child.wait().unwrap().success());
    })
}

fn compare(set: &str) -> io::Result<()> {
    let text = fs::read_to_string(corpus(&format!("sudoku/{set}.txt")))?;
    let puzzles: Vec<[u8; 81]> = text.lines().map(|line| parse(line).unwrap()).collect();
    let rounds = (SECONDS / library(&puzzles, 1)).ceil() as usize;
    let file = env::temp_dir().join(format!("tryback-{}.txt", std::process::id()));
    fs::write(&file, text.repeat(rounds))?;
    let (count, cores) = (puzzles.len() * rounds, std::thread::available_parallelism()?.get());
    let [library, one, all] = race(
        5,
        [&mut || library(&puzzles, rounds), &mut || command(&file, 1, count), &mut || {
            command(&file, cores, count)
        }],
    );
    let speed = count as f64 / library / 1e3;
    println!("{set:14} {speed:8.0} {:>11} {:>11}", ratio(library, one), ratio(library, all));
    fs::remove_file(file)
}

/// The rows of a puzzle, with `between` between cells.
fn rows(puzzle: &str, blank: &str, between: &str) -> Vec<String> {
    let cell = |symbol: char| if symbol == '.' { blank.into() } else { symbol.to_string() };
    let row = |row: usize| Vec::from_iter(puzzle[9 * row..][..9].chars().map(cell)).join(between);
    (0..9).map(row).collect()
}

/// The name of a form of file, its opening, one puzzle in it, and its end.
type Form = (&'static str, &'static str, fn(&str) -> String, &'static str);

const FORMS: [Form; 11] = [
    ("One line", "", |it| format!("{it}\n"), ""),
    ("One line, CRLF", "", |it| format!("{it}\r\n"), ""),
    ("CSV with names", "name,puzzle\n", |it| format!("Daily #1,{it}\n"), ""),
    ("JSON Lines", "", |it| format!("{{\"name\":\"Daily #1\",\"puzzle\":\"{it}\"}}\n"), ""),
    ("A JSON list of strings", "[", |it| format!("\"{it}\",\n"), "{}]"),
    ("XML", "<opensudoku>\n", |it| format!("<game data=\"{it}\"/>\n"), "</opensudoku>"),
    ("Nested lists", "", |it| format!("[[{}]]\n", rows(it, "0", ",").join("],[")), ""),
    ("One line of 81 fields", "", |it| rows(it, "0", ",").join(",") + "\n", ""),
    ("Plain grids", "", |it| rows(it, ".", "").join("\n") + "\n\n", ""),
    ("Grids under titles", "", |it| format!("Grid 1\n{}\n", rows(it, ".", "").join("\n")), ""),
    ("CSV grids", "", |it| rows(it, "", ",").join("\n") + "\n\n", ""),
];

/// Prints the microseconds for a puzzle in each form, at two sizes of file.
fn time_forms() -> io::Result<()> {
    let text = fs::read_to_string(corpus("sudoku/kaggle.txt"))?.replace('0', ".");
    let file = env::temp_dir().join(format!("tryback-{}.txt", std::process::id()));
    println!("{:24} {:>8} {:>8}", "µs a puzzle", "10,000", "100,000");
    for (name, opening, write, end) in FORMS {
        print!("{name:24}");
        for count in [10_000, 100_000] {
            let body = String::from_iter(text.lines().cycle().take(count).map(write));
            fs::write(&file, [opening, &body, end].concat())?;
            let [seconds] = race(3, [&mut || command(&file, 1, count)]);
            print!(" {:8.2}", seconds * 1e6 / count as f64);
        }
        println!();
    }
    fs::remove_file(file)
}

fn main() -> ExitCode {
    if env::args().next().is_some_and(|name| name == "tryback") {
        return tryback_cli::main();
    }
    println!("{:14} {:>8} {:>11} {:>11}", "", "1000/s", "--threads 1", "all cores");
    for set in ["kaggle", "17clue", "top1465", "hardest11plus", "hardest1106", "multi"] {
        if wanted(set) {
            compare(set).unwrap();
        }
    }
    if wanted("forms") {
        time_forms().unwrap();
    }
    ExitCode::SUCCESS
}
