//! Turns rows into pages and an upload, whichever flags were given.

use std::collections::HashMap;
use std::path::Path;

use anyhow::Result;
use checker::batch::Scheme;
use common::save::{holds_something, save};
use common::{note, shown_path};

use super::lists::list;
use super::page;
use super::upload::{Grade, Upload};
use crate::class::download::Download;
use crate::class::roster::Student;
use crate::sheet::matching::Matched;
use crate::sheet::row::SheetRow;

/// The rows to publish, and what goes with them. Students are given by their index in the class.
pub struct Publishing<'a> {
    pub download: &'a Download,
    pub students: &'a [Student],
    pub chosen: Vec<usize>,
    pub matched: &'a Matched,
    pub scheme: &'a Scheme,
    /// The reports that take the place of stored ones.
    pub new_reports: HashMap<usize, &'a str>,
}

/// Pages and marks that are ready to be written.
pub struct Results<'a> {
    grades: Vec<Grade<'a>>,
    feedback: Option<&'a Path>,
    upload: Option<Upload<'a>>,
    /// What the instructor should know of them.
    remarks: String,
}

impl<'a> Results<'a> {
    /// Reads every score and every stored report, so that an error comes before anything is written.
    pub fn of(
        rows: &Publishing<'a>,
        feedback: Option<&'a Path>,
        upload: Option<Upload<'a>>,
    ) -> Result<Self> {
        let maximum = upload.as_ref().map(|upload| upload.book.maximum);
        let mut grades = Vec::new();
        let mut without_a_row = Vec::new();
        let mut outdated = Vec::new();
        for &index in &rows.chosen {
            let student = &rows.students[index];
            let Some(row) = rows.matched.row_of(index) else {
                without_a_row.push(student.title());
                continue;
            };
            let opened = student.open(rows.download);
            let fingerprint = opened.map_or(String::new(), |it| it.fingerprint.to_string());
            let is_outdated = !row.is_for(student, &fingerprint);
            outdated.extend(is_outdated.then(|| student.title()));

            let heading = page::heading(student, row, rows.scheme, maximum)?;
            let score = row.score(rows.scheme)?;
            grades.push(Grade {
                student,
                mark: score
                    .zip(maximum)
                    .map(|(score, full)| page::scaled(score, rows.scheme, full)),
                is_listed_for_review: is_outdated || !row.review().is_empty(),
                is_late_undecided: row.is_late() && !row.is_decided(rows.scheme),
                page: format!("{heading}\n{}", report(rows, index, row, feedback)?),
            });
        }

        let mut remarks = list("Handed in, but not in the sheet (left out)", without_a_row);
        if rows.chosen.len() == rows.students.len() {
            let strays =
                rows.matched.strays().into_iter().map(|row| rows.matched.sheet.row(row).title());
            remarks +=
                &list("In the sheet, but not in the download (enter their marks by hand)", strays);
        }
        remarks += &list(
            "To review, as their files are no longer those that were marked (--update marks them)",
            outdated,
        );
        Ok(Self { grades, feedback, upload, remarks })
    }

    /// Returns what the instructor should know and do.
    pub fn write(self) -> Result<String> {
        if let Some(folder) = self.feedback {
            for grade in &self.grades {
                save(&page::file_in(folder, grade.student), &grade.page, None)?;
            }
        }
        match self.upload {
            Some(upload) => Ok(self.remarks + &upload.write(&self.grades)?),
            None => Ok(self.remarks),
        }
    }
}

/// The new report, or else the stored one, or else only the row's skills.
fn report(
    rows: &Publishing,
    index: usize,
    row: SheetRow,
    feedback: Option<&Path>,
) -> Result<String> {
    if let Some(findings) = rows.new_reports.get(&index) {
        return Ok(page::new_report(row, rows.scheme, findings));
    }
    if let Some(path) = feedback.map(|folder| page::file_in(folder, &rows.students[index])) {
        if holds_something(&path) {
            return page::stored_report(&path);
        }
        note(format_args!("note: {} was not there, so it has no report", shown_path(&path)));
    }
    Ok(page::new_report(row, rows.scheme, ""))
}
