//! The fast path for finding lines: 64 bytes at a time.
//!
//! A search that starts afresh for each line, as `memchr` does, spends most of a short line's time
//! on starting and stopping. Here one branch-free pass turns 64 bytes into a 64-bit mask of their
//! line endings, and the lines are read off its set bits.

use std::ops::Range;

use wide::u8x16;

/// Replaces `lines` with where each line's text is. LF, CRLF and CR each end a line.
pub(super) fn find_lines(bytes: &[u8], lines: &mut Vec<Range<usize>>) {
    lines.clear();
    let (chunks, tail) = bytes.as_chunks::<64>();
    let mut padded = [0; 64];
    padded[..tail.len()].copy_from_slice(tail);
    let mut start = 0;
    for (number, chunk) in chunks.iter().chain([&padded]).enumerate() {
        let mut mask = endings(chunk);
        while mask != 0 {
            let end = 64 * number + mask.trailing_zeros() as usize;
            mask &= mask - 1;
            if end >= start {
                lines.push(start..end);
                start = end + 1 + usize::from(bytes[end..].starts_with(b"\r\n"));
            }
        }
    }
    if start < bytes.len() {
        lines.push(start..bytes.len());
    }
}

/// Bit `i` is set if byte `i` is a CR or an LF.
fn endings(chunk: &[u8; 64]) -> u64 {
    chunk.as_chunks::<16>().0.iter().rev().fold(0, |mask, &sixteen| {
        let is = |byte| u8x16::from(sixteen).simd_eq(u8x16::splat(byte));
        mask << 16 | u64::from((is(b'\n') | is(b'\r')).to_bitmask())
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn agrees_with_the_standard_library(text in "[ab\r\n]{0,300}") {
            let mut lines = Vec::new();
            find_lines(text.as_bytes(), &mut lines);
            let plain = text.replace("\r\n", "\n").replace('\r', "\n");
            prop_assert!(lines.into_iter().map(|line| &text[line]).eq(plain.lines()));
        }
    }
}
