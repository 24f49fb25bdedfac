//! What `grade` prints about a class.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::mark::{Mark, Status};
use super::marking::Marked;
use super::numbers::number;
use super::sheet::Sheet;
use crate::check::report::scheme::Scheme;
use crate::output::message::{counted, printable, shortened};

const NARROWEST_NAME: usize = "student".len();
const WIDEST_NAME: usize = 22;
/// What the name and the cause share of 80 columns.
const NAME_AND_CAUSE: usize = 52;
const MOST_MISTAKES: usize = 8;
const LONGEST_ITEM: usize = 400;

/// A table, the commonest mistakes, and the students to look at.
pub fn summary(marks: &[Marked], scheme: &Scheme) -> String {
    let passed = marks.iter().filter(|marked| marked.mark.status == Status::Passed).count();
    [
        table(marks, scheme),
        format!("\n{passed} of {} passed.\n", counted(marks.len(), "submission")),
        list("The commonest mistakes", commonest_mistakes(marks)),
        to_review(marks),
    ]
    .concat()
}

/// What `--only` prints: the old mark beside the new.
pub fn summary_of_one(marked: &Marked, old_sheet: Option<&Sheet>, scheme: &Scheme) -> String {
    let Marked { student, mark, old_row } = marked;
    let mut text = format!("{}: {}", student.title(), mark.status.word());
    if mark.fraction.is_some() {
        text += &format!(", {} out of {}", score(mark, scheme), scheme.out_of());
    }
    if let Some((sheet, row)) = old_sheet.zip(*old_row) {
        let verb = if mark.fraction.is_some() { "was" } else { "stays" };
        text += &format!(". The score in the sheet {verb} {}", or_empty(sheet.cell(row, "score")));
    }
    text += ".\n";
    text + &list("Causes", mark.causes.clone()) + &list("To review", mark.reviews.clone())
}

/// The scores of an earlier sheet that marking again has replaced with others.
pub fn changes(marks: &[Marked], old_sheet: &Sheet, scheme: &Scheme) -> String {
    let change = |Marked { student, mark, old_row }: &Marked| {
        let old = old_sheet.cell((*old_row)?, "score");
        let new = score(mark, scheme);
        let is_changed = !old.is_empty() && number(old) != number(&new);
        is_changed.then(|| format!("{}: from {old} to {}", student.title(), or_empty(&new)))
    };
    list("Scores that differ from the old sheet's", marks.iter().filter_map(change))
}

fn score(mark: &Mark, scheme: &Scheme) -> String {
    mark.fraction.map_or(String::new(), |fraction| scheme.mark(fraction).to_string())
}

fn or_empty(score: &str) -> String {
    if score.is_empty() { "empty".into() } else { printable(score) }
}

fn table(marks: &[Marked], scheme: &Scheme) -> String {
    let longest = marks.iter().map(|marked| marked.student.name.chars().count()).max();
    let width = longest.unwrap_or(0).clamp(NARROWEST_NAME, WIDEST_NAME);
    let line = |name: &str, status: &str, score: &str, cause: &str| {
        let name =
            if name.chars().count() > width { shortened(name, width - 1) } else { printable(name) };
        let cause = shortened(cause, NAME_AND_CAUSE - width);
        format!("{name:width$}  {status:16} {score:>5}  {cause}").trim_end().to_string() + "\n"
    };
    let mut text = line("student", "status", "score", "cause");
    for Marked { student, mark, .. } in marks {
        let causes = mark.causes.join("; ");
        text += &line(&student.name, mark.status.word(), &score(mark, scheme), &causes);
    }
    text
}

fn commonest_mistakes(marks: &[Marked]) -> Vec<String> {
    let mut counts = BTreeMap::<&str, usize>::new();
    for Marked { mark, .. } in marks {
        let mistakes = match mark.status {
            Status::Passed | Status::Failed => mark.causes.iter().map(String::as_str).collect(),
            Status::DoesNotCompile | Status::NoProgram => vec![mark.status.word()],
            Status::NotMarked => Vec::new(),
        };
        for mistake in mistakes {
            *counts.entry(mistake).or_default() += 1;
        }
    }
    let mut counts: Vec<(&str, usize)> = counts.into_iter().collect();
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts.iter().take(MOST_MISTAKES).map(|(cause, count)| format!("{count:3}  {cause}")).collect()
}

fn to_review(marks: &[Marked]) -> String {
    let line = |Marked { student, mark, .. }: &Marked| {
        let why = if mark.fraction.is_some() { &mark.reviews } else { &mark.causes };
        (!why.is_empty()).then(|| format!("{}: {}", student.title(), why.join("; ")))
    };
    list("To review", marks.iter().filter_map(line))
}

/// Some lines under a heading, or nothing if there are none.
pub fn list(heading: &str, lines: impl IntoIterator<Item = String>) -> String {
    let item = |line: String| format!("  {}\n", shortened(&line, LONGEST_ITEM));
    let lines: String = lines.into_iter().map(item).collect();
    if lines.is_empty() { lines } else { format!("\n{heading}:\n{lines}") }
}
