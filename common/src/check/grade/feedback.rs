//! The page that a student gets.

use std::env;

use super::mark::Mark;
use super::roster::Student;
use crate::check::report::scheme::{Scheme, hundredths};
use crate::check::report::text::wrapped;

const OPENING: &str = "Feedback for ";

/// `maximum` is the full mark on the course site, if the marks are going there.
pub fn feedback(student: &Student, mark: &Mark, scheme: &Scheme, maximum: Option<f64>) -> String {
    let score = mark.fraction.map_or("not marked yet".into(), |fraction| {
        let scaled = maximum.filter(|&maximum| maximum != scheme.out_of());
        let scaled =
            scaled.map(|full| format!(", which is {} out of {full}", hundredths(fraction * full)));
        format!(
            "{} out of {}{}",
            scheme.mark(fraction),
            scheme.out_of(),
            scaled.unwrap_or_default()
        )
    });
    format!(
        "{OPENING}{}\nMark: {score}\n\n{}",
        student.title(),
        wrapped(&without_our_paths(&mark.report))
    )
}

/// A program may print where it was run, and a traceback where its interpreter is.
fn without_our_paths(report: &str) -> String {
    let folders = [(Some(env::temp_dir()), "check-", "(temporary)/"), (env::home_dir(), "", "~/")];
    folders.into_iter().fold(report.into(), |text, (folder, start, short)| match folder {
        Some(folder) if folder.parent().is_some() => {
            text.replace(&*folder.join(start).to_string_lossy(), short)
        }
        _ => text,
    })
}

/// Whether a text is our feedback. Version 2 opened with a verdict, or with why there was none.
pub fn is_feedback(text: &str) -> bool {
    let mut lines = text.lines();
    let first = lines.next().unwrap_or("");
    let second = lines.next();
    let starts = ["Passed all ", "Failed case ", "no source code", "no files were", "checking a "];
    let parts = [" does not compile", " each define main", " too large for source", "only headers"];
    first.starts_with(OPENING) && second.is_some_and(|line| line.starts_with("Mark: "))
        || starts.iter().any(|start| first.starts_with(start))
        || parts.iter().any(|part| first.contains(part))
        || first.starts_with("cannot ") && second.is_none()
}
