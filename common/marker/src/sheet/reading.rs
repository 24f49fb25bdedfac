//! Reads a sheet that the instructor may have edited, sorted and saved in another way. A slip that moves
//! one cell into another is refused, with its row.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use checker::Skill;
use checker::batch::SchemeArgs;
use common::{quote, shown_path};

use super::columns::{self, *};
use super::record::Sheet;
use crate::cells::numbers::number;
use crate::cells::spelling::same_name;
use crate::cells::table::{Table, read_text};
use crate::class::fingerprint::Fingerprint;
use crate::marking::mark::{STATUSES, word};

/// Whether a text is a sheet of ours, for any exercise.
pub fn is_a_sheet(text: &str) -> bool {
    parse(text).is_some()
}

fn parse(text: &str) -> Option<Table> {
    Table::parse(text, |table| {
        [STUDENT, STATUS, SCORE].iter().all(|name| table.column(name).is_some())
            && table.column(SUBMISSION).or(table.column(LEAKS)).is_some()
    })
}

impl Sheet {
    /// `flags` give the scheme of a sheet that records none.
    pub fn read(path: &Path, skills: &'static [Skill], flags: &SchemeArgs) -> Result<Self> {
        let name = shown_path(path);
        let table = parse(&read_text(path)?).with_context(|| {
            format!(
                "{name} exists and is not a sheet of ours, with the columns student, submission, status and score"
            )
        })?;
        let mut sheet = Self::holding(name, skills, table);
        ensure!(
            skills.iter().any(|skill| sheet.has_column(skill.0)),
            "{} has none of this exercise's skills, so it is another exercise's sheet: name a new one",
            sheet.name
        );
        sheet.ensure_one_of_each_column()?;
        for index in 0..sheet.len() {
            sheet.ensure_cells_are_in_place(index).with_context(|| sheet.row(index).place())?;
        }
        sheet.upgrade(flags)?;
        sheet.record_decisions();
        Ok(sheet)
    }

    fn ensure_one_of_each_column(&self) -> Result<()> {
        for heading in columns::all(self.scheme.skills) {
            let count = self.table.header.cells().filter(|it| same_name(it, heading)).count();
            ensure!(
                count < 2,
                "{}, row {}: {count} columns are called \"{heading}\", so rename any of your own",
                self.name,
                self.table.header.number
            );
        }
        Ok(())
    }

    fn ensure_cells_are_in_place(&self, index: usize) -> Result<()> {
        let table = &self.table;
        let row = &table.rows[index];
        let separator = char::from(table.separator);
        let holds_later_cells = self.cell(index, COMMENT).split(separator).any(Fingerprint::is_one);
        ensure!(
            !table.is_left_open(row)
                && !holds_later_cells
                && !row.cells().any(|cell| holds_a_row(cell, separator)),
            "a quote is left open, so the text after it runs into one cell. Close it, or take it out"
        );

        let advice = format!("If a cell has {separator:?} in it, put that cell in double quotes");
        let width = table.header.len();
        // A cut comment pushes out the row's last cell, which may be an empty one.
        let is_harmless =
            self.cell(index, COMMENT).is_empty() && row.cells().skip(width).all(str::is_empty);
        if row.len() > width && !is_harmless {
            bail!("it has {} cells, but the header has {width}. {advice}", row.len());
        }
        let proposed = self.cell(index, PROPOSED);
        let fingerprint = self.cell(index, FINGERPRINT);
        for (heading, cell, fits) in [
            (PROPOSED, proposed, number(proposed).is_some()),
            (FINGERPRINT, fingerprint, Fingerprint::is_one(fingerprint)),
        ] {
            ensure!(
                fits || cell.is_empty(),
                "{} is under \"{heading}\", which only the checker fills. {advice}",
                quote(cell)
            );
        }
        Ok(())
    }
}

/// Whether a later line of a cell is a student's row, or the start of one.
fn holds_a_row(cell: &str, separator: char) -> bool {
    let is_a_status = |part: &str| STATUSES.iter().any(|&status| word(status) == part);
    // In a row, the student and the submission at least come before the status.
    cell.lines().skip(1).any(|line| line.split(separator).skip(2).any(is_a_status))
}
