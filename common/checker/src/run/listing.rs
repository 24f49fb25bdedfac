//! Quotes a few of the student's lines, with what each was seen to do.

use super::trace::{Line, Trace};
use crate::gather::blanking::only_code;
use crate::gather::place::Place;
use crate::process::text::visible;

/// More lines than this would leave the reader to search again.
const MOST_ROWS: usize = 8;
const MOST_NOTES: usize = 3;
const WIDTH: usize = 80;

struct Row {
    place: Place,
    notes: Vec<String>,
}

/// The first lines that are added are the ones that are shown. They are shown in the file's order.
pub struct Listing<'a> {
    trace: &'a Trace,
    rows: Vec<Row>,
}

impl<'a> Listing<'a> {
    /// With no lines yet.
    pub fn new(trace: &'a Trace) -> Self {
        Self { trace, rows: Vec::new() }
    }

    /// Adds a line, and a note beside it unless that is empty.
    pub fn add(&mut self, line: &Line, note: &str) {
        self.add_place(line.place.clone());
        let row = self.rows.iter_mut().find(|row| row.place == line.place);
        if let Some(Row { notes, .. }) = row
            && !note.is_empty()
            && !notes.iter().any(|old| old == note)
        {
            notes.push(note.into());
        }
    }

    /// Adds the statements around these lines, in their own functions: the nearest first.
    pub fn add_around<'l>(&mut self, lines: impl IntoIterator<Item = &'l Line>) {
        let mut lines: Vec<&Line> = lines.into_iter().collect();
        lines.dedup();
        let mut nearby: Vec<(usize, Place)> = Vec::new();
        for line in lines.into_iter().take(MOST_ROWS) {
            let mut statements = self.statements_beside(&line.place);
            statements.sort_by_key(|place| place.line.abs_diff(line.place.line));
            nearby.extend(statements.into_iter().enumerate());
        }
        nearby.sort_by_key(|&(nearness, _)| nearness);
        for (_, place) in nearby {
            self.add_place(place);
        }
    }

    /// Whether no line has been added.
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// One row for each line. Notes stand beside it where they fit, and otherwise below.
    pub fn text(mut self) -> String {
        self.rows.sort_by_key(|row| (row.place.file.clone(), row.place.line));
        let name_width = self.rows.iter().map(|row| row.place.to_string().len()).max().unwrap_or(0);
        let indent =
            |row: &Row| self.code_at(&row.place).bytes().take_while(|&it| it == b' ').count();
        let margin = self.rows.iter().map(indent).min().unwrap_or(0);
        let quote = |row: &Row| {
            format!(
                "  {:name_width$}  {}",
                row.place.to_string(),
                &self.code_at(&row.place)[margin..]
            )
        };
        let noted = self.rows.iter().filter(|row| !row.notes.is_empty());
        let column = noted.clone().map(|row| quote(row).chars().count() + 3).max().unwrap_or(0);
        let fits = noted.flat_map(|row| &row.notes).all(|it| column + it.chars().count() <= WIDTH);

        let mut text = String::new();
        for row in &self.rows {
            let mut notes: Vec<&str> = row.notes.iter().map(String::as_str).collect();
            if notes.len() > MOST_NOTES {
                notes.splice(MOST_NOTES - 1.., ["and so on"]);
            }
            let mut start = quote(row);
            if notes.is_empty() || !fits {
                text += &format!("{start}\n");
                start.clear();
            }
            let column = if fits { column } else { name_width + 12 };
            for note in notes {
                text += &format!("{start:column$}{note}\n");
                start.clear();
            }
        }
        text
    }

    fn add_place(&mut self, place: Place) {
        if self.rows.len() < MOST_ROWS && self.rows.iter().all(|row| row.place != place) {
            self.rows.push(Row { place, notes: Vec::new() });
        }
    }

    /// The lines of the function around a place that hold more than braces and comments.
    fn statements_beside(&self, place: &Place) -> Vec<Place> {
        let file = place.file_among(&self.trace.sources);
        let Some(function) = file.and_then(|file| file.function_at(place.line)) else {
            return Vec::new();
        };
        let lines = (function.first_line..).zip(function.body.split('\n'));
        let statements = lines.filter(|(_, code)| code.contains([';', '(']));
        statements.map(|(line, _)| Place { line, ..place.clone() }).collect()
    }

    /// Without any comment at its end.
    fn code_at(&self, place: &Place) -> String {
        let line = place.source_line(&self.trace.sources).unwrap_or_default();
        let code = only_code(&line);
        let is_a_comment = |&(at, _): &(usize, &str)| {
            code[at..].trim().is_empty() && line[at + 1..].starts_with(['/', '*'])
        };
        let end = line.match_indices('/').find(is_a_comment).map_or(line.len(), |(at, _)| at);
        visible(line[..end].trim_end())
    }
}
