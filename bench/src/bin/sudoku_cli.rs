//! `tryback sudoku solve`, from a file to a pipe, against the library's batch search in memory.
//!
//! With `tryback` as its name, this program is that command, so both sides are one build.

use std::io::{self, Read};
use std::os::unix::process::CommandExt;
use std::process::{Command, ExitCode, Stdio};
use std::{env, fs, path::Path};
use tryback::Search;
use tryback::sudoku::{Batch, parse};
use tryback_bench::{corpus, race, ratio, time, wanted};

/// Each set is repeated until the library takes about so many seconds.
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
    ExitCode::SUCCESS
}
