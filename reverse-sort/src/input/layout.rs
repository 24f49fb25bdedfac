//! Decides, from the start of a file, where the rows begin and which columns hold x and y.
//!
//! The first line with two numbers shows what a row is like. Above it, a line of names is a header, a
//! number is a count, a line that looks like a row is refused, and only what is left is a title.

use anyhow::{Error, Result, bail, ensure};
use common::{Lines, is_missing_value, quote};

use super::cells::{Cells, Separator, is_comment, width};
use super::header::{Header, PANDAS};
use super::numbers::{FIX, expected, is_number, looks_numeric};
use super::sample::{Sample, as_row};
use super::textbook;

pub const MOST_TITLES: usize = 100;
const TURN_IT: &str = "write one point on each line, as a spreadsheet's Transpose does";

/// Is told what the user should know.
pub type Remark<'a> = &'a mut dyn FnMut(String);

#[derive(Clone, Copy)]
pub struct TableShape {
    pub separator: Separator,
    /// The columns of x and y. With none, the numbers pair up as `scanf` reads them.
    pub columns: Option<[usize; 2]>,
    pub width: usize,
    /// A row may leave out the notes at its end.
    pub fewest_cells: usize,
    /// Whether the first column counts the rows.
    pub is_numbered: bool,
}

/// The advice for a table with too many columns. It has an example only where that is likely to be right.
pub fn how_to_choose(is_numbered: bool) -> String {
    let flag = if is_numbered {
        "--columns, as in --columns 2,3"
    } else {
        "--columns X,Y, counted from 1"
    };
    format!("name x and y in a header, or pick them with {flag}")
}

/// A line that is not empty, or several if a quoted cell runs on.
pub struct Record {
    pub line: usize,
    pub text: String,
}

/// The first records of a file, and the row among them that stands for all.
pub struct Start<'a> {
    records: &'a [Record],
    lines: &'a Lines,
    /// That row's index, its separator, its cells, and which of those are numbers.
    model: usize,
    separator: Separator,
    row: Cells<'static>,
    numeric: Vec<usize>,
    /// The header's index, and its names.
    header: Option<(usize, Header)>,
    /// That row with those below it.
    sample: Sample<'a>,
}

impl<'a> Start<'a> {
    pub fn of(records: &'a [Record], lines: &'a Lines) -> Result<Self> {
        let mut rows = (0..records.len()).filter_map(|at| Some((at, as_row(&records[at].text)?)));
        let mut first = rows.next();
        // A header of numbers has nothing above the rows' own labels.
        if let (Some((index, (_, cells))), Some(below)) = (&first, rows.next())
            && cells[0].is_empty()
            && width(cells) == width(&below.1.1)
            && (is_number(&below.1.1[0]) || *cells == PANDAS)
        {
            let is_numbered =
                is_number(&below.1.1[0]) || rows.any(|(_, (_, row))| is_number(&row[0]));
            let Record { line, text } = &records[*index];
            let advice = format!("use --skip {line} and pick x and y, as in --columns 2,3");
            let doubt = format!("{} could be a point, if you fill in its first cell", quote(text));
            let problem = lines.error_at(*line, format!("{doubt}. If it is a header, {advice}"));
            ensure!(is_numbered && *cells == PANDAS, problem);
            first = Some(below);
        }
        // With no such row, the numbers stand alone, or else an error is to come.
        let alone = records.iter().position(|record| is_number(record.text.trim()));
        let unseen = (Separator::Spaces, vec!["0".into(); if alone.is_some() { 1 } else { 2 }]);
        let (model, (separator, row)) = first.unwrap_or((alone.unwrap_or(records.len()), unseen));
        let sample = Sample::of(records[model..].iter().map(|record| record.text.as_str()));
        let mut numeric: Vec<usize> = (0..row.len()).filter(|&it| is_number(&row[it])).collect();
        // In `1. 3 4`, the first number only looks like a coordinate.
        if numeric.len() == 3 && row[0].ends_with('.') && sample.is_numbered() {
            numeric.remove(0);
        }
        let mut start =
            Self { records, lines, model, separator, row, numeric, header: None, sample };
        let wanted = format!("points within {MOST_TITLES} lines");
        ensure!(model <= MOST_TITLES, start.refusal(0, &wanted, "; --skip N passes over more"));
        start.header = start.find_header();
        Ok(start)
    }

    fn refusal(&self, index: usize, wanted: &str, advice: &str) -> Error {
        let Record { line, text } = &self.records[index];
        self.lines.error_at(*line, format!("{}{advice}", expected(wanted, text)))
    }

    fn is_comment(&self, index: usize) -> bool {
        is_comment(&self.records[index].text)
    }

    /// The last line to name x and y, which is a comment only if it fits and no other does. Failing that,
    /// the line above the rows, if it has a different name for each column.
    fn find_header(&self) -> Option<(usize, Header)> {
        let above = || (0..self.model).map(|index| (index, Header::of(&self.records[index].text)));
        let is_plain = |(index, _): &(usize, Header)| !self.is_comment(*index);
        let is_named = |found @ (_, header): &(usize, Header)| {
            header.columns_in(&self.row).is_some()
                || header.names_both() && header.is_a_list && is_plain(found)
        };
        if let Some(named) = above().filter(is_named).max_by_key(is_plain) {
            return Some(named);
        }
        let is_text = |(_, Header { names, .. }): &(usize, Header)| {
            !names.iter().any(|it| looks_numeric(it))
                && names.windows(2).all(|pair| pair[0] != pair[1])
        };
        let (index, header) = above().filter(is_plain).rfind(is_text)?;
        let (names, width) = (&header.names, width(&self.row));
        let fits = names.len() == width || self.numeric.len() > 2 && names.len() + 1 >= width;
        (fits && (header.is_a_list || header.by == self.separator)).then_some((index, header))
    }

    /// Whether a line has one word above each of some columns of numbers, as `,um,um` does.
    fn are_units(&self, text: &str) -> bool {
        let is_a_unit = |(column, cell): (usize, &str)| {
            let is_in_place = self.numeric.contains(&column) || self.separator == Separator::Spaces;
            is_in_place
                && !is_missing_value(cell)
                && !cell.contains(|it: char| it.is_ascii_digit() || " #".contains(it))
        };
        let cells = self.separator.cells(text);
        cells.iter().map(|it| &**it).enumerate().filter(|(_, it)| !it.is_empty()).all(is_a_unit)
    }

    /// Reads what stands above the rows. Returns the index of the first, and any count of them.
    pub fn pass_titles(&self, remark: Remark) -> Result<(usize, Option<usize>)> {
        let header = self.header.as_ref().map(|(index, _)| *index);
        for index in (0..self.model).filter(|&it| Some(it) != header) {
            let Record { line, text } = &self.records[index];
            let alone = text.trim_matches([' ', '\t', ',', ';']);
            let like_data = Separator::giving_two(&textbook::first_row(text), looks_numeric);
            let mut kind = "a title";
            if self.is_comment(index) {
                kind = "a comment";
            } else if header.is_some_and(|header| index < header) {
                // Above a header, every line is a title.
            } else if header.is_some_and(|header| index == header + 1) && self.are_units(text) {
                kind = "units";
            } else if is_number(alone) {
                let is_whole = |it: &Record| is_comment(&it.text) || as_row(&it.text).is_some();
                let count =
                    alone.parse().ok().filter(|_| self.records[index + 1..].iter().all(is_whole));
                return Ok((index + usize::from(count.is_some()), count));
            } else if header.is_some() && self.model < self.records.len() {
                return Ok((index, None));
            } else if header.is_some() || like_data.is_some() {
                bail!(self.refusal(index, "a point", "; write two numbers, with no letters"));
            } else if width(&self.separator.cells(text)) == width(&self.row)
                && (Header::of(text).is_a_list || text.contains(char::is_numeric))
            {
                let advice = format!("; if this is a title, pass over it with --skip {line}");
                bail!(self.refusal(index, "a point", &advice));
            }
            let (file, title) = (self.lines.name(), quote(text.trim()));
            remark(format!("note: {file}, line {line}: passed over {title} as {kind}"));
        }
        Ok((self.model, None))
    }

    /// `chosen` overrules a header.
    pub fn shape(&self, chosen: Option<[usize; 2]>, remark: Remark) -> Result<TableShape> {
        let Self { separator, ref row, .. } = *self;
        let is_bare = row.iter().filter(|cell| !cell.is_empty()).count() == self.numeric.len();
        self.look_for_names_among_the_rows(chosen.is_some(), remark)?;
        let is_numbered = self.sample.is_numbered();
        let mut advice = format!("; {}, or {FIX}", how_to_choose(is_numbered));
        if self.sample.len() == 2 && !is_numbered {
            advice += &format!(". If these two rows are x and y, {TURN_IT}");
        }
        let columns = match (&self.header, &self.numeric[..]) {
            _ if chosen.is_some() => chosen,
            _ if self.model == self.records.len() => None,
            (Some(header), _) => Some(self.columns_under(header, remark)?),
            (_, [_, _]) if is_bare && separator == Separator::Tab => None,
            _ if is_bare && separator == Separator::Spaces => None,
            (_, &[x, y]) if !row[x + 1..y].iter().any(|cell| looks_numeric(cell)) => Some([x, y]),
            _ => bail!(self.refusal(self.model, "two columns of numbers", &advice)),
        };
        // Between spaces, any cell may be the one that is left out, and not only the last.
        let has_cells = separator != Separator::Spaces;
        let last_number = self.numeric.last().filter(|_| has_cells);
        let fewest_cells = last_number.map_or(width(row), |last| last + 1);
        let header = self.header.as_ref().filter(|_| has_cells);
        let width = header.map_or(0, |(_, header)| header.names.len()).max(width(row));
        Ok(TableShape { separator, columns, width, fewest_cells, is_numbered })
    }

    /// With no header for x and y, the first column or the first row may hold names, and so no point.
    fn look_for_names_among_the_rows(
        &self,
        has_chosen_columns: bool,
        remark: Remark,
    ) -> Result<()> {
        let Some(Record { line, text }) = self.records.get(self.model) else { return Ok(()) };
        if self.header.as_ref().is_some_and(|(_, header)| header.names_both()) {
            return Ok(());
        }
        if !has_chosen_columns && self.sample.is_on_its_side() {
            let problem =
                format!("this table is on its side, with a row for x and one for y: {TURN_IT}");
            bail!(self.lines.error_at(*line, problem));
        }
        if self.header.is_some() {
            return Ok(());
        }
        let has_a_label = self.numeric.first() > Some(&0);
        let row = quote(text);
        if has_a_label && self.sample.starts_with_years() {
            let problem = format!(
                "{row} could be a header of years. If it is, use --skip {line}. If it is a point, put a \
                 header above it"
            );
            bail!(self.lines.error_at(*line, problem));
        }
        if self.sample.starts_with_years() || has_a_label && self.sample.starts_unlike_the_rest() {
            let advice = format!("if it is a header, use --skip {line}");
            remark(format!(
                "note: {}, line {line}: {row} was read as a point; {advice}",
                self.lines.name()
            ));
        }
        Ok(())
    }

    fn columns_under(&self, found: &(usize, Header), remark: Remark) -> Result<[usize; 2]> {
        let (index, header @ Header { names, axes: [xs, ys], .. }) = found;
        if let Some(columns) = header.columns_in(&self.row) {
            return Ok(columns);
        }
        let line = self.records[*index].line;
        let fits = names.len() == width(&self.row);
        let contradicts = |x, y| xs.contains(&y) || ys.contains(&x) || header.names_both();
        let advice = match (&self.numeric[..], xs.first(), ys.first()) {
            (&[x, y], ..) if fits && !(header.is_a_list && contradicts(x, y)) => {
                let (name, file) = (quote(&names[x]), self.lines.name());
                let advice = format!("--columns {},{} takes it as y", y + 1, x + 1);
                remark(format!("note: {file}, line {line}: we took {name} as x; {advice}"));
                return Ok([x, y]);
            }
            ([_], ..) => format!("; to pair the numbers as x and y, use --skip {line}"),
            (_, Some(x), Some(y)) if fits => {
                format!("; pick them, as in --columns {},{}", x + 1, y + 1)
            }
            (_, None, None) => format!("; use --columns X,Y, or --skip {line} if this is a title"),
            _ => "; mend it, or give the numbers of their columns with --columns X,Y".into(),
        };
        Err(self.refusal(*index, "a header with one x and one y that fits the rows", &advice))
    }
}
