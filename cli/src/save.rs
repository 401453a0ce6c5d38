//! Writes the files that `--svg` and `--html` name.

use crate::input;
use anyhow::{Context, Result, ensure};
use std::fs::{self, File, Permissions};
use std::{io::Write, path::Path};

/// Writes a file. An older file at that path stays whole unless the new one is complete.
pub fn save(path: &Path, text: &str) -> Result<()> {
    write(path, text).with_context(|| format!("cannot write {}", path.display()))
}

fn write(path: &Path, text: &str) -> Result<()> {
    let old = path.metadata().ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A device or a pipe holds no data to lose, and must not be replaced.
        return Ok(fs::write(path, text)?);
    }
    ensure!(!input::was_opened(path), "it is the input; give --svg another name");
    let permissions = old.map(|old| old.permissions());
    ensure!(!permissions.as_ref().is_some_and(Permissions::readonly), "it is read-only");
    // A symbolic link keeps pointing at the file.
    let target = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let folder = target.parent().context("it names no file")?;
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    file.write_all(text.as_bytes())?;
    permissions.map_or(Ok(()), |permissions| file.as_file().set_permissions(permissions))?;
    file.persist(target)?;
    Ok(())
}
