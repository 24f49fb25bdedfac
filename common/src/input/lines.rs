//! Reads numbered lines of tidy text.

use std::fmt::Display;
use std::ops::Range;

use anyhow::{Error, Result};

use super::blocks::Blocks;
use super::limit::{LINE_LIMIT, SIZE_LIMIT};
use super::source::Source;
use super::tidy::tidy;
use crate::output::message::quote;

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
    /// The current block as text, and where its lines are. `lines[unread]` comes next.
    block: String,
    lines: Vec<Range<usize>>,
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
            lines: Vec::new(),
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
        self.line = self.lines[self.unread].clone();
        self.unread += 1;
        self.number += 1;
        if self.block_has_nul && self.text().contains('\0') {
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
                return Err(self.error(format_args!(
                    "expected text, found more than {SIZE_LIMIT} of blank lines"
                )));
            }
        }
        Ok(false)
    }

    #[inline]
    fn refill(&mut self) -> Result<bool> {
        self.block.clear();
        self.lines.clear();
        self.unread = 0;
        self.line = 0..0;
        let Some(block) = self.blocks.next_block()? else { return Ok(false) };
        self.bytes_read += usize::from(block.late_line_feed) + block.bytes.len();
        self.block_has_nul = memchr::memchr(0, block.bytes).is_some();
        tidy(&block, &mut self.block, &mut self.lines);
        Ok(true)
    }

    /// Passes over all the lines that have already arrived, and returns them, if all their bytes
    /// are `wanted`. One test of many lines is far quicker than a test of each.
    pub fn take_ready_if(
        &mut self,
        wanted: impl Fn(u8) -> bool,
    ) -> Option<impl Iterator<Item = &str>> {
        let ready = &self.lines[self.unread..];
        let bytes = &self.block.as_bytes()[ready.first()?.start..];
        let fits = |byte| wanted(byte) | (byte == b'\r') | (byte == b'\n');
        if !bytes.chunks(64).all(|chunk| chunk.iter().fold(true, |all, &byte| all & fits(byte))) {
            return None;
        }
        self.unread = self.lines.len();
        self.number += ready.len();
        Some(ready.iter().map(|line| &self.block[line.clone()]))
    }

    /// Whether another line has already arrived, so that [`advance`](Self::advance) will not wait.
    #[inline]
    pub fn is_ready(&self) -> bool {
        self.unread < self.lines.len()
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
