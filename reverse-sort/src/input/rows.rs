//! Turns rows of one layout into points.

use anyhow::{Result, bail, ensure};
use common::{Lines, counted, quote};

use super::cells::{Separator, groups, is_comment, width};
use super::layout::{CHOOSE, TableShape};
use super::numbers::{DecimalMark, expected, has_spaced_thousands, looks_numeric};
use crate::fast::decimals::plain_pair;
use crate::lesson::sort::Point;

pub const QUOTE_IT: &str = "to keep a label that starts with #, put it in quotes: \"#1\"";
const SUMMARIES: [&str; 5] = ["total", "totals", "sum", "average", "mean"];

#[derive(Clone, Default)]
pub struct Rows {
    pub points: Vec<Point>,
    /// One more point than this is an error.
    pub most: usize,
    pub mark: DecimalMark,
    /// An x that waits for its y.
    pub waiting: Option<f64>,
    /// How many numbers the last line of pairs held, and the most that any did.
    last_count: usize,
    widest: usize,
    first_odd_line: Option<usize>,
    has_tabs: bool,
    /// How many comments have the shape of a row, and the line of the first.
    commented_rows: usize,
    first_commented_line: Option<usize>,
}

impl Rows {
    pub fn new(most: usize) -> Self {
        Self { most, ..Self::default() }
    }

    /// Takes the commonest kind of line by the fast path, and says whether this was one.
    #[inline]
    pub fn read_plain_pair(&mut self, text: &str) -> bool {
        let point = plain_pair(text).and_then(|(x, y)| Point::new(x, y));
        let point =
            point.filter(|_| self.last_count == 2 && self.waiting.is_none() && !self.has_tabs);
        point
            .filter(|_| self.points.len() < self.most)
            .map(|point| self.points.push(point))
            .is_some()
    }

    pub fn read(&mut self, layout: TableShape, text: &str, line: usize) -> Result<()> {
        if is_comment(text) {
            if layout.fits_comment(text) {
                self.commented_rows += 1;
                self.first_commented_line.get_or_insert(line);
            }
            return Ok(());
        }
        if text.contains('\t')
            && (layout.columns.is_none() || layout.separator == Separator::Spaces)
            && let Some(cell) = Separator::Tab.split(text).find(|cell| has_spaced_thousands(cell))
        {
            bail!(expected("a number with no space between its thousands", cell));
        }
        groups(text).try_for_each(|group| match layout.columns {
            None => self.read_pairs(layout.separator, group, line),
            Some(columns) => self.read_row(layout, columns, group, line),
        })
    }

    /// A table with a third column or a missing cell is also "numbers between whitespace", so this
    /// watches the lines' lengths.
    fn read_pairs(&mut self, separator: Separator, text: &str, line: usize) -> Result<()> {
        let mut count = 0;
        for cell in Separator::Spaces.split(text).filter(|cell| !cell.is_empty()) {
            count += 1;
            let value = self.mark.read(cell, separator.comma(), line)?;
            match self.waiting.take() {
                Some(x) => self.push(x, value)?,
                None => self.waiting = Some(value),
            }
        }
        if count % 2 == 1 {
            let has_gap = Separator::Tab.split(text).any(str::is_empty);
            ensure!(!has_gap, "{}: one is an empty cell", expected("x and y", text));
            let first = self.first_odd_line.get_or_insert(line);
            let found = format_args!("found {count} here and on line {first}");
            ensure!(
                count == 1 || self.last_count != count,
                "expected two columns, {found}; {CHOOSE}"
            );
        }
        self.last_count = count;
        self.widest = self.widest.max(count);
        self.has_tabs = separator == Separator::Tab;
        Ok(())
    }

    fn read_row(
        &mut self,
        layout: TableShape,
        [x, y]: [usize; 2],
        text: &str,
        line: usize,
    ) -> Result<()> {
        let is_untabbed = layout.separator == Separator::Tab && !text.contains('\t');
        let by = if is_untabbed { Separator::Spaces } else { layout.separator };
        let cells = by.cells(text);
        let wanted = layout.width.max(x.max(y) + 1);
        // Notes may follow the last column, but no number.
        let notes = cells.get(wanted..).filter(|notes| !notes.iter().any(|c| looks_numeric(c)));
        let found = || format!("found {} in {}", width(&cells), quote(text));
        ensure!(notes.is_some(), "expected {}, {}", counted(wanted, "column"), found());
        let is_summary = |cell: &&str| SUMMARIES.iter().any(|name| cell.eq_ignore_ascii_case(name));
        ensure!(!cells.iter().any(is_summary), "remove this summary row: {}", quote(text));
        let mut read = |name, cell| match cell {
            "" => bail!("expected a number for {name}, found an empty cell in {}", quote(text)),
            cell => self.mark.read(cell, by.comma(), line),
        };
        let x = read("x", cells[x])?;
        let y = read("y", cells[y])?;
        self.push(x, y)
    }

    fn push(&mut self, x: f64, y: f64) -> Result<()> {
        let has_room = self.points.len() < self.most;
        ensure!(has_room, "expected at most {}, found more", counted(self.most, "point"));
        self.points.push(Point::new(x, y).expect("only finite numbers are read"));
        Ok(())
    }

    /// Raises what can be known only at the end of the input.
    pub fn finish(mut self, lines: &Lines, mut remark: impl FnMut(String)) -> Result<Vec<Point>> {
        let name = lines.name();
        let widest = self.widest;
        if let Some(line) = self.first_commented_line {
            remark(format!(
                "note: {name}, line {line}: skipped {} in the shape of a row, starting here; {QUOTE_IT}",
                counted(self.commented_rows, "comment")
            ));
        }
        let odd_line = self.first_odd_line.filter(|_| widest > 1);
        if let Some(x) = self.waiting {
            let problem = format!("expected numbers in pairs, but the last x ({x:?}) has no y");
            bail!(lines.error_at(odd_line.unwrap_or(lines.number()), problem));
        } else if let Some(line) = odd_line {
            let doubt = "a point continues on the next line; is a number missing?";
            remark(format!("warning: {name}, line {line}: {doubt}"));
        } else if widest > 2 && self.has_tabs {
            remark(format!(
                "warning: {name} has {widest} numbers on a line, read in pairs; or {CHOOSE}"
            ));
        }
        self.mark.finish(lines)?;
        self.points.shrink_to_fit();
        Ok(self.points)
    }
}
