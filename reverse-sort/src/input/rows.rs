//! Turns rows of one layout into points.

use std::mem;

use anyhow::{Result, bail, ensure};
use common::{Lines, counted, quote};

use super::cells::{Separator, is_comment, width};
use super::decimal_mark::DecimalMark;
use super::layout::{TableShape, how_to_choose};
use super::numbers::{self, expected, has_spaced_thousands, is_number, looks_numeric};
use super::textbook;
use super::totals::{Labelled, is_a_summary};
use crate::fast::decimals::plain_pair;
use crate::lesson::sort::Point;

const MOST_SUMMARIES: usize = 10;
const QUOTE_IT: &str = "to keep a label that starts with #, put it in quotes: \"#1\"";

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
    comments: usize,
    /// The line of the first comment, and of the first that has the shape of a row.
    first_comment: Option<usize>,
    first_commented_row: Option<usize>,
    last: Labelled,
    /// The first few rows whose labels are a summary's.
    summaries: Vec<Labelled>,
}

impl Rows {
    pub fn new(most: usize) -> Self {
        Self { most, ..Self::default() }
    }

    /// Takes the commonest kind of line by the fast path, and says whether this was one.
    #[inline]
    pub fn read_plain_pair(&mut self, text: &str, line: usize) -> bool {
        let point = plain_pair(text).and_then(|(x, y)| Point::new(x, y));
        let is_routine = self.last_count == 2 && self.waiting.is_none() && !self.mark.is_news(text);
        let point = point.filter(|_| is_routine);
        let Some(point) = point.filter(|_| self.points.len() < self.most) else { return false };
        self.points.push(point);
        self.last.line = line;
        true
    }

    pub fn read(&mut self, layout: TableShape, text: &str, line: usize) -> Result<()> {
        if text.is_empty() {
            return Ok(());
        }
        if is_comment(text) {
            self.comments += 1;
            self.first_comment.get_or_insert(line);
            if could_be_a_row(text, layout) {
                self.first_commented_row.get_or_insert(line);
            }
            return Ok(());
        }
        if text.contains('\t')
            && (layout.columns.is_none() || layout.separator == Separator::Spaces)
            && let Some(cell) = text.split('\t').find(|cell| has_spaced_thousands(cell))
        {
            bail!(expected(numbers::UNSPACED, cell));
        }
        self.last.line = line;
        match (textbook::read(text), layout.columns) {
            (None, None) => self.read_pairs(layout, text, line),
            (None, Some(columns)) => self.read_row(layout, columns, text),
            (Some(written), columns) => {
                for row in &written.rows {
                    let separator = Separator::of_row(row).unwrap_or(layout.separator);
                    let shape = TableShape { separator, ..layout };
                    self.read_row(shape, columns.unwrap_or([0, 1]), row)?;
                }
                self.take_label(written.label);
                Ok(())
            }
        }
    }

    /// The label is that of the point which was read last.
    fn take_label(&mut self, label: &str) {
        mem::swap(&mut self.last.label, &mut self.last.label_above);
        self.last.label.replace_range(.., label);
        if is_a_summary(label) && self.summaries.len() < MOST_SUMMARIES {
            self.summaries.push(Labelled { count: self.points.len(), ..self.last.clone() });
        }
    }

    /// A table with a third column or a missing cell is also "numbers between whitespace", so this
    /// watches the lines' lengths.
    fn read_pairs(&mut self, layout: TableShape, text: &str, line: usize) -> Result<()> {
        let mut count = 0;
        for cell in text.split_ascii_whitespace().map(|cell| cell.trim_matches('"')) {
            count += 1;
            let value = self.mark.read(cell, layout.separator, line)?;
            match self.waiting.take() {
                Some(x) => self.push(x, value)?,
                None => self.waiting = Some(value),
            }
        }
        if count % 2 == 1 {
            let has_gap = text.split('\t').any(|cell| cell.trim().is_empty());
            ensure!(!has_gap, "{}: one is an empty cell", expected("x and y", text));
            let first = self.first_odd_line.get_or_insert(line);
            let found = format_args!("found {count} here and on line {first}");
            let is_a_table = count > 1 && self.last_count == count;
            ensure!(
                !is_a_table,
                "expected two columns, {found}; {}",
                how_to_choose(layout.is_numbered)
            );
        }
        self.last_count = count;
        self.widest = self.widest.max(count);
        Ok(())
    }

    fn read_row(
        &mut self,
        layout: TableShape,
        columns @ [x, y]: [usize; 2],
        text: &str,
    ) -> Result<()> {
        let is_untabbed = layout.separator == Separator::Tab && !text.contains('\t');
        let by = if is_untabbed { Separator::Spaces } else { layout.separator };
        let cells = by.cells(text);
        let wanted = layout.width.max(x.max(y) + 1);
        // Notes may follow the last column, but no number.
        let is_whole = cells.len() >= layout.fewest_cells.max(x.max(y) + 1)
            && !cells.iter().skip(wanted).any(|note| looks_numeric(note));
        let found = || format!("found {} in {}", width(&cells), quote(text));
        ensure!(is_whole, "expected {}, {}", counted(wanted, "column"), found());
        let mut read = |name, cell| match cell {
            "" => bail!("expected a number for {name}, found an empty cell in {}", quote(text)),
            cell => self.mark.read(cell, by, self.last.line),
        };
        let x = read("x", &*cells[x])?;
        let y = read("y", &*cells[y])?;
        self.push(x, y)?;
        let mut others = (0..cells.len()).filter(|column| !columns.contains(column));
        if let Some(label) =
            others.clone().skip(1).find(|&it| is_a_summary(&cells[it])).or(others.next())
        {
            self.take_label(&cells[label]);
        }
        Ok(())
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
        if let Some(line) = self.first_comment {
            let count = counted(self.comments, "comment");
            let advice = self.first_commented_row.map_or(String::new(), |line| {
                format!(". Line {line} has the shape of a row; {QUOTE_IT}")
            });
            remark(format!("note: {name}, line {line}: skipped {count}{advice}"));
        }
        let odd_line = self.first_odd_line.filter(|_| self.widest > 1);
        if let Some(x) = self.waiting {
            let problem = format!("expected numbers in pairs, but the last x ({x:?}) has no y");
            bail!(lines.error_at(odd_line.unwrap_or(lines.number()), problem));
        } else if let Some(line) = odd_line {
            let doubt = "a point continues on the next line; is a number missing?";
            remark(format!("warning: {name}, line {line}: {doubt}"));
        }
        self.last.count = self.points.len();
        if !is_a_summary(&self.last.label) {
            self.summaries.push(self.last);
        }
        // Whoever has asked for just this many points has said that each row is one.
        for row in self.summaries.iter().filter(|_| self.points.len() != self.most) {
            let doubt = row.doubt(&self.points).map_err(|error| lines.error_at(row.line, error))?;
            if let Some(doubt) = doubt {
                remark(format!("note: {name}, line {}: {doubt}", row.line));
            }
        }
        self.mark.finish(lines)?;
        self.points.shrink_to_fit();
        Ok(self.points)
    }
}

/// Whether a comment is a row that is commented out, is labelled `#1`, or has `####` for a number.
fn could_be_a_row(comment: &str, layout: TableShape) -> bool {
    let text = comment.trim_start_matches([' ', '#']);
    let cells = layout.separator.cells(comment);
    let is_a_value =
        |column: usize| cells.get(column).is_some_and(|it| is_number(it) || it.starts_with('#'));
    Separator::of_row(text).is_some()
        || textbook::read(text).is_some()
        || layout.columns.is_some_and(|it| it.into_iter().all(is_a_value))
}
