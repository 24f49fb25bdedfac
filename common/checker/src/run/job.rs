//! One run to be made.

use std::time::Duration;

use crate::build::sanitizers::Detail;

/// What a program is given.
#[derive(Clone, PartialEq)]
pub struct Input {
    pub stdin: String,
    /// The text of the file that its last argument names.
    pub file: Option<String>,
}

pub struct Job {
    pub input: Input,
    pub time: Duration,
    /// How much of that time may be spent computing.
    pub computing: Duration,
    /// The most bytes on standard output.
    pub output: u64,
    pub detail: Detail,
    /// The index of a missing `return` that is to give another value than it usually does.
    pub changed_return: Option<usize>,
}
