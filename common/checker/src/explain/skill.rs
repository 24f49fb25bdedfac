//! Runs one skill's cases.

use anyhow::Result;

use super::verdict::{Leaks, SkillResult, Verdict};
use crate::build::program::ProgramKind;
use crate::build::sanitizers::Detail;
use crate::judge::pace::Purpose;
use crate::judge::rubric::{Rubric, Skill, fails};
use crate::judge::suite::NamedCase;
use crate::judge::tester::Tester;
use crate::run::runner::Job;
use crate::run::seen::Seen;

/// A skill's first cases go by themselves, as they are the likeliest to fail or leak.
const FIRST_BATCH: usize = 4;
const LATER_BATCH: usize = 64;
/// How many more cases are run after a wrong answer, in case they show another mistake.
const AFTER_A_WRONG_ANSWER: usize = 6;
/// How many of a skill's cases are run again in a plain build.
const PLAIN_CASES: usize = 12;

pub struct FailedCase<'a, C> {
    /// Its place among all the cases, counted from 1.
    pub number: usize,
    pub name: &'a str,
    pub case: &'a C,
    pub seen: Seen,
}

/// What became of a skill's cases.
pub struct SkillRun<'a, C> {
    /// The first few that failed.
    pub failed: Vec<FailedCase<'a, C>>,
    /// The first few that passed, which a plain build is to repeat.
    pub passed: Vec<PassedCase>,
}

pub struct PassedCase {
    index: usize,
    seen: Seen,
}

/// Enters the skill's result, remarks and leaks.
pub fn run_skill<'a, R: Rubric>(
    rubric: &R,
    tester: &mut Tester,
    cases: &'a [NamedCase<R::Case>],
    skill: Skill,
    verdict: &mut Verdict,
) -> Result<SkillRun<'a, R::Case>> {
    let mut to_run: Vec<usize> =
        (0..cases.len()).filter(|&index| R::skill(&cases[index].case) == skill).collect();
    let mut failed = Vec::new();
    let mut passed = Vec::new();
    if to_run.is_empty() {
        return Ok(SkillRun { failed, passed });
    }
    let mut done = 0;
    while done < to_run.len() {
        let is_first_batch = done < FIRST_BATCH;
        let size = if is_first_batch { FIRST_BATCH - done } else { LATER_BATCH };
        let seeks_leaks = is_first_batch && !matches!(verdict.leaks, Leaks::Found(_));
        let job = |&index: &usize| {
            let case = &cases[index].case;
            // A harness does not free what the program's own `main` would have.
            let can_leak = !tester.runner.has_harness() || R::runs_own_main(case);
            let detail =
                if seeks_leaks && can_leak { Detail::LinesAndLeaks } else { Detail::Lines };
            tester.job(case, detail, Purpose::Judging)
        };
        let jobs: Vec<Job> = to_run[done..].iter().take(size).map(job).collect();

        for (job, seen) in jobs.iter().zip(tester.run_in_order(&jobs)?) {
            // A failure earlier in this batch may have cut the list short.
            let Some(&index) = to_run.get(done) else { break };
            done += 1;
            let NamedCase { name, case } = &cases[index];
            verdict.add_remark(rubric.remark(case, &seen));
            enter_leaks(&mut verdict.leaks, &seen, tester.runner.kind(), job.detail);
            if !fails(rubric, case, &seen) {
                if passed.len() < PLAIN_CASES {
                    passed.push(PassedCase { index, seen });
                }
                continue;
            }
            if skill == R::SKILLS[0] && seen.timed_out() {
                tester.pace.loops_at_once = true;
            }
            if !seen.finished() {
                to_run.truncate(done);
            } else if failed.is_empty() {
                to_run.truncate(done + AFTER_A_WRONG_ANSWER);
            }
            failed.push(FailedCase { number: index + 1, name, case, seen });
        }
    }
    let result = if failed.is_empty() { SkillResult::Passed } else { SkillResult::Failed };
    verdict.results.insert(skill, result);
    Ok(SkillRun { failed, passed })
}

/// Sanitizers change what some library functions return, so a pass with them is not enough.
pub fn first_plain_failure<'a, R: Rubric>(
    rubric: &R,
    plain: &mut Tester,
    cases: &'a [NamedCase<R::Case>],
    passed: &[PassedCase],
) -> Result<Option<FailedCase<'a, R::Case>>> {
    let job = |it: &PassedCase| plain.job(&cases[it.index].case, Detail::Lines, Purpose::Judging);
    let jobs: Vec<Job> = passed.iter().map(job).collect();
    for (before, seen) in passed.iter().zip(plain.run_in_order(&jobs)?) {
        let NamedCase { name, case } = &cases[before.index];
        // Judging a large case is slow, and what has passed once need not be judged again.
        let is_as_before = seen.succeeded()
            && seen.stdout == before.seen.stdout
            && seen.observed == before.seen.observed;
        if !is_as_before && fails(rubric, case, &seen) {
            return Ok(Some(FailedCase { number: before.index + 1, name, case, seen }));
        }
    }
    Ok(None)
}

/// A user's own command may have a sanitizer, so its leaks are believed, but not its silence.
fn enter_leaks(leaks: &mut Leaks, seen: &Seen, kind: ProgramKind, detail: Detail) {
    let were_sought = detail == Detail::LinesAndLeaks;
    let is_believed = match kind {
        ProgramKind::ReportsLeaks => !seen.leaks.is_empty() || (were_sought && seen.finished()),
        ProgramKind::Command => !seen.leaks.is_empty(),
        _ => false,
    };
    if is_believed {
        leaks.add(seen.leaks.clone());
    }
}
