//! The two files that go back to the course site.

use std::fs::File;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::feedback::feedback;
use super::gradebook::{CourseSite, Gradebook};
use super::mark::Mark;
use super::names::{Who, is_number};
use super::roster::Student;
use super::summary::list;
use super::table::written;
use crate::check::report::scheme::{Scheme, hundredths};
use crate::output::message::{counted, file_name};
use crate::save::{save, save_bytes, start_of};

pub fn files(folder: &Path) -> [PathBuf; 2] {
    ["grades.csv", "feedback.zip"].map(|name| folder.join(name))
}

/// Whether a folder's two files are an upload of ours, and not, say, the site's own export.
pub fn holds_an_upload(folder: &Path) -> bool {
    let [grades, archive] = files(folder);
    let archive = File::open(archive).ok().and_then(|file| ZipArchive::new(file).ok());
    let is_ours = |text: String| {
        !text.contains("Points Possible")
            && text.lines().next().is_some_and(|header| {
                (2..=4).contains(&header.matches(',').count())
                    || header.starts_with("Student,ID,Section,\"")
            })
    };
    archive.is_some_and(|zip| {
        zip.file_names().all(|name| name.is_ok_and(|name| name.ends_with("feedback.txt")))
    }) && (!grades.exists() || start_of(&grades).is_ok_and(is_ours))
}

/// Where the site expects this student's feedback in the zip, if it can take any.
fn place(student: &Student, site: CourseSite, is_matched: bool) -> Option<String> {
    let name = student.name.replace(['/', '\\'], " ");
    let id = student.who.id();
    match (site, &student.who) {
        // Canvas takes the first two parts that are all digits for the ids, so a group's name loses its own.
        (CourseSite::Canvas, Who::Canvas(_)) if is_matched => {
            let name =
                name.split('_').filter(|part| !is_number(part)).collect::<Vec<_>>().join("_");
            Some(format!(
                "{}_{id}_{}_feedback.txt",
                if name.is_empty() { "group" } else { &name },
                student.attachment?
            ))
        }
        (CourseSite::Canvas, Who::Anonymous(_)) => {
            Some(format!("anon_{id}_{}_feedback.txt", student.attachment?))
        }
        (CourseSite::Moodle, _) if is_matched => {
            Some(format!("{name}_{id}_assignsubmission_file_/feedback.txt"))
        }
        _ => None,
    }
}

/// Writes the files, and returns what the instructor should know and do. `class` is everyone who
/// handed something in, whether or not they were marked this time.
pub fn write(
    folder: &Path,
    book: &Gradebook,
    marks: &[(&Student, Mark)],
    class: &[Option<usize>],
    scheme: &Scheme,
) -> Result<String> {
    let mut grades = Vec::new();
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut unmatched = Vec::new();
    let mut left_alone = Vec::new();
    let mut unreached = Vec::new();
    for (student, mark) in marks {
        // Two submissions that both claim a row leave it in doubt.
        let row = book
            .row_of(student)
            .filter(|&row| class.iter().filter(|&&it| it == Some(row)).count() == 1);
        let fraction = mark.fraction.filter(|_| !row.is_some_and(|row| book.is_excused(row)));
        match (row, fraction) {
            (None, _) => unmatched.push(student.title()),
            (Some(_), None) => left_alone.push(student.title()),
            (Some(row), Some(fraction)) => {
                grades.push((row, hundredths(fraction * book.maximum).min(book.maximum)))
            }
        }
        match place(student, book.site, row.is_some()).filter(|_| fraction.is_some()) {
            Some(name) => {
                zip.start_file(
                    name,
                    SimpleFileOptions::default().compression_method(CompressionMethod::Stored),
                )?;
                zip.write_all(feedback(student, mark, scheme, Some(book.maximum)).as_bytes())?;
            }
            None => unreached.extend(row.and(fraction).map(|_| student.title())),
        }
    }
    let [sheet, archive] = files(folder);
    save_bytes(&archive, &zip.finish()?.into_inner())?;
    save(&sheet, &written(&book.upload(&grades), b',')?, None)?;

    let absent =
        (0..book.len()).filter(|&row| !class.contains(&Some(row))).map(|row| book.title(row));
    let sheet = file_name(&sheet);
    let archive = file_name(&archive);
    let steps = match book.site {
        CourseSite::Canvas => format!(
            "1. In Grades, click Import, and choose {sheet}.\n\
             2. On the assignment's page, click Re-Upload Submissions, and choose\n   \
             {archive}. Do this once: each upload adds a comment."
        ),
        CourseSite::Moodle => format!(
            "1. First, in the assignment's submissions, choose Upload grading worksheet,\n   \
             and give it {sheet}, as UTF-8 with commas.\n\
             2. Then choose Upload multiple feedback files in a zip, and give it\n   \
             {archive}. The other way round, Moodle would skip the marks."
        ),
    };
    let heading = format!("To upload {}, out of {}", counted(grades.len(), "mark"), book.maximum);
    Ok([
        list(
            "In the gradebook, but handed in nothing that we could match (left as they are)",
            absent,
        ),
        list(
            "Submissions that match nobody in the gradebook (enter their marks by hand)",
            unmatched.into_iter(),
        ),
        list("Excused or not marked (left as they are)", left_alone.into_iter()),
        list("Canvas takes no feedback file for a text or a link", unreached.into_iter()),
        list(&heading, steps.lines().map(String::from)),
    ]
    .concat())
}
