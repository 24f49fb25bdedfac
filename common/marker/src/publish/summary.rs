//! What `grade` prints about the rows that marking has written.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use checker::batch::{Assessment, Status};
use common::{counted, printable, shortened};

use super::lists::list;
use crate::cells::numbers::number;
use crate::class::roster::Student;
use crate::marking::mark::word;
use crate::sheet::matching::Matched;
use crate::sheet::record::Sheet;
use crate::sheet::row::SheetRow;

/// On a new scale, a score that differs by less than this share has only been rounded.
const ROUNDING: f64 = 0.0051;
const NARROWEST_NAME: usize = "student".len();
const WIDEST_NAME: usize = 22;
/// What the name and the cause share of 80 columns.
const NAME_AND_CAUSE: usize = 52;
const MOST_MISTAKES: usize = 8;
/// If one entry in this many holds no program, they are hardly all students. A site that adds a receipt to
/// three files gives that many.
const ENTRIES_TO_AN_EMPTY_ONE: usize = 4;

pub struct Summary {
    /// The indices in the class of those whose rows were written.
    written: Vec<usize>,
    /// Who keeps their row, and why.
    kept: Vec<String>,
    /// What each row had under `score`, and what that was out of.
    old_scores: Vec<String>,
    old_scale: f64,
}

impl Summary {
    /// Starts from the sheet as it is before anything is entered.
    pub fn of(sheet: &Sheet) -> Self {
        let old_scores = sheet.rows().map(|row| row.score_as_written().into()).collect();
        Self { written: Vec::new(), kept: Vec::new(), old_scores, old_scale: sheet.scheme.out_of() }
    }

    pub fn add(&mut self, student: usize) {
        self.written.push(student);
    }

    /// We could not mark the same work again.
    pub fn add_kept(&mut self, student: &Student, mark: &Assessment) {
        self.kept.push(format!("{}: {}", student.title(), mark.causes.join("; ")));
    }

    /// A table, the commonest mistakes, the students to look at, and the scores that changed.
    pub fn text(self, matched: &Matched, is_guessed_plain: bool) -> String {
        let rows: Vec<SheetRow> =
            self.written.iter().filter_map(|it| matched.row_of(*it)).collect();
        let kept = list("These keep their row and their page", self.kept);
        let compared = self.old_scores.iter().zip(matched.sheet.rows());
        let changes = compared.filter_map(|(old, row)| change(old, self.old_scale, row));
        let changes = list("Scores that differ from the old sheet's", changes);
        if rows.is_empty() {
            return changes + &kept;
        }
        let names = self.written.iter().map(|it| matched.students[*it].name.as_str());
        let passed = rows.iter().filter(|row| row.status() == Status::Passed).count();
        [
            table(&names.collect::<Vec<_>>(), &rows),
            format!("\n{passed} of {} passed.\n", counted(rows.len(), "submission")),
            list("The commonest mistakes", commonest_mistakes(&rows)),
            list("To review", rows.iter().copied().filter_map(review)),
            changes,
            if is_guessed_plain { doubt_of_the_layout(&rows) } else { String::new() },
            kept,
        ]
        .concat()
    }
}

/// A warning for a download that was only guessed to have one entry for each student.
fn doubt_of_the_layout(rows: &[SheetRow]) -> String {
    let all = rows.len();
    let empty = rows.iter().filter(|row| row.status() == Status::NoProgram).count();
    if empty < 2 || empty * ENTRIES_TO_AN_EMPTY_ONE < all {
        return String::new();
    }
    format!(
        "\n{empty} of these {all} entries hold no program, so this may be another site's download.\n\
         We read only Canvas's and Moodle's. For any other, put each student's files in\n\
         a folder of their own, and mark those.\n"
    )
}

fn table(names: &[&str], rows: &[SheetRow]) -> String {
    let longest = names.iter().map(|name| name.chars().count()).max();
    let width = longest.unwrap_or(0).clamp(NARROWEST_NAME, WIDEST_NAME);
    let line = |name: &str, status: &str, score: &str, cause: &str| {
        let name =
            if name.chars().count() > width { shortened(name, width - 1) } else { printable(name) };
        let cause = shortened(cause, NAME_AND_CAUSE - width);
        format!("{name:width$}  {status:16} {score:>5}  {cause}").trim_end().to_string() + "\n"
    };
    let mut text = line("student", "status", "score", "cause");
    for (name, row) in names.iter().zip(rows) {
        text += &line(name, word(row.status()), row.score_as_written(), row.cause());
    }
    text
}

fn commonest_mistakes(rows: &[SheetRow]) -> Vec<String> {
    let mut counts = BTreeMap::<&str, usize>::new();
    for row in rows {
        let mistakes = match row.status() {
            Status::Passed | Status::Failed => row.cause(),
            Status::DoesNotCompile | Status::NoProgram => word(row.status()),
            Status::NotChecked => "",
        };
        for mistake in mistakes.split("; ").filter(|mistake| !mistake.is_empty()) {
            *counts.entry(mistake).or_default() += 1;
        }
    }
    let mut counts: Vec<(&str, usize)> = counts.into_iter().collect();
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts.iter().take(MOST_MISTAKES).map(|(cause, count)| format!("{count:3}  {cause}")).collect()
}

fn review(row: SheetRow) -> Option<String> {
    let why = if row.status() == Status::NotChecked { row.cause() } else { row.review() };
    (!why.is_empty()).then(|| format!("{}: {why}", row.student()))
}

fn change(old: &str, old_scale: f64, row: SheetRow) -> Option<String> {
    let new = row.score_as_written();
    let scale = row.scheme().out_of();
    let is_changed = match (number(old)?, number(new)) {
        (old, Some(new)) if scale != old_scale => (old / old_scale - new / scale).abs() > ROUNDING,
        (old, new) => Some(old) != new,
    };
    let scales = if scale == old_scale {
        Default::default()
    } else {
        [old_scale, scale].map(|it| format!(" out of {it}"))
    };
    is_changed.then(|| format!("{}: from {old}{} to {new}{}", row.student(), scales[0], scales[1]))
}
