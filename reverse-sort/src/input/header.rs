//! Finds the x and y columns that a header names.

use anyhow::Result;

use super::cells::{Separator, width};
use super::expected;
use super::numbers::is_number;
use super::rows::Columns;

/// A line that names an x column and a y column.
pub struct Header {
    pub line: usize,
    pub separator: Separator,
    pub columns: Columns,
}

impl Header {
    pub fn read(line: &str, number: usize) -> Result<Option<Self>> {
        let text = line.trim_start_matches(['#', ' ']);
        let separator = Separator::of(text);
        let Ok(cells) = separator.split(text) else { return Ok(None) };
        let (xs, ys) = (columns_named(&cells, "x"), columns_named(&cells, "y"));
        match (&xs[..], &ys[..]) {
            (&[x], &[y]) if x != y && !cells.iter().any(|cell| is_number(cell)) => Ok(Some(Self {
                line: number,
                separator,
                columns: Columns { x, y, width: width(&cells) },
            })),
            ([_, _, ..], [_, ..]) | ([_, ..], [_, _, ..]) if separator != Separator::Spaces => {
                Err(expected("one column named x and one named y", line))
            }
            // Reading on would take `id,x` as x and y, or pair up a lone column's values.
            (&[named], []) | ([], &[named])
                if (separator != Separator::Spaces || cells.len() <= 2)
                    && cells[named].len() == 1
                    && (cells.len() == 1 || named != ys.len()) =>
            {
                Err(expected("a header that names both x and y", line))
            }
            _ => Ok(None),
        }
    }

    /// `Points by x and y` names both, but is only a title.
    pub fn may_be_title(&self) -> bool {
        self.separator == Separator::Spaces
            && self.columns.width > 2
            && self.columns.x < self.columns.y
    }

    pub fn describes(&self, row: &str) -> bool {
        let cells = Separator::of(row).split(row).map_or(0, |cells| width(&cells));
        !self.may_be_title() || cells != 2
    }
}

/// The columns called exactly `name`, or else those with it as a word: `X (m)`, `pos_x`.
fn columns_named(cells: &[&str], name: &str) -> Vec<usize> {
    let having =
        |test: &dyn Fn(&str) -> bool| Vec::from_iter((0..cells.len()).filter(|&i| test(cells[i])));
    let exact = having(&|cell| cell.eq_ignore_ascii_case(name));
    if !exact.is_empty() {
        return exact;
    }
    having(&|cell| {
        let before_unit = cell.split(['(', '[']).next().unwrap_or(cell);
        before_unit.split(|c: char| !c.is_alphabetic()).any(|word| word.eq_ignore_ascii_case(name))
    })
}
