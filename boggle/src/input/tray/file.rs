//! Reads a file with one row a line, with or without a title, a frame and a leading `rows cols`.

use std::slice;

use anyhow::{Result, bail, ensure};
use common::{Lines, Source, counted, quote};

use super::rows::{
    Breaks, Size, TOO_LARGE, WrittenRow, groups, is_divided, tray_of, tray_on_one_line,
};
use crate::game::tray::Tray;
use crate::input::list::built_in;

const MOST_TITLES: usize = 10;
/// A tile with its frame and padding is never this wide, so a longer line is no row.
const MOST_BYTES_A_TILE: usize = 16;
/// This ends an endless input of comments or empty rows.
const MOST_SKIPPED_LINES: usize = 1 << 20;
/// A row's groups are tiles or, without spaces, the row. A title has a word that is longer than Qu.
const SHORTEST_WORD_OF_A_TITLE: usize = 3;

pub fn from_file(source: Source, mut remark: impl FnMut(String)) -> Result<Tray> {
    let file = TrayFile::read(source)?;
    let name = file.lines.name();
    if let Some(line) = file.comments.first() {
        remark(format!(
            "note: {name}, line {line}: skipped {}",
            counted(file.comments.len(), "comment")
        ));
    }
    let whole = file.tray_in(&file.texts);
    if whole.as_ref().is_ok_and(is_square) && !file.has_a_word_above_cells() {
        if let Err(doubt) = file.ensure_no_tray_a_line(&file.texts) {
            remark(format!("note: {doubt}"));
        }
        return whole;
    }
    let Some((titles, tray)) = file.tray_below_a_title() else {
        file.ensure_one_tray(&file.texts)?;
        let tray = whole?;
        file.ensure_first_row_is_no_title(&tray)?;
        return Ok(tray);
    };
    for Text { line, text, .. } in &file.texts[..titles] {
        remark(format!("note: {name}, line {line}: passed over {} as a title", quote(text)));
    }
    file.ensure_one_tray(&file.texts[titles..])?;
    Ok(tray)
}

fn without_numbers(text: &str) -> &str {
    text.trim_start_matches(|sign: char| sign.is_ascii_digit() || sign == ' ')
}

fn is_a_border(text: &str) -> bool {
    let is_framed = text.starts_with('+') || text.contains('|') && text.contains('-');
    is_framed && text.bytes().all(|byte| b"+-|: ".contains(&byte))
}

fn is_square(tray: &Tray) -> bool {
    tray.rows() == tray.cols()
}

/// A line that may be a title, the size or a row.
struct Text {
    line: usize,
    text: String,
    /// The tabs before it, each of which may end an empty cell.
    tabs: usize,
}

struct TrayFile {
    /// These are kept for their messages.
    lines: Lines,
    texts: Vec<Text>,
    /// The numbers of the lines of a frame, such as `+---+---+` or Markdown's `|---|---|`.
    borders: Vec<usize>,
    comments: Vec<usize>,
}

impl TrayFile {
    fn read(source: Source) -> Result<Self> {
        let mut lines = Lines::new(source);
        let mut texts: Vec<Text> = Vec::new();
        let mut borders = Vec::new();
        let mut comments = Vec::new();
        let mut skipped = 0;
        while lines.advance_past_blanks()? {
            let mut text = lines.text().trim_ascii();
            let tabs = lines.text().bytes().take_while(|&byte| byte == b'\t').count();
            // At a terminal, the game numbers the rows of its frame, and the columns above them.
            let unnumbered = without_numbers(text);
            if unnumbered != text && unnumbered.starts_with('|') {
                texts.pop_if(|above| without_numbers(&above.text).is_empty());
                text = unnumbered;
            }
            if is_a_border(text) {
                borders.push(lines.number());
            } else if groups(text).next().is_none() || text.starts_with('#') {
                skipped += 1; // A spreadsheet's empty row, or a comment.
                comments.extend(text.starts_with('#').then(|| lines.number()));
            } else {
                ensure!(text.len() <= MOST_BYTES_A_TILE * Tray::MAX_TILES, lines.error(TOO_LARGE));
                texts.push(Text { line: lines.number(), text: text.to_string(), tabs });
            }
            // A row may have a border of its own above it, and another below.
            let rows = texts.len().max(borders.len() / 2);
            let fits = rows <= Tray::MAX_TILES + MOST_TITLES && skipped <= MOST_SKIPPED_LINES;
            ensure!(fits, lines.error(TOO_LARGE));
        }
        Ok(Self { lines, texts, borders, comments })
    }

    /// The fewest first lines that are a title and leave a tray, and that tray.
    fn tray_below_a_title(&self) -> Option<(usize, Tray)> {
        (1..self.texts.len()).take(MOST_TITLES).find_map(|count| {
            let (titles, rest) = self.texts.split_at(count);
            let tray = self.tray_in(rest).ok()?;
            let row = &rest.iter().find(|it| !it.text.starts_with(char::is_numeric))?.text;
            let is_title = |(place, title): (usize, &Text)| {
                is_title(&title.text, place, row) || is_square(&tray) && self.is_set_apart(place)
            };
            titles.iter().enumerate().all(is_title).then_some((count, tray))
        })
    }

    /// Whether a line of words or names has an empty line or a rule below it, and the next line has none.
    fn is_set_apart(&self, place: usize) -> bool {
        let [title, first, second, ..] = &self.texts[place..] else { return false };
        let is_a_header = title.text.contains('|') && self.borders == [title.line + 1];
        let is_a_lone_word = place == 0 && !is_divided(&title.text) && !title.text.contains('/');
        (is_a_header || is_a_lone_word && is_a_word(&title.text) && title.line + 1 < first.line)
            && first.line + 1 == second.line
    }

    /// As in `GRID` above `Y,A,T,R`.
    fn has_a_word_above_cells(&self) -> bool {
        matches!(&self.texts[..], [first, second, ..] if is_a_word_above_cells(&first.text, &second.text) && is_english(&first.text))
    }

    /// Refuses `GRID` above four rows that are written just as it is.
    fn ensure_first_row_is_no_title(&self, tray: &Tray) -> Result<()> {
        let Text { line, text, .. } = &self.texts[0];
        let (rows, cols) = (tray.rows(), tray.cols());
        let problem = format!(
            "{} could be a title or a row. If it is a title, put a # before it. If it is a row, put the \
             size above it: `{rows} {cols}`",
            quote(text)
        );
        ensure!(rows != cols + 1 || !is_english(text), self.lines.error_at(*line, problem));
        Ok(())
    }

    fn tray_in(&self, texts: &[Text]) -> Result<Tray> {
        let lines = &self.lines;
        let (size, texts) = match texts {
            [Text { line, text, .. }, rest @ ..]
                if text.starts_with(|c: char| c.is_ascii_digit()) =>
            {
                (Some(read_size(text).map_err(|error| lines.error_at(*line, error))?), rest)
            }
            _ => (None, texts),
        };
        match texts {
            [] => bail!(lines.error("expected a tray, found the end of the input")),
            [Text { line, text, .. }] if self.borders.is_empty() => {
                tray_on_one_line(text, size).map_err(|error| lines.error_at(*line, error))
            }
            _ => self.tray_in_rows(texts, size),
        }
    }

    fn tray_in_rows(&self, texts: &[Text], size: Option<Size>) -> Result<Tray> {
        let lines = &self.lines;
        let mut rows = Vec::new();
        let mut line_of_row = Vec::new();
        for &Text { line, ref text, tabs } in texts {
            let text = "\t".repeat(if text.contains('\t') { tabs } else { 0 }) + text;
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

fn is_a_word(group: &str) -> bool {
    group.matches(char::is_alphabetic).count() >= SHORTEST_WORD_OF_A_TITLE
}

fn is_english(text: &str) -> bool {
    let text = text.trim_matches([',', ';', '"', '\t']);
    is_a_word(text) && built_in().any(|word| word.eq_ignore_ascii_case(text))
}

fn is_a_word_above_cells(text: &str, row: &str) -> bool {
    let is_one_word = groups(text).count() == 1 && is_a_word(text) && !text.contains('/');
    is_one_word && groups(row).count() > 1 && !groups(row).any(is_a_word)
}

/// A title has a word in it, and is no tray on one line. It is either one word, written in another way than
/// the `row` is, or several words that are not just a row with a slip in it. Rows such as `Yatr` may stand
/// above a list in lower case, so there only the first line can be such a word.
fn is_title(text: &str, place: usize, row: &str) -> bool {
    let [text, row] = [text, row].map(|line| line.replace("Qu", "Q"));
    let is_capitalised =
        |line: &str| line.starts_with(char::is_uppercase) && line.contains(char::is_lowercase);
    let stands_out = is_capitalised(&text) && !is_capitalised(&row);
    let length = |line: &str| groups(line).map(|group| group.chars().count()).sum::<usize>();
    if !groups(&text).any(is_a_word) {
        false
    } else if groups(&text).count() == 1 {
        let is_in_another_case =
            text.contains(char::is_uppercase) != row.contains(char::is_uppercase);
        let may_be_here = place == 0 || row.contains(char::is_uppercase);
        is_a_word_above_cells(&text, &row)
            || (stands_out || is_in_another_case) && may_be_here && !text.contains('/')
    } else {
        stands_out
            || length(&text).abs_diff(length(&row)) > 1 && tray_on_one_line(&text, None).is_err()
    }
}
