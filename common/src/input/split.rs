//! The fast path for finding lines: 64 bytes at a time.
//!
//! A search that starts afresh for each line, as `memchr` does, spends most of a short line's time
//! on starting and stopping. Here one branch-free pass turns 64 bytes into a 64-bit mask of their
//! line endings, and the lines are read off its set bits.

use std::array;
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
    let mut bits = [0; 64];
    for (place, (bit, &byte)) in bits.iter_mut().zip(chunk).enumerate() {
        *bit = if (byte == b'\n') | (byte == b'\r') { 1 << (place % 8) } else { 0 };
    }
    // The multiplication adds eight bytes up into the highest one.
    let sum = |eight: [u8; 8]| u64::from_le_bytes(eight).wrapping_mul(0x0101_0101_0101_0101) >> 56;
    u64::from_le_bytes(array::from_fn(|part| sum(bits.as_chunks().0[part]) as u8))
}
