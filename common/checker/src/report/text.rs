//! Words a verdict for the student. A paragraph is one line, until it is fitted to a terminal.

use common::counted;

use super::failure::describe;
use super::lines;
use super::parts::{Report, Tone};
use crate::explain::verdict::{Leaks, Remark, Shown, SkillResult, Verdict};

/// A long function is cut so that the report stays within this many lines.
pub const MOST_LINES: usize = 50;

/// The whole report.
pub fn report(verdict: &Verdict, shown: Shown, reading: &str) -> Report {
    let mut report = findings(verdict, shown, reading);
    report.paragraph(skills(verdict));
    report
}

/// The failures or the pass, and any remarks. Each hint ends with `reading`, which says where to read more,
/// and may be empty.
pub fn findings(verdict: &Verdict, shown: Shown, reading: &str) -> Report {
    let most = if shown == Shown::First { 1 } else { verdict.failures.len() };
    let ending = ending(verdict, verdict.failures.len().saturating_sub(most));
    let others =
        compilers_words(verdict).len() + ending.line_count() + skills(verdict).line_count() + 2;
    let mut report = Report::default();
    for failure in verdict.failures.iter().take(most) {
        report.paragraph(describe(failure, verdict, reading, MOST_LINES.saturating_sub(others)));
    }
    report.paragraph(ending);
    report
}

/// What follows the failures that are explained.
fn ending(verdict: &Verdict, unexplained: usize) -> Report {
    let mut ending = match unexplained {
        0 if verdict.passed() => {
            let cases = counted(verdict.cases, "case");
            Report::of(Tone::Good, format!("Passed all {cases} (seed {}).\n", verdict.seed))
        }
        0 => Report::default(),
        1 => "There is 1 more failure. --all shows it.\n".into(),
        more => format!("There are {more} more failures. --all shows them.\n").into(),
    };
    let has_failed = |skill| verdict.result(skill) == SkillResult::Failed;
    let mut said: Vec<&String> = Vec::new();
    for Remark { text, skill } in &verdict.remarks {
        if (verdict.passed() || skill.is_none_or(has_failed)) && !said.contains(&text) {
            said.push(text);
            ending.paragraph(format!("{text}\n"));
        }
    }
    for review in &verdict.reviews {
        ending.paragraph(format!("Review: {review}.\n"));
    }
    ending
}

/// What the compiler said. Above a failure, each warning keeps only its first line, without the code and the
/// notes below it.
pub fn compilers_words(verdict: &Verdict) -> Vec<&str> {
    let is_detail = |line: &str| {
        line.starts_with(' ')
            || line.starts_with("In file included")
            || line.ends_with(':')
            || line.contains(": note: ")
    };
    let is_c = verdict.sources.first().is_some_and(|file| file.is_c_or_cpp());
    let lines = verdict.warnings.iter().map(String::as_str);
    lines.filter(|line| verdict.passed() || !is_c || !is_detail(line)).collect()
}

/// Each skill's result, and the leaks.
fn skills(verdict: &Verdict) -> Report {
    let mut report = Report::from("Skills:\n");
    let width = verdict.skills.iter().map(|skill| skill.0.len()).max().unwrap_or(0);
    for &skill in verdict.skills {
        let result = verdict.result(skill);
        let failure = verdict.failures.iter().find(|failure| failure.skill == skill);
        let subject = failure.and_then(|it| it.subject).filter(|_| result == SkillResult::Failed);
        let tone = match result {
            SkillResult::Passed => Tone::Good,
            SkillResult::Failed => Tone::Bad,
            SkillResult::NotReached => Tone::Doubtful,
            SkillResult::NotChecked => Tone::Plain,
        };
        let name = subject.unwrap_or(skill.0);
        report.push(Report::of(tone, format!("    {name:width$}  {}\n", result.word())));
    }
    report.push(leaks(verdict));
    report
}

pub fn leaks(verdict: &Verdict) -> String {
    match &verdict.leaks {
        Leaks::NotChecked => String::new(),
        Leaks::None if !verdict.passed() => String::new(),
        Leaks::None => "Leaks: none found.\n".into(),
        Leaks::Found(leaks) => lines::leaks(leaks, &verdict.sources),
    }
}
