//! Public puzzle files, which are not part of the project.
//!
//! A test that reads them has `corpus` in its name and is marked `#[ignore]`, so that it shows as
//! skipped. `cargo test --workspace -- --ignored corpus` runs those tests.

use std::path::PathBuf;

/// A path in the folder that `TRYBACK_CORPUS` names.
pub fn file(relative: &str) -> PathBuf {
    let root = std::env::var_os("TRYBACK_CORPUS").expect("TRYBACK_CORPUS names the data folder");
    PathBuf::from(root).join(relative)
}

/// The text of a file in that folder.
pub fn read(relative: &str) -> String {
    std::fs::read_to_string(file(relative)).expect("the corpus has the file")
}
