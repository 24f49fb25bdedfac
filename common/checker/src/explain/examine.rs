//! The engine: runs a program on each skill's cases, and gives a verdict.

use std::cell::{Cell, RefCell};

use anyhow::Result;

use super::inquiry::Inquiry;
use super::skill::{first_plain_failure, run_skill};
use super::verdict::{Shown, SkillResult, Verdict};
use crate::build::sanitizers::Detail;
use crate::judge::inspector::{Inspector, Passed};
use crate::judge::pace::Purpose;
use crate::judge::rubric::{Judge, Rubric};
use crate::judge::suite::{NamedCase, Suite, named};
use crate::judge::tester::Tester;
use crate::run::runner::Runner;

/// What to examine a program on, and how.
pub struct Plan<C> {
    pub suite: Suite,
    /// The student's own input, which is run instead of the suite.
    pub own: Option<NamedCase<C>>,
    /// The failures that will be shown, and so are worth tracing.
    pub shown: Shown,
    pub threads: usize,
    /// A function that is told what is going on.
    pub progress: fn(&str),
}

pub fn examine<R: Rubric>(rubric: &R, runner: &Runner, plan: &Plan<R::Case>) -> Result<Verdict> {
    let program = runner.submission;
    let tester = RefCell::new(Tester::new(runner, plan.suite.timeout, plan.threads));
    // Only the first run that the judge learns from gets the full time.
    let purpose = Cell::new(Purpose::Judging);
    let learn = |case: &R::Case| {
        let mut tester = tester.borrow_mut();
        let job = tester.job(case, Detail::Quick, purpose.replace(Purpose::Exploring));
        Ok(tester.run_in_order(&[job])?.remove(0))
    };
    let judge = rubric.judge(program, &learn)?;
    if let Some(instrumentation) = judge.instrumentation(program.sources) {
        runner.instrumentation.get_or_init(|| instrumentation);
    }
    let cases = match &plan.own {
        Some(own) => vec![own.clone()],
        None => {
            let mut cases = rubric.cases(program, plan.suite.seed, plan.suite.cases);
            cases.retain(|(_, case)| judge.can_run(case));
            named(cases)
        }
    };
    let mut verdict = Verdict::new(R::SKILLS, cases.len(), plan.suite.seed);
    verdict.has_harness = program.harness.is_some();
    verdict.reviews.extend(judge.review().map(String::from));

    let mut tester = tester.borrow_mut();
    let mut inquiry = Inquiry::new(&judge, plan.shown, plan.progress);
    // For each skill that fails, the simpler ones whose lack would account for that.
    let mut needs = Vec::new();
    for (place, &skill) in R::SKILLS.iter().enumerate() {
        (plan.progress)(&format!("checking: {}", skill.0));
        let run = run_skill(&judge, &mut tester, &cases, skill, &mut verdict)?;
        for &simpler in &R::SKILLS[..place] {
            if run.failed.first().is_some_and(|failed| failed.needs(&judge, simpler)) {
                needs.push((skill, simpler));
            }
        }
        for failed in run.failed {
            inquiry.look_into(failed, &tester)?;
        }
        if verdict.result(skill) == SkillResult::Passed
            && let Some(mut plain) = tester.plain()
            && let Some(failed) = first_plain_failure(&judge, &mut plain, &cases, &run.passed)?
        {
            verdict.results.insert(skill, SkillResult::Failed);
            inquiry.look_into_plain(failed, &plain, &tester)?;
        }
    }
    (plan.progress)("");
    verdict.fail(&inquiry.failed_skills);

    if verdict.has_passed_a_skill() {
        let passed = match &plan.own {
            Some(own) => Passed::OwnInput(&own.case),
            None if inquiry.failures.is_empty() => Passed::EverySkill,
            None => Passed::SomeSkills,
        };
        let audit = judge.audit(passed, &|case| tester.run_instrumented(case))?;
        verdict.reviews.extend(inquiry.enter_audit(audit, cases.len() + 1, &tester)?);
        verdict.fail(&inquiry.failed_skills);
    }
    for (skill, simpler) in needs {
        if verdict.result(simpler).is_lost() && !inquiry.failed_skills.contains(&skill) {
            verdict.results.insert(skill, SkillResult::NotReached);
        }
    }
    Ok(Verdict { failures: inquiry.failures, ..verdict })
}
