//! The columns of Moodle's grading worksheet, whose headings are in the instructor's language.

use anyhow::{Result, bail, ensure};
use common::quote;

use super::columns::Columns;
use crate::cells::numbers::number;
use crate::cells::spelling::same_name;
use crate::cells::table::{Record, Table};

/// What `Grade can be changed` says of a locked grade, in the languages that we know.
const NO: [&str; 8] = ["no", "nein", "non", "não", "nee", "nej", "nie", "нет"];

pub const MAY_BE_ON_A_SCALE: &str = "The assignment may be graded on a scale of words, and then Moodle \
    skips every number: it must be graded in points";

/// The word and the number of `Participant 7`.
pub fn participant(cell: &str) -> Option<(&str, &str)> {
    let (word, id) = cell.split_at(cell.trim_end_matches(|c: char| c.is_ascii_digit()).len());
    let is_word = word.contains(char::is_alphabetic) && !word.contains([',', ';', '\t']);
    (is_word && !id.is_empty()).then_some((word.trim(), id))
}

/// The word in the brackets of `Last modified (grade)` or its twin. No other heading has any.
fn modified(heading: &str) -> Option<&str> {
    let (_, rest) = heading.split_once(['(', '（'])?;
    rest.split([')', '）']).next().map(str::trim)
}

/// The column of `Participant 7`.
fn identifiers(table: &Table) -> Option<usize> {
    let is_it = |&column: &usize| {
        participant(table.header.cell(column)).is_none()
            && !table.rows.is_empty()
            && table.rows.iter().all(|row| participant(row.cell(column)).is_some())
    };
    table.column("Identifier").or((0..table.header.len()).find(is_it))
}

pub fn is_worksheet(table: &Table) -> bool {
    let has_times = table.header.cells().any(|heading| modified(heading).is_some());
    has_times && table.header.len() > 2 && identifiers(table).is_some()
}

/// `wanted` is what `--assignment` gave.
pub fn columns(table: &Table, wanted: Option<&str>) -> Result<Columns> {
    let Some(id) = identifiers(table) else { bail!("expected the column Identifier") };
    ensure!(
        table.column("Scale").is_none(),
        "this assignment is graded on a scale, so Moodle would skip every number. In its settings, \
         have it graded in points, and download the worksheet again"
    );
    let name = table.column("Full name").unwrap_or(id + 1);
    let grade = grade_column(table, wanted)?;
    let maximum = constant(table, table.column("Maximum grade").unwrap_or(grade + 1));
    let is_time =
        |&column: &usize| column != grade && modified(table.header.cell(column)).is_some();
    let uploaded = [id, grade].into_iter().chain((0..table.header.len()).filter(is_time)).collect();
    Ok(Columns { names: vec![name], id, grade, maximum, uploaded })
}

/// The one number that a column has in every row.
fn constant(table: &Table, column: usize) -> Option<f64> {
    let first = number(table.rows.first()?.cell(column))?;
    table.rows.iter().all(|row| number(row.cell(column)) == Some(first)).then_some(first)
}

fn could_hold_grades(table: &Table, column: usize) -> bool {
    let is_a_grade =
        |row: &Record| row.cell(column).is_empty() || number(row.cell(column)).is_some();
    modified(table.header.cell(column)).is_none() && table.rows.iter().all(is_a_grade)
}

/// In another language than English, it is the column that `Last modified (grade)` names, or else
/// the only one that could stand before the maximum.
fn grade_column(table: &Table, wanted: Option<&str>) -> Result<usize> {
    let possible: Vec<usize> =
        (0..table.header.len()).filter(|&column| could_hold_grades(table, column)).collect();
    let heading = |column: usize| table.header.cell(column);
    if let Some(column) = wanted.and_then(|name| table.column(name)) {
        if !possible.contains(&column) {
            bail!("--assignment: the column {} does not hold grades", quote(heading(column)));
        }
        return Ok(column);
    }

    let only = |fits: &dyn Fn(usize) -> bool| {
        let mut columns = possible.iter().copied().filter(|&column| fits(column));
        columns.next().filter(|_| columns.next().is_none())
    };
    let is_named_in_brackets = |column: usize| {
        let mut words = table.header.cells().filter_map(modified);
        words.any(|word| same_name(word, heading(column)))
    };
    let is_before_a_maximum = |column: usize| constant(table, column + 1).is_some();
    match table.column("Grade").or(only(&is_named_in_brackets)).or(only(&is_before_a_maximum)) {
        Some(column) => Ok(column),
        None if possible.is_empty() => {
            bail!("expected a column of grades, found none. {MAY_BE_ON_A_SCALE}")
        }
        None => {
            let names = table.quoted_headings(&possible);
            bail!(
                "cannot tell which column holds the grades: name it with --assignment NAME, from: {names}"
            )
        }
    }
}

/// Whether Moodle will refuse to change this row's grade. That is said just after the maximum, or with
/// marking workflow on, one column later.
pub fn is_locked(table: &Table, row: &Record, grade: usize) -> bool {
    let says_no = |column: usize| NO.iter().any(|no| same_name(no, row.cell(column)));
    match table.column("Grade can be changed") {
        Some(column) => says_no(column),
        None => says_no(grade + 2) || says_no(grade + 3),
    }
}
