//! Turns bytes into text.

use std::borrow::Cow;
use std::io::Read;

use encoding_rs::WINDOWS_1252;
use encoding_rs_io::DecodeReaderBytesBuilder;

/// A file's bytes without any byte order mark, and with UTF-16 as UTF-8. Other bytes pass as they are.
pub fn decoded<R: Read>(file: R) -> impl Read + use<R> {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(file)
}

/// Bytes that are not UTF-8 are taken for Windows-1252, in which every byte is a character.
pub fn text_of(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes)
        .map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(bytes).0, Cow::from)
}
