//! What one row of the sheet says: the checker's result, and whether the instructor has overruled it.

use anyhow::{Result, bail};
use checker::Skill;
use checker::batch::{Scheme, SkillResult, Status};
use common::{printable, quote};

use super::columns::*;
use super::record::Sheet;
use crate::cells::numbers::{hundredths, number, plain_id, whole_number};
use crate::cells::spelling::folded;
use crate::cells::table::inert;
use crate::class::roster::Student;
use crate::marking::mark::{NOT_MARKED, STATUSES, word};

#[derive(Clone, Copy)]
pub struct SheetRow<'a> {
    sheet: &'a Sheet,
    index: usize,
}

impl Sheet {
    pub fn row(&self, index: usize) -> SheetRow<'_> {
        SheetRow { sheet: self, index }
    }

    pub fn rows(&self) -> impl Iterator<Item = SheetRow<'_>> {
        (0..self.len()).map(|index| self.row(index))
    }
}

impl<'a> SheetRow<'a> {
    pub(super) fn cell(self, heading: &str) -> &'a str {
        self.sheet.cell(self.index, heading)
    }

    /// Such as `row 3 (ann)`, counted as a spreadsheet does.
    pub fn title(self) -> String {
        let number = self.sheet.table.rows[self.index].number;
        format!("row {number} ({})", printable(self.cell(STUDENT)))
    }

    /// The start of a message about it.
    pub(super) fn place(self) -> String {
        format!("{}, {}", self.sheet.name, self.title())
    }

    pub fn score_as_written(self) -> &'a str {
        self.cell(SCORE)
    }

    pub fn comment(self) -> &'a str {
        self.cell(COMMENT)
    }

    pub fn review(self) -> &'a str {
        self.cell(REVIEW)
    }

    /// Only Canvas's download says, so an instructor may have written anything here, such as `2 days`.
    pub fn is_late(self) -> bool {
        !["", "-", "0", "n", "no", "false"]
            .iter()
            .any(|no| self.cell(LATE).eq_ignore_ascii_case(no))
    }

    pub fn cause(self) -> &'a str {
        self.cell(CAUSE)
    }

    /// A row that was added by hand was not marked. The first release of `grade` had no such
    /// status, and said so in the cause.
    pub fn status(self) -> Status {
        let is_it = |status: &Status| self.cell(STATUS).eq_ignore_ascii_case(word(*status));
        let status = STATUSES.into_iter().find(is_it);
        status.filter(|_| !self.cause().starts_with(NOT_MARKED)).unwrap_or(Status::NotChecked)
    }

    pub fn result(self, skill: Skill) -> SkillResult {
        let is_it = |result: &SkillResult| self.cell(skill.0).eq_ignore_ascii_case(result.word());
        [SkillResult::Passed, SkillResult::Failed]
            .into_iter()
            .find(is_it)
            .unwrap_or(SkillResult::NotChecked)
    }

    /// The score that counts. `None` if it is empty.
    pub fn score(self, scheme: &Scheme) -> Result<Option<f64>> {
        let cell = self.cell(SCORE);
        if cell.is_empty() {
            return Ok(None);
        }
        let out_of = scheme.out_of();
        let Some(score) = number(cell).filter(|score| (0.0..=out_of).contains(score)) else {
            bail!("{}: expected a score from 0 to {out_of}, found {}", self.place(), quote(cell));
        };
        if let Some(other) = whole_number(cell).filter(|&other| other != score && other <= out_of) {
            let place = self.place();
            bail!("{place}: {} could be {score} or {other}, so write one of those", quote(cell));
        }
        Ok(Some(score))
    }

    /// The checker's score. An earlier release did not record it, so there it is worked out again.
    pub fn proposed(self, scheme: &Scheme) -> Option<f64> {
        if !self.cell(PROPOSED).is_empty() || !self.cell(FINGERPRINT).is_empty() {
            return number(self.cell(PROPOSED));
        }
        if self.status() == Status::NotChecked {
            return None;
        }
        let fraction = scheme.fraction(|skill| self.result(skill));
        let as_written = number(self.cell(SCORE)).filter(|&it| may_write(scheme, fraction, it));
        as_written.or(Some(scheme.mark(fraction)))
    }

    /// Whether the instructor has changed the score, or emptied it.
    pub fn is_decided(self, scheme: &Scheme) -> bool {
        match self.proposed(scheme) {
            Some(proposed) => number(self.cell(SCORE)) != Some(proposed),
            None => !self.cell(SCORE).is_empty(),
        }
    }

    /// Whether it was marked for the files that the student has now, which have this fingerprint.
    pub fn is_for(self, student: &Student, fingerprint: &str) -> bool {
        match self.cell(FINGERPRINT) {
            "" => key(self.cell(SUBMISSION)) == key(&inert(&student.submission())),
            recorded => recorded.eq_ignore_ascii_case(fingerprint),
        }
    }
}

/// Whether a mark is this fraction on this scale, in either way of rounding: 67 or 66.67.
pub(super) fn may_write(scheme: &Scheme, fraction: f64, mark: f64) -> bool {
    let exact = scheme.out_of() * fraction;
    mark == hundredths(exact) || (scheme.out_of() == 100.0 && mark == exact.round())
}

/// What is left of a name or an id in a cell, if a spreadsheet has dropped our apostrophe or taken the
/// text for a number.
pub(super) fn key(cell: &str) -> String {
    folded(plain_id(cell.trim().trim_start_matches('\'')))
}
