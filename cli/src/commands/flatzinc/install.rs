//! Makes tryback known to MiniZinc.

use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use std::{env, fs};

/// The folder of the library, beside the solver's configuration.
const LIBRARY: &str = "tryback-library";

macro_rules! library_files {
    ($($name:literal),* $(,)?) => { &[$(($name, include_str!(concat!("../../../mznlib/", $name)))),*] };
}

const FILES: &[(&str, &str)] = library_files![
    "fzn_all_different_int.mzn",
    "fzn_circuit.mzn",
    "fzn_cumulative.mzn",
    "fzn_disjunctive.mzn",
    "fzn_disjunctive_strict.mzn",
    "fzn_global_cardinality.mzn",
    "fzn_regular.mzn",
    "fzn_table_bool.mzn",
    "fzn_table_int.mzn",
    "redefinitions-2.0.mzn",
    "redefinitions.mzn",
];

/// The folder in which MiniZinc looks for a user's solvers.
pub fn default_folder() -> Result<PathBuf> {
    let home = match cfg!(windows) {
        true => env::var_os("APPDATA").map(|folder| Path::new(&folder).join("MiniZinc")),
        false => env::home_dir().map(|folder| folder.join(".minizinc")),
    };
    Ok(home.context("there is no home folder; name a folder to install into")?.join("solvers"))
}

/// Writes the configuration and the library, and returns the configuration's path.
pub fn install(folder: &Path) -> Result<PathBuf> {
    let write = |path: &Path, text: &str| {
        let written =
            path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(path, text));
        written.with_context(|| format!("cannot write {}", path.display()))
    };
    FILES.iter().try_for_each(|(name, text)| write(&folder.join(LIBRARY).join(name), text))?;
    let program = env::current_exe().context("cannot find this program's own path")?;
    let configuration = serde_json::json!({
        "id": "tryback",
        "name": "tryback",
        "description": "A finite-domain solver that needs no heap",
        "version": env!("CARGO_PKG_VERSION"),
        "executable": [program.to_str().context("this program's path is not UTF-8")?, "flatzinc"],
        "mznlib": LIBRARY,
        "tags": ["cp", "int"],
        "stdFlags": ["-a", "-f", "-i", "-n", "-p", "-r", "-s", "-t"],
        "supportsFzn": true,
        "needsSolns2Out": true,
    });
    let path = folder.join("tryback.msc");
    write(&path, &format!("{configuration:#}\n"))?;
    Ok(path)
}
