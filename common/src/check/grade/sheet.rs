//! A class's marks, as a spreadsheet and as a summary.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use anyhow::Error;

use super::roster::Student;
use crate::check::explain::verdict::{Leaks, Verdict};
use crate::check::gather::sources::Unbuildable;
use crate::check::report::text::{fault, result_word};
use crate::output::message::{counted, printable, shortened};

/// What is kept of a verdict once its feedback is written.
pub struct Mark {
    pub status: &'static str,
    /// `None` if something on our side, such as a missing compiler, kept it from being marked.
    pub score: Option<usize>,
    skills: Vec<Option<bool>>,
    leaks: &'static str,
    causes: Vec<String>,
}

impl Mark {
    pub fn of(verdict: &Verdict) -> Self {
        let mut causes = Vec::new();
        for failure in &verdict.failures {
            causes.extend(failure.causes.iter().map(|cause| cause.name.to_string()));
            causes.extend(
                Some(
                    failure
                        .sight
                        .as_ref()
                        .and_then(|sight| sight.fault)
                        .map_or(fault(failure), String::from),
                )
                .filter(|fault| failure.causes.is_empty() && !causes.contains(fault)),
            );
        }
        Self {
            status: result_word(Some(verdict.passed())),
            score: Some(verdict.score()),
            skills: verdict.skills.iter().map(|skill| skill.1).collect(),
            leaks: match verdict.leaks {
                Leaks::NotChecked => "not checked",
                Leaks::None => "no",
                Leaks::Found(_) => "yes",
            },
            causes,
        }
    }

    pub fn of_error(error: &Error) -> Self {
        let (status, score, cause) = match error.downcast_ref() {
            Some(Unbuildable::NoProgram(why)) => ("no program", Some(0), why.clone()),
            Some(Unbuildable::DoesNotCompile(why)) => {
                ("does not compile", Some(0), why.brief.clone())
            }
            None => ("not marked", None, format!("not marked: {error:#}")),
        };
        Self { status, score, skills: Vec::new(), leaks: "not checked", causes: vec![cause] }
    }

    fn score_text(&self) -> String {
        self.score.map(|score| score.to_string()).unwrap_or_default()
    }
}

/// Excel needs the byte order mark to take the file for UTF-8.
pub fn csv(skills: &[&str], rows: &[(&Student, &Mark)]) -> String {
    let line = |cells: &[&[&str]]| {
        cells.concat().into_iter().map(cell).collect::<Vec<_>>().join(",") + "\r\n"
    };
    let mut text = "\u{feff}".to_string()
        + &line(&[
            &["student", "id", "late", "submission", "status", "score"],
            skills,
            &["leaks", "cause"],
        ]);
    for (student, mark) in rows {
        let results = Vec::from_iter(
            (0..skills.len()).map(|skill| result_word(mark.skills.get(skill).copied().flatten())),
        );
        let late = if student.is_late { "yes" } else { "no" };
        let start = [
            &student.name,
            &student.id,
            late,
            &student.entries.join("; "),
            mark.status,
            &mark.score_text(),
        ];
        text += &line(&[&start, &results, &[mark.leaks, &mark.causes.join("; ")]]);
    }
    text
}

/// A spreadsheet runs a cell that starts with a sign, unless an apostrophe comes first. Where its
/// separator is the semicolon, a cell may also start after one of those.
fn cell(text: &str) -> String {
    let guard = |part: &str| {
        let is_formula = part
            .trim_start_matches([' ', '"'])
            .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        if is_formula { format!("'{part}") } else { part.to_string() }
    };
    let text: String = printable(text).split_inclusive(';').map(guard).collect();
    if text.contains([',', ';', '"']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}

/// A table that fits 80 columns, then the commonest mistakes.
pub fn summary(rows: &[(&Student, &Mark)]) -> String {
    let width =
        rows.iter().map(|(student, _)| student.name.chars().count()).fold(7, usize::max).min(22);
    let line = |name: &str, status: &str, score: &str, cause: &str| {
        let name =
            if name.chars().count() > width { shortened(name, width - 1) } else { printable(name) };
        format!("{name:width$}  {status:16} {score:>5}  {}", shortened(cause, 52 - width))
            .trim_end()
            .to_string()
            + "\n"
    };
    let mut text = line("student", "status", "score", "cause");
    let mut counts = BTreeMap::<&str, usize>::new();
    for (student, mark) in rows {
        text += &line(&student.name, mark.status, &mark.score_text(), &mark.causes.join("; "));
        if mark.skills.is_empty() {
            *counts.entry(mark.status).or_default() += usize::from(mark.score.is_some());
        } else {
            mark.causes.iter().for_each(|cause| *counts.entry(cause).or_default() += 1);
        }
    }
    let passed = rows.iter().filter(|(_, mark)| mark.status == result_word(Some(true))).count();
    text += &format!("\n{passed} of {} passed.\n", counted(rows.len(), "submission"));
    let mut counts = Vec::from_iter(counts.into_iter().filter(|&(_, count)| count > 0));
    counts.sort_by_key(|&(_, count)| Reverse(count));
    if !counts.is_empty() {
        text += "\nThe commonest mistakes:\n";
        text.extend(counts.iter().take(8).map(|(cause, count)| format!("{count:5}  {cause}\n")));
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_cell_can_become_a_formula_or_break_its_row() {
        for (text, written) in [
            ("Zoë", "Zoë"),
            ("=1+1", "'=1+1"),
            (" @SUM(A1)", "' @SUM(A1)"),
            ("a;-2", "\"a;'-2\""),
            ("\t=1\n", "\\t=1\\n"),
            ("Li, \"Na\"", "\"Li, \"\"Na\"\"\""),
        ] {
            assert_eq!(cell(text), written);
        }
    }
}
