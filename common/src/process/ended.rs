//! What a process leaves behind.

use std::process::ExitStatus;
use std::str::Utf8Chunk;
use std::time::Duration;

use crate::output::message::shortened;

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

/// A byte that is not UTF-8 is kept as the private-use character this far above it.
const STRAY_BYTES: u32 = 0xf700;

/// Output as text, with CRLF as LF, and with no byte lost.
pub fn as_text(output: &[u8]) -> String {
    let stray = |&byte: &u8| char::from_u32(STRAY_BYTES + u32::from(byte));
    let keep = |chunk: Utf8Chunk| {
        chunk.valid().to_string() + &String::from_iter(chunk.invalid().iter().flat_map(stray))
    };
    let text: String = str::from_utf8(output)
        .map_or_else(|_| output.utf8_chunks().map(keep).collect(), String::from);
    if text.contains('\r') { text.replace("\r\n", "\n") } else { text }
}

pub fn stray_byte(character: char) -> Option<u8> {
    u8::try_from(u32::from(character).checked_sub(STRAY_BYTES)?).ok()
}

/// One line, cut short, with control characters and bytes that are not text escaped.
pub fn visible(line: &str) -> String {
    escaped(&line.chars().take(241).collect::<String>().replace('\t', "    "), 240)
}

pub fn escaped(text: &str, most: usize) -> String {
    let show = |c: char| stray_byte(c).map_or(c.to_string(), |byte| format!("\\x{byte:02x}"));
    shortened(text, most).chars().map(show).collect()
}
