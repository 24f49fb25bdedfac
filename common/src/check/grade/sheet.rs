//! A class's marks as a spreadsheet, written whole or one row at a time.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::mark::Mark;
use super::roster::Student;
use super::table::{Row, Table, as_text, read_text, written};
use crate::check::explain::verdict::Leaks;
use crate::check::report::scheme::Scheme;
use crate::output::message::file_name;

/// Excel needs this to take a file for UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub struct Sheet<'a> {
    pub skills: &'a [&'a str],
    pub scheme: &'a Scheme,
}

/// One of our sheets, perhaps saved again by a spreadsheet.
pub fn parse(text: &str) -> Option<Table> {
    Table::parse(text, |table| {
        ["student", "status", "score"].iter().all(|name| table.column(name).is_some())
            && table.column("submission").or(table.column("leaks")).is_some()
    })
}

impl Sheet<'_> {
    fn names(&self) -> Vec<&str> {
        [
            &["student", "id", "late", "submission", "status", "score"],
            self.skills,
            &["leaks", "cause", "review"],
        ]
        .concat()
    }

    fn cells(&self, student: &Student, mark: &Mark) -> Vec<String> {
        let score = mark.fraction.map(|fraction| self.scheme.mark(fraction).to_string());
        let score = score.unwrap_or_default();
        let late = if student.is_late { "yes" } else { "no" };
        let entries = student.entries.join("; ");
        let leaks = match mark.leaks {
            Leaks::NotChecked => "not checked",
            Leaks::None => "no",
            Leaks::Found(_) => "yes",
        };
        let start = [&student.name, student.who.id(), late, &entries, mark.status.word(), &score];
        let results = mark.skills.iter().map(|skill| skill.result.word());
        let end = [leaks, &mark.causes.join("; "), &mark.reviews.join("; ")];
        start.into_iter().chain(results).chain(end).map(as_text).collect()
    }

    pub fn whole(&self, marks: &[(&Student, Mark)]) -> Result<String> {
        let mut rows = vec![self.names().into_iter().map(String::from).collect()];
        rows.extend(marks.iter().map(|(student, mark)| self.cells(student, mark)));
        Ok(BYTE_ORDER_MARK.to_string() + &written(&rows, b',')?)
    }

    /// The sheet in a file, and which of its rows is this student's, if any is.
    pub fn find(&self, path: &Path, student: &Student) -> Result<(Table, Option<usize>)> {
        let name = file_name(path);
        let table =
            parse(&read_text(path)?).with_context(|| format!("{name} is not a sheet of ours"))?;
        let has_skills = self.skills.iter().any(|skill| table.column(skill).is_some());
        ensure!(
            has_skills,
            "{name} has none of this exercise's skills, so it is another exercise's sheet"
        );
        // A spreadsheet may have dropped our apostrophe, or an id's leading zeros.
        let has = |row: &Row, column, text: &str| {
            let bare = |text: &str| text.trim_start_matches(['\'', '0']).to_string();
            table.column(column).is_some_and(|at| bare(row.cell(at)) == bare(&as_text(text)))
        };
        let id = student.who.id();
        let entries = student.entries.join("; ");
        let tests: [&dyn Fn(&Row) -> bool; 3] = [
            &|row| has(row, "submission", &entries),
            &|row| has(row, "student", &student.name) && has(row, "id", id),
            &|row| !id.is_empty() && has(row, "id", id),
        ];
        let rows = |test: &dyn Fn(&Row) -> bool| {
            (0..table.rows.len()).filter(|&at| test(&table.rows[at])).collect::<Vec<_>>()
        };
        let found = tests.into_iter().map(rows).find(|rows| !rows.is_empty()).unwrap_or_default();
        ensure!(
            found.len() < 2,
            "{name} has {} rows for {}: leave one",
            found.len(),
            student.title()
        );
        Ok((table, found.first().copied()))
    }

    /// The sheet with our cells of one row replaced, or that row added. All else stays as it is.
    pub fn with_row(&self, path: &Path, student: &Student, mark: &Mark) -> Result<String> {
        let (table, row) = self.find(path, student)?;
        let row = row.map(|row| &table.rows[row]);
        let mut cells = row.map(|row| row.cells.clone()).unwrap_or_default();
        cells.resize(cells.len().max(table.header.len()), String::new());
        for (name, cell) in self.names().into_iter().zip(self.cells(student, mark)) {
            // Where semicolons separate the cells, the decimal mark is a comma.
            let cell = if name == "score" && table.separator == b';' {
                cell.replace('.', ",")
            } else {
                cell
            };
            table.column(name).into_iter().for_each(|column| cells[column].clone_from(&cell));
        }
        let line = written(&[cells], table.separator)?;
        let mut text = table.text.clone();
        match row {
            Some(row) => text.replace_range(row.place.clone(), line.trim_end_matches("\r\n")),
            None => text = format!("{}\r\n{line}", text.trim_end_matches(['\r', '\n'])),
        }
        Ok(BYTE_ORDER_MARK.to_string() + &text)
    }
}
