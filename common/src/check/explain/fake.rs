//! Examines a function as if it were a program, so that a test needs no compiler.

use std::time::Duration;

use anyhow::Result;

use super::examine::{Plan, examine};
use crate::check::build::program::Nature;
use crate::check::judge::rubric::Rubric;
use crate::check::judge::suite::{SuiteArgs, cases};
use crate::check::run::runner::{Job, Runner};
use crate::check::run::seen::Seen;
use crate::process::ended::{Ended, Ending};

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
    /// The names of the causes, as `grade` lists them.
    pub causes: String,
    /// The smallest failing inputs.
    pub inputs: Vec<String>,
    /// The skills that failed.
    pub failed: Vec<&'static str>,
}

struct Fake<F>(F);

impl<F: Fn(&str, &str) -> Act + Sync> Runner for Fake<F> {
    fn run(&self, job: &Job) -> Result<Seen> {
        let ended = |ending| Ended {
            stdout: String::new(),
            stderr: String::new(),
            ending,
            read_input: true,
            time: Duration::ZERO,
        };
        Ok(match self.0(&job.input, job.file.as_deref().unwrap_or("")) {
            Act::Prints(text) => Seen::printing(text.as_bytes()),
            Act::Observes(observed) => Seen { observed, ..Seen::printing(b"") },
            Act::Loops => Seen::of(ended(Ending::TimedOut), ""),
            Act::Trips(log) => Seen::of(ended(Ending::Exited(Default::default())), &log),
        })
    }

    fn nature(&self) -> Nature {
        Nature::Compiled
    }
}

/// `program` is given its input, and the text of its argument's file.
pub fn examine_fake<R: Rubric>(rubric: R, program: impl Fn(&str, &str) -> Act + Sync) -> Found {
    let suite = &SuiteArgs { seed: 1, cases: 12, timeout: None };
    // The largest case is there to strain a real program, and would only slow a test.
    let own = cases(&rubric, suite.seed, suite.cases).filter(|case| case.0 != "largest").collect();
    let plan = Plan { suite, own, threads: 1, progress: |_| {} };
    let verdict = examine(rubric, &Fake(program), &plan).expect("a function always runs");
    let causes = verdict.failures.iter().flat_map(|failure| &failure.causes).map(|it| it.name);
    Found {
        causes: Vec::from_iter(causes).join("; "),
        inputs: verdict.failures.iter().map(|failure| failure.input.clone()).collect(),
        failed: verdict.skills.iter().filter(|it| it.1 == Some(false)).map(|it| it.0).collect(),
    }
}
