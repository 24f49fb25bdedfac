//! The engine: runs a program on each skill's cases, and gives a verdict.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::case::Case;
use super::explain::{Explanation, explain};
use super::general::EXIT_CODE;
use super::rubric::Rubric;
use super::run::program::{Job, Program};
use super::run::sanitizer::Detail;
use super::run::seen::Seen;
use super::subject::{LARGE, SHRINK_LIMIT, Subject};
use super::suite::{SuiteArgs, cases};
use super::verdict::{Failure, Leaks, Verdict};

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

pub fn examine<R: Rubric>(rubric: R, program: &Program, plan: Plan<R::Case>) -> Result<Verdict> {
    let SuiteArgs { seed, cases: count, timeout } = *plan.suite;
    let mut subject = Subject::meet(rubric, program, timeout, plan.threads)?;

    let suite: Vec<(String, R::Case)> = cases(&subject.rubric, seed, count).collect();
    let to_run = if plan.own.is_some() { plan.own.as_slice() } else { &suite };
    let mut verdict = Verdict {
        cases: to_run.len(),
        seed,
        skills: R::SKILLS.iter().map(|&skill| (skill, None)).collect(),
        failures: Vec::new(),
        leaks: Leaks::NotChecked,
        remarks: Vec::new(),
        lesson: R::LESSON,
        sources: program.sources.clone(),
    };
    // The skills of the smallest inputs on which no catalogued mistake fitted.
    let mut unexplained: Vec<usize> = Vec::new();
    let mut shrinking = Duration::ZERO;

    for (skill, name) in R::SKILLS.iter().enumerate() {
        (plan.progress)(&format!("checking: {name}"));
        for (index, seen) in run_skill(&mut subject, to_run, skill, &mut verdict)? {
            let (name, case) = &to_run[index];
            let is_repeat = |seen: &Seen| {
                verdict.failures.iter().any(|failure| is_same_stop(&failure.seen, seen))
            };
            if verdict.failures.len() == MOST_FAILURES
                || unexplained.contains(&skill)
                || subject.is_known(case, &seen)
                || is_repeat(&seen)
            {
                continue;
            }
            (plan.progress)("failed; shrinking the input");
            let started = Instant::now();
            let (small, seen, shrunk) =
                subject.shrink(case, seen, started + SHRINK_LIMIT.saturating_sub(shrinking))?;
            shrinking += started.elapsed();
            if is_repeat(&seen) || unexplained.contains(&R::skill(&small)) {
                unexplained.push(skill);
                continue;
            }

            let Explanation { models, mut causes } =
                explain(&subject, &suite, &verdict.skills, skill, &small, &seen)?;
            if causes == [EXIT_CODE] {
                subject.has_bad_exit_code = true;
            } else if models.is_empty() {
                unexplained.extend([skill, R::skill(&small)]);
            }
            subject.models.extend(models);
            let named = causes.len();
            causes.retain(|cause| {
                verdict.failures.iter().all(|failure| !failure.causes.contains(cause))
            });
            if named == 0 || !causes.is_empty() {
                // A program that is cut short loses its buffered output, so a missing line proves
                // nothing.
                let mismatch = subject
                    .rubric
                    .judge(&small, &seen)
                    .filter(|wrong| seen.succeeded() || wrong.actual.is_some());
                verdict.failures.push(Failure {
                    number: index + 1,
                    name: name.clone(),
                    skill,
                    time_limit: subject.full_time(case.input().len() > LARGE),
                    shrunk,
                    input: small.input(),
                    file: small.file(),
                    illustration: small.illustration(),
                    seen,
                    mismatch,
                    causes,
                });
            }
        }
    }
    (plan.progress)("");
    Ok(verdict)
}

/// Runs one skill's cases, and enters the result. Returns the first few that failed.
fn run_skill<R: Rubric>(
    subject: &mut Subject<R>,
    cases: &[(String, R::Case)],
    skill: usize,
    verdict: &mut Verdict,
) -> Result<Vec<(usize, Seen)>> {
    let mut indices: Vec<usize> =
        (0..cases.len()).filter(|&index| R::skill(&cases[index].1) == skill).collect();
    let (mut failed, mut done) = (Vec::new(), 0);
    while done < indices.len() {
        // A skill's first cases go by themselves, as they are the likeliest to fail or leak.
        let (size, detail) = match verdict.leaks {
            _ if done >= 4 => (BATCH, Detail::Lines),
            Leaks::Found(_) => (4 - done, Detail::Lines),
            _ => (4 - done, Detail::LinesAndLeaks),
        };
        let batch = indices[done..].iter().take(size);
        let jobs: Vec<Job> =
            batch.map(|&index| subject.job(&cases[index].1, detail, false)).collect();
        for mut seen in subject.run_some(&jobs)? {
            let Some(&index) = indices.get(done) else { break };
            done += 1;
            let remark = subject.rubric.remark(&cases[index].1, &seen);
            verdict.remarks.extend(remark.filter(|remark| !verdict.remarks.contains(remark)));
            let program = subject.program;
            let is_ours = program.home.is_some();
            if let Some(leak) = seen.leak.take().filter(|_| program.shows_leaks || !is_ours) {
                verdict.leaks.add(Some(leak));
            } else if detail == Detail::LinesAndLeaks && program.shows_leaks && seen.finished() {
                verdict.leaks.add(None);
            }
            if subject.fails(&cases[index].1, &seen) {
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
