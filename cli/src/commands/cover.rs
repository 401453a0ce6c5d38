//! `tryback cover`.

use crate::{args::Listing, exit::Ending, input, job::Job, readers::cover::Dlx, trace::Name};
use anyhow::{Result, ensure};
use std::path::PathBuf;
use tryback::cover::{Cover, Spec};
use tryback::{Backend, Error, engine::Label, prelude::*};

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
    #[command(flatten)]
    listing: Listing,
}

/// The options of a solution in the file's order, and their cost.
#[derive(Default)]
struct Solution {
    options: Vec<u32>,
    cost: u64,
}

impl Solution {
    fn read(&mut self, cover: &Cover) -> &Self {
        self.options.clear();
        self.options.extend(cover.options().into_iter().flatten());
        self.options.sort_unstable();
        self.cost = cover.cost().expect("the search is at a solution");
        self
    }

    fn print(&self, job: &mut Job, dlx: &Dlx) {
        let (out, has_costs) = (&mut job.out, !dlx.spec().costs.is_empty());
        if job.common.json {
            out.text(r#"{"options":["#);
            out.numbers(self.options.iter().copied(), b',');
            return if has_costs {
                writeln!(out, r#"],"cost":{}}}"#, self.cost)
            } else {
                out.text("]}\n")
            };
        }
        for &option in &self.options {
            out.text(dlx.option(option as usize));
            out.text("\n");
        }
        if self.options.is_empty() {
            writeln!(out, "| no options");
        }
        if has_costs {
            writeln!(out, "| cost {}", self.cost);
        }
    }
}

impl Args {
    pub fn run(self, job: &mut Job) -> Result<()> {
        ensure!(self.listing.svg.is_none(), "--svg cannot draw an exact cover");
        let dlx = Dlx::parse(&input::read(self.file.as_deref())?)?;
        let (spec, backend) = (dlx.spec(), job.common.backend);
        if self.listing.count {
            return job.count(self.listing.most(), |shard, tally| {
                let mut space = vec![0; spec.words()];
                let cover = self.cover(backend, &spec, &mut space)?;
                tally.add_part(cover, shard)
            });
        }
        let mut space = vec![0; spec.words()];
        let cover = self.cover(backend, &spec, &mut space)?;
        let listed = spec.costs.is_empty() || self.listing.all || self.listing.limit.is_some();
        let found =
            if listed { self.list(job, cover, &dlx)? } else { self.cheapest(job, cover, &dlx)? };
        ensure!(found > 0, Ending::NoSolution(None));
        Ok(())
    }

    fn cover<'a>(
        &self,
        backend: Backend,
        spec: &Spec,
        space: &'a mut [u64],
    ) -> Result<Cover<'a>, Error> {
        if self.listing.textbook {
            Cover::textbook(spec, space)
        } else {
            Cover::with_backend(spec, backend, space)
        }
    }

    /// An empty line parts one solution from the next.
    fn list(&self, job: &mut Job, cover: Cover, dlx: &Dlx) -> Result<u64> {
        let (mut solution, name) = (Solution::default(), |label| name(dlx, label));
        job.list(cover, &self.listing, name, |job, cover| {
            if cover.stats().solutions > 1 && !job.common.json {
                job.out.text("\n");
            }
            solution.read(cover).print(job, dlx);
            Ok(())
        })
    }

    /// Stopping early prints the cheapest so far.
    fn cheapest(&self, job: &mut Job, cover: Cover, dlx: &Dlx) -> Result<u64> {
        let (mut best, name) = (None, |label| name(dlx, label));
        let listing = Listing { minimize: true, ..self.listing.clone() };
        let ending = job.list(cover, &listing, name, |_, cover| {
            best.get_or_insert_with(Solution::default).read(cover);
            Ok(())
        });
        best.inspect(|best| best.print(job, dlx));
        ending
    }
}

fn name(dlx: &Dlx, label: Label) -> Name<'_> {
    Name::Words(match (label.value as usize).checked_sub(dlx.spec().ends.len()) {
        None => dlx.option(label.value as usize).into(),
        Some(item) => format!("no more for {}", dlx.item(item)).into(),
    })
}
