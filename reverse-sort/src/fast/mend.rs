//! The fast path for lines that are not ASCII: mend the mirrored bytes of each longer unit.
//!
//! [`reverse()`] asks Unicode's rules about every character. Nearly all characters never join a
//! neighbour, so here the rules are asked about each distinct character once, and after that only
//! around those that can.

use unicode_segmentation::UnicodeSegmentation;

use crate::lesson::reverse::reverse;

pub struct Mender {
    /// For each `char`: 0 if not yet known, else `ALONE` or `JOINS`. Untouched pages cost nothing.
    kinds: Vec<u8>,
}

const ALONE: u8 = 1;
const JOINS: u8 = 2;

impl Mender {
    pub fn new() -> Self {
        Self { kinds: vec![0; char::MAX as usize + 1] }
    }

    /// Turns the line's mirrored bytes into its reversal.
    pub fn mend(&mut self, line: &[u8], reversed: &mut [u8]) {
        let Ok(text) = str::from_utf8(line) else {
            return reversed.copy_from_slice(&reverse(line));
        };
        let mut previous = 0;
        let mut characters = text.char_indices();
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
    let probe: String = ['a', character, character, 'क'].iter().collect();
    if probe.graphemes(true).count() == 4 { ALONE } else { JOINS }
}

#[cfg(test)]
mod tests {
    use properties::seeded;
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::sample::select;

    use super::*;

    /// A character of each class in Unicode's rules for grapheme clusters.
    const CLASSES: &str =
        "a\0é漢\u{301}\u{200d}\u{903}\u{600}🇸👩\u{1f3fd}ᄀ\u{1161}\u{11a8}가각क\u{94d}";

    #[test]
    fn characters_that_stand_alone_never_join_each_other() {
        let mut mender = Mender::new();
        let partners: Vec<char> = CLASSES.chars().filter(|&c| mender.stands_alone(c)).collect();
        assert_eq!(partners.iter().collect::<String>(), "a\0é漢👩가각क");
        for character in ('\u{80}'..'\u{20000}').filter(|&c| mender.stands_alone(c)) {
            let line: String = partners.iter().flat_map(|&c| [character, c, character]).collect();
            assert_eq!(line.graphemes(true).count(), 3 * partners.len(), "{character:?}");
        }
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn agrees_with_the_plain_version(
            mixed in vec(select(CLASSES.chars().collect::<Vec<_>>()), 0..80),
            bytes in vec(14..=255u8, 0..40),
        ) {
            let mut mender = Mender::new();
            for line in [mixed.into_iter().collect::<String>().into_bytes(), bytes] {
                let mut mirrored: Vec<u8> = line.iter().rev().copied().collect();
                mender.mend(&line, &mut mirrored);
                prop_assert_eq!(mirrored, reverse(&line));
            }
        }
    }
}
