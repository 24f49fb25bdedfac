//! Runs cases on one program, each with the time that its pace allows.

use std::time::Duration;

use anyhow::Result;
use common::pool::share;

use super::case::{Case, input_of};
use super::pace::{Pace, Purpose};
use crate::build::program::{Program, ProgramKind};
use crate::build::sanitizers::Detail;
use crate::build::warnings::Warning;
use crate::run::job::Job;
use crate::run::result::RunResult;
use crate::run::runner::Runner;

pub struct Tester<'a> {
    pub runner: &'a Runner<'a>,
    /// The build that the cases are run on.
    pub program: &'a Program,
    pub pace: Pace,
    threads: usize,
}

impl<'a> Tester<'a> {
    pub fn new(runner: &'a Runner<'a>, timeout: Option<Duration>, threads: usize) -> Self {
        let program = &runner.program;
        // A user's own command runs one case at a time, as it may keep files in the user's folder.
        let threads = if program.launch.kind == ProgramKind::Command { 1 } else { threads };
        Self { runner, program, pace: Pace::new(program.launch.kind, timeout), threads }
    }

    /// The same for the program's plain build, if it has one.
    pub fn plain(&self) -> Option<Self> {
        Some(Self { program: self.runner.plain()?, pace: self.pace.clone(), ..*self })
    }

    pub fn job(&self, case: &impl Case, detail: Detail, purpose: Purpose) -> Job {
        self.pace.job(input_of(case), detail, purpose)
    }

    pub fn run_job(&self, job: &Job) -> Result<RunResult> {
        self.runner.run(self.program, job)
    }

    /// Runs the jobs in order, up to the first that does not come to its own end, and learns the
    /// program's pace from them.
    pub fn run_in_order(&mut self, jobs: &[Job]) -> Result<Vec<RunResult>> {
        let is_cut_short = |run: &Result<RunResult>| !run.as_ref().is_ok_and(RunResult::finished);
        let run = |_: &mut (), index: usize| self.run_job(&jobs[index]);
        let mut runs = share(&mut vec![(); self.threads], jobs.len(), run, is_cut_short);
        // Runs that only overlapped that one are dropped, so that the threads change nothing.
        if let Some(last) = runs.iter().position(is_cut_short) {
            runs.truncate(last + 1);
        }
        let runs: Vec<RunResult> = runs.into_iter().collect::<Result<_>>()?;
        for (job, result) in jobs.iter().zip(&runs) {
            self.pace.learn_from(job, result);
        }
        Ok(runs)
    }

    /// Runs one case, and learns nothing of the pace from it.
    pub fn run(&self, case: &impl Case, detail: Detail, purpose: Purpose) -> Result<RunResult> {
        self.run_job(&self.job(case, detail, purpose))
    }

    /// The end of a function with no `return`, if another value there changes what the program did.
    pub fn missing_return_behind(
        &self,
        case: &impl Case,
        result: &RunResult,
    ) -> Result<Option<Warning>> {
        for (index, end) in self.runner.program.recipe.additions.missing_returns.iter().enumerate()
        {
            let mut job = self.job(case, Detail::Quick, Purpose::Judging);
            job.changed_return = Some(index);
            if self.run_job(&job)?.differs_from(result) {
                return Ok(Some(end.clone()));
            }
        }
        Ok(None)
    }

    /// Without an instrumented build, the result is that of a program that does nothing.
    pub fn run_instrumented(&self, case: &impl Case) -> Result<RunResult> {
        match self.runner.instrumented() {
            Some(program) => {
                self.runner.run(program, &self.pace.job_with_additions(input_of(case)))
            }
            None => Ok(RunResult::printing(b"")),
        }
    }
}
