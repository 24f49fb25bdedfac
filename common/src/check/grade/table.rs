//! Spreadsheets as text, in whatever separator they were saved with.

use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use csv::{ReaderBuilder, StringRecord, Terminator, WriterBuilder};

use super::names::same_name;
use crate::output::message::{file_name, printable};
use crate::save::{MOST_TEXT, start_of};

const MOST_ROWS_TO_THE_HEADER: usize = 10;

pub struct Table {
    pub text: String,
    pub separator: u8,
    pub header: Vec<String>,
    /// The rows below the header, apart from empty ones.
    pub rows: Vec<Row>,
}

pub struct Row {
    pub cells: Vec<String>,
    /// As a spreadsheet counts it: from 1, with the header and empty rows.
    pub number: usize,
    /// Where it is in the text, without its line ending.
    pub place: Range<usize>,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim())
    }
}

pub fn read_text(path: &Path) -> Result<String> {
    let text = start_of(path).with_context(|| format!("cannot read {}", file_name(path)))?;
    ensure!(text.len() < MOST_TEXT, "{} is over {} MiB", file_name(path), MOST_TEXT >> 20);
    Ok(text)
}

impl Table {
    /// The first reading of the text that `fits`, by any separator and below any title.
    pub fn parse(text: &str, fits: impl Fn(&Self) -> bool) -> Option<Self> {
        b",;\t".iter().find_map(|&separator| {
            let rows = rows_of(text, separator)?;
            let mut table = Self { text: text.into(), separator, header: Vec::new(), rows };
            for _ in 0..table.rows.len().min(MOST_ROWS_TO_THE_HEADER) {
                table.header = table.rows.remove(0).cells;
                if fits(&table) {
                    return Some(table);
                }
            }
            None
        })
    }

    pub fn column(&self, name: &str) -> Option<usize> {
        self.header.iter().position(|cell| same_name(cell.trim(), name.trim()))
    }

    /// These columns' headings, for the user to choose from.
    pub fn quoted_headings(&self, columns: &[usize]) -> String {
        let quoted = |&column: &usize| format!("\"{}\"", printable(self.header[column].trim()));
        columns.iter().map(quoted).collect::<Vec<_>>().join(", ")
    }

    /// How many columns there are. The last may have no heading.
    pub fn width(&self) -> usize {
        self.rows.iter().map(|row| row.cells.len()).fold(self.header.len(), usize::max)
    }
}

/// The rows that are not empty.
fn rows_of(text: &str, separator: u8) -> Option<Vec<Row>> {
    let mut reader = ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let mut rows = Vec::new();
    let mut record = StringRecord::new();
    let mut read_so_far = 0;
    let mut number = 1;
    let mut last_end = 0;
    while reader.read_record(&mut record).ok()? {
        let end = reader.position().byte() as usize;
        let line = text.get(read_so_far..end)?.trim_start_matches(['\r', '\n']);
        let start = end - line.len();
        let place = start..start + line.trim_end_matches(['\r', '\n']).len();
        number += text[last_end..start].matches('\n').count();
        last_end = place.end;
        if record.iter().any(|cell| !cell.trim().is_empty()) {
            rows.push(Row { cells: record.iter().map(String::from).collect(), number, place });
        }
        read_so_far = end;
    }
    Some(rows)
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
pub fn as_text(text: &str) -> String {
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
            assert_eq!(written(&[vec![as_text(text)]], b',').unwrap(), format!("{expected}\r\n"));
        }
    }
}
