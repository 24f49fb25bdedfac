//! What one line of a word list looks like.

use super::fold::fold;

/// Where a word may end.
pub const ENDS: [char; 8] = [' ', '\t', '\x0c', ',', ';', ':', '|', '"'];
/// So many words show what a line is, and a huge one then costs no more.
pub const WORDS_LOOKED_AT: usize = 100;

const BULLETS: [&str; 6] = ["* ", "- ", "+ ", "• ", "•\t", "· "];
const BRACKETS: [char; 6] = ['[', ']', '(', ')', '{', '}'];

pub fn without_bullet(line: &str) -> &str {
    BULLETS.iter().find_map(|bullet| line.trim_ascii_start().strip_prefix(bullet)).unwrap_or(line)
}

/// `ant` of Python's `['ant'`. A bracket alone leaves nothing.
pub fn unquoted(entry: &str) -> &str {
    match entry.trim_matches(BRACKETS) {
        "" => "",
        inner => inner.strip_prefix('\'').and_then(|it| it.strip_suffix('\'')).unwrap_or(entry),
    }
}

pub fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(ENDS).filter(|word| !word.is_empty())
}

pub fn has_several_words(line: &str) -> bool {
    words(line).nth(1).is_some()
}

pub fn is_comment(line: &str) -> bool {
    line.trim_ascii_start().starts_with('#')
}

/// Whether it has a letter or a digit, and is no comment.
pub fn is_text(line: &str) -> bool {
    line.contains(char::is_alphanumeric) && !is_comment(line)
}

pub fn is_number(text: &str) -> bool {
    text.contains(char::is_numeric) && text.trim_end_matches([')', '%']).parse::<f64>().is_ok()
}

/// A list is of one kind even if one line in ten is not, as real files have a few odd lines.
pub fn are_only_strays(odd: usize, all: usize) -> bool {
    odd * 10 <= all
}

/// Whether it is letters, perhaps with the signs of `ant's` or `x-ray`.
pub fn is_wordlike(word: &str) -> bool {
    fold(&word.replace(['\'', '’', '-', '/'], "")).is_some()
}

/// Whether the rest of the line explains its first word, as in `ant 310`, `ant: insect`, `ANT insect` or
/// `ant a small insect`. A row of a sorted list may have an `a` too, but in its place.
pub fn has_a_definition_or_count(line: &str) -> bool {
    let all: Vec<&str> = words(line).take(WORDS_LOOKED_AT).collect();
    let [first, second, ..] = all[..] else { return false };
    !all.iter().all(|word| is_wordlike(word))
        || line.contains(':')
        || !first.contains(char::is_lowercase) && line.contains(char::is_lowercase)
        || ["a", "an", "the"].contains(&second) && !all.is_sorted()
}
