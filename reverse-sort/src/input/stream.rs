//! Numbers in free layout, which pair up across lines as `scanf` reads them.
//!
//! A table with a third column or a missing cell is also "numbers in free layout", so this
//! watches the shape of the lines, and speaks up where they look like a broken table.

use anyhow::{Result, ensure};
use common::Lines;

use super::expected;

#[derive(Clone, Copy, Default)]
pub struct Stream {
    /// An x that waits for its y, and its line.
    waiting: Option<(f64, usize)>,
    /// The last line's number, and how many numbers it held.
    last: (usize, usize),
    most_on_a_line: usize,
    first_odd_line: Option<usize>,
}

impl Stream {
    pub fn is_halfway(&self) -> bool {
        self.waiting.is_some()
    }

    /// Takes the next number, and returns the pair that it completes.
    pub fn pair(&mut self, value: f64, line: usize) -> Option<(f64, f64)> {
        let x = self.waiting.take();
        if x.is_none() {
            self.waiting = Some((value, line));
        }
        x.map(|(x, _)| (x, value))
    }

    /// Notes that a line held `count` numbers.
    #[inline]
    pub fn end_line(&mut self, text: &str, line: usize, count: usize) -> Result<()> {
        if count % 2 == 1 {
            let empty_cell = text.split('\t').any(|cell| cell.trim_ascii().is_empty());
            ensure!(!empty_cell, "{}: one is an empty cell", expected("x and y", text));
            ensure!(
                count == 1 || self.last.1 != count,
                "expected two columns, found {count} here and on line {}; name x and y in a header line",
                self.last.0
            );
            self.first_odd_line.get_or_insert(line);
        }
        self.last = (line, count);
        self.most_on_a_line = self.most_on_a_line.max(count);
        Ok(())
    }

    /// An error if half a point is left, or else perhaps a warning.
    pub fn finish(self, lines: &Lines, has_tabs: bool) -> Result<Option<String>> {
        let (name, most) = (lines.name(), self.most_on_a_line);
        let odd_line = self.first_odd_line.filter(|_| most > 1);
        if let Some((x, line)) = self.waiting {
            let problem = format!(
                "expected numbers in pairs, but this line has an odd count, and the last x ({x:?}) has no y"
            );
            return Err(lines.error_at(odd_line.unwrap_or(line), problem));
        }
        Ok(match odd_line {
            Some(line) => Some(format!(
                "warning: {name}, line {line}: a point continues on the next line; is a number missing?"
            )),
            None if has_tabs && most > 2 => Some(format!(
                "warning: {name} has {most} numbers on a line, read in pairs; for columns, name x and y in a header"
            )),
            None => None,
        })
    }
}
