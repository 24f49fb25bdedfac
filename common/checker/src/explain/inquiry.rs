//! Turns failed cases into the failures of a report: each shrunk and explained, and none a repeat.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::diagnosis::{Diagnosis, Explanation, Symptoms};
use super::general::EXIT_CODE;
use super::shrink::{Smallest, shrink};
use super::skill::FailedCase;
use super::verdict::{Failure, Shrunk, SkillResult, Verdict};
use crate::build::sanitizers::Detail;
use crate::judge::case::input_of;
use crate::judge::inside::Sight;
use crate::judge::mistake::Mistake;
use crate::judge::pace::{Purpose, SHRINKING_TIME};
use crate::judge::rubric::{Rubric, Skill, fails};
use crate::judge::suite::NamedCase;
use crate::judge::tester::Tester;
use crate::run::listing::Listing;
use crate::run::seen::Seen;

const MOST_FAILURES: usize = 3;

pub struct Inquiry<'a, R: Rubric> {
    rubric: &'a R,
    diagnosis: Diagnosis<'a, R>,
    /// Skills with a failure that we cannot explain. Their other failures could not be told from it.
    unexplained_skills: Vec<Skill>,
    /// The skills of shrunk cases, which may be simpler than those of the cases that they came from.
    pub shown_to_fail: Vec<Skill>,
    time_spent_shrinking: Duration,
    progress: fn(&str),
}

impl<'a, R: Rubric> Inquiry<'a, R> {
    pub fn new(rubric: &'a R, suite: &'a [NamedCase<R::Case>], progress: fn(&str)) -> Self {
        Self {
            rubric,
            diagnosis: Diagnosis::new(rubric, suite),
            unexplained_skills: Vec::new(),
            shown_to_fail: Vec::new(),
            time_spent_shrinking: Duration::ZERO,
            progress,
        }
    }

    /// `None` if the case adds nothing to the failures that the verdict already has.
    pub fn look_into(
        &mut self,
        failed: FailedCase<R::Case>,
        tester: &Tester,
        verdict: &Verdict,
    ) -> Result<Option<Failure>> {
        let FailedCase { number, name, case, seen } = failed;
        let earlier = &verdict.failures;
        if has_enough(earlier)
            || self.is_repeat(case, &seen, earlier)
            || self.diagnosis.is_known(case, &seen)
        {
            return Ok(None);
        }
        let skill = R::skill(case);
        let time_limit = tester.pace.stated_limit(&input_of(case), &seen);
        let small = self.shrink(tester, case, seen)?;
        // A run that was stopped while shrinking did not get its full time.
        if !small.seen.was_stopped() {
            self.shown_to_fail.push(R::skill(&small.case));
        }

        let clues = if self.rubric.obstacle(&small.seen).is_some() {
            Clues::default() // The obstacle says all that there is to say.
        } else if let Some(clues) = self.new_clues(skill, &small, tester, verdict)? {
            clues
        } else {
            return Ok(None);
        };
        // Where a walk along wrong links was stopped says nothing of who made them wrong.
        let stopped_at = match &clues.sight {
            Some(sight) if sight.fault.is_some() => Vec::new(),
            _ => tester.where_it_was_stopped(&small.case, &small.seen)?,
        };
        Ok(Some(Failure {
            skill: clues.sight.as_ref().and_then(|sight| sight.skill).unwrap_or(skill),
            time_limit,
            shrunk: small.shrunk,
            stopped_at,
            causes: clues.causes,
            sight: clues.sight,
            ..Failure::new(self.rubric, number, name, &small.case, small.seen)
        }))
    }

    /// What explains a failure of this skill. `None` if, now that it is small, it turns out to be an
    /// earlier one again.
    fn new_clues(
        &mut self,
        skill: Skill,
        small: &Smallest<R::Case>,
        tester: &Tester,
        verdict: &Verdict,
    ) -> Result<Option<Clues>> {
        if self.is_repeat(&small.case, &small.seen, &verdict.failures) {
            self.unexplained_skills.push(skill);
            return Ok(None);
        }
        let skills_at_fault = [skill, R::skill(&small.case)];
        let mut sight = self.rubric.look(&small.case, &small.seen, &|case| tester.watch(case))?;
        if sight.is_none() && small.seen.finished() && !small.seen.succeeded() {
            sight = tester.watch(&small.case)?.as_ref().and_then(last_lines);
        }
        if sight.as_ref().is_some_and(|new| is_among(new, &verdict.failures)) {
            self.unexplained_skills.push(skill);
            return Ok(None);
        }
        let symptoms = Symptoms { case: &small.case, seen: &small.seen, sight: sight.as_ref() };
        let is_binding = |other: Skill| {
            skills_at_fault.contains(&other) || verdict.result(other) == SkillResult::Passed
        };
        let explanation = self.diagnosis.explain(&symptoms, tester, is_binding)?;
        // Only these let us recognise the same fault when it shows again.
        if !matches!(explanation, Explanation::Catalogued(_) | Explanation::General(EXIT_CODE)) {
            self.unexplained_skills.extend(skills_at_fault);
        }
        Ok(Clues { causes: explanation.causes(), sight }.beyond(&verdict.failures))
    }

    /// The same for a case that fails only in a `plain` build. One such failure is enough, and no
    /// mistake of the catalogue is named for it, since each would have shown with sanitizers too.
    /// The lens has no sanitizers anyway, so the usual `tester` does the looking.
    pub fn look_into_plain(
        &mut self,
        failed: FailedCase<R::Case>,
        plain: &Tester,
        tester: &Tester,
        verdict: &Verdict,
    ) -> Result<Option<Failure>> {
        let FailedCase { number, name, case, seen } = failed;
        if has_enough(&verdict.failures) || verdict.failures.iter().any(|old| old.is_plain) {
            return Ok(None);
        }
        let time_limit = plain.pace.stated_limit(&input_of(case), &seen);
        let small = self.shrink(plain, case, seen)?;
        let sight = self.rubric.look(&small.case, &small.seen, &|case| tester.watch(case))?;
        Ok(Some(Failure {
            skill: R::skill(case),
            time_limit,
            shrunk: small.shrunk,
            is_plain: true,
            sight,
            ..Failure::new(self.rubric, number, name, &small.case, small.seen)
        }))
    }

    /// Whether this failure cannot be told from an earlier one.
    fn is_repeat(&self, case: &R::Case, seen: &Seen, earlier: &[Failure]) -> bool {
        // A sanitizer's finding has a line of its own, whatever else is wrong.
        let hides_it = |&skill: &Skill| match seen.finding {
            Some(_) => R::skill(case) == skill,
            None => R::needs(case, skill),
        };
        self.unexplained_skills.iter().any(hides_it)
            || earlier.iter().any(|old| is_same_stop(&old.seen, seen))
    }

    fn shrink(&mut self, tester: &Tester, case: &R::Case, seen: Seen) -> Result<Smallest<R::Case>> {
        if let Some(example) = self.rubric.example(case) {
            let seen = tester.run(&example, Detail::Lines, Purpose::Judging)?;
            if fails(self.rubric, &example, &seen) {
                return Ok(Smallest { case: example, seen, shrunk: Shrunk::ToAnExample });
            }
        }
        (self.progress)("failed; shrinking the input");
        let started = Instant::now();
        let deadline = started + SHRINKING_TIME.saturating_sub(self.time_spent_shrinking);
        let is_known = |case: &R::Case, seen: &Seen| self.diagnosis.is_known(case, seen);
        let smallest = shrink(self.rubric, tester, case, seen, is_known, deadline);
        self.time_spent_shrinking += started.elapsed();
        smallest
    }
}

/// What we can tell of a failure, besides its input and its output.
#[derive(Default)]
struct Clues {
    causes: Vec<Mistake>,
    sight: Option<Sight>,
}

impl Clues {
    /// Without the causes that have been named already. `None` if these clues only repeat earlier ones.
    fn beyond(mut self, earlier: &[Failure]) -> Option<Self> {
        let had_causes = !self.causes.is_empty();
        self.causes.retain(|cause| earlier.iter().all(|old| !old.causes.contains(cause)));
        let is_a_repeat = self.causes.is_empty() && had_causes;
        (!is_a_repeat).then_some(self)
    }
}

/// Where a program gave up, if it did so in its watched run too.
fn last_lines(run: &Seen) -> Option<Sight> {
    let mut listing = Listing::new(&run.trace);
    listing.add_around(run.trace.calls_at(usize::MAX));
    let gave_up = run.finished() && !run.succeeded() && run.trace.is_whole_until(usize::MAX);
    let text = format!("The program ended among these lines:\n{}", listing.text());
    gave_up.then(|| Sight { text, ..Sight::default() })
}

/// Whether an earlier failure shows the same fault.
fn is_among(sight: &Sight, failures: &[Failure]) -> bool {
    let mut earlier = failures.iter().filter_map(|failure| failure.sight.as_ref());
    sight.fault.is_some() && earlier.any(|old| old.fault == sight.fault)
}

fn has_enough(failures: &[Failure]) -> bool {
    failures.len() == MOST_FAILURES || failures.iter().any(Failure::is_unfinished)
}

/// Whether two runs were cut short in the same way, and so surely for the same reason.
fn is_same_stop(a: &Seen, b: &Seen) -> bool {
    match (&a.finding, &b.finding) {
        (Some(a), Some(b)) => !a.places.is_empty() && a.places.first() == b.places.first(),
        (None, None) => a.was_stopped() && b.was_stopped(),
        _ => false,
    }
}
