//! The engine: runs a program on each skill's cases, and gives a verdict.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::general::EXIT_CODE;
use super::shrink::{SHRINK_LIMIT, shrink};
use super::theories::Diagnosis;
use super::verdict::{Cause, Failure, Leaks, Verdict};
use crate::check::build::program::{Detail, Nature};
use crate::check::judge::rubric::{Mistake, Rubric};
use crate::check::judge::sight::Audit;
use crate::check::judge::subject::Subject;
use crate::check::judge::suite::{SuiteArgs, cases};
use crate::check::judge::trial::{Trial, trial};
use crate::check::run::runner::Runner;
use crate::check::run::seen::Seen;

const MOST_FAILURES: usize = 3;
/// How many cases are run at a time, and how many more of a skill's once it has failed.
const BATCH: usize = 64;
const AFTER_FAILURE: usize = 6;

/// What to examine a program on, and how.
pub struct Plan<'a, C> {
    pub suite: &'a SuiteArgs,
    /// Cases to run instead of the suite, such as the student's own input.
    pub own: Vec<(String, C)>,
    pub threads: usize,
    /// Is told what is going on.
    pub progress: fn(&str),
}

pub fn examine<R: Rubric>(
    mut rubric: R,
    runner: &dyn Runner,
    plan: &Plan<R::Case>,
) -> Result<Verdict> {
    let SuiteArgs { seed, cases: count, timeout } = *plan.suite;
    let mut subject = Subject::new(runner, timeout, plan.threads);
    // The rubric learns the program's wording. Only its first probe gets the full time.
    let (untaught, mut is_exploring) = (rubric.clone(), false);
    rubric.adapt(&mut |case| {
        let job = subject.job(&trial(&untaught, case.clone()), Detail::Quick, is_exploring);
        is_exploring = true;
        Ok(subject.run_some(&[job])?.remove(0))
    })?;

    let named = |(name, case)| (name, trial(&rubric, case));
    let cause = |it: &Mistake<R::Model>| Cause {
        name: it.name,
        text: it.cause,
        is_unwritten: R::UNWRITTEN.contains(&it.model),
    };
    let diagnosis = Diagnosis {
        catalogue: R::MISTAKES.iter().map(cause).collect(),
        suite: cases(&rubric, seed, count).map(named).collect(),
        probes: &|| rubric.probes().into_iter().map(|case| trial(&rubric, case)).collect(),
        found: Vec::new(),
        has_bad_exit_code: false,
    };
    let to_run = Vec::from_iter(plan.own.iter().cloned().map(named));
    let to_run = if to_run.is_empty() { diagnosis.suite.clone() } else { to_run };
    let skills = R::SKILLS.iter().map(|&skill| (skill, None)).collect();
    let verdict = Verdict { cases: to_run.len(), seed, skills, ..Verdict::default() };
    let mut verdict = run_skills(&mut subject, diagnosis, &to_run, verdict, plan.progress)?;
    if verdict.skills_passed() > 0 && plan.own.is_empty() {
        let look = |case: &R::Case| subject.look(&trial(&rubric, case.clone()));
        enter(rubric.audit(verdict.passed(), &look)?, &rubric, &mut verdict);
    }
    Ok(verdict)
}

fn enter<R: Rubric>(audit: Audit<R::Case>, rubric: &R, verdict: &mut Verdict) {
    match audit {
        Audit::Clear => {}
        Audit::Review(text) => verdict.review = Some(text),
        Audit::Undefined(case, skills, sight, Mistake { name, cause: text, .. }) => {
            skills.iter().for_each(|&skill| verdict.skills[skill].1 = Some(false));
            let seen = Seen { observed: sight.text.clone(), ..Seen::printing(b"") };
            verdict.failures.push(Failure {
                skill: skills[0],
                mismatch: None,
                causes: vec![Cause { name, text, is_unwritten: false }],
                sight: Some(sight),
                ..Failure::new(verdict.cases + 1, "a look inside", &trial(rubric, case), seen)
            });
        }
    }
}

fn run_skills(
    subject: &mut Subject,
    mut diagnosis: Diagnosis,
    cases: &[(String, Trial)],
    mut verdict: Verdict,
    progress: fn(&str),
) -> Result<Verdict> {
    // The skills of the smallest inputs on which no catalogued mistake fitted.
    let mut unexplained: Vec<usize> = Vec::new();
    let mut shrinking = Duration::ZERO;
    for skill in 0..verdict.skills.len() {
        progress(&format!("checking: {}", verdict.skills[skill].0));
        for (index, seen) in run_skill(subject, cases, skill, &mut verdict)? {
            let ((name, case), failures) = (&cases[index], &verdict.failures);
            let is_repeat = |seen: &Seen| failures.iter().any(|old| is_same_stop(&old.seen, seen));
            let is_old = unexplained.contains(&skill) || diagnosis.is_known(case, &seen);
            let is_enough =
                failures.len() == MOST_FAILURES || failures.iter().any(Failure::is_unfinished);
            if is_enough || is_old || is_repeat(&seen) {
                continue;
            }
            let (number, time_limit) = (index + 1, subject.limit(case, &seen));
            if case.obstacle(&seen).is_some() {
                verdict
                    .failures
                    .push(Failure { time_limit, ..Failure::new(number, name, case, seen) });
                continue;
            }
            progress("failed; shrinking the input");
            let started = Instant::now();
            let deadline = started + SHRINK_LIMIT.saturating_sub(shrinking);
            let is_known = |case: &Trial, seen: &Seen| diagnosis.is_known(case, seen);
            let (small, seen, shrunk) = shrink(subject, (case, seen), is_known, deadline)?;
            shrinking += started.elapsed();
            if is_repeat(&seen) || unexplained.contains(&small.skill()) {
                unexplained.push(skill);
                continue;
            }

            let mut binding = Vec::from_iter(verdict.skills.iter().map(|it| it.1 == Some(true)));
            (binding[skill], binding[small.skill()]) = (true, true);
            let known = diagnosis.found.len();
            let sight = small.look(&seen, &|case| subject.look(case))?;
            let mut causes = diagnosis.explain(subject, &binding, &small, &seen, sight.as_ref())?;
            if diagnosis.found.len() == known && causes != [EXIT_CODE] {
                unexplained.extend([skill, small.skill()]);
            }
            let named = causes.len();
            causes.retain(|cause| failures.iter().all(|old| !old.causes.contains(cause)));
            if named == 0 || !causes.is_empty() {
                let (failure, sight) =
                    (Failure::new(number, name, &small, seen), sight.map(|it| it.0));
                let skill = sight.as_ref().and_then(|sight| sight.skill).unwrap_or(skill);
                verdict.failures.push(Failure {
                    skill,
                    time_limit,
                    shrunk,
                    causes,
                    sight,
                    ..failure
                });
            }
        }
    }
    // A step that spoils the structure has failed, even if only a later step shows it.
    verdict.failures.iter().for_each(|failure| verdict.skills[failure.skill].1 = Some(false));
    progress("");
    Ok(verdict)
}

/// Runs one skill's cases, and enters the result. Returns the first few that failed.
fn run_skill(
    subject: &mut Subject,
    cases: &[(String, Trial)],
    skill: usize,
    verdict: &mut Verdict,
) -> Result<Vec<(usize, Seen)>> {
    let mut indices: Vec<usize> =
        (0..cases.len()).filter(|&index| cases[index].1.skill() == skill).collect();
    let (mut failed, mut done) = (Vec::new(), 0);
    while done < indices.len() {
        // A skill's first cases go by themselves, as they are the likeliest to fail or leak.
        let (size, detail) = match verdict.leaks {
            _ if done >= 4 => (BATCH, Detail::Lines),
            Leaks::Found(_) => (4 - done, Detail::Lines),
            _ => (4 - done, Detail::LinesAndLeaks),
        };
        let batch = indices[done..].iter().take(size);
        let jobs: Vec<_> =
            batch.map(|&index| subject.job(&cases[index].1, detail, false)).collect();
        for mut seen in subject.run_some(&jobs)? {
            let Some(&index) = indices.get(done) else { break };
            done += 1;
            let remark = cases[index].1.remark(&seen);
            verdict.remarks.extend(remark.filter(|remark| !verdict.remarks.contains(remark)));
            match (subject.runner.nature(), seen.leak.take()) {
                (Nature::Sanitized | Nature::Unknown, leak @ Some(_)) => verdict.leaks.add(leak),
                (Nature::Sanitized, None) if detail == Detail::LinesAndLeaks && seen.finished() => {
                    verdict.leaks.add(None)
                }
                _ => {}
            }
            if cases[index].1.fails(&seen) {
                subject.loops_at_once |= skill == 0 && seen.timed_out();
                if failed.is_empty() || !seen.finished() {
                    indices.truncate(done + if seen.finished() { AFTER_FAILURE } else { 0 });
                }
                failed.push((index, seen));
            }
        }
    }
    verdict.skills[skill].1 = (!indices.is_empty()).then_some(failed.is_empty());
    Ok(failed)
}

/// Whether two runs were cut short in the same way, and so surely for the same reason.
fn is_same_stop(a: &Seen, b: &Seen) -> bool {
    match (&a.finding, &b.finding) {
        (Some(a), Some(b)) => !a.places.is_empty() && a.places.first() == b.places.first(),
        (None, None) => a.was_stopped() && b.was_stopped(),
        _ => false,
    }
}
