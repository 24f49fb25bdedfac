//! The headings of our columns.

use checker::Skill;

pub const STUDENT: &str = "student";
pub const ID: &str = "id";
pub const LATE: &str = "late";
pub const SUBMISSION: &str = "submission";
pub const STATUS: &str = "status";
pub const SCORE: &str = "score";
pub const LEAKS: &str = "leaks";
pub const CAUSE: &str = "cause";
pub const REVIEW: &str = "review";
/// These two record the scheme. Every row has them, so they survive sorting.
pub const SCALE: &str = "out of";
pub const WEIGHTS: &str = "weights";
pub const COMMENT: &str = "comment";
pub const PROPOSED: &str = "proposed";
pub const FINGERPRINT: &str = "fingerprint";
pub const DECIDED: &str = "decided";
/// The score as we last saved it. By it, a score that was typed is told from a decision that was cleared.
pub const SAVED_SCORE: &str = "saved score";
/// The page's path from the sheet's folder. No spreadsheet takes it for a number, so it also finds the row.
pub const PAGE: &str = "page";
pub const REPORT: &str = "report";
/// The seed, the number of cases and any time-out that the row was marked with.
pub const SETTINGS: &str = "settings";
/// The fingerprints of the work that the row has moved on from.
pub const EARLIER_WORK: &str = "earlier work";

/// Our columns, in their order. A new one goes at the end.
pub fn all(skills: &[Skill]) -> Vec<&'static str> {
    let mut all = vec![STUDENT, ID, LATE, SUBMISSION, STATUS, SCORE];
    all.extend(skills.iter().map(|skill| skill.0));
    all.extend([LEAKS, CAUSE, REVIEW, SCALE, WEIGHTS, COMMENT, PROPOSED, FINGERPRINT]);
    all.extend([DECIDED, SAVED_SCORE, PAGE, REPORT, SETTINGS, EARLIER_WORK]);
    all
}
