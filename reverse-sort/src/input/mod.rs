//! Reads points. The rows decide the layout; then what stands above them is read.

#[cfg(test)]
mod accounting;
mod cells;
mod decimal_mark;
mod header;
mod layout;
mod numbers;
mod rows;
mod sample;
#[cfg(test)]
mod tests;
mod textbook;
mod totals;

use anyhow::{Result, ensure};
use common::{LINE_LIMIT, Lines, SIZE_LIMIT, Source, counted, grouped, note, prompt};

use crate::lesson::sort::Point;
use cells::{Separator, is_comment, record, without_comment};
use header::Header;
use layout::{MOST_TITLES, Record, Start, TableShape};
use rows::Rows;

/// How many points the exam asks for.
pub const EXAM_COUNT: usize = 20;
pub const MOST_POINTS: usize = 10_000_000;

/// What the command line says of a file.
#[derive(Clone, Copy, Default)]
pub struct Demands {
    pub count: Option<usize>,
    pub columns: Option<[usize; 2]>,
    /// How many lines at the top are not read.
    pub skip: usize,
}

/// Reads every point of a file, and hands `remark` whatever the user should know about it.
pub fn read(
    source: Source,
    Demands { count, columns, skip }: Demands,
    mut remark: impl FnMut(String),
) -> Result<Vec<Point>> {
    let mut lines = Lines::new(source);
    while lines.number() < skip && lines.advance()? {}
    // The bytes since the last point.
    let mut idle = 0;
    let advance = |lines: &mut Lines, idle: &mut usize| {
        let problem = format_args!("expected a point, found more than {SIZE_LIMIT} without one");
        ensure!(*idle <= LINE_LIMIT + 1, lines.error(problem));
        lines.advance().inspect(|_| *idle += lines.text().len() + 1)
    };

    // Comments have no say in the layout, unless they are a header.
    let mut start = Vec::new();
    let mut comments = Vec::new();
    while start.len() < MOST_TITLES + 20
        && comments.len() < 1 << 20
        && (idle < LINE_LIMIT || start.is_empty())
        && advance(&mut lines, &mut idle)?
    {
        let line = lines.number();
        let text = record(&mut lines)?;
        if is_comment(&text) && !Header::of(&text).names_both() {
            comments.push(Record { line, text });
        } else if !text.is_empty() {
            start.push(Record { line, text });
        }
    }
    let found = Start::of(&start, &lines)?;
    let (first, promised) = found.pass_titles(&mut remark)?;
    let layout = found.shape(columns, &mut remark)?;
    let count_line = start.drain(..first).next_back().map_or(0, |record| record.line);
    let mut rows = Rows::new(count.unwrap_or(MOST_POINTS));
    for Record { line, text } in comments.into_iter().chain(start) {
        rows.read(layout, &text, line).map_err(|error| lines.error_at(line, error))?;
        idle = if rows.points.is_empty() { idle } else { 0 };
    }
    while advance(&mut lines, &mut idle)? {
        let line = lines.number();
        let before = rows.points.len();
        if !rows.read_plain_pair(lines.text(), line) {
            let text = record(&mut lines)?;
            rows.read(layout, &text, line).map_err(|error| lines.error_at(line, error))?;
        }
        idle = if rows.points.len() > before { 0 } else { idle };
    }

    let points = rows.finish(&lines, remark)?;
    if let Some(value) = promised.filter(|&count| count != points.len()) {
        let said = counted(value, "point");
        let found = grouped(points.len());
        let problem = format!("this count promises {said}, but the rows hold {found}");
        return Err(lines.error_at(count_line, problem));
    }
    with_count(points, count, &lines)
}

/// Prompts for points at a terminal. A mistyped line is asked for again.
pub fn ask(source: Source, count: Option<usize>) -> Result<Vec<Point>> {
    let mut lines = Lines::new(source);
    let mut rows = Rows::new(count.unwrap_or(EXAM_COUNT));
    while rows.points.len() < rows.most {
        let part = if rows.waiting.is_some() { "y of point" } else { "point" };
        prompt(format_args!("{part} {} of {}: ", rows.points.len() + 1, rows.most));
        if !lines.advance()? {
            note("");
            break;
        }
        let text = without_comment(lines.text());
        let mut tried = rows.clone();
        let separator = Separator::of_row(text).filter(|_| rows.waiting.is_none());
        let separator = separator.unwrap_or(Separator::Spaces);
        let columns = text.contains([',', ';', '|']).then_some([0, 1]);
        tried.mark = Default::default();
        match tried.read(
            TableShape { separator, columns, width: 2, fewest_cells: 2, is_numbered: false },
            text,
            lines.number(),
        ) {
            Ok(()) => rows = tried,
            Err(error) => note(format_args!("error: {error}\nType that line again.")),
        }
    }
    with_count(rows.finish(&lines, drop)?, count, &lines)
}

fn with_count(points: Vec<Point>, count: Option<usize>, lines: &Lines) -> Result<Vec<Point>> {
    let wanted = match count {
        Some(count) if count != points.len() => format!("exactly {}", counted(count, "point")),
        None if points.is_empty() => "points as x y pairs".to_string(),
        _ => return Ok(points),
    };
    let found = grouped(points.len());
    Err(lines.error(format_args!("expected {wanted}, but the input ends after {found}")))
}
