//! The page that a student gets: a heading with their mark, an empty line, and the checker's report.

use anyhow::Result;
use checker::batch::SkillResult;
use common::printable;

use super::folder::Page;
use crate::cells::numbers::{hundredths, scaled};
use crate::sheet::record::Sheet;
use crate::sheet::row::SheetRow;
use crate::sheet::upgrade::is_a_first_page;

const OPENING: &str = "Feedback for ";

/// Makes the page of each row that names one. `maximum` is the full mark on the course site, if they are going there.
pub fn pages(sheet: &Sheet, maximum: Option<f64>) -> Result<Vec<Page>> {
    let rows = sheet.rows().filter(|row| !row.page().is_empty());
    rows.map(|row| Ok(Page { name: row.page(), text: page(row, maximum)? })).collect()
}

pub fn page(row: SheetRow, maximum: Option<f64>) -> Result<String> {
    Ok(format!("{}\n{}{}", heading(row, maximum)?, skills_with_points(row), row.report()))
}

/// All that a page says of the mark.
fn heading(row: SheetRow, maximum: Option<f64>) -> Result<String> {
    let out_of = row.scheme().out_of();
    let score = row.score()?;
    let mut text = format!("{OPENING}{}\nMark: ", row.student());
    text += &match (score, maximum) {
        (None, _) => "not marked yet\n".into(),
        (Some(score), Some(full)) if full != out_of => {
            format!(
                "{score} out of {out_of}, which is {} out of {full}\n",
                scaled(score, out_of, full)
            )
        }
        (Some(score), _) => format!("{score} out of {out_of}\n"),
    };
    if row.is_decided() {
        if score.is_some() {
            text += "Your instructor set this mark.\n";
        }
        text += &match row.proposed() {
            Some(proposed) => format!("The checker gave {proposed} out of {out_of}.\n"),
            None => "The checker gave no mark.\n".into(),
        };
    }
    // Indented, and without empty lines, no comment can pass for another part of the page.
    let comment = row.comment()?.lines().map(str::trim).filter(|line| !line.is_empty());
    let comment: Vec<String> = comment.map(printable).collect();
    if !comment.is_empty() {
        text += &format!("Your instructor's comment:\n    {}\n", comment.join("\n    "));
    }
    Ok(text)
}

/// The skills that were checked share the points. If none could be, they all do.
fn skills_with_points(row: SheetRow) -> String {
    let scheme = row.scheme();
    let was_run = scheme.skills.iter().any(|&skill| row.result(skill) != SkillResult::NotChecked);
    let counted = |skill| if was_run { row.result(skill) } else { SkillResult::Failed };
    let width = scheme.skills.iter().map(|skill| skill.0.len()).max().unwrap_or(0);

    let mut text = String::from("Skills:\n");
    for &skill in scheme.skills {
        text += &format!("    {:width$}  {}", skill.0, row.result(skill).word());
        if row.proposed().is_some() && counted(skill) != SkillResult::NotChecked {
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
    text.lines().any(|line| line.starts_with(OPENING)) || is_a_first_page(text)
}
