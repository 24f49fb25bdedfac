//! The fast path: mirror a whole block's bytes at once, then put its lines back in order.
//!
//! Reversing line by line means a short loop for each, whose length the processor cannot guess.
//! One long loop over the block has no such cost, and leaves every ASCII line ready as a slice.

use std::ops::Range;

use common::Block;

use super::mend::Mender;

/// Copying a fixed size needs no branch on a line's length. The next line overwrites the excess.
const SHORT_LINE: usize = 80;

pub struct Reverser {
    mirrored: Vec<u8>,
    text: Vec<u8>,
    mender: Mender,
}

impl Reverser {
    pub fn new() -> Self {
        Self { mirrored: Vec::new(), text: Vec::new(), mender: Mender::new() }
    }

    /// The block's bytes, with each line's text replaced by its [`reverse`](crate::reverse()).
    pub fn in_place(&mut self, &Block { bytes, lines, .. }: &Block) -> &[u8] {
        let (mut copier, text) = self.prepare(bytes, bytes.len());
        for line in lines {
            copier.copy(line, &mut text[line.start..]);
            // An ending has at most two bytes.
            match bytes[line.end..] {
                [first, second, ..] => text[line.end..][..2].copy_from_slice(&[first, second]),
                [only] => text[line.end] = only,
                [] => {}
            }
        }
        &text[..bytes.len()]
    }

    /// These lines of `bytes`, each reversed, between `before` and `after`.
    #[inline(always)]
    pub fn framed(
        &mut self,
        bytes: &[u8],
        lines: &[Range<usize>],
        before: &str,
        after: &str,
    ) -> &[u8] {
        let frame = before.len() + after.len();
        let (mut copier, text) = self.prepare(bytes, bytes.len() + frame * lines.len());
        let mut end = 0;
        for line in lines {
            let to = &mut text[end..];
            to[..before.len()].copy_from_slice(before.as_bytes());
            copier.copy(line, &mut to[before.len()..]);
            to[before.len() + line.len()..][..after.len()].copy_from_slice(after.as_bytes());
            end += frame + line.len();
        }
        &text[..end]
    }

    /// Mirrors the bytes, and makes room for a result of this size.
    fn prepare<'a>(&mut self, bytes: &'a [u8], size: usize) -> (Copier<'a, '_>, &mut [u8]) {
        self.mirrored.resize(bytes.len() + SHORT_LINE, 0);
        self.text.resize(size + SHORT_LINE, 0);
        mirror(bytes, &mut self.mirrored);
        let mender = (!bytes.is_ascii()).then_some(&mut self.mender);
        (Copier { bytes, mirrored: &self.mirrored, mender }, &mut self.text)
    }
}

struct Copier<'a, 'b> {
    bytes: &'a [u8],
    mirrored: &'b [u8],
    /// `None` if the block is all ASCII.
    mender: Option<&'b mut Mender>,
}

impl Copier<'_, '_> {
    /// Writes a line's reversal at the start of `to`, and perhaps some rubbish after it.
    #[inline(always)]
    fn copy(&mut self, line: &Range<usize>, to: &mut [u8]) {
        let from = &self.mirrored[self.bytes.len() - line.end..];
        if line.len() <= SHORT_LINE {
            to[..SHORT_LINE].copy_from_slice(&from[..SHORT_LINE]);
        } else {
            copy_long_line(&from[..line.len()], to);
        }
        if let Some(mender) = &mut self.mender
            && !self.bytes[line.clone()].is_ascii()
        {
            mender.mend(&self.bytes[line.clone()], &mut to[..line.len()]);
        }
    }
}

/// Kept apart, or the compiler merges it with the fixed-size copy into one of any size.
#[inline(never)]
fn copy_long_line(line: &[u8], to: &mut [u8]) {
    to[..line.len()].copy_from_slice(line);
}

/// Fills the start of `mirrored` with the bytes in reverse order, sixteen at a time.
fn mirror(bytes: &[u8], mirrored: &mut [u8]) {
    let (odd, words) = bytes.as_rchunks::<16>();
    let (mirrored_words, last) = mirrored[..bytes.len()].as_chunks_mut();
    for (to, word) in mirrored_words.iter_mut().zip(words.iter().rev()) {
        *to = u128::from_le_bytes(*word).to_be_bytes();
    }
    last.copy_from_slice(odd);
    last.reverse();
}

#[cfg(test)]
mod tests {
    use common::Blocks;
    use common::testing::{seeded, trickle};
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn agrees_with_the_plain_version(
            text in "(([ -~]{0,120}|[aé\u{301}]{0,60})(\n|\r|\r\n)){0,9}a?b?",
            step in 1..400usize,
        ) {
            let (mut blocks, mut reverser) = (Blocks::new(trickle(text, step)), Reverser::new());
            while let Some(block) = blocks.next_block().unwrap() {
                let mut plain = block.bytes.to_vec();
                for line in block.lines {
                    plain[line.clone()].copy_from_slice(&crate::reverse(&block.bytes[line.clone()]));
                }
                let framed = block.lines.iter().flat_map(|line| [b"<", &plain[line.clone()], b">>"].concat());
                prop_assert_eq!(reverser.framed(block.bytes, block.lines, "<", ">>"), Vec::from_iter(framed));
                prop_assert_eq!(reverser.in_place(&block), plain);
            }
        }
    }
}
