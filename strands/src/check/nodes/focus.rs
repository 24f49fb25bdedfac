//! The steps of a case, for a report to focus on.

use std::ops::Range;

use checker::Focus;

use crate::input::puzzle::Puzzle;
use crate::lesson::grid::CellId;
use crate::show::nodes::Side;

pub struct Parts {
    text: String,
    rows: usize,
}

impl Parts {
    pub fn of(case: &Puzzle) -> Self {
        Self { text: case.text(), rows: case.board.grid().rows() }
    }

    pub fn letters(&self) -> Focus {
        Focus::Reading(self.start_of_line(1)..self.start_of_line(1 + self.rows))
    }

    /// Where the size, the letters, each table and the number of queries end.
    pub fn section_ends(&self) -> Vec<usize> {
        let rows = self.rows;
        [1, 1 + rows, 1 + 2 * rows, 1 + 3 * rows, 2 + 3 * rows]
            .map(|line| self.start_of_line(line))
            .into()
    }

    /// The direction code of one link.
    pub fn code(&self, cell: CellId, side: Side) -> Focus {
        let table =
            self.start_of_line(1 + if side == Side::Next { self.rows } else { 2 * self.rows });
        let mut lengths = self.text[table..].split_inclusive([' ', '\n']).map(str::len);
        let start = table + lengths.by_ref().take(cell.index()).sum::<usize>();
        Focus::Reading(start..start + lengths.next().unwrap_or(0))
    }

    /// What is done once a query has been read. The queries are counted from 0.
    pub fn query(&self, index: usize) -> Focus {
        Focus::Acting(self.bytes_of_query(index))
    }

    /// The same with the reading of it.
    pub fn whole_query(&self, index: usize) -> Focus {
        Focus::Answering(self.bytes_of_query(index))
    }

    fn bytes_of_query(&self, index: usize) -> Range<usize> {
        let line = 2 + 3 * self.rows + index;
        self.start_of_line(line)..self.start_of_line(line + 1)
    }

    fn start_of_line(&self, line: usize) -> usize {
        self.text.split_inclusive('\n').take(line).map(str::len).sum()
    }
}
