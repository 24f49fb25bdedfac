//! What checking a program found. Reports and marks are both made from this.

use std::time::Duration;

use crate::check::gather::sources::SourceFile;
use crate::check::judge::mismatch::Mismatch;
use crate::check::judge::sight::Sight;
use crate::check::judge::trial::Trial;
use crate::check::run::sanitizer::Finding;
use crate::check::run::seen::Seen;

#[derive(Default)]
pub struct Verdict {
    pub cases: usize,
    pub seed: u64,
    /// Whether each skill passed, or `None` if no case needed it.
    pub skills: Vec<(&'static str, Option<bool>)>,
    /// One for each distinct cause, up to three.
    pub failures: Vec<Failure>,
    pub leaks: Leaks,
    pub remarks: Vec<String>,
    /// What the assignment demands, and we could not see.
    pub review: Option<String>,
    /// Which of how many programs this is about, if there were several.
    pub choice: Option<String>,
    /// What the compiler warned of.
    pub warnings: Vec<String>,
    pub sources: Vec<SourceFile>,
}

#[derive(Default)]
pub enum Leaks {
    #[default]
    NotChecked,
    None,
    Found(Box<Finding>),
}

impl Leaks {
    /// Enters what one search for leaks found. The first leak stands.
    pub fn add(&mut self, leak: Option<Finding>) {
        if !matches!(self, Self::Found(_)) {
            *self = leak.map_or(Self::None, |leak| Self::Found(Box::new(leak)));
        }
    }
}

/// A case that failed, and the smallest input that fails as well.
pub struct Failure {
    /// The case's number, name and skill.
    pub number: usize,
    pub name: String,
    pub skill: usize,
    pub time_limit: Duration,
    pub shrunk: Shrunk,
    pub input: String,
    pub file: Option<String>,
    pub illustration: Option<String>,
    pub seen: Seen,
    pub mismatch: Option<Mismatch>,
    /// Empty if no known mistake fits.
    pub causes: Vec<Cause>,
    /// Why the program is not yet of the kind that is checked.
    pub obstacle: Option<String>,
    /// What a look inside the program showed.
    pub sight: Option<Sight>,
}

impl Failure {
    pub fn new(number: usize, name: &str, case: &Trial, seen: Seen) -> Self {
        Self {
            number,
            name: name.into(),
            skill: case.skill(),
            time_limit: Duration::ZERO,
            shrunk: Shrunk::NotAtAll,
            input: case.input(),
            file: case.file(),
            illustration: case.illustration(),
            // A program that is cut short loses its last output, so a gap proves nothing.
            mismatch: case.judge(&seen).filter(|wrong| seen.succeeded() || wrong.actual.is_some()),
            obstacle: case.obstacle(&seen),
            seen,
            causes: Vec::new(),
            sight: None,
        }
    }

    /// Whether it shows only that something is still to be written. Its input is then no help, and
    /// neither are later failures.
    pub fn is_unfinished(&self) -> bool {
        let is_idle = self.seen.succeeded() && !self.seen.read_input && self.causes.is_empty();
        is_idle || self.obstacle.is_some() || self.causes.iter().any(|cause| cause.is_unwritten)
    }
}

/// How far shrinking went.
#[derive(Clone, Copy)]
pub enum Shrunk {
    NotAtAll,
    Fully,
    UntilTimeRanOut,
    /// The small input passed when it was run again, so the first one stands.
    NotRepeatably,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Cause {
    pub name: &'static str,
    pub text: &'static str,
    /// Whether it is a step that does nothing yet.
    pub is_unwritten: bool,
}

impl Verdict {
    pub fn passed(&self) -> bool {
        self.failures.is_empty()
    }

    pub fn skills_passed(&self) -> usize {
        self.skills.iter().filter(|skill| skill.1 == Some(true)).count()
    }
}
