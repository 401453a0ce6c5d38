//! `tryback cover`.

use crate::exit::{self, Ending};
use crate::stop::{self, Pace};
use crate::{answer::Solution, args::Listing, job::Job};
use crate::{progress::Progress, readers::cover::Dlx, trace::Name};
use anyhow::{Context, Result, ensure};
use std::path::PathBuf;
use tryback::cover::{AnyMethod, Conflict};
use tryback::solver::{self, Method, Options, Question, Reason, Solver, Wanted};
use tryback::{Outcome, Search, engine::Label};

const AFTER_HELP: &str = "\
The file is in Knuth's DLX format:
  | A comment. The first other line has the primary items, a bar, and the secondary items.
  early late 0:2|ann 0:2|bob | van
  | Each later line is an option.
  early ann van:north |7

A solution is a set of options that uses each primary item exactly once. An item that is written
MIN:MAX|item must be used from MIN to MAX times. A secondary item may be used at most once, or by
any number of options that give it the same colour, written item:colour.
A word such as |7 is the option's cost. If there are costs, the cheapest solution is printed.

Examples:
  tryback cover rota.dlx
  tryback cover pentominoes.dlx --count
  tryback cover impossible.dlx --conflict";

/// Solve an exact cover problem: choose options that use each item exactly once
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP, mut_arg("svg", |svg| svg.hide(true)))]
pub struct Args {
    /// The file that holds the problem [default: standard input]
    file: Option<PathBuf>,
    /// Accept only solutions that cost less than COST, such as the best cost from another shard
    #[arg(long, value_name = "COST", allow_negative_numbers = true)]
    bound: Option<i64>,
    /// Explain why there is no solution: print a minimal set of items that cannot all be satisfied
    #[arg(long, conflicts_with_all = ["all", "count", "limit", "trace", "textbook", "bound"])]
    conflict: bool,
    #[command(flatten)]
    listing: Listing,
}

impl Args {
    pub fn run(self, job: &mut Job) -> Result<()> {
        let listing = &self.listing;
        ensure!(listing.svg.is_none(), "--svg cannot draw an exact cover");
        let dlx = Dlx::load(self.file.as_deref())?;
        let (spec, options) = (dlx.spec(), Options { bound: self.bound, ..job.options(listing) });
        let wanted = match listing.wanted() {
            _ if self.conflict => return print_conflict(job, &dlx, &options),
            Wanted::Count => return job.print_count(&spec, &options, listing.most()),
            // `--limit 1` asks for any solution, and not for the cheapest.
            Wanted::One if listing.limit.is_some() && spec.has_costs() => Wanted::All,
            wanted => wanted,
        };
        let mut space = vec![0; solver::words(&spec, wanted, &options)?];
        let mut solver = Solver::new(&spec, wanted, &options, &mut space)?;
        if wanted == Wanted::One && spec.has_costs() {
            print_cheapest(job, &mut solver, listing.trace, &dlx)?;
        } else {
            let (mut chosen, mut is_first) = (Chosen::default(), true);
            let name = listing.trace.then_some(|label| name(&dlx, label));
            job.print_solutions(&mut solver, listing.most(), name, |job, solution| {
                // An empty line separates one solution from the next.
                if !std::mem::take(&mut is_first) && !job.common.json {
                    job.out.text("\n");
                }
                let cost = solution.cost();
                chosen.set(solution.items(), cost).print(job, &dlx, None);
                Ok(())
            })?;
        }
        let reason = || solver.reason().map(|reason| with_name(reason, &dlx));
        ensure!(solver.stats().solutions > 0, Ending::NoSolution(reason()));
        Ok(())
    }
}

/// The options of a solution in the file's order, and their cost if the file has costs.
#[derive(Default)]
struct Chosen {
    options: Vec<u32>,
    cost: Option<i64>,
}

impl Chosen {
    fn set(&mut self, options: &[u32], cost: Option<i64>) -> &Self {
        options.clone_into(&mut self.options);
        self.options.sort_unstable();
        self.cost = cost;
        self
    }

    /// `bound` is a cost that no solution can beat.
    fn print(&self, job: &mut Job, dlx: &Dlx, bound: Option<i64>) {
        let out = &mut job.out;
        if job.common.json {
            out.text(r#"{"options":["#);
            out.numbers(self.options.iter().copied(), b',');
            out.text("]");
            if let Some(cost) = self.cost {
                write!(out, r#","cost":{cost}"#);
            }
            if let Some(bound) = bound {
                write!(out, r#","bound":{bound},"optimal":{}"#, self.cost == Some(bound));
            }
            return out.text("}\n");
        }
        for &option in &self.options {
            out.text(dlx.option(option as usize));
            out.text("\n");
        }
        if self.options.is_empty() {
            writeln!(out, "| no options");
        }
        if let Some(bound) = bound.filter(|_| bound != self.cost) {
            writeln!(out, "| lower bound {bound}");
        }
        if let Some(cost) = self.cost {
            writeln!(out, "| cost {cost}");
        }
    }
}

/// Finds and prints the cheapest solution. If it is stopped early, it prints the cheapest so far
/// and the proven bound.
fn print_cheapest(
    job: &mut Job,
    solver: &mut Solver<AnyMethod>,
    is_traced: bool,
    dlx: &Dlx,
) -> Result<()> {
    let mut best = None;
    let ending = if is_traced {
        let keep = |_: &mut Job, solution: &mut Solution<u32>| {
            best = Some(solution.items().to_vec());
            Ok(())
        };
        job.print_solutions(solver, u64::MAX, Some(|label| name(dlx, label)), keep).map(drop)
    } else {
        keep_last(solver, &mut best, |solver, _| {
            let show = |cost: Option<i64>| cost.map_or("none yet".into(), |cost| cost.to_string());
            format!("best {}, bound {}", show(solver.cost()), show(solver.proven_bound()))
        })
    };
    match (best, solver.proven_bound()) {
        (Some(best), bound) => Chosen::default().set(&best, solver.cost()).print(job, dlx, bound),
        (None, Some(bound)) if ending.is_err() => match job.common.json {
            true => writeln!(job.out, r#"{{"bound":{bound}}}"#),
            false => writeln!(job.out, "| lower bound {bound}"),
        },
        (None, _) => {}
    }
    ending
}

/// Finds and prints a minimal conflict. If it is stopped early, it prints the smallest so far.
fn print_conflict(job: &mut Job, dlx: &Dlx, options: &Options) -> Result<()> {
    let question = Conflict(dlx.spec());
    let mut space = vec![0; solver::words(&question, Wanted::All, options)?];
    let mut solver = Solver::new(&question, Wanted::All, options, &mut space)?;
    let mut smallest = None;
    let ending = keep_last(&mut solver, &mut smallest, |_, smallest| match smallest {
        Some(items) => format!("a conflict of {} items so far", items.len()),
        None => "looking for a conflict".into(),
    });
    let Some(items) = smallest else {
        ending?;
        exit::say("no conflict: the problem has a solution");
        return Err(Ending::Status(exit::NO_SOLUTION).into());
    };
    let names = Vec::from_iter(items.iter().map(|&item| dlx.item(item as usize)));
    if job.common.json {
        let conflict = serde_json::json!({"conflict": names, "minimal": ending.is_ok()});
        writeln!(job.out, "{conflict}");
    } else {
        names.iter().for_each(|name| writeln!(job.out, "{name}"));
    }
    ending.context("this conflict may not be minimal")
}

/// Runs a search in which each solution improves on the one before, and stores the latest in
/// `last`. While it runs, `status` is shown on the terminal.
fn keep_last<M: Method<Item = u32>>(
    solver: &mut Solver<M>,
    last: &mut Option<Vec<u32>>,
    status: impl Fn(&Solver<M>, &Option<Vec<u32>>) -> String,
) -> Result<()> {
    let (mut pace, progress) = (Pace::new(), Progress::new(1));
    loop {
        progress.set_status(|| status(solver, last));
        match solver.run(pace.budget)? {
            Outcome::Solution => {
                let items = last.get_or_insert_default();
                items.resize(solver.read_solution(0, &mut []).unwrap_or(0), 0);
                solver.read_solution(0, items);
                stop::check()?;
            }
            Outcome::Paused => pace.paused()?,
            Outcome::Exhausted => return Ok(()),
        }
    }
}

/// The text of a reason, with the item's number replaced by its name if it is about one item.
fn with_name(reason: Reason, dlx: &Dlx) -> String {
    let reason = reason.to_string();
    let named = reason.strip_prefix("item ").and_then(|rest| {
        let (item, rest) = rest.split_once(' ')?;
        Some(format!("the item {:?} {rest}", dlx.item(item.parse().ok()?)))
    });
    named.unwrap_or(reason)
}

fn name(dlx: &Dlx, label: Label) -> Name<'_> {
    Name::Words(match (label.value as usize).checked_sub(dlx.spec().ends.len()) {
        None => dlx.option(label.value as usize).into(),
        Some(item) => format!("no more for {}", dlx.item(item)).into(),
    })
}
