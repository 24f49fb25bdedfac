//! Runs one skill's cases.

use anyhow::Result;

use super::hints::has_only_a_bad_exit_code;
use super::verdict::{Leaks, Remark, SkillResult, Verdict};
use crate::build::program::ProgramKind;
use crate::build::sanitizers::Detail;
use crate::judge::case::Case;
use crate::judge::pace::Purpose;
use crate::judge::rubric::Judge;
use crate::judge::skill::Skill;
use crate::judge::suite::NamedCase;
use crate::judge::tester::Tester;
use crate::run::job::Job;
use crate::run::result::RunResult;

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
    pub result: RunResult,
}

impl<C> FailedCase<'_, C> {
    /// Whether the lack of this simpler skill would account for the failure.
    pub fn needs(&self, judge: &dyn Judge<C>, simpler: Skill) -> bool {
        judge.needs(self.case, &self.result, simpler)
            && !has_only_a_bad_exit_code(judge, self.case, &self.result)
    }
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
    result: RunResult,
}

/// Enters the skill's result, remarks and leaks.
pub fn run_skill<'a, C: Case>(
    judge: &dyn Judge<C>,
    tester: &mut Tester,
    cases: &'a [NamedCase<C>],
    skill: Skill,
    verdict: &mut Verdict,
) -> Result<SkillRun<'a, C>> {
    let mut to_run: Vec<usize> =
        (0..cases.len()).filter(|&index| judge.skill(&cases[index].case) == skill).collect();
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
        let detail = if seeks_leaks { Detail::LinesAndLeaks } else { Detail::Lines };
        let job = |&index: &usize| tester.job(&cases[index].case, detail, Purpose::Judging);
        let jobs: Vec<Job> = to_run[done..].iter().take(size).map(job).collect();

        for result in tester.run_in_order(&jobs)? {
            // A failure earlier in this batch may have cut the list short.
            let Some(&index) = to_run.get(done) else { break };
            done += 1;
            let NamedCase { name, case } = &cases[index];
            verdict.remarks.extend(
                judge.remark(case, &result).map(|text| Remark { text, skill: Some(skill) }),
            );
            enter_leaks(&mut verdict.leaks, &result, tester.program.launch.kind, detail);
            if !judge.fails(case, &result) {
                if passed.len() < PLAIN_CASES {
                    passed.push(PassedCase { index, result });
                }
                continue;
            }
            if skill == verdict.skills[0] && result.timed_out() {
                tester.pace.loops_at_once = true;
            }
            if !result.finished() {
                to_run.truncate(done);
            } else if failed.is_empty() {
                to_run.truncate(done + AFTER_A_WRONG_ANSWER);
            }
            failed.push(FailedCase { number: index + 1, name, case, result });
        }
    }
    let result = if failed.is_empty() { SkillResult::Passed } else { SkillResult::Failed };
    verdict.results.insert(skill, result);
    Ok(SkillRun { failed, passed })
}

/// Sanitizers change what some library functions return, so a pass with them is not enough.
pub fn first_plain_failure<'a, C: Case>(
    judge: &dyn Judge<C>,
    plain: &mut Tester,
    cases: &'a [NamedCase<C>],
    passed: &[PassedCase],
) -> Result<Option<FailedCase<'a, C>>> {
    let job = |it: &PassedCase| plain.job(&cases[it.index].case, Detail::Lines, Purpose::Judging);
    let jobs: Vec<Job> = passed.iter().map(job).collect();
    for (before, result) in passed.iter().zip(plain.run_in_order(&jobs)?) {
        let NamedCase { name, case } = &cases[before.index];
        // Judging a large case is slow, and what has passed once need not be judged again.
        let is_as_before = result.succeeded()
            && result.stdout == before.result.stdout
            && result.harness_log == before.result.harness_log;
        if !is_as_before && judge.fails(case, &result) {
            return Ok(Some(FailedCase { number: before.index + 1, name, case, result }));
        }
    }
    Ok(None)
}

/// A user's own command may have a sanitizer, so its leaks are believed, but not its silence.
fn enter_leaks(leaks: &mut Leaks, result: &RunResult, kind: ProgramKind, detail: Detail) {
    // A harness does not free what the program's own `main` would have, and so ends with no search.
    let were_sought = detail == Detail::LinesAndLeaks && result.harness_log.is_empty();
    let is_believed = match kind {
        ProgramKind::ReportsLeaks => !result.leaks.is_empty() || (were_sought && result.finished()),
        ProgramKind::Command => !result.leaks.is_empty(),
        _ => false,
    };
    if is_believed {
        leaks.add(result.leaks.clone());
    }
}
