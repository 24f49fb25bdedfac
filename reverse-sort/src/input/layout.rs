//! Decides, from the start of a file, where the rows begin and which columns hold x and y.

use std::cmp::Reverse;

use anyhow::{Result, bail, ensure};
use common::{Lines, quote};

use super::cells::{Separator, is_comment, width};
use super::header::Header;
use super::numbers::{FIX, expected, is_missing, is_number, looks_numeric};

pub const MOST_TITLES: usize = 100;
pub const CHOOSE: &str = "name x and y in a header, or pick them with --columns 2,3";

#[derive(Clone, Copy)]
pub struct Layout {
    pub separator: Separator,
    /// The columns of x and y. With none, the numbers pair up as `scanf` reads them.
    pub columns: Option<[usize; 2]>,
    pub width: usize,
}

impl Layout {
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

/// Takes out a header of numbers, such as the `,0,1` of pandas, and returns the columns that it
/// shows. Its signs are an empty corner, names that count from 0, and numbered rows below.
pub fn take_numbered_header(
    start: &mut Vec<(usize, String)>,
    lines: &Lines,
) -> Result<Option<[usize; 2]>> {
    let mut rows = start.iter().enumerate().filter(|(_, (_, text))| !is_comment(text));
    let first = rows
        .find(|(_, (_, text))| Separator::of_row(text).is_some() || Header::of(text).names_both());
    let Some(((at, (line, text)), (_, (_, below)))) = first.zip(rows.next()) else {
        return Ok(None);
    };
    let Some(by) = Separator::of_row(text) else { return Ok(None) };
    let (names, below) = (by.cells(text), by.cells(below));
    let Some((&"", names)) =
        names.split_first().filter(|_| width(&below) == width(&names) && !below[0].is_empty())
    else {
        return Ok(None);
    };
    let counts = names.iter().enumerate().all(|(place, name)| *name == place.to_string());
    let advice =
        format!("if it is a header, use --skip {line}; if a point, fill in its first cell");
    ensure!(
        counts == is_number(below[0]),
        lines.error_at(*line, format!("{} could be a header or a point: {advice}", quote(text)))
    );
    let columns = (counts && names.len() == 2).then_some([1, 2]);
    if counts {
        start.remove(at);
    }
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
    let values = || cells.iter().zip(row).filter(|pair| is_number(pair.1)).map(|pair| *pair.0);
    let is_as_wide = cells.len() == row.len() || width(&cells) == width(row);
    let own = Separator::of_row(text).map_or(Vec::new(), |own| own.cells(text));
    own.windows(2).any(|pair| is_number(pair[0]) && is_number(pair[1]))
        || is_as_wide
            && (is_below_header || values().any(looks_numeric) || values().all(is_missing))
        || width(&cells) == 1 && is_number(cells[0])
}

/// Reads what stands above the rows, and leaves only rows in `start`: each record's line and text.
/// Returns their layout, and the line and value of any count. `chosen` overrules a header.
pub fn decide(
    start: &mut Vec<(usize, String)>,
    chosen: Option<[usize; 2]>,
    lines: &Lines,
    mut remark: impl FnMut(String),
) -> Result<(Layout, Option<(usize, usize)>)> {
    let texts: Vec<&str> = start.iter().map(|(_, text)| text.as_str()).collect();
    let refuse = |index: usize, wanted: &str, advice: &str| {
        lines.error_at(start[index].0, format!("{}{advice}", expected(wanted, texts[index])))
    };
    let lone = || Some((texts.iter().position(|text| is_number(text.trim()))?, Separator::Spaces));
    let (at, separator) = model(&texts).or_else(lone).unwrap_or((texts.len(), Separator::Spaces));
    let row = separator.cells(texts.get(at).unwrap_or(&"0 0"));

    // The header is the last line above the rows that fits them; a comment only if no other does.
    let (mut header, mut named, mut misfit) = (None, None, None);
    for (index, line) in texts[..at].iter().map(|text| Header::of(text)).enumerate() {
        match line.columns(&row) {
            fit @ Some(_) if !line.is_comment => (header, named, misfit) = (Some(index), fit, None),
            fit @ Some(_) if header.is_none() => named = fit,
            None if line.misleads(&row) && chosen.is_none() => misfit = Some(index),
            _ => {}
        }
    }
    if let Some(index) = misfit {
        let advice = format!("; --skip {} passes over it", start[index].0);
        bail!(refuse(index, "a header with one x and one y that fits the rows", &advice));
    }
    let is_row = |&index: &usize| {
        !is_comment(texts[index]) && could_be_row(texts[index], separator, &row, header.is_some())
    };
    let mut first = (header.map_or(0, |index| index + 1)..at).find(is_row).unwrap_or(at);
    ensure!(
        first <= MOST_TITLES,
        refuse(0, &format!("points within {MOST_TITLES} lines"), "; --skip N passes over more")
    );
    for index in (0..first).filter(|&index| !is_comment(texts[index]) && Some(index) != header) {
        let (name, line, title) = (lines.name(), start[index].0, quote(texts[index].trim()));
        remark(format!("note: {name}, line {line}: passed over {title} as a title"));
    }

    let numeric = Vec::from_iter((0..row.len()).filter(|&column| is_number(row[column])));
    let is_blank = matches!(separator, Separator::Spaces | Separator::Tab);
    let columns = match (chosen.or(named), &numeric[..]) {
        (Some(columns), _) => Some(columns),
        (None, all) if is_blank && row.iter().filter(|c| !c.is_empty()).count() == all.len() => {
            None
        }
        (None, &[x, y]) if !row[x + 1..y].iter().any(|cell| looks_numeric(cell)) => Some([x, y]),
        _ => bail!(refuse(at, "two columns of numbers", &format!("; {CHOOSE}, or {FIX}"))),
    };

    // A count is a whole number by itself, above rows that are all whole points.
    let mut rows = texts.iter().skip(first + 1).filter(|text| !is_comment(text));
    let are_whole = rows.all(|text| columns.is_some() || Separator::of_row(text).is_some());
    let count = start.get(first).filter(|_| first < at && are_whole).and_then(|(line, text)| {
        Some((*line, text.trim_matches([' ', '\t', ',', ';']).parse().ok()?))
    });
    first += usize::from(count.is_some());
    let is_whole =
        |text: &str| separator.split(text).all(|cell| is_number(cell) || cell.is_empty());
    let is_row_like = |text: &str| {
        is_whole(text) || Separator::of_row(text) == Some(separator) && columns.is_some()
    };
    if first < at && !is_comment(texts[first]) && !is_row_like(texts[first]) {
        let advice = format!("; if this is a title, pass over it with --skip {}", start[first].0);
        bail!(refuse(first, "a point", &advice));
    }
    let layout = Layout { separator, columns, width: width(&row) };
    start.drain(..first);
    Ok((layout, count))
}
