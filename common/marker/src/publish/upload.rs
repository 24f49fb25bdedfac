//! The two files that go back to the course site.

use std::fs::File;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use common::save::{save_together, start_of};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::gate::{Passage, SiteMarks, hold_in_the_sheet, passage};
use super::page::page;
use super::preview::Preview;
use crate::cells::numbers::{is_number, scaled};
use crate::cells::table::{Table, written};
use crate::class::names::Who;
use crate::class::roster::Student;
use crate::sheet::matching::Matched;
use crate::sheet::row::SheetRow;
use crate::site::gradebook::{CourseSite, Entered, Gradebook};

/// The most columns that `grades.csv` has.
const MOST_COLUMNS: usize = 5;

pub struct Upload<'a> {
    pub folder: &'a Path,
    pub book: &'a Gradebook,
    pub matched: &'a Matched<'a>,
    /// The indices of the students whom it is for.
    pub chosen: &'a [usize],
    pub site_marks: SiteMarks,
}

pub fn files(folder: &Path) -> [PathBuf; 2] {
    ["grades.csv", "feedback.zip"].map(|name| folder.join(name))
}

/// Whether a folder's two files are an upload of ours, and not, say, the site's own export.
pub fn holds_an_upload(folder: &Path) -> bool {
    let [grades, archive] = files(folder);
    let Ok(Ok(zip)) = File::open(archive).map(ZipArchive::new) else { return false };
    let is_a_page = |name: &str| name.ends_with("feedback.txt");
    zip.file_names().all(|name| name.is_ok_and(|name| is_a_page(&name)))
        && (!grades.exists() || start_of(&grades).is_ok_and(|text| are_our_grades(&text)))
}

fn are_our_grades(text: &str) -> bool {
    let Some(table) = Table::parse(text, |_| true) else { return false };
    (3..=MOST_COLUMNS).contains(&table.header.len()) && !text.contains("Points Possible")
}

impl Upload<'_> {
    /// Writes the two files, and returns what the instructor should know and do.
    pub fn write(&self) -> Result<String> {
        let Self { book, matched, .. } = *self;
        // Two submissions that both claim a row leave it in doubt.
        let mut claims = vec![0; book.len()];
        for row in matched.students.iter().filter_map(|student| book.row_of(student)) {
            claims[row] += 1;
        }

        let mut preview = Preview::default();
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        for &index in self.chosen {
            let student = &matched.students[index];
            let row = book.row_of(student).filter(|&row| claims[row] == 1);
            let Some(ours) = self.admit(index, row, &mut preview)? else { continue };
            let Some(name) = place_of_page(student, book.site, row) else {
                preview.without_feedback.extend(row.map(|_| student.title()));
                continue;
            };
            zip.start_file(name, stored)?;
            zip.write_all(page(ours, Some(book.maximum))?.as_bytes())?;
            let lacks_a_report = ours.report().is_empty() && ours.proposed().is_some();
            preview.without_a_report.extend(lacks_a_report.then(|| student.title()));
            if student.attachment.is_some_and(|attachment| !attachment.is_source) {
                preview.with_misnamed_feedback.push(student.title());
            }
        }
        if self.chosen.len() == matched.students.len() {
            let absent = (0..book.len()).filter(|&row| claims[row] == 0);
            preview.absent.extend(absent.map(|row| book.title(row)));
        }

        let [sheet, archive] = files(self.folder);
        let marks = written(&book.upload(&preview.marks), b',');
        save_together(&[(&archive, &zip.finish()?.into_inner()), (&sheet, marks.as_bytes())])?;
        Ok(preview.text(book, [&sheet, &archive]))
    }

    /// Takes one student through the gate, and enters the outcome in the preview. `row` is theirs in the
    /// export. Returns their row in the sheet, if their feedback may go.
    fn admit(
        &self,
        index: usize,
        row: Option<usize>,
        preview: &mut Preview,
    ) -> Result<Option<SheetRow<'_>>> {
        let Self { book, matched, .. } = *self;
        let title = matched.students[index].title();
        let Some(ours) = matched.row_of(index) else { return Ok(None) };
        if let Some(hold) = hold_in_the_sheet(matched, index)? {
            preview.held.push(format!("{title}: {hold}"));
            return Ok(None);
        }
        let score = ours.score()?;
        let Some(row) = row else {
            preview.unmatched.push(title);
            return Ok(score.map(|_| ours));
        };
        if book.is_not_applicable(row) {
            preview.not_applicable.push(title);
            return Ok(None);
        }
        let Some(score) = score.filter(|_| !book.is_excused(row)) else {
            preview.left_alone.push(title);
            return Ok(None);
        };
        let mark = scaled(score, ours.scheme().out_of(), book.maximum);
        match passage(mark, book.mark(row), self.site_marks) {
            Passage::Held(hold) => preview.held.push(format!("{title}: {hold}")),
            Passage::AlreadyThere => preview.already_there.push(title),
            Passage::Send => {
                preview.add(Entered { row, mark }, &title, ours, book);
                return Ok(Some(ours));
            }
        }
        Ok(None)
    }
}

/// Where the site expects this student's feedback in the zip, if it can take any. `row` is theirs in the export.
fn place_of_page(student: &Student, site: CourseSite, row: Option<usize>) -> Option<String> {
    let is_matched = row.is_some();
    let name = student.name.replace(['/', '\\'], " ");
    let id = student.who.id();
    match (site, &student.who) {
        (CourseSite::Canvas, Who::Canvas(_)) if is_matched => {
            // Canvas takes the first two parts that are all digits for the ids.
            let parts: Vec<&str> = name.split('_').filter(|part| !is_number(part)).collect();
            let name = if parts.is_empty() { "group".into() } else { parts.join("_") };
            Some(format!("{name}_{id}_{}_feedback.txt", student.attachment?.number))
        }
        (CourseSite::Canvas, Who::Anonymous(_)) => {
            Some(format!("anon_{id}_{}_feedback.txt", student.attachment?.number))
        }
        (CourseSite::Moodle, _) if is_matched => {
            Some(format!("{name}_{id}_assignsubmission_file_/feedback.txt"))
        }
        _ => None,
    }
}
