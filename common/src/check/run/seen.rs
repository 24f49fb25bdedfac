//! What one run of a program did.

use std::process::ExitStatus;
use std::str::Utf8Chunk;
use std::time::Duration;

use super::sanitizer::Finding;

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

/// A program's behaviour on one input.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Seen {
    /// Its output, with CRLF as LF. [`Seen::stray_byte`] recovers the bytes that were not UTF-8.
    pub stdout: String,
    /// What it wrote on standard error.
    pub stderr: String,
    /// How it ended.
    pub ending: Ending,
    /// Whether it read anything from standard input.
    pub read_input: bool,
    /// The error that a sanitizer stopped it for.
    pub finding: Option<Finding>,
    pub(crate) leak: Option<Finding>,
    pub(crate) time: Duration,
}

/// A byte that is not UTF-8 is kept as the private-use character this far above it.
const STRAY_BYTES: u32 = 0xf700;

impl Seen {
    /// A run that printed this, and ended well. For tests of a rubric.
    pub fn printing(stdout: &[u8]) -> Self {
        let stray = |&byte: &u8| char::from_u32(STRAY_BYTES + u32::from(byte));
        let keep = |chunk: Utf8Chunk| {
            chunk.valid().to_string() + &String::from_iter(chunk.invalid().iter().flat_map(stray))
        };
        let text: String = str::from_utf8(stdout)
            .map_or_else(|_| stdout.utf8_chunks().map(keep).collect(), String::from);
        Self {
            stdout: if text.contains('\r') { text.replace("\r\n", "\n") } else { text },
            stderr: String::new(),
            ending: Ending::Exited(ExitStatus::default()),
            read_input: true,
            finding: None,
            leak: None,
            time: Duration::ZERO,
        }
    }

    /// The byte that a character of the output stands for, if that byte was not UTF-8.
    pub fn stray_byte(character: char) -> Option<u8> {
        u8::try_from(u32::from(character).checked_sub(STRAY_BYTES)?).ok()
    }

    /// The output's lines, without trailing whitespace. Of endless output, only the start.
    pub fn lines(&self) -> Vec<&str> {
        self.stdout.trim_end().lines().map(str::trim_end).take(1 << 20).collect()
    }

    /// Whether it came to its own end, with any exit code.
    pub fn finished(&self) -> bool {
        self.finding.is_none()
            && matches!(self.ending, Ending::Exited(status) if status.code().is_some())
    }

    /// Whether it came to its own end, with exit code 0.
    pub fn succeeded(&self) -> bool {
        self.finding.is_none() && matches!(self.ending, Ending::Exited(status) if status.success())
    }

    /// Whether it had to be stopped at a limit.
    pub fn was_stopped(&self) -> bool {
        !matches!(self.ending, Ending::Exited(_))
    }

    pub(crate) fn timed_out(&self) -> bool {
        matches!(self.ending, Ending::TimedOut | Ending::Stalled)
    }
}
