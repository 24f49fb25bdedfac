//! What one row of the sheet says: the checker's result, and whether the instructor has overruled it.

use anyhow::{Result, bail, ensure};
use checker::Skill;
use checker::batch::{Scheme, SkillResult, Status};
use common::{printable, quote};

use super::columns::*;
use super::record::Sheet;
use crate::cells::numbers::{is_number, number, plain_id, whole_number};
use crate::cells::spelling::folded;
use crate::cells::table::{escape_formula, unescape_formula};
use crate::class::roster::{Student, page_stem};
use crate::marking::mark::{STATUSES, word};

/// While its review says this, a row with a person's score or comment stays out of the upload.
pub(super) const FILES_HAVE_CHANGED: &str = "but the files have changed";

#[derive(Clone, Copy)]
pub struct SheetRow<'a> {
    sheet: &'a Sheet,
    pub(super) index: usize,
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

    /// The row's name in a message, such as `row 3 (ann)`. It is counted as a spreadsheet does.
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

    pub fn scheme(self) -> &'a Scheme {
        &self.sheet.scheme
    }

    /// The student's name and id, such as `ann (101)`.
    pub fn student(self) -> String {
        match [STUDENT, ID].map(|heading| printable(&unescape_formula(self.cell(heading)))) {
            [name, id] if id.is_empty() => name,
            [name, id] => format!("{name} ({id})"),
        }
    }

    /// The name of its page, which is empty if it has none.
    pub fn page(self) -> String {
        unescape_formula(self.cell(PAGE)).rsplit(['/', '\\']).next().unwrap_or("").into()
    }

    /// The name that a page would have, by this row's own `student` and `id`.
    pub(super) fn usual_page(self) -> String {
        let [name, id] = [STUDENT, ID].map(|heading| unescape_formula(self.cell(heading)));
        format!("{}.txt", page_stem(&name, &id))
    }

    /// A spreadsheet takes `-2 for lateness` for a formula, and saves its own error in place of the text.
    pub fn comment(self) -> Result<&'a str> {
        let text = self.cell(COMMENT);
        let is_capitals = !text.contains(|it: char| it.is_lowercase() || it == ' ');
        let is_an_error = text.starts_with('#') && is_capitals && text.ends_with(['?', '!', 'A'])
            || text.strip_prefix("Err:").is_some_and(is_number);
        ensure!(
            !is_an_error,
            "{}: the cell under \"{COMMENT}\" is {text}, so the spreadsheet took your comment for a \
             formula. Type it again, with no =, + or - at its start",
            self.place()
        );
        Ok(text)
    }

    pub fn review(self) -> &'a str {
        self.cell(REVIEW)
    }

    /// Whether a person has written a score or a comment.
    pub fn has_a_persons_word(self) -> bool {
        self.is_decided() || !self.cell(COMMENT).is_empty()
    }

    /// Whether that was for other work than the row's, and nobody has looked since.
    pub fn has_an_outdated_word(self) -> bool {
        self.has_a_persons_word() && self.review().contains(FILES_HAVE_CHANGED)
    }

    /// Only Canvas's download says, so an instructor may have written anything here, such as `2 days`.
    pub fn is_late(self) -> bool {
        self.says_yes(LATE)
    }

    /// Whether the score is the instructor's, even if it is empty or the same as the proposal.
    pub fn is_decided(self) -> bool {
        self.says_yes(DECIDED)
    }

    fn says_yes(self, heading: &str) -> bool {
        !["", "-", "0", "n", "no", "false"]
            .iter()
            .any(|no| self.cell(heading).eq_ignore_ascii_case(no))
    }

    pub fn cause(self) -> &'a str {
        self.cell(CAUSE)
    }

    /// A row that was added by hand was not marked.
    pub fn status(self) -> Status {
        let is_it = |status: &Status| self.cell(STATUS).eq_ignore_ascii_case(word(*status));
        STATUSES.into_iter().find(is_it).unwrap_or(Status::NotChecked)
    }

    pub fn result(self, skill: Skill) -> SkillResult {
        let is_it = |result: &SkillResult| self.cell(skill.0).eq_ignore_ascii_case(result.word());
        [SkillResult::Passed, SkillResult::Failed, SkillResult::NotReached]
            .into_iter()
            .find(is_it)
            .unwrap_or(SkillResult::NotChecked)
    }

    /// The score that counts. `None` if it is empty.
    pub fn score(self) -> Result<Option<f64>> {
        let cell = self.cell(SCORE);
        if cell.is_empty() {
            return Ok(None);
        }
        let out_of = self.scheme().out_of();
        let Some(score) = number(cell).filter(|score| (0.0..=out_of).contains(score)) else {
            bail!("{}: expected a score from 0 to {out_of}, found {}", self.place(), quote(cell));
        };
        if let Some(other) = whole_number(cell).filter(|&other| other != score && other <= out_of) {
            let place = self.place();
            bail!("{place}: {} could be {score} or {other}, so write one of those", quote(cell));
        }
        Ok(Some(score))
    }

    /// The checker's score.
    pub fn proposed(self) -> Option<f64> {
        number(self.cell(PROPOSED))
    }

    pub(super) fn fraction(self) -> f64 {
        self.scheme().fraction(|skill| self.result(skill))
    }

    /// Whether it is about the files that the student has now. Where no fingerprint covers them, only their
    /// names can say otherwise.
    pub fn is_for(self, student: &Student) -> bool {
        let names = self.cell(SUBMISSION);
        let has_their_names =
            names.is_empty() || key(names) == key(&escape_formula(&student.submission()));
        match self.cell(FINGERPRINT) {
            "" => has_their_names,
            _ if student.has_a_closed_archive && !has_their_names => false,
            recorded => recorded.eq_ignore_ascii_case(&student.fingerprint),
        }
    }
}

/// What is left of a name or an id in a cell, if a spreadsheet has dropped our apostrophe or taken the
/// text for a number.
pub(super) fn key(cell: &str) -> String {
    folded(plain_id(cell.trim().trim_start_matches('\'')))
}
