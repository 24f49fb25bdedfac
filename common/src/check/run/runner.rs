//! All that the later stages know of a program. In tests, a function stands in for it.

use std::time::Duration;

use anyhow::Result;

use super::seen::Seen;
use crate::check::build::program::{Detail, Nature};

/// One run to be made.
pub struct Job {
    pub input: String,
    /// The text of the file that the last argument names.
    pub file: Option<String>,
    pub time: Duration,
    /// How much of that time may be spent computing.
    pub computing: Duration,
    pub output: u64,
    pub detail: Detail,
}

pub trait Runner: Sync {
    fn run(&self, job: &Job) -> Result<Seen>;
    fn nature(&self) -> Nature;

    /// Runs the program's second build, which has a lens in it, if there is one.
    fn look(&self, _job: &Job) -> Result<Option<Seen>> {
        Ok(None)
    }
}
