//! Turns rows of letters into tiles, and those into a tray.

use anyhow::{Result, anyhow, bail, ensure};
use common::{counted, quote};

use crate::game::tray::Tray;

pub const TOO_LARGE: &str = "expected a tray of at most 1,024 tiles, found more";
const CELL_ENDS: [char; 4] = ['\t', '|', ',', ';'];
/// The letters of Qu.
const MOST_LETTERS_A_TILE: usize = 2;

/// What a file's first line may state.
#[derive(Clone, Copy)]
pub struct Size {
    pub rows: usize,
    pub cols: usize,
}

/// One row as it was written.
pub struct WrittenRow {
    letters: String,
    /// The tiles were written apart, so there is no doubt about Qu.
    is_spaced: bool,
    /// The columns that it fills, if it is a row of cells.
    columns: Option<Vec<usize>>,
}

/// Why some rows make no tray.
pub struct Misfit {
    /// The index of the row that shows it.
    pub row: usize,
    pub problem: String,
}

/// Where the rows of a tray end.
#[derive(Clone, Copy, PartialEq)]
pub enum Breaks {
    AsWritten,
    /// The letters are one run, and are cut into rows.
    Unwritten,
}

/// What stands between the spaces, commas and bars of a text.
pub fn groups(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', '\t', '|', ',', ';', '"']).filter(|group| !group.is_empty())
}

fn is_one_tile(group: &str) -> bool {
    group.len() == 1 || group.eq_ignore_ascii_case("qu")
}

fn is_letters(group: &str) -> bool {
    group.bytes().all(|byte| byte.is_ascii_alphabetic())
}

fn has_a_lone_letter(text: &str) -> bool {
    groups(text).any(|group| group.len() == 1)
}

pub fn is_divided(text: &str) -> bool {
    text.contains('|') || groups(text).nth(1).is_some()
}

/// Refuses a tile such as `Th` among tiles that are written apart. It would be split into its letters.
fn ensure_no_other_pair(text: &str, is_meant_as_a_tile: impl Fn(&str) -> bool) -> Result<()> {
    let are_all_short = groups(text).all(|group| group.len() <= MOST_LETTERS_A_TILE);
    if !is_divided(text) || !(are_all_short || has_a_lone_letter(text)) {
        return Ok(());
    }
    match groups(text).find(|it| !is_one_tile(it) && is_letters(it) && is_meant_as_a_tile(it)) {
        Some(tile) => bail!("expected tiles of one letter or Qu, found the tile {}", quote(tile)),
        None => Ok(()),
    }
}

impl WrittenRow {
    pub fn read(text: &str, index: usize) -> Result<Self> {
        ensure_no_other_pair(text, |_| true)?;
        let is_spaced = is_divided(text) && groups(text).all(is_one_tile);
        let mut letters = String::new();
        for group in groups(text) {
            ensure!(
                is_letters(group),
                "expected letters from a to z in row {} of the tray, found {}",
                index + 1,
                quote(group)
            );
            letters += if is_spaced { &group[..1] } else { group };
            ensure!(letters.len() <= MOST_LETTERS_A_TILE * Tray::MAX_TILES, TOO_LARGE);
        }
        let cells = text.split(CELL_ENDS).enumerate();
        let filled =
            cells.filter(|(_, cell)| groups(cell).next().is_some()).map(|(column, _)| column);
        let columns = text.trim_ascii().contains(CELL_ENDS).then(|| filled.collect());
        Ok(Self { letters, is_spaced, columns })
    }
}

/// Closing up a hole would give its tiles other neighbours. Empty columns may stand around a tray, or between
/// all its columns alike.
fn ensure_no_hole(rows: &[WrittenRow]) -> Result<(), Misfit> {
    let filled =
        || rows.iter().enumerate().filter_map(|(at, row)| Some((at, row.columns.as_ref()?)));
    let Some((_, fullest)) = filled().rev().max_by_key(|(_, columns)| columns.len()) else {
        return Ok(());
    };
    let is_even = |all: &[usize]| all.windows(3).all(|it| it[1] - it[0] == it[2] - it[1]);
    // A row that only stops short is reported by its length.
    match filled().find(|(_, columns)| !is_even(columns) || !fullest.starts_with(columns)) {
        Some((row, _)) => {
            let problem = format!(
                "expected a tile in each cell of row {} of the tray, found an empty one",
                row + 1
            );
            Err(Misfit { row, problem })
        }
        None => Ok(()),
    }
}

pub fn tray_on_one_line(text: &str, size: Option<Size>) -> Result<Tray> {
    // On one line, `ab cd` is two rows. But `Th Er`, or `th` beside a lone letter, are tiles.
    let is_capitalised =
        |group: &str| group.starts_with(char::is_uppercase) && group.ends_with(char::is_lowercase);
    ensure_no_other_pair(text, |group| is_capitalised(group) || has_a_lone_letter(text))?;

    let has_slash = text.contains('/');
    let one_too_many = Tray::MAX_TILES + 1;
    let parts: Vec<&str> = if has_slash || groups(text).all(is_one_tile) {
        text.trim_ascii().split_terminator('/').take(one_too_many).collect()
    } else {
        groups(text).take(one_too_many).collect()
    };
    let mut rows = Vec::new();
    for part in parts {
        rows.push(WrittenRow::read(part, rows.len())?);
    }
    ensure!(!rows.is_empty(), "expected a tray, found {}", quote(text));
    let breaks = if rows.len() == 1 && !has_slash { Breaks::Unwritten } else { Breaks::AsWritten };
    tray_of(&rows, size, breaks).map_err(|misfit| anyhow!(misfit.problem))
}

/// Takes each letter as a tile if that fills the tray; or else `Qu` as one; or else any `qu`. There must
/// be a row.
pub fn tray_of(rows: &[WrittenRow], size: Option<Size>, breaks: Breaks) -> Result<Tray, Misfit> {
    ensure_no_hole(rows)?;
    let attempt = |to_tiles: fn(&str) -> String| {
        let tiles = |row: &WrittenRow| {
            if row.is_spaced { row.letters.clone() } else { to_tiles(&row.letters) }
        };
        let rows: Vec<String> = rows.iter().map(tiles).collect();
        fit(&rows, size, breaks)
    };
    if let Ok(tray) = attempt(str::to_string) {
        return Ok(tray);
    }
    // This is how most people write it, so its misfit is the one to report.
    let usual = attempt(|letters| letters.replace("Qu", "Q"));
    if usual.is_ok() {
        return usual;
    }
    attempt(|letters| letters.to_ascii_lowercase().replace("qu", "q")).or(usual)
}

/// Each of these rows has one letter for each tile.
fn fit(rows: &[String], stated: Option<Size>, breaks: Breaks) -> Result<Tray, Misfit> {
    let at_the_end = |problem: String| Misfit { row: rows.len() - 1, problem };
    let tiles = rows.concat().to_ascii_lowercase();
    let count = tiles.len();
    if count > Tray::MAX_TILES {
        return Err(at_the_end(TOO_LARGE.into()));
    }
    let size = stated.unwrap_or(match breaks {
        Breaks::Unwritten => Size { rows: count.isqrt(), cols: count.isqrt() },
        Breaks::AsWritten => Size { rows: rows.len(), cols: rows[0].len() },
    });
    let row_of_tiles = counted(size.cols, "tile");
    if breaks == Breaks::AsWritten
        && let Some(row) = rows.iter().position(|row| row.len() != size.cols)
    {
        let found = format!("{}: {}", rows[row].len(), quote(&rows[row]));
        let problem =
            format!("expected {row_of_tiles} in row {} of the tray, found {found}", row + 1);
        return Err(Misfit { row, problem });
    }
    if count == 0 || count != size.rows * size.cols {
        let wanted = match stated {
            Some(_) => format!("{} of {row_of_tiles}", counted(size.rows, "row")),
            None => "a square number of tiles, or rows separated by /".to_string(),
        };
        let found = format!("{}: {}", counted(count, "tile"), quote(&tiles));
        return Err(at_the_end(format!("expected {wanted}, found {found}")));
    }
    Ok(Tray::new(size.cols, tiles))
}
