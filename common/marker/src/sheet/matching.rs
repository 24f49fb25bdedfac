//! Finds each student's row, even after a spreadsheet has taken their number for an amount.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use anyhow::{Result, bail};

use super::columns::{FINGERPRINT, ID, PAGE, REPORT, STUDENT, SUBMISSION};
use super::record::Sheet;
use super::row::{SheetRow, key};
use crate::cells::spelling::folded;
use crate::cells::table::escape_formula;
use crate::class::names::without_copy_number;
use crate::class::roster::Student;

/// The columns by which a row is known to be a student's, the surest first.
const CLUES: [&[&str]; 6] =
    [&[PAGE, SUBMISSION], &[SUBMISSION], &[STUDENT, ID], &[PAGE], &[ID], &[FINGERPRINT]];

/// A sheet, and for each student of the class their row in it. No row goes to two of them.
pub struct Matched<'a> {
    pub sheet: Sheet,
    pub students: &'a [Student],
    rows: Vec<Option<usize>>,
    /// The folder of pages, from the sheet's own.
    feedback: &'a Path,
}

impl<'a> Matched<'a> {
    pub fn new(sheet: Sheet, students: &'a [Student], feedback: &'a Path) -> Result<Self> {
        let mut matched = Self { sheet, students, rows: vec![None; students.len()], feedback };
        for clue in CLUES {
            matched.match_by(clue)?;
        }
        matched.ensure_rows_are_whole()?;
        for student in 0..students.len() {
            if matched.rows[student].is_some() {
                matched.claim_row(student);
            }
        }
        // A row that was copied names a student's page too, and must not write over it.
        let pages: HashSet<String> = students.iter().map(|it| own_key(it, PAGE)).collect();
        let takes_a_page = |row: &SheetRow| pages.contains(&folded(&row.page()));
        let usurpers: Vec<usize> =
            matched.strays().filter(takes_a_page).map(|row| row.index).collect();
        usurpers.into_iter().for_each(|row| matched.sheet.set(row, PAGE, ""));
        Ok(matched)
    }

    /// `student` is an index in the class.
    pub fn row_of(&self, student: usize) -> Option<SheetRow<'_>> {
        self.rows[student].map(|row| self.sheet.row(row))
    }

    /// The rows that are nobody's in the class.
    pub fn strays(&self) -> impl Iterator<Item = SheetRow<'_>> {
        let mut is_stray = vec![true; self.sheet.len()];
        for &row in self.rows.iter().flatten() {
            is_stray[row] = false;
        }
        self.sheet.rows().filter(move |row| is_stray[row.index])
    }

    /// The student's row, which may be a new one, with who they are written into it.
    pub(super) fn claim_row(&mut self, index: usize) -> usize {
        let student = &self.students[index];
        let sheet = &mut self.sheet;
        let row = *self.rows[index].get_or_insert_with(|| sheet.table.add_row());
        // A student may have changed their name, and their page's name changes with it.
        let old = sheet.row(row);
        let is_renamed = folded(&old.page()) != folded(&student.feedback_name)
            && folded(&old.page()) == folded(&old.usual_page());
        let report = Some(old.report()).filter(|report| is_renamed && !report.is_empty());
        sheet.set(row, STUDENT, &student.name);
        sheet.set(row, ID, student.who.id());
        sheet.set(row, PAGE, &self.feedback.join(&student.feedback_name).to_string_lossy());
        if let Some(report) = report {
            sheet.set_report(row, &report);
        }
        row
    }

    /// Refuses a sheet in which a report has moved to another row. Any cell near it may have gone along.
    fn ensure_rows_are_whole(&self) -> Result<()> {
        let mut pages: Vec<String> = self.sheet.rows().map(SheetRow::usual_page).collect();
        for (student, row) in self.students.iter().zip(&self.rows) {
            if let Some(row) = *row {
                pages[row].clone_from(&student.feedback_name);
            }
        }
        let lacks_its_own = |row: &SheetRow| !row.has_the_report_of(&pages[row.index]);
        let lacking: Vec<SheetRow> = self.sheet.rows().filter(lacks_its_own).collect();
        for holder in lacking.iter().filter(|row| !row.cell(REPORT).is_empty()) {
            if let Some(owner) =
                lacking.iter().find(|it| holder.has_the_report_of(&pages[it.index]))
            {
                bail!(
                    "{} has the report of {}, as when a sort leaves some columns behind. Scores and \
                     comments may be on the wrong rows too, so nothing was written. Undo the sort, or \
                     go back to {}~, which any run that changes a sheet leaves beside it",
                    holder.place(),
                    owner.title(),
                    self.sheet.name
                );
            }
        }
        Ok(())
    }

    fn match_by(&mut self, clue: &[&str]) -> Result<()> {
        let mut free = HashMap::<Vec<String>, Vec<usize>>::new();
        for row in self.strays() {
            // Copied work shares a fingerprint, so it serves only where the name became 2.02312E+11.
            if clue != [FINGERPRINT] || key(row.cell(SUBMISSION)).contains("e+") {
                let cell = |&heading: &&str| {
                    if heading == PAGE { folded(&row.page()) } else { key(row.cell(heading)) }
                };
                free.entry(clue.iter().map(cell).collect()).or_default().push(row.index);
            }
        }
        for (student, row) in self.students.iter().zip(&mut self.rows) {
            let cells: Vec<String> = clue.iter().map(|heading| own_key(student, heading)).collect();
            if row.is_some() || cells.concat().is_empty() {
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

    /// Refuses a download that is plainly of another assignment. It is about as large as the class, has
    /// none of the work in the sheet, and either has other names throughout or `passes_nothing`.
    pub fn ensure_same_assignment(&self, passes_nothing: bool) -> Result<()> {
        let rows: HashMap<String, SheetRow> =
            self.sheet.rows().map(|row| (key(row.cell(STUDENT)), row)).collect();
        let file = |entry: &str| without_copy_number(entry.rsplit('_').next().unwrap_or(""));
        let mut namesakes = 0;
        let mut has_old_names = false;
        for student in self.students {
            let Some(row) = rows.get(&own_key(student, STUDENT)) else { continue };
            if (row.is_for(student) || row.was_once_for(student)) && !student.is_without_source {
                return Ok(());
            }
            let [old, new] = [key(row.cell(SUBMISSION)), own_key(student, SUBMISSION)];
            if row.is_for(student) && old == new {
                return Ok(());
            }
            namesakes += 1;
            // Moodle numbers the participants afresh for each assignment.
            has_old_names |= key(row.cell(ID)) == own_key(student, ID) && file(&old) == file(&new);
        }
        let is_a_class = self.students.len() > 1 && 2 * self.students.len() > self.sheet.len();
        if is_a_class && !rows.is_empty() && (passes_nothing || namesakes > 1 && !has_old_names) {
            bail!(
                "this download has none of the work that {} was marked for, so it seems to be of \
                 another assignment, and nothing was written. For another assignment, name a new \
                 sheet. If it is this one, name its students with --only",
                self.sheet.name
            );
        }
        Ok(())
    }
}

fn own_key(student: &Student, heading: &str) -> String {
    key(&escape_formula(&match heading {
        PAGE => return folded(&student.feedback_name),
        SUBMISSION => student.submission(),
        STUDENT => student.name.clone(),
        FINGERPRINT => student.fingerprint.clone(),
        _ => student.who.id().into(),
    }))
}
