//! Everyday constraint models: one solution or the best, against CP-SAT on one thread.
//!
//! `TRYBACK_PEER_CPSAT` names a Python that has OR-Tools. Arguments name the models to run.

#[allow(dead_code, reason = "some shapes are only for the tests")]
#[path = "../../../tests/model_learning/shapes.rs"]
mod shapes;

use shapes::Shape;
use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Instant;
use tryback::model::{Query, Spec};
use tryback::solver::{self, Options, Solver, Wanted};
use tryback::{Outcome, prelude::*};
use tryback_bench::{ratio, wanted};

/// The seconds that each solver is given.
const LIMIT: f64 = 2.0;
const SEEDS: [u64; 3] = [101, 102, 103];

const MODELS: [(&str, Shape, usize); 11] = [
    ("month", shapes::month, 18),
    ("fairest_month", shapes::fairest_month, 13),
    ("priced_rota", shapes::priced_rota, 14),
    ("seating", shapes::seating, 10),
    ("timetable", shapes::timetable, 10),
    ("sudoku", shapes::sudoku, 5),
    ("kakuro", shapes::kakuro, 20),
    ("nonogram", shapes::nonogram, 25),
    ("crossword", shapes::crossword, 15),
    ("packing", shapes::packing, 30),
    ("job_shop", shapes::job_shop, 8),
];

/// The seconds to compile and solve a model, and the verdict in the words of `cpsat_nodes.py`.
fn solve(nodes: &[i32], options: &Options, limit: f64) -> (f64, String) {
    let (began, spec) = (Instant::now(), Spec::new(nodes));
    let mut compiled = vec![0; spec.compile_words()];
    let query = Query::new(spec.compile(&mut compiled).unwrap());
    let mut space = vec![0; solver::words(&query, Wanted::One, options).unwrap()];
    let mut solver = Solver::new(&query, Wanted::One, options, &mut space).unwrap();
    while solver.run(256).unwrap() != Outcome::Exhausted {
        if began.elapsed().as_secs_f64() > limit {
            return (f64::INFINITY, "unknown".into());
        }
    }
    let verdict = match (solver.cost(), solver.stats().solutions) {
        (Some(cost), _) => cost.to_string(),
        (None, 0) => "infeasible".into(),
        (None, _) => "solved".into(),
    };
    (began.elapsed().as_secs_f64(), verdict)
}

/// CP-SAT's seconds with its default settings, and with the better of those and no presolve.
fn cpsat(nodes: &[i32], verdict: &str) -> [f64; 2] {
    let Some(python) = std::env::var_os("TRYBACK_PEER_CPSAT") else { return [f64::NAN; 2] };
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/cpsat_nodes.py");
    let mut command = Command::new(python);
    command.arg(script).arg(LIMIT.to_string()).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().expect("Python starts");
    let bytes = Vec::from_iter(nodes.iter().flat_map(|word| word.to_le_bytes()));
    child.stdin.take().unwrap().write_all(&bytes).unwrap();
    let line = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    let [default, best, found] = Vec::from_iter(line.split_whitespace())[..] else {
        panic!("CP-SAT has printed {line:?}")
    };
    assert!(found == verdict || found == "unknown" || verdict == "unknown", "CP-SAT has {found}");
    [default, best].map(|seconds| seconds.parse().unwrap())
}

fn milliseconds(seconds: f64, limit: f64) -> String {
    if seconds > limit { format!(">{:.0}", 1e3 * limit) } else { format!("{:.1}", 1e3 * seconds) }
}

fn main() {
    println!(
        "| Model | Size | tryback | Slowest | Backtracking alone | CP-SAT | Ratio | Tuned | Ratio |"
    );
    for (name, shape, size) in MODELS.into_iter().filter(|model| wanted(model.0)) {
        let mut runs = SEEDS.map(|seed| {
            let nodes = shapes::nodes(shape, size, seed);
            (solve(&nodes, &Options::default(), LIMIT), nodes)
        });
        runs.sort_by(|a, b| a.0.0.total_cmp(&b.0.0));
        // The others get the instance that is our median. A trace needs backtracking alone.
        let [_, ((ours, verdict), nodes), ((slowest, _), _)] = &runs;
        let (alone, _) = solve(nodes, &Options { trace: true, ..Options::default() }, LIMIT / 4.0);
        let [default, tuned] = cpsat(nodes, verdict).map(|seconds| {
            let at_least = if seconds > LIMIT { ">" } else { "" };
            let counted = if seconds > LIMIT { LIMIT } else { seconds };
            format!("{} | {at_least}{}", milliseconds(seconds, LIMIT), ratio(counted, *ours))
        });
        let [ours, slowest] = [*ours, *slowest].map(|seconds| milliseconds(seconds, LIMIT));
        let alone = milliseconds(alone, LIMIT / 4.0);
        println!("| {name} | {size} | {ours} | {slowest} | {alone} | {default} | {tuned} |");
    }
}
