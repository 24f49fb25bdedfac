//! What one line of a word list looks like.

use super::fold::fold;

/// Where a word may end.
pub const ENDS: [char; 7] = [' ', '\t', '\x0c', ',', ';', ':', '"'];
/// So many words show what a line is, and a huge one then costs no more.
pub const WORDS_LOOKED_AT: usize = 100;
/// Words that few definitions do without.
const SMALL_WORDS: [&str; 12] =
    ["a", "an", "and", "as", "for", "in", "of", "or", "that", "the", "to", "with"];

pub fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(ENDS).filter(|word| !word.is_empty())
}

pub fn has_several_words(line: &str) -> bool {
    words(line).nth(1).is_some()
}

pub fn is_comment(line: &str) -> bool {
    line.trim_ascii_start().starts_with('#')
}

/// Whether it is neither empty nor a comment.
pub fn is_text(line: &str) -> bool {
    words(line).next().is_some() && !is_comment(line)
}

/// Whether it is letters, perhaps with the signs of `ant's` or `x-ray`.
pub fn is_wordlike(word: &str) -> bool {
    fold(&word.replace(['\'', '’', '-', '/'], "")).is_some()
}

/// How a line's first word is written, and the sign that follows it.
#[derive(Clone, Copy, PartialEq)]
pub struct Style {
    pub has_capitals: bool,
    pub has_small: bool,
    /// `None` if the word is the whole line.
    pub sign: Option<char>,
}

impl Style {
    pub fn of(line: &str) -> Self {
        let line = line.trim_matches(ENDS);
        let (word, rest) = line.split_at(line.find(ENDS).unwrap_or(line.len()));
        Self {
            has_capitals: word.contains(char::is_uppercase),
            has_small: word.contains(char::is_lowercase),
            sign: rest.trim_start_matches('"').chars().next(),
        }
    }

    /// As `Word` is, and neither `word` nor `WORD`.
    pub fn is_capitalised(self) -> bool {
        self.has_capitals && self.has_small
    }
}

/// Whether the rest of the line explains its first word, and is not just more words.
pub fn has_a_definition_or_count(line: &str) -> bool {
    let all: Vec<&str> = words(line).take(WORDS_LOOKED_AT).collect();
    if all.len() < 2 {
        return false;
    }
    let style = Style::of(line);
    let has_a_non_word = !all.iter().all(|word| is_wordlike(word));
    has_a_non_word
        || is_set_off_by_a_sign(line, style)
        || is_set_off_by_capitals(&all[1..], style)
        || reads_as_prose(&all)
}

/// `ant: insect`. Or `ant,small insect`, where the sign is not the one between the other words.
fn is_set_off_by_a_sign(line: &str, style: Style) -> bool {
    match style.sign {
        None | Some(' ') => false,
        Some(':') => true,
        Some(sign) => line.split(sign).skip(1).any(|cell| cell.trim_matches(ENDS).contains(' ')),
    }
}

/// `ANT insect`.
fn is_set_off_by_capitals(rest: &[&str], style: Style) -> bool {
    let is_in_capitals = style.has_capitals && !style.has_small;
    is_in_capitals && rest.iter().any(|word| word.contains(char::is_lowercase))
}

/// `ant a small insect`. A row of a sorted list may hold such small words too, but in order.
fn reads_as_prose(all: &[&str]) -> bool {
    let is_small = |word: &&str| SMALL_WORDS.contains(&word.to_lowercase().as_str());
    all[1..].iter().any(is_small) && !all.is_sorted()
}
