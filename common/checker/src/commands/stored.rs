//! An input on disk, as `--save` and `generate` write it and `--input` reads it.

use std::path::Path;

use anyhow::Result;
use common::save::ensure_replaceable;
use common::shown_path;

use super::plain::NoReader;
use crate::gather::sources::SourceFile;
use crate::judge::case::Case;
use crate::judge::rubric::Rubric;

/// Refuses to replace anything but an input of this exercise. A line reverser would take nearly
/// any text, so the file must also be just as we would write that input.
pub fn ensure_holds_an_input<R: Rubric>(rubric: &R, path: &Path) -> Result<()> {
    let ensure_part = |file: &Path, kind: &str, part: fn(&R::Case) -> Option<String>| {
        ensure_replaceable(file, kind, |text| match rubric.read(path) {
            Ok(case) => part(&case).is_some_and(|ours| has_same_lines(&ours, text)),
            // Without a reader we cannot tell, and protect only source code.
            Err(error) => {
                error.is::<NoReader>() && !SourceFile::is_source_name(&file.to_string_lossy())
            }
        })
    };
    if takes_a_file::<R::Case>() {
        ensure_part(&R::Case::file_beside(path), "the file of a saved input", R::Case::file)?;
    }
    ensure_part(path, "a saved input of this exercise", |case| Some(case.input()))
}

/// Where the program takes a file, `--save` writes two. So one that stands alone is not ours, though
/// it may be a legal input, as any list of words is for a dictionary.
pub fn ensure_has_its_argument<C: Case>(path: &Path) -> Result<()> {
    if !takes_a_file::<C>() || C::file_beside(path).exists() {
        return Ok(());
    }
    let kind = format!("a saved input, which would have {}.arg beside it", shown_path(path));
    ensure_replaceable(path, &kind, |_| false)
}

fn takes_a_file<C: Case>() -> bool {
    C::edge_cases().iter().any(|(_, case)| case.file().is_some())
}

fn has_same_lines(a: &str, b: &str) -> bool {
    a.lines().map(str::trim_end).eq(b.lines().map(str::trim_end))
}
