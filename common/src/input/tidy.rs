//! Undoes what editors and PDFs do to plain text, so that parsers need not know about it.

use encoding_rs::WINDOWS_1252;

use super::split_line;

/// Appends whole lines to `text`. A line that is not UTF-8 is read as Windows-1252.
pub(super) fn tidy(mut bytes: &[u8], text: &mut String) {
    let is_plain = bytes.is_ascii() && memchr::memchr(b'\x0b', bytes).is_none();
    if is_plain && let Ok(plain) = str::from_utf8(bytes) {
        return text.push_str(plain);
    }
    while !bytes.is_empty() {
        let (line, _, rest) = split_line(bytes);
        let line = match str::from_utf8(line) {
            Ok(line) => line.into(),
            Err(_) => WINDOWS_1252.decode_without_bom_handling(line).0,
        };
        text.extend(line.chars().filter_map(plain_character));
        text.push('\n');
        bytes = rest;
    }
}

fn plain_character(character: char) -> Option<char> {
    match character {
        '\u{2212}' | '\u{2010}'..='\u{2013}' => Some('-'), // the minus sign, hyphens, short dashes
        '\u{201c}' | '\u{201d}' => Some('"'),
        '\u{feff}' | '\u{200b}' => None, // a mark left by joining files, a zero-width space
        _ if character.is_whitespace() && !character.is_ascii_whitespace() => Some(' '),
        _ => Some(character),
    }
}
