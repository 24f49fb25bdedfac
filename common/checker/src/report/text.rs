//! Words a verdict for the student. A paragraph is one line, which [`wrapped`] fits to a terminal.

use common::counted;
use textwrap::WordSplitter::NoHyphenation;
use textwrap::{Options, fill};

use super::failure::describe;
use super::lines;
use crate::explain::verdict::{Leaks, Verdict};

const WIDTH: usize = 80;

/// Which failures are explained.
#[derive(Clone, Copy, PartialEq)]
pub enum Shown {
    First,
    All,
}

/// The whole report.
pub fn report(verdict: &Verdict, shown: Shown, reading: &str) -> String {
    [findings(verdict, shown, reading), skills(verdict)].join("\n")
}

/// The failures or the pass, and any remarks. Each cause ends with `reading`, which says where to
/// read more, and may be empty.
pub fn findings(verdict: &Verdict, shown: Shown, reading: &str) -> String {
    let most = if shown == Shown::First { 1 } else { verdict.failures.len() };
    let explained = verdict.failures.iter().take(most);
    let mut parts: Vec<String> =
        explained.map(|failure| describe(failure, verdict, reading)).collect();
    match verdict.failures.len() - parts.len() {
        0 => {}
        1 => parts.push("There is 1 more failure. --all shows it.\n".into()),
        more => parts.push(format!("There are {more} more failures. --all shows them.\n")),
    }
    if verdict.passed() {
        let cases = counted(verdict.cases, "case");
        parts.push(format!("Passed all {cases} (seed {}).\n", verdict.seed));
    }
    parts.extend(verdict.remarks.iter().map(|remark| format!("{remark}\n")));
    parts.extend(verdict.reviews.iter().map(|review| format!("Review: {review}.\n")));
    parts.join("\n")
}

/// What the compiler said. Where the report itself quotes the suspect lines, each warning keeps only its
/// first line, without the code and the notes below it.
pub fn compilers_words(verdict: &Verdict) -> Vec<&str> {
    let is_detail = |line: &str| {
        line.starts_with(' ') || line.contains(": In function") || line.contains(": note: ")
    };
    let is_brief = !verdict.passed() && !verdict.suspects.is_empty();
    let lines = verdict.warnings.iter().map(String::as_str);
    lines.filter(|line| !(is_brief && is_detail(line))).collect()
}

/// Each skill's result, and the leaks.
pub fn skills(verdict: &Verdict) -> String {
    let mut text = String::from("Skills:\n");
    let width = verdict.skills.iter().map(|skill| skill.0.len()).max().unwrap_or(0);
    for &skill in verdict.skills {
        text += &format!("    {:width$}  {}\n", skill.0, verdict.result(skill).word());
    }
    text + &leaks(verdict)
}

pub fn leaks(verdict: &Verdict) -> String {
    match &verdict.leaks {
        Leaks::NotChecked => String::new(),
        Leaks::None => "Leaks: none found.\n".into(),
        Leaks::Found(leaks) => lines::leaks(leaks, &verdict.sources),
    }
}

/// The text with its paragraphs broken to fit a terminal. Indented lines are left alone.
pub fn wrapped(text: &str) -> String {
    let options = Options::new(WIDTH).break_words(false).word_splitter(NoHyphenation);
    let fit = |line: &str| if line.starts_with(' ') { line.into() } else { fill(line, &options) };
    text.lines().map(|line| fit(line) + "\n").collect()
}
