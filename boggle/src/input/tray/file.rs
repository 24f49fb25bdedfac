//! Reads a file with one row a line, with or without a title, a frame and a leading `rows cols`.

use std::slice;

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
        if let Err(doubt) = file.ensure_no_tray_a_line(&file.texts) {
            remark(format!("note: {doubt}"));
        }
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

fn without_numbers(text: &str) -> &str {
    text.trim_start_matches(|sign: char| sign.is_ascii_digit() || sign == ' ')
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
        let mut texts: Vec<Text> = Vec::new();
        let mut borders = Vec::new();
        let mut skipped = 0;
        while lines.advance_past_blanks()? {
            let mut text = lines.text().trim_ascii();
            // At a terminal, the game numbers the rows of its frame, and the columns above them.
            let unnumbered = without_numbers(text);
            if unnumbered != text && unnumbered.starts_with('|') {
                texts.pop_if(|above| without_numbers(&above.text).is_empty());
                text = unnumbered;
            }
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
        (1..self.texts.len()).take(MOST_TITLES).find_map(|count| {
            let (titles, rest) = self.texts.split_at(count);
            let tray = self.tray_in(rest).ok()?;
            let row = &rest.iter().find(|it| !it.text.starts_with(char::is_numeric))?.text;
            let is_title = |(place, title): (usize, &Text)| is_title(&title.text, place, row);
            titles.iter().enumerate().all(is_title).then_some((count, tray))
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

    /// Refuses what `deal` prints, which would otherwise make one wide tray.
    fn ensure_no_tray_a_line(&self, texts: &[Text]) -> Result<()> {
        let is_a_tray = |line: &Text| self.is_a_tray_by_itself(slice::from_ref(line));
        let problem = "each line could be a tray by itself. For several trays use `score`; if these are \
            the rows of one, put its size above them, as in `2 16`";
        ensure!(
            texts.len() < 2 || !texts.iter().all(is_a_tray),
            self.lines.error_at(texts[1].line, problem)
        );
        Ok(())
    }

    /// Refuses more text after a square tray and a gap, which would otherwise make one tall tray.
    fn ensure_one_tray(&self, texts: &[Text]) -> Result<()> {
        let have_no_gap =
            |a: &Text, b: &Text| (a.line + 1..b.line).all(|line| self.borders.contains(&line));
        let parts: Vec<&[Text]> = texts.chunk_by(have_no_gap).collect();
        if let [first, second, ..] = parts[..]
            && self.is_a_tray_by_itself(first)
        {
            let problem = "expected one tray, found more after an empty line. For several trays use \
                `score`, which takes one a line; if these are one tray, take the empty line out";
            bail!(self.lines.error_at(second[0].line, problem));
        }
        self.ensure_no_tray_a_line(texts)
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

/// A title has a word in it, and is no tray on one line. It is either one word, written as `Tray` is
/// and as the `row` is not, or several words that are not just a row with a slip in it. Rows such as `Yatr`
/// may stand above a list in lower case, so there only the first line can be such a word.
fn is_title(text: &str, place: usize, row: &str) -> bool {
    let is_a_word =
        |group: &str| group.matches(char::is_alphabetic).count() >= SHORTEST_WORD_OF_A_TITLE;
    let [text, row] = [text, row].map(|line| line.replace("Qu", "Q"));
    let is_capitalised =
        |line: &str| line.starts_with(char::is_uppercase) && line.contains(char::is_lowercase);
    let stands_out = is_capitalised(&text) && !is_capitalised(&row);
    let length = |line: &str| groups(line).map(|group| group.chars().count()).sum::<usize>();
    if !groups(&text).any(is_a_word) {
        false
    } else if groups(&text).count() == 1 {
        stands_out && (place == 0 || row.contains(char::is_uppercase)) && !text.contains('/')
    } else {
        stands_out
            || length(&text).abs_diff(length(&row)) > 1 && tray_on_one_line(&text, None).is_err()
    }
}
