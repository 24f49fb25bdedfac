//! All that the later stages know of a program. In tests, a function stands in for it.

use std::time::Duration;

use anyhow::Result;

use super::seen::Seen;
use crate::build::program::ProgramKind;
use crate::build::sanitizers::Detail;

/// What a program is given.
#[derive(Clone, PartialEq)]
pub struct Input {
    pub stdin: String,
    /// The text of the file that its last argument names.
    pub file: Option<String>,
}

/// One run to be made.
pub struct Job {
    pub input: Input,
    pub time: Duration,
    /// How much of that time may be spent computing.
    pub computing: Duration,
    /// The most bytes on either output stream.
    pub output: u64,
    pub detail: Detail,
}

pub trait Runner: Sync {
    fn kind(&self) -> ProgramKind;

    fn run(&self, job: &Job) -> Result<Seen>;

    /// Whether our own `main` stands in for the program's.
    fn has_harness(&self) -> bool {
        false
    }

    fn has_sanitizers(&self) -> bool {
        false
    }

    /// The same program as its author builds it, if this one has sanitizers.
    fn plain(&self) -> Option<&dyn Runner> {
        None
    }

    /// Runs the build that has the rubric's lens in it, if there is one.
    fn run_with_lens(&self, _job: &Job) -> Result<Option<Seen>> {
        Ok(None)
    }

    /// The same with a trace, where the program can be watched.
    fn watch(&self, _job: &Job) -> Result<Option<Seen>> {
        Ok(None)
    }
}
