//! `tryback ip`.

use crate::exit::{self, Ending};
use crate::readers::MAX_TITLE_LINES;
use crate::readers::column::{self, Column};
use crate::{args::Listing, input, job::Job, output::Output, trace::Name};
use anyhow::{Context, Result, bail, ensure};
use std::{io::Write, net::Ipv4Addr, path::Path};
use tryback::ip::{self, Address, Digits};
use tryback::{Shard, engine::Label};

/// List the IPv4 addresses that a string of digits can be split into
#[derive(clap::Args)]
#[command(mut_arg("svg", |svg| svg.hide(true)), after_help = "\
Examples:
  tryback ip 25525511135
  tryback ip column.csv
  cut -d, -f3 hosts.csv | tryback ip

Every possible address is printed, as with --all.
A file has one value in each row. Each output line has a value, a tab, and the value's addresses.")]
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
        self.listing.all = true;
        let (path, is_number) = (Path::new(&self.digits), self.digits.parse::<u64>().is_ok());
        if self.digits == "-" || !is_number && path.exists() {
            let is_plain =
                job.seed() == 0 && job.common.shard == Shard::WHOLE && !self.listing.trace;
            ensure!(is_plain, "--trace, --seed and --shard need the digits as an argument");
            return self.restore_column(job, Some(path));
        }
        let mut value = String::new();
        column::push_value(&self.digits, &mut value);
        self.restore_value(job, &value)
    }

    fn restore_value(&self, job: &mut Job, value: &str) -> Result<()> {
        let print = |job: &mut Job, address: &[u8]| {
            let (before, after) =
                if job.common.json { (r#"{"address":""#, "\"}\n") } else { ("", "\n") };
            [before.as_bytes(), address, after.as_bytes()]
                .into_iter()
                .for_each(|it| job.out.text(it));
            Ok(())
        };
        if is_intact(value) {
            // There is no search to divide, so the first shard has the address.
            return match (self.listing.count, job.common.shard.index() == 0) {
                (true, is_first) => {
                    writeln!(job.out, "{}", u8::from(is_first));
                    Ok(())
                }
                (false, true) => print(job, value.as_bytes()),
                (false, false) => Err(Ending::NoSolution(None).into()),
            };
        }
        let name = |Label { cell, value: length }| {
            let octet = &value[cell.col.into()..][..length as usize];
            Name::Words(format!("octet {} = {octet}", cell.row + 1).into())
        };
        let digits = Digits(value.as_bytes());
        job.answer(&digits, &self.listing, name, |job, address| print(job, address.items()))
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
            let answer = ip::restore(&value).or_else(|error| {
                let intact = Address::from(&value).ok().filter(|_| is_intact(&value));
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
            Err(error) => return writeln!(out, "{}\terror: {error}", as_text(value)),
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

/// Whether a value is already a dotted address. A spreadsheet drops the dots only from values that
/// look like numbers.
fn is_intact(value: &str) -> bool {
    value.parse::<Ipv4Addr>().is_ok()
}

/// Escapes an invalid value against formula injection. It puts an apostrophe before each part that
/// a spreadsheet would evaluate, whether the line is split at tabs, commas or semicolons.
fn as_text(value: &str) -> String {
    let value = value.replace(char::is_control, " ");
    let guarded = value.split_inclusive([',', ';']).flat_map(|field| {
        let start = field.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        [if start.starts_with(['=', '+', '-', '@']) { "'" } else { "" }, field]
    });
    guarded.collect()
}

type Answer<'a> = Result<&'a [Address], &'a tryback::Error>;
