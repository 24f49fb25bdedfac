//! Turns failed cases into the failures of a report: each shrunk and explained, and none a repeat.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::hints::{has_only_a_bad_exit_code, hint_for};
use super::shrink::{Smallest, shrink};
use super::skill::FailedCase;
use super::tracer::trace;
use super::verdict::{Failure, Shown, Shrunk};
use crate::build::sanitizers::Detail;
use crate::judge::case::{Case, input_of};
use crate::judge::hint::EXIT_CODE;
use crate::judge::inspector::Audit;
use crate::judge::pace::{Purpose, SHRINKING_TIME};
use crate::judge::rubric::Judge;
use crate::judge::skill::Skill;
use crate::judge::tester::Tester;
use crate::run::result::RunResult;

const MOST_FAILURES: usize = 3;

pub struct Inquiry<'a, C> {
    judge: &'a dyn Judge<C>,
    pub failures: Vec<Failure>,
    /// The skills that those are about. A shrunk case may show that a simpler skill fails too, and an
    /// inspection that an earlier step has spoiled the structure.
    pub failed_skills: Vec<Skill>,
    /// The skills whose further failures could not be told from those.
    explained_skills: Vec<Skill>,
    time_spent_shrinking: Duration,
    shown: Shown,
    progress: fn(&str),
}

impl<'a, C: Case> Inquiry<'a, C> {
    pub fn new(judge: &'a dyn Judge<C>, shown: Shown, progress: fn(&str)) -> Self {
        Self {
            judge,
            failures: Vec::new(),
            failed_skills: Vec::new(),
            explained_skills: Vec::new(),
            time_spent_shrinking: Duration::ZERO,
            shown,
            progress,
        }
    }

    /// Adds a failure for this case, unless that would only repeat an earlier one.
    pub fn look_into(&mut self, failed: FailedCase<C>, tester: &Tester) -> Result<()> {
        if self.has_enough() || self.is_repeat(failed.case, &failed.result) {
            return Ok(());
        }
        let unshrunk = failed.result.clone();
        let (case, mut failure) = self.shrunk_failure(failed, tester)?;
        let skills = [failure.skill, self.judge.skill(&case)];
        // A run that was stopped while shrinking did not get its full time.
        if !failure.result.was_stopped() {
            self.failed_skills.push(skills[1]);
        }
        let is_repeat = self.is_repeat(&case, &failure.result);
        if !has_only_a_bad_exit_code(self.judge, &case, &failure.result) {
            self.explained_skills.extend(skills);
        }
        if is_repeat {
            return Ok(());
        }
        if !failure.needs_no_explanation() {
            let run = |case: &C| tester.run_instrumented(case);
            failure.inspection = self.judge.inspect(&case, &failure.result, &run)?;
            if self.has_shown_fault_of(&failure) {
                return Ok(());
            }
            failure.skill = failure.inspection.skill.unwrap_or(failure.skill);
            failure.hint = hint_for(self.judge, &case, &failure, &unshrunk, tester)?;
        }
        if failure.hint.is_some() && self.failures.iter().any(|old| old.hint == failure.hint) {
            return Ok(());
        }
        self.add(failure, &case, tester);
        Ok(())
    }

    /// The same for a case that fails only in a `plain` build. One such failure is enough, and it gets no
    /// hint, since a bug that has one would have shown with sanitizers too.
    pub fn look_into_plain(
        &mut self,
        failed: FailedCase<C>,
        plain: &Tester,
        tester: &Tester,
    ) -> Result<()> {
        if self.has_enough() || self.failures.iter().any(|old| old.is_plain) {
            return Ok(());
        }
        let (case, mut failure) = self.shrunk_failure(failed, plain)?;
        if !failure.needs_no_explanation() {
            failure.is_plain = true;
            let run = |case: &C| tester.run_instrumented(case);
            failure.inspection = self.judge.inspect(&case, &failure.result, &run)?;
        }
        self.add(failure, &case, tester);
        Ok(())
    }

    /// Adds a failure if the audit found one, or else returns what it asks a person to review.
    pub fn enter_audit(
        &mut self,
        audit: Audit<C>,
        number: usize,
        tester: &Tester,
    ) -> Result<Option<String>> {
        let (case, skills, inspection, hint, is_undefined) = match audit {
            Audit::Clear => return Ok(None),
            Audit::Review(text) => return Ok(Some(text.into())),
            Audit::Fails { case, skills, inspection, hint, is_undefined } => {
                (case, skills, *inspection, hint, is_undefined)
            }
        };
        // Its answers are right, so the report says nothing of its output.
        let result = RunResult { harness_log: inspection.text.clone(), ..RunResult::printing(b"") };
        let failure = Failure {
            skill: skills[0],
            mismatch: None,
            is_undefined,
            hint,
            inspection,
            ..Failure::new(self.judge, number, "a look inside", &case, result)
        };
        self.failed_skills.extend(skills);
        if !self.has_shown_fault_of(&failure) {
            self.add(failure, &case, tester);
        }
        Ok(None)
    }

    fn add(&mut self, mut failure: Failure, case: &C, tester: &Tester) {
        let is_shown = self.shown == Shown::All || self.failures.is_empty();
        if is_shown && !failure.needs_no_explanation() {
            (self.progress)("failed; tracing the program");
            failure.trace = trace(&failure, &|result| self.judge.fails(case, result), tester);
        }
        self.failed_skills.push(failure.skill);
        self.failures.push(failure);
    }

    /// The smallest case that fails, and its failure, which is not yet explained.
    fn shrunk_failure(&mut self, failed: FailedCase<C>, tester: &Tester) -> Result<(C, Failure)> {
        let FailedCase { number, name, case, result } = failed;
        let time_limit = tester.pace.stated_limit(&input_of(case), &result);
        let small = self.shrink(tester, case, result)?;
        let failure = Failure {
            skill: self.judge.skill(case),
            time_limit,
            shrunk: small.shrunk,
            missing_return: tester.missing_return_behind(&small.case, &small.result)?,
            ..Failure::new(self.judge, number, name, &small.case, small.result)
        };
        Ok((small.case, failure))
    }

    fn shrink(&mut self, tester: &Tester, case: &C, result: RunResult) -> Result<Smallest<C>> {
        if let Some(example) = self.judge.example(case) {
            let result = tester.run(&example, Detail::Lines, Purpose::Judging)?;
            if self.judge.fails(&example, &result) {
                return Ok(Smallest { case: example, result, shrunk: Shrunk::ToAnExample });
            }
        }
        (self.progress)("failed; shrinking the input");
        let started = Instant::now();
        let deadline = started + SHRINKING_TIME.saturating_sub(self.time_spent_shrinking);
        let fails_anew = |case: &C, result: &RunResult| {
            self.judge.fails(case, result) && !self.is_known_exit_code(case, result)
        };
        let smallest = shrink(tester, case, result, fails_anew, deadline);
        self.time_spent_shrinking += started.elapsed();
        smallest
    }

    fn has_enough(&self) -> bool {
        let hides_others = |old: &Failure| old.is_unfinished() || old.missing_return.is_some();
        self.failures.len() == MOST_FAILURES || self.failures.iter().any(hides_others)
    }

    /// Whether this failure cannot be told from an earlier one.
    fn is_repeat(&self, case: &C, result: &RunResult) -> bool {
        // A sanitizer's report has a line of its own, whatever else is wrong.
        let hides_it = |&skill: &Skill| {
            self.judge.skill(case) == skill
                || (result.sanitizer_report.is_none() && self.judge.needs(case, result, skill))
        };
        self.explained_skills.iter().any(hides_it)
            || self.failures.iter().any(|old| is_same_stop(&old.result, result))
            || self.is_known_exit_code(case, result)
    }

    fn is_known_exit_code(&self, case: &C, result: &RunResult) -> bool {
        self.failures.iter().any(|old| old.hint == Some(EXIT_CODE))
            && has_only_a_bad_exit_code(self.judge, case, result)
    }

    fn has_shown_fault_of(&self, failure: &Failure) -> bool {
        let fault = failure.inspection.fault;
        fault.is_some() && self.failures.iter().any(|old| old.inspection.fault == fault)
    }
}

/// Whether two runs were cut short in the same way, and so surely for the same reason.
fn is_same_stop(a: &RunResult, b: &RunResult) -> bool {
    match (&a.sanitizer_report, &b.sanitizer_report) {
        (Some(a), Some(b)) => !a.places.is_empty() && a.places.first() == b.places.first(),
        (None, None) => a.was_stopped() && b.was_stopped(),
        _ => false,
    }
}
