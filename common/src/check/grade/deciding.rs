//! `--from`: takes the marks as the instructor has left them in the sheet, and runs no program.

use std::io::Write;
use std::path::Path;

use anyhow::{Result, ensure};

use super::args::GradeArgs;
use super::class::Class;
use super::feedback::{Page, Score};
use super::roster::Student;
use super::sheet::Sheet;
use super::summary::list;
use super::table::read_text;
use super::upload::{self, Grade};
use crate::check::report::scheme::Scheme;
use crate::output::exit::Outcome;
use crate::output::message::{counted, file_name};
use crate::output::stream::{Output, note};
use crate::save::{holds_something, save};

pub fn take_marks(path: &Path, skills: &[&'static str], args: &GradeArgs) -> Result<Outcome> {
    let sheet = Sheet::read(path, skills)?;
    let scheme = sheet.scheme(&args.scheme)?;
    if let Some(folder) = &args.feedback {
        let name = file_name(folder);
        ensure!(folder.is_dir(), "there is no folder {name}: give the one that marking wrote");
    }
    let class = Class::prepare(args, &scheme)?;
    let rows = sheet.rows_of(&class.students)?;
    ensure!(
        class.chosen.iter().any(|&index| rows[index].is_some()),
        "{} has no row for {}",
        sheet.name,
        if args.only.is_some() { "that student" } else { "anyone in this download" }
    );

    // Every score is read before anything is written.
    let mut grades = Vec::new();
    let mut without_a_row = Vec::new();
    for &index in &class.chosen {
        let student = &class.students[index];
        let Some(row) = rows[index] else {
            without_a_row.push(student.title());
            continue;
        };
        let score = sheet.score(row, &scheme)?;
        let mut page = earlier_page(student, args, &sheet, row, &scheme)?;
        page.score = score.map(|mark| Score::exactly(mark, scheme.out_of()));
        page.comment = sheet.cell(row, "comment").into();
        grades.push(Grade {
            student,
            fraction: page.score.map(|score| score.fraction),
            is_listed_for_review: !sheet.cell(row, "review").is_empty(),
            page: page.text(student, class.maximum()),
        });
    }
    for grade in &grades {
        if let Some(path) = args.feedback_file(grade.student) {
            save(&path, &grade.page, None)?;
        }
    }

    let taken = grades.iter().filter(|grade| grade.fraction.is_some()).count();
    let mut text = format!(
        "Took {} out of {} from {}.\n",
        counted(taken, "mark"),
        scheme.out_of(),
        sheet.name
    );
    text += &list("Handed in, but not in the sheet (left out)", without_a_row);
    if args.only.is_none() {
        let strays = (0..sheet.len()).filter(|&row| !rows.contains(&Some(row)));
        let heading = "In the sheet, but not in the download (enter their marks by hand)";
        text += &list(heading, strays.map(|row| sheet.title(row)));
    }
    text += &upload::write(args, &class, &grades)?;
    Output.write_all(text.as_bytes())?;
    if args.upload.is_some() && args.feedback.is_none() {
        note("note: without --feedback DIR, the uploaded feedback has no report of the failures");
    }
    Ok(Outcome::Success)
}

/// The student's feedback as it was last written, or else what their row says.
fn earlier_page(
    student: &Student,
    args: &GradeArgs,
    sheet: &Sheet,
    row: usize,
    scheme: &Scheme,
) -> Result<Page> {
    let of_the_row = Page::of_row(&sheet.skills(row), sheet.fraction(row, scheme), scheme);
    match args.feedback_file(student) {
        Some(path) if holds_something(&path) => Ok(Page::read(&read_text(&path)?, of_the_row)),
        Some(path) => {
            note(format_args!("note: {} was not there, so it has no report", file_name(&path)));
            Ok(of_the_row)
        }
        None => Ok(of_the_row),
    }
}
