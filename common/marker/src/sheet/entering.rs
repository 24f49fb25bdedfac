//! Enters the checker's marks in the sheet. Here, and only here, a score can change.

use anyhow::{Result, bail};
use checker::batch::{Leaks, Scheme, Status};
use common::printable;

use super::columns::*;
use super::matching::Matched;
use super::row::{SheetRow, may_write};
use super::scale::{is_like, weights_as_text};
use crate::cells::numbers::number;
use crate::class::roster::Student;
use crate::marking::mark::{Mark, result_in, word};
use crate::marking::run::{Marked, Run};

/// What becomes of the rows that are there.
#[derive(Clone, Copy, PartialEq)]
pub enum Policy {
    /// `--update`: every decision stays.
    KeepDecisions,
    /// `--only`: one student's score is replaced, and the rest of the sheet stays as it is.
    ReplaceOne,
    /// `--force`: every score is replaced, perhaps on another scale, and other rows go.
    ReplaceAll,
}

pub struct Entering<'a> {
    pub students: &'a [Student],
    pub policy: Policy,
    pub scheme: &'a Scheme,
    /// The scheme of the rows that are there. `None` if we cannot tell.
    pub old_scheme: Option<&'a Scheme>,
}

/// What was done to the sheet. Students are given by their index in the class.
#[derive(Default)]
pub struct Changes {
    pub written: Vec<Written>,
    /// Those who could not be marked this time, and keep their row.
    pub kept: Vec<usize>,
    /// The titles of the rows that were taken out.
    pub dropped: Vec<String>,
}

pub struct Written {
    pub student: usize,
    /// What was under `score`, if they had a row.
    pub old_score: Option<String>,
}

/// What becomes of the two cells that the checker and the instructor share.
struct SharedCells {
    keeps_score: bool,
    keeps_review: bool,
    /// What happened to the instructor's decision, if they need to hear of it.
    remark: Option<String>,
}

impl Entering<'_> {
    pub fn enter(&self, run: &Run, matched: &mut Matched) -> Result<Changes> {
        let had_reviews = matched.sheet.has_column(REVIEW);
        if self.policy != Policy::ReplaceOne {
            matched.sheet.add_missing_columns();
        }
        let mut changes = Changes::default();
        for &Marked { student, ref mark } in &run.marked {
            let old = matched.row_of(student);
            if mark.found.status == Status::NotChecked
                && old.is_some_and(|old| self.has_a_mark(old))
            {
                changes.kept.push(student);
                continue;
            }
            let old_score = old.map(|old| old.cell(SCORE).to_string());
            let mut shared = self.shared_cells(old, &self.students[student], mark);
            shared.keeps_review &= had_reviews;
            self.write_row(matched, student, mark, shared);
            changes.written.push(Written { student, old_score });
        }

        let has_marked = run.marked.iter().any(|it| it.mark.found.status != Status::NotChecked);
        let is_complete = run.interruption.is_none() && (has_marked || changes.kept.is_empty());
        if self.policy == Policy::ReplaceAll && is_complete {
            changes.dropped = drop_strays(matched);
        }
        self.ensure_one_scheme(run, matched, &changes)?;
        Ok(changes)
    }

    fn old_scheme(&self) -> &Scheme {
        self.old_scheme.unwrap_or(self.scheme)
    }

    fn has_a_mark(&self, row: SheetRow) -> bool {
        row.proposed(self.old_scheme()).is_some() || row.is_decided(self.old_scheme())
    }

    fn proposal(&self, mark: &Mark) -> Option<f64> {
        mark.fraction(self.scheme).map(|fraction| self.scheme.mark(fraction))
    }

    fn shared_cells(&self, old: Option<SheetRow>, student: &Student, mark: &Mark) -> SharedCells {
        let replaced = SharedCells { keeps_score: false, keeps_review: false, remark: None };
        let Some(old) = old else { return replaced };
        let is_decided = old.is_decided(self.old_scheme());
        if self.policy != Policy::KeepDecisions {
            return SharedCells {
                remark: self.replacement(old, mark).filter(|_| is_decided),
                ..replaced
            };
        }
        let change = self.change_since(old, student, mark);
        let score = or_empty(old.cell(SCORE));
        SharedCells {
            keeps_score: is_decided,
            keeps_review: change.is_none(),
            remark: change
                .filter(|_| is_decided)
                .map(|what| format!("your score stays {score}, but {what}")),
        }
    }

    /// Says which score is replaced, unless the new one is the same.
    fn replacement(&self, old: SheetRow, mark: &Mark) -> Option<String> {
        let old_scale = self.old_scheme().out_of();
        let is_same_scale = old_scale == self.scheme.out_of();
        Some(match old.cell(SCORE) {
            "" => "marking again filled in the score that you had emptied".into(),
            score if is_same_scale && number(score) == self.proposal(mark) => return None,
            score if is_same_scale => format!("marking again replaced your score of {score}"),
            score => format!("marking again replaced your score of {score} out of {old_scale}"),
        })
    }

    /// How the files or the proposal differ from the old row's, if they do.
    fn change_since(&self, old: SheetRow, student: &Student, mark: &Mark) -> Option<String> {
        let old_proposal = old.proposed(self.scheme);
        let is_same_proposal = match (mark.fraction(self.scheme), old_proposal) {
            (Some(fraction), Some(proposed)) => may_write(self.scheme, fraction, proposed),
            (new, old) => new.is_none() && old.is_none(),
        };
        let mut changes = Vec::new();
        if !old.is_for(student, &mark.fingerprint) {
            changes.push("the files have changed".to_string());
        }
        if !is_same_proposal {
            let [from, to] = [old_proposal, self.proposal(mark)]
                .map(|score| score.map_or("none".into(), |score| score.to_string()));
            changes.push(format!("the proposal has changed from {from} to {to}"));
        }
        (!changes.is_empty()).then(|| changes.join(" and "))
    }

    fn write_row(&self, matched: &mut Matched, index: usize, mark: &Mark, shared: SharedCells) {
        let student = &self.students[index];
        let sheet = &mut matched.sheet;
        let row = *matched.rows[index].get_or_insert_with(|| sheet.table.add_row());
        sheet.set(row, STUDENT, &student.name);
        sheet.set(row, ID, student.who.id());
        if let Some(is_late) = student.is_late() {
            sheet.set(row, LATE, if is_late { "yes" } else { "no" });
        }
        sheet.set(row, SUBMISSION, &student.submission());
        sheet.set(row, STATUS, word(mark.found.status));
        for &skill in sheet.skills {
            sheet.set(row, skill.0, result_in(&mark.found.results, skill).word());
        }
        let leaks = match mark.found.leaks {
            Leaks::NotChecked => "not checked",
            Leaks::None => "no",
            Leaks::Found(_) => "yes",
        };
        sheet.set(row, LEAKS, leaks);
        sheet.set(row, CAUSE, &mark.found.causes.join("; "));
        sheet.set_number(row, SCALE, Some(self.scheme.out_of()));
        sheet.set(row, WEIGHTS, &weights_as_text(self.scheme));
        sheet.set_number(row, PROPOSED, self.proposal(mark));
        sheet.set(row, FINGERPRINT, &mark.fingerprint);

        if !shared.keeps_score {
            sheet.set_number(row, SCORE, self.proposal(mark));
        }
        if shared.remark.is_some() {
            sheet.add_if_missing(REVIEW);
        }
        if !shared.keeps_review {
            let reasons: Vec<String> =
                shared.remark.into_iter().chain(mark.found.doubts.clone()).collect();
            sheet.set(row, REVIEW, &reasons.join("; "));
        }
    }

    /// A row that was not written again is still on the old scale.
    fn ensure_one_scheme(&self, run: &Run, matched: &Matched, changes: &Changes) -> Result<()> {
        let is_changing = !self.old_scheme.is_some_and(|old| is_like(old, self.scheme));
        if !is_changing || changes.written.len() == matched.sheet.len() {
            return Ok(());
        }
        let why = match run.marked.iter().find(|it| changes.kept.contains(&it.student)) {
            Some(Marked { student, mark }) => {
                format!("{} was {}", self.students[*student].title(), mark.found.causes.join("; "))
            }
            None => "the marking was cut short".into(),
        };
        bail!(
            "{} is as it was, because the scale or the weights would change for only some of its \
             rows: {why}",
            matched.sheet.name
        )
    }
}

pub fn or_empty(score: &str) -> String {
    if score.is_empty() { "empty".into() } else { printable(score) }
}

/// Takes out the rows that are nobody's in the class, and says which they were.
fn drop_strays(matched: &mut Matched) -> Vec<String> {
    let mut dropped = Vec::new();
    for stray in matched.strays().into_iter().rev() {
        let row = matched.sheet.row(stray);
        dropped.push(format!("{}, whose score was {}", row.title(), or_empty(row.cell(SCORE))));
        matched.sheet.table.rows.remove(stray);
        for later in matched.rows.iter_mut().flatten().filter(|row| **row > stray) {
            *later -= 1;
        }
    }
    dropped.reverse();
    dropped
}
