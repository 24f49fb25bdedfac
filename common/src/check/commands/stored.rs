//! An input on disk, as `--save` and `generate` write it and `--input` reads it.

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::check::gather::sources::is_source;
use crate::check::judge::case::Case;
use crate::check::judge::rubric::{NoReader, Rubric};
use crate::output::message::file_name;
use crate::save::{ensure_replaceable, with_ending};

/// Where the file for the program's last argument is kept, beside an input.
///
/// ```
/// assert_eq!(common::check::argument_file("small.in".as_ref()).to_str(), Some("small.in.arg"));
/// ```
pub fn argument_file(input: &Path) -> PathBuf {
    with_ending(input, ".arg")
}

/// Refuses to replace anything but an input of this exercise. A line reverser would take nearly
/// any text, so the file must also be just as we would write that input.
pub fn ensure_holds_an_input<R: Rubric>(rubric: &R, path: &Path) -> Result<()> {
    let ensure_part = |file: &Path, kind: &str, part: fn(&R::Case) -> Option<String>| {
        ensure_replaceable(file, kind, |text| match rubric.read(path) {
            Ok(case) => part(&case).is_some_and(|ours| has_same_lines(&ours, text)),
            // Without a reader we cannot tell, and protect only source code.
            Err(error) => error.is::<NoReader>() && !is_source(&file.to_string_lossy()),
        })
    };
    if takes_a_file::<R::Case>() {
        ensure_part(&argument_file(path), "the file of a saved input", R::Case::file)?;
    }
    ensure_part(path, "a saved input of this exercise", |case| Some(case.input()))
}

/// Where the program takes a file, `--save` writes two. So one that stands alone is not ours, though
/// it may be a legal input, as any list of words is for a dictionary.
pub fn ensure_has_its_argument<C: Case>(path: &Path) -> Result<()> {
    if !takes_a_file::<C>() || argument_file(path).exists() {
        return Ok(());
    }
    let kind = format!("a saved input, which would have {}.arg beside it", file_name(path));
    ensure_replaceable(path, &kind, |_| false)
}

fn takes_a_file<C: Case>() -> bool {
    C::edge_cases().iter().any(|(_, case)| case.file().is_some())
}

fn has_same_lines(a: &str, b: &str) -> bool {
    a.lines().map(str::trim_end).eq(b.lines().map(str::trim_end))
}
