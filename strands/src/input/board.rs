//! Reads the size, the letters and the two tables.

use anyhow::{Context, Result};
use common::{counted, quote};

use super::Reader;
use crate::lesson::board::{Board, Node};
use crate::lesson::errors::BoardError;
use crate::lesson::grid::{CellId, Grid, Position};

/// One entry of a table, and the line that it stood on.
struct Entry {
    link: Option<CellId>,
    line: usize,
}

impl Reader {
    pub fn board(&mut self) -> Result<Board> {
        self.tokens.advance()?;
        let rows = self.count("rows", &self.terms.sides)?;
        self.tokens.advance()?;
        let cols = self.count("columns", &self.terms.sides)?;
        let grid = Grid::new(rows, cols).context("the grid is too large")?;

        let mut letters = Vec::new();
        for row in 0..rows {
            letters.extend(self.letters(row, cols)?);
        }
        let nexts = self.table(grid, "next")?;
        let prevs = self.table(grid, "prev")?;
        let nodes = letters.iter().zip(nexts.iter().zip(&prevs));
        let nodes =
            nodes.map(|(&letter, (next, prev))| Node { letter, prev: prev.link, next: next.link });

        Board::new(grid, nodes.collect()).map_err(|error| {
            let line_in = |table: &[Entry], at: Position| table[at.row * cols + at.col].line;
            let line = match error {
                BoardError::NextDisagrees(at, _) | BoardError::Ring(at) => line_in(&nexts, at),
                BoardError::PrevDisagrees(at, _) => line_in(&prevs, at),
                _ => self.line(),
            };
            self.tokens.lines().error_at(line, error)
        })
    }

    /// One row, on one line, with or without spaces between its letters.
    fn letters(&mut self, row: usize, cols: usize) -> Result<Vec<u8>> {
        let strict = self.terms.strict;
        let is_letter =
            |byte: u8| byte.is_ascii_lowercase() || (byte.is_ascii_uppercase() && !strict);
        let case = if strict { ", in lower case under --strict" } else { "" };
        let wanted = format!("{} (a to z{case}) in row {row}", counted(cols, "letter"));
        let mut letters = String::new();
        while letters.len() < cols && (letters.is_empty() || !self.tokens.ends_line()) {
            if !self.tokens.advance()? || !self.tokens.text().bytes().all(is_letter) {
                return Err(self.tokens.expected(wanted));
            }
            letters += self.tokens.text();
        }
        if letters.len() != cols {
            let count = letters.len();
            let found = quote(&letters);
            return Err(self
                .tokens
                .lines()
                .error(format!("expected {wanted}, found {count}: {found}")));
        }
        Ok(letters.to_ascii_lowercase().into_bytes())
    }

    fn table(&mut self, grid: Grid, name: &str) -> Result<Vec<Entry>> {
        let mut entries = Vec::with_capacity(grid.area());
        let mut cells = grid.cells();
        for row in 0..grid.rows() {
            let start = self.begin()?;
            let mut codes = Vec::with_capacity(grid.cols());
            for col in 0..grid.cols() {
                if col > 0 {
                    self.tokens.advance()?;
                }
                let wanted = format_args!("the {name} code of ({row}, {col}), from -1 to 7");
                codes
                    .push((self.number(wanted, |code: &i8| (-1..=7).contains(code))?, self.line()));
            }
            let wanted = format_args!("the {} codes of row {row} of the {name} table", grid.cols());
            self.end(start, wanted)?;

            for ((code, line), cell) in codes.into_iter().zip(&mut cells) {
                let link = usize::try_from(code).ok().map(|code| grid.step(cell, code));
                if link == Some(None) {
                    let at = grid.position(cell);
                    let problem = format!(
                        "the {name} code {code} of {at} leads off the grid; expected a neighbour \
                            or -1"
                    );
                    return Err(self.tokens.lines().error_at(line, problem));
                }
                entries.push(Entry { link: link.flatten(), line });
            }
        }
        Ok(entries)
    }
}
