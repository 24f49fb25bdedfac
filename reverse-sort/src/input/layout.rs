//! Decides, from the start of a file, where the rows begin and which columns hold x and y.

use std::cmp::Reverse;

use anyhow::{Error, Result, bail, ensure};
use common::{Lines, quote};

use super::cells::{Separator, is_comment, width};
use super::header::Header;
use super::numbers::{FIX, expected, is_missing, is_number, looks_numeric};

pub const MOST_TITLES: usize = 100;
pub const CHOOSE: &str =
    "name x and y in a header, or pick them with --columns, as in --columns 2,3";

#[derive(Clone, Copy)]
pub struct TableShape {
    pub separator: Separator,
    /// The columns of x and y. With none, the numbers pair up as `scanf` reads them.
    pub columns: Option<[usize; 2]>,
    pub width: usize,
}

impl TableShape {
    /// Whether a comment could be a row: one that is commented out, labelled `#1`, or has `####`.
    pub fn fits_comment(self, comment: &str) -> bool {
        [comment, comment.trim_start_matches([' ', '#'])].into_iter().any(|text| {
            let cells = self.separator.cells(text);
            let is_value =
                |cell: &&str| is_number(cell) || cell.starts_with('#') || cell.is_empty();
            match self.columns {
                Some(columns) => {
                    width(&cells) > 1
                        && columns.iter().all(|&at| cells.get(at).is_some_and(is_value))
                }
                None => width(&cells) > 1 && cells.iter().all(is_value) || is_number(text),
            }
        })
    }
}

/// A line that is not empty, or several if a quoted cell runs on.
pub struct Record {
    pub line: usize,
    pub text: String,
}

/// A number above the rows, which says how many there are.
pub struct Count {
    pub line: usize,
    pub value: usize,
}

/// Takes out a header of numbers, such as the `,0,1` of pandas, and returns the columns that it
/// shows. Its signs are an empty corner, names that count from 0, and numbered rows below.
pub fn take_numbered_header(start: &mut Vec<Record>, lines: &Lines) -> Result<Option<[usize; 2]>> {
    let mut records = start.iter().enumerate().filter(|(_, record)| !is_comment(&record.text));
    let is_row_or_header =
        |text| Separator::of_row(text).is_some() || Header::of(text).names_both();
    let first = records.find(|(_, record)| is_row_or_header(&record.text));
    let (Some((index, Record { line, text })), Some((_, below))) = (first, records.next()) else {
        return Ok(None);
    };
    let Some(separator) = Separator::of_row(text) else { return Ok(None) };
    let cells = separator.cells(text);
    let below = separator.cells(&below.text);
    let ["", names @ ..] = &cells[..] else { return Ok(None) };
    if width(&below) != width(&cells) || below[0].is_empty() {
        return Ok(None);
    }
    let counts_from_0 = names.iter().enumerate().all(|(place, name)| *name == place.to_string());
    if counts_from_0 != is_number(below[0]) {
        let mut flags = format!("--skip {line}");
        if below.iter().filter(|cell| is_number(cell)).count() > 2 {
            flags += " and pick x and y, as in --columns 2,3";
        }
        let advice = format!("if it is a header, use {flags}; if a point, fill in its first cell");
        bail!(
            lines
                .error_at(*line, format!("{} could be a header or a point: {advice}", quote(text)))
        );
    }
    if !counts_from_0 {
        return Ok(None);
    }
    let columns = (names.len() == 2).then_some([1, 2]);
    start.remove(index);
    Ok(columns)
}

/// The row that stands for all: one with the fewest words, and of the commonest shape.
fn model(texts: &[&str]) -> Option<(usize, Separator)> {
    let shape = |text: &&str| Separator::of_row(text).map(|by| (by, by.cells(text).len()));
    let shapes: Vec<_> = texts.iter().map(shape).collect();
    let rank = |&(index, by): &(usize, Separator)| {
        let words = by.split(texts[index]).filter(|cell| !is_number(cell) && !cell.is_empty());
        let words = if texts[index].contains(char::is_alphabetic) { words.count() } else { 0 };
        (words > 0, Reverse(shapes.iter().filter(|&&other| other == shapes[index]).count()), words)
    };
    (0..texts.len()).filter_map(|index| Some((index, shapes[index]?.0))).min_by_key(rank)
}

/// Whether a line may be a row like `row`, perhaps with a slip in it. If so, it is no title.
fn could_be_row(text: &str, separator: Separator, row: &[&str], is_below_header: bool) -> bool {
    let cells = separator.cells(text);
    let values =
        || cells.iter().zip(row).filter(|(_, model)| is_number(model)).map(|(cell, _)| *cell);
    let is_as_wide = cells.len() == row.len() || width(&cells) == width(row);
    let own = Separator::of_row(text).map_or(Vec::new(), |own| own.cells(text));
    own.windows(2).any(|pair| is_number(pair[0]) && is_number(pair[1]))
        || is_as_wide
            && (is_below_header || values().any(looks_numeric) || values().all(is_missing))
        || width(&cells) == 1 && is_number(cells[0])
}

/// Reads what stands above the rows, and leaves only rows in `records`. `chosen` overrules a header.
pub fn decide(
    records: &mut Vec<Record>,
    chosen: Option<[usize; 2]>,
    lines: &Lines,
    mut remark: impl FnMut(String),
) -> Result<(TableShape, Option<Count>)> {
    let start = Start::new(records, lines);
    let header = start.header(chosen)?;
    let header_index = header.filter(|header| !header.is_comment).map(|header| header.index);
    let mut first = start.first_row(header_index)?;
    for (index, Record { line, text }) in records[..first].iter().enumerate() {
        if !is_comment(text) && Some(index) != header_index {
            let title = quote(text.trim());
            remark(format!("note: {}, line {line}: passed over {title} as a title", lines.name()));
        }
    }
    let columns = match chosen.or(header.map(|header| header.columns)) {
        Some(columns) => Some(columns),
        None => start.unnamed_columns()?,
    };
    let layout = TableShape { separator: start.separator, columns, width: width(&start.row) };
    let count = start.count(first, layout);
    if count.is_some() {
        first += 1;
    }
    // Below a header, a line is a row. To pass over it would pass over the header too.
    if header.is_none_or(|header| header.index > first) {
        start.ensure_is_no_title(first, layout)?;
    }
    records.drain(..first);
    Ok((layout, count))
}

/// The first records of a file, and the row among them that stands for all.
struct Start<'a> {
    records: &'a [Record],
    lines: &'a Lines,
    /// That row's index, its separator and its cells.
    model: usize,
    separator: Separator,
    row: Vec<&'a str>,
}

#[derive(Clone, Copy)]
struct FoundHeader {
    /// Its place among the records.
    index: usize,
    is_comment: bool,
    columns: [usize; 2],
}

impl<'a> Start<'a> {
    fn new(records: &'a [Record], lines: &'a Lines) -> Self {
        let texts: Vec<&str> = records.iter().map(|record| record.text.as_str()).collect();
        let lone_number = texts.iter().position(|text| is_number(text.trim()));
        let found = model(&texts).or(lone_number.map(|index| (index, Separator::Spaces)));
        if let Some((model, separator)) = found {
            return Self { records, lines, model, separator, row: separator.cells(texts[model]) };
        }
        // No row is whole, so an error is to come. A header still shows what a row should be like.
        let header = texts.iter().map(|text| Header::of(text)).find(Header::names_both);
        let Header { separator, names, .. } = header.unwrap_or_else(|| Header::of("x y"));
        Self { records, lines, model: texts.len(), separator, row: vec!["0"; names.len()] }
    }

    fn refusal(&self, index: usize, wanted: &str, advice: &str) -> Error {
        let Record { line, text } = &self.records[index];
        self.lines.error_at(*line, format!("{}; {advice}", expected(wanted, text)))
    }

    /// The last line above the rows that fits them; a comment only if no other does.
    fn header(&self, chosen: Option<[usize; 2]>) -> Result<Option<FoundHeader>> {
        let mut found: Option<FoundHeader> = None;
        let mut misfit = None;
        for (index, record) in self.records[..self.model].iter().enumerate() {
            let header = Header::of(&record.text);
            let is_comment = header.is_comment;
            match header.columns(&self.row) {
                Some(columns) if !is_comment => {
                    found = Some(FoundHeader { index, is_comment, columns });
                    misfit = None;
                }
                Some(columns) if found.is_none_or(|earlier| earlier.is_comment) => {
                    found = Some(FoundHeader { index, is_comment, columns });
                }
                None if header.misleads(&self.row) && chosen.is_none() => misfit = Some(index),
                _ => {}
            }
        }
        if let Some(index) = misfit {
            let wanted = "a header with one x and one y that fits the rows";
            bail!(self.refusal(index, wanted, &self.way_round(&self.records[index])));
        }
        Ok(found)
    }

    /// How to read the rows in spite of a header that does not fit them.
    fn way_round(&self, Record { line, text }: &Record) -> String {
        if width(&self.row) < 2 {
            return format!("to read the numbers as x, y, x, y and so on, use --skip {line}");
        }
        match Header::of(text).first_pair(&self.row) {
            Some([x, y]) => format!("pick one x and one y, as in --columns {},{}", x + 1, y + 1),
            None => "mend it, or give the numbers of their columns with --columns X,Y".into(),
        }
    }

    /// The index of the first record that is no title.
    fn first_row(&self, header: Option<usize>) -> Result<usize> {
        let is_row = |&index: &usize| {
            let text = &self.records[index].text;
            !is_comment(text) && could_be_row(text, self.separator, &self.row, header.is_some())
        };
        let below_header = header.map_or(0, |index| index + 1);
        let first = (below_header..self.model).find(is_row).unwrap_or(self.model);
        let wanted = format!("points within {MOST_TITLES} lines");
        ensure!(first <= MOST_TITLES, self.refusal(0, &wanted, "--skip N passes over more"));
        Ok(first)
    }

    /// Where nothing names the columns: none if the rows are bare numbers, or else the two numeric ones.
    fn unnamed_columns(&self) -> Result<Option<[usize; 2]>> {
        let row = &self.row;
        let has_only_numbers = row.iter().all(|cell| cell.is_empty() || is_number(cell));
        if has_only_numbers && matches!(self.separator, Separator::Spaces | Separator::Tab) {
            return Ok(None);
        }
        let numeric: Vec<usize> = (0..row.len()).filter(|&column| is_number(row[column])).collect();
        match numeric[..] {
            [x, y] if !row[x + 1..y].iter().any(|cell| looks_numeric(cell)) => Ok(Some([x, y])),
            _ => Err(self.refusal(
                self.model,
                "two columns of numbers",
                &format!("{CHOOSE}, or {FIX}"),
            )),
        }
    }

    /// A count is a whole number by itself, above rows that are all whole points.
    fn count(&self, index: usize, layout: TableShape) -> Option<Count> {
        let Record { line, text } = self.records[..self.model].get(index)?;
        let value = text.trim_matches([' ', '\t', ',', ';']).parse().ok()?;
        let mut rows = self.records[index + 1..].iter().filter(|row| !is_comment(&row.text));
        let are_whole =
            layout.columns.is_some() || rows.all(|row| Separator::of_row(&row.text).is_some());
        are_whole.then_some(Count { line: *line, value })
    }

    /// Refuses a first row that could as well be a title.
    fn ensure_is_no_title(&self, first: usize, layout: TableShape) -> Result<()> {
        let Some(Record { line, text }) = self.records[..self.model].get(first) else {
            return Ok(());
        };
        let has_only_numbers =
            self.separator.split(text).all(|cell| is_number(cell) || cell.is_empty());
        let has_two_numbers =
            Separator::of_row(text) == Some(self.separator) && layout.columns.is_some();
        if is_comment(text) || has_only_numbers || has_two_numbers {
            return Ok(());
        }
        let advice = format!("if this is a title, pass over it with --skip {line}");
        Err(self.refusal(first, "a point", &advice))
    }
}
