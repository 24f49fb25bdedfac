//! Writes marks as a sheet: a whole one, or some rows within one that is there.

use std::cmp::Reverse;

use anyhow::Result;

use super::marking::Marked;
use super::sheet::{SCALE, Sheet, WEIGHTS};
use super::table::{as_text, written};
use crate::check::explain::verdict::Leaks;
use crate::check::report::scheme::Scheme;

/// Excel needs this to take a file for UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub struct Rows<'a> {
    pub skills: &'a [&'static str],
    pub scheme: &'a Scheme,
}

/// What we put under one heading. With `None`, the cell is the instructor's.
struct Cell {
    heading: &'static str,
    text: Option<String>,
}

impl Rows<'_> {
    /// A new column goes at the end.
    fn cells(&self, Marked { student, mark, .. }: &Marked) -> Vec<Cell> {
        let ours = |heading, text: &str| Cell { heading, text: Some(as_text(text)) };
        let score = mark.fraction.map(|fraction| self.scheme.mark(fraction).to_string());
        let late = student.is_late().map(|is_late| if is_late { "yes" } else { "no" });
        let leaks = match mark.leaks {
            Leaks::NotChecked => "not checked",
            Leaks::None => "no",
            Leaks::Found(_) => "yes",
        };
        let mut cells = vec![
            ours("student", &student.name),
            ours("id", student.who.id()),
            Cell { heading: "late", text: late.map(String::from) },
            ours("submission", &student.entries.join("; ")),
            ours("status", mark.status.word()),
            ours("score", &score.unwrap_or_default()),
        ];
        cells.extend(mark.skills.iter().map(|skill| ours(skill.name, skill.result.word())));
        cells.extend([
            ours("leaks", leaks),
            ours("cause", &mark.causes.join("; ")),
            ours("review", &mark.reviews.join("; ")),
            ours(SCALE, &self.scheme.out_of().to_string()),
            ours(WEIGHTS, &self.scheme.weights_as_text(self.skills)),
            Cell { heading: "comment", text: None },
        ]);
        cells
    }

    /// A sheet of these marks, of which there is at least one. From an `old` sheet it takes the
    /// instructor's own cells and columns.
    pub fn whole(&self, marks: &[Marked], old: Option<&Sheet>) -> Result<String> {
        let mut header: Vec<String> =
            self.cells(&marks[0]).iter().map(|cell| cell.heading.to_string()).collect();
        let mut added_columns = Vec::new();
        if let Some(Sheet { table, .. }) = old {
            let our_columns: Vec<usize> = header.iter().filter_map(|it| table.column(it)).collect();
            added_columns.extend((0..table.width()).filter(|column| !our_columns.contains(column)));
            let heading = |&column: &usize| table.header.get(column).cloned().unwrap_or_default();
            header.extend(added_columns.iter().map(heading));
        }

        let mut rows = vec![header];
        for marked in marks {
            let old_row = old.zip(marked.old_row);
            let theirs = |heading| match old_row.map_or("", |(sheet, row)| sheet.cell(row, heading))
            {
                "no" if heading == "late" => "", // Earlier releases said so without knowing.
                text => text,
            };
            let text = |cell: Cell| cell.text.unwrap_or_else(|| theirs(cell.heading).into());
            let mut row: Vec<String> = self.cells(marked).into_iter().map(text).collect();
            for &column in &added_columns {
                let cell = old_row.map_or("", |(sheet, row)| sheet.table.rows[row].cell(column));
                row.push(cell.into());
            }
            rows.push(row);
        }
        Ok(BYTE_ORDER_MARK.to_string() + &written(&rows, b',')?)
    }

    /// The `old` sheet with our cells of these students' rows replaced, or their rows added. All else
    /// stays as it is, to the byte.
    pub fn within(&self, old: &Sheet, marks: &[Marked]) -> Result<String> {
        let table = &old.table;
        let mut text = table.text.clone();
        // From the last row to the first, so that no change moves a row that is still to be changed.
        let mut marks: Vec<&Marked> = marks.iter().collect();
        marks.sort_by_key(|marked| Reverse(marked.old_row));
        for marked in marks {
            let row = marked.old_row.map(|row| &table.rows[row]);
            let mut cells = row.map(|row| row.cells.clone()).unwrap_or_default();
            cells.resize(cells.len().max(table.header.len()), String::new());
            for Cell { heading, text } in self.cells(marked) {
                let (Some(column), Some(text)) = (table.column(heading), text) else { continue };
                // Where semicolons separate the cells, the decimal mark is a comma.
                let has_commas = table.separator == b';' && ["score", SCALE].contains(&heading);
                cells[column] = if has_commas { text.replace('.', ",") } else { text };
            }
            let line = written(&[cells], table.separator)?;
            match row {
                Some(row) => text.replace_range(row.place.clone(), line.trim_end_matches("\r\n")),
                None => text = format!("{}\r\n{line}", text.trim_end_matches(['\r', '\n'])),
            }
        }
        Ok(BYTE_ORDER_MARK.to_string() + &text)
    }
}
