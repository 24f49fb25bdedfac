//! Reads whole lines, many at a time, in bounded memory.

use std::fmt::Display;
use std::io::{self, Read, Write};
use std::mem;
use std::ops::Range;

use anyhow::{Error, Result, anyhow};
use memchr::{memchr2, memrchr2};

use super::encoding::decoded;
use super::limit::{LINE_LIMIT, SIZE_LIMIT};
use super::source::Source;
use super::split::find_lines;
use crate::output::message::quote;
use crate::output::stream::Output;

const READ_SIZE: usize = 128 << 10;

/// Some whole lines, with their endings. Only the input's last line may lack one.
#[derive(Debug)]
pub struct Block<'a> {
    /// The previous block ended in the CR of a CRLF, and its LF has now arrived.
    /// A CR ends a line at once, because waiting to see what follows would hold up a typist.
    pub late_line_feed: bool,
    /// The lines' bytes. There may be none.
    pub bytes: &'a [u8],
    /// Where in `bytes` each line's text is. Its ending (LF, CRLF or CR) follows it.
    pub lines: &'a [Range<usize>],
}

/// An input as a series of [`Block`]s. UTF-16 arrives as UTF-8; other bytes are left alone.
pub struct Blocks {
    name: String,
    reader: Box<dyn Read>,
    may_wait: bool,
    /// `buffer[..given]` is the last block, and `buffer[given..filled]` an unfinished line.
    buffer: Vec<u8>,
    given: usize,
    filled: usize,
    lines: Vec<Range<usize>>,
    lines_given: usize,
    ended: bool,
}

impl Blocks {
    /// Reads nothing yet, so that a prompt can come first.
    pub fn new(Source { name, reader, may_wait, typed }: Source) -> Self {
        Self {
            name,
            // The decoder would read on after a typist has ended an empty input.
            reader: if typed { reader } else { Box::new(decoded(reader)) },
            may_wait,
            buffer: Vec::new(),
            given: 0,
            filled: 0,
            lines: Vec::new(),
            lines_given: 0,
            ended: false,
        }
    }

    /// Reads up to a line ending or the end of the input. Flushes [`Output`] before any wait.
    #[inline]
    pub fn next_block(&mut self) -> Result<Option<Block<'_>>> {
        if self.may_wait {
            Output.flush()?;
        }
        let after_return = self.buffer[..self.given].ends_with(b"\r");
        self.buffer.copy_within(self.given..self.filled, 0);
        self.filled -= mem::take(&mut self.given);

        while self.given == 0 && !self.ended {
            let old = self.filled;
            self.filled +=
                self.read().map_err(|error| self.error_at(self.lines_given + 1, error))?;
            self.ended = self.filled == old;
            let fresh = &self.buffer[old..self.filled];
            if old + memchr2(b'\n', b'\r', fresh).unwrap_or(fresh.len()) > LINE_LIMIT {
                let start = quote(&String::from_utf8_lossy(&self.buffer[..200]));
                let problem =
                    format!("expected a line of at most {SIZE_LIMIT}, found a longer one: {start}");
                return Err(self.error_at(self.lines_given + 1, problem));
            }
            self.given = match memrchr2(b'\n', b'\r', fresh) {
                Some(last) => old + last + 1,
                None if self.ended => self.filled,
                None => 0,
            };
        }

        let late_line_feed = after_return && self.buffer[..self.given].starts_with(b"\n");
        let bytes = &self.buffer[usize::from(late_line_feed)..self.given];
        find_lines(bytes, &mut self.lines);
        self.lines_given += self.lines.len();
        Ok((self.given > 0).then_some(Block { late_line_feed, bytes, lines: &self.lines }))
    }

    fn read(&mut self) -> io::Result<usize> {
        let end = self.filled + READ_SIZE;
        self.buffer.resize(end.max(self.buffer.len()), 0);
        loop {
            match self.reader.read(&mut self.buffer[self.filled..end]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => return result,
            }
        }
    }

    pub(super) fn name(&self) -> &str {
        &self.name
    }

    pub(super) fn error_at(&self, line: usize, problem: impl Display) -> Error {
        anyhow!("{}, line {line}: {problem:#}", self.name)
    }
}
