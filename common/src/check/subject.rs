//! A program under examination: how long it is given, and how its failures are shrunk.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::case::Case;
use super::rubric::Rubric;
use super::run::limits::OUTPUT_LIMIT;
use super::run::program::{Job, Program};
use super::run::sanitizer::Detail;
use super::run::seen::Seen;
use super::shrink::minimise;
use super::verdict::Shrunk;

const TIME_LIMIT: Duration = Duration::from_secs(5);
pub const SHRINK_LIMIT: Duration = Duration::from_secs(10);
/// Shrinking is bounded by its tries as well, so that it ends at the same input on any computer.
/// A slow try counts as several.
const SHRINK_TRIES: usize = 1000;
/// An input of more bytes than this may honestly take a while.
pub const LARGE: usize = 5000;

pub struct Subject<'a, R: Rubric> {
    pub rubric: R,
    pub program: &'a Program<'a>,
    timeout: Option<Duration>,
    threads: usize,
    /// The longest that it has taken to finish a small case.
    slowest: Duration,
    has_timed_out: bool,
    /// The mistakes found so far.
    pub models: Vec<R::Model>,
    pub has_bad_exit_code: bool,
}

impl<'a, R: Rubric> Subject<'a, R> {
    /// Lets the rubric learn the program's wording. Only its first probe gets the full time.
    pub fn meet(
        mut rubric: R,
        program: &'a Program,
        timeout: Option<Duration>,
        threads: usize,
    ) -> Result<Self> {
        let (slowest, has_timed_out, models, has_bad_exit_code) = Default::default();
        let mut subject = Self {
            rubric: rubric.clone(),
            program,
            timeout,
            threads,
            slowest,
            has_timed_out,
            models,
            has_bad_exit_code,
        };
        let mut is_exploring = false;
        rubric.adapt(&mut |case| {
            let job = subject.job(case, Detail::Quick, std::mem::replace(&mut is_exploring, true));
            Ok(subject.run_some(&[job])?.remove(0))
        })?;
        Ok(Self { rubric, ..subject })
    }

    pub fn full_time(&self, is_large: bool) -> Duration {
        self.timeout.unwrap_or(if is_large && !self.program.is_compiled {
            6 * TIME_LIMIT
        } else {
            TIME_LIMIT
        })
    }

    /// Waiting out the full time on every try would leave time for very few. So once a program has
    /// timed out, and whenever we only explore, it gets a multiple of what it has needed so far.
    pub fn job(&self, case: &R::Case, detail: Detail, is_exploring: bool) -> Job {
        let (input, file) = (case.input(), case.file());
        let is_large = input.len() + file.as_ref().map_or(0, String::len) / 20 > LARGE;
        let full = self.full_time(is_large);
        let least = Duration::from_millis(if self.program.is_compiled { 120 } else { 250 });
        let mut brief = least.max(10 * self.slowest);
        if is_large && !self.slowest.is_zero() {
            brief *= if self.program.is_compiled { 10 } else { 60 };
        }
        let time = if is_exploring || self.has_timed_out { brief.min(full) } else { full };
        let output = if is_exploring && !is_large { OUTPUT_LIMIT / 32 } else { OUTPUT_LIMIT };
        Job { input, file, time, output, detail }
    }

    /// Runs the first case, and some of those after it.
    pub fn run_some(&mut self, jobs: &[Job]) -> Result<Vec<Seen>> {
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
    pub fn is_known(&self, case: &R::Case, seen: &Seen) -> bool {
        self.has_bad_exit_code && seen.finished() && self.rubric.judge(case, seen).is_none()
            || !self.models.is_empty()
                && self.rubric.predicts(&self.models, case, seen) != Some(false)
    }

    /// The smallest input found that fails for a new reason, what happens on it, and how far we
    /// got.
    pub fn shrink(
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
            // A wrong answer is not traded for a crash, nor a crash for a time-out.
            let counts = self.fails(candidate, &run)
                && (seen.timed_out() || !run.timed_out())
                && (run.finished() || !seen.finished())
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
