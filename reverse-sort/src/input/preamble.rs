//! Tells titles and a header from the first row of points.

use anyhow::{Result, bail, ensure};
use common::{LINE_LIMIT, Lines, quote};

use super::cells::Separator;
use super::header::Header;
use super::numbers::is_number;
use super::rows::Rows;
use super::{NO_POINT_IN_SIGHT, is_comment, is_empty_row};

const MOST_TITLES: usize = 100;

/// Leaves `lines` on the first row, if there is one, and returns a reader for its layout.
pub fn find_first_row(lines: &mut Lines, remark: &mut impl FnMut(String)) -> Result<Rows> {
    let mut header: Option<Header> = None;
    let mut suspects: Vec<Suspect> = Vec::new();
    let mut titles = Vec::new();
    let mut empty_bytes = 0;
    while lines.advance()? {
        let (line, number) = (lines.text(), lines.number());
        if is_empty_row(line) {
            empty_bytes += line.len() + 1;
            ensure!(empty_bytes <= LINE_LIMIT, lines.error(NO_POINT_IN_SIGHT));
            continue;
        }
        let title = (number, quote(line.trim_ascii()));
        if let Some(found) = Header::read(line, number).map_err(|error| lines.error(error))? {
            header = Some(found);
            suspects.clear();
        } else if !is_comment(line) {
            match kind(line) {
                Kind::Title if header.as_ref().is_none_or(Header::may_be_title) => {}
                Kind::Doubtful if header.is_none() => {
                    suspects.push(Suspect {
                        separator: Separator::of(line),
                        numbers: numbers(line),
                        title: title.clone(),
                    });
                }
                _ => break,
            }
        }
        titles.push(title);
        if titles.len() > MOST_TITLES {
            let (first, text) = &titles[0];
            bail!(
                lines.error_at(
                    *first,
                    format!("expected points within {MOST_TITLES} lines of {text}")
                )
            );
        }
    }

    let row = lines.text();
    let separator = Separator::of(row);
    let could_be_row = |suspect: &&Suspect| {
        suspect.numbers > 1
            || suspect.separator != Separator::Spaces
            || matches!(separator, Separator::Spaces | Separator::Tab)
    };
    if let Some(Suspect { title: (number, text), .. }) = suspects.iter().find(could_be_row) {
        let problem =
            format!("expected a point, found {text}; if this is a title, start it with \"# \"");
        bail!(lines.error_at(*number, problem));
    }
    let header = header.filter(|header| header.describes(row));
    for (number, text) in titles {
        if header.as_ref().is_none_or(|header| header.line != number) {
            remark(format!("note: {}, line {number}: passed over {text} as a title", lines.name()));
        }
    }
    // A header's separator binds the rows, unless it is only spaces or the rows are in brackets.
    let binding = header.as_ref().map(|header| header.separator);
    let binding =
        binding.filter(|&its| its != Separator::Spaces && separator != Separator::Brackets);
    Ok(Rows::new(binding.unwrap_or(separator), header.map(|header| header.columns)))
}

enum Kind {
    Title,
    /// Words and numbers: a title such as `Lab 3`, or a row such as `one 2`.
    Doubtful,
    Row,
}

struct Suspect {
    separator: Separator,
    numbers: usize,
    title: (usize, String),
}

fn tokens(line: &str) -> impl Iterator<Item = &str> {
    line.split([' ', '\t', ',', ';', '"', '(', ')', '[', ']']).filter(|token| !token.is_empty())
}

fn numbers(line: &str) -> usize {
    tokens(line).filter(|token| is_number(token)).count()
}

fn kind(line: &str) -> Kind {
    let is_numeric = |token: &str| {
        is_number(token)
            || token
                .trim_start_matches(|c: char| !c.is_alphanumeric())
                .starts_with(char::is_numeric)
    };
    let is_word =
        |token: &str| !is_numeric(token) && token.chars().filter(|c| c.is_alphabetic()).count() > 1;
    if !tokens(line).any(is_numeric) {
        Kind::Title
    } else if 2 * tokens(line).filter(|token| is_numeric(token)).count() >= tokens(line).count()
        || tokens(line).take(2).all(is_number)
        || !tokens(line).any(is_word)
    {
        if tokens(line).all(is_number) { Kind::Row } else { Kind::Doubtful }
    } else {
        Kind::Title
    }
}
