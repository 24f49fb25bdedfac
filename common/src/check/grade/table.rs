//! Spreadsheets as text, in whatever separator they were saved with.

use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use csv::{ReaderBuilder, Terminator, WriterBuilder};

use crate::output::message::{file_name, printable};
use crate::output::save::{MOST_TEXT, start_of};

pub struct Table {
    pub text: String,
    pub separator: u8,
    pub header: Vec<String>,
    /// The rows below the header, apart from empty ones.
    pub rows: Vec<Row>,
}

pub struct Row {
    pub cells: Vec<String>,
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
            let mut reader = ReaderBuilder::new()
                .delimiter(separator)
                .has_headers(false)
                .flexible(true)
                .from_reader(text.as_bytes());
            let (mut rows, mut record, mut start) = (Vec::new(), Default::default(), 0);
            while reader.read_record(&mut record).ok()? {
                let end = reader.position().byte() as usize;
                let line = text.get(start..end)?.trim_start_matches(['\r', '\n']);
                let place =
                    end - line.len()..end - line.len() + line.trim_end_matches(['\r', '\n']).len();
                rows.push(Row { cells: record.iter().map(String::from).collect(), place });
                start = end;
            }
            rows.retain(|row| row.cells.iter().any(|cell| !cell.trim().is_empty()));
            let mut table = Self { text: text.into(), separator, header: Vec::new(), rows };
            let has_header = (0..table.rows.len().min(10)).any(|_| {
                table.header = table.rows.remove(0).cells;
                fits(&table)
            });
            has_header.then_some(table)
        })
    }

    pub fn column(&self, name: &str) -> Option<usize> {
        self.header.iter().position(|cell| cell.trim().eq_ignore_ascii_case(name))
    }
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

/// A number with either decimal mark. The last point or comma is that mark.
pub fn number(cell: &str) -> Option<f64> {
    let (whole, fraction) = cell.trim().rsplit_once(['.', ',']).unwrap_or((cell.trim(), "0"));
    format!("{}.{fraction}", whole.replace(['.', ',', ' ', '\u{a0}'], ""))
        .parse()
        .ok()
        .filter(|_| !whole.is_empty())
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
