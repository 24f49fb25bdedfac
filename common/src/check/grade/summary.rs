//! What `grade` prints about a class.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::mark::{Mark, Status};
use super::roster::Student;
use crate::check::report::scheme::Scheme;
use crate::output::message::{counted, printable, shortened};

/// A table that fits 80 columns, the commonest mistakes, and the students to look at.
pub fn summary(rows: &[(&Student, Mark)], scheme: &Scheme) -> String {
    let width =
        rows.iter().map(|(student, _)| student.name.chars().count()).fold(7, usize::max).min(22);
    let line = |name: &str, status: &str, score: &str, cause: &str| {
        let name =
            if name.chars().count() > width { shortened(name, width - 1) } else { printable(name) };
        let line =
            format!("{name:width$}  {status:16} {score:>5}  {}", shortened(cause, 52 - width));
        line.trim_end().to_string() + "\n"
    };
    let mut text = line("student", "status", "score", "cause");
    let mut counts = BTreeMap::<&str, usize>::new();
    for (student, mark) in rows {
        let score = mark.fraction.map(|fraction| scheme.mark(fraction).to_string());
        text += &line(
            &student.name,
            mark.status.word(),
            &score.unwrap_or_default(),
            &mark.causes.join("; "),
        );
        if !matches!(mark.status, Status::Passed | Status::Failed) {
            *counts.entry(mark.status.word()).or_default() += usize::from(mark.fraction.is_some());
        } else {
            mark.causes.iter().for_each(|cause| *counts.entry(cause).or_default() += 1);
        }
    }
    let passed = rows.iter().filter(|(_, mark)| mark.status == Status::Passed).count();
    text += &format!("\n{passed} of {} passed.\n", counted(rows.len(), "submission"));
    let mut counts: Vec<_> = counts.into_iter().filter(|&(_, count)| count > 0).collect();
    counts.sort_by_key(|&(_, count)| Reverse(count));
    text += &list(
        "The commonest mistakes",
        counts.iter().take(8).map(|(cause, count)| format!("{count:3}  {cause}")),
    );
    let doubtful = rows.iter().filter(|(_, mark)| !mark.reviews.is_empty());
    let why =
        |mark: &Mark| if mark.fraction.is_some() { &mark.reviews } else { &mark.causes }.join("; ");
    text + &list(
        "To review",
        doubtful.map(|(student, mark)| format!("{}: {}", student.title(), why(mark))),
    )
}

/// Some lines under a heading, or nothing if there are none.
pub fn list(heading: &str, lines: impl Iterator<Item = String>) -> String {
    let lines: String = lines.map(|line| format!("  {}\n", shortened(&line, 400))).collect();
    if lines.is_empty() { lines } else { format!("\n{heading}:\n{lines}") }
}
