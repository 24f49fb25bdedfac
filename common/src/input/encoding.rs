//! Turns bytes into text.

use std::borrow::Cow;
use std::io::{self, Read};

use encoding_rs::WINDOWS_1252;
use encoding_rs_io::DecodeReaderBytesBuilder;

/// A file's bytes without any byte order mark, and with UTF-16 as UTF-8. Other bytes pass as they are.
pub fn decoded<R: Read>(file: R) -> impl Read + use<R> {
    let file = ShortLine { file, bytes_awaited: 3, has_ended_a_line: false };
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(file)
}

/// The decoder looks at three bytes before it hands any on. If a line ends sooner, we let it see an end of
/// the input there, once, so that the line is answered without waiting for the next.
struct ShortLine<R> {
    file: R,
    bytes_awaited: usize,
    has_ended_a_line: bool,
}

impl<R: Read> Read for ShortLine<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.bytes_awaited > 0 && self.has_ended_a_line {
            self.bytes_awaited = 0;
            return Ok(0);
        }
        let count = self.file.read(buffer)?;
        self.bytes_awaited = if count == 0 { 0 } else { self.bytes_awaited.saturating_sub(count) };
        self.has_ended_a_line = buffer[..count].iter().take(2).any(|byte| b"\r\n".contains(byte));
        Ok(count)
    }
}

/// Bytes that are not UTF-8 are taken for Windows-1252, in which every byte is a character.
pub fn text_of(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes)
        .map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(bytes).0, Cow::from)
}
