//! A program under examination, and how long it is given for each run.

use std::time::Duration;

use anyhow::Result;

use super::trial::Trial;
use crate::check::build::program::{Detail, Nature};
use crate::check::run::runner::{Job, Runner};
use crate::check::run::seen::Seen;
use crate::pool::share;
use crate::process::limits::OUTPUT_LIMIT;

const TIME_LIMIT: Duration = Duration::from_secs(5);
/// An input of more bytes than this may honestly take a while.
pub const LARGE: usize = 5000;

pub struct Subject<'a> {
    pub runner: &'a dyn Runner,
    timeout: Option<Duration>,
    threads: usize,
    /// The longest that it has taken to finish a small case.
    slowest: Duration,
    has_timed_out: bool,
}

impl<'a> Subject<'a> {
    pub fn new(runner: &'a dyn Runner, timeout: Option<Duration>, threads: usize) -> Self {
        // A user's own command runs one case at a time, as it may keep files in the user's folder.
        let threads = if runner.nature() == Nature::Unknown { 1 } else { threads };
        Self { runner, timeout, threads, slowest: Duration::ZERO, has_timed_out: false }
    }

    fn is_compiled(&self) -> bool {
        matches!(self.runner.nature(), Nature::Compiled | Nature::Sanitized)
    }

    pub fn full_time(&self, is_large: bool) -> Duration {
        self.timeout.unwrap_or(TIME_LIMIT * if is_large && !self.is_compiled() { 6 } else { 1 })
    }

    /// Waiting out the full time on every try would leave time for very few. So once a program has
    /// timed out, and whenever we only explore, it gets a multiple of what it has needed so far.
    pub fn job(&self, case: &Trial, detail: Detail, is_exploring: bool) -> Job {
        let (input, file) = (case.input(), case.file());
        let is_large = input.len() + file.as_ref().map_or(0, String::len) / 20 > LARGE;
        let full = self.full_time(is_large);
        let least = Duration::from_millis(if self.is_compiled() { 120 } else { 250 });
        let mut brief = least.max(10 * self.slowest);
        if is_large && !self.slowest.is_zero() {
            brief *= if self.is_compiled() { 10 } else { 60 };
        }
        let time = if is_exploring || self.has_timed_out { brief.min(full) } else { full };
        let output = if is_exploring && !is_large { OUTPUT_LIMIT / 32 } else { OUTPUT_LIMIT };
        Job { input, file, time, output, detail }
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

    /// Runs a case that does not count towards the verdict.
    pub fn explore(&self, case: &Trial, detail: Detail) -> Result<Seen> {
        self.runner.run(&self.job(case, detail, true))
    }
}
