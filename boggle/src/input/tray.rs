//! Reads a tray from one line or from a file.

use anyhow::{Result, anyhow, bail, ensure};
use common::{Lines, Source, counted, quote};

use crate::game::tray::Tray;

const TOO_LARGE: &str = "expected a tray of at most 1,024 tiles, found more";

/// One row as it was written.
struct Row {
    letters: String,
    /// The tiles were written apart, so there is no doubt about Qu.
    spaced: bool,
}

/// What is wrong, and the index of the row that shows it.
type Problem = (usize, String);

/// Reads rows separated by `/` or by spaces, or one run of letters that makes a square.
pub fn from_line(text: &str) -> Result<Tray> {
    assemble_line(text, None)
}

/// Reads one row a line, with or without a frame and a leading `rows cols`.
pub fn from_file(source: Source) -> Result<Tray> {
    let mut lines = Lines::new(source);
    let (mut size, mut rows, mut numbers, mut first) =
        (None, Vec::new(), Vec::new(), String::new());
    let mut borders = 0;
    while lines.advance_past_blanks()? {
        let text = lines.text().trim_ascii();
        if text.starts_with('+') && text.bytes().all(|byte| b"+-".contains(&byte)) {
            borders += 1;
        } else if rows.is_empty()
            && size.is_none()
            && text.starts_with(|c: char| c.is_ascii_digit())
        {
            size = Some(read_size(text).map_err(|error| lines.error(error))?);
        } else {
            for part in text.split_terminator('/').take(Tray::MAX_TILES + 1) {
                rows.push(read_row(part, rows.len()).map_err(|error| lines.error(error))?);
                numbers.push(lines.number());
            }
            if first.is_empty() {
                first = text.to_string();
            }
        }
        ensure!(rows.len().max(borders / 2) <= Tray::MAX_TILES, lines.error(TOO_LARGE));
    }
    match numbers[..] {
        [] => Err(lines.error("expected a tray, found the end of the input")),
        [line] if borders == 0 => {
            assemble_line(&first, size).map_err(|error| lines.error_at(line, error))
        }
        _ => assemble(&rows, size, false)
            .map_err(|(row, problem)| lines.error_at(numbers[row], problem)),
    }
}

fn read_size(text: &str) -> Result<(usize, usize)> {
    let mut numbers = text
        .split([' ', '\t', 'x', ',', ';'])
        .filter(|part| !part.is_empty())
        .map(str::parse::<usize>);
    let (Some(Ok(rows)), Some(Ok(cols)), None) = (numbers.next(), numbers.next(), numbers.next())
    else {
        bail!("expected `rows cols` or a row of letters, found {}", quote(text));
    };
    ensure!(rows.saturating_mul(cols) <= Tray::MAX_TILES, TOO_LARGE);
    Ok((rows, cols))
}

fn groups(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', '\t', '|', ',', ';', '"']).filter(|group| !group.is_empty())
}

fn is_one_tile(group: &str) -> bool {
    group.len() == 1 || group.eq_ignore_ascii_case("qu")
}

fn read_row(text: &str, index: usize) -> Result<Row> {
    let spaced =
        groups(text).all(is_one_tile) && (text.contains('|') || groups(text).nth(1).is_some());
    let mut letters = String::new();
    for group in groups(text) {
        ensure!(
            group.bytes().all(|byte| byte.is_ascii_alphabetic()),
            "expected letters from a to z in row {} of the tray, found {}",
            index + 1,
            quote(group)
        );
        letters += if spaced { &group[..1] } else { group };
        ensure!(letters.len() <= 2 * Tray::MAX_TILES, TOO_LARGE);
    }
    Ok(Row { letters, spaced })
}

fn assemble_line(text: &str, size: Option<(usize, usize)>) -> Result<Tray> {
    let has_slash = text.contains('/');
    let parts: Vec<&str> = if !has_slash && groups(text).any(|group| !is_one_tile(group)) {
        groups(text).take(Tray::MAX_TILES + 1).collect()
    } else {
        text.trim_ascii().split_terminator('/').take(Tray::MAX_TILES + 1).collect()
    };
    let rows = parts.iter().enumerate().map(|(index, part)| read_row(part, index));
    let rows = rows.collect::<Result<Vec<Row>>>()?;
    ensure!(!rows.is_empty(), "expected a tray, found {}", quote(text));
    assemble(&rows, size, rows.len() == 1 && !has_slash).map_err(|(_, problem)| anyhow!(problem))
}

/// Takes each letter as a tile if that fills the tray; or else `Qu` as one; or else any `qu`.
fn assemble(rows: &[Row], size: Option<(usize, usize)>, is_run: bool) -> Result<Tray, Problem> {
    let attempt = |merge: fn(&str) -> String| {
        let tiles = |row: &Row| if row.spaced { row.letters.clone() } else { merge(&row.letters) };
        fit(&rows.iter().map(tiles).collect::<Vec<_>>(), size, is_run)
    };
    attempt(str::to_string).or_else(|_| attempt(|letters| letters.replace("Qu", "Q"))).or_else(
        |problem| {
            attempt(|letters| letters.to_ascii_lowercase().replace("qu", "q")).or(Err(problem))
        },
    )
}

fn fit(rows: &[String], size: Option<(usize, usize)>, is_run: bool) -> Result<Tray, Problem> {
    let mut tiles = rows.concat();
    tiles.make_ascii_lowercase();
    let count = tiles.len();
    let (height, cols) = match size {
        _ if count > Tray::MAX_TILES => return Err((rows.len() - 1, TOO_LARGE.to_string())),
        Some(size) => size,
        None if is_run => (count.isqrt(), count.isqrt()),
        None => (rows.len(), rows[0].len()),
    };
    if !is_run && let Some(row) = rows.iter().position(|row| row.len() != cols) {
        let (wanted, found) = (counted(cols, "tile"), quote(&rows[row]));
        return Err((
            row,
            format!(
                "expected {wanted} in row {} of the tray, found {}: {found}",
                row + 1,
                rows[row].len()
            ),
        ));
    }
    if count == 0 || count != height * cols {
        let wanted = match size {
            Some(_) => format!("{} of {}", counted(height, "row"), counted(cols, "tile")),
            None => "a square number of tiles, or rows separated by /".to_string(),
        };
        return Err((
            rows.len() - 1,
            format!("expected {wanted}, found {}: {}", counted(count, "tile"), quote(&tiles)),
        ));
    }
    Ok(Tray::new(cols, tiles))
}

#[cfg(test)]
mod tests;
