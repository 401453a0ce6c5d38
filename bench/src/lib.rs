//! What the benchmarks share. Each program in `bin` prints ratios to its peers, from one run.

use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, hint::black_box};

/// A path in the folder of public puzzle files.
pub fn corpus(relative: &str) -> PathBuf {
    PathBuf::from(env::var_os("TRYBACK_CORPUS").expect("set TRYBACK_CORPUS")).join(relative)
}

/// Whether to run a part: the program's arguments name it, or there are none.
pub fn wanted(part: &str) -> bool {
    env::args().len() == 1 || env::args().skip(1).any(|arg| arg == part)
}

/// The seconds that `work` takes.
pub fn time<T>(work: impl FnOnce() -> T) -> f64 {
    let began = Instant::now();
    black_box(work());
    began.elapsed().as_secs_f64()
}

/// Each contender's best time. They take turns, so that a drifting machine treats them alike.
pub fn race<const N: usize>(rounds: u32, mut contenders: [&mut dyn FnMut() -> f64; N]) -> [f64; N] {
    let mut best = [f64::INFINITY; N];
    for _ in 0..rounds {
        for (best, contender) in best.iter_mut().zip(&mut contenders) {
            *best = best.min(contender());
        }
    }
    best
}

/// A peer that is built outside the project, and named by `TRYBACK_PEER_<NAME>`.
///
/// Its command takes the job as arguments, and prints the seconds that the work took and then its
/// answer, so that starting up and reading are left out on both sides.
pub struct Peer(Option<String>);

impl Peer {
    pub fn named(name: &str) -> Self {
        let command = env::var(format!("TRYBACK_PEER_{name}")).ok();
        if command.is_none() {
            eprintln!("TRYBACK_PEER_{name} is not set: that peer is left out");
        }
        Self(command)
    }

    /// The peer's seconds, once its answer has been checked. The time of an absent peer is
    /// infinite.
    pub fn time(&self, args: &[&str], answer: u64) -> f64 {
        let Some(command) = &self.0 else { return f64::INFINITY };
        let output = Command::new(command).args(args).stderr(Stdio::inherit()).output();
        let text =
            String::from_utf8(output.expect("the peer starts").stdout).expect("it prints text");
        let (seconds, got) = text.trim().split_once(' ').expect("it prints seconds and an answer");
        assert_eq!(got.parse(), Ok(answer), "{command} disagrees on {args:?}");
        seconds.parse().expect("it prints seconds")
    }
}

/// How many times faster `ours` is, or a dash for an absent peer.
pub fn ratio(peer: f64, ours: f64) -> String {
    if peer.is_finite() { format!("{:.2}×", peer / ours) } else { "–".into() }
}
