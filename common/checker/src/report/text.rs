//! Words a verdict for the student. A paragraph is one line, until it is fitted to a terminal.

use common::counted;

use super::failure::describe;
use super::lines;
use crate::explain::verdict::{Leaks, Remark, Shown, SkillResult, Verdict};

/// A report lists further functions only while it stays within this many lines.
pub const MOST_LINES: usize = 50;

/// The whole report.
pub fn report(verdict: &Verdict, shown: Shown, reading: &str) -> String {
    [findings(verdict, shown, reading), skills(verdict)].join("\n")
}

/// The failures or the pass, and any remarks. Each hint ends with `reading`, which says where to read more,
/// and may be empty.
pub fn findings(verdict: &Verdict, shown: Shown, reading: &str) -> String {
    let most = if shown == Shown::First { 1 } else { verdict.failures.len() };
    let mut ending: Vec<String> = Vec::new();
    match verdict.failures.len().saturating_sub(most) {
        0 => {}
        1 => ending.push("There is 1 more failure. --all shows it.\n".into()),
        more => ending.push(format!("There are {more} more failures. --all shows them.\n")),
    }
    if verdict.passed() {
        let cases = counted(verdict.cases, "case");
        ending.push(format!("Passed all {cases} (seed {}).\n", verdict.seed));
    }
    let has_failed = |skill| verdict.result(skill) == SkillResult::Failed;
    for Remark { text, skill } in &verdict.remarks {
        let paragraph = format!("{text}\n");
        if (verdict.passed() || skill.is_none_or(has_failed)) && !ending.contains(&paragraph) {
            ending.push(paragraph);
        }
    }
    ending.extend(verdict.reviews.iter().map(|review| format!("Review: {review}.\n")));

    let others =
        compilers_words(verdict).len() + 2 * ending.len() + 1 + skills(verdict).lines().count();
    let room = MOST_LINES.saturating_sub(others);
    let explained = verdict.failures.iter().take(most);
    let parts: Vec<String> =
        explained.map(|failure| describe(failure, verdict, reading, room)).chain(ending).collect();
    parts.join("\n")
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
pub fn skills(verdict: &Verdict) -> String {
    let mut text = String::from("Skills:\n");
    let width = verdict.skills.iter().map(|skill| skill.0.len()).max().unwrap_or(0);
    for &skill in verdict.skills {
        let mut failures = verdict.failures.iter().filter(|failure| failure.skill == skill);
        let result = verdict.result(skill);
        text += &match failures.next().and_then(|failure| failure.subject) {
            Some(subject) if result == SkillResult::Failed => {
                format!("    {subject:width$}  failed (it is marked under \"{}\")\n", skill.0)
            }
            _ => format!("    {:width$}  {}\n", skill.0, result.word()),
        };
    }
    text + &leaks(verdict)
}

pub fn leaks(verdict: &Verdict) -> String {
    match &verdict.leaks {
        Leaks::NotChecked => String::new(),
        Leaks::None if !verdict.passed() => String::new(),
        Leaks::None => "Leaks: none found.\n".into(),
        Leaks::Found(leaks) => lines::leaks(leaks, &verdict.sources),
    }
}
