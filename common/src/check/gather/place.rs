//! A place in a student's code, as compilers and sanitizers name it.

use super::sources::SourceFile;
use crate::process::ended::visible;

#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    pub file: String,
    pub line: usize,
    pub column: Option<usize>,
}

impl Place {
    /// Reads `mine.c:35` or `mine.c:35:20`.
    pub fn read(text: &str) -> Option<Self> {
        let split =
            |text| str::rsplit_once(text, ':').and_then(|(a, b)| Some((a, b.parse().ok()?)));
        let (before, last) = split(text)?;
        Some(match split(before) {
            Some((file, line)) => Self { file: file.into(), line, column: Some(last) },
            None => Self { file: before.into(), line: last, column: None },
        })
    }
}

/// The source line at a place, if the place is in these files.
pub fn source_line(sources: &[SourceFile], place: &Place, offset: isize) -> Option<String> {
    let file = sources.iter().find(|file| {
        place.file.ends_with(&file.name) || file.name.ends_with(&format!("/{}", place.file))
    })?;
    file.text().lines().nth(place.line.checked_add_signed(offset - 1)?).map(String::from)
}

/// The line at a place, marked, between its neighbours.
pub fn quote_source(sources: &[SourceFile], place: &Place) -> Option<String> {
    source_line(sources, place, 0)?;
    let show = |offset: isize| {
        let (mark, number) = (if offset == 0 { '>' } else { ' ' }, place.line as isize + offset);
        let line =
            format!("  {mark} {number:4} | {}", visible(&source_line(sources, place, offset)?));
        Some(line.trim_end().to_string() + "\n")
    };
    Some((-2..=1).filter_map(show).collect())
}
