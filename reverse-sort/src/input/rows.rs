//! Turns rows of one layout into points.

use anyhow::{Result, bail, ensure};
use common::{Lines, counted, quote};

use super::cells::{Separator, width};
use super::numbers::{DecimalMark, FIX, number};
use super::stream::Stream;
use super::{MOST_POINTS, expected};
use crate::Point;
use crate::fast::decimals::plain_pair;

/// Where x and y are, among how many columns.
#[derive(Clone, Copy)]
pub struct Columns {
    pub x: usize,
    pub y: usize,
    pub width: usize,
}

pub struct Rows {
    pub points: Vec<Point>,
    /// One more point than this is an error.
    pub most: usize,
    separator: Separator,
    named: Option<Columns>,
    mark: DecimalMark,
    stream: Stream,
}

impl Rows {
    pub fn new(separator: Separator, named: Option<Columns>) -> Self {
        let (mark, stream) = Default::default();
        Self { points: Vec::new(), most: MOST_POINTS, separator, named, mark, stream }
    }

    pub fn is_halfway(&self) -> bool {
        self.stream.is_halfway()
    }

    #[inline]
    pub fn read(&mut self, text: &str, line: usize) -> Result<()> {
        match (self.separator, self.named) {
            (Separator::Spaces | Separator::Tab, None) => self.read_stream(text, line),
            (Separator::Brackets, _) => self.read_brackets(text, line),
            (Separator::Tab, _) if !text.contains('\t') => {
                self.read_cells(Separator::Spaces, text, line)
            }
            (separator, _) => self.read_cells(separator, text, line),
        }
    }

    /// Reads a line in whichever layout it has. An error leaves everything as it was.
    pub fn read_typed(&mut self, text: &str, line: usize) -> Result<()> {
        let (count, stream) = (self.points.len(), self.stream);
        self.separator = if self.is_halfway() { Separator::Spaces } else { Separator::of(text) };
        self.mark = DecimalMark::default();
        self.read(text, line).inspect_err(|_| {
            self.points.truncate(count);
            self.stream = stream;
        })
    }

    #[inline]
    fn read_stream(&mut self, text: &str, line: usize) -> Result<()> {
        if let Some((x, y)) = plain_pair(text)
            && self.separator == Separator::Spaces
            && !self.is_halfway()
        {
            self.stream.end_line(text, line, 2)?;
            return self.push(x, y);
        }
        let mut count = 0;
        for token in text.split_ascii_whitespace() {
            count += 1;
            let value = match self.separator {
                Separator::Spaces if !token.starts_with('"') => number(token)?,
                Separator::Spaces => number(token.trim_matches('"'))?,
                _ => self.mark.read(token.trim_matches('"'), line, false)?,
            };
            if let Some((x, y)) = self.stream.pair(value, line) {
                self.push(x, y)?;
            }
        }
        if self.separator == Separator::Tab && text.contains('\t') && text.contains(',') {
            let is_grouped = text.split('\t').any(|cell| cell.trim_ascii().contains(' '));
            ensure!(
                !is_grouped,
                expected("one number in each cell, with no thousands separators", text)
            );
        }
        self.stream.end_line(text, line, count)
    }

    fn read_brackets(&mut self, text: &str, line: usize) -> Result<()> {
        for group in text.split_inclusive([')', ']']) {
            let group = group.trim_start_matches([' ', '\t', ',', ';']);
            if group.starts_with(['(', '[']) && group.ends_with([')', ']']) {
                self.read_cells(Separator::Brackets, group, line)?;
            } else if !matches!(group, "" | "]") {
                bail!(expected("a point as (x, y)", group));
            }
        }
        Ok(())
    }

    fn read_cells(&mut self, separator: Separator, text: &str, line: usize) -> Result<()> {
        let cells = separator.split(text)?;
        let columns = self.named.unwrap_or(Columns { x: 0, y: 1, width: 2 });
        if cells.len() < columns.width || width(&cells) > columns.width {
            let advice = match self.named {
                Some(_) => "as in the header".to_string(),
                None if cells.len() < 2 => "separated as in the first row".to_string(),
                None if separator == Separator::Comma => {
                    format!(
                        "or a header that names x and y (a decimal comma is ambiguous here: {FIX})"
                    )
                }
                None => "or a header that names x and y".to_string(),
            };
            bail!(
                "expected {} {advice}, found {} in {}",
                counted(columns.width, "column"),
                width(&cells),
                quote(text)
            );
        }
        let is_summary = |cell: &&str| {
            ["total", "totals", "sum", "average", "mean"]
                .iter()
                .any(|name| cell.eq_ignore_ascii_case(name))
        };
        ensure!(
            !cells.iter().any(is_summary),
            "{}: remove this summary row",
            expected("a point", text)
        );
        let mut read = |name, column: usize| match cells[column] {
            "" => bail!("expected a number for {name}, found an empty cell in {}", quote(text)),
            cell if separator == Separator::Spaces => number(cell),
            cell => self.mark.read(cell, line, text.contains(';') && separator != Separator::Comma),
        };
        let (x, y) = (read("x", columns.x)?, read("y", columns.y)?);
        self.push(x, y)
    }

    #[inline]
    fn push(&mut self, x: f64, y: f64) -> Result<()> {
        ensure!(
            self.points.len() < self.most,
            "expected at most {}, found more",
            counted(self.most, "point")
        );
        self.points.push(Point::new(x, y).expect("only finite numbers are read"));
        Ok(())
    }

    /// Raises what can be known only at the end of the input.
    pub fn finish(mut self, lines: &Lines, mut remark: impl FnMut(String)) -> Result<Vec<Point>> {
        if let Some(warning) = self.stream.finish(lines, self.separator == Separator::Tab)? {
            remark(warning);
        }
        if let Some((line, cell)) = self.mark.doubt() {
            let problem =
                format!("the comma in {} could mark decimals or thousands; {FIX}", quote(&cell));
            bail!(lines.error_at(line, problem));
        }
        self.points.shrink_to_fit();
        Ok(self.points)
    }
}
