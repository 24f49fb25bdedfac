//! A place in a student's code, as compilers and sanitizers name it.

use std::fmt;
use std::path::Path;

use super::sources::SourceFile;
use crate::process::text::visible;

#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    pub file: String,
    pub line: usize,
    pub column: Option<usize>,
}

impl Place {
    /// Reads `mine.c:35` or `mine.c:35:20`.
    pub fn read(text: &str) -> Option<Self> {
        let (before, last) = split_number(text)?;
        Some(match split_number(before) {
            Some((file, line)) => Self { file: file.into(), line, column: Some(last) },
            None => Self { file: before.into(), line: last, column: None },
        })
    }

    pub fn is_on_line_of(&self, other: &Self) -> bool {
        self.file == other.file && self.line == other.line
    }

    /// The line of code here, if this place is in one of these files.
    pub fn source_line(&self, sources: &[SourceFile]) -> Option<String> {
        self.text_of_file(sources)?.lines().nth(self.line.checked_sub(1)?).map(String::from)
    }

    /// That line, marked, with the two before it and the one after. Each comes with its number.
    pub fn quote(&self, sources: &[SourceFile]) -> Vec<(usize, String)> {
        let text = self.source_line(sources).and(self.text_of_file(sources)).unwrap_or_default();
        let mut quoted = Vec::new();
        for (number, line) in (1..).zip(text.lines()) {
            if (self.line.saturating_sub(2)..=self.line + 1).contains(&number) {
                let mark = if number == self.line { '>' } else { ' ' };
                let row = format!("  {mark} {number:4} | {}", visible(line));
                quoted.push((number, format!("{}\n", row.trim_end())));
            }
        }
        quoted
    }

    fn text_of_file(&self, sources: &[SourceFile]) -> Option<String> {
        self.file_among(sources).map(SourceFile::text)
    }

    pub fn file_among<'a>(&self, sources: &'a [SourceFile]) -> Option<&'a SourceFile> {
        let named = Path::new(&self.file);
        let is_here = |file: &&SourceFile| {
            named.ends_with(&file.name) || Path::new(&file.name).ends_with(named)
        };
        sources.iter().find(|file| file.name == self.file).or(sources.iter().find(is_here))
    }
}

/// A place is shown as `mine.c:35`.
impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", visible(&self.file), self.line)
    }
}

/// What comes before the last colon, and the number after it.
fn split_number(text: &str) -> Option<(&str, usize)> {
    let (before, number) = text.rsplit_once(':')?;
    Some((before, number.parse().ok()?))
}
