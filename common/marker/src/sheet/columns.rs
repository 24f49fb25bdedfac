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

/// In their order. A new one goes at the end.
pub fn all(skills: &[Skill]) -> Vec<&'static str> {
    let before = [STUDENT, ID, LATE, SUBMISSION, STATUS, SCORE];
    let after = [LEAKS, CAUSE, REVIEW, SCALE, WEIGHTS, COMMENT, PROPOSED, FINGERPRINT];
    before.into_iter().chain(skills.iter().map(|skill| skill.0)).chain(after).collect()
}
