//! Decides from a word list's first lines how all of its lines are laid out. The rules are those of the
//! manual's table, under "Word lists and trays".

use std::collections::HashSet;

use clap::ValueEnum;

use super::line::{
    ENDS, Style, WORDS_LOOKED_AT, has_a_definition_or_count, has_several_words, is_text,
    is_wordlike, words,
};
use super::title::title_above_the_words;

/// A list is of one kind even if one line in this many is not, as real files have a few odd lines.
const LINES_TO_A_STRAY: usize = 10;
/// The words of a list differ from each other. Labels such as `noun` come more often than this.
const MOST_REPEATS_OF_A_WORD: usize = 4;
/// What may stand between an entry and its definition, the likeliest first.
const SEPARATORS: [char; 4] = ['\t', ';', ',', ':'];

/// What the user says a list's entries are.
#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Entries {
    /// One a line; a definition or a count after it is left out
    Lines,
    /// All the words of a line, and not only its first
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

/// How a list is laid out.
pub struct ListShape {
    pub form: Form,
    /// The index of the first line below any title or count.
    pub start: usize,
}

impl ListShape {
    pub fn of(lines: &[&str], is_dic_file: bool, chosen: Option<Entries>) -> Self {
        let texts: Vec<&str> = lines.iter().copied().filter(|line| is_text(line)).collect();
        let wants_every_word = chosen == Some(Entries::Words);
        let count = count_above_the_words(&texts);
        if !wants_every_word && is_hunspell(&texts, count, is_dic_file) {
            return Self {
                form: Form::Hunspell,
                start: below(usize::from(count.is_some()), lines),
            };
        }

        let titles = match count {
            Some(_) => 1,
            None => title_above_the_words(lines, &texts, wants_every_word),
        };
        let body = &texts[titles..];
        let longer: Vec<&str> =
            body.iter().copied().filter(|line| has_several_words(line)).collect();
        let form = match chosen {
            Some(Entries::Lines) => Form::Entries(separator(&longer)),
            Some(Entries::Words) => Form::Rows,
            None if are_only_strays(longer.len(), body.len()) => Form::Plain,
            None if has_definitions_or_counts(&longer) => Form::Entries(separator(&longer)),
            None => Form::Rows,
        };
        Self { form, start: below(titles, lines) }
    }
}

/// The index of the line that follows the first few lines of text.
fn below(texts: usize, lines: &[&str]) -> usize {
    let with_text = (0..lines.len()).filter(|&index| is_text(lines[index]));
    with_text.take(texts).last().map_or(0, |index| index + 1)
}

fn are_only_strays(odd_lines: usize, all_lines: usize) -> bool {
    odd_lines * LINES_TO_A_STRAY <= all_lines
}

/// A first line that is only a number, and perhaps a comment.
fn count_above_the_words(texts: &[&str]) -> Option<usize> {
    texts.first()?.split('#').next()?.trim_ascii().parse().ok()
}

/// A Hunspell file has a count or is called `.dic`, and its stems have flags after a slash. With no
/// flags at all, it has fields after a tab, and its count must be right.
fn is_hunspell(texts: &[&str], count: Option<usize>, is_dic_file: bool) -> bool {
    let has = |sign: char| texts.iter().any(|line| line.contains(sign));
    match count {
        Some(count) => has('/') || (has('\t') && count == texts[1..].len()),
        None => is_dic_file && has('/'),
    }
}

/// Whether these lines of several words are entries with something after them, and not rows of words.
/// A definition does not always look like one, so half of them are enough.
fn has_definitions_or_counts(longer: &[&str]) -> bool {
    let (with, without): (Vec<&str>, Vec<&str>) =
        longer.iter().partition(|line| has_a_definition_or_count(line));
    with.len() >= without.len() || has_repeated_labels(longer)
}

/// `ant noun`, `bee noun`, and so on.
fn has_repeated_labels(longer: &[&str]) -> bool {
    let later_words = |line| words(line).skip(1).take(WORDS_LOOKED_AT);
    let later: Vec<&str> = longer.iter().copied().flat_map(later_words).collect();
    let different: HashSet<&&str> = later.iter().collect();
    later.len() > MOST_REPEATS_OF_A_WORD * different.len()
}

/// The sign that ends each line's entry. Nearly all have it, and one has it after its first word
/// or before a count, so it is not just a comma within their definitions.
fn separator(lines: &[&str]) -> Option<char> {
    SEPARATORS.into_iter().find(|&sign| {
        let lacking = lines.iter().filter(|line| !line.contains(sign)).count();
        let ends_an_entry =
            |line: &&str| Style::of(line).sign == Some(sign) || ends_in_count(line, sign);
        are_only_strays(lacking, lines.len()) && lines.iter().any(ends_an_entry)
    })
}

fn ends_in_count(line: &str, sign: char) -> bool {
    line.split_once(sign).is_some_and(|(_, rest)| rest.trim_matches(ENDS).parse::<f64>().is_ok())
}

impl Form {
    /// The line's one entry, which may be empty. `None` if each of its words is one.
    pub fn entry(self, line: &str) -> Option<&str> {
        let separator = match self {
            Self::Hunspell => return Some(stem(line)),
            Self::Entries(Some(sign)) => Some(sign),
            Self::Entries(None) => separator(&[line]).filter(|&sign| ends_in_count(line, sign)),
            Self::Plain if has_a_definition_or_count(line) => separator(&[line]),
            Self::Plain | Self::Rows => return None,
        };
        let text = without_its_rank(line);
        let phrase = separator.and_then(|sign| phrase_before(sign, text));
        Some(phrase.or(words(text).next()).unwrap_or(""))
    }
}

/// `ant` of Hunspell's `ant/S`.
fn stem(line: &str) -> &str {
    let is_of_the_licence = line.starts_with([' ', '\t']);
    let before_flags = line.split('/').next().filter(|_| !is_of_the_licence);
    before_flags.and_then(|text| words(text).next()).unwrap_or("")
}

/// `ant 310` of `1. ant 310`.
fn without_its_rank(line: &str) -> &str {
    let is_rank = |word: &&str| word.trim_end_matches(['.', ')']).parse::<u64>().is_ok();
    let rank = words(line).next().filter(is_rank).unwrap_or("");
    line.trim_start_matches(ENDS)[rank.len()..].trim_start_matches(ENDS)
}

/// `hong kong` of `hong kong;50`. It is one entry, and so adds no `hong`.
fn phrase_before(sign: char, text: &str) -> Option<&str> {
    let field = text.split_once(sign)?.0.trim_matches(ENDS);
    field.split_whitespace().nth(1).is_some_and(is_wordlike).then_some(field)
}
