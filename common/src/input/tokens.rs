//! Reads whitespace-separated tokens, as `scanf("%s")` does, but knowing their lines.

use std::fmt::Display;
use std::ops::Range;

use anyhow::{Error, Result};

use super::lines::Lines;
use super::source::Source;
use crate::output::message::quote;

/// A cursor over an input's tokens.
pub struct Tokens {
    lines: Lines,
    /// Where the current token is in its line. Empty before the first and after the last.
    token: Range<usize>,
}

impl Tokens {
    /// A cursor that stands before the first token.
    pub fn new(source: Source) -> Self {
        Self { lines: Lines::new(source), token: 0..0 }
    }

    /// Moves to the next token, and says whether there was one.
    #[inline]
    pub fn advance(&mut self) -> Result<bool> {
        if self.ends_line() {
            self.token = 0..0;
            if !self.lines.advance_past_blanks()? {
                return Ok(false);
            }
        }
        let rest = self.rest_of_line();
        let start = self.lines.text().len() - rest.len();
        let length = rest.bytes().take_while(|byte| !byte.is_ascii_whitespace()).count();
        self.token = start..start + length;
        Ok(true)
    }

    /// The current token.
    #[inline]
    pub fn text(&self) -> &str {
        &self.lines.text()[self.token.clone()]
    }

    #[inline]
    fn rest_of_line(&self) -> &str {
        self.lines.text()[self.token.end..].trim_ascii_start()
    }

    /// Whether no other token follows on this line.
    #[inline]
    pub fn ends_line(&self) -> bool {
        self.token.is_empty() || self.rest_of_line().is_empty()
    }

    /// The lines underneath, which stand on the current token's line.
    pub fn lines(&self) -> &Lines {
        &self.lines
    }

    /// An error saying that the current token, or the end of the input, is not what was `wanted`.
    pub fn expected(&self, wanted: impl Display) -> Error {
        let found = match self.text() {
            "" => "the end of the input".to_string(),
            token => quote(token),
        };
        self.lines.error(format_args!("expected {wanted}, found {found}"))
    }
}
