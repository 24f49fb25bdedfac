//! Keeps what `grade` writes apart from what the students handed in.

use std::path::{self, Component, Path, PathBuf};

use anyhow::{Result, ensure};

use super::feedback::is_feedback;
use super::sheet;
use super::upload::{self, holds_an_upload};
use crate::check::gather::files::files_in;
use crate::output::message::file_name;
use crate::output::stream::note;
use crate::save::start_of;

/// The entry of the class's folder that an output lies in, if any. It must hold only our results.
pub fn entry_of(output: &Path, class: &Path) -> Result<Option<PathBuf>> {
    let class = resolved(class)?;
    let name = file_name(output);
    let output = resolved(output)?;
    ensure!(output != class, "{name} is where the submissions are: write the results elsewhere");
    let Some(entry) = output.ancestors().find(|entry| entry.parent() == Some(&class)) else {
        return Ok(None);
    };
    let is_ours = |file: &Path| {
        start_of(file).is_ok_and(|text| match file.extension().and_then(|ending| ending.to_str()) {
            Some("txt") if is_feedback(&text) => true,
            Some("csv") if text.is_empty() => true,
            _ => sheet::parse(&text).is_some(),
        })
    };
    let is_free = if entry.is_dir() {
        let is_upload = |file: &Path| {
            file.parent()
                .is_some_and(|it| holds_an_upload(it) && upload::files(it).contains(&file.into()))
        };
        files_in(entry)?.iter().all(|file| is_ours(&file.path) || is_upload(&file.path))
    } else {
        !entry.exists() || entry.is_file() && is_ours(entry)
    };
    ensure!(is_free, "{name} is part of what a student handed in: write the results elsewhere");
    if entry.is_dir() {
        note(format_args!("note: {} is for the results, and so is not marked", file_name(entry)));
    }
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
