//! Examines a function as if it were a program, so that a rubric's tests need no compiler.

use anyhow::Result;

use super::examine::{self, Plan};
use super::verdict::SkillResult;
use crate::build::program::ProgramKind;
use crate::judge::rubric::Rubric;
use crate::judge::suite::{SuiteArgs, cases};
use crate::process::ended::Ending;
use crate::run::runner::{Job, Runner};
use crate::run::sanitizer::error_in;
use crate::run::seen::Seen;

/// What a pretended program does.
pub enum Act {
    /// It prints this, and ends well.
    Prints(String),
    /// Our own `main` observes this.
    Observes(String),
    /// It never ends.
    Loops,
    /// It is stopped, with this report from a sanitizer.
    Trips(String),
}

impl Act {
    /// A write of some bytes, by a function, past the end of a block of this size.
    pub fn overflow(bytes: usize, function: &str, size: usize) -> Self {
        Self::Trips(format!(
            "==1==ERROR: AddressSanitizer: heap-buffer-overflow\nWRITE of size {bytes}\n\
             #0 0x1 in {function} (libc.so)\n\nit is located 0 bytes after {size}-byte region"
        ))
    }
}

/// What was found.
#[derive(Debug)]
pub struct Found {
    /// The names of the causes, with semicolons between.
    pub causes: String,
    /// The smallest failing inputs.
    pub inputs: Vec<String>,
    /// The skills that failed.
    pub failed: Vec<&'static str>,
}

struct Fake<F>(F);

impl<F: Fn(&str, &str) -> Act + Sync> Runner for Fake<F> {
    fn kind(&self) -> ProgramKind {
        ProgramKind::Compiled
    }

    fn run(&self, job: &Job) -> Result<Seen> {
        let silent = Seen::printing(b"");
        Ok(match self.0(&job.input.stdin, job.input.file.as_deref().unwrap_or("")) {
            Act::Prints(text) => Seen::printing(text.as_bytes()),
            Act::Observes(observed) => Seen { observed, ..silent },
            Act::Loops => Seen { ending: Ending::TimedOut, ..silent },
            Act::Trips(log) => Seen { finding: error_in(&log), ..silent },
        })
    }
}

/// Runs the whole engine on a function, which is given its input and the text of its argument's file.
pub fn examine<R: Rubric>(rubric: R, program: impl Fn(&str, &str) -> Act + Sync) -> Found {
    let suite = &SuiteArgs { seed: 1, cases: 12, timeout: None };
    let mut own = cases(&rubric, suite.seed, suite.cases);
    // The largest case is there to strain a real program, and would only slow a test.
    own.retain(|case| case.name != "largest");
    let plan = Plan { suite, own, threads: 1, progress: |_| {} };
    let verdict = examine::examine(rubric, &Fake(program), &plan).expect("a function always runs");

    let causes = verdict.failures.iter().flat_map(|failure| &failure.causes);
    let names: Vec<&str> = causes.map(|cause| cause.name).collect();
    let failed =
        verdict.skills.iter().filter(|&&skill| verdict.result(skill) == SkillResult::Failed);
    Found {
        causes: names.join("; "),
        inputs: verdict.failures.iter().map(|failure| failure.input.stdin.clone()).collect(),
        failed: failed.map(|skill| skill.0).collect(),
    }
}
