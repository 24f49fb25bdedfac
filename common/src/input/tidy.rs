//! Undoes what editors and PDFs do to plain text, so that parsers need not know about it.

use std::ops::Range;

use super::blocks::Block;
use super::encoding::text_of;

/// Fills the empty `text` and `lines` from a block.
#[inline]
pub(super) fn tidy(block: &Block, text: &mut String, lines: &mut Vec<Range<usize>>) {
    let is_plain = block.bytes.is_ascii() && memchr::memchr(b'\x0b', block.bytes).is_none();
    if is_plain && let Ok(plain) = str::from_utf8(block.bytes) {
        text.push_str(plain);
        return lines.extend_from_slice(block.lines);
    }
    for line in block.lines {
        let start = text.len();
        let bytes = &block.bytes[line.clone()];
        text.extend(text_of(bytes).chars().filter_map(plain_character));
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
