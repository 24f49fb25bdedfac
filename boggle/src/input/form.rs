//! Decides from a word list's first lines how all of its lines are laid out.

use std::collections::HashSet;

use super::fold::fold;

/// Where a word may end.
const ENDS: [char; 7] = [' ', '\t', '\x0c', ',', ';', ':', '"'];
/// Words that few definitions do without.
const SMALL_WORDS: [&str; 12] =
    ["a", "an", "and", "as", "for", "in", "of", "or", "that", "the", "to", "with"];
const HEADINGS: [&str; 6] = ["word", "words", "term", "entry", "headword", "rank"];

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
        // The words of a list differ from each other. Those of its explanations come again and
        // again.
        let later: Vec<&str> =
            longer.iter().flat_map(|line| words(line).skip(1).take(100)).collect();
        let repeats = later.len() > 4 * HashSet::<_>::from_iter(&later).len();
        let form = if 10 * longer.len() <= texts.len() - titles {
            Self::Plain
        } else if repeats
            || 2 * longer.iter().filter(|line| is_explained(line)).count() >= longer.len()
        {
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

/// How a line's first word is written, and the sign that follows it.
#[derive(Clone, Copy, PartialEq)]
struct Style {
    has_capitals: bool,
    has_small: bool,
    sign: Option<char>,
}

fn style(line: &str) -> Style {
    let line = line.trim_matches(ENDS);
    let (word, rest) = line.split_at(line.find(ENDS).unwrap_or(line.len()));
    Style {
        has_capitals: word.contains(char::is_uppercase),
        has_small: word.contains(char::is_lowercase),
        sign: rest.trim_start_matches('"').chars().next(),
    }
}

/// Whether the rest of the line explains its first word, and is not just more words.
fn is_explained(line: &str) -> bool {
    let all: Vec<&str> = words(line).take(100).collect();
    let [_, rest @ ..] = &all[..] else { return false };
    let Style { has_capitals, has_small, sign } = style(line);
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
    let first_word = |index: usize| words(texts[index]).next().unwrap_or("").to_lowercase();
    // A table's heading, such as `word,count`, ends whatever stands above it.
    let is_heading = |index: usize| {
        HEADINGS.contains(&&*first_word(index))
            && style(texts[index]).sign.is_some()
            && !is_explained(texts[index])
            && is_explained(texts[index + 1])
    };
    if let Some(heading) =
        (0..texts.len().saturating_sub(1).min(6)).find(|&index| is_heading(index))
    {
        return heading + 1;
    }

    let styles: Vec<Style> = texts.iter().map(|line| style(line)).collect();
    let share = |style| styles.iter().filter(|&&other| other == style).count();
    let Some(usual) = styles.iter().copied().max_by_key(|&style| share(style)) else { return 0 };
    let paragraphs =
        lines.split(|line| line.trim_ascii().is_empty()).filter(|lines| !lines.is_empty());
    let paragraphs: Vec<usize> = paragraphs.map(<[_]>::len).collect();

    // A title has several words. It is written unlike the rest, or is out of order above a gap.
    let is_title = |&index: &usize| {
        let (own, is_sentence) = (styles[index], is_explained(texts[index]));
        let stands_apart = index == 0 && texts.len() > 1 && matches!(paragraphs[..], [1, _]);
        let is_capitalised = |style: Style| style.has_capitals && style.has_small;
        let is_unlike = is_capitalised(own) && !is_capitalised(usual)
            || usual.sign.is_none() && (is_sentence && own.has_small || share(usual) >= 10);
        let is_out_of_order = || is_sentence && first_word(0) > first_word(1);
        own.sign.is_some() && (is_unlike || stands_apart && (own != usual || is_out_of_order()))
    };
    (0..texts.len()).take_while(is_title).count()
}
