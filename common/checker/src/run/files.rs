//! The files that a program could not open, or that took the place of its standard output.

use std::io::{self, ErrorKind};

use crate::process::confine::guards_files;

/// A call in C that opens a file.
#[derive(Clone, Debug)]
pub struct FileCall {
    /// `fopen` or `freopen`.
    pub function: String,
    pub name: String,
    pub is_for_reading: bool,
    /// Why it gave NULL. If it did not, then it redirected standard output.
    pub error: Option<ErrorKind>,
}

impl FileCall {
    /// The first call that `files.c` has recorded, or the first that the sandbox refused.
    pub fn in_log(log: &str) -> Option<Self> {
        let calls: Vec<Self> = log.lines().filter_map(Self::read).collect();
        calls.iter().find(|call| call.is_refused()).or(calls.first()).cloned()
    }

    fn read(line: &str) -> Option<Self> {
        let fields: Vec<&str> = line.splitn(4, ' ').collect();
        let [function @ ("fopen" | "freopen"), mode, errno, name] = fields[..] else { return None };
        let errno: i32 = errno.parse().ok()?;
        Some(Self {
            function: function.into(),
            name: name.into(),
            is_for_reading: mode == "r",
            error: (errno != 0).then(|| io::Error::from_raw_os_error(errno).kind()),
        })
    }

    /// Whether the sandbox kept the program from it.
    pub fn is_refused(&self) -> bool {
        self.error == Some(ErrorKind::PermissionDenied) && guards_files()
    }
}

/// Whether a confined program says that it was kept from something, as Python, Java and Rust do.
pub fn speaks_of_a_refusal(stderr: &str) -> bool {
    stderr.contains("Permission denied") && guards_files()
}
