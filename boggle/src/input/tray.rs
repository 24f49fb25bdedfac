//! Reads a tray from one line or from a file.

use anyhow::{Result, anyhow, bail, ensure};
use common::{Lines, Source, counted, quote};

use crate::game::tray::Tray;

const TOO_LARGE: &str = "expected a tray of at most 1,024 tiles, found more";
const MOST_TITLES: usize = 10;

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
    // What `deal` prints needs no more thought, and `score` reads millions of them.
    let side = text.len().isqrt();
    if (1..=Tray::MAX_TILES).contains(&text.len())
        && side * side == text.len()
        && text.bytes().all(|byte| byte.is_ascii_lowercase())
    {
        return Ok(Tray::new(side, text.to_string()));
    }
    assemble_line(text, None)
}

/// Reads one row a line, with or without a title, a frame and a leading `rows cols`.
pub fn from_file(source: Source, mut remark: impl FnMut(String)) -> Result<Tray> {
    let mut lines = Lines::new(source);
    let mut texts = Vec::new();
    let mut borders = 0;
    let mut others = 0;
    // The lines of the frame and the rows. Any line between two of them is a gap.
    let mut drawn = Vec::new();
    while lines.advance_past_blanks()? {
        let text = lines.text().trim_ascii();
        if text.starts_with('+') && text.bytes().all(|byte| b"+-".contains(&byte)) {
            borders += 1;
            drawn.push(lines.number());
        } else if groups(text).next().is_none() || text.starts_with('#') {
            others += 1; // A spreadsheet's empty row, or a comment.
        } else {
            ensure!(text.len() <= 16 * Tray::MAX_TILES, lines.error(TOO_LARGE));
            texts.push((lines.number(), text.to_string()));
            drawn.push(lines.number());
        }
        let most = Tray::MAX_TILES + MOST_TITLES;
        ensure!(texts.len().max(borders / 2) <= most && others <= 1 << 20, lines.error(TOO_LARGE));
    }

    let read = |texts| assemble_file(texts, borders > 0, &lines);
    let whole = read(&texts);
    let is_square = whole.as_ref().is_ok_and(|tray| tray.rows() == tray.cols());
    for (titles, rest) in (1..texts.len().min(MOST_TITLES + 1)).map(|count| texts.split_at(count)) {
        if !is_square
            && let Ok(tray) = read(rest)
            && titles.iter().all(|(_, title)| is_title(title, &rest[rest.len() - 1].1))
        {
            for (line, title) in titles {
                remark(format!(
                    "note: {}, line {line}: passed over {} as a title",
                    lines.name(),
                    quote(title)
                ));
            }
            return ensure_one_tray(rest, &drawn, borders > 0, &lines).and(Ok(tray));
        }
    }
    if !is_square {
        ensure_one_tray(&texts, &drawn, borders > 0, &lines)?;
    }
    whole
}

/// Refuses square trays with gaps between them, which would otherwise make one tall tray.
fn ensure_one_tray(
    texts: &[(usize, String)],
    drawn: &[usize],
    is_framed: bool,
    lines: &Lines,
) -> Result<()> {
    let have_no_gap = |a: &(usize, _), b: &(usize, _)| (a.0..b.0).all(|line| drawn.contains(&line));
    let parts: Vec<_> = texts.chunk_by(have_no_gap).collect();
    // Four letters by themselves are a row, though they could fill a square too.
    let is_tray = |part: &&[(usize, String)]| {
        let has_rows = part.len() > 1 || part[0].1.trim_end_matches('/').contains('/');
        assemble_file(part, is_framed, lines)
            .is_ok_and(|tray| tray.rows() == tray.cols() && (has_rows || tray.rows() > 2))
    };
    let problem = "expected one tray, found another after an empty line. For several trays use \
        `score`, which takes one a line; if these are one tray, take the empty line out";
    ensure!(parts.len() < 2 || !parts.iter().all(is_tray), lines.error_at(parts[1][0].0, problem));
    Ok(())
}

/// A row with a slip in it must not pass for a title. So a title is written in another way than
/// the `row`, or is far from its length.
fn is_title(text: &str, row: &str) -> bool {
    let look = |text: &str| {
        let text = text.replace("Qu", "Q");
        let is_spaced = groups(&text).nth(1).is_some();
        let style =
            (text.contains(char::is_uppercase), text.contains(char::is_lowercase), is_spaced);
        (style, groups(&text).map(|group| group.chars().count()).sum::<usize>())
    };
    let ((style, length), (row_style, row_length)) = (look(text), look(row));
    let has_word =
        groups(text).any(|group| group.chars().filter(|c| c.is_alphabetic()).count() > 2);
    let is_a_slip = length.abs_diff(row_length) <= 1 && !text.starts_with(char::is_uppercase);
    has_word && !is_a_slip && (style != row_style || length.abs_diff(row_length) > 1)
}

fn assemble_file(texts: &[(usize, String)], is_framed: bool, lines: &Lines) -> Result<Tray> {
    let (size, texts) = match texts {
        [(line, first), rest @ ..] if first.starts_with(|c: char| c.is_ascii_digit()) => {
            (Some(read_size(first).map_err(|error| lines.error_at(*line, error))?), rest)
        }
        _ => (None, texts),
    };
    match texts {
        [] => bail!(lines.error("expected a tray, found the end of the input")),
        [(line, text)] if !is_framed => {
            return assemble_line(text, size).map_err(|error| lines.error_at(*line, error));
        }
        _ => {}
    }
    let mut rows = Vec::new();
    let mut numbers = Vec::new();
    for (line, text) in texts {
        for part in text.split_terminator('/') {
            rows.push(read_row(part, rows.len()).map_err(|error| lines.error_at(*line, error))?);
            numbers.push(*line);
        }
        ensure!(rows.len() <= Tray::MAX_TILES, lines.error_at(*line, TOO_LARGE));
    }
    assemble(&rows, size, false).map_err(|(row, problem)| lines.error_at(numbers[row], problem))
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

/// Refuses a tile such as `Th`, which would otherwise be split into its letters.
fn ensure_single_letters(text: &str, is_suspect: impl Fn(&str) -> bool) -> Result<()> {
    let is_spaced = (groups(text).all(|group| group.len() <= 2)
        || groups(text).any(|group| group.len() == 1))
        && (text.contains('|') || groups(text).nth(1).is_some());
    let is_longer = |group: &&str| {
        !is_one_tile(group)
            && group.bytes().all(|byte| byte.is_ascii_alphabetic())
            && is_suspect(group)
    };
    match groups(text).find(is_longer) {
        Some(tile) if is_spaced => {
            bail!("expected tiles of one letter or Qu, found the tile {}", quote(tile))
        }
        _ => Ok(()),
    }
}

fn read_row(text: &str, index: usize) -> Result<Row> {
    ensure_single_letters(text, |_| true)?;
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
    // On one line, `ab cd` is two rows.
    let is_tile =
        |group: &str| group.starts_with(char::is_uppercase) && group.ends_with(char::is_lowercase);
    ensure_single_letters(text, |group| {
        is_tile(group) || groups(text).any(|other| other.len() == 1)
    })?;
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
        let wanted = counted(cols, "tile");
        let found = quote(&rows[row]);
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
