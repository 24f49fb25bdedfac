//! Decides from a word list's first lines how all of its lines are laid out. The rules are those of the
//! manual's table, under "Word lists and trays".

use std::collections::HashSet;

use anyhow::{Result, bail, ensure};
use clap::ValueEnum;
use common::quote;

use super::line::{
    ENDS, WORDS_LOOKED_AT, are_only_strays, has_a_definition_or_count, has_several_words,
    is_number, is_text, is_wordlike, words,
};
use super::table::{SEPARATORS, Table};

/// The words of a list differ from each other. Labels such as `noun` come more often than this.
const MOST_REPEATS_OF_A_WORD: usize = 4;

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
    /// One entry a line, followed by its definition or count, perhaps in a table.
    Entries(Option<Table>),
    /// Several words a line.
    Rows,
    /// A count, then `stem/FLAGS` and fields. Its licence's lines are indented.
    Hunspell,
}

/// The form of these lines, and the index of the first that is below any title, header or count.
pub fn shape(lines: &[&str], name: &str, chosen: Option<Entries>) -> Result<(Form, usize)> {
    let texts: Vec<&str> = lines.iter().copied().filter(|line| is_text(line)).collect();
    let count = texts.first().and_then(|text| text.split('#').next()?.trim_ascii().parse().ok());
    let (table, header) = Table::of(&texts).unzip();
    let (form, titles) = match (chosen, header.flatten()) {
        (None | Some(Entries::Lines), _) if is_hunspell(&texts, count, name) => (Form::Hunspell, 0),
        (Some(Entries::Words), Some(header)) => (Form::Rows, header + 1),
        // Above single words, a longer line is what the flag is for.
        (Some(Entries::Words), None) if !are_most(&texts, has_several_words) => (Form::Rows, 0),
        (Some(Entries::Words), None) => (Form::Rows, titles(lines, &texts)),
        (_, Some(header)) => (Form::Entries(table), header + 1),
        (Some(Entries::Lines), None) => (Form::Entries(table), titles(lines, &texts)),
        (None, None) => {
            let titles = titles(lines, &texts);
            (form_of(&texts[titles..], table, name)?, titles)
        }
    };
    let is_settled = chosen.is_some() && header.flatten().is_none();
    ensure!(
        is_settled || !matches!(form, Form::Entries(Some(Table { is_in_doubt: true, .. }))),
        "{name}: cannot tell which column of a row such as {} has the words. Give the table a header \
         with a name for each column, and call that one `word`",
        quote(texts[texts.len() - 1])
    );
    let with_text = (0..lines.len()).filter(|&index| is_text(lines[index]));
    let last_title = with_text.take(titles.max(count.iter().len())).last();
    Ok((form, last_title.map_or(0, |index| index + 1)))
}

/// How many of the `texts` are a title. A title has several words. It starts with a capital where most lines
/// do not, or has an empty line below it and is above single words. A capital and an empty line will do too,
/// unless every line has one below it.
fn titles(lines: &[&str], texts: &[&str]) -> usize {
    let blocks = lines.split(|line| line.trim_ascii().is_empty());
    let sizes = blocks.map(|block| block.iter().filter(|line| is_text(line)).count());
    let sizes: Vec<usize> = sizes.filter(|&size| size > 0).collect();
    let stands_apart = matches!(sizes[..], [1, _, ..]);
    let is_double_spaced =
        2 * sizes.iter().skip(1).filter(|&&size| size == 1).count() >= sizes.len();
    let is_unlike = |line: &str| is_capitalised(line) && !are_most(texts, is_capitalised);
    let is_apart = |line: &str| {
        stands_apart
            && (is_capitalised(line) && !is_double_spaced || !are_most(texts, has_several_words))
    };
    let is_title = |&(index, line): &(usize, &&str)| {
        has_several_words(line) && (is_unlike(line) || index == 0 && is_apart(line))
    };
    texts.iter().enumerate().take_while(is_title).count()
}

/// This looks at the lower half, which has no title.
fn are_most(texts: &[&str], fits: fn(&str) -> bool) -> bool {
    let below = &texts[texts.len() / 2..];
    2 * below.iter().filter(|text| fits(text)).count() > below.len()
}

fn is_capitalised(line: &str) -> bool {
    words(line)
        .next()
        .is_some_and(|it| it.contains(char::is_uppercase) && it.contains(char::is_lowercase))
}

/// Where lines have several words, those are either all entries, or the first is and the rest explain it.
fn form_of(body: &[&str], table: Option<Table>, name: &str) -> Result<Form> {
    let longer: Vec<&str> = body.iter().copied().filter(|line| has_several_words(line)).collect();
    let has_a_phrase = |line| table.is_some_and(|table| table.has_a_phrase_in(line));
    let explained =
        longer.iter().filter(|it| has_a_definition_or_count(it) || has_a_phrase(it)).count();
    let rows: Vec<Vec<&str>> =
        longer.iter().map(|line| words(line).take(WORDS_LOOKED_AT).collect()).collect();
    let later: Vec<&str> = rows.iter().flat_map(|row| row[1..].to_vec()).collect();
    let different = later.iter().collect::<HashSet<_>>().len();
    let has_repeats = rows.len() > 1 && !are_only_strays(later.len() - different, later.len());
    let has_labels =
        later.len() > MOST_REPEATS_OF_A_WORD * different || has_repeats && table.is_some();
    let has_columns =
        table.is_some() && rows.len() > 1 && rows.iter().all(|row| row.len() == rows[0].len());
    if are_only_strays(longer.len(), body.len()) {
        Ok(Form::Plain)
    } else if 2 * explained > longer.len() || has_labels {
        Ok(Form::Entries(table))
    } else if (has_repeats || has_columns) && !rows.concat().is_sorted() {
        bail!(
            "{name}: cannot tell whether all the words of a line such as {} belong to the list. If they do, add \
             --entries words. If only the first does, add --entries lines",
            quote(longer[0])
        )
    } else {
        Ok(Form::Rows)
    }
}

/// A Hunspell file has a count or is called `.dic`, and its stems have flags after a slash. With no
/// flags at all, it has fields after a tab, and its count must be right.
fn is_hunspell(texts: &[&str], count: Option<usize>, name: &str) -> bool {
    let has = |sign: char| texts.iter().any(|line| line.contains(sign));
    match count {
        Some(count) => has('/') || (has('\t') && count == texts[1..].len()),
        None => name.ends_with(".dic") && has('/'),
    }
}

impl Form {
    /// The line's one entry, which may be empty. `None` if each of its words is one.
    pub fn entry(self, line: &str) -> Option<&str> {
        match self {
            Self::Hunspell => Some(stem(line)),
            Self::Entries(Some(table)) => Some(word_or_phrase(table.cell_of_the_word(line))),
            Self::Rows => None,
            Self::Plain if !has_a_definition_or_count(line) => None,
            Self::Plain | Self::Entries(None) => Some(match line.split_once(SEPARATORS) {
                Some((cell, count)) if is_number(count.trim_matches(ENDS)) => word_or_phrase(cell),
                _ => first_word(line),
            }),
        }
    }
}

/// `ant` of Hunspell's `ant/S`.
fn stem(line: &str) -> &str {
    let is_of_the_licence = line.starts_with([' ', '\t']);
    let before_flags = line.split('/').next().filter(|_| !is_of_the_licence);
    before_flags.and_then(|text| words(text).next()).unwrap_or("")
}

/// `ant` of `1. ant 310`.
fn first_word(text: &str) -> &str {
    words(text).find(|word| !is_number(word)).unwrap_or("")
}

/// `hong kong` is one entry, and so adds no `hong`.
fn word_or_phrase(cell: &str) -> &str {
    let is_a_phrase = words(cell).filter(|word| is_wordlike(word)).nth(1).is_some();
    if is_a_phrase { cell.trim_matches(ENDS) } else { first_word(cell) }
}
