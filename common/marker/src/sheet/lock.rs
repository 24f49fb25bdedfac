//! Keeps two runs from replacing a sheet at the same time.

use std::fs::File;
use std::path::Path;

use anyhow::{Context, Result};
use common::shown_path;

/// Waits for any other run, and holds the lock until the file is dropped. Saving a sheet makes a new file,
/// so the lock is on a hidden one beside it.
pub fn lock(sheet: &Path) -> Result<File> {
    let sheet = sheet.canonicalize().unwrap_or(sheet.into());
    let name = format!(".{}.lock", sheet.file_name().unwrap_or_default().display());
    let file =
        File::options().create(true).append(true).read(true).open(sheet.with_file_name(name));
    let file = file.with_context(|| format!("cannot lock {}", shown_path(&sheet)))?;
    // Some network disks have no locks. A class that has been marked must still get its sheet.
    let _ = file.lock();
    Ok(file)
}
