//! Tells a resubmission from an older download.

use super::columns::{EARLIER_WORK, FINGERPRINT, SUBMISSION};
use super::record::Sheet;
use super::row::SheetRow;
use crate::class::names::last_attachment;
use crate::class::roster::Student;

impl Sheet {
    /// Records that a row is about to move on from its work.
    pub(super) fn move_on(&mut self, index: usize) {
        let row = self.row(index);
        let earlier = format!("{} {}", row.cell(EARLIER_WORK), row.cell(FINGERPRINT));
        self.set(index, EARLIER_WORK, earlier.trim());
    }
}

impl SheetRow<'_> {
    /// Whether the row was once about the files that the student has in this download.
    pub fn was_once_for(self, student: &Student) -> bool {
        let mut earlier = self.cell(EARLIER_WORK).split_whitespace();
        earlier.any(|it| it.eq_ignore_ascii_case(&student.fingerprint))
    }

    /// Whether the row seems to be about later work than this download has. Canvas numbers files in the order in
    /// which they come, so there a student can also go back to an earlier version.
    pub fn has_moved_on_from(self, student: &Student) -> bool {
        let numbers = [self.cell(SUBMISSION), &student.submission()]
            .map(|names| last_attachment(names, &student.who));
        match numbers {
            _ if self.is_for(student) => false,
            [Some(marked), Some(given)] if marked != given => marked > given,
            _ => self.was_once_for(student),
        }
    }
}
