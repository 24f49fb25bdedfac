//! Reads queries one at a time, so that each can be answered before the next is typed.

use std::io;

use anyhow::{Error, Result};
use common::note;

use super::Reader;
use super::query::{Query, cell_at};
use crate::lesson::grid::{CellId, Grid};

impl Reader {
    /// The number of queries, or `None` if the input ends after the board.
    pub fn optional_query_count(&mut self) -> Result<Option<usize>> {
        self.tokens.advance()?.then(|| self.count("queries", &self.terms.queries)).transpose()
    }

    pub fn query_count(&mut self) -> Result<usize> {
        self.tokens.advance()?;
        self.count("queries", &self.terms.queries)
    }

    /// Hands `count` queries to `answer`, with their numbers. A typist may retry a bad one.
    pub fn each_query(
        &mut self,
        grid: Grid,
        count: usize,
        mut answer: impl FnMut(usize, Query) -> Result<()>,
    ) -> Result<()> {
        let mut number = 1;
        while number <= count {
            let result = self
                .query(grid, number)
                .and_then(|query| answer(number, query).map_err(|error| self.locate(error)));
            match result {
                Ok(()) => number += 1,
                Err(error) if self.can_retry(&error) => {
                    note(format_args!("error: {error:#}\nType query {number} again."));
                    while !self.tokens.ends_line() {
                        self.tokens.advance()?;
                    }
                }
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    /// Looks past the last query, and returns a warning about any text there.
    pub fn finish(mut self) -> Result<Option<String>> {
        if self.typed && self.tokens.ends_line() {
            return Ok(None);
        }
        let extra = match self.tokens.advance() {
            Ok(false) => return Ok(None),
            Ok(true) => self.tokens.expected("nothing after the last query"),
            Err(error) => error,
        };
        if self.terms.strict || extra.is::<io::Error>() {
            return Err(extra);
        }
        Ok(Some(format!("warning: {extra}; the rest is ignored")))
    }

    /// A refusal belongs to the query's line; a failed write does not.
    fn locate(&self, error: Error) -> Error {
        if error.is::<io::Error>() { error } else { self.tokens.lines().error(error) }
    }

    fn can_retry(&self, error: &Error) -> bool {
        self.typed && !self.tokens.text().is_empty() && !error.is::<io::Error>()
    }

    fn query(&mut self, grid: Grid, number: usize) -> Result<Query> {
        let start = self.begin()?;
        let wanted = format_args!("query {number}, of type 1 (print), 2 (reverse) or 3 (join)");
        let kind: u8 = self.number(wanted, |kind| (1..=3).contains(kind))?;
        let first = self.coordinates(number)?;
        let second = if kind == 3 { self.coordinates(number)? } else { first };
        let form = if kind == 3 { "r1 c1 r2 c2" } else { "r c" };
        self.end(start, format_args!("query {number} ({kind} {form})"))?;

        let first = self.cell(grid, first)?;
        let second = self.cell(grid, second)?;
        Ok(match kind {
            1 => Query::Print(first),
            2 => Query::Reverse(first),
            _ => Query::Join(first, second),
        })
    }

    fn coordinates(&mut self, number: usize) -> Result<(i64, i64)> {
        let mut read = |what| {
            self.tokens.advance()?;
            self.number(format_args!("a {what} number in query {number}"), |_| true)
        };
        Ok((read("row")?, read("column")?))
    }

    fn cell(&self, grid: Grid, (row, col): (i64, i64)) -> Result<CellId> {
        cell_at(grid, row, col).map_err(|error| self.locate(error))
    }
}
