//! A program under examination, and how long it is given for each run.

use std::time::Duration;

use anyhow::Result;

use super::trial::Trial;
use crate::check::build::program::{Detail, Nature};
use crate::check::run::runner::{Job, Runner};
use crate::check::run::seen::Seen;
use crate::pool::share;
use crate::process::ended::Ending;
use crate::process::limits::OUTPUT_LIMIT;

const TIME_LIMIT: Duration = Duration::from_secs(5);
/// An input of more bytes than this may honestly take a while.
pub const LARGE: usize = 5000;
/// On an input of up to this many bytes, no honest program has much to compute.
pub const TINY: usize = 1000;

pub fn is_large(case: &Trial) -> bool {
    case.input().len() + case.file().map_or(0, |file| file.len() / 20) > LARGE
}

pub struct Subject<'a> {
    pub runner: &'a dyn Runner,
    timeout: Option<Duration>,
    threads: usize,
    /// The longest that it has taken to finish a small case.
    slowest: Duration,
    has_timed_out: bool,
    /// Whether it has timed out on the simplest skill, which a large case needs as well.
    pub loops_at_once: bool,
}

impl<'a> Subject<'a> {
    pub fn new(runner: &'a dyn Runner, timeout: Option<Duration>, threads: usize) -> Self {
        // A user's own command runs one case at a time, as it may keep files in the user's folder.
        let threads = if runner.nature() == Nature::Unknown { 1 } else { threads };
        Self {
            runner,
            timeout,
            threads,
            slowest: Duration::ZERO,
            has_timed_out: false,
            loops_at_once: false,
        }
    }

    fn is_compiled(&self) -> bool {
        matches!(self.runner.nature(), Nature::Compiled | Nature::Sanitized)
    }

    fn full_time(&self, is_large: bool) -> Duration {
        self.timeout.unwrap_or(TIME_LIMIT * if is_large && !self.is_compiled() { 6 } else { 1 })
    }

    /// How long a program may compute on a tiny input, unless the user has set a time. We need not
    /// wait long to know that it never ends, least of all if it has been quick before.
    fn patience(&self, case: &Trial) -> Option<Duration> {
        let patience = match self.runner.nature() {
            Nature::Unknown => return None,
            Nature::Interpreted if self.slowest.is_zero() => return None,
            Nature::Compiled | Nature::Sanitized if !self.slowest.is_zero() => 0.5,
            _ => 1.25f64,
        };
        let size = case.input().len() + case.file().map_or(0, |file| file.len());
        let seconds = patience.max((20.0 * self.slowest.as_secs_f64()).round());
        (size <= TINY && self.timeout.is_none()).then(|| Duration::from_secs_f64(seconds))
    }

    /// The limit that a report names.
    pub fn limit(&self, case: &Trial, seen: &Seen) -> Duration {
        let full = self.full_time(is_large(case));
        let is_computing = cfg!(target_os = "linux") && seen.ending == Ending::TimedOut;
        self.patience(case).filter(|_| is_computing).map_or(full, |patience| patience.min(full))
    }

    /// Waiting out the full time on every try would leave time for very few. So once a program has
    /// timed out, and whenever we only explore, it gets a multiple of what it has needed so far.
    pub fn job(&self, case: &Trial, detail: Detail, is_exploring: bool) -> Job {
        let is_large = is_large(case);
        let full = self.full_time(is_large);
        let least = Duration::from_millis(if self.is_compiled() { 120 } else { 250 });
        let mut brief = least.max(10 * self.slowest);
        if is_large && !self.slowest.is_zero() && !self.loops_at_once {
            brief *= if self.is_compiled() { 10 } else { 60 };
        }
        let time = if is_exploring || self.has_timed_out { brief.min(full) } else { full };
        let output = if is_exploring && !is_large { OUTPUT_LIMIT / 32 } else { OUTPUT_LIMIT };
        let mut computing = self.patience(case).unwrap_or(time).min(time);
        if is_exploring && detail == Detail::Quick && !is_large {
            computing = computing.min((least / 3).max(5 * self.slowest));
        }
        Job { input: case.input(), file: case.file(), time, computing, output, detail }
    }

    /// Runs the jobs in order, up to the first that does not come to its own end.
    pub fn run_some(&mut self, jobs: &[Job]) -> Result<Vec<Seen>> {
        let is_bad = |seen: &Result<Seen>| !seen.as_ref().is_ok_and(Seen::finished);
        let run = |_: &mut (), index: usize| self.runner.run(&jobs[index]);
        let mut runs = share(&mut vec![(); self.threads], jobs.len(), run, is_bad);
        // Runs that only overlapped the bad one are dropped, so that the threads change nothing.
        runs.truncate(runs.iter().position(is_bad).map_or(usize::MAX, |bad| bad + 1));
        let runs = runs.into_iter().collect::<Result<Vec<Seen>>>()?;
        for (job, seen) in jobs.iter().zip(&runs) {
            self.has_timed_out |= seen.timed_out() && job.time >= self.full_time(false);
            if !seen.was_stopped() && job.input.len() <= LARGE {
                self.slowest = self.slowest.max(seen.time);
            }
        }
        Ok(runs)
    }

    /// Runs a case with the lens, which takes some time of its own.
    pub fn look(&self, case: &Trial) -> Result<Option<Seen>> {
        let job = self.job(case, Detail::Lines, true);
        let computing =
            job.computing.max(Duration::from_millis(if is_large(case) { 500 } else { 0 }));
        self.runner.look(&Job { time: job.time.max(TIME_LIMIT / 5), computing, ..job })
    }

    /// Runs a case that does not count towards the verdict.
    pub fn explore(&self, case: &Trial, detail: Detail) -> Result<Seen> {
        self.runner.run(&self.job(case, detail, true))
    }
}
