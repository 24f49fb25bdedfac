//! Writes a mark into the checker's cells of a row.

use checker::batch::{Assessment, Leaks, SkillResult, Suite};

use super::columns::*;
use super::matching::Matched;
use super::row::{FILES_HAVE_CHANGED, SheetRow};
use crate::class::roster::Student;
use crate::marking::mark::{result_in, word};

impl Matched<'_> {
    /// `student` is an index in the class.
    pub fn enter(&mut self, student: usize, mark: &Assessment, suite: Suite) {
        let old = self.row_of(student);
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
        if has_new_work {
            sheet.move_on(row);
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
        sheet.set_suite(row, suite);
        sheet.propose(row);
    }
}

/// `None` if the work and its results are as they were, so that a review that was dealt with stays so.
fn review(old: Option<SheetRow>, student: &Student, mark: &Assessment) -> Option<String> {
    let mut reasons = mark.doubts.clone();
    if let Some(old) = old {
        let has_new_work = !old.is_for(student);
        if !has_new_work && has_the_same_results(old, mark) {
            return None;
        }
        let word = if old.is_decided() { "score" } else { "comment" };
        if old.has_an_outdated_word() || has_new_work && old.has_a_persons_word() {
            reasons.insert(0, format!("your {word} stays, {FILES_HAVE_CHANGED}"));
        } else if old.is_decided() {
            reasons.insert(0, "your score stays, but the checker's result has changed".into());
        }
    }
    Some(reasons.join("; "))
}

/// A skill that failed and one that was not reached come to the same.
fn has_the_same_results(old: SheetRow, mark: &Assessment) -> bool {
    let is_like = |a: SkillResult, b: SkillResult| a == b || a.is_lost() && b.is_lost();
    let is_as_before = |&skill| is_like(old.result(skill), result_in(&mark.results, skill));
    old.status() == mark.status && old.scheme().skills.iter().all(is_as_before)
}
