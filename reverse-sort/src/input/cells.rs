//! Splits a line into cells.

use anyhow::{Result, ensure};

use super::expected;

/// As many columns as a spreadsheet has.
const MOST_CELLS: usize = 16_384;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Separator {
    Spaces,
    Tab,
    Comma,
    Semicolon,
    /// `(x, y)` or `[x, y]`, any number of them.
    Brackets,
}

impl Separator {
    /// The separator that a line uses.
    pub fn of(line: &str) -> Self {
        let unquoted = |sign| line.split('"').step_by(2).any(|part| part.contains(sign));
        if line.trim_ascii_start().starts_with(['(', '[']) {
            Self::Brackets
        } else if unquoted(";") {
            Self::Semicolon
        } else if line.trim_ascii().contains('\t') && !unquoted(",\t") && !unquoted("\t,") {
            Self::Tab
        } else if unquoted(",") {
            Self::Comma
        } else {
            Self::Spaces
        }
    }

    /// The cells, without their quotes or the spaces around them.
    pub fn split(self, line: &str) -> Result<Vec<&str>> {
        ensure!(
            line.matches('"').count().is_multiple_of(2),
            expected("a closing quote on the same line", line)
        );
        let (line, separator) = match self {
            Self::Spaces => (line, ' '),
            Self::Tab => (line, '\t'),
            Self::Comma => (line, ','),
            Self::Semicolon => (line, ';'),
            Self::Brackets => {
                let inside =
                    line.trim_ascii().trim_start_matches(['(', '[']).trim_end_matches([')', ']']);
                let inner = Some(Self::of(inside)).filter(|&inner| inner != Self::Brackets);
                return inner.unwrap_or(Self::Comma).split(inside);
            }
        };
        let mut quoted = false;
        let cells = line.split(|character| {
            quoted ^= character == '"';
            !quoted && (character == separator || (self == Self::Spaces && character == '\t'))
        });
        let cells = cells.filter(|cell| self != Self::Spaces || !cell.is_empty());
        let cells: Vec<&str> = cells.map(unquote).take(MOST_CELLS + 1).collect();
        ensure!(cells.len() <= MOST_CELLS, expected("at most 16,384 columns", line));
        Ok(cells)
    }
}

fn unquote(cell: &str) -> &str {
    let cell = cell.trim_ascii();
    cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(cell).trim_ascii()
}

/// How many cells there are, not counting empty ones at the end.
pub fn width(cells: &[&str]) -> usize {
    cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
}
