//! The cover reader gives only problems that the solver takes, whatever the line endings, and each
//! back end finds as many solutions as the textbook search.
#![no_main]

use tryback::cover::Cover;
use tryback::{Backend, Outcome, prelude::*};
use tryback_cli::readers::cover::Dlx;

/// `None` if it takes too long.
fn count(mut cover: Cover) -> Option<u64> {
    let outcome = cover.run_counting(2000, u64::MAX).unwrap();
    (outcome == Outcome::Exhausted).then(|| cover.stats().solutions)
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(dlx) = Dlx::parse(text) else { return };
    let spec = dlx.spec();
    if !text.contains('\r') {
        let resaved = Dlx::parse(&text.replace('\n', "\r\n")).unwrap();
        assert_eq!(format!("{:?}", resaved.spec()), format!("{spec:?}"));
    }
    assert!((0..spec.ends.len()).all(|option| !dlx.option(option).is_empty()));

    let mut space = vec![0; spec.words()];
    let Some(expected) = count(Cover::textbook(&spec, &mut space).unwrap()) else { return };
    for backend in Backend::available() {
        let found = count(Cover::with_backend(&spec, backend, &mut space).unwrap());
        assert!(found.is_none_or(|found| found == expected), "{found:?} on {backend:?}");
    }
});
