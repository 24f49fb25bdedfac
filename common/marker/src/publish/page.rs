//! The page that a student gets: a heading with their mark, an empty line, and the checker's report.

use std::path::{Path, PathBuf};

use anyhow::Result;
use checker::batch::{Scheme, SkillResult};
use common::printable;
use unicode_normalization::UnicodeNormalization;

use crate::cells::numbers::hundredths;
use crate::cells::table::read_text;
use crate::class::roster::Student;
use crate::sheet::row::SheetRow;

const OPENING: &str = "Feedback for ";
const MARK: &str = "Mark: ";

/// Where a student's page is in a folder of feedback.
pub fn file_in(folder: &Path, student: &Student) -> PathBuf {
    let path = folder.join(&student.feedback_name);
    // A page that came from a Mac, or from an earlier release, may have its accents apart.
    let decomposed = folder.join(student.feedback_name.nfd().collect::<String>());
    if !path.exists() && decomposed.exists() { decomposed } else { path }
}

/// A score on the course site's scale.
pub fn scaled(score: f64, scheme: &Scheme, maximum: f64) -> f64 {
    hundredths(score / scheme.out_of() * maximum).min(maximum)
}

/// All that a page says of the mark. `maximum` is the full mark on the course site, if it is going there.
pub fn heading(
    student: &Student,
    row: SheetRow,
    scheme: &Scheme,
    maximum: Option<f64>,
) -> Result<String> {
    let out_of = scheme.out_of();
    let score = row.score(scheme)?;
    let mut text = format!("{OPENING}{}\n{MARK}", student.title());
    text += &match (score, maximum) {
        (None, _) => "not marked yet\n".into(),
        (Some(score), Some(full)) if full != out_of => {
            format!(
                "{score} out of {out_of}, which is {} out of {full}\n",
                scaled(score, scheme, full)
            )
        }
        (Some(score), _) => format!("{score} out of {out_of}\n"),
    };
    if row.is_decided(scheme) {
        if score.is_some() {
            text += "Your instructor set this mark.\n";
        }
        text += &match row.proposed(scheme) {
            Some(proposed) => format!("The checker gave {proposed} out of {out_of}.\n"),
            None => "The checker gave no mark.\n".into(),
        };
    }
    // Indented, and without empty lines, no comment can pass for another part of the page.
    let comment = row.comment().lines().map(str::trim).filter(|line| !line.is_empty());
    let comment: Vec<String> = comment.map(printable).collect();
    if !comment.is_empty() {
        text += &format!("Your instructor's comment:\n    {}\n", comment.join("\n    "));
    }
    Ok(text)
}

/// The row's skills, and then what the checker found, which may be nothing.
pub fn new_report(row: SheetRow, scheme: &Scheme, findings: &str) -> String {
    skills_with_points(row, scheme) + findings
}

/// All of a stored page but its heading. The first release of `grade` wrote no heading.
pub fn stored_report(path: &Path) -> Result<String> {
    let text = read_text(path)?.replace("\r\n", "\n");
    Ok(match text.split_once("\n\n") {
        Some((heading, report)) if heading.starts_with(OPENING) => report.into(),
        _ => text,
    })
}

/// The skills that were checked share the points. If none could be, they all do.
fn skills_with_points(row: SheetRow, scheme: &Scheme) -> String {
    let was_run = scheme.skills.iter().any(|&skill| row.result(skill) != SkillResult::NotChecked);
    let counted = |skill| if was_run { row.result(skill) } else { SkillResult::Failed };
    let width = scheme.skills.iter().map(|skill| skill.0.len()).max().unwrap_or(0);

    let mut text = String::from("Skills:\n");
    for &skill in scheme.skills {
        text += &format!("    {:width$}  {}", skill.0, row.result(skill).word());
        if row.proposed(scheme).is_some() && counted(skill) != SkillResult::NotChecked {
            let worth = hundredths(scheme.worth(skill, counted));
            let earned = if counted(skill) == SkillResult::Passed { worth } else { 0.0 };
            text += &format!("  {earned} of {worth} points");
        }
        text.push('\n');
    }
    text
}

/// Whether a text is our feedback.
pub fn is_feedback(text: &str) -> bool {
    let has_mark = text.lines().nth(1).is_some_and(|line| line.starts_with(MARK));
    (text.starts_with(OPENING) && has_mark) || is_without_a_heading(text)
}

/// The first release of `grade` opened a page with its verdict, or with why there was none.
fn is_without_a_heading(text: &str) -> bool {
    let first = text.lines().next().unwrap_or("");
    let starts = ["Passed all ", "Failed case ", "no source code", "no files were", "checking a "];
    let parts = [" does not compile", " each define main", " too large for source", "only headers"];
    starts.iter().any(|start| first.starts_with(start))
        || parts.iter().any(|part| first.contains(part))
        || (first.starts_with("cannot ") && text.lines().count() == 1)
}
