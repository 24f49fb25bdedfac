//! What checking a program found. Reports and marks are both made from this.

use std::collections::HashMap;
use std::time::Duration;

use super::trace::Trace;
use crate::build::warnings::Warning;
use crate::gather::sources::SourceFile;
use crate::judge::case::{Case, input_of};
use crate::judge::hint::Hint;
use crate::judge::inspector::Inspection;
use crate::judge::mismatch::{Excuse, Mismatch};
use crate::judge::pace::is_tiny;
use crate::judge::rubric::Judge;
use crate::judge::skill::Skill;
use crate::run::job::Input;
use crate::run::result::RunResult;
use crate::run::sanitizer::Leak;

/// To print this many bytes on standard error, a few at a time, takes a good part of a time limit.
const MUCH_ON_STDERR: u64 = 1 << 20;

#[derive(Default)]
pub struct Verdict {
    pub cases: usize,
    pub seed: u64,
    pub skills: &'static [Skill],
    /// This has an entry for each skill that was checked.
    pub results: HashMap<Skill, SkillResult>,
    /// These are up to three failures, none of which repeats another.
    pub failures: Vec<Failure>,
    pub leaks: Leaks,
    pub remarks: Vec<Remark>,
    /// Why a person should look, such as that we could not see what the assignment demands.
    pub reviews: Vec<String>,
    /// Which of how many programs this is about, if another could have been meant.
    pub choice: Option<String>,
    /// What the compiler warned of.
    pub warnings: Vec<String>,
    /// Those of the warnings that nearly always mean a bug.
    pub likely_bugs: Vec<Warning>,
    pub sources: Vec<SourceFile>,
    /// Whether our own `main` stood in for the program's.
    pub has_harness: bool,
}

impl Verdict {
    /// Makes a verdict in which no skill has been checked yet.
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

    /// Marks these skills as failed.
    pub fn fail(&mut self, skills: &[Skill]) {
        self.results.extend(skills.iter().map(|&skill| (skill, SkillResult::Failed)));
    }
}

/// Something that a report mentions.
pub struct Remark {
    pub text: String,
    /// The skill whose case it is about, unless it is about the whole submission.
    pub skill: Option<Skill>,
}

/// Which failures are explained.
#[derive(Clone, Copy, PartialEq)]
pub enum Shown {
    First,
    All,
}

/// What became of a skill.
#[derive(Clone, Copy, PartialEq)]
pub enum SkillResult {
    /// It passed every one of its cases.
    Passed,
    /// It failed some case.
    Failed,
    /// Its cases failed, but a simpler skill that they need had failed already. It earns no points.
    NotReached,
    /// No case needed it.
    NotChecked,
}

impl SkillResult {
    /// The word that reports and sheets use for it.
    pub fn word(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::Failed => "failed",
            Self::NotReached => "not reached",
            Self::NotChecked => "not checked",
        }
    }

    /// Whether its points are lost.
    pub fn is_lost(self) -> bool {
        matches!(self, Self::Failed | Self::NotReached)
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
    /// What the case tests, if that is not what its skill is named for.
    pub subject: Option<&'static str>,
    pub time_limit: Duration,
    pub shrunk: Shrunk,
    pub input: Input,
    pub described_input: Option<String>,
    pub illustration: Option<String>,
    pub result: RunResult,
    pub mismatch: Option<Mismatch>,
    /// The end of a function with no `return`, if the value there changes what the program does.
    pub missing_return: Option<Warning>,
    /// Whether it fails for undefined behaviour that its answers do not show.
    pub is_undefined: bool,
    pub hint: Option<Hint>,
    /// Whether the case passed with sanitizers, and failed in a plain build.
    pub is_plain: bool,
    pub inspection: Inspection,
    /// The student's functions that bear on it. It is empty unless the program is in C or C++.
    pub trace: Trace,
}

impl Failure {
    /// The failure of a case that is not yet shrunk or explained.
    pub fn new<C: Case>(
        judge: &dyn Judge<C>,
        number: usize,
        name: &str,
        case: &C,
        result: RunResult,
    ) -> Self {
        // A program that is cut short loses its last output, so a gap proves nothing. Nor does
        // an answer that breaks off.
        let breaks_off = |actual: &String, wrong: &Mismatch| {
            !result.finished()
                && result.stdout.ends_with(actual)
                && wrong.expected.as_ref().is_some_and(|expected| expected.starts_with(actual))
        };
        let is_sure = |wrong: &Mismatch| {
            wrong.obstacle.is_some()
                || result.succeeded()
                || wrong.actual.as_ref().is_some_and(|it| !breaks_off(it, wrong))
        };
        let mut mismatch = judge.first_wrong(case, &result);
        if let Some(wrong) = &mut mismatch
            && wrong.excuse != Some(Excuse::ExtraLines)
            && !wrong.actual.as_ref().is_some_and(|quoted| quoted.contains('\n'))
            && differ_only_in_line_ends(&case.answer(), &result.stdout)
        {
            wrong.excuse = Some(Excuse::LineEnds);
        }
        Self {
            number,
            name: name.into(),
            skill: judge.skill(case),
            subject: judge.subject(case),
            time_limit: Duration::ZERO,
            shrunk: Shrunk::NotAtAll,
            input: input_of(case),
            described_input: case.described(),
            illustration: case.illustration(),
            is_undefined: false,
            mismatch: mismatch.filter(is_sure),
            result,
            missing_return: None,
            hint: None,
            is_plain: false,
            inspection: Inspection::default(),
            trace: Trace::default(),
        }
    }

    /// Whether a step may be still to write. Later failures would then only follow from this one.
    pub fn is_unfinished(&self) -> bool {
        let is_idle = self.hint.is_some_and(|hint| hint.is_idle_step);
        self.ignores_its_input() || self.obstacle().is_some() || is_idle
    }

    /// Why the program is not yet of the kind that is checked.
    pub fn obstacle(&self) -> Option<&str> {
        Some(&self.mismatch.as_ref().filter(|wrong| wrong.obstacle.is_some())?.question)
    }

    /// Whether what we know already says all that there is to say.
    pub fn needs_no_explanation(&self) -> bool {
        self.obstacle().is_some() || self.missing_return.is_some()
    }

    /// Whether printing on standard error may be all that kept it from finishing in time. On a tiny input,
    /// only an endless loop prints so much.
    pub fn is_slowed_by_stderr(&self) -> bool {
        self.result.timed_out() && self.result.stderr_size > MUCH_ON_STDERR && !is_tiny(&self.input)
    }

    /// How its answers are right after all. A program that did not end well has no such excuse.
    pub fn excuse(&self) -> Option<Excuse> {
        self.mismatch.as_ref().filter(|_| self.result.succeeded())?.excuse
    }

    pub fn ignores_its_input(&self) -> bool {
        self.result.succeeded() && !self.result.read_input && self.hint.is_none()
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
