//! Reads a sheet of ours, which the instructor may have edited, sorted and saved in another way.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::mark::Status;
use super::names::same_name;
use super::numbers::{number, plain_id, whole_number};
use super::roster::Student;
use super::table::{Table, as_text, read_text};
use crate::check::explain::verdict::{Skill, SkillResult};
use crate::check::report::scheme::{Scheme, SchemeArgs};
use crate::output::message::{file_name, printable, quote};

/// The columns that record the scheme. Every row has them, so they survive sorting.
pub const SCALE: &str = "out of";
pub const WEIGHTS: &str = "weights";

pub struct Sheet {
    /// Its file's name, for messages.
    pub name: String,
    pub table: Table,
    skills: Vec<&'static str>,
}

/// How a row is known to be a student's, the surest first.
#[derive(Clone, Copy)]
enum Clue {
    Submission,
    NameAndId,
    Id,
}

/// The table, if the text is a sheet of ours for any exercise.
pub fn parse(text: &str) -> Option<Table> {
    Table::parse(text, |table| {
        ["student", "status", "score"].iter().all(|name| table.column(name).is_some())
            && table.column("submission").or(table.column("leaks")).is_some()
    })
}

impl Sheet {
    pub fn read(path: &Path, skills: &[&'static str]) -> Result<Self> {
        let name = file_name(path);
        let table = parse(&read_text(path)?).with_context(|| {
            format!(
                "{name} is not a sheet of ours, with the columns student, submission, status and score"
            )
        })?;
        ensure!(
            skills.iter().any(|skill| table.column(skill).is_some()),
            "{name} has none of this exercise's skills, so it is another exercise's sheet"
        );
        Ok(Self { name, table, skills: skills.to_vec() })
    }

    pub fn len(&self) -> usize {
        self.table.rows.len()
    }

    /// It is empty if there is no such column.
    pub fn cell(&self, row: usize, column: &str) -> &str {
        self.table.column(column).map_or("", |column| self.table.rows[row].cell(column))
    }

    /// Such as `row 3 (ann)`, counted as a spreadsheet does.
    pub fn title(&self, row: usize) -> String {
        format!("row {} ({})", self.table.rows[row].number, printable(self.cell(row, "student")))
    }

    /// Each student's row. No row goes to two of them.
    pub fn rows_of(&self, students: &[Student]) -> Result<Vec<Option<usize>>> {
        let mut rows = vec![None; students.len()];
        for clue in [Clue::Submission, Clue::NameAndId, Clue::Id] {
            for (index, student) in students.iter().enumerate() {
                if rows[index].is_some() {
                    continue;
                }
                let is_theirs =
                    |&row: &usize| self.fits(row, student, clue) && !rows.contains(&Some(row));
                let found: Vec<usize> = (0..self.len()).filter(is_theirs).collect();
                let count = found.len();
                ensure!(
                    count < 2,
                    "{} has {count} rows for {}: leave one",
                    self.name,
                    student.title()
                );
                rows[index] = found.first().copied();
            }
        }
        Ok(rows)
    }

    fn fits(&self, row: usize, student: &Student, clue: Clue) -> bool {
        // A spreadsheet may have dropped our apostrophe, or taken the text for a number.
        let has = |column, text: &str| {
            let bare = |text: &str| plain_id(text.trim().trim_start_matches('\'')).to_string();
            let (theirs, ours) = (bare(self.cell(row, column)), bare(&as_text(text)));
            same_name(&theirs, &ours)
        };
        let id = student.who.id();
        match clue {
            Clue::Submission => has("submission", &student.entries.join("; ")),
            Clue::NameAndId => has("student", &student.name) && has("id", id),
            Clue::Id => !id.is_empty() && has("id", id),
        }
    }

    /// A row's score. `None` if it has been emptied.
    pub fn score(&self, row: usize, scheme: &Scheme) -> Result<Option<f64>> {
        let cell = self.cell(row, "score");
        if cell.is_empty() {
            return Ok(None);
        }
        let place = format!("{}, {}", self.name, self.title(row));
        let out_of = scheme.out_of();
        let Some(score) = number(cell).filter(|score| (0.0..=out_of).contains(score)) else {
            bail!("{place}: expected a score from 0 to {out_of}, found {}", quote(cell));
        };
        if let Some(other) = whole_number(cell).filter(|&other| other != score && other <= out_of) {
            bail!("{place}: {} could be {score} or {other}, so write one of those", quote(cell));
        }
        Ok(Some(score))
    }

    pub fn skills(&self, row: usize) -> Vec<Skill> {
        let skill = |&name: &&'static str| {
            let is_it =
                |result: &SkillResult| self.cell(row, name).eq_ignore_ascii_case(result.word());
            let result = [SkillResult::Passed, SkillResult::Failed].into_iter().find(is_it);
            Skill { name, result: result.unwrap_or(SkillResult::NotChecked) }
        };
        self.skills.iter().map(skill).collect()
    }

    /// What the checker's own results in a row are worth, from 0 to 1. `None` if it was not marked.
    pub fn fraction(&self, row: usize, scheme: &Scheme) -> Option<f64> {
        let is = |status: Status| self.cell(row, "status").eq_ignore_ascii_case(status.word());
        (!is(Status::NotMarked)).then(|| scheme.fraction_of(&self.skills(row), is(Status::Passed)))
    }

    /// The sheet's own scheme, which no flag may contradict. An earlier release's sheet records none,
    /// so there the flags must give it.
    pub fn scheme(&self, flags: &SchemeArgs) -> Result<Scheme> {
        let name = &self.name;
        match self.recorded_scheme()? {
            Some(scheme) => flags.confirm(scheme, &self.skills).with_context(|| name.clone()),
            None => {
                let scheme = flags.scheme(&self.skills)?;
                ensure!(
                    scheme.chosen.is_some(),
                    "{name} does not record what its scores are out of: give that with --out-of N, \
                     and any --weight that you marked with"
                );
                Ok(scheme)
            }
        }
    }

    /// The same for `--only`, which needs no flag if the sheet's scores show the usual scale.
    pub fn scheme_for_one_more(&self, flags: &SchemeArgs) -> Result<Scheme> {
        let usual = flags.scheme(&self.skills)?;
        let agrees = |row: usize| {
            let proposed = usual.mark(self.fraction(row, &usual)?);
            let score = number(self.cell(row, "score"))?;
            (proposed > 0.0).then_some(proposed == score)
        };
        let evidence: Vec<bool> = (0..self.len()).filter_map(agrees).collect();
        let fits = evidence.is_empty() || evidence.contains(&true);
        if self.recorded_scheme()?.is_none() && fits { Ok(usual) } else { self.scheme(flags) }
    }

    /// Whether this is the scheme that the sheet records.
    pub fn records(&self, scheme: &Scheme) -> bool {
        let recorded = self.recorded_scheme().ok().flatten();
        recorded.is_some_and(|own| own.out_of() == scheme.out_of() && own.weights == scheme.weights)
    }

    fn recorded_scheme(&self) -> Result<Option<Scheme>> {
        let mut rows = (0..self.len()).filter(|&row| !self.cell(row, SCALE).is_empty());
        let Some(first) = rows.next() else { return Ok(None) };
        let mut scheme = self.scheme_in(first)?;
        for row in rows {
            ensure!(
                self.scheme_in(row)? == scheme,
                "{}: {} and {} differ in \"{SCALE}\" or \"{WEIGHTS}\", and a sheet has one scheme",
                self.name,
                self.title(first),
                self.title(row)
            );
        }
        // Without --out-of, the scale is 100 and the marks are whole.
        let has_a_fraction =
            |row| number(self.cell(row, "score")).is_some_and(|it| it.fract() != 0.0);
        if scheme.out_of() == Scheme::USUAL_SCALE && !(0..self.len()).any(has_a_fraction) {
            scheme.chosen = None;
        }
        Ok(Some(scheme))
    }

    fn scheme_in(&self, row: usize) -> Result<Scheme> {
        let place = || format!("{}, {}", self.name, self.title(row));
        let cell = self.cell(row, SCALE);
        // We write no mark between thousands, so `7.125` has three decimals.
        let Some(out_of) = number(cell).filter(|&it| it > 0.0) else {
            bail!(
                "{}: expected a number above 0 under \"{SCALE}\", found {}",
                place(),
                quote(cell)
            );
        };
        Scheme::read(out_of, self.cell(row, WEIGHTS), &self.skills).with_context(place)
    }
}
