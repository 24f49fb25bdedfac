//! What a build makes, and how its sanitizers are set when it runs.

use std::ffi::OsString;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use crate::process::limits::OUTPUT_LIMIT;
use crate::process::supervisor::read;

const LOG: &str = "checker__log";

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

/// Reports go to a log in `folder`, which a program can neither redirect nor imitate by chance.
pub fn tune(command: &mut Command, detail: Detail, folder: &Path) {
    let symbolize = u8::from(detail != Detail::Quick);
    let both = format!("symbolize={symbolize}:log_path=\"{}\"", folder.join(LOG).display());
    // Asking for leaks is an error on systems that cannot find them, so they are only declined.
    let leaks = if detail == Detail::LinesAndLeaks { "" } else { ":detect_leaks=0" };
    // With any exit code but 0, a leak would end the program before its output is flushed. The
    // fill reaches the end of any node, but does not make a huge block take up real memory.
    let address = "exitcode=0:detect_stack_use_after_return=1:max_malloc_fill_size=524288";
    command
        .env("ASAN_OPTIONS", format!("{both}:{address}{leaks}"))
        .env("UBSAN_OPTIONS", format!("{both}:halt_on_error=1:print_stacktrace={symbolize}"))
        .env_remove("LSAN_OPTIONS")
        // Without this, macOS prints a warning at every start.
        .env("MallocNanoZone", "0");
}

/// What the sanitizers reported. Each process has its own log.
pub fn read_log(folder: &Path) -> String {
    let files = folder.read_dir().into_iter().flatten().flatten();
    let logs = files.filter(|file| file.file_name().to_string_lossy().starts_with(LOG));
    logs.take(8).map(|log| read_left(&log.path())).collect()
}

/// A file that a program has left, unless it is a link or a device.
pub fn read_left(path: &Path) -> String {
    let is_file = path.symlink_metadata().is_ok_and(|found| found.is_file());
    let text = is_file.then(|| File::open(path).and_then(|file| read(file, OUTPUT_LIMIT)));
    text.and_then(Result::ok).unwrap_or_default()
}
