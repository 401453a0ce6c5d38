//! `tryback cover`.

use crate::answer::Solution;
use crate::{args::Listing, exit::Ending, input, job::Job, readers::cover::Dlx, trace::Name};
use anyhow::{Result, ensure};
use std::path::PathBuf;
use tryback::solver::{self, Options, Question, Reason, Solver, Wanted};
use tryback::{cover::AnyMethod, engine::Label};

const AFTER_HELP: &str = "\
The file is in Knuth's DLX text:
  | A comment. The first other line has the primary items, a bar, and the secondary items.
  early late 0:2|ann 0:2|bob | van
  | Each later line is an option.
  early ann van:north |7

A solution uses each primary item once, or from MIN to MAX times if it is written MIN:MAX|item.
It uses each secondary item at most once, or any number of times in one colour, as item:colour.
|7 is an option's cost. With costs, the one solution that is printed is the cheapest.

Examples:
  tryback cover rota.dlx
  tryback cover pentominoes.dlx --count";

/// Choose options that use each item exactly once
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP, mut_arg("svg", |svg| svg.hide(true)))]
pub struct Args {
    /// The problem [default: standard input]
    file: Option<PathBuf>,
    /// Take only solutions that cost less than this, such as another shard's best
    #[arg(long, value_name = "COST", allow_negative_numbers = true)]
    bound: Option<i64>,
    #[command(flatten)]
    listing: Listing,
}

/// The options of a solution in the file's order, and their cost if the file has costs.
#[derive(Default)]
struct Chosen {
    options: Vec<u32>,
    cost: Option<i64>,
}

impl Chosen {
    fn read(&mut self, solution: &mut Solution<u32>) -> &Self {
        solution.items().clone_into(&mut self.options);
        self.options.sort_unstable();
        self.cost = solution.cost();
        self
    }

    fn print(&self, job: &mut Job, dlx: &Dlx) {
        let out = &mut job.out;
        if job.common.json {
            out.text(r#"{"options":["#);
            out.numbers(self.options.iter().copied(), b',');
            return match self.cost {
                Some(cost) => writeln!(out, r#"],"cost":{cost}}}"#),
                None => out.text("]}\n"),
            };
        }
        for &option in &self.options {
            out.text(dlx.option(option as usize));
            out.text("\n");
        }
        if self.options.is_empty() {
            writeln!(out, "| no options");
        }
        if let Some(cost) = self.cost {
            writeln!(out, "| cost {cost}");
        }
    }
}

impl Args {
    pub fn run(self, job: &mut Job) -> Result<()> {
        let listing = &self.listing;
        ensure!(listing.svg.is_none(), "--svg cannot draw an exact cover");
        let dlx = Dlx::parse(&input::read(self.file.as_deref())?)?;
        let (spec, options) = (dlx.spec(), Options { bound: self.bound, ..job.options(listing) });
        // `--limit 1` asks for any solution, and not for the cheapest.
        let wanted = match listing.wanted() {
            Wanted::Count => return job.print_count(&spec, &options, listing.most()),
            Wanted::One if listing.limit.is_some() && spec.has_costs() => Wanted::All,
            wanted => wanted,
        };
        let mut space = vec![0; solver::words(&spec, wanted, &options)?];
        let mut solver = Solver::new(&spec, wanted, &options, &mut space)?;
        let name = listing.trace.then_some(|label| name(&dlx, label));
        let found = if wanted == Wanted::One && spec.has_costs() {
            print_cheapest(job, &mut solver, name, &dlx)?
        } else {
            let (mut chosen, mut is_first) = (Chosen::default(), true);
            job.print_solutions(&mut solver, listing.most(), name, |job, solution| {
                // An empty line separates one solution from the next.
                if !std::mem::take(&mut is_first) && !job.common.json {
                    job.out.text("\n");
                }
                chosen.read(solution).print(job, &dlx);
                Ok(())
            })?
        };
        ensure!(found > 0, Ending::NoSolution(solver.reason().map(|it| with_name(it, &dlx))));
        Ok(())
    }
}

/// Stopping early prints the cheapest so far.
fn print_cheapest<'n>(
    job: &mut Job,
    solver: &mut Solver<AnyMethod>,
    name: Option<impl Fn(Label) -> Name<'n>>,
    dlx: &Dlx,
) -> Result<u64> {
    let mut best = None;
    let ending = job.print_solutions(solver, u64::MAX, name, |_, solution| {
        best.get_or_insert_with(Chosen::default).read(solution);
        Ok(())
    });
    best.inspect(|best| best.print(job, dlx));
    ending
}

/// A reason that is about one item begins with its number, which this replaces by its name.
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
