//! What a process leaves behind.

use std::process::ExitStatus;
use std::time::Duration;

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// By itself, or by a signal.
    Exited(ExitStatus),
    /// It was still computing at the time limit.
    TimedOut,
    /// It was waiting for something at the time limit.
    Stalled,
    /// It wrote too much.
    Flooded,
    /// It took too much memory.
    OutOfMemory,
    /// It started too many processes.
    Swarmed,
}

pub struct Ended {
    pub stdout: String,
    pub stderr: String,
    pub ending: Ending,
    pub read_input: bool,
    pub time: Duration,
}

impl Ending {
    pub(crate) fn is_success(self) -> bool {
        matches!(self, Self::Exited(status) if status.success())
    }
}
