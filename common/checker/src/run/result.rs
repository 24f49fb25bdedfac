//! What one run of a program did.

use std::time::Duration;

use super::files::FileCall;
use super::sanitizer::{self, Leak, SanitizerReport};
use crate::process::ended::{Ended, Ending, windows_crash};
use crate::process::text::{output_text, stray_byte};

/// Of endless output, only this many lines are judged.
const MOST_LINES: usize = 1 << 20;

/// A program's behaviour on one input.
#[derive(Clone, Debug)]
pub struct RunResult {
    /// Its output, with CRLF as LF. [`RunResult::stray_byte`] recovers the bytes that were not UTF-8.
    pub stdout: String,
    /// What it wrote on standard error.
    pub(crate) stderr: String,
    /// How many bytes that was, with the middle that we did not keep.
    pub(crate) stderr_size: u64,
    /// How it ended.
    pub(crate) ending: Ending,
    /// Whether it read anything from standard input.
    pub(crate) read_input: bool,
    /// The error that a sanitizer stopped it for.
    pub sanitizer_report: Option<SanitizerReport>,
    /// What our own C code, inside the program, wrote to the file `checker__harness_log`.
    pub harness_log: String,
    /// The blocks that were never freed, with one entry for each stack of calls.
    pub(crate) leaks: Vec<Leak>,
    pub(crate) time: Duration,
    /// Whether it printed more than we kept.
    pub(crate) is_stdout_cut: bool,
    /// A call in C that could not open its file, or that redirected standard output.
    pub(crate) file_call: Option<FileCall>,
    /// Whether the sandbox kept it from something.
    pub(crate) was_refused: bool,
}

impl RunResult {
    /// `log` is what the sanitizers wrote.
    pub(crate) fn of(ended: Ended, log: &str) -> Self {
        let Ended { stdout, is_stdout_cut, stderr, stderr_size, ending, read_input, time } = ended;
        let mut sanitizer_report = sanitizer::error_in(log);
        // Some sanitizers ignore the log. They then stop the program, so success rules them out.
        if sanitizer_report.is_none() && !ending.is_success() {
            sanitizer_report = sanitizer::error_in(&stderr);
        }
        let leaks = sanitizer::leaks_in(log);
        Self {
            harness_log: String::new(),
            stdout,
            stderr,
            stderr_size,
            file_call: None,
            was_refused: false,
            ending,
            read_input,
            sanitizer_report,
            leaks,
            time,
            is_stdout_cut,
        }
    }

    /// A run that printed this, and ended well. Tests of a judge can use it in place of a program.
    pub fn printing(stdout: &[u8]) -> Self {
        let ended = Ended {
            stdout: output_text(stdout),
            is_stdout_cut: false,
            stderr: String::new(),
            stderr_size: 0,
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
        self.sanitizer_report.is_none()
            && status.code().is_some_and(|code| windows_crash(code).is_none())
    }

    /// Whether it came to its own end, with exit code 0.
    pub fn succeeded(&self) -> bool {
        self.sanitizer_report.is_none() && self.ending.is_success()
    }

    /// Whether it had to be stopped at a limit.
    pub fn was_stopped(&self) -> bool {
        !matches!(self.ending, Ending::Exited(_))
    }

    /// Whether another run did plainly something else. Where we stop a program is a matter of chance.
    pub(crate) fn differs_from(&self, other: &Self) -> bool {
        if self.was_stopped() || other.was_stopped() {
            return self.was_stopped() != other.was_stopped();
        }
        let error =
            |run: &Self| run.sanitizer_report.as_ref().map(|it| (it.error, it.is_near_null()));
        self.stdout != other.stdout
            || self.harness_log != other.harness_log
            || self.ending != other.ending
            || error(self) != error(other)
    }

    pub(crate) fn timed_out(&self) -> bool {
        matches!(self.ending, Ending::TimedOut | Ending::Stalled)
    }
}
