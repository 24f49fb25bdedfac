//! A word list whose lines have one separator throughout is a table. Its words are in one column.

use super::line::{ENDS, are_only_strays, has_several_words, is_number};

/// The likeliest come first, as a comma may be part of a definition.
pub const SEPARATORS: [char; 5] = ['\t', '|', ';', ',', ':'];
/// What a column of words is called.
const HEADINGS: [&str; 7] = ["word", "words", "term", "entry", "headword", "lemma", "english"];
const MOST_LINES_TO_A_HEADER: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Table {
    separator: char,
    /// The index of the column of words.
    column: usize,
}

impl Table {
    /// The table that the lower half of these lines make, and the index of any line that names its columns.
    pub fn of(texts: &[&str]) -> Option<(Self, Option<usize>)> {
        let rows = &texts[texts.len() / 2..];
        SEPARATORS.into_iter().chain([' ']).find_map(|separator| {
            let lacking = rows.iter().filter(|row| !row.contains(separator)).count();
            let rows: Vec<Vec<&str>> =
                rows.iter().map(|row| cells(row, separator).collect()).collect();
            let is_mostly = |column: usize, fits: fn(&str) -> bool| {
                let cells = rows.iter().filter_map(|row| row.get(column));
                2 * cells.filter(|cell| fits(cell)).count() >= rows.len()
            };
            let holds_words =
                |&column: &usize| is_mostly(column, |it| !it.is_empty() && !is_number(it));
            let has_counts = |column: usize| is_mostly(column, is_number);
            let width =
                rows.iter().map(Vec::len).max().filter(|_| are_only_strays(lacking, rows.len()))?;
            let header = header(texts, separator, has_counts);
            let named =
                header.and_then(|index| cells(texts[index], separator).position(is_a_heading));
            let column = named.into_iter().chain(0..width).find(holds_words)?;
            // In `ANT an insect, small` the comma ends no entry. Spaces alone make no table.
            let mut entries = texts.iter().filter_map(|text| cells(text, separator).nth(column));
            let is_a_table = separator != ' ' && entries.any(|it| !has_several_words(it));
            (is_a_table || header.is_some()).then_some((Self { separator, column }, header))
        })
    }

    pub fn has_a_phrase_in(self, line: &str) -> bool {
        cells(line, self.separator).any(|cell| cell.contains(' '))
    }

    pub fn cell_of_the_word(self, line: &str) -> &str {
        cells(line, self.separator).nth(self.column).unwrap_or("")
    }
}

/// A separator between quotes ends no cell.
fn cells(line: &str, separator: char) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    let ends_a_cell = move |sign: char| {
        is_quoted ^= sign == '"';
        sign == separator && !is_quoted
    };
    let cells = line.trim_matches([' ', '|']).split(ends_a_cell).map(|it| it.trim_matches(ENDS));
    cells.filter(move |cell| separator != ' ' || !cell.is_empty())
}

fn is_a_heading(cell: &str) -> bool {
    HEADINGS.iter().any(|heading| heading.eq_ignore_ascii_case(cell))
}

/// A header is the last line above the numbers to have a name in their column. With no such column, it is
/// the first row, if that calls a column `word`.
fn header(texts: &[&str], separator: char, has_counts: impl Fn(usize) -> bool) -> Option<usize> {
    let top = texts[..texts.len() - 1].iter().take(MOST_LINES_TO_A_HEADER);
    let rows = top.map(|text| cells(text, separator).collect::<Vec<_>>());
    let rows: Vec<_> =
        rows.take_while(|row| row.len() < 2 || !row.iter().any(|it| is_number(it))).collect();
    let is_named = |row: &[&str]| row.len() > 1 && row.iter().any(|cell| is_a_heading(cell));
    let names_a_count = |row: &Vec<&str>| {
        let is_a_name = |at: usize| row[at].contains(char::is_alphabetic) && has_counts(at);
        row.len() > 1 && (0..row.len()).any(is_a_name) && (separator != ' ' || is_named(row))
    };
    let first =
        rows.iter().position(|row| is_named(row) || row.len() > 1 && !row[0].contains([' ', '=']));
    rows.iter()
        .rposition(names_a_count)
        .or(first.filter(|&at| separator != ' ' && is_named(&rows[at])))
}
