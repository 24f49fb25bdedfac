//! Undoes what editors and PDFs do to plain text, so that parsers need not know about it.

use std::ops::Range;

use encoding_rs::WINDOWS_1252;

use super::blocks::Block;

/// Fills the empty `text` and `lines` from a block. A line that is not UTF-8 is Windows-1252.
#[inline]
pub(super) fn tidy(block: &Block, text: &mut String, lines: &mut Vec<Range<usize>>) {
    let is_plain = block.bytes.is_ascii() && memchr::memchr(b'\x0b', block.bytes).is_none();
    if is_plain && let Ok(plain) = str::from_utf8(block.bytes) {
        text.push_str(plain);
        return lines.extend_from_slice(block.lines);
    }
    for line in block.lines {
        let (start, bytes) = (text.len(), &block.bytes[line.clone()]);
        let line = match str::from_utf8(bytes) {
            Ok(line) => line.into(),
            Err(_) => WINDOWS_1252.decode_without_bom_handling(bytes).0,
        };
        text.extend(line.chars().filter_map(plain_character));
        lines.push(start..text.len());
    }
}

#[inline]
fn plain_character(character: char) -> Option<char> {
    match character {
        '\u{2212}' | '\u{2010}'..='\u{2013}' => Some('-'), // the minus sign, hyphens, short dashes
        '\u{201c}' | '\u{201d}' => Some('"'),
        '\u{feff}' | '\u{200b}' => None, // a mark left by joining files, a zero-width space
        _ if character.is_whitespace() && !character.is_ascii_whitespace() => Some(' '),
        _ => Some(character),
    }
}
