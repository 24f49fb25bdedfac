//! Reads points: titles and a header first, then rows that all have one layout.

mod cells;
mod header;
mod numbers;
mod preamble;
mod rows;
mod stream;
#[cfg(test)]
mod tests;

use anyhow::{Result, anyhow, ensure};
use common::{LINE_LIMIT, Lines, Source, counted, grouped, note, prompt, quote};

use crate::lesson::sort::Point;
use cells::Separator;
use rows::Rows;

/// How many points the exam asks for.
pub const EXAM_COUNT: usize = 20;
pub const MOST_POINTS: usize = 10_000_000;
const NO_POINT_IN_SIGHT: &str = "expected a point, found more than 64 MiB without one";

/// Reads every point of a file, and hands `remark` whatever the user should know about it.
pub fn read(
    source: Source,
    count: Option<usize>,
    mut remark: impl FnMut(String),
) -> Result<Vec<Point>> {
    let mut lines = Lines::new(source);
    let mut rows = preamble::find_first_row(&mut lines, &mut remark)?;
    rows.most = count.unwrap_or(MOST_POINTS);
    let mut idle = 0;
    loop {
        let before = rows.points.len();
        if !is_comment(lines.text()) && !is_empty_row(lines.text()) {
            rows.read(lines.text(), lines.number()).map_err(|error| lines.error(error))?;
        }
        idle = if rows.points.len() > before { 0 } else { idle + lines.text().len() + 1 };
        ensure!(idle <= LINE_LIMIT + 1, lines.error(NO_POINT_IN_SIGHT));
        if !lines.advance()? {
            break;
        }
    }
    let points = rows.finish(&lines, remark)?;
    ensure_count(&points, count, &lines)?;
    Ok(points)
}

/// Prompts for points at a terminal. A mistyped line is asked for again.
pub fn ask(source: Source, count: Option<usize>) -> Result<Vec<Point>> {
    let wanted = count.unwrap_or(EXAM_COUNT);
    let mut lines = Lines::new(source);
    let mut rows = Rows::new(Separator::Spaces, None);
    rows.most = wanted;
    while rows.points.len() < wanted {
        let part = if rows.is_halfway() { "y of point" } else { "point" };
        prompt(format_args!("{part} {} of {wanted}: ", rows.points.len() + 1));
        if !lines.advance()? {
            note("");
            break;
        }
        if let Err(error) = rows.read_typed(lines.text(), lines.number()) {
            note(format_args!("error: {error}\nType that line again."));
        }
    }
    let points = rows.finish(&lines, drop)?;
    ensure_count(&points, count, &lines)?;
    Ok(points)
}

fn ensure_count(points: &[Point], count: Option<usize>, lines: &Lines) -> Result<()> {
    let wanted = match count {
        Some(count) if count != points.len() => format!("exactly {}", counted(count, "point")),
        None if points.is_empty() => "points as x y pairs".to_string(),
        _ => return Ok(()),
    };
    Err(lines.error(format_args!(
        "expected {wanted}, but the input ends after {}",
        grouped(points.len())
    )))
}

/// The `#` must stand alone, because a spreadsheet's errors look like `#DIV/0!`.
fn is_comment(line: &str) -> bool {
    let rest = line.trim_ascii_start().strip_prefix('#');
    rest.is_some_and(|rest| rest.is_empty() || rest.starts_with([' ', '\t', '#']))
}

/// A spreadsheet writes an empty row as separators only.
fn is_empty_row(line: &str) -> bool {
    line.bytes().all(|byte| byte.is_ascii_whitespace() || b",;\"".contains(&byte))
}

fn expected(wanted: impl std::fmt::Display, found: &str) -> anyhow::Error {
    anyhow!("expected {wanted}, found {}", quote(found.trim_ascii()))
}
