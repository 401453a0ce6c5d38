//! Constraint models: one solution or the best, against CP-SAT on one thread.
//!
//! `TRYBACK_PEER_CPSAT` names a Python that has OR-Tools. Arguments name the models to run, or these sets:
//! `generated`, and `everyday`, `hard` and `speed` from `models/expected.tsv` in the corpus, which need MiniZinc.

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
use tryback_bench::{corpus, ratio, wanted};
use tryback_cli::flatzinc::{Program, Settings, Translation};

/// The seconds that each solver is given.
const LIMIT: f64 = 2.0;

const SHAPES: [(&str, Shape, usize); 11] = [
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
fn solve(nodes: &[i32], options: &Options) -> (f64, String) {
    let (began, spec) = (Instant::now(), Spec::new(nodes));
    let mut compiled = vec![0; spec.compile_words()];
    let query = Query::new(spec.compile(&mut compiled).unwrap());
    let mut space = vec![0; solver::words(&query, Wanted::One, options).unwrap()];
    let mut solver = Solver::new(&query, Wanted::One, options, &mut space).unwrap();
    while solver.run(256).unwrap() != Outcome::Exhausted {
        if began.elapsed().as_secs_f64() > LIMIT {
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

/// CP-SAT's seconds with its default settings, and with the best of three settings.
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

fn milliseconds(seconds: f64) -> String {
    if seconds > LIMIT { format!(">{:.0}", 1e3 * LIMIT) } else { format!("{:.1}", 1e3 * seconds) }
}

/// Prints a row of the table, and returns the verdict. Each run is some nodes and a seed for the search.
/// Backtracking alone and CP-SAT get the nodes of our median run.
fn compare(name: &str, runs: impl Iterator<Item = (Vec<i32>, u64)>) -> String {
    let run = |(nodes, seed): (Vec<i32>, u64)| {
        (solve(&nodes, &Options { seed, ..Options::default() }), nodes)
    };
    let mut runs = Vec::from_iter(runs.map(run));
    runs.sort_by(|a, b| a.0.0.total_cmp(&b.0.0));
    let (((ours, verdict), nodes), ((slowest, _), _)) =
        (&runs[runs.len() / 2], &runs[runs.len() - 1]);
    // A trace needs backtracking alone.
    let (alone, _) = solve(nodes, &Options { trace: true, ..Options::default() });
    let [default, tuned] = cpsat(nodes, verdict).map(|seconds| {
        let (at_least, counted) = if seconds > LIMIT { (">", LIMIT) } else { ("", seconds) };
        format!("{} | {at_least}{}", milliseconds(seconds), ratio(counted, *ours))
    });
    let [ours, slowest, alone] = [*ours, *slowest, alone].map(milliseconds);
    println!("| {name} | {ours} | {slowest} | {alone} | {default} | {tuned} |");
    verdict.clone()
}

/// The nodes of one of the corpus's models, which MiniZinc flattens with tryback's library.
fn flatten(model: &str, data: &str) -> Vec<i32> {
    let library = concat!(env!("CARGO_MANIFEST_DIR"), "/../cli/mznlib");
    let solver = std::env::current_exe().unwrap().with_extension("msc");
    let identity = r#""id": "tryback", "name": "tryback", "version": "0", "executable": "true""#;
    std::fs::write(&solver, format!(r#"{{{identity}, "mznlib": {library:?}}}"#)).unwrap();
    let mut minizinc = Command::new("minizinc");
    minizinc.args(["-c", "--no-output-ozn", "--output-fzn-to-stdout", "--solver"]).arg(solver);
    minizinc.args([model, data].map(|file| corpus(&format!("models/{file}"))));
    let output = minizinc.stderr(Stdio::inherit()).output().expect("MiniZinc starts");
    let text = String::from_utf8(output.stdout).unwrap();
    let program = Program::parse(&text).unwrap();
    Translation::new(&program, Settings::default()).unwrap().spec().words.to_vec()
}

fn main() {
    println!("| Model | tryback | Slowest | Backtracking alone | CP-SAT | Ratio | Tuned | Ratio |");
    for (name, shape, size) in SHAPES.into_iter().filter(|it| wanted(it.0) || wanted("generated")) {
        compare(name, (101..104).map(|seed| (shapes::nodes(shape, size, seed), 0)));
    }
    let table = std::fs::read_to_string(corpus("models/expected.tsv")).unwrap();
    for row in table.lines().skip(1) {
        let fields = Vec::from_iter(row.split('\t'));
        let [model, data, set, mode, value, _] = fields[..] else { panic!("a bad row: {row}") };
        if mode != "count" && set != "chip" && (wanted(data) || wanted(set)) {
            let nodes = flatten(model, data);
            let verdict = compare(data, (0..5).map(|seed| (nodes.clone(), seed)));
            let expected = match mode {
                "sat" => "solved",
                "unsat" => "infeasible",
                _ => value,
            };
            assert!(verdict == expected || verdict == "unknown", "{data}: {verdict}");
        }
    }
}
