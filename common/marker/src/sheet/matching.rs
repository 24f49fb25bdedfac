//! Finds each student's row.

use std::collections::HashMap;

use anyhow::{Result, bail};

use super::columns::{ID, STUDENT, SUBMISSION};
use super::record::Sheet;
use super::row::{SheetRow, key};
use crate::cells::table::inert;
use crate::class::roster::Student;

/// The columns by which a row is known to be a student's, the surest first.
const CLUES: [&[&str]; 3] = [&[SUBMISSION], &[STUDENT, ID], &[ID]];

/// A sheet, and for each student of the class their row in it. No row goes to two of them.
pub struct Matched {
    pub sheet: Sheet,
    pub rows: Vec<Option<usize>>,
}

impl Matched {
    pub fn new(sheet: Sheet, students: &[Student]) -> Result<Self> {
        let mut matched = Self { sheet, rows: vec![None; students.len()] };
        for clue in CLUES {
            matched.match_by(clue, students)?;
        }
        Ok(matched)
    }

    /// `student` is an index in the class.
    pub fn row_of(&self, student: usize) -> Option<SheetRow<'_>> {
        self.rows[student].map(|row| self.sheet.row(row))
    }

    /// The rows that are nobody's in the class.
    pub fn strays(&self) -> Vec<usize> {
        let mut is_stray = vec![true; self.sheet.len()];
        for &row in self.rows.iter().flatten() {
            is_stray[row] = false;
        }
        (0..self.sheet.len()).filter(|&row| is_stray[row]).collect()
    }

    fn match_by(&mut self, clue: &[&str], students: &[Student]) -> Result<()> {
        let mut free = HashMap::<Vec<String>, Vec<usize>>::new();
        for row in self.strays() {
            let cells = clue.iter().map(|heading| key(self.sheet.cell(row, heading)));
            free.entry(cells.collect()).or_default().push(row);
        }
        for (student, row) in students.iter().zip(&mut self.rows) {
            let cells: Vec<String> = clue.iter().map(|heading| own_key(student, heading)).collect();
            if row.is_some() || (clue == [ID] && student.who.id().is_empty()) {
                continue;
            }
            match free.remove(&cells).unwrap_or_default()[..] {
                [] => {}
                [one] => *row = Some(one),
                ref several => {
                    let count = several.len();
                    bail!("{} has {count} rows for {}: leave one", self.sheet.name, student.title())
                }
            }
        }
        Ok(())
    }
}

fn own_key(student: &Student, heading: &str) -> String {
    key(&inert(&match heading {
        SUBMISSION => student.submission(),
        STUDENT => student.name.clone(),
        _ => student.who.id().into(),
    }))
}
