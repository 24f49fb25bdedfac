//! What checking a program found. Reports and marks are both made from this.

use std::time::Duration;

use crate::check::build::suspects::SuspectLine;
use crate::check::gather::place::Place;
use crate::check::gather::sources::SourceFile;
use crate::check::judge::case::{Case, input_of};
use crate::check::judge::inside::Sight;
use crate::check::judge::mismatch::Mismatch;
use crate::check::judge::mistake::Mistake;
use crate::check::judge::rubric::Rubric;
use crate::check::run::runner::Input;
use crate::check::run::sanitizer::Finding;
use crate::check::run::seen::Seen;

#[derive(Default)]
pub struct Verdict {
    pub cases: usize,
    pub seed: u64,
    pub skills: Vec<Skill>,
    /// One for each distinct cause, up to three.
    pub failures: Vec<Failure>,
    pub leaks: Leaks,
    pub remarks: Vec<String>,
    /// Why a person should look, such as that we could not see what the assignment demands.
    pub reviews: Vec<String>,
    /// Which of how many programs this is about, if another could have been meant.
    pub choice: Option<String>,
    /// What the compiler warned of.
    pub warnings: Vec<String>,
    pub suspects: Vec<SuspectLine>,
    pub sources: Vec<SourceFile>,
    /// Whether our own `main` stood in for the program's.
    pub has_harness: bool,
}

impl Verdict {
    /// Before any skill has been checked.
    pub fn new(skills: &[&'static str], cases: usize, seed: u64) -> Self {
        Self { cases, seed, skills: Skill::unchecked(skills), ..Self::default() }
    }

    pub fn passed(&self) -> bool {
        self.failures.is_empty()
    }

    pub fn skills_passed(&self) -> usize {
        self.skills.iter().filter(|skill| skill.result == SkillResult::Passed).count()
    }

    /// Keeps each remark once.
    pub fn add_remark(&mut self, remark: Option<String>) {
        self.remarks.extend(remark.filter(|remark| !self.remarks.contains(remark)));
    }
}

#[derive(Clone, Copy)]
pub struct Skill {
    pub name: &'static str,
    pub result: SkillResult,
}

impl Skill {
    pub fn unchecked(names: &[&'static str]) -> Vec<Self> {
        names.iter().map(|&name| Self { name, result: SkillResult::NotChecked }).collect()
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum SkillResult {
    Passed,
    Failed,
    /// No case needed it.
    NotChecked,
}

impl SkillResult {
    pub fn word(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::Failed => "failed",
            Self::NotChecked => "not checked",
        }
    }
}

#[derive(Clone, Default)]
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
    pub input: Input,
    pub illustration: Option<String>,
    pub seen: Seen,
    pub mismatch: Option<Mismatch>,
    /// If it had to be stopped: the calls that were under way, innermost first, where we could tell.
    pub stopped_at: Vec<Place>,
    /// Whether it gave every right answer, and failed for something else.
    pub has_right_answers: bool,
    /// Whether its answers would be right, but for the text around them.
    pub is_only_wording: bool,
    /// Whether the program's own `main` ran, although ours stands in for it on other cases.
    pub is_of_own_main: bool,
    /// Empty if no known mistake fits.
    pub causes: Vec<Mistake<()>>,
    /// Whether one of the causes is a step that has no effect.
    pub is_unwritten: bool,
    /// Whether the case passed with sanitizers, and failed in a plain build.
    pub is_plain: bool,
    /// Why the program is not yet of the kind that is checked.
    pub obstacle: Option<String>,
    /// What a look inside the program showed.
    pub sight: Option<Sight>,
}

impl Failure {
    /// Not yet shrunk or explained.
    pub fn new<R: Rubric>(
        rubric: &R,
        number: usize,
        name: &str,
        case: &R::Case,
        seen: Seen,
    ) -> Self {
        // A program that is cut short loses its last output, so a gap proves nothing.
        let is_sure = |wrong: &Mismatch| seen.succeeded() || wrong.actual.is_some();
        let mismatch =
            rubric.judge(case, &seen).map(|wrong| with_its_empty_line(wrong, case, &seen));
        Self {
            number,
            name: name.into(),
            skill: R::skill(case),
            time_limit: Duration::ZERO,
            shrunk: Shrunk::NotAtAll,
            input: input_of(case),
            illustration: case.illustration(),
            has_right_answers: mismatch.is_none(),
            is_only_wording: mismatch.is_some() && rubric.is_only_wording(case, &seen),
            mismatch: mismatch.filter(is_sure),
            obstacle: rubric.obstacle(&seen),
            seen,
            is_of_own_main: R::runs_own_main(case),
            stopped_at: Vec::new(),
            causes: Vec::new(),
            is_unwritten: false,
            is_plain: false,
            sight: None,
        }
    }

    /// Whether a step may be still to write. Later failures would then only follow from this one.
    pub fn is_unfinished(&self) -> bool {
        self.ignores_its_input() || self.obstacle.is_some() || self.is_unwritten
    }

    /// What a look inside the program found wrong, in a few words.
    pub fn fault_inside(&self) -> Option<&'static str> {
        self.sight.as_ref()?.fault
    }

    pub fn has_only_extra_lines(&self) -> bool {
        self.mismatch == Some(Mismatch::extra_lines())
    }

    pub fn ignores_its_input(&self) -> bool {
        self.seen.succeeded() && !self.seen.read_input && self.causes.is_empty()
    }
}

/// Empty lines at the end of an output are not judged, so an answer that is one seems to be missing.
fn with_its_empty_line(wrong: Mismatch, case: &impl Case, seen: &Seen) -> Mismatch {
    if wrong.actual.is_some() || !seen.succeeded() {
        return wrong;
    }
    let all_lines: Vec<&str> = seen.stdout.lines().map(str::trim_end).collect();
    match case.judge(&all_lines) {
        Some(again) if again.question == wrong.question && again.actual.as_deref() == Some("") => {
            again
        }
        _ => wrong,
    }
}

/// How far shrinking went.
#[derive(Clone, Copy)]
pub enum Shrunk {
    NotAtAll,
    Fully,
    UntilTimeRanOut,
    /// The rubric had a better input to show.
    ToAnExample,
    /// The small input passed when it was run again, so the first one stands.
    NotRepeatably,
}
