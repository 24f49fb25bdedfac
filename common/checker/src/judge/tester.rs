//! Runs cases on one program, each with the time that its pace allows.

use std::time::Duration;

use anyhow::Result;
use common::pool::share;

use super::case::{Case, input_of};
use super::pace::{Pace, Purpose};
use crate::build::program::ProgramKind;
use crate::build::sanitizers::Detail;
use crate::gather::place::Place;
use crate::process::ended::Ending;
use crate::run::runner::{Job, Runner};
use crate::run::seen::Seen;

pub struct Tester<'a> {
    pub runner: &'a dyn Runner,
    pub pace: Pace,
    threads: usize,
}

impl<'a> Tester<'a> {
    pub fn new(runner: &'a dyn Runner, timeout: Option<Duration>, threads: usize) -> Self {
        // A user's own command runs one case at a time, as it may keep files in the user's folder.
        let threads = if runner.kind() == ProgramKind::Command { 1 } else { threads };
        Self { runner, pace: Pace::new(runner.kind(), timeout), threads }
    }

    /// The same for the program's plain build, if it has one.
    pub fn plain(&self) -> Option<Self> {
        Some(Self { runner: self.runner.plain()?, pace: self.pace.clone(), threads: self.threads })
    }

    pub fn job(&self, case: &impl Case, detail: Detail, purpose: Purpose) -> Job {
        self.pace.job(input_of(case), detail, purpose)
    }

    /// Runs the jobs in order, up to the first that does not come to its own end, and learns the
    /// program's pace from them.
    pub fn run_in_order(&mut self, jobs: &[Job]) -> Result<Vec<Seen>> {
        let is_cut_short = |run: &Result<Seen>| !run.as_ref().is_ok_and(Seen::finished);
        let run = |_: &mut (), index: usize| self.runner.run(&jobs[index]);
        let mut runs = share(&mut vec![(); self.threads], jobs.len(), run, is_cut_short);
        // Runs that only overlapped that one are dropped, so that the threads change nothing.
        if let Some(last) = runs.iter().position(is_cut_short) {
            runs.truncate(last + 1);
        }
        let runs: Vec<Seen> = runs.into_iter().collect::<Result<_>>()?;
        for (job, seen) in jobs.iter().zip(&runs) {
            self.pace.learn_from(job, seen);
        }
        Ok(runs)
    }

    /// Runs one case, and learns nothing of the pace from it.
    pub fn run(&self, case: &impl Case, detail: Detail, purpose: Purpose) -> Result<Seen> {
        self.runner.run(&self.job(case, detail, purpose))
    }

    /// Where the program was, if it spun or flooded on this case. That takes one more run, which is
    /// not judged. Empty if we cannot tell.
    pub fn where_it_was_stopped(&self, case: &impl Case, seen: &Seen) -> Result<Vec<Place>> {
        let is_endless = |run: &Seen| matches!(run.ending, Ending::TimedOut | Ending::Flooded);
        if !is_endless(seen) || !self.runner.has_sanitizers() {
            return Ok(Vec::new());
        }
        let again = self.run(case, Detail::StackIfStopped, Purpose::Exploring)?;
        Ok(match &again.finding {
            Some(stack) if is_endless(&again) => stack.places.clone(),
            _ => Vec::new(),
        })
    }

    pub fn run_with_lens(&self, case: &impl Case) -> Result<Option<Seen>> {
        self.runner.run_with_lens(&self.pace.job_with_lens(input_of(case)))
    }

    pub fn watch(&self, case: &impl Case) -> Result<Option<Seen>> {
        self.runner.watch(&self.pace.job_with_lens(input_of(case)))
    }
}
