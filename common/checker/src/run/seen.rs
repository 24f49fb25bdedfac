//! What one run of a program did.

use std::time::Duration;

use super::sanitizer::{self, Finding, Leak};
use super::trace::Trace;
use crate::process::ended::{Ended, Ending, windows_crash};
use crate::process::text::{output_text, stray_byte};

/// Of endless output, only this many lines are judged.
const MOST_LINES: usize = 1 << 20;

/// A program's behaviour on one input.
#[derive(Clone, Debug)]
pub struct Seen {
    /// Its output, with CRLF as LF. [`Seen::stray_byte`] recovers the bytes that were not UTF-8.
    pub stdout: String,
    /// What it wrote on standard error.
    pub(crate) stderr: String,
    /// How it ended.
    pub(crate) ending: Ending,
    /// Whether it read anything from standard input.
    pub(crate) read_input: bool,
    /// The error that a sanitizer stopped it for.
    pub finding: Option<Finding>,
    /// What our own C code, inside the program, wrote to the file `checker__observed`.
    pub observed: String,
    /// What it did, line by line, if it was watched.
    pub trace: Trace,
    /// One for each stack of calls whose blocks were never freed.
    pub(crate) leaks: Vec<Leak>,
    pub(crate) time: Duration,
    /// Whether it printed more than we kept.
    pub(crate) is_stdout_cut: bool,
}

impl Seen {
    /// `log` is what the sanitizers wrote.
    pub(crate) fn of(ended: Ended, log: &str) -> Self {
        let Ended { stdout, is_stdout_cut, stderr, ending, read_input, time } = ended;
        let mut finding = sanitizer::error_in(log);
        // Some sanitizers ignore the log. They then stop the program, so success rules them out.
        if finding.is_none() && !ending.is_success() {
            finding = sanitizer::error_in(&stderr);
        }
        let leaks = sanitizer::leaks_in(log);
        Self {
            observed: String::new(),
            stdout,
            stderr,
            ending,
            read_input,
            finding,
            trace: Trace::default(),
            leaks,
            time,
            is_stdout_cut,
        }
    }

    /// A run that printed this, and ended well. For tests of a rubric.
    pub fn printing(stdout: &[u8]) -> Self {
        let ended = Ended {
            stdout: output_text(stdout),
            is_stdout_cut: false,
            stderr: String::new(),
            ending: Ending::Exited(Default::default()),
            read_input: true,
            time: Duration::ZERO,
        };
        Self::of(ended, "")
    }

    /// The byte that a character of the output stands for, if that byte was not UTF-8.
    pub fn stray_byte(character: char) -> Option<u8> {
        stray_byte(character)
    }

    /// The output's lines, without trailing whitespace. Of endless output, only the start.
    pub fn lines(&self) -> Vec<&str> {
        self.stdout.lines().map(str::trim_end).take(MOST_LINES).collect()
    }

    /// Whether it came to its own end, with any exit code.
    pub fn finished(&self) -> bool {
        let Ending::Exited(status) = self.ending else { return false };
        self.finding.is_none() && status.code().is_some_and(|code| windows_crash(code).is_none())
    }

    /// Whether it came to its own end, with exit code 0.
    pub fn succeeded(&self) -> bool {
        self.finding.is_none() && self.ending.is_success()
    }

    /// Whether it had to be stopped at a limit.
    pub fn was_stopped(&self) -> bool {
        !matches!(self.ending, Ending::Exited(_))
    }

    pub(crate) fn timed_out(&self) -> bool {
        matches!(self.ending, Ending::TimedOut | Ending::Stalled)
    }
}
