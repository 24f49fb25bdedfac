//! Cuts the input into records, and a record into cells.

use anyhow::{Result, ensure};
use common::{LINE_LIMIT, Lines};

use super::numbers::{Comma, expected, is_number};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Separator {
    Semicolon,
    Tab,
    Comma,
    Spaces,
}

impl Separator {
    /// The surest come first: a comma may be a decimal mark, and a space part of a label.
    pub const ALL: [Self; 4] = [Self::Semicolon, Self::Tab, Self::Comma, Self::Spaces];

    /// The first separator that gives the text two numbers. A row has one, and most titles none.
    pub fn of_row(text: &str) -> Option<Self> {
        let numbers = |by: &Self| by.cells(text).into_iter().filter(|cell| is_number(cell)).count();
        Self::ALL.into_iter().find(|by| !is_comment(text) && numbers(by) >= 2)
    }

    /// Semicolons exist to leave the comma free. Between spaces, it could separate points too.
    pub fn comma(self) -> Comma {
        match self {
            Self::Semicolon => Comma::Decimal,
            Self::Tab | Self::Comma => Comma::DecimalOrThousands,
            Self::Spaces => Comma::Refused,
        }
    }

    /// The cells, without their quotes or the spaces around them.
    pub fn split(self, text: &str) -> impl Iterator<Item = &str> {
        let signs = [";", "\t", ",", " \t"][self as usize];
        let mut is_quoted = quoting();
        let cells = text.split(move |sign| !is_quoted(sign) && signs.contains(sign));
        let cells = cells.filter(move |cell| self != Self::Spaces || !cell.is_empty());
        cells.map(|cell| cell.trim_ascii().trim_matches('"').trim_ascii())
    }

    /// As many cells as a spreadsheet can have, from the text's first group.
    pub fn cells(self, text: &str) -> Vec<&str> {
        self.split(groups(text).next().unwrap_or("")).take(16_384).collect()
    }
}

/// How many cells there are, not counting empty ones at the end.
pub fn width(cells: &[&str]) -> usize {
    cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
}

/// What stands in each pair of brackets of `(1, 2) (3, 4)`. Any other text is one group.
pub fn groups(text: &str) -> impl Iterator<Item = &str> {
    let ends = text.trim_matches([' ', '\t', ',', ';']);
    let bracketed = ends.starts_with(['(', '[']) && ends.ends_with([')', ']']);
    let groups = text.split(move |sign| bracketed && matches!(sign, ')' | ']'));
    let groups = groups
        .map(move |group| group.trim_start_matches(|sign| bracketed && " \t,;([".contains(sign)));
    groups.filter(|group| !group.is_empty())
}

/// A spreadsheet's errors, such as `#DIV/0!` and `#N/A`, are cells and not comments.
pub fn is_comment(text: &str) -> bool {
    let errors = ["N/A", "DIV/0!", "VALUE!", "REF!", "NAME?", "NUM!", "NULL!", "ERROR!"];
    let rest = text.trim_ascii_start().strip_prefix('#');
    rest.is_some_and(|rest| !errors.iter().any(|error| rest.starts_with(error)))
}

/// The text before any comment. The `#` of a label, as in `Site #3` or `,#ff0000`, starts none.
pub fn without_comment(text: &str) -> &str {
    let mut marks = text.match_indices('#').take(100).map(|(at, _)| text.split_at(at));
    let comment = marks.find(|(before, rest)| {
        let is_cell = before.ends_with([',', ';'])
            && rest[1..].starts_with(|c: char| c.is_alphanumeric() || c == '#')
            || before.ends_with('#');
        let is_label = before.trim_end().ends_with(char::is_alphabetic)
            && rest[1..].starts_with(char::is_numeric);
        is_comment(rest) && !is_cell && !is_label && !ends_in_quotes(before)
    });
    comment.map_or(text, |(before, _)| before)
}

/// Is given one character after another, and says whether a quote is then open. None opens
/// straight after a letter or digit, so the inch mark of `2" bolt` is only a character.
fn quoting() -> impl FnMut(char) -> bool {
    let mut is_open = false;
    let mut last = ' ';
    move |character| {
        if character == '"' {
            is_open = !is_open && !last.is_alphanumeric();
        }
        last = character;
        is_open
    }
}

fn ends_in_quotes(text: &str) -> bool {
    text.contains('"') && text.chars().map(quoting()).fold(false, |_, is_open| is_open)
}

/// The current line, and the next ones too while a quoted cell is open. A comment after a row is
/// cut off, and a row of empty cells comes back empty.
pub fn record(lines: &mut Lines) -> Result<String> {
    let first = lines.number();
    let mut text = lines.text().to_string();
    if is_comment(&text) {
        return Ok(text);
    }
    let mut is_open = ends_in_quotes(without_comment(&text))
        && text.split([',', ';', '\t']).any(|cell| cell.trim_ascii().starts_with('"'));
    while is_open {
        let goes_on = text.len() < LINE_LIMIT && lines.advance()?;
        ensure!(goes_on, lines.error_at(first, expected("a closing quote", &text)));
        text.extend([" ", lines.text()]);
        is_open = ends_in_quotes(&format!("\"{}", lines.text()));
    }
    let is_empty = without_comment(&text).chars().all(|sign| " \t\x0c,;\"[]".contains(sign));
    text.truncate(if is_empty { 0 } else { without_comment(&text).len() });
    Ok(text)
}
