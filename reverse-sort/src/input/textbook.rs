//! Points as a textbook or a chat writes them: `A(3, 4)`, `P1 = (3, 4)`, `1. 3, 4` or `x=3, y=4`.

use super::cells::Separator;
use super::numbers::looks_numeric;

/// A line of such points.
pub struct Written<'a> {
    /// What stands before the first bracket.
    pub label: &'a str,
    /// Each point as a plain row, such as `3, 4`.
    pub rows: Vec<String>,
}

pub fn read(text: &str) -> Option<Written<'_>> {
    let has_names = text.bytes().any(|byte| byte == b'=' || byte == b':');
    has_names.then(|| named(text)).flatten().or_else(|| bracketed(text)).or_else(|| numbered(text))
}

/// The line's first point as a plain row, or else the line itself.
pub fn first_row(text: &str) -> String {
    read(text).map_or(text.to_string(), |mut written| written.rows.remove(0))
}

fn named(text: &str) -> Option<Written<'_>> {
    let [xs, ys] = [['x', 'X'], ['y', 'Y']].map(|letters| values_of(letters, text));
    let rows = xs.iter().zip(&ys).map(|(x, y)| format!("{x};{y}")).collect();
    (!xs.is_empty() && xs.len() == ys.len()).then_some(Written { label: "", rows })
}

/// What follows each `x=` or `x:`, up to the next space or name, if it starts like a number.
fn values_of(letters: [char; 2], text: &str) -> Vec<&str> {
    let value = |(at, _): (usize, &str)| {
        let rest = text[at + 1..]
            .trim_start_matches([' ', '"', '\''])
            .strip_prefix(['=', ':'])?
            .trim_start();
        let value = rest.split([' ', '\t', ';', '=', ':', ')', ']', '}']).next()?;
        let value = match value.rsplit_once(',') {
            Some((value, name)) if !name.starts_with(char::is_numeric) => value,
            _ => value.trim_end_matches('.'),
        };
        (looks_numeric(value) && !text[..at].ends_with(char::is_alphanumeric)).then_some(value)
    };
    text.match_indices(letters).filter_map(value).collect()
}

/// Between spaces, a number such as `1.` is a cell like any other.
fn numbered(text: &str) -> Option<Written<'_>> {
    let (label, row) = text.trim_ascii().split_once([' ', '\t'])?;
    label.strip_suffix(['.', ')', ':'])?.parse::<u32>().ok()?;
    let has_commas = matches!(Separator::of_row(row)?, Separator::Comma | Separator::Semicolon);
    has_commas.then(|| Written { label, rows: vec![row.into()] })
}

/// The line must end with a bracket, and each pair of them must hold several numbers.
fn bracketed(text: &str) -> Option<Written<'_>> {
    let text = text.trim_end_matches([' ', '\t', ',', ';', '.']);
    let (label, _) = text.strip_suffix([')', ']'])?.split_once(['(', '['])?;
    let groups = text.split([')', ']']).filter_map(|part| Some(part.rsplit_once(['(', '['])?.1));
    let rows: Vec<String> = groups.map(String::from).collect();
    let holds_numbers = |row: &String| looks_numeric(row) && row.contains([',', ';', ' ']);
    // In `gate,1,2,see (3, 4)` the brackets are only part of a cell.
    (rows.iter().all(holds_numbers) && !label.contains([',', ';', '|']))
        .then_some(Written { label: label.trim(), rows })
}
