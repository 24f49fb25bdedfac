//! The fast path: reverse a whole block's bytes at once, then mend the units that are longer.
//!
//! [`reverse`] asks Unicode's rules about every character, and copies one unit at a time. Here an
//! ASCII line is just a slice of the mirrored block. In other lines, the rules are asked about
//! each distinct character once, and after that only around those that can join a neighbour.

use unicode_segmentation::UnicodeSegmentation;

use crate::reverse;

/// Copying a fixed size and then cutting it back needs no branch on a line's length.
const SHORT_LINE: usize = 96;

pub struct Reverser {
    /// The block's bytes in reverse order, then some padding.
    mirrored: Vec<u8>,
    all_ascii: bool,
    /// For each `char`: 0 if not yet known, else `ALONE` or `JOINS`. Untouched pages cost nothing.
    kinds: Vec<u8>,
}

const ALONE: u8 = 1;
const JOINS: u8 = 2;

impl Reverser {
    pub fn new() -> Self {
        Self { mirrored: Vec::new(), all_ascii: true, kinds: vec![0; char::MAX as usize + 1] }
    }

    /// Prepares to reverse the lines of this block.
    pub fn load(&mut self, block: &[u8]) {
        self.all_ascii = block.is_ascii();
        self.mirrored.resize(block.len() + SHORT_LINE, 0);
        let (odd, words) = block.as_rchunks::<8>();
        for (to, word) in self.mirrored.chunks_exact_mut(8).zip(words.iter().rev()) {
            to.copy_from_slice(&u64::from_le_bytes(*word).to_be_bytes());
        }
        let last = &mut self.mirrored[block.len() - odd.len()..block.len()];
        last.copy_from_slice(odd);
        last.reverse();
    }

    /// Appends what [`reverse`] returns. In the block, `bytes_after` bytes follow this line.
    #[inline]
    pub fn push(&mut self, line: &[u8], bytes_after: usize, text: &mut Vec<u8>) {
        let (start, mirrored) = (text.len(), &self.mirrored[bytes_after..]);
        if line.len() <= SHORT_LINE {
            text.extend_from_slice(&mirrored[..SHORT_LINE]);
            text.truncate(start + line.len());
        } else {
            text.extend_from_slice(&mirrored[..line.len()]);
        }
        if !self.all_ascii && !line.is_ascii() {
            self.mend(line, &mut text[start..]);
        }
    }

    /// Turns the line's mirrored bytes into its reversal.
    fn mend(&mut self, line: &[u8], reversed: &mut [u8]) {
        let Ok(text) = str::from_utf8(line) else {
            return reversed.copy_from_slice(&reverse(line));
        };
        let (mut previous, mut characters) = (0, text.char_indices());
        while let Some((at, character)) = characters.next() {
            if self.stands_alone(character) {
                let end = line.len() - at;
                match character.len_utf8() {
                    1 => {}
                    2 => reversed.swap(end - 2, end - 1),
                    3 => reversed.swap(end - 3, end - 1),
                    _ => reversed[end - 4..end].reverse(),
                }
                previous = at;
                continue;
            }
            // Units always part between two characters that stand alone: find the next such pair.
            let mut after_alone = false;
            while let Some(next) = characters.as_str().chars().next() {
                let alone = self.stands_alone(next);
                if alone && after_alone {
                    break;
                }
                after_alone = alone;
                characters.next();
            }
            let end = characters.offset();
            let place = line.len() - end..line.len() - previous;
            reversed[place].copy_from_slice(&reverse(&line[previous..end]));
        }
    }

    #[inline]
    fn stands_alone(&mut self, character: char) -> bool {
        let kind = &mut self.kinds[character as usize];
        if *kind == 0 {
            *kind = kind_of(character);
        }
        *kind == ALONE
    }
}

/// Whatever can join a unit joins a Latin letter, an Indic consonant or a copy of itself.
#[cold]
fn kind_of(character: char) -> u8 {
    let probe = String::from_iter(['a', character, character, 'क']);
    if probe.graphemes(true).count() == 4 { ALONE } else { JOINS }
}

#[cfg(test)]
mod tests {
    use common::testing::seeded;
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::sample::select;

    use super::*;

    /// A character of each class in Unicode's rules for grapheme clusters.
    const CLASSES: &str =
        "a\0é漢\u{301}\u{200d}\u{903}\u{600}🇸👩\u{1f3fd}ᄀ\u{1161}\u{11a8}가각क\u{94d}";

    fn fast(reverser: &mut Reverser, line: &[u8]) -> Vec<u8> {
        let mut text = Vec::new();
        reverser.load(&[b"before\n", line, b"\nafter"].concat());
        reverser.push(line, 6, &mut text);
        text
    }

    #[test]
    fn characters_that_stand_alone_never_join_each_other() {
        let mut reverser = Reverser::new();
        let partners: Vec<char> = CLASSES.chars().filter(|&c| reverser.stands_alone(c)).collect();
        assert_eq!(String::from_iter(&partners), "a\0é漢👩가각क");
        for character in ('\u{80}'..'\u{20000}').filter(|&c| reverser.stands_alone(c)) {
            let line: String = partners.iter().flat_map(|&c| [character, c, character]).collect();
            assert_eq!(line.graphemes(true).count(), 3 * partners.len(), "{character:?}");
        }
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn agrees_with_the_plain_version(
            ascii in "[ -~]{0,200}",
            mixed in vec(select(Vec::from_iter(CLASSES.chars())), 0..80),
            bytes in vec(14..=255u8, 0..40),
        ) {
            let mut reverser = Reverser::new();
            for line in [ascii.into_bytes(), String::from_iter(mixed).into_bytes(), bytes] {
                prop_assert_eq!(fast(&mut reverser, &line), reverse(&line));
            }
        }
    }
}
