//! `tryback ip`.

use crate::exit::{self, Ending};
use crate::readers::MAX_TITLE_LINES;
use crate::readers::column::{self, Column};
use crate::{args::Listing, input, job::Job, output::Output, trace::Name};
use anyhow::{Context, Result, bail, ensure};
use std::{io::Write, net::Ipv4Addr, path::Path};
use tryback::ip::{self, Address, Addresses};
use tryback::{engine::Label, prelude::*};

/// Restore the dots of an IPv4 address
#[derive(clap::Args)]
#[command(mut_arg("svg", |svg| svg.hide(true)), after_help = "\
Examples:
  tryback ip 25525511135
  tryback ip column.csv
  cut -d, -f3 hosts.csv | tryback ip

Every address is printed, as with --all.
In a column, each value gets one line: the value, a tab, and its addresses.")]
pub struct Args {
    /// The digits, or a file with a column of them [default: standard input]
    #[arg(value_name = "DIGITS | FILE", default_value = "-", hide_default_value = true)]
    #[arg(allow_negative_numbers = true)]
    digits: String,
    #[command(flatten)]
    listing: Listing,
}

impl Args {
    pub fn run(mut self, job: &mut Job) -> Result<()> {
        ensure!(self.listing.svg.is_none(), "--svg cannot draw an address");
        // The only search is the textbook's.
        (self.listing.all, self.listing.textbook) = (true, false);
        let listing = &self.listing;
        let (path, is_number) = (Path::new(&self.digits), self.digits.parse::<u64>().is_ok());
        if self.digits == "-" || !is_number && path.exists() {
            let refusal = "--trace, --seed and --shard need the digits as an argument";
            ensure!(!job.needs_engine(listing), refusal);
            return self.restore_column(job, Some(path));
        }
        let digits = self.digits.trim();
        if self.listing.count {
            return job.count(listing.most(), |shard, tally| {
                tally.add_part(Addresses::new(digits)?, shard)
            });
        }
        let name = |Label { cell, value }| {
            let octet = &digits[cell.col.into()..][..value as usize];
            Name::Words(format!("octet {} = {octet}", cell.row + 1).into())
        };
        let found = job.list(Addresses::new(digits)?, listing, name, |job, addresses| {
            let address = addresses.solution().expect("the search is at a solution");
            if job.common.json {
                writeln!(job.out, r#"{{"address":"{address}"}}"#);
            } else {
                writeln!(job.out, "{address}");
            }
            Ok(())
        })?;
        ensure!(found > 0, Ending::NoSolution(None));
        Ok(())
    }

    /// The exit status is that of the worst row.
    fn restore_column(&self, job: &mut Job, file: Option<&Path>) -> Result<()> {
        let (mut column, mut value) = (Column::new(input::open(file)?), String::new());
        let (mut began, mut status) = (false, 0);
        let name = input::name(file);
        while column.read(&mut value).with_context(|| format!("cannot read {name}"))? {
            job.check()?;
            if !began && column::is_heading(&value) {
                let in_reach = column.line <= MAX_TITLE_LINES;
                ensure!(in_reach, "there are no digits in the first {MAX_TITLE_LINES} lines");
                exit::say(format_args!("line {}: taken as a heading", column.line));
                continue;
            }
            began = true;
            // A spreadsheet drops the dots only of the addresses that look to it like numbers.
            let answer = ip::restore(&value).or_else(|error| {
                let intact = value.parse::<Ipv4Addr>().ok().and(Address::from(&value).ok());
                intact.map(|address| [address].into_iter().collect()).ok_or(error)
            });
            match &answer {
                Err(error) => {
                    // On a terminal, the row's own line says it.
                    if !job.terminal {
                        exit::say(format_args!("error: line {}: {error}", column.line));
                    }
                    status = exit::BAD_INPUT;
                }
                Ok(found) if found.is_empty() && !self.listing.count => {
                    status = status.max(exit::NO_SOLUTION)
                }
                Ok(_) => {}
            }
            let print = if job.common.json { Self::print_json } else { Self::print_row };
            let most = |found: &[Address]| self.listing.most().min(found.len() as u64) as usize;
            print(self, &mut job.out, &value, answer.as_deref().map(|found| &found[..most(found)]));
            if column.is_drained() {
                job.out.flush()?;
            }
        }
        match (began, status) {
            (false, _) => bail!("there are no digits in {name}"),
            (true, 0) => Ok(()),
            (true, status) => Err(Ending::Status(status).into()),
        }
    }

    fn print_row(&self, out: &mut Output, value: &str, answer: Answer) {
        let addresses = match answer {
            Ok(addresses) => addresses,
            Err(error) => {
                // A leading apostrophe keeps a spreadsheet from running the value as a formula.
                let guard = if value.starts_with(['=', '+', '-', '@']) { "'" } else { "" };
                let value = value.replace(char::is_control, " ");
                return writeln!(out, "{guard}{value}\terror: {error}");
            }
        };
        out.text(value);
        out.text("\t");
        match addresses {
            _ if self.listing.count => write!(out, "{}", addresses.len()),
            [] => out.text("no solution"),
            _ => out.list(addresses, b' ', |pen, address| _ = pen.text(address.as_str())),
        }
        out.text("\n");
    }

    fn print_json(&self, out: &mut Output, value: &str, answer: Answer) {
        out.text(r#"{"digits":"#);
        out.quoted(value);
        match answer {
            Ok(addresses) if self.listing.count => write!(out, r#","count":{}"#, addresses.len()),
            Ok(addresses) => {
                out.text(r#","addresses":["#);
                out.list(addresses, b',', |pen, it| {
                    _ = pen.text("\"").text(it.as_str()).text("\"")
                });
                out.text("]");
            }
            Err(error) => {
                out.text(r#","error":"#);
                out.quoted(&error.to_string());
            }
        }
        out.text("}\n");
    }
}

type Answer<'a> = Result<&'a [Address], &'a tryback::Error>;
