//! The fast path for finding lines: 64 bytes at a time.
//!
//! A search that starts afresh for each line, as `memchr` does, spends most of a short line's time
//! on starting and stopping. Here one branch-free pass turns 64 bytes into a 64-bit mask of their
//! line endings, and the lines are read off its set bits.

use std::ops::Range;

/// Replaces `lines` with where each line's text is. LF, CRLF and CR each end a line.
#[inline]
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
#[inline]
fn endings(chunk: &[u8; 64]) -> u64 {
    let mut flags = [0; 64];
    for (flag, &byte) in flags.iter_mut().zip(chunk) {
        *flag = u8::from((byte == b'\n') | (byte == b'\r'));
    }
    // The multiplication gathers the lowest bits of eight bytes into the highest byte.
    let gather =
        |eight: [u8; 8]| u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    flags.as_chunks().0.iter().rev().fold(0, |mask, &eight| mask << 8 | gather(eight))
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
