//! Spreadsheets as text, in whatever separator they were saved with.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use common::save::{MOST_TEXT, start_of};
use common::{printable, shown_path};
use csv::{ReaderBuilder, StringRecord, Terminator, WriterBuilder};

use super::spelling::same_name;

const MOST_ROWS_TO_THE_HEADER: usize = 10;
/// How an .xlsx or .ods file starts, as both are zips.
const ZIP_SIGNATURE: &str = "PK\u{3}\u{4}";

/// It can be changed and written again. A row that was not changed stays as it was, to the byte.
pub struct Table {
    pub separator: u8,
    /// Any title above the header.
    title: String,
    pub header: Record,
    /// The rows below the header, apart from empty ones.
    pub rows: Vec<Record>,
    /// What follows the last row.
    end: String,
}

pub struct Record {
    cells: Vec<String>,
    /// As a spreadsheet counts it: from 1, with the header and empty rows. A new row has 0.
    pub number: usize,
    /// The line ending before it, and any empty rows.
    gap: String,
    /// Its text, until it is changed.
    source: Option<String>,
}

impl Record {
    fn new(gap: &str) -> Self {
        Self { cells: Vec::new(), number: 0, gap: gap.into(), source: None }
    }

    pub fn len(&self) -> usize {
        self.cells.len()
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim())
    }

    pub fn cells(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| cell.trim())
    }

    pub fn set(&mut self, column: usize, text: &str) {
        if self.len() <= column {
            self.cells.resize(column + 1, String::new());
        }
        self.cells[column] = text.into();
        self.source = None;
    }

    fn text(&self, width: usize, separator: u8) -> Result<String> {
        if let Some(source) = &self.source {
            return Ok(format!("{}{source}", self.gap));
        }
        let mut cells = self.cells.clone();
        cells.resize(width.max(cells.len()), String::new());
        Ok(format!("{}{}", self.gap, written(&[cells], separator)?.trim_end_matches("\r\n")))
    }
}

pub fn read_text(path: &Path) -> Result<String> {
    let name = shown_path(path);
    let text = start_of(path).with_context(|| format!("cannot read {name}"))?;
    ensure!(
        !text.starts_with(ZIP_SIGNATURE),
        "{name} is not text, but a workbook such as .xlsx or .ods: save it as CSV, and give that file"
    );
    ensure!(text.len() < MOST_TEXT, "{name} is over {} MiB", MOST_TEXT >> 20);
    Ok(text)
}

impl Table {
    pub fn empty() -> Self {
        let header = Record::new("");
        Self { separator: b',', title: String::new(), header, rows: Vec::new(), end: "\r\n".into() }
    }

    /// The first reading of the text that `fits`, by any separator and below any title.
    pub fn parse(text: &str, fits: impl Fn(&Self) -> bool) -> Option<Self> {
        b",;\t".iter().find_map(|&separator| {
            let mut table = Self::without_a_header(text, separator)?;
            for _ in 0..table.rows.len().min(MOST_ROWS_TO_THE_HEADER) {
                table.title += &table.header.gap;
                table.title.extend(table.header.source.take());
                table.header = table.rows.remove(0);
                if fits(&table) {
                    return Some(table);
                }
            }
            None
        })
    }

    fn without_a_header(text: &str, separator: u8) -> Option<Self> {
        let mut reader = reader(text, separator);
        let mut rows = Vec::new();
        let mut record = StringRecord::new();
        let mut read_so_far = 0;
        let mut number = 1;
        let mut last_end = 0;
        while reader.read_record(&mut record).ok()? {
            let end = reader.position().byte() as usize;
            let line = text.get(read_so_far..end)?.trim_start_matches(['\r', '\n']);
            read_so_far = end;
            if record.iter().all(|cell| cell.trim().is_empty()) {
                continue;
            }
            let start = end - line.len();
            let gap = &text[last_end..start];
            let source = line.trim_end_matches(['\r', '\n']);
            number += gap.matches('\n').count();
            last_end = start + source.len();
            let cells = record.iter().map(String::from).collect();
            rows.push(Record { cells, number, gap: gap.into(), source: Some(source.into()) });
        }
        Some(Self { separator, rows, end: text[last_end..].into(), ..Self::empty() })
    }

    pub fn column(&self, name: &str) -> Option<usize> {
        self.header.cells().position(|heading| same_name(heading, name.trim()))
    }

    /// These columns' headings, for the user to choose from.
    pub fn quoted_headings(&self, columns: &[usize]) -> String {
        let quoted = |&column: &usize| format!("\"{}\"", printable(self.header.cell(column)));
        columns.iter().map(quoted).collect::<Vec<_>>().join(", ")
    }

    /// Whether a quote in this row is never closed, so that any line after it would be a part of it.
    pub fn is_left_open(&self, row: &Record) -> bool {
        let Some(source) = row.source.as_ref().filter(|text| text.contains('"')) else {
            return false;
        };
        reader(&format!("{source}\nnext"), self.separator).records().count() == 1
    }

    /// Adds it at the end.
    pub fn add_column(&mut self, heading: &str) {
        self.header.set(self.header.len(), heading);
        for row in &mut self.rows {
            row.source = None;
        }
    }

    /// Adds an empty one at the end, and returns its index.
    pub fn add_row(&mut self) -> usize {
        self.rows.push(Record::new("\r\n"));
        self.rows.len() - 1
    }

    pub fn text(&self) -> Result<String> {
        let mut text = self.title.clone();
        for row in [&self.header].into_iter().chain(&self.rows) {
            text += &row.text(self.header.len(), self.separator)?;
        }
        Ok(text + &self.end)
    }
}

fn reader(text: &str, separator: u8) -> csv::Reader<&[u8]> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes())
}

/// Rows as a file, each ending in CRLF.
pub fn written(rows: &[Vec<String>], separator: u8) -> Result<String> {
    let mut writer = WriterBuilder::new()
        .delimiter(separator)
        .terminator(Terminator::CRLF)
        .from_writer(Vec::new());
    rows.iter().try_for_each(|row| writer.write_record(row))?;
    Ok(String::from_utf8(writer.into_inner()?)?)
}

/// A spreadsheet runs a cell that starts with a sign, unless an apostrophe comes first. Opened with
/// another separator than it was written with, a cell may also start after one of those.
pub fn inert(text: &str) -> String {
    let guard = |part: &str| {
        let is_formula = part
            .trim_start_matches([' ', '"'])
            .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        if is_formula { format!("'{part}") } else { part.to_string() }
    };
    printable(text).split_inclusive(';').map(guard).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_cell_can_become_a_formula_or_break_its_row() {
        for (text, expected) in [
            ("Zoë", "Zoë"),
            ("=1+1", "'=1+1"),
            (" @SUM(A1)", "' @SUM(A1)"),
            ("a;-2", "a;'-2"),
            ("\t=1\n", "\\t=1\\n"),
            ("Li, \"Na\"", "\"Li, \"\"Na\"\"\""),
        ] {
            assert_eq!(written(&[vec![inert(text)]], b',').unwrap(), format!("{expected}\r\n"));
        }
    }
}
