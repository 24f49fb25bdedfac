//! `reverse --plain`: mirror a whole block's bytes at once, then put its lines back in order.
//!
//! Reversing line by line means a short loop for each, whose length the processor cannot guess.
//! One long loop over the block has no such cost, and leaves every ASCII line ready as a slice.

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

    /// The block's bytes, with each line's text reversed.
    pub fn in_place(&mut self, &Block { bytes, lines, .. }: &Block) -> &[u8] {
        self.mirrored.resize(bytes.len() + SHORT_LINE, 0);
        self.text.resize(bytes.len() + SHORT_LINE, 0);
        let all_ascii = mirror(bytes, &mut self.mirrored);
        let mirrored = &self.mirrored[..];
        let text = &mut self.text[..];
        for line in lines {
            let from = &mirrored[bytes.len() - line.end..];
            let to = &mut text[line.start..];
            if line.len() <= SHORT_LINE {
                to[..SHORT_LINE].copy_from_slice(&from[..SHORT_LINE]);
            } else {
                copy_long_line(&from[..line.len()], to);
            }
            if !all_ascii && !bytes[line.clone()].is_ascii() {
                self.mender.mend(&bytes[line.clone()], &mut to[..line.len()]);
            }
            // An ending has at most two bytes.
            match bytes[line.end..] {
                [first, second, ..] => text[line.end..][..2].copy_from_slice(&[first, second]),
                [only] => text[line.end] = only,
                [] => {}
            }
        }
        &text[..bytes.len()]
    }
}

/// Kept apart, or the compiler merges it with the fixed-size copy into one of any size.
#[inline(never)]
fn copy_long_line(line: &[u8], to: &mut [u8]) {
    to[..line.len()].copy_from_slice(line);
}

/// Fills the start of `mirrored` with the bytes in reverse order, and says whether all are ASCII.
fn mirror(bytes: &[u8], mirrored: &mut [u8]) -> bool {
    #[cfg(target_arch = "x86_64")]
    #[expect(unsafe_code, reason = "only at run time can we know the processor's instructions")]
    if is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        fn tuned(bytes: &[u8], mirrored: &mut [u8]) -> bool {
            copy_backwards(bytes, mirrored)
        }
        // SAFETY: the processor has every instruction that `tuned` was compiled with.
        return unsafe { tuned(bytes, mirrored) };
    }
    copy_backwards(bytes, mirrored)
}

#[inline(always)]
fn copy_backwards(bytes: &[u8], mirrored: &mut [u8]) -> bool {
    let mut bits = 0;
    for (to, &byte) in mirrored.iter_mut().zip(bytes.iter().rev()) {
        *to = byte;
        bits |= byte;
    }
    bits.is_ascii()
}

#[cfg(test)]
mod tests {
    use common::Blocks;
    use properties::{seeded, trickle};
    use proptest::prelude::*;

    use super::*;
    use crate::lesson::reverse::reverse;

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn agrees_with_the_plain_version(
            text in "(([ -~]{0,120}|[aé\u{301}]{0,60})(\n|\r|\r\n)){0,9}a?b?",
            step in 1..400usize,
        ) {
            let mut blocks = Blocks::new(trickle(text, step));
            let mut reverser = Reverser::new();
            while let Some(block) = blocks.next_block().unwrap() {
                let mut plain = block.bytes.to_vec();
                for line in block.lines {
                    plain[line.clone()].copy_from_slice(&reverse(&block.bytes[line.clone()]));
                }
                prop_assert_eq!(reverser.in_place(&block), plain);
            }
        }
    }
}
