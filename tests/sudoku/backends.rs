//! The back ends that a test can run on.

use std::io::{Write, stderr};
use std::sync::Once;
use tryback::Backend;

/// The back ends of this CPU. The first call names those of its architecture that go untested.
pub fn available() -> impl Iterator<Item = Backend> {
    static REPORT: Once = Once::new();
    REPORT.call_once(|| {
        let possible: &[&str] = match std::env::consts::ARCH {
            "x86_64" => &["avx2", "avx512"],
            "aarch64" => &["neon"],
            _ => &[],
        };
        for name in possible.iter().filter(|name| Backend::named(name).is_err()) {
            // The test harness would hide the output of `eprintln!`.
            writeln!(stderr(), "skipped: this CPU or build lacks the {name} back end").ok();
        }
    });
    Backend::available()
}
