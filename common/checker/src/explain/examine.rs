//! The engine: runs a program on each skill's cases, and gives a verdict.

use anyhow::Result;

use super::inquiry::Inquiry;
use super::skill::{first_plain_failure, run_skill};
use super::verdict::{Failure, SkillResult, Verdict};
use crate::build::sanitizers::Detail;
use crate::judge::inside::Audit;
use crate::judge::pace::Purpose;
use crate::judge::rubric::Rubric;
use crate::judge::suite::{NamedCase, SuiteArgs, cases};
use crate::judge::tester::Tester;
use crate::run::runner::Runner;
use crate::run::seen::Seen;

/// What to examine a program on, and how.
pub struct Plan<'a, C> {
    pub suite: &'a SuiteArgs,
    /// Cases to run instead of the suite, such as the student's own input.
    pub own: Vec<NamedCase<C>>,
    pub threads: usize,
    /// Is told what is going on.
    pub progress: fn(&str),
}

pub fn examine<R: Rubric>(
    mut rubric: R,
    runner: &dyn Runner,
    plan: &Plan<R::Case>,
) -> Result<Verdict> {
    let mut tester = Tester::new(runner, plan.suite.timeout, plan.threads);
    learn_wording(&mut rubric, &mut tester)?;

    let suite = cases(&rubric, plan.suite.seed, plan.suite.cases);
    let to_run = if plan.own.is_empty() { &suite } else { &plan.own };
    let mut verdict = Verdict::new(R::SKILLS, to_run.len(), plan.suite.seed);
    verdict.has_harness = runner.has_harness();
    let mut inquiry = Inquiry::new(&rubric, &suite, plan.progress);
    for &skill in R::SKILLS {
        (plan.progress)(&format!("checking: {}", skill.0));
        let run = run_skill(&rubric, &mut tester, to_run, skill, &mut verdict)?;
        for failed in run.failed {
            let failure = inquiry.look_into(failed, &tester, &verdict)?;
            verdict.failures.extend(failure);
        }
        if verdict.result(skill) == SkillResult::Passed
            && let Some(mut plain) = tester.plain()
            && let Some(failed) = first_plain_failure(&rubric, &mut plain, to_run, &run.passed)?
        {
            verdict.results.insert(skill, SkillResult::Failed);
            let failure = inquiry.look_into_plain(failed, &plain, &tester, &verdict)?;
            verdict.failures.extend(failure);
        }
    }
    (plan.progress)("");
    // A step that spoils the structure has failed, even if only a later step shows it.
    for failure in &verdict.failures {
        verdict.results.insert(failure.skill, SkillResult::Failed);
    }
    for skill in inquiry.shown_to_fail {
        verdict.results.insert(skill, SkillResult::Failed);
    }

    if verdict.has_passed_a_skill() {
        let own = plan.own.first().map(|named| &named.case);
        audit(&rubric, own, &tester, &mut verdict)?;
    }
    Ok(verdict)
}

/// Only the rubric's first probe gets the full time.
fn learn_wording<R: Rubric>(rubric: &mut R, tester: &mut Tester) -> Result<()> {
    let mut purpose = Purpose::Judging;
    rubric.adapt(&mut |case| {
        let job = tester.job(case, Detail::Quick, purpose);
        purpose = Purpose::Exploring;
        Ok(tester.run_in_order(&[job])?.remove(0))
    })
}

/// Enters what the answers alone do not show.
fn audit<R: Rubric>(
    rubric: &R,
    own: Option<&R::Case>,
    tester: &Tester,
    verdict: &mut Verdict,
) -> Result<()> {
    match rubric.audit(verdict.passed(), own, &|case| tester.run_with_lens(case))? {
        Audit::Clear => {}
        Audit::Review(text) => verdict.reviews.push(text),
        Audit::Fails { case, skills, sight, mistake, is_undefined } => {
            for &skill in &skills {
                verdict.results.insert(skill, SkillResult::Failed);
            }
            let is_shown = |old: &Failure| old.fault_inside() == sight.fault;
            if sight.fault.is_some() && verdict.failures.iter().any(is_shown) {
                return Ok(());
            }
            // Only now that it fails is the program watched.
            let watched = rubric.look(&case, &Seen::printing(b""), &|case| tester.watch(case))?;
            let sight = watched.filter(|new| new.fault.is_some()).unwrap_or(sight);
            let seen = Seen { observed: sight.text.clone(), ..Seen::printing(b"") };
            verdict.failures.push(Failure {
                skill: skills[0],
                mismatch: None,
                is_undefined,
                causes: vec![mistake],
                sight: Some(sight),
                ..Failure::new(rubric, verdict.cases + 1, "a look inside", &case, seen)
            });
        }
    }
    Ok(())
}
