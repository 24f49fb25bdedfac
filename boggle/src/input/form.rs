//! Decides from a word list's first lines how all of its lines are laid out.

use super::fold::fold;

/// Where a word may end.
const ENDS: [char; 7] = [' ', '\t', '\x0c', ',', ';', ':', '"'];
/// Words that few definitions do without.
const SMALL_WORDS: [&str; 12] =
    ["a", "an", "and", "as", "for", "in", "of", "or", "that", "the", "to", "with"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    /// One word a line. A stray longer line is judged by itself.
    Plain,
    /// One entry a line, followed by its definition or count.
    Entries,
    /// Several words a line.
    Rows,
    /// A count, then `stem/FLAGS` and fields. Its licence's lines are indented.
    Hunspell,
}

impl Form {
    /// The form, and how many lines at the start are a title or a count. Blank lines are included.
    pub fn of(lines: &[&str], is_dic_file: bool) -> (Self, usize) {
        let is_text = |line: &&str| words(line).next().is_some() && !is_comment(line);
        let start = lines.iter().position(is_text).unwrap_or(0);
        let texts: Vec<&str> = lines.iter().copied().filter(is_text).collect();
        let count = texts
            .first()
            .and_then(|first| first.split('#').next()?.trim_ascii().parse::<usize>().ok());
        let has_fields = || {
            texts.iter().any(|line| line.contains('/'))
                || count == Some(texts.len() - 1) && texts.iter().any(|line| line.contains('\t'))
        };
        if (count.is_some() || is_dic_file) && has_fields() {
            return (Self::Hunspell, if count.is_some() { start + 1 } else { 0 });
        }

        let titles = if count.is_some() { 1 } else { titles(&lines[start..], &texts) };
        let longer: Vec<&str> =
            texts[titles..].iter().copied().filter(|line| words(line).nth(1).is_some()).collect();
        let form = if 10 * longer.len() <= texts.len() - titles {
            Self::Plain
        } else if 2 * longer.iter().filter(|line| is_explained(line)).count() >= longer.len() {
            Self::Entries
        } else {
            Self::Rows
        };
        let mut text_ends = (1..).zip(lines).filter(|(_, line)| is_text(line)).map(|(end, _)| end);
        (form, titles.checked_sub(1).and_then(|last| text_ends.nth(last)).unwrap_or(0))
    }

    /// The line's entries.
    pub fn entries(self, line: &str) -> impl Iterator<Item = &str> {
        let is_one = self == Self::Entries || (self == Self::Plain && is_explained(line));
        let (text, most) = match self {
            Self::Hunspell if line.starts_with([' ', '\t']) => ("", 0),
            Self::Hunspell => (line.split('/').next().unwrap_or(line), 1),
            // A rank may stand before the entry.
            _ if is_one => (
                line.trim_start_matches(|sign: char| {
                    sign.is_ascii_digit() && words(line).next().is_some_and(is_rank)
                })
                .trim_start_matches(['.', ')']),
                1,
            ),
            _ => (line, usize::MAX),
        };
        words(text).take(most)
    }
}

pub fn is_comment(line: &str) -> bool {
    line.trim_ascii_start().starts_with('#')
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(ENDS).filter(|word| !word.is_empty())
}

fn is_rank(word: &str) -> bool {
    word.trim_end_matches(['.', ')']).parse::<u64>().is_ok()
}

/// Whether the first word has capitals and small letters, and the sign that follows it.
fn style(line: &str) -> (bool, bool, Option<char>) {
    let line = line.trim_matches(ENDS);
    let (word, rest) = line.split_at(line.find(ENDS).unwrap_or(line.len()));
    (
        word.contains(char::is_uppercase),
        word.contains(char::is_lowercase),
        rest.trim_start_matches('"').chars().next(),
    )
}

/// Whether the rest of the line explains its first word, and is not just more words.
fn is_explained(line: &str) -> bool {
    let all: Vec<&str> = words(line).take(100).collect();
    let [_, rest @ ..] = &all[..] else { return false };
    let (has_capitals, has_small, sign) = style(line);
    let is_wordlike = |word: &&str| fold(&word.replace(['\'', '’', '-', '/'], "")).is_some();
    // `ant,a small insect`: the sign after the entry is not the one between the other words.
    let has_phrase = sign.is_some_and(|sign| {
        sign != ' ' && line.split(sign).skip(1).any(|cell| cell.trim_matches(ENDS).contains(' '))
    });
    !rest.is_empty()
        && (has_phrase
            || sign == Some(':')
            || !all.iter().all(is_wordlike)
            || (has_capitals
                && !has_small
                && rest.iter().any(|word| word.contains(char::is_lowercase)))
            || (rest.iter().any(|word| SMALL_WORDS.contains(&&*word.to_lowercase()))
                && !all.is_sorted()))
}

/// How many of the first `texts` are a title. `lines` are the same, with the blank ones between.
fn titles(lines: &[&str], texts: &[&str]) -> usize {
    let styles: Vec<_> = texts.iter().map(|line| style(line)).collect();
    let share = |style| styles.iter().filter(|&&other| other == style).count();
    let Some(usual) = styles.iter().copied().max_by_key(|&style| share(style)) else { return 0 };
    let first_word = |index: usize| words(texts[index]).next().unwrap_or("").to_lowercase();
    let gaps: Vec<usize> = (1..lines.len())
        .filter(|&index| {
            lines[index - 1].trim_ascii().is_empty() && !lines[index].trim_ascii().is_empty()
        })
        .collect();

    // A title has several words. It is unlike the rest, or out of order above the only blank line.
    let is_title = |index: usize| {
        let (has_capitals, has_small, sign) = styles[index];
        let stands_apart =
            index == 0 && gaps.len() == 1 && lines[1].trim_ascii().is_empty() && texts.len() > 1;
        let is_unlike =
            (has_capitals, has_small) != (usual.0, usual.1) && has_capitals && has_small
                || is_explained(texts[index]) && usual.2.is_none() && has_small;
        let heads_columns = index == 0
            && ["word", "words", "term", "entry", "headword", "rank"].contains(&&*first_word(0))
            && texts.len() > 1
            && !is_explained(texts[0])
            && is_explained(texts[1]);
        sign.is_some()
            && (heads_columns
                || styles[index] != usual
                    && (is_unlike || stands_apart || (usual.2.is_none() && share(usual) >= 10))
                || stands_apart && is_explained(texts[0]) && first_word(0) > first_word(1))
    };
    (0..texts.len()).take_while(|&index| is_title(index)).count()
}
