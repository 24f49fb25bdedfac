//! A sheet's cells, by their headings.

use anyhow::Result;
use checker::Skill;

use super::columns;
use crate::cells::table::{Table, inert};

/// Excel needs this to take a file for UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub struct Sheet {
    /// Its file's name, for messages.
    pub name: String,
    pub skills: &'static [Skill],
    pub(super) table: Table,
}

impl Sheet {
    /// One with our columns, and no rows.
    pub fn new(skills: &'static [Skill]) -> Self {
        let mut sheet = Self { name: "the sheet".into(), skills, table: Table::empty() };
        sheet.add_missing_columns();
        sheet
    }

    pub fn len(&self) -> usize {
        self.table.rows.len()
    }

    pub(super) fn has_column(&self, heading: &str) -> bool {
        self.table.column(heading).is_some()
    }

    /// An earlier release's sheet lacks some.
    pub(super) fn add_missing_columns(&mut self) {
        columns::all(self.skills).into_iter().for_each(|heading| self.add_if_missing(heading));
    }

    pub(super) fn add_if_missing(&mut self, heading: &str) {
        if !self.has_column(heading) {
            self.table.add_column(heading);
        }
    }

    /// It is empty if there is no such column.
    pub(super) fn cell(&self, row: usize, heading: &str) -> &str {
        self.table.column(heading).map_or("", |column| self.table.rows[row].cell(column))
    }

    /// Does nothing if there is no such column.
    pub(super) fn set(&mut self, row: usize, heading: &str, text: &str) {
        if let Some(column) = self.table.column(heading) {
            self.table.rows[row].set(column, &inert(text));
        }
    }

    /// Where semicolons separate the cells, the decimal mark is a comma.
    pub(super) fn set_number(&mut self, row: usize, heading: &str, number: Option<f64>) {
        let text = number.map_or(String::new(), |number| number.to_string());
        let decimal_mark = if self.table.separator == b';' { "," } else { "." };
        self.set(row, heading, &text.replace('.', decimal_mark));
    }

    pub fn text(&self) -> Result<String> {
        Ok(BYTE_ORDER_MARK.to_string() + &self.table.text()?)
    }
}
