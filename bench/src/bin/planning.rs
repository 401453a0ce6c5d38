//! Planning problems, as exact covers: one solution or the cheapest, against CP-SAT on one thread.
//!
//! `planning/expected.tsv` in the corpus lists the problems, with their verdicts and CP-SAT's times.
//! If `TRYBACK_PEER_CPSAT` names a Python that has OR-Tools, those times are measured again. Arguments
//! name the problems to run, or the sets `everyday` and `hard`.

use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs, path::Path};
use tryback::cover::Spec;
use tryback::solver::{self, Options, Solver, Wanted};
use tryback::{Outcome, prelude::*};
use tryback_bench::{corpus, ratio, wanted};
use tryback_cli::readers::cover::Dlx;

/// What CP-SAT is given, and so what its unfinished runs count for.
const CPSAT_LIMIT: f64 = 10.0;

/// The verdict in the table's words, and the seconds that it took, setting up included.
fn solve(spec: &Spec, seed: u64, limit: Duration) -> (Option<String>, f64) {
    let (began, options) = (Instant::now(), Options { seed, ..Options::default() });
    let mut space = vec![0; solver::words(spec, Wanted::One, &options).unwrap()];
    let mut solver = Solver::new(spec, Wanted::One, &options, &mut space).unwrap();
    while solver.run(64).unwrap() != Outcome::Exhausted {
        if began.elapsed() > limit {
            return (None, began.elapsed().as_secs_f64());
        }
    }
    let verdict = match (solver.cost(), solver.stats().solutions) {
        (Some(cost), _) => format!("optimum {cost}"),
        (None, 0) => "infeasible".into(),
        (None, _) => "sat".into(),
    };
    (Some(verdict), began.elapsed().as_secs_f64())
}

/// CP-SAT's seconds with its default settings, and with the best of three settings.
fn cpsat(path: &Path, recorded: [&str; 2]) -> [f64; 2] {
    let parse = |[default, best]: [&str; 2]| {
        let default = default.parse().unwrap_or(CPSAT_LIMIT);
        [default, best.parse().unwrap_or(default).min(default)]
    };
    let Some(python) = env::var_os("TRYBACK_PEER_CPSAT") else {
        return parse(recorded);
    };
    let output = Command::new(python).arg(corpus("planning/cpsat.py")).arg(path).output();
    let line = String::from_utf8(output.expect("Python starts").stdout).unwrap();
    let fields = Vec::from_iter(line.trim().split('\t'));
    parse([fields[2], fields[3]])
}

fn main() {
    let table = fs::read_to_string(corpus("planning/expected.tsv")).unwrap();
    let mut ratios = Vec::new();
    println!("| Problem | tryback | Slowest seed | CP-SAT | Ratio | CP-SAT, tuned | Ratio |");
    for row in table.lines().skip(1) {
        let fields = Vec::from_iter(row.split('\t'));
        let [file, set, verdict, default, best] = fields[..] else { panic!("a bad row: {row}") };
        let (name, is_everyday) = (file.trim_end_matches(".dlx"), set == "everyday");
        if !wanted(name) && !wanted(set) {
            continue;
        }
        let path = corpus(&format!("planning/{file}"));
        let dlx = Dlx::parse(&fs::read_to_string(&path).unwrap()).unwrap();
        let (seeds, limit) = if is_everyday { (20, 10) } else { (1, 20) };
        let (mut times, mut is_finished) = (Vec::new(), true);
        for seed in 0..seeds {
            let (found, seconds) = solve(&dlx.spec(), seed, Duration::from_secs(limit));
            let is_wrong = found.as_ref().is_some_and(|it| it != verdict);
            assert!(!is_wrong || verdict.starts_with("open"), "{name}: {found:?}");
            is_finished &= found.is_some();
            times.push(seconds);
        }
        if !is_finished {
            println!("| {name} | unfinished in {limit} s |");
            continue;
        }
        times.sort_by(f64::total_cmp);
        let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
        let peer = cpsat(&path, [default, best]);
        let [default, best] = peer.map(|it| format!("{:.1} | {}", 1e3 * it, ratio(it, median)));
        println!("| {name} | {:.1} | {:.1} | {default} | {best} |", 1e3 * median, 1e3 * slowest);
        ratios.extend(is_everyday.then(|| peer.map(|seconds| seconds / median)));
    }
    let mean =
        |i: usize| (ratios.iter().map(|it| it[i].ln()).sum::<f64>() / ratios.len() as f64).exp();
    println!("| Geometric mean, everyday | | | | {:.1}× | | {:.1}× |", mean(0), mean(1));
}
