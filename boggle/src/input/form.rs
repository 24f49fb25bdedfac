//! Decides from a word list's first lines how all of its lines are laid out.

use std::collections::HashSet;

use clap::ValueEnum;

use super::fold::fold;

/// Where a word may end.
const ENDS: [char; 7] = [' ', '\t', '\x0c', ',', ';', ':', '"'];
/// Words that few definitions do without.
const SMALL_WORDS: [&str; 12] =
    ["a", "an", "and", "as", "for", "in", "of", "or", "that", "the", "to", "with"];
const HEADINGS: [&str; 6] = ["word", "words", "term", "entry", "headword", "rank"];

/// What the user says a list's entries are.
#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Entries {
    /// One a line; a definition or a count after it is left out
    Lines,
    /// Every word of every line
    Words,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    /// One word a line. A stray longer line is judged by itself.
    Plain,
    /// One entry a line, followed by its definition or count, perhaps after this separator.
    Entries(Option<char>),
    /// Several words a line.
    Rows,
    /// A count, then `stem/FLAGS` and fields. Its licence's lines are indented.
    Hunspell,
}

impl Form {
    /// The form, and how many lines at the start are a title or a count. Blank lines are included.
    pub fn of(lines: &[&str], is_dic_file: bool, chosen: Option<Entries>) -> (Self, usize) {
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
        if (count.is_some() || is_dic_file) && has_fields() && chosen != Some(Entries::Words) {
            return (Self::Hunspell, if count.is_some() { start + 1 } else { 0 });
        }

        let titles = if count.is_some() { 1 } else { titles(&lines[start..], &texts, chosen) };
        let longer: Vec<&str> =
            texts[titles..].iter().copied().filter(|line| words(line).nth(1).is_some()).collect();
        // The words of a list differ from each other. Those of its explanations come again and
        // again.
        let later: Vec<&str> =
            longer.iter().flat_map(|line| words(line).skip(1).take(100)).collect();
        let repeats = later.len() > 4 * later.iter().collect::<HashSet<_>>().len();
        let explained = longer.iter().filter(|line| is_explained(line)).count();
        let form = match chosen {
            Some(Entries::Lines) => Self::Entries(separator(&longer)),
            None if 10 * longer.len() <= texts.len() - titles => Self::Plain,
            None if repeats || 2 * explained >= longer.len() => Self::Entries(separator(&longer)),
            _ => Self::Rows,
        };
        let mut text_ends = (1..).zip(lines).filter(|(_, line)| is_text(line)).map(|(end, _)| end);
        (form, titles.checked_sub(1).and_then(|last| text_ends.nth(last)).unwrap_or(0))
    }

    /// The line's one entry, or `None` if each of its words is one.
    pub fn entry(self, line: &str) -> Option<&str> {
        let separator = match self {
            Self::Hunspell if line.starts_with([' ', '\t']) => return Some(""),
            Self::Hunspell => {
                return line.split('/').next().and_then(|stem| words(stem).next()).or(Some(""));
            }
            Self::Entries(known) => {
                known.or_else(|| separator(&[line]).filter(|&sign| ends_in_count(line, sign)))
            }
            Self::Plain if is_explained(line) => separator(&[line]),
            Self::Plain | Self::Rows => return None,
        };
        // A rank may stand before the entry.
        let rank = words(line).next().filter(|word| is_rank(word));
        let text =
            line.trim_start_matches(ENDS)[rank.map_or(0, str::len)..].trim_start_matches(ENDS);
        // Up to a separator, `hong kong` is one entry, and so adds no `hong`.
        let field = separator
            .and_then(|sign| text.split_once(sign))
            .map(|(field, _)| field.trim_matches(ENDS));
        let phrase = field.filter(|field| field.split_whitespace().nth(1).is_some_and(is_wordlike));
        phrase.or(words(text).next()).or(Some(""))
    }
}

/// The sign that ends each line's entry. Nearly all have it, and one has it after its first word
/// or before a count, so it is not just a comma within their definitions.
fn separator(lines: &[&str]) -> Option<char> {
    ['\t', ';', ',', ':'].into_iter().find(|&sign| {
        10 * lines.iter().filter(|line| line.contains(sign)).count() >= 9 * lines.len()
            && lines.iter().any(|line| style(line).sign == Some(sign) || ends_in_count(line, sign))
    })
}

fn ends_in_count(line: &str, sign: char) -> bool {
    line.split_once(sign).is_some_and(|(_, rest)| rest.trim_matches(ENDS).parse::<f64>().is_ok())
}

fn is_wordlike(word: &str) -> bool {
    fold(&word.replace(['\'', '’', '-', '/'], "")).is_some()
}

pub fn is_comment(line: &str) -> bool {
    line.trim_ascii_start().starts_with('#')
}

pub fn words(line: &str) -> impl Iterator<Item = &str> {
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
    // `ant,a small insect`: the sign after the entry is not the one between the other words.
    let has_phrase = sign.is_some_and(|sign| {
        sign != ' ' && line.split(sign).skip(1).any(|cell| cell.trim_matches(ENDS).contains(' '))
    });
    !rest.is_empty()
        && (has_phrase
            || sign == Some(':')
            || !all.iter().copied().all(is_wordlike)
            || (has_capitals
                && !has_small
                && rest.iter().any(|word| word.contains(char::is_lowercase)))
            || (rest.iter().any(|word| SMALL_WORDS.contains(&&*word.to_lowercase()))
                && !all.is_sorted()))
}

/// How many of the first `texts` are a title. `lines` are the same, with the blank ones between.
fn titles(lines: &[&str], texts: &[&str], chosen: Option<Entries>) -> usize {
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
        let own = styles[index];
        let is_sentence = is_explained(texts[index]);
        let stands_apart = index == 0 && texts.len() > 1 && matches!(paragraphs[..], [1, _]);
        let is_capitalised = |style: Style| style.has_capitals && style.has_small;
        let is_unlike = is_capitalised(own) && !is_capitalised(usual)
            || chosen != Some(Entries::Words)
                && usual.sign.is_none()
                && (is_sentence && own.has_small || share(usual) >= 10);
        let is_out_of_order = || is_sentence && first_word(0) > first_word(1);
        own.sign.is_some() && (is_unlike || stands_apart && (own != usual || is_out_of_order()))
    };
    (0..texts.len()).take_while(is_title).count()
}
