//! The two files that go back to the course site.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use common::save::{save, save_bytes, start_of};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::page::page;
use super::preview::Preview;
use crate::cells::numbers::{is_number, scaled};
use crate::cells::table::{Table, written};
use crate::class::names::Who;
use crate::class::roster::Student;
use crate::sheet::matching::Matched;
use crate::site::gradebook::{CourseSite, Entered, Gradebook};

/// The most columns that `grades.csv` has.
const MOST_COLUMNS: usize = 5;

pub struct Upload<'a> {
    pub folder: &'a Path,
    pub book: &'a Gradebook,
    pub matched: &'a Matched<'a>,
    /// The indices of the students whom it is for.
    pub chosen: &'a [usize],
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
        let mut by_attachment = BTreeMap::<u64, Vec<(String, f64)>>::new();
        for &index in self.chosen {
            let student = &matched.students[index];
            let Some(ours) = matched.row_of(index).filter(|row| row.is_for(student)) else {
                continue;
            };
            let mark =
                ours.score()?.map(|score| scaled(score, ours.scheme().out_of(), book.maximum));
            let row = book.row_of(student).filter(|&row| claims[row] == 1);
            if row.is_some_and(|row| book.is_not_applicable(row)) {
                preview.not_applicable.push(student.title());
                continue;
            }
            let mark = mark.filter(|_| !row.is_some_and(|row| book.is_excused(row)));
            match (row, mark) {
                (None, _) => preview.unmatched.push(student.title()),
                (Some(_), None) => preview.left_alone.push(student.title()),
                (Some(row), Some(mark)) => {
                    preview.marks.push(Entered { row, mark });
                    preview.listed_for_review += usize::from(!ours.review().is_empty());
                    preview.late.extend(ours.is_late().then(|| student.title()));
                    if let Some(attachment) = student.attachment {
                        by_attachment
                            .entry(attachment.number)
                            .or_default()
                            .push((student.title(), mark));
                    }
                }
            }
            if mark.is_none() {
                continue;
            }
            let Some(name) = place_of_page(student, book.site, row.is_some()) else {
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
        preview.groups = by_attachment.into_values().collect();
        if self.chosen.len() == matched.students.len() {
            let absent = (0..book.len()).filter(|&row| claims[row] == 0);
            preview.absent.extend(absent.map(|row| book.title(row)));
        }

        let [sheet, archive] = files(self.folder);
        save_bytes(&archive, &zip.finish()?.into_inner())?;
        save(&sheet, &written(&book.upload(&preview.marks), b','), None)?;
        Ok(preview.text(book, [&sheet, &archive]))
    }
}

/// Where the site expects this student's feedback in the zip, if it can take any.
fn place_of_page(student: &Student, site: CourseSite, is_matched: bool) -> Option<String> {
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
