//! What `grade` prints about the rows that marking has written.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use checker::batch::{Scheme, Status};
use common::{counted, printable, shortened};

use super::lists::list;
use crate::cells::numbers::number;
use crate::class::roster::Student;
use crate::marking::mark::word;
use crate::marking::run::Run;
use crate::sheet::entering::{Changes, Written, or_empty};
use crate::sheet::matching::Matched;
use crate::sheet::row::SheetRow;
use crate::sheet::scale::weights_as_text;

const NARROWEST_NAME: usize = "student".len();
const WIDEST_NAME: usize = 22;
/// What the name and the cause share of 80 columns.
const NAME_AND_CAUSE: usize = 52;
const MOST_MISTAKES: usize = 8;
/// If one entry in this many holds no program, they are hardly all students. A site that adds a receipt to
/// three files gives that many.
const ENTRIES_TO_AN_EMPTY_ONE: usize = 4;

pub struct Summary<'a> {
    lines: Vec<Line<'a>>,
    scheme: &'a Scheme,
}

struct Line<'a> {
    student: &'a Student,
    row: SheetRow<'a>,
    old_score: Option<&'a str>,
}

impl<'a> Summary<'a> {
    pub fn new(
        students: &'a [Student],
        matched: &'a Matched,
        changes: &'a Changes,
        scheme: &'a Scheme,
    ) -> Self {
        let line = |Written { student, old_score }: &'a Written| {
            let row = matched.row_of(*student)?;
            Some(Line { student: &students[*student], row, old_score: old_score.as_deref() })
        };
        Self { lines: changes.written.iter().filter_map(line).collect(), scheme }
    }

    /// A table, the commonest mistakes, the students to look at, and the scores that changed.
    pub fn of_the_class(&self) -> String {
        if self.lines.is_empty() {
            return String::new();
        }
        let passed = self.lines.iter().filter(|line| line.row.status() == Status::Passed).count();
        [
            self.table(),
            format!("\n{passed} of {} passed.\n", counted(self.lines.len(), "submission")),
            list("The commonest mistakes", self.commonest_mistakes()),
            list("To review", self.lines.iter().filter_map(Line::review)),
            list(
                "Scores that differ from the old sheet's",
                self.lines.iter().filter_map(Line::change),
            ),
        ]
        .concat()
    }

    /// What `--only` prints: the old score beside the new.
    pub fn of_one(&self) -> String {
        let Some(&Line { student, row, old_score }) = self.lines.first() else {
            return String::new();
        };
        let mut text = format!("{}: {}", student.title(), word(row.status()));
        if let Some(proposed) = row.proposed(self.scheme) {
            text += &format!(", {proposed} out of {}", self.scheme.out_of());
        }
        if let Some(old_score) = old_score {
            let verb = if row.is_decided(self.scheme) { "stays" } else { "was" };
            text += &format!(". The score in the sheet {verb} {}", or_empty(old_score));
        }
        text += ".\n";
        text + &list("Causes", items(row.cause())) + &list("To review", items(row.review()))
    }

    /// For a download that was only guessed to have one entry for each student.
    pub fn doubt_of_the_layout(&self) -> String {
        let all = self.lines.len();
        let empty = self.lines.iter().filter(|line| line.row.status() == Status::NoProgram).count();
        if empty < 2 || empty * ENTRIES_TO_AN_EMPTY_ONE < all {
            return String::new();
        }
        format!(
            "\n{empty} of these {all} entries hold no program, so this may be another site's download.\n\
             We read only Canvas's and Moodle's. For any other, put each student's files in\n\
             a folder of their own, and mark those.\n"
        )
    }

    fn table(&self) -> String {
        let longest = self.lines.iter().map(|line| line.student.name.chars().count()).max();
        let width = longest.unwrap_or(0).clamp(NARROWEST_NAME, WIDEST_NAME);
        let line = |name: &str, status: &str, score: &str, cause: &str| {
            let name = if name.chars().count() > width {
                shortened(name, width - 1)
            } else {
                printable(name)
            };
            let cause = shortened(cause, NAME_AND_CAUSE - width);
            format!("{name:width$}  {status:16} {score:>5}  {cause}").trim_end().to_string() + "\n"
        };
        let mut text = line("student", "status", "score", "cause");
        for Line { student, row, .. } in &self.lines {
            text += &line(&student.name, word(row.status()), row.score_as_written(), row.cause());
        }
        text
    }

    fn commonest_mistakes(&self) -> Vec<String> {
        let mut counts = BTreeMap::<String, usize>::new();
        for Line { row, .. } in &self.lines {
            let mistakes = match row.status() {
                Status::Passed | Status::Failed => items(row.cause()),
                Status::DoesNotCompile | Status::NoProgram => vec![word(row.status()).into()],
                Status::NotChecked => Vec::new(),
            };
            for mistake in mistakes {
                *counts.entry(mistake).or_default() += 1;
            }
        }
        let mut counts: Vec<(String, usize)> = counts.into_iter().collect();
        counts.sort_by_key(|&(_, count)| Reverse(count));
        counts
            .iter()
            .take(MOST_MISTAKES)
            .map(|(cause, count)| format!("{count:3}  {cause}"))
            .collect()
    }
}

impl Line<'_> {
    fn review(&self) -> Option<String> {
        let is_marked = self.row.status() != Status::NotChecked;
        let why = if is_marked { self.row.review() } else { self.row.cause() };
        (!why.is_empty()).then(|| format!("{}: {why}", self.student.title()))
    }

    fn change(&self) -> Option<String> {
        let old = self.old_score.filter(|old| !old.is_empty())?;
        let new = self.row.score_as_written();
        let is_changed = number(old) != number(new);
        is_changed.then(|| format!("{}: from {old} to {}", self.student.title(), or_empty(new)))
    }
}

/// The causes or the reasons in a cell.
fn items(cell: &str) -> Vec<String> {
    cell.split("; ").filter(|item| !item.is_empty()).map(String::from).collect()
}

/// The rows that marking left alone, and those that it took out.
pub fn other_rows(students: &[Student], run: &Run, changes: &Changes) -> String {
    let kept =
        run.marked.iter().filter(|marked| changes.kept.binary_search(&marked.student).is_ok());
    let kept = kept
        .map(|it| format!("{}: {}", students[it.student].title(), it.mark.found.causes.join("; ")));
    list("These keep their row and their page", kept)
        + &list("Dropped from the sheet, as they are not in the download", changes.dropped.clone())
}

/// What differs between the old sheet's scheme and the new one.
pub fn change_of_scheme(old: Option<&Scheme>, new: &Scheme) -> String {
    let Some(old) = old else {
        return format!(
            "\nThe old sheet's scale is not known. The new one is out of {}.\n",
            new.out_of()
        );
    };
    let mut text = String::new();
    if old.out_of() != new.out_of() {
        text += &format!("\nThe scale changes from {} to {}.\n", old.out_of(), new.out_of());
    }
    if old.weights != new.weights {
        let [old, new] = [old, new].map(weights_as_text);
        text += &format!("\nThe weights change from {old}\n                     to {new}\n");
    }
    text
}
