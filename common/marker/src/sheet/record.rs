//! A sheet's cells, by their headings.

use std::path::PathBuf;

use checker::Skill;
use checker::batch::Scheme;

use super::columns::{self, PAGE};
use crate::cells::table::{Table, escape_formula, unescape_formula};

/// Excel needs this to take a file for UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub struct Sheet {
    /// Its file's name, for messages.
    pub name: String,
    pub scheme: Scheme,
    /// The titles of the rows whose decision has been cleared since the sheet was saved.
    pub cleared: Vec<String>,
    pub(super) table: Table,
}

impl Sheet {
    /// Makes a sheet with our columns, and no rows.
    pub fn new(skills: &'static [Skill]) -> Self {
        let mut sheet = Self::holding("the sheet".into(), skills, Table::empty());
        sheet.add_missing_columns();
        sheet
    }

    pub(super) fn holding(name: String, skills: &'static [Skill], table: Table) -> Self {
        Self { name, scheme: Scheme::usual(skills), cleared: Vec::new(), table }
    }

    /// The folder of pages that the sheet names, as a path from its own folder.
    pub fn folder_of_pages(&self) -> Option<PathBuf> {
        let page = self.rows().map(|row| row.cell(PAGE)).find(|page| !page.is_empty())?;
        Some(PathBuf::from(unescape_formula(page)).parent()?.into())
    }

    pub fn len(&self) -> usize {
        self.table.rows.len()
    }

    pub(super) fn has_column(&self, heading: &str) -> bool {
        self.table.column(heading).is_some()
    }

    pub(super) fn add_missing_columns(&mut self) {
        for heading in columns::all(self.scheme.skills) {
            if !self.has_column(heading) {
                self.table.header.set(self.table.header.len(), heading);
            }
        }
    }

    /// It is empty if there is no such column.
    pub(super) fn cell(&self, row: usize, heading: &str) -> &str {
        self.table.column(heading).map_or("", |column| self.table.rows[row].cell(column))
    }

    pub(super) fn set(&mut self, row: usize, heading: &str, text: &str) {
        if let Some(column) = self.table.column(heading) {
            self.table.rows[row].set(column, &escape_formula(text));
        }
    }

    /// Where semicolons separate the cells, the decimal mark is a comma.
    pub(super) fn set_number(&mut self, row: usize, heading: &str, number: Option<f64>) {
        let text = number.map_or(String::new(), |number| number.to_string());
        let decimal_mark = if self.table.separator == b';' { "," } else { "." };
        self.set(row, heading, &text.replace('.', decimal_mark));
    }

    pub fn text(&self) -> String {
        BYTE_ORDER_MARK.to_string() + &self.table.text()
    }
}
