//! The engine: runs a program on each skill's cases, and gives a verdict.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::case::Case;
use super::explain::{Explanation, explain};
use super::rubric::Rubric;
use super::run::limits::OUTPUT_LIMIT;
use super::run::program::{Job, Program};
use super::run::sanitizer::Detail;
use super::run::seen::Seen;
use super::shrink::minimise;
use super::suite::{SuiteArgs, cases};
use super::verdict::{Failure, Leaks, Shrunk, Verdict};

const TIME_LIMIT: Duration = Duration::from_secs(5);
pub const SHRINK_LIMIT: Duration = Duration::from_secs(10);
/// Shrinking is bounded by its tries as well, so that it ends at the same input on any computer.
/// A slow try counts as several.
const SHRINK_TRIES: usize = 1000;
const MOST_FAILURES: usize = 3;
/// How many cases are run at a time, and how many more of a skill's once it has failed.
const BATCH: usize = 64;
const AFTER_FAILURE: usize = 6;
/// An input of more bytes than this may honestly take a while.
pub const LARGE: usize = 5000;

/// What to examine a program on, and how.
pub struct Plan<'a, C> {
    pub suite: &'a SuiteArgs,
    /// The student's own input, to be run instead of the suite.
    pub own: Option<(String, C)>,
    pub threads: usize,
    /// Is told what is going on.
    pub progress: fn(&str),
}

/// A program in the middle of being examined.
pub struct Subject<'a, R: Rubric> {
    pub rubric: R,
    program: &'a Program<'a>,
    timeout: Option<Duration>,
    threads: usize,
    /// The longest that it has taken to finish a small case.
    slowest: Duration,
    has_timed_out: bool,
    /// The mistakes found so far.
    pub models: Vec<R::Model>,
}

impl<R: Rubric> Subject<'_, R> {
    fn full_time(&self, is_large: bool) -> Duration {
        self.timeout.unwrap_or(if is_large && !self.program.is_compiled {
            6 * TIME_LIMIT
        } else {
            TIME_LIMIT
        })
    }

    /// Waiting out the full time on every try would leave time for very few. So once a program has
    /// timed out, and whenever we only explore, it gets a multiple of what it has needed so far.
    fn job(&self, case: &R::Case, detail: Detail, is_exploring: bool) -> Job {
        let (input, file) = (case.input(), case.file());
        let is_large = input.len() + file.as_ref().map_or(0, String::len) / 20 > LARGE;
        let full = self.full_time(is_large);
        let brief = (10 * self.slowest).max(Duration::from_millis(if self.program.is_compiled {
            120
        } else {
            250
        }));
        let brief = if is_large && !self.slowest.is_zero() {
            brief.mul_f64(10.0 * full.div_duration_f64(self.full_time(false)))
        } else {
            brief
        };
        let time = if is_exploring || self.has_timed_out { brief.min(full) } else { full };
        let output = if is_exploring && !is_large { OUTPUT_LIMIT / 32 } else { OUTPUT_LIMIT };
        Job { input, file, time, output, detail }
    }

    /// Runs the first case, and some of those after it.
    fn run_some(&mut self, jobs: &[Job]) -> Result<Vec<Seen>> {
        let runs = self.program.run_some(jobs, self.threads)?;
        for (job, seen) in jobs.iter().zip(&runs) {
            self.has_timed_out |= seen.timed_out() && job.time >= self.full_time(false);
            if !seen.was_stopped() && job.input.len() <= LARGE {
                self.slowest = self.slowest.max(seen.time);
            }
        }
        Ok(runs)
    }

    /// Runs a case that does not count towards the verdict.
    pub fn explore(&self, case: &R::Case, detail: Detail) -> Result<Seen> {
        self.program.run(&self.job(case, detail, true))
    }

    pub fn fails(&self, case: &R::Case, seen: &Seen) -> bool {
        !seen.succeeded() || self.rubric.judge(case, seen).is_some()
    }

    /// Whether the mistakes already found account for this failure.
    fn is_known(&self, case: &R::Case, seen: &Seen) -> bool {
        !self.models.is_empty() && self.rubric.predicts(&self.models, case, seen) != Some(false)
    }

    /// The smallest input found that fails for a new reason, what happens on it, and how far we got.
    fn shrink(
        &self,
        case: &R::Case,
        seen: Seen,
        deadline: Instant,
    ) -> Result<(R::Case, Seen, Shrunk)> {
        let (mut tries, mut last) = (0, None);
        let smallest = minimise(case, |candidate| {
            if tries >= SHRINK_TRIES || Instant::now() > deadline {
                return Ok(None);
            }
            let run = self.explore(candidate, Detail::Quick)?;
            tries += if run.timed_out() {
                SHRINK_TRIES / 16
            } else {
                1 + candidate.input().len() / LARGE
            };
            let counts = self.fails(candidate, &run)
                && (seen.timed_out() || !run.timed_out())
                && !self.is_known(candidate, &run);
            last = if counts { Some(run) } else { last.take() };
            Ok(Some(counts))
        })?;
        let how = if Instant::now() > deadline { Shrunk::UntilTimeRanOut } else { Shrunk::Fully };
        let Some((small, last)) = smallest.zip(last) else { return Ok((case.clone(), seen, how)) };
        let again = if last.was_stopped() {
            last
        } else {
            self.program.run(&self.job(&small, Detail::Lines, false))?
        };
        Ok(if self.fails(&small, &again) {
            (small, again, how)
        } else {
            (case.clone(), seen, Shrunk::NotRepeatably)
        })
    }
}

pub fn examine<R: Rubric>(
    mut rubric: R,
    program: &Program,
    plan: Plan<R::Case>,
) -> Result<Verdict> {
    let SuiteArgs { seed, cases: count, timeout } = *plan.suite;
    let mut subject = Subject {
        rubric: rubric.clone(),
        program,
        timeout,
        threads: plan.threads,
        slowest: Duration::ZERO,
        has_timed_out: false,
        models: Vec::new(),
    };
    let mut is_first = true;
    rubric.adapt(&mut |case| {
        let job = subject.job(case, Detail::Quick, !std::mem::take(&mut is_first));
        Ok(subject.run_some(&[job])?.remove(0))
    })?;
    subject.rubric = rubric;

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
            if models.is_empty() {
                unexplained.extend([skill, R::skill(&small)]);
            }
            subject.models.extend(models);
            let named = causes.len();
            causes.retain(|cause| {
                verdict.failures.iter().all(|failure| !failure.causes.contains(cause))
            });
            if named == 0 || !causes.is_empty() {
                // A program that is cut short loses its buffered output, so a missing line proves nothing.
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
            let looked =
                detail == Detail::LinesAndLeaks && subject.program.shows_leaks && seen.finished();
            match (seen.leak.take(), &verdict.leaks) {
                (_, Leaks::Found(_)) => {}
                (Some(leak), _)
                    if subject.program.shows_leaks || subject.program.home.is_none() =>
                {
                    verdict.leaks = Leaks::Found(Box::new(leak))
                }
                _ if looked => verdict.leaks = Leaks::None,
                _ => {}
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
