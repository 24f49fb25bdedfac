//! The page that a student gets: a heading with their mark, an empty line, and the checker's report.

use std::{env, fmt};

use super::mark::Mark;
use super::roster::Student;
use crate::check::explain::verdict::{Skill, SkillResult};
use crate::check::report::scheme::{Scheme, hundredths};
use crate::check::report::text::wrapped;
use crate::output::message::printable;

const OPENING: &str = "Feedback for ";
const MARK: &str = "Mark: ";
const SET_BY_INSTRUCTOR: &str = "Your instructor set this mark.";
const CHECKERS_MARK: &str = "The checker gave ";

#[derive(Clone, Copy)]
pub struct Score {
    /// As it is written, which may be rounded.
    mark: f64,
    out_of: f64,
    pub fraction: f64,
}

impl Score {
    pub fn exactly(mark: f64, out_of: f64) -> Self {
        Self { mark, out_of, fraction: mark / out_of }
    }

    fn by(scheme: &Scheme, fraction: f64) -> Self {
        Self { mark: scheme.mark(fraction), out_of: scheme.out_of(), fraction }
    }

    /// Reads the start of `12 out of 20, which is …`.
    fn read(text: &str) -> Option<Self> {
        let (mark, rest) = text.split_once(" out of ")?;
        let out_of = rest.split([',', ' ']).next()?.trim_end_matches('.');
        Some(Self::exactly(mark.parse().ok()?, out_of.parse().ok()?))
    }

    /// The mark on another scale.
    fn on_a_scale_of(self, out_of: f64) -> f64 {
        hundredths(self.mark / self.out_of * out_of)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} out of {}", self.mark, self.out_of)
    }
}

pub struct Page {
    /// The mark that counts, and the one that the checker proposed. `None` if there is none.
    pub score: Option<Score>,
    proposed: Option<Score>,
    pub comment: String,
    report: String,
}

impl Page {
    pub fn of_mark(mark: &Mark, scheme: &Scheme) -> Self {
        let mut page = Self::of_row(&mark.skills, mark.fraction, scheme);
        page.report += &wrapped(&without_our_paths(&mark.report));
        page
    }

    /// A page whose report is only the skills.
    pub fn of_row(skills: &[Skill], fraction: Option<f64>, scheme: &Scheme) -> Self {
        let score = fraction.map(|fraction| Score::by(scheme, fraction));
        let report = skills_with_points(skills, scheme, score.is_some());
        Self { score, proposed: score, comment: String::new(), report }
    }

    /// A page that we wrote. Version 2's have no heading, so their mark is taken from `otherwise`.
    pub fn read(text: &str, otherwise: Self) -> Self {
        let text = text.replace("\r\n", "\n");
        let parts = text.split_once("\n\n").filter(|_| text.starts_with(OPENING));
        let Some((heading, report)) = parts else { return Self { report: text, ..otherwise } };
        let after = |start: &str| heading.lines().find_map(|line| line.strip_prefix(start));
        let proposed = after(CHECKERS_MARK).or(after(MARK)).and_then(Score::read);
        Self { proposed, report: report.into(), ..otherwise }
    }

    /// `maximum` is the full mark on the course site, if the marks are going there.
    pub fn text(&self, student: &Student, maximum: Option<f64>) -> String {
        let mut text = format!("{OPENING}{}\n{MARK}", student.title());
        text += &match (self.score, maximum) {
            (None, _) => "not marked yet\n".into(),
            (Some(score), Some(full)) if full != score.out_of => {
                format!("{score}, which is {} out of {full}\n", hundredths(score.fraction * full))
            }
            (Some(score), _) => format!("{score}\n"),
        };
        if !self.is_as_proposed() {
            if self.score.is_some() {
                text += &format!("{SET_BY_INSTRUCTOR}\n");
            }
            let proposed = self.proposed.map_or("no mark".into(), |score| score.to_string());
            text += &format!("{CHECKERS_MARK}{proposed}.\n");
        }
        // Indented, and without empty lines, no comment can pass for another part of the page.
        let comment = self.comment.lines().map(str::trim).filter(|line| !line.is_empty());
        let comment: Vec<String> = comment.map(printable).collect();
        if !comment.is_empty() {
            text += &format!("Your instructor's comment:\n    {}\n", comment.join("\n    "));
        }
        format!("{text}\n{}", self.report)
    }

    fn is_as_proposed(&self) -> bool {
        match (self.score, self.proposed) {
            (Some(score), Some(proposed)) => {
                proposed.on_a_scale_of(score.out_of) == hundredths(score.mark)
            }
            (score, proposed) => score.is_none() && proposed.is_none(),
        }
    }
}

/// The skills that were checked share the points. If none could be, they all do.
fn skills_with_points(skills: &[Skill], scheme: &Scheme, is_marked: bool) -> String {
    let none_was_checked = skills.iter().all(|skill| skill.result == SkillResult::NotChecked);
    let counts =
        |skill: &Skill| is_marked && (none_was_checked || skill.result != SkillResult::NotChecked);
    let weighted = || skills.iter().zip(&scheme.weights);
    let total: f64 = weighted().filter(|(skill, _)| counts(skill)).map(|(_, weight)| weight).sum();
    let width = skills.iter().map(|skill| skill.name.len()).max().unwrap_or(0);

    let mut text = String::from("Skills:\n");
    for (skill, weight) in weighted() {
        text += &format!("    {:width$}  {}", skill.name, skill.result.word());
        if counts(skill) && total > 0.0 {
            let worth = hundredths(scheme.out_of() * weight / total);
            let earned = if skill.result == SkillResult::Passed { worth } else { 0.0 };
            text += &format!("  {earned} of {worth} points");
        }
        text.push('\n');
    }
    text
}

/// A program may print where it was run, and a traceback where its interpreter is.
fn without_our_paths(report: &str) -> String {
    let mut text = report.to_string();
    let folders = [(Some(env::temp_dir()), "check-", "(temporary)/"), (env::home_dir(), "", "~/")];
    for (folder, start, short) in folders {
        if let Some(folder) = folder.filter(|folder| folder.parent().is_some()) {
            text = text.replace(&*folder.join(start).to_string_lossy(), short);
        }
    }
    text
}

/// Whether a text is our feedback.
pub fn is_feedback(text: &str) -> bool {
    let has_mark = text.lines().nth(1).is_some_and(|line| line.starts_with(MARK));
    (text.starts_with(OPENING) && has_mark) || is_of_version_2(text)
}

/// Those pages opened with a verdict, or with why there was none.
fn is_of_version_2(text: &str) -> bool {
    let first = text.lines().next().unwrap_or("");
    let starts = ["Passed all ", "Failed case ", "no source code", "no files were", "checking a "];
    let parts = [" does not compile", " each define main", " too large for source", "only headers"];
    starts.iter().any(|start| first.starts_with(start))
        || parts.iter().any(|part| first.contains(part))
        || (first.starts_with("cannot ") && text.lines().count() == 1)
}
