//! Cuts the input into records, and a record into cells.

use std::borrow::Cow;
use std::cell::RefCell;
use std::io::{Cursor, SeekFrom};

use anyhow::{Result, ensure};
use common::{LINE_LIMIT, Lines};
use csv::{Position, Reader, ReaderBuilder, StringRecord};

use super::numbers::{expected, is_number};

/// A row may have as many cells as a spreadsheet's can.
const MOST_CELLS: usize = 16_384;

pub type Cells<'a> = Vec<Cow<'a, str>>;

#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(u8)]
pub enum Separator {
    Bar = b'|',
    Semicolon = b';',
    Tab = b'\t',
    Comma = b',',
    Spaces = b' ',
}

thread_local! {
    /// A reader is slow to make, so each separator keeps its own.
    static READERS: RefCell<[Reader<Cursor<String>>; 5]> = RefCell::new(Separator::ALL.map(|by| {
        ReaderBuilder::new().delimiter(by as u8).has_headers(false).flexible(true).from_reader(Cursor::default())
    }));
}

impl Separator {
    /// The surest come first: a comma may be a decimal mark, and a space part of a label.
    pub const ALL: [Self; 5] = [Self::Bar, Self::Semicolon, Self::Tab, Self::Comma, Self::Spaces];

    /// The first that cuts the text into two cells that `are_values`. Between spaces, they must touch.
    pub fn giving_two(text: &str, are_values: fn(&str) -> bool) -> Option<Self> {
        Self::ALL.into_iter().find(|&by| {
            let values: Vec<bool> = by.cells(text).iter().map(|cell| are_values(cell)).collect();
            match by {
                Self::Spaces => values.windows(2).any(|pair| pair == [true, true]),
                _ => values.into_iter().filter(|&is_a_value| is_a_value).count() >= 2,
            }
        })
    }

    pub fn of_row(text: &str) -> Option<Self> {
        Self::giving_two(text, is_number)
    }

    /// The cells, without their quotes or the spaces around them.
    pub fn cells(self, text: &str) -> Cells<'_> {
        let text = if self == Self::Bar { text.trim_ascii().trim_matches('|') } else { text };
        let is_kept = |cell: &Cow<str>| self != Self::Spaces || !cell.is_empty();
        let is_a_gap =
            |sign| sign == char::from(self as u8) || (self == Self::Spaces && sign == '\t');
        if text.contains('"') {
            let cells = self.unquoted(text.replace(is_a_gap, &char::from(self as u8).to_string()));
            let cells = cells.iter().map(|cell| cell.trim_matches([' ', '"']).to_string().into());
            return cells.filter(is_kept).take(MOST_CELLS).collect();
        }
        let cells = text.split(is_a_gap).map(|cell| cell.trim_ascii().into());
        cells.filter(is_kept).take(MOST_CELLS).collect()
    }

    fn unquoted(self, text: String) -> StringRecord {
        READERS.with_borrow_mut(|readers| {
            let reader = &mut readers[Self::ALL.iter().take_while(|&&by| by != self).count()];
            *reader.get_mut() = Cursor::new(text);
            reader.seek_raw(SeekFrom::Start(0), Position::new()).expect("a cursor can seek");
            reader.records().flatten().next().unwrap_or_default()
        })
    }
}

/// How many cells there are, not counting empty ones at the end.
pub fn width(cells: &Cells) -> usize {
    cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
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
        let is_cell = before.ends_with([',', ';', '#']) && !rest.starts_with("# ");
        let is_label = before.trim_end().ends_with(char::is_alphabetic)
            && rest[1..].starts_with(char::is_numeric);
        is_comment(rest) && !is_cell && !is_label && !has_an_open_quote(before)
    });
    comment.filter(|_| !text.starts_with('|')).map_or(text, |(before, _)| before)
}

/// Only a quote at the start of a cell opens, so the inch mark of `2" bolt` is just a character.
fn has_an_open_quote(text: &str) -> bool {
    let opens = |&(at, _): &(usize, &str)| at == 0 || text[..at].ends_with([',', ';', '\t']);
    let first = text.match_indices('"').find(opens);
    first.is_some_and(|(at, _)| text[at..].matches('"').count() % 2 == 1)
}

/// The current line, and the next ones too while a quoted cell is open. A comment after a row is
/// cut off. A row of empty cells, or the rule of a Markdown table, comes back empty.
pub fn record(lines: &mut Lines) -> Result<String> {
    let first = lines.number();
    let mut text = lines.text().to_string();
    if is_comment(&text) {
        return Ok(text);
    }
    let mut is_open = has_an_open_quote(without_comment(&text));
    while is_open {
        let goes_on = text.len() < LINE_LIMIT && lines.advance()?;
        ensure!(goes_on, lines.error_at(first, expected("a closing quote", &text)));
        text.extend([" ", lines.text()]);
        is_open = lines.text().matches('"').count().is_multiple_of(2);
    }
    let signs = if text.contains('|') { " \t|:+-" } else { " \t\x0c,;\"[]" };
    let row = without_comment(&text);
    text.truncate(if row.chars().all(|sign| signs.contains(sign)) { 0 } else { row.len() });
    Ok(text)
}
