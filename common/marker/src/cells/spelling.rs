//! Compares names, however they were typed or stored.

use unicode_normalization::UnicodeNormalization;

/// The text in lower case and in one Unicode form. A Mac stores `é` as an `e` and an accent.
pub fn folded(text: &str) -> String {
    if text.is_ascii() { text.to_ascii_lowercase() } else { text.to_lowercase().nfc().collect() }
}

/// Whether two texts differ at most in letter case and in their Unicode form.
pub fn same_name(a: &str, b: &str) -> bool {
    if a.is_ascii() && b.is_ascii() { a.eq_ignore_ascii_case(b) } else { folded(a) == folded(b) }
}

/// A name's letters and digits, in lower case.
pub fn letters_of(name: &str) -> String {
    folded(name).chars().filter(|c| c.is_alphanumeric()).collect()
}
