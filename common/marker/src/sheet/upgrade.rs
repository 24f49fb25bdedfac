//! Brings an earlier release's sheet up to version 7 as it is read. No other file knows of them.
//!
//! Version 3 added `review`, 4 the scheme and `comment`, and 5 `proposed` and `fingerprint`. Until 6, a
//! decision was only a score that differed from the proposal, and a report was only on its page. Version 6
//! kept a report as a JSON string, and the settings only in that report's last line.

use std::path::Path;

use anyhow::{Result, bail};
use checker::batch::{Scheme, SchemeArgs, Status};
use unicode_normalization::UnicodeNormalization;

use super::columns::*;
use super::matching::Matched;
use super::record::Sheet;
use super::row::SheetRow;
use super::settings::suite_of;
use crate::cells::numbers::{hundredths, number};
use crate::cells::table::read_text;
use crate::marking::mark::{NOT_MARKED, word};

impl Sheet {
    /// `flags` give the scheme of a sheet that records none.
    pub(super) fn upgrade(&mut self, flags: &SchemeArgs) -> Result<()> {
        let records_decisions = self.has_column(DECIDED) && self.has_column(SAVED_SCORE);
        self.add_missing_columns();
        if !records_decisions {
            for index in 0..self.len() {
                // Version 2 had no such status, and said so in the cause.
                if self.cell(index, CAUSE).starts_with(NOT_MARKED) {
                    self.set(index, STATUS, word(Status::NotChecked));
                }
            }
        }
        self.scheme = match self.recorded_scheme()? {
            Some(scheme) => scheme,
            None => self.unrecorded_scheme(flags)?,
        };
        for index in 0..self.len() {
            let row = self.row(index);
            if row.proposed().is_none() && row.status() != Status::NotChecked {
                let worked_out = self.scheme.mark(row.fraction());
                self.set_number(
                    index,
                    PROPOSED,
                    as_proposed(row, &self.scheme).or(Some(worked_out)),
                );
            }
            if let Ok(report) = serde_json::from_str::<String>(self.cell(index, REPORT)) {
                self.take_old_report(index, &report);
            }
            if !records_decisions {
                self.set_number(index, SAVED_SCORE, self.row(index).proposed());
                self.record_scheme(index);
            }
        }
        Ok(())
    }

    /// A report ends with the command that repeats its run.
    fn take_old_report(&mut self, index: usize, report: &str) {
        self.set_report(index, report);
        let command = report.lines().last().filter(|line| line.contains(" --seed "));
        let suite = command
            .and_then(|line| suite_of(line[line.rfind("--seed")?..].split("--").skip(1), ' '));
        if let Some(suite) = suite.filter(|_| self.cell(index, SETTINGS).is_empty()) {
            self.set_suite(index, suite);
        }
    }

    /// The given scheme or the usual one, whichever most scores bear out. Failing that, a given scale.
    fn unrecorded_scheme(&self, flags: &SchemeArgs) -> Result<Scheme> {
        let usual = Scheme::usual(self.scheme.skills);
        let given = flags.applied_to(usual.clone())?;
        let has_points = |row: &SheetRow| number(row.cell(SCORE)).is_some_and(|score| score > 0.0);
        let telling: Vec<SheetRow> = self.rows().filter(has_points).collect();
        let is_borne_out = |scheme: &Scheme| {
            let fitting = telling.iter().filter(|&&row| as_proposed(row, scheme).is_some());
            2 * fitting.count() >= telling.len()
        };
        match [given.clone(), usual].into_iter().find(is_borne_out) {
            Some(scheme) => Ok(scheme),
            None if given.chosen.is_some() => Ok(given),
            None => bail!(
                "{} does not record what its scores are out of: give that with --out-of N, and any \
                 --weight that you marked with",
                self.name
            ),
        }
    }
}

/// The row's score, if that is what its skills come to in either way of rounding: 67 or 66.67.
fn as_proposed(row: SheetRow, scheme: &Scheme) -> Option<f64> {
    let exact = scheme.out_of() * scheme.fraction(|skill| row.result(skill));
    let is_it = |&score: &f64| {
        score == hundredths(exact) || (scheme.out_of() == 100.0 && score == exact.round())
    };
    number(row.cell(SCORE)).filter(is_it)
}

impl Matched<'_> {
    /// Takes each missing report from its page, unless the page tells of another result than the row.
    pub fn upgrade_reports(&mut self, feedback: &Path) {
        for student in 0..self.students.len() {
            let Some(row) = self.row_of(student).filter(|row| row.cell(REPORT).is_empty()) else {
                continue;
            };
            let name = &self.students[student].feedback_name;
            // A page that came from a Mac has its accents apart.
            let mut paths =
                [name.clone(), name.nfd().collect()].into_iter().map(|it| feedback.join(it));
            let Some(page) = paths.find_map(|path| read_text(&path).ok()) else { continue };
            let report = report_on(&page.replace("\r\n", "\n"));
            let fits = match row.status() {
                Status::Passed => report.contains("Passed all"),
                Status::Failed => report.contains("Failed case"),
                _ => !report.contains("Passed all") && !report.contains("Failed case"),
            };
            let index = row.index;
            if fits {
                self.sheet.take_old_report(index, &report);
            }
        }
    }
}

/// All of a page but its heading and its table of skills. Version 2 had no heading.
fn report_on(page: &str) -> String {
    let Some((_, body)) = page.split_once("\n\n").filter(|_| !is_a_first_page(page)) else {
        return format!("\n{page}");
    };
    let Some(skills) = body.strip_prefix("Skills:\n") else { return format!("\n{body}") };
    skills.split_inclusive('\n').skip_while(|line| line.starts_with(' ')).collect()
}

/// Whether a text is a page of version 2, which opened with its verdict, or with why there was none.
pub fn is_a_first_page(text: &str) -> bool {
    let first = text.lines().next().unwrap_or("");
    let starts = [
        "Passed all ",
        "Failed case ",
        "no source code",
        "no files were",
        "checking a ",
        "cannot ",
    ];
    let parts = [" does not compile", " each define main", " too large for source", "only headers"];
    starts.iter().any(|start| first.starts_with(start))
        || parts.iter().any(|part| first.contains(part))
}
