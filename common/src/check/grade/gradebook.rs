//! Reads Canvas's gradebook or Moodle's grading worksheet, and finds each student's row in it.

use std::path::Path;

use anyhow::{Context, Result, bail};

use super::names::{Who, is_number};
use super::roster::Student;
use super::table::{Row, Table, as_text, number, read_text};
use crate::output::message::{file_name, printable, quote};

#[derive(Clone, Copy, PartialEq)]
pub enum CourseSite {
    Canvas,
    Moodle,
}

pub struct Gradebook {
    pub site: CourseSite,
    pub maximum: f64,
    /// Its rows are only the students'.
    table: Table,
    /// The columns of a student's name, id and grade.
    name: usize,
    id: usize,
    grade: usize,
}

/// The word and the number of Moodle's `Participant 7`, in any language.
fn participant(cell: &str) -> Option<(&str, &str)> {
    let (word, id) = cell.split_at(cell.trim_end_matches(|c: char| c.is_ascii_digit()).len());
    (word.contains(char::is_alphabetic) && !word.contains([',', ';', '\t']) && !id.is_empty())
        .then_some((word.trim(), id))
}

/// Moodle's column of `Participant 7`, if this is its worksheet.
fn identifiers(table: &Table) -> Option<usize> {
    let is_it = |&at: &usize| {
        participant(table.header[at].trim()).is_none()
            && !table.rows.is_empty()
            && table.rows.iter().all(|row| participant(row.cell(at)).is_some())
    };
    let has_times = table.header.iter().any(|name| is_time(name));
    table
        .column("Identifier")
        .or((0..table.header.len()).find(is_it))
        .filter(|_| has_times && table.header.len() > 2)
}

/// Of a worksheet's headers, only `Last modified (grade)` and its twin have brackets.
fn is_time(header: &str) -> bool {
    header.contains(['(', '（'])
}

impl Gradebook {
    /// `out_of` stands in for a maximum that the export lacks.
    pub fn read(path: &Path, assignment: Option<&str>, out_of: Option<f64>) -> Result<Self> {
        let text = read_text(path)?;
        let name = file_name(path);
        let canvas = |table: &Table| {
            table
                .column("Student")
                .zip(table.column("ID"))
                .filter(|_| table.column("Section").is_some())
        };
        let table =
            Table::parse(&text, |table| canvas(table).is_some() || identifiers(table).is_some());
        let mut table = table.with_context(|| format!("{name} is neither Canvas's gradebook, with Student, ID and Section, nor Moodle's grading worksheet"))?;
        let (site, (student, id), (grade, maximum)) = match (canvas(&table), identifiers(&table)) {
            (Some(columns), _) => (
                CourseSite::Canvas,
                columns,
                canvas_columns(&table, columns.0, assignment).context(name.clone())?,
            ),
            (None, id) => {
                let id = id.unwrap_or(0);
                let student = table.column("Full name").unwrap_or(id + 1);
                (
                    CourseSite::Moodle,
                    (student, id),
                    moodle_columns(&table, assignment).context(name.clone())?,
                )
            }
        };
        let unknown = format!(
            "{name} gives no maximum for {}: give it with --out-of N",
            quote(&table.header[grade])
        );
        let maximum = maximum.filter(|&maximum| maximum > 0.0).or(out_of).context(unknown)?;
        table.rows.retain(|row| is_number(row.cell(id)) || participant(row.cell(id)).is_some());
        Ok(Self { site, maximum, table, name: student, id, grade })
    }

    /// The row that is surely this student's. A Moodle group's number looks like a participant's,
    /// so there the name must agree as well.
    pub fn row_of(&self, student: &Student) -> Option<usize> {
        let plain = |name: &str| {
            name.to_lowercase().chars().filter(|c| c.is_alphanumeric()).collect::<String>()
        };
        // Up to Moodle 4.0, a member's name comes after their group's and a hyphen.
        let tails = student.name.match_indices('-').map(|(at, _)| &student.name[at..]);
        let names: Vec<_> =
            tails.chain([&*student.name]).map(plain).filter(|name| !name.is_empty()).collect();
        let is_theirs = |row: &Row| match (self.site, &student.who) {
            (CourseSite::Canvas, Who::Canvas(id)) => row.cell(self.id) == id,
            (CourseSite::Moodle, Who::Moodle(id)) => {
                participant(row.cell(self.id)).is_some_and(|(word, number)| {
                    number == id
                        && [word, row.cell(self.name)]
                            .iter()
                            .any(|name| names.contains(&plain(name)))
                })
            }
            _ => false,
        };
        let mut rows = (0..self.table.rows.len()).filter(|&at| is_theirs(&self.table.rows[at]));
        rows.next().filter(|_| rows.next().is_none())
    }

    pub fn len(&self) -> usize {
        self.table.rows.len()
    }

    pub fn title(&self, row: usize) -> String {
        let row = &self.table.rows[row];
        printable(&format!("{} ({})", row.cell(self.name), row.cell(self.id)))
    }

    pub fn is_excused(&self, row: usize) -> bool {
        self.site == CourseSite::Canvas
            && self.table.rows[row].cell(self.grade).eq_ignore_ascii_case("EX")
    }

    /// The header and these rows, with their marks. It has only the columns that the site needs, so
    /// it can change no other assignment and no comment.
    pub fn upload(&self, marks: &[(usize, f64)]) -> Vec<Vec<String>> {
        let header = &self.table.header;
        let mut columns = match self.site {
            CourseSite::Canvas => {
                vec![self.name, self.id, self.table.column("Section").unwrap_or(self.id)]
            }
            CourseSite::Moodle => vec![self.id],
        };
        columns.push(self.grade);
        columns.extend((0..header.len()).filter(|&at| {
            self.site == CourseSite::Moodle && at != self.grade && is_time(&header[at])
        }));
        // Moodle writes a dash for "never", and must get it back.
        let text = |cell: &str| if cell == "-" { cell.into() } else { as_text(cell) };
        let row = |&(row, mark): &(usize, f64)| {
            let cell = |&at: &usize| {
                if at == self.grade {
                    mark.to_string()
                } else {
                    text(self.table.rows[row].cell(at))
                }
            };
            columns.iter().map(cell).collect()
        };
        [columns.iter().map(|&at| text(header[at].trim())).collect()]
            .into_iter()
            .chain(marks.iter().map(row))
            .collect()
    }
}

/// The assignment's column, and its points.
fn canvas_columns(
    table: &Table,
    student: usize,
    wanted: Option<&str>,
) -> Result<(usize, Option<f64>)> {
    let points =
        table.rows.iter().find(|row| row.cell(student).eq_ignore_ascii_case("Points Possible"));
    let assignment = |(at, header): (usize, &String)| {
        let (name, id) =
            header.trim().strip_suffix(')')?.rsplit_once('(').filter(|(_, id)| is_number(id))?;
        let is_total = points.is_some_and(|row| row.cell(at).starts_with('('));
        (!is_total).then(|| (at, [header.trim(), name.trim(), id].map(str::to_lowercase)))
    };
    let all: Vec<_> = table.header.iter().enumerate().filter_map(assignment).collect();
    let wanted = wanted.map(|wanted| wanted.trim().to_lowercase());
    let mut chosen =
        all.iter().filter(|(_, names)| wanted.as_ref().is_none_or(|it| names.contains(it)));
    match (chosen.next(), chosen.next()) {
        (Some(&(at, _)), None) => Ok((at, points.and_then(|row| number(row.cell(at))))),
        _ if all.is_empty() => {
            bail!("expected an assignment's column, such as \"Lab 3 (123)\", found none")
        }
        _ => {
            let names: Vec<_> = all
                .iter()
                .map(|&(at, _)| format!("\"{}\"", printable(&table.header[at])))
                .collect();
            bail!("choose one assignment with --assignment NAME, from: {}", names.join(", "))
        }
    }
}

/// The grade's column, and the maximum. In another language than English, the maximum is the last
/// column with one number throughout, and the grade is just before it.
fn moodle_columns(table: &Table, wanted: Option<&str>) -> Result<(usize, Option<f64>)> {
    let constant = |at: usize| {
        let first = number(table.rows.first()?.cell(at))?;
        table.rows.iter().all(|row| number(row.cell(at)) == Some(first)).then_some(first)
    };
    let holds_grades = |at: usize| {
        table.rows.iter().all(|row| row.cell(at).is_empty() || number(row.cell(at)).is_some())
    };
    let found =
        (1..table.header.len()).rev().find(|&at| constant(at).is_some() && holds_grades(at - 1));
    let grade = wanted
        .and_then(|name| table.column(name))
        .or(table.column("Grade"))
        .or(found.map(|at| at - 1));
    let grade = grade
        .context("cannot tell which column holds the grades: name it with --assignment NAME")?;
    let maximum = table.column("Maximum grade").or(found.filter(|&at| at == grade + 1));
    Ok((grade, maximum.and_then(constant)))
}
