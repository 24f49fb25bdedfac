//! Reversing a line, one unit at a time.
//!
//! C reverses bytes, but `é` is two bytes, and swapped they mean nothing. Reversing Rust's `char`s
//! is not enough either: an accent can be a `char` of its own, and a flag is two. The unit that a
//! reader sees as one character is the *grapheme cluster*, so those are what we keep whole.

use unicode_segmentation::UnicodeSegmentation;

/// The line's grapheme clusters. A byte that is not UTF-8 is a unit by itself, so none is lost.
pub(crate) fn units(line: &[u8]) -> impl Iterator<Item = &[u8]> {
    line.utf8_chunks().flat_map(|chunk| {
        let clusters = chunk.valid().graphemes(true).map(str::as_bytes);
        clusters.chain(chunk.invalid().chunks(1))
    })
}

/// The line with its grapheme clusters in reverse order. Costs the line's length.
pub fn reverse(line: &[u8]) -> Vec<u8> {
    let mut reversed = vec![0; line.len()];
    let mut end = line.len();
    for unit in units(line) {
        let start = end - unit.len();
        reversed[start..end].copy_from_slice(unit);
        end = start;
    }
    reversed
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_looks_like_one_character_stays_whole() {
        for (line, reversed) in [
            ("", ""),
            ("Computer programming is fun.", ".nuf si gnimmargorp retupmoC"),
            ("ne\u{301}e", "ee\u{301}n"),
            ("🇸🇪🇨🇦", "🇨🇦🇸🇪"),
            ("a👩\u{200d}💻", "👩\u{200d}💻a"),
        ] {
            assert_eq!(reverse(line.as_bytes()), reversed.as_bytes());
        }
    }

    #[test]
    fn stray_bytes_and_nul_are_single_units() {
        assert_eq!(reverse(b"a\xe2\x82\0\xc3\xa9\xff"), b"\xff\xc3\xa9\0\x82\xe2a");
    }
}
