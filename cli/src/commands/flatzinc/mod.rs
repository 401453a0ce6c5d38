//! `tryback flatzinc`.

mod emit;
mod install;
pub mod reader;
mod search;

use crate::output::Output;
use crate::stop::{self, Pace};
use crate::{exit, input, job::Job};
use anyhow::{Context, Result, ensure};
use reader::{Goal, Program, Settings, Translation, Value};
use std::io::Write;
use std::path::PathBuf;
use std::time::{Duration, Instant};
use tryback::model::Query;
use tryback::solver::{self, Method, Options, Solver, Wanted};
use tryback::{Outcome, Search, Shard};

/// Solve a constraint model in FlatZinc, as a solver for MiniZinc
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  tryback flatzinc --install
  minizinc --solver tryback model.mzn data.dzn
  tryback flatzinc model.fzn --count
  tryback flatzinc model.fzn --emit-c pins > pins.h

The exit status is 0 even if the model has no solution or the time limit is reached, because
MiniZinc expects that.")]
pub struct Args {
    /// The FlatZinc file [default: standard input]
    file: Option<PathBuf>,
    /// Print every solution or, when optimising, each improved solution
    #[arg(short, long, visible_alias = "all")]
    all_solutions: bool,
    /// Print or count at most N solutions
    #[arg(short, long, value_name = "N", visible_alias = "limit", value_parser = clap::value_parser!(u64).range(1..))]
    num_solutions: Option<u64>,
    /// When optimising, print each improved solution and not only the best
    #[arg(short, long)]
    intermediate: bool,
    /// Ignore the model's search annotations, and let the solver choose the order
    #[arg(short, long)]
    free_search: bool,
    /// Use at most N threads for --count (the same as --threads)
    #[arg(short, value_name = "N", conflicts_with = "threads", value_parser = clap::value_parser!(u16).range(1..=1024))]
    parallel: Option<u16>,
    /// Vary the order of values with this seed (the same as --seed)
    #[arg(short, value_name = "SEED", conflicts_with = "seed", allow_negative_numbers = true)]
    random_seed: Option<i128>,
    /// Print statistics about the search, as comments
    #[arg(short, long)]
    statistics: bool,
    /// Stop after MS milliseconds, and print the best solution found so far
    #[arg(short, long, value_name = "MS")]
    time_limit: Option<u64>,
    /// Print only the number of solutions, ignoring any objective
    #[arg(long, conflicts_with_all = ["all_solutions", "intermediate", "statistics", "time_limit"])]
    count: bool,
    /// Do not solve; print the compiled model as a C header that defines NAME
    #[arg(long, value_name = "NAME", value_parser = emit::identifier)]
    #[arg(conflicts_with_all = ["all_solutions", "num_solutions", "intermediate", "statistics", "time_limit", "count"])]
    emit_c: Option<String>,
    /// Register tryback as a MiniZinc solver, in DIR [default: where MiniZinc looks]
    #[arg(long, value_name = "DIR", exclusive = true)]
    #[allow(clippy::option_option, reason = "this is how clap spells an optional value")]
    install: Option<Option<PathBuf>>,
}

impl Args {
    pub fn run(self, job: &mut Job) -> Result<()> {
        let began = Instant::now();
        ensure!(
            !job.common.json,
            "FlatZinc has its own output; for JSON, use `minizinc --output-mode json`"
        );
        if let Some(folder) = self.install {
            let path = install::install(&folder.map_or_else(install::default_folder, Ok)?)?;
            writeln!(job.out, "wrote {}", path.display());
            return Ok(());
        }
        job.common.threads = self.parallel.or(job.common.threads);
        job.common.seed = self.random_seed.map(|seed| seed as u64).or(job.common.seed);

        let (text, name) =
            (input::read(self.file.as_deref())?, || input::name(self.file.as_deref()));
        let program = Program::parse(&text).with_context(name)?;
        let optimizes = !matches!(program.goal, Goal::Satisfy);
        let most = self.num_solutions.unwrap_or(if self.all_solutions || self.count || optimizes {
            u64::MAX
        } else {
            1
        });
        let enumerates = self.count
            || (!optimizes
                && (most > 1 || self.emit_c.is_some() || job.common.shard != Shard::WHOLE));
        let settings = Settings { enumerates, free_search: self.free_search };
        let translation = Translation::new(&program, settings).with_context(name)?;
        translation
            .warnings
            .iter()
            .for_each(|warning| exit::say(format_args!("warning: {warning}")));
        let mut space = vec![0; translation.compile_words()];
        let query = Query::new(translation.compile(&mut space).with_context(name)?);
        let options = Options { seed: job.seed(), shard: job.common.shard, ..Options::default() };

        if let Some(name) = &self.emit_c {
            emit::write(&mut job.out, name, &program, &translation, query.model);
            return Ok(());
        }
        if self.count {
            return job.print_count(&query, &options, most);
        }
        let wanted = if optimizes || most == 1 { Wanted::One } else { Wanted::All };
        let query = search::Annotated { query, is_fixed: translation.has_search };
        let mut space = vec![0; solver::words(&query, wanted, &options)?];
        let mut solver = Solver::new(&query, wanted, &options, &mut space)?;
        let printer = Printer { program: &program, translation: &translation };
        let prints_each =
            !optimizes || self.all_solutions || self.intermediate || self.num_solutions.is_some();
        let deadline =
            self.time_limit.and_then(|limit| began.checked_add(Duration::from_millis(limit)));
        let set_up = began.elapsed();
        printer.search(job, &mut solver, Limits { most, deadline, prints_each })?;
        if self.statistics {
            print_statistics(&mut job.out, &solver, set_up, began.elapsed() - set_up);
        }
        Ok(stop::check()?)
    }
}

struct Limits {
    most: u64,
    deadline: Option<Instant>,
    /// Whether to print every solution, rather than only the last.
    prints_each: bool,
}

struct Printer<'a> {
    program: &'a Program<'a>,
    translation: &'a Translation<'a, 'a>,
}

impl Printer<'_> {
    /// Prints the solutions, and then the line that says how the search has ended.
    fn search(
        &self,
        job: &mut Job,
        solver: &mut Solver<impl Method<Item = i32>>,
        limits: Limits,
    ) -> Result<()> {
        let mut values = vec![0; self.translation.positions.len()];
        let (mut pace, mut found, mut is_complete) = (Pace::new(), 0, false);
        while found < limits.most
            && !is_complete
            && stop::check().is_ok()
            && limits.deadline.is_none_or(|it| Instant::now() < it)
        {
            job.out.check()?;
            match solver.run(pace.budget)? {
                Outcome::Solution => {
                    found += 1;
                    solver.read_solution(0, &mut values);
                    if limits.prints_each {
                        self.solution(&mut job.out, &values);
                        if solver.cost().is_some() {
                            job.out.flush()?;
                        }
                    }
                }
                Outcome::Exhausted => is_complete = true,
                Outcome::Paused => {
                    job.out.flush()?;
                    pace.paused().ok();
                }
            }
        }
        if found > 0 && !limits.prints_each {
            self.solution(&mut job.out, &values);
        }
        job.out.text(match (found > 0, is_complete) {
            (true, true) => "==========\n",
            (true, false) => "",
            (false, true) => "=====UNSATISFIABLE=====\n",
            (false, false) => "=====UNKNOWN=====\n",
        });
        Ok(())
    }

    fn solution(&self, out: &mut Output, values: &[i32]) {
        for output in &self.program.outputs {
            out.text(output.name);
            out.text(" = ");
            if let Some(dimensions) = &output.dimensions {
                write!(out, "array{}d(", dimensions.len());
                dimensions.iter().for_each(|[first, last]| write!(out, "{first}..{last}, "));
                out.text("[");
            }
            for (i, item) in output.items.iter().enumerate() {
                let value = match *item {
                    Value::Variable(number) => {
                        values[self.translation.positions[number]
                            .expect("an output is in the solution")]
                    }
                    Value::Int(value) => value,
                    _ => unreachable!("the parser checks what an output holds"),
                };
                out.text(if i > 0 { ", " } else { "" });
                match output.is_bool {
                    true => out.text(if value != 0 { "true" } else { "false" }),
                    false => out.text(itoa::Buffer::new().format(value)),
                }
            }
            out.text(if output.dimensions.is_some() { "]);\n" } else { ";\n" });
        }
        out.text("----------\n");
    }
}

fn print_statistics(
    out: &mut Output,
    solver: &Solver<impl Method>,
    set_up: Duration,
    search: Duration,
) {
    let stats = solver.stats();
    let mut print =
        |name: &str, value: &dyn std::fmt::Display| writeln!(out, "%%%mzn-stat: {name}={value}");
    print("initTime", &set_up.as_secs_f64());
    print("solveTime", &search.as_secs_f64());
    print("solutions", &stats.solutions);
    print("failures", &stats.dead_ends);
    print("steps", &stats.steps);
    solver.cost().inspect(|cost| print("objective", cost));
    solver.proven_bound().inspect(|bound| print("objectiveBound", bound));
    out.text("%%%mzn-stat-end\n");
}
