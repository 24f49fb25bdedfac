//! Keeps what `grade` writes apart from what the students handed in.

use std::path::{self, Component, Path, PathBuf};

use anyhow::{Result, ensure};

use crate::check::gather::files::files_in;
use crate::output::message::file_name;
use crate::output::save::start_of;

/// Whether a text is a sheet of ours, perhaps saved again by a spreadsheet.
pub fn is_sheet(text: &str) -> bool {
    let names = text.lines().next().unwrap_or("").split([',', ';', '\t']);
    let names = Vec::from_iter(names.map(|name| name.trim_matches('"')));
    ["student", "submission", "status", "score"].iter().all(|name| names.contains(name))
}

/// Whether a text opens as our feedback does: with a verdict, or with why there is none.
pub fn is_feedback(text: &str) -> bool {
    let first = text.lines().next().unwrap_or("");
    let starts = ["Passed all ", "Failed case ", "no source code", "no files were", "checking a "];
    let parts = [" does not compile", " each define main", " too large for source", "only headers"];
    starts.iter().any(|start| first.starts_with(start))
        || parts.iter().any(|part| first.contains(part))
        || first.starts_with("cannot ") && text.lines().count() == 1
}

/// The entry of the class's folder that an output lies in, if any. It must hold only our results.
pub fn entry_of(output: &Path, class: &Path) -> Result<Option<PathBuf>> {
    let (class, name) = (resolved(class)?, file_name(output));
    let output = resolved(output)?;
    ensure!(output != class, "{name} is the folder of submissions: write the results elsewhere");
    let Some(entry) = output.ancestors().find(|entry| entry.parent() == Some(&class)) else {
        return Ok(None);
    };
    let is_ours = |file: &Path| {
        start_of(file).is_ok_and(|text| match file.extension().and_then(|ending| ending.to_str()) {
            Some("txt") if is_feedback(&text) => true,
            Some("csv") if text.is_empty() => true,
            _ => is_sheet(&text),
        })
    };
    let is_free = if entry.is_dir() {
        files_in(entry)?.iter().all(|file| is_ours(&file.1))
    } else {
        !entry.exists() || entry.is_file() && is_ours(entry)
    };
    ensure!(is_free, "{name} is part of what a student handed in: write the results elsewhere");
    Ok(Some(entry.into()))
}

/// The one true name of a path, whose last parts need not exist yet.
fn resolved(path: &Path) -> Result<PathBuf> {
    let mut resolved = PathBuf::new();
    for part in path::absolute(path)?.components() {
        if part == Component::ParentDir {
            resolved.pop();
        } else {
            resolved.push(part);
            resolved = resolved.canonicalize().unwrap_or(resolved);
        }
    }
    Ok(resolved)
}
