//! Reads a file with one row a line, with or without a title, a frame and a leading `rows cols`.

use anyhow::{Result, bail, ensure};
use common::{Lines, Source, quote};

use super::rows::{Breaks, Size, TOO_LARGE, WrittenRow, groups, tray_of, tray_on_one_line};
use crate::game::tray::Tray;

const MOST_TITLES: usize = 10;
/// A tile with its frame and padding is never this wide, so a longer line is no row.
const MOST_BYTES_A_TILE: usize = 16;
/// This ends an endless input of comments or empty rows.
const MOST_SKIPPED_LINES: usize = 1 << 20;
/// A row's groups are tiles or, without spaces, the row. A title has a word that is longer than Qu.
const SHORTEST_WORD_OF_A_TITLE: usize = 3;

pub fn from_file(source: Source, mut remark: impl FnMut(String)) -> Result<Tray> {
    let file = TrayFile::read(source)?;
    let whole = file.tray_in(&file.texts);
    if whole.as_ref().is_ok_and(is_square) {
        return whole;
    }
    let Some((titles, tray)) = file.tray_below_a_title() else {
        file.ensure_one_tray(&file.texts)?;
        return whole;
    };
    for Text { line, text } in &file.texts[..titles] {
        let name = file.lines.name();
        remark(format!("note: {name}, line {line}: passed over {} as a title", quote(text)));
    }
    file.ensure_one_tray(&file.texts[titles..])?;
    Ok(tray)
}

fn is_square(tray: &Tray) -> bool {
    tray.rows() == tray.cols()
}

/// A line that may be a title, the size or a row.
struct Text {
    line: usize,
    text: String,
}

struct TrayFile {
    /// These are kept for their messages.
    lines: Lines,
    texts: Vec<Text>,
    /// The numbers of the lines of a frame, such as `+---+---+`.
    borders: Vec<usize>,
}

impl TrayFile {
    fn read(source: Source) -> Result<Self> {
        let mut lines = Lines::new(source);
        let mut texts = Vec::new();
        let mut borders = Vec::new();
        let mut skipped = 0;
        while lines.advance_past_blanks()? {
            let text = lines.text().trim_ascii();
            if text.starts_with('+') && text.bytes().all(|byte| b"+-".contains(&byte)) {
                borders.push(lines.number());
            } else if groups(text).next().is_none() || text.starts_with('#') {
                skipped += 1; // A spreadsheet's empty row, or a comment.
            } else {
                ensure!(text.len() <= MOST_BYTES_A_TILE * Tray::MAX_TILES, lines.error(TOO_LARGE));
                texts.push(Text { line: lines.number(), text: text.to_string() });
            }
            // A row may have a border of its own above it, and another below.
            let rows = texts.len().max(borders.len() / 2);
            let fits = rows <= Tray::MAX_TILES + MOST_TITLES && skipped <= MOST_SKIPPED_LINES;
            ensure!(fits, lines.error(TOO_LARGE));
        }
        Ok(Self { lines, texts, borders })
    }

    /// The fewest first lines that are a title and leave a tray, and that tray.
    fn tray_below_a_title(&self) -> Option<(usize, Tray)> {
        let last_row = &self.texts.last()?.text;
        (1..self.texts.len()).take(MOST_TITLES).find_map(|count| {
            let (titles, rest) = self.texts.split_at(count);
            let tray = self.tray_in(rest).ok()?;
            titles.iter().all(|title| is_title(&title.text, last_row)).then_some((count, tray))
        })
    }

    fn tray_in(&self, texts: &[Text]) -> Result<Tray> {
        let lines = &self.lines;
        let (size, texts) = match texts {
            [Text { line, text }, rest @ ..] if text.starts_with(|c: char| c.is_ascii_digit()) => {
                (Some(read_size(text).map_err(|error| lines.error_at(*line, error))?), rest)
            }
            _ => (None, texts),
        };
        match texts {
            [] => bail!(lines.error("expected a tray, found the end of the input")),
            [Text { line, text }] if self.borders.is_empty() => {
                tray_on_one_line(text, size).map_err(|error| lines.error_at(*line, error))
            }
            _ => self.tray_in_rows(texts, size),
        }
    }

    fn tray_in_rows(&self, texts: &[Text], size: Option<Size>) -> Result<Tray> {
        let lines = &self.lines;
        let mut rows = Vec::new();
        let mut line_of_row = Vec::new();
        for &Text { line, ref text } in texts {
            for part in text.split_terminator('/') {
                rows.push(
                    WrittenRow::read(part, rows.len())
                        .map_err(|error| lines.error_at(line, error))?,
                );
                line_of_row.push(line);
            }
            ensure!(rows.len() <= Tray::MAX_TILES, lines.error_at(line, TOO_LARGE));
        }
        tray_of(&rows, size, Breaks::AsWritten)
            .map_err(|misfit| lines.error_at(line_of_row[misfit.row], misfit.problem))
    }

    /// Refuses square trays with gaps between them, which would otherwise make one tall tray.
    fn ensure_one_tray(&self, texts: &[Text]) -> Result<()> {
        let have_no_gap =
            |a: &Text, b: &Text| (a.line + 1..b.line).all(|line| self.borders.contains(&line));
        let parts: Vec<&[Text]> = texts.chunk_by(have_no_gap).collect();
        if let [_, second, ..] = parts[..]
            && parts.iter().all(|part| self.is_a_tray_by_itself(part))
        {
            let problem = "expected one tray, found another after an empty line. For several trays use \
                `score`, which takes one a line; if these are one tray, take the empty line out";
            bail!(self.lines.error_at(second[0].line, problem));
        }
        Ok(())
    }

    /// Four letters by themselves are a row, though they could fill a square too.
    fn is_a_tray_by_itself(&self, part: &[Text]) -> bool {
        let has_rows = part.len() > 1 || part[0].text.trim_end_matches('/').contains('/');
        self.tray_in(part).is_ok_and(|tray| is_square(&tray) && (has_rows || tray.area() > 4))
    }
}

fn read_size(text: &str) -> Result<Size> {
    let parts = text.split([' ', '\t', 'x', ',', ';']).filter(|part| !part.is_empty());
    let numbers: Result<Vec<usize>, _> = parts.map(str::parse).collect();
    let Ok(&[rows, cols]) = numbers.as_deref() else {
        bail!("expected `rows cols` or a row of letters, found {}", quote(text));
    };
    ensure!(rows.saturating_mul(cols) <= Tray::MAX_TILES, TOO_LARGE);
    Ok(Size { rows, cols })
}

/// How a line is written, whatever its letters are.
#[derive(PartialEq)]
struct Style {
    has_capitals: bool,
    has_small: bool,
    is_spaced: bool,
}

impl Style {
    fn of(text: &str) -> Self {
        Self {
            has_capitals: text.contains(char::is_uppercase),
            has_small: text.contains(char::is_lowercase),
            is_spaced: groups(text).nth(1).is_some(),
        }
    }
}

/// A row with a slip in it must not pass for a title. So a title is far from the length of the `row`,
/// or else starts with a capital and is written in another way.
fn is_title(text: &str, row: &str) -> bool {
    let is_a_word = |group: &str| {
        group.chars().filter(|c| c.is_alphabetic()).count() >= SHORTEST_WORD_OF_A_TITLE
    };
    let has_a_word = groups(text).any(is_a_word);
    let [text, row] = [text, row].map(|line| line.replace("Qu", "Q"));
    let length = |line: &str| groups(line).map(|group| group.chars().count()).sum::<usize>();
    let is_one_slip_away = length(&text).abs_diff(length(&row)) <= 1;
    let looks_different =
        text.starts_with(char::is_uppercase) && Style::of(&text) != Style::of(&row);
    has_a_word && (!is_one_slip_away || looks_different)
}
