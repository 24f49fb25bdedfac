//! Folds a word to the letters that tiles have.

use unicode_normalization::char::{decompose_compatible, is_combining_mark};

/// The word in plain lower-case a to z, or `None` if it holds anything but Latin letters.
pub fn fold(word: &str) -> Option<String> {
    if word.is_ascii() {
        return word
            .bytes()
            .all(|byte| byte.is_ascii_alphabetic())
            .then(|| word.to_ascii_lowercase());
    }
    let mut folded = String::new();
    let mut is_latin = true;
    for character in word.chars().flat_map(char::to_lowercase) {
        decompose_compatible(character, |part| match part {
            // Unicode does not count these as a plain letter with a mark.
            'ß' => folded += "ss",
            'æ' => folded += "ae",
            'œ' => folded += "oe",
            'ø' => folded += "o",
            'ł' => folded += "l",
            'đ' => folded += "d",
            'ı' => folded += "i",
            _ if part.is_ascii_alphabetic() => folded.push(part.to_ascii_lowercase()),
            _ => is_latin &= is_combining_mark(part),
        });
    }
    (is_latin && !folded.is_empty()).then_some(folded)
}
