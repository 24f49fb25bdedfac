//! A word list whose lines have one separator throughout is a table. Its words are in one column.

use std::collections::HashSet;

use common::is_missing_value;

use super::line::{ENDS, are_only_strays, has_several_words, is_number, is_wordlike};

/// The likeliest come first, as a comma may be part of a definition.
pub const SEPARATORS: [char; 5] = ['\t', '|', ';', ',', ':'];
/// What a column of words is called.
const HEADINGS: [&str; 7] = ["word", "words", "term", "entry", "headword", "lemma", "english"];
const MOST_LINES_TO_A_HEADER: usize = 6;
/// So many columns are compared, and a huge line then costs no more.
const MOST_RIVALS: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Table {
    separator: char,
    /// The index of the column of words.
    column: usize,
    /// Whether another column could as well be that one.
    pub is_in_doubt: bool,
}

impl Table {
    /// The table that the lower half of these lines make, and the index of any line that names its columns.
    pub fn of(texts: &[&str]) -> Option<(Self, Option<usize>)> {
        SEPARATORS.into_iter().chain([' ']).find_map(|separator| {
            let lower = &texts[texts.len() / 2..];
            let lacking = |rows: &[&str]| rows.iter().filter(|it| !it.contains(separator)).count();
            // Even a short table may have one line of another kind.
            let has_one_stray = texts.len() > 2 && lacking(texts) == 1;
            if lower.is_empty() || !are_only_strays(lacking(lower), lower.len()) && !has_one_stray {
                return None;
            }
            let lower = Columns::of(lower, separator);
            let header = header(texts, separator, &lower);
            let body = Columns::of(&texts[header.map_or(0, |index| index + 1)..], separator);
            let names: Option<Vec<&str>> = header.map(|at| cells(texts[at], separator).collect());
            let named = names.as_ref().and_then(|names| named_column(names, &lower, &body));
            let (column, is_in_doubt) = named.or_else(|| {
                let first = (0..lower.width()).find(|&column| lower.holds_words(column))?;
                Some((first, body.has_a_rival(first, header.is_some())))
            })?;
            // In `ANT an insect, small` the comma ends no entry. Spaces alone make no table.
            let mut entries = texts.iter().filter_map(|text| cells(text, separator).nth(column));
            let is_a_table = separator != ' ' && entries.any(|it| !has_several_words(it));
            let has_labels_first = is_in_doubt && body.are_of_one_width();
            (is_a_table || header.is_some() || has_labels_first)
                .then_some((Self { separator, column, is_in_doubt }, header))
        })
    }

    pub fn has_a_phrase_in(self, line: &str) -> bool {
        cells(line, self.separator).any(|cell| cell.contains(' '))
    }

    pub fn cell_of_the_word(self, line: &str) -> &str {
        cells(line, self.separator).nth(self.column).unwrap_or("")
    }
}

/// Some rows of a table, cut into cells.
struct Columns<'a>(Vec<Vec<&'a str>>);

impl<'a> Columns<'a> {
    fn of(texts: &[&'a str], separator: char) -> Self {
        Self(texts.iter().map(|text| cells(text, separator).collect()).collect())
    }

    fn width(&self) -> usize {
        self.0.iter().map(Vec::len).max().unwrap_or(0)
    }

    fn are_most(&self, fits: impl Fn(&[&str]) -> bool) -> bool {
        2 * self.0.iter().filter(|row| fits(row)).count() > self.0.len()
    }

    fn are_of_one_width(&self) -> bool {
        let width = self.width();
        self.are_most(|row| row.len() == width)
    }

    /// R puts no name above the column of the rows' own names.
    fn are_one_wider_than(&self, names: &[&str]) -> bool {
        self.are_most(|row| row.len() == names.len() + 1 && !row[names.len()].is_empty())
    }

    fn column(&self, column: usize) -> impl Iterator<Item = &'a str> {
        self.0.iter().filter_map(move |row| row.get(column).copied())
    }

    fn is_mostly(&self, column: usize, fits: fn(&str) -> bool) -> bool {
        2 * self.column(column).filter(|cell| fits(cell)).count() >= self.0.len()
    }

    fn holds_words(&self, column: usize) -> bool {
        self.is_mostly(column, |it| !it.is_empty() && !is_number(it))
    }

    /// A list's words differ from each other, where labels such as `noun` repeat.
    fn different_words(&self, column: usize) -> usize {
        let words = self.column(column).filter(|it| is_wordlike(it) && !is_missing_value(it));
        words.collect::<HashSet<_>>().len()
    }

    /// Whether a later column has as many different words. With no header, the words are expected to come
    /// first, so it must have a third more.
    fn has_a_rival(&self, column: usize, has_a_header: bool) -> bool {
        let own = self.column(column).collect::<HashSet<_>>().len();
        let mut later =
            (column + 1..self.width().min(MOST_RIVALS)).map(|it| self.different_words(it));
        later.any(|rival| if has_a_header { rival >= own } else { 3 * rival >= 4 * own })
    }
}

/// The column that the header calls `word`, and whether that is in doubt.
fn named_column(names: &[&str], lower: &Columns, body: &Columns) -> Option<(usize, bool)> {
    let named = names.iter().position(|name| is_a_heading(name))?;
    // A header that is one name short may lack its first or its last.
    let shifted = body.are_one_wider_than(names).then_some(named + 1);
    let fitting: Vec<usize> =
        shifted.into_iter().chain([named]).filter(|&column| lower.holds_words(column)).collect();
    let best = fitting.iter().copied().max_by_key(|&column| body.different_words(column))?;
    let is_as_good = |&it: &usize| body.different_words(it) == body.different_words(best);
    Some((best, fitting.iter().copied().filter(is_as_good).count() > 1))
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

/// A header stands above the numbers, with a name in their column. Of several such lines, it is the first to
/// call a column `word`, or else the last. With no numbers, it is the first row, if that calls a column `word`.
fn header(texts: &[&str], separator: char, lower: &Columns) -> Option<usize> {
    let top = texts[..texts.len() - 1].iter().take(MOST_LINES_TO_A_HEADER);
    let rows = top.map(|text| cells(text, separator).collect::<Vec<_>>());
    let rows: Vec<_> =
        rows.take_while(|row| row.len() < 2 || !row.iter().any(|it| is_number(it))).collect();
    let is_named = |row: &[&str]| row.len() > 1 && row.iter().any(|cell| is_a_heading(cell));
    let names_a_count = |row: &Vec<&str>| {
        let shift = usize::from(lower.are_one_wider_than(row));
        let is_a_name = |at: usize| {
            row[at].contains(char::is_alphabetic)
                && !is_missing_value(row[at])
                && (at..=at + shift).any(|column| lower.is_mostly(column, is_number))
        };
        row.len() > 1 && (0..row.len()).any(is_a_name) && (separator != ' ' || is_named(row))
    };
    let first =
        rows.iter().position(|row| is_named(row) || row.len() > 1 && !row[0].contains([' ', '=']));
    let named = rows.iter().position(|row| names_a_count(row) && is_named(row));
    named
        .filter(|_| separator != ' ')
        .or(rows.iter().rposition(names_a_count))
        .or(first.filter(|&at| separator != ' ' && is_named(&rows[at])))
}
