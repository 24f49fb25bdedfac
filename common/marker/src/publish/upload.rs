//! The two files that go back to the course site.

use std::fs::File;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use common::save::{save_together, start_of};
use common::{printable, shown_path};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::gate::{Hold, hold_in_the_sheet, hold_on_the_site, was_sent};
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
    pub release: Release,
}

/// Which holds the flags release.
#[derive(Clone, Copy, PartialEq)]
pub enum Release {
    None,
    /// `--replace` releases those that guard the site's marks.
    SiteMarks,
    /// `--only` releases them all.
    All,
}

/// A group's hold names no more than this many of those whose marks it may change.
const MOST_MEMBERS: usize = 3;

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
    /// Writes the two files, if there is anything to send. Returns what the instructor should know and do.
    pub fn write(&self) -> Result<String> {
        let Self { book, matched, .. } = *self;
        // Two submissions that both claim a row leave it in doubt.
        let mut claims = vec![0; book.len()];
        for row in matched.students.iter().filter_map(|student| book.row_of(student)) {
            claims[row] += 1;
        }

        let absent: Vec<usize> = (0..book.len()).filter(|&row| claims[row] == 0).collect();

        let mut preview = Preview::default();
        let mut has_pages = false;
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        for &index in self.chosen {
            let student = &matched.students[index];
            let row = book.row_of(student).filter(|&row| claims[row] == 1);
            let Some(ours) = self.admit(index, row, &absent, &mut preview)? else { continue };
            let Some(name) = place_of_page(student, book.site, row) else {
                preview.without_feedback.extend(row.map(|_| student.title()));
                continue;
            };
            has_pages = true;
            zip.start_file(name, stored)?;
            zip.write_all(page(ours, Some(book.maximum))?.as_bytes())?;
            let lacks_a_report = ours.report().is_empty() && ours.proposed().is_some();
            preview.without_a_report.extend(lacks_a_report.then(|| student.title()));
            if student.attachment.is_some_and(|attachment| !attachment.is_source) {
                preview.with_misnamed_feedback.push(student.title());
            }
        }
        if self.chosen.len() == matched.students.len() {
            preview.absent.extend(absent.iter().map(|&row| book.title(row)));
        }

        let [sheet, archive] = files(self.folder);
        if preview.marks.is_empty() && !has_pages {
            let mut text = preview.text(book, matched.students, sheet.exists());
            text += "\nThere is nothing to send, so no upload was written.\n";
            if sheet.exists() {
                text +=
                    &format!("The files in {} are an earlier one's.\n", shown_path(self.folder));
            }
            return Ok(text);
        }
        let marks = written(&book.upload(&preview.marks), b',');
        save_together(&[(&archive, &zip.finish()?.into_inner()), (&sheet, marks.as_bytes())])?;
        let steps = preview.steps(book, [&sheet, &archive]);
        Ok(preview.text(book, matched.students, true) + &steps)
    }

    /// Takes one student through the gate, and enters the outcome in the preview. `row` is theirs in the
    /// export, and `absent` are the rows there of those who handed in nothing. Returns their row in the
    /// sheet, if their feedback may go.
    fn admit(
        &self,
        index: usize,
        row: Option<usize>,
        absent: &[usize],
        preview: &mut Preview,
    ) -> Result<Option<SheetRow<'_>>> {
        let Self { book, matched, .. } = *self;
        let title = matched.students[index].title();
        let Some(ours) = matched.row_of(index) else { return Ok(None) };
        let score = ours.score()?;
        let takes_a_mark = |&row: &usize| !book.is_excused(row) && !book.is_not_applicable(row);
        let entered = row.filter(takes_a_mark).zip(score).map(|(row, score)| Entered {
            row,
            mark: scaled(score, ours.scheme().out_of(), book.maximum),
        });

        // Every cause is told, since naming the student for one releases the others too.
        let mut holds: Vec<_> = hold_in_the_sheet(matched, index)?
            .map(|hold| (hold, String::new()))
            .into_iter()
            .collect();
        if let Some(entered) = entered {
            holds.extend(self.holds_on_the_site(index, ours, entered, absent));
        }
        if self.release == Release::SiteMarks {
            holds.retain(|(hold, _)| !hold.guards_the_site());
        }
        let is_held = !holds.is_empty() && self.release != Release::All;
        let listed = if is_held { &mut preview.held } else { &mut preview.let_through };
        for (hold, detail) in holds {
            listed.add(hold, index, detail);
        }

        match (row, entered) {
            _ if is_held => {}
            (None, _) => {
                preview.unmatched.push(title);
                return Ok(score.map(|_| ours));
            }
            (Some(row), None) if book.is_not_applicable(row) => preview.not_applicable.push(title),
            (_, None) => preview.left_alone.push(title),
            (_, Some(entered)) if self.release == Release::None && was_sent(book, entered) => {
                preview.already_there.push(title)
            }
            (_, Some(entered)) => {
                preview.add(entered, &title, ours, book);
                return Ok(Some(ours));
            }
        }
        Ok(None)
    }

    /// The marks on the site that this one would replace: the student's own, and perhaps their group's.
    fn holds_on_the_site(
        &self,
        index: usize,
        ours: SheetRow,
        entered: Entered,
        absent: &[usize],
    ) -> Vec<(Hold, String)> {
        let book = self.book;
        let student = &self.matched.students[index];
        let Entered { row, mark } = entered;
        let mut holds = Vec::new();
        let is_late = ours.is_late() || student.is_late() == Some(true);
        if let Some((hold, theirs)) = hold_on_the_site(book, entered, is_late) {
            holds.push((hold, format!("the site has {}, and we have {mark}", printable(theirs))));
        }

        let is_to_be_sent = self.release != Release::None || !was_sent(book, entered);
        if book.is_a_group(student, row) && is_to_be_sent {
            let differing = |&row: &usize| {
                let theirs = book.other_mark(Entered { row, mark })?;
                let told = format!("{} has {}", book.title(row), printable(theirs));
                (!book.is_not_applicable(row)).then_some(told)
            };
            let mut others: Vec<String> = absent.iter().filter_map(differing).collect();
            if others.len() > MOST_MEMBERS {
                let more = others.split_off(MOST_MEMBERS).len();
                others.push(format!("and so on for {more} more"));
            }
            if !others.is_empty() {
                holds.push((
                    Hold::GroupMarkSpreads,
                    format!("we have {mark}; {}", others.join("; ")),
                ));
            }
        }
        holds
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
