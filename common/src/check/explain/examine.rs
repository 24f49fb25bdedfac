//! The engine: runs a program on each skill's cases, and gives a verdict.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::general::EXIT_CODE;
use super::shrink::{SHRINK_LIMIT, shrink};
use super::theories::Diagnosis;
use super::verdict::{Cause, Failure, Leaks, Verdict};
use crate::check::build::program::{Detail, Nature};
use crate::check::judge::rubric::Rubric;
use crate::check::judge::subject::{LARGE, Subject};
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
    /// The student's own input, to be run instead of the suite.
    pub own: Option<(String, C)>,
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
    let diagnosis = Diagnosis {
        catalogue: R::MISTAKES.iter().map(|it| Cause { name: it.name, text: it.cause }).collect(),
        suite: cases(&rubric, seed, count).map(named).collect(),
        probes: &|| rubric.probes().into_iter().map(|case| trial(&rubric, case)).collect(),
        found: Vec::new(),
        has_bad_exit_code: false,
    };
    let to_run = plan.own.clone().map_or_else(|| diagnosis.suite.clone(), |own| vec![named(own)]);
    let skills = R::SKILLS.iter().map(|&skill| (skill, None)).collect();
    let verdict =
        Verdict { cases: to_run.len(), seed, skills, lesson: R::LESSON, ..Verdict::default() };
    run_skills(subject, diagnosis, &to_run, verdict, plan.progress)
}

fn run_skills(
    mut subject: Subject,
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
        for (index, seen) in run_skill(&mut subject, cases, skill, &mut verdict)? {
            let ((name, case), failures) = (&cases[index], &verdict.failures);
            let is_repeat = |seen: &Seen| failures.iter().any(|old| is_same_stop(&old.seen, seen));
            let is_old = unexplained.contains(&skill) || diagnosis.is_known(case, &seen);
            if failures.len() == MOST_FAILURES || is_old || is_repeat(&seen) {
                continue;
            }
            progress("failed; shrinking the input");
            let started = Instant::now();
            let deadline = started + SHRINK_LIMIT.saturating_sub(shrinking);
            let is_known = |case: &Trial, seen: &Seen| diagnosis.is_known(case, seen);
            let (small, seen, shrunk) = shrink(&subject, (case, seen), is_known, deadline)?;
            shrinking += started.elapsed();
            if is_repeat(&seen) || unexplained.contains(&small.skill()) {
                unexplained.push(skill);
                continue;
            }

            let mut binding = Vec::from_iter(verdict.skills.iter().map(|it| it.1 == Some(true)));
            (binding[skill], binding[small.skill()]) = (true, true);
            let known = diagnosis.found.len();
            let mut causes = diagnosis.explain(&subject, &binding, &small, &seen)?;
            if diagnosis.found.len() == known && causes != [EXIT_CODE] {
                unexplained.extend([skill, small.skill()]);
            }
            let named = causes.len();
            causes.retain(|cause| failures.iter().all(|old| !old.causes.contains(cause)));
            if named == 0 || !causes.is_empty() {
                verdict.failures.push(Failure {
                    number: index + 1,
                    name: name.clone(),
                    skill,
                    time_limit: subject.full_time(case.input().len() > LARGE),
                    shrunk,
                    input: small.input(),
                    file: small.file(),
                    illustration: small.illustration(),
                    // A program that is cut short loses its last output, so a gap proves nothing.
                    mismatch: small
                        .judge(&seen)
                        .filter(|it| seen.succeeded() || it.actual.is_some()),
                    seen,
                    causes,
                });
            }
        }
    }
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
