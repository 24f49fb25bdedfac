//! Reads numbered lines of tidy text.

use std::fmt::Display;
use std::ops::Range;

use anyhow::{Error, Result};

use super::{Blocks, LINE_LIMIT, Source, split_line, tidy::tidy};
use crate::quote;

/// A cursor over an input's lines. Odd spaces and minus signs arrive as their ASCII forms.
///
/// ```
/// use common::{Lines, Source};
///
/// let mut lines = Lines::new(Source::new("notes.txt", "one\r\n\r\nthree".as_bytes()));
/// lines.advance_past_blanks()?;
/// lines.advance_past_blanks()?;
/// assert_eq!(lines.text(), "three");
/// assert_eq!(lines.error("too long").to_string(), "notes.txt, line 3: too long");
/// # anyhow::Ok(())
/// ```
pub struct Lines {
    blocks: Blocks,
    /// The current block as text. Its unread lines start at `unread`.
    block: String,
    unread: usize,
    block_has_nul: bool,
    line: Range<usize>,
    number: usize,
    bytes_read: usize,
}

impl Lines {
    /// A cursor that stands before the first line.
    pub fn new(source: Source) -> Self {
        Self {
            blocks: Blocks::new(source),
            block: String::new(),
            unread: 0,
            block_has_nul: false,
            line: 0..0,
            number: 0,
            bytes_read: 0,
        }
    }

    /// Moves to the next line, and says whether there was one.
    #[inline]
    pub fn advance(&mut self) -> Result<bool> {
        while !self.is_ready() {
            if !self.refill()? {
                return Ok(false);
            }
        }
        let (line, ending, _) = split_line(&self.block.as_bytes()[self.unread..]);
        self.line = self.unread..self.unread + line.len();
        self.unread = self.line.end + ending.len();
        self.number += 1;
        if self.block_has_nul && line.contains(&0) {
            let found = quote(self.text());
            return Err(self.error(format_args!(
                "expected plain text, found a NUL byte in {found}; save the file as UTF-8 text"
            )));
        }
        Ok(true)
    }

    /// Moves to the next line that is not blank. An endless run of blank lines is an error.
    #[inline]
    pub fn advance_past_blanks(&mut self) -> Result<bool> {
        let mut passed = 0;
        while self.advance()? {
            if !self.text().trim_ascii_start().is_empty() {
                return Ok(true);
            }
            passed += self.line.len() + 1;
            if passed > LINE_LIMIT {
                return Err(self.error("expected text, found more than 64 MiB of blank lines"));
            }
        }
        Ok(false)
    }

    fn refill(&mut self) -> Result<bool> {
        self.block.clear();
        (self.unread, self.line) = (0, 0..0);
        let Some(block) = self.blocks.next_block()? else { return Ok(false) };
        self.bytes_read += usize::from(block.late_line_feed) + block.bytes.len();
        self.block_has_nul = memchr::memchr(0, block.bytes).is_some();
        tidy(block.bytes, &mut self.block);
        Ok(true)
    }

    /// Whether another line has already arrived, so that [`advance`](Self::advance) will not wait.
    #[inline]
    pub fn is_ready(&self) -> bool {
        self.unread < self.block.len()
    }

    /// The current line, without its ending.
    #[inline]
    pub fn text(&self) -> &str {
        &self.block[self.line.clone()]
    }

    /// The current line's number, counting from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// How much of the input has been read, which may be a little past the current line.
    pub fn bytes_read(&self) -> usize {
        self.bytes_read
    }

    /// What messages call this input.
    pub fn name(&self) -> &str {
        self.blocks.name()
    }

    /// An error that names the input and the current line.
    pub fn error(&self, problem: impl Display) -> Error {
        self.error_at(self.number.max(1), problem)
    }

    /// An error that names the input and an earlier line.
    pub fn error_at(&self, line: usize, problem: impl Display) -> Error {
        self.blocks.error_at(line, problem)
    }
}
