//! What checking a program found. Reports and marks are both made from this.

use std::collections::HashMap;
use std::time::Duration;

use crate::build::suspects::SuspectLine;
use crate::gather::place::Place;
use crate::gather::sources::SourceFile;
use crate::judge::case::{Case, input_of};
use crate::judge::inside::Sight;
use crate::judge::mismatch::{Excuse, Mismatch};
use crate::judge::mistake::Mistake;
use crate::judge::rubric::{Rubric, Skill};
use crate::run::runner::Input;
use crate::run::sanitizer::Leak;
use crate::run::seen::Seen;

#[derive(Default)]
pub struct Verdict {
    pub cases: usize,
    pub seed: u64,
    pub skills: &'static [Skill],
    /// Of those that were checked.
    pub results: HashMap<Skill, SkillResult>,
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
    pub fn new(skills: &'static [Skill], cases: usize, seed: u64) -> Self {
        Self { cases, seed, skills, ..Self::default() }
    }

    pub fn passed(&self) -> bool {
        self.failures.is_empty()
    }

    pub fn result(&self, skill: Skill) -> SkillResult {
        self.results.get(&skill).copied().unwrap_or(SkillResult::NotChecked)
    }

    pub fn has_passed_a_skill(&self) -> bool {
        self.results.values().any(|&result| result == SkillResult::Passed)
    }

    /// Keeps each remark once.
    pub fn add_remark(&mut self, remark: Option<String>) {
        self.remarks.extend(remark.filter(|remark| !self.remarks.contains(remark)));
    }
}

/// What became of a skill.
#[derive(Clone, Copy, PartialEq)]
pub enum SkillResult {
    /// On every one of its cases.
    Passed,
    /// On some case.
    Failed,
    /// No case needed it.
    NotChecked,
}

impl SkillResult {
    /// As reports and sheets say it.
    pub fn word(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::Failed => "failed",
            Self::NotChecked => "not checked",
        }
    }
}

/// Whether a program frees its memory.
#[derive(Clone, Default)]
pub enum Leaks {
    /// We could not look.
    #[default]
    NotChecked,
    /// None was found.
    None,
    /// Those of the first run that had any.
    Found(Vec<Leak>),
}

impl Leaks {
    /// Enters what one search for leaks found. The first leak stands.
    pub(crate) fn add(&mut self, leaks: Vec<Leak>) {
        if !matches!(self, Self::Found(_)) {
            *self = if leaks.is_empty() { Self::None } else { Self::Found(leaks) };
        }
    }
}

/// A case that failed, and the smallest input that fails as well.
pub struct Failure {
    /// The case's number, name and skill.
    pub number: usize,
    pub name: String,
    pub skill: Skill,
    pub time_limit: Duration,
    pub shrunk: Shrunk,
    pub input: Input,
    pub illustration: Option<String>,
    pub seen: Seen,
    pub mismatch: Option<Mismatch>,
    /// If it had to be stopped: the calls that were under way, innermost first, where we could tell.
    pub stopped_at: Vec<Place>,
    /// Whether it fails for undefined behaviour that its answers do not show.
    pub is_undefined: bool,
    /// Whether the program's own `main` ran, although ours stands in for it on other cases.
    pub is_of_own_main: bool,
    /// Empty if no known mistake fits.
    pub causes: Vec<Mistake>,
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
        let mut mismatch = rubric.judge(case, &seen);
        if let Some(wrong) = &mut mismatch
            && wrong.excuse != Some(Excuse::ExtraLines)
            && !wrong.actual.as_ref().is_some_and(|quoted| quoted.contains('\n'))
            && differ_only_in_line_ends(&case.answer(), &seen.stdout)
        {
            wrong.excuse = Some(Excuse::LineEnds);
        }
        Self {
            number,
            name: name.into(),
            skill: R::skill(case),
            time_limit: Duration::ZERO,
            shrunk: Shrunk::NotAtAll,
            input: input_of(case),
            illustration: case.illustration(),
            is_undefined: false,
            mismatch: mismatch.filter(is_sure),
            obstacle: rubric.obstacle(&seen),
            seen,
            is_of_own_main: R::runs_own_main(case),
            stopped_at: Vec::new(),
            causes: Vec::new(),
            is_plain: false,
            sight: None,
        }
    }

    /// Whether a step may be still to write. Later failures would then only follow from this one.
    pub fn is_unfinished(&self) -> bool {
        let is_idle = self.causes.iter().any(|cause| cause.is_idle_step);
        self.ignores_its_input() || self.obstacle.is_some() || is_idle
    }

    /// What a look inside the program found wrong, in a few words.
    pub fn fault_inside(&self) -> Option<&'static str> {
        self.sight.as_ref()?.fault
    }

    /// How its answers are right after all. A program that did not end well has no such excuse.
    pub fn excuse(&self) -> Option<Excuse> {
        self.mismatch.as_ref().filter(|_| self.seen.succeeded())?.excuse
    }

    pub fn ignores_its_input(&self) -> bool {
        self.seen.succeeded() && !self.seen.read_input && self.causes.is_empty()
    }
}

fn differ_only_in_line_ends(right: &str, printed: &str) -> bool {
    right.trim_end() != printed.trim_end() && right.replace('\n', "") == printed.replace('\n', "")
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
