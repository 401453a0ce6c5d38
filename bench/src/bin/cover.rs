//! Counting exact covers: against Knuth's SSXCC, blynn/dlx and the crate `dlx-rs`.
//!
//! The outside peers take the path of a DLX file. Only SSXCC has colours. Arguments name the problems
//! to run, and the slower back ends to time as well.

use std::fs;
use tryback::cover::{Cover, Spec};
use tryback::{Backend, prelude::*};
use tryback_bench::{Peer, corpus, race, ratio, time, wanted};
use tryback_cli::readers::cover::Dlx;

const PROBLEMS: [&str; 6] =
    ["pent6x10", "queens13", "langford12", "words5_200", "macmahon4x6", "sudoku19"];

/// Setting up is part of our time.
fn count(backend: Backend, spec: &Spec) -> u64 {
    let mut space = vec![0; spec.words()];
    Cover::with_backend(spec, backend, &mut space).unwrap().count(u64::MAX).unwrap()
}

fn time_dlx_rs(spec: &Spec, answer: u64) -> f64 {
    let mut solver = dlx_rs::Solver::new_optional(spec.primary as usize, spec.secondary as usize);
    let mut start = 0;
    for (option, &end) in spec.ends.iter().enumerate() {
        let items = &spec.items[std::mem::replace(&mut start, end as usize)..end as usize];
        solver.add_option(option, &Vec::from_iter(items.iter().map(|&item| item as usize + 1)));
    }
    time(|| assert_eq!(solver.count() as u64, answer))
}

fn main() {
    let (ssxcc, blynn) = (Peer::named("SSXCC"), Peer::named("BLYNN"));
    for name in PROBLEMS.into_iter().filter(|name| wanted(name)) {
        let path = corpus(&format!("cover/{name}.dlx"));
        let dlx = Dlx::parse(&fs::read_to_string(&path).unwrap()).unwrap();
        let (spec, args) = (dlx.spec(), [path.to_str().unwrap()]);
        let mut answer = 0;
        let is_quick = time(|| answer = count(Backend::best(), &spec)) < 0.2;
        let rounds = if is_quick { 3 } else { 1 };
        let is_plain = spec.colours.iter().all(|&colour| colour == 0);
        let time_ours = |backend| time(|| assert_eq!(count(backend, &spec), answer));
        let [ours, peers @ ..] = race(
            rounds,
            [
                &mut || time_ours(Backend::best()),
                &mut || ssxcc.time(&args, answer),
                &mut || if is_plain { blynn.time(&args, answer) } else { f64::INFINITY },
                &mut || if is_plain { time_dlx_rs(&spec, answer) } else { f64::INFINITY },
            ],
        );
        let best = peers.into_iter().fold(f64::INFINITY, f64::min);
        println!("{name}: {ours:.3} s, {} the best of {peers:.3?}", ratio(best, ours));
        for backend in Backend::available().filter(|&b| b != Backend::best() && wanted(b.name())) {
            let [ours] = race(rounds, [&mut || time_ours(backend)]);
            println!("  {backend:?}: {ours:.3} s, {}", ratio(best, ours));
        }
    }
}
