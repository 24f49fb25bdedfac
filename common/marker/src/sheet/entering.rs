//! Writes a mark into the checker's cells of a row.

use checker::batch::{Assessment, Leaks, Status};

use super::columns::*;
use super::matching::Matched;
use super::row::SheetRow;
use crate::class::roster::Student;
use crate::marking::mark::{result_in, word};

impl Matched<'_> {
    /// `student` is an index in the class. Our own trouble replaces no mark, and then this is false.
    pub fn enter(&mut self, student: usize, mark: &Assessment) -> bool {
        let old = self.row_of(student);
        if mark.status == Status::NotChecked && old.is_some_and(|it| it.proposed().is_some()) {
            return false;
        }
        let has_new_work = !old.is_some_and(|old| old.is_for(&self.students[student]));
        let review = review(old, &self.students[student], mark);
        let row = self.claim_row(student);
        let student = &self.students[student];
        let sheet = &mut self.sheet;
        // The instructor may have written their own word here, as for an extension.
        let is_our_word = ["", "yes", "no"].contains(&sheet.cell(row, LATE));
        if let Some(is_late) = student.is_late().filter(|_| has_new_work && is_our_word) {
            sheet.set(row, LATE, if is_late { "yes" } else { "no" });
        }
        sheet.set(row, SUBMISSION, &student.submission());
        sheet.set(row, FINGERPRINT, &student.fingerprint);
        sheet.set(row, STATUS, word(mark.status));
        for &skill in sheet.scheme.skills {
            sheet.set(row, skill.0, result_in(&mark.results, skill).word());
        }
        let leaks = match mark.leaks {
            Leaks::NotChecked => "not checked",
            Leaks::None => "no",
            Leaks::Found(_) => "yes",
        };
        sheet.set(row, LEAKS, leaks);
        sheet.set(row, CAUSE, &mark.causes.join("; "));
        if let Some(review) = review {
            sheet.set(row, REVIEW, &review);
        }
        sheet.set_report(row, &mark.report);
        sheet.propose(row);
        true
    }
}

/// `None` if the work and its results are as they were, so that a review that was dealt with stays so.
fn review(old: Option<SheetRow>, student: &Student, mark: &Assessment) -> Option<String> {
    let mut reasons = mark.doubts.clone();
    if let Some(old) = old {
        let is_as_before = |&skill| old.result(skill) == result_in(&mark.results, skill);
        let what = if !old.is_for(student) {
            "the files have changed"
        } else if old.status() != mark.status || !old.scheme().skills.iter().all(is_as_before) {
            "the checker's result has changed"
        } else {
            return None;
        };
        if old.is_decided() {
            reasons.insert(0, format!("your score stays, but {what}"));
        }
    }
    Some(reasons.join("; "))
}
