//! Splits text into names, in any language.

/// The names and numbers in some code, such as `a`, `i` and `b_2` in `a[i] = b_2;`.
pub fn words(code: &str) -> impl Iterator<Item = &str> + Clone {
    let is_in_a_name = |character: char| character.is_alphanumeric() || character == '_';
    code.split(move |character| !is_in_a_name(character)).filter(|word| !word.is_empty())
}
