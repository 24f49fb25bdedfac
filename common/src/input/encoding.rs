//! Removes a byte order mark, and turns UTF-16 into UTF-8. Other bytes pass as they are.
//!
//! `encoding_rs` knows the marks and decodes. Its stream adapter is not used, because that waits
//! for three bytes, which holds up a typist, and hides damage behind a replacement character.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs::{Decoder, DecoderResult, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::output::stream::note;

const MARKS: [&[u8]; 3] = [b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff"];

/// What an input's NUL bytes may be, apart from halves of UTF-16.
#[derive(Clone, Copy, PartialEq)]
pub enum Nul {
    Data,
    Error,
}

/// Bytes that are not UTF-8 are taken for Windows-1252, in which every byte is a character.
pub fn text_of(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes)
        .map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(bytes).0, Cow::from)
}

/// A file's bytes without any byte order mark, and with UTF-16 as UTF-8.
pub fn decoded(file: impl Read + 'static, name: &str) -> io::Result<impl Read> {
    decode(Box::new(file), name, Nul::Error)
}

/// Wraps `reader` in what its first bytes call for.
///
/// Bytes are read one at a time, and only while they could still be a mark or UTF-16. So nobody
/// who types is kept waiting, and the choice does not depend on how a pipe splits its data.
pub fn decode(mut reader: Box<dyn Read>, name: &str, nul: Nul) -> io::Result<Box<dyn Read>> {
    let mut start = Vec::new();
    loop {
        if reader.by_ref().take(1).read_to_end(&mut start)? == 0 {
            return Ok(Box::new(Cursor::new(start)));
        }
        match Encoding::for_bom(&start) {
            Some((encoding, _)) if encoding == UTF_8 => return Ok(reader),
            Some((encoding, _)) => return Ok(utf16(reader, encoding)),
            None if MARKS.iter().any(|mark| mark.starts_with(&start)) => continue,
            None => {}
        }
        let encoding = if start[0] == 0 { UTF_16BE } else { UTF_16LE };
        let unmarked = Unmarked::of(&start, nul);
        if unmarked == Unmarked::TooShortToTell {
            continue;
        }
        let whole = Box::new(Cursor::new(start).chain(reader));
        if unmarked == Unmarked::Bytes {
            return Ok(whole);
        }
        note(format_args!("note: {name} has no byte order mark, but reads as UTF-16"));
        return Ok(utf16(whole, encoding));
    }
}

/// What an input with no byte order mark holds.
#[derive(PartialEq)]
enum Unmarked {
    Bytes,
    Utf16,
    TooShortToTell,
}

impl Unmarked {
    /// It is UTF-16 if every other byte is NUL for eight characters. A shorter line is enough where
    /// a NUL could mean nothing else.
    fn of(start: &[u8], nul: Nul) -> Self {
        let is_line_end = |byte| matches!(byte, b'\n' | b'\r');
        let low = usize::from(start[0] == 0);
        if start.get(low).copied().is_some_and(is_line_end) {
            return Self::Bytes;
        }
        match start.chunks_exact(2).last() {
            Some(unit) if unit[low] == 0 || unit[1 - low] != 0 => Self::Bytes,
            Some(unit) if start.len() == 16 || (nul == Nul::Error && is_line_end(unit[low])) => {
                Self::Utf16
            }
            _ => Self::TooShortToTell,
        }
    }
}

/// Reads UTF-16 as UTF-8. Damage is an error, raised after the text before it has been read.
struct Utf16 {
    reader: BufReader<Box<dyn Read>>,
    decoder: Decoder,
    state: State,
}

#[derive(PartialEq)]
enum State {
    Reading,
    Ended,
    Damaged,
}

fn utf16(reader: Box<dyn Read>, encoding: &'static Encoding) -> Box<dyn Read> {
    let reader = BufReader::new(reader);
    let decoder = encoding.new_decoder_without_bom_handling();
    // The buffer gives the decoder room for a whole character, however little is asked for.
    Box::new(BufReader::new(Utf16 { reader, decoder, state: State::Reading }))
}

impl Read for Utf16 {
    fn read(&mut self, text: &mut [u8]) -> io::Result<usize> {
        while self.state == State::Reading {
            let bytes = self.reader.fill_buf()?;
            let (result, used, written) =
                self.decoder.decode_to_utf8_without_replacement(bytes, text, bytes.is_empty());
            if matches!(result, DecoderResult::Malformed(..)) {
                self.state = State::Damaged;
            } else if bytes.is_empty() {
                self.state = State::Ended;
            }
            self.reader.consume(used);
            if written > 0 {
                return Ok(written);
            }
        }
        let damage = || io::Error::other("expected UTF-16, found half a character");
        if self.state == State::Damaged { Err(damage()) } else { Ok(0) }
    }
}
