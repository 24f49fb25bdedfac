//! What a build makes, and how its sanitizers are set when it runs.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

#[derive(Default)]
pub struct Program {
    /// The executable, then its arguments.
    pub command: Vec<OsString>,
    /// Where we built it. A user's own command has none, and runs in the user's folder.
    pub home: Option<TempDir>,
    pub readable: Vec<PathBuf>,
    /// What the compiler warned of.
    pub warnings: Vec<String>,
    pub nature: Nature,
}

/// What can be expected of a program.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Nature {
    /// A user's own command, which may be anything.
    #[default]
    Unknown,
    Interpreted,
    Compiled,
    /// Compiled, and able to report its leaks.
    Sanitized,
}

/// How much a sanitizer should find out. Naming lines and seeking leaks take most of a run's time.
#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    Quick,
    Lines,
    LinesAndLeaks,
}

/// Errors are recognised by their text. The exit code is set to 0 because any other makes a leak
/// end the program before its output is flushed.
pub fn tune(command: &mut Command, detail: Detail) {
    let symbolize = u8::from(detail != Detail::Quick);
    // Asking for leaks is an error on systems that cannot find them, so they are only ever
    // declined.
    let leaks = if detail == Detail::LinesAndLeaks { "" } else { ":detect_leaks=0" };
    command
        .env("ASAN_OPTIONS", format!("exitcode=0:symbolize={symbolize}{leaks}"))
        .env("UBSAN_OPTIONS", format!("print_stacktrace={symbolize}"))
        .env_remove("LSAN_OPTIONS")
        // Without this, macOS prints a warning at every start.
        .env("MallocNanoZone", "0");
}
