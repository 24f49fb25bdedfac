//! Spreadsheets as text, in whatever separator they were saved with.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use common::save::{MOST_TEXT, start_of};
use common::{printable, shown_path};
use csv::{ReaderBuilder, StringRecord};

use super::spelling::same_name;

const MOST_ROWS_TO_THE_HEADER: usize = 10;
/// How an .xlsx or .ods file starts, as both are zips.
const ZIP_SIGNATURE: &str = "PK\u{3}\u{4}";

/// It can be changed and written again.
pub struct Table {
    pub separator: u8,
    /// Any title above the header.
    title: String,
    pub header: Record,
    /// The rows below the header, apart from empty ones.
    pub rows: Vec<Record>,
}

#[derive(Default)]
pub struct Record {
    cells: Vec<String>,
    /// The row's number, as a spreadsheet counts it: from 1, with the header and empty rows. A new row has 0.
    pub number: usize,
    /// Its text, as it was read.
    source: String,
}

impl Record {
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
        Self { separator: b',', title: String::new(), header: Record::default(), rows: Vec::new() }
    }

    /// The first reading of the text that `fits`, by any separator and below any title.
    pub fn parse(text: &str, fits: impl Fn(&Self) -> bool) -> Option<Self> {
        b",;\t".iter().find_map(|&separator| {
            let mut table = Self::without_a_header(text, separator)?;
            for _ in 0..table.rows.len().min(MOST_ROWS_TO_THE_HEADER) {
                table.title.extend(table.header.source.lines().map(|line| format!("{line}\r\n")));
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
            let source = line.trim_end_matches(['\r', '\n']);
            number += text[last_end..start].matches('\n').count();
            last_end = start + source.len();
            let cells = record.iter().map(String::from).collect();
            rows.push(Record { cells, number, source: source.into() });
        }
        Some(Self { separator, rows, ..Self::empty() })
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
        reader(&format!("{}\nnext", row.source), self.separator).records().count() == 1
    }

    /// Adds an empty one at the end, and returns its index.
    pub fn add_row(&mut self) -> usize {
        self.rows.push(Record::default());
        self.rows.len() - 1
    }

    pub fn text(&self) -> String {
        let padded = |row: &Record| {
            let mut cells = row.cells.clone();
            cells.resize(self.header.len().max(cells.len()), String::new());
            cells
        };
        let rows: Vec<_> = [&self.header].into_iter().chain(&self.rows).map(padded).collect();
        self.title.clone() + &written(&rows, self.separator)
    }
}

fn reader(text: &str, separator: u8) -> csv::Reader<&[u8]> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes())
}

/// Rows as a file, each ending in CRLF. LibreOffice splits at any of three separators, so a cell with any
/// is quoted, which the csv crate does only for the one in use.
pub fn written(rows: &[Vec<String>], separator: u8) -> String {
    let quoted = |cell: &String| {
        let needs_quotes = cell.contains([',', ';', '\t', '"', '\r', '\n']);
        if needs_quotes { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell.clone() }
    };
    let separator = char::from(separator).to_string();
    rows.iter()
        .map(|row| row.iter().map(quoted).collect::<Vec<_>>().join(&separator) + "\r\n")
        .collect()
}

/// A cell's text without what [`escape_formula`] put in.
pub fn unescape_formula(cell: &str) -> String {
    let unguard = |part: &str| match part.strip_prefix('\'') {
        Some(text) if escape_formula(text) == part => text.to_string(),
        _ => part.to_string(),
    };
    cell.split_inclusive(';').map(unguard).collect()
}

/// A spreadsheet runs a cell that starts with a sign, unless an apostrophe comes first. Opened with
/// another separator than it was written with, a cell may also start after one of those.
pub fn escape_formula(text: &str) -> String {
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
            ("a;-2", "\"a;'-2\""),
            ("\t=1\n", "\\t=1\\n"),
            ("Li, \"Na\"", "\"Li, \"\"Na\"\"\""),
        ] {
            assert_eq!(written(&[vec![escape_formula(text)]], b','), format!("{expected}\r\n"));
        }
    }
}
