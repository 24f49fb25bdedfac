//! Removes a byte order mark, and turns UTF-16 into UTF-8. Other bytes pass as they are.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs::{Decoder, DecoderResult, Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::output::stream::note;

const MARKS: [&[u8]; 3] = [b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff"];

/// What an input's NUL bytes may be, apart from halves of UTF-16.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Nul {
    Data,
    Error,
}

/// Wraps `reader` in what its first bytes call for.
///
/// Bytes are read one at a time, and only while they could still be a mark or UTF-16. So nobody
/// who types is kept waiting, and the choice does not depend on how a pipe splits its data.
pub(super) fn decode(mut reader: Box<dyn Read>, name: &str, nul: Nul) -> io::Result<Box<dyn Read>> {
    let mut start = Vec::new();
    loop {
        if reader.by_ref().take(1).read_to_end(&mut start)? == 0 {
            return Ok(Box::new(Cursor::new(start)));
        }
        match Encoding::for_bom(&start) {
            Some((encoding, _)) if encoding == UTF_8 => return Ok(reader),
            Some((encoding, _)) => return Ok(Utf16::boxed(reader, encoding)),
            None if MARKS.iter().any(|mark| mark.starts_with(&start)) => continue,
            None => {}
        }
        let encoding = if start[0] == 0 { UTF_16BE } else { UTF_16LE };
        let Some(is_utf16) = is_unmarked_utf16(&start, nul) else { continue };
        let whole = Box::new(Cursor::new(start).chain(reader));
        if !is_utf16 {
            return Ok(whole);
        }
        note(format_args!("note: {name} has no byte order mark, but reads as UTF-16"));
        return Ok(Utf16::boxed(whole, encoding));
    }
}

/// Whether every other byte is NUL for eight characters; a shorter line is enough where a NUL
/// could mean nothing else. `None` asks for more bytes.
fn is_unmarked_utf16(start: &[u8], nul: Nul) -> Option<bool> {
    let is_line_end = |byte| matches!(byte, b'\n' | b'\r');
    let low = usize::from(start[0] == 0);
    if start.get(low).copied().is_some_and(is_line_end) {
        return Some(false);
    }
    match start.chunks_exact(2).last() {
        Some(unit) if unit[low] == 0 || unit[1 - low] != 0 => Some(false),
        Some(unit) if start.len() == 16 || (nul == Nul::Error && is_line_end(unit[low])) => {
            Some(true)
        }
        _ => None,
    }
}

/// Reads UTF-16 as UTF-8. Damage is an error, raised after the text before it has been read.
struct Utf16 {
    reader: BufReader<Box<dyn Read>>,
    decoder: Decoder,
    state: State,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Reading,
    Finished,
    Damaged,
}

impl Utf16 {
    fn boxed(reader: Box<dyn Read>, encoding: &'static Encoding) -> Box<dyn Read> {
        let decoder = encoding.new_decoder_without_bom_handling();
        Box::new(Self { reader: BufReader::new(reader), decoder, state: State::Reading })
    }
}

impl Read for Utf16 {
    /// `text` must have room for one character: four bytes.
    fn read(&mut self, text: &mut [u8]) -> io::Result<usize> {
        while self.state == State::Reading {
            let bytes = self.reader.fill_buf()?;
            let at_end = bytes.is_empty();
            let (result, used, written) =
                self.decoder.decode_to_utf8_without_replacement(bytes, text, at_end);
            self.reader.consume(used);
            self.state = match result {
                DecoderResult::Malformed(..) => State::Damaged,
                _ if at_end => State::Finished,
                _ => State::Reading,
            };
            if written > 0 {
                return Ok(written);
            }
        }
        match self.state {
            State::Damaged => Err(io::Error::other("expected UTF-16, found half a character")),
            _ => Ok(0),
        }
    }
}
