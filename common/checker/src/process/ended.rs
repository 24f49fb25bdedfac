//! What a process leaves behind.

use std::process::ExitStatus;
use std::time::Duration;

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// It ended by itself, or by a signal.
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
    /// Whether there was more than we kept.
    pub is_stdout_cut: bool,
    /// Its middle is left out, if it is long.
    pub stderr: String,
    /// How many bytes that was in all.
    pub stderr_size: u64,
    pub ending: Ending,
    pub read_input: bool,
    pub time: Duration,
}

impl Ending {
    pub(crate) fn is_success(self) -> bool {
        matches!(self, Self::Exited(status) if status.success())
    }
}

/// Windows ends a program that has crashed with an exit code that says how. Other systems' codes are
/// all below 256.
pub fn windows_crash(code: i32) -> Option<&'static str> {
    match code as u32 {
        0xC000_0005 => Some("it used memory that is not its own"),
        0xC000_0094 => Some("it divided by zero"),
        0xC000_00FD => Some("the stack ran out"),
        0xC000_0374 => Some("it damaged the memory that malloc manages"),
        0x8000_0000..=0x8000_FFFF | 0xC000_0000..=0xC000_FFFF => Some("Windows stopped it"),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_windows_crash_is_told_from_what_main_returns() {
        assert!(windows_crash(0xC000_0005_u32 as i32).is_some());
        assert!(windows_crash(0xC000_0409_u32 as i32).is_some());
        assert!([-1, 1, 3, 255].into_iter().all(|code| windows_crash(code).is_none()));
    }
}
