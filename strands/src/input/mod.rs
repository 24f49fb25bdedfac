//! Reads the input format: a board, then its queries.

mod board;
mod parse;
pub mod puzzle;
mod queries;
pub mod query;
#[cfg(test)]
mod tests;
pub mod typed;

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use anyhow::Result;
use common::{Source, Tokens, grouped};

use crate::lesson::grid::Grid;

/// How much an input may hold, and whether slips are forgiven.
#[derive(Clone, Debug)]
pub struct Terms {
    pub sides: RangeInclusive<usize>,
    pub queries: RangeInclusive<usize>,
    strict: bool,
}

impl Terms {
    pub const RELAXED: Self =
        Self { sides: 1..=Grid::MAX_SIDE, queries: 0..=100_000, strict: false };
    /// The assignment's own.
    pub const STRICT: Self = Self { sides: 2..=100, queries: 1..=1000, strict: true };

    /// Whether a board has a longer side, or an input more queries, than these allow.
    pub fn are_exceeded_by(&self, grid: Grid, queries: usize) -> bool {
        grid.rows().max(grid.cols()) > *self.sides.end() || queries > *self.queries.end()
    }
}

pub struct Reader {
    tokens: Tokens,
    terms: Terms,
    typed: bool,
}

/// Where a row or a query began.
struct Start {
    line: usize,
    first_on_line: bool,
}

impl Reader {
    pub fn new(source: Source, terms: Terms) -> Self {
        Self { typed: source.is_typed(), tokens: Tokens::new(source), terms }
    }

    /// Whether a person is typing this input at a terminal.
    pub fn is_typed(&self) -> bool {
        self.typed
    }

    fn line(&self) -> usize {
        self.tokens.lines().number()
    }

    /// The current token as a number that `fits`.
    fn number<T: FromStr>(&self, wanted: impl Display, fits: impl Fn(&T) -> bool) -> Result<T> {
        self.tokens.text().parse().ok().filter(fits).ok_or_else(|| self.tokens.expected(wanted))
    }

    /// The current token as the number of `things`.
    fn count(&self, things: &str, range: &RangeInclusive<usize>) -> Result<usize> {
        let least = range.start();
        let most = grouped(*range.end());
        let terms = if self.terms.strict { " under --strict" } else { "" };
        let wanted = format_args!("the number of {things}, from {least} to {most}{terms}");
        self.number(wanted, |count| range.contains(count))
    }

    /// Moves to the first token of a row or query.
    fn begin(&mut self) -> Result<Start> {
        let first_on_line = self.tokens.ends_line();
        self.tokens.advance()?;
        Ok(Start { line: self.line(), first_on_line })
    }

    /// A row or query may share a line or take several, but not both. That is what a missing or
    /// extra number looks like, and `scanf` would silently shift every number after it.
    fn end(&self, start: Start, wanted: impl Display) -> Result<()> {
        if self.line() == start.line || (start.first_on_line && self.tokens.ends_line()) {
            return Ok(());
        }
        let problem = if start.first_on_line {
            format!("expected {wanted}, found too few numbers on this line")
        } else {
            format!("expected {wanted} to start a new line, found too many numbers on this one")
        };
        Err(self.tokens.lines().error_at(start.line, problem))
    }
}
