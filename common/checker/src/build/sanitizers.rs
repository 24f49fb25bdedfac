//! How a program's sanitizers are set when it runs, and where their reports go.

use std::path::Path;
use std::process::Command;

use crate::process::streams::read_left_file;

const LOG: &str = "checker__log";
/// Each process has its own log, and this many are read.
const MOST_LOGS: usize = 8;

/// How much a sanitizer should find out. Naming lines and seeking leaks take most of a run's time.
#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    Quick,
    Lines,
    LinesAndLeaks,
    /// Nothing but a signal at the error, for gdb to stop at.
    Abort,
}

/// Reports go to a log in `folder`, which a program can neither redirect nor imitate by chance.
pub fn set_options(command: &mut Command, detail: Detail, folder: &Path) {
    let symbolize = u8::from(matches!(detail, Detail::Lines | Detail::LinesAndLeaks));
    let abort = u8::from(detail == Detail::Abort);
    let log = folder.join(LOG);
    let shared =
        format!("symbolize={symbolize}:abort_on_error={abort}:log_path=\"{}\"", log.display());
    // Asking for leaks is an error on systems that cannot find them, so they are only declined.
    let leaks = if detail == Detail::LinesAndLeaks { "" } else { ":detect_leaks=0" };
    // With any exit code but 0, a leak would end the program before its output is flushed. The
    // fill reaches the end of any node, but does not make a huge block take up real memory.
    let address = "exitcode=0:detect_stack_use_after_return=1:max_malloc_fill_size=524288";
    command
        .env("ASAN_OPTIONS", format!("{shared}:{address}{leaks}"))
        .env("UBSAN_OPTIONS", format!("{shared}:halt_on_error=1:print_stacktrace={symbolize}"))
        .env_remove("LSAN_OPTIONS")
        // Without this, macOS prints a warning at every start.
        .env("MallocNanoZone", "0");
}

/// What the sanitizers reported.
pub fn read_log(folder: &Path) -> String {
    let Ok(entries) = folder.read_dir() else { return String::new() };
    let logs = entries.flatten().filter(|file| file.file_name().to_string_lossy().starts_with(LOG));
    logs.take(MOST_LOGS).map(|log| read_left_file(&log.path())).collect()
}
