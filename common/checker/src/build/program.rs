//! What a build makes.

use std::ffi::OsString;
use std::path::PathBuf;

use tempfile::TempDir;

use super::recipe::Recipe;
use super::warnings::Warning;

pub struct Program {
    pub launch: Launch,
    /// Where we built it. A user's own command has none, and runs in the user's folder.
    pub home: Option<TempDir>,
    /// What it needs to read, besides the system's software.
    pub readable: Vec<PathBuf>,
    pub variables: Vec<(&'static str, OsString)>,
    /// What the compiler warned of.
    pub warnings: Vec<String>,
    pub likely_bugs: Vec<Warning>,
    pub has_sanitizers: bool,
    pub recipe: Recipe,
}

/// How a program is started.
pub struct Launch {
    /// The executable, then its arguments.
    pub command: Vec<OsString>,
    pub kind: ProgramKind,
}

/// What can be expected of a program.
#[derive(Clone, Copy, PartialEq)]
pub enum ProgramKind {
    /// A user's own command, which may be anything.
    Command,
    Interpreted,
    Compiled,
    /// Compiled, and able to report its leaks.
    ReportsLeaks,
}

impl ProgramKind {
    pub fn is_compiled(self) -> bool {
        matches!(self, Self::Compiled | Self::ReportsLeaks)
    }
}

impl Program {
    /// A user's own command.
    pub fn of_command(command: Vec<OsString>) -> Self {
        let launch = Launch { command, kind: ProgramKind::Command };
        Self {
            launch,
            home: None,
            readable: Vec::new(),
            variables: Vec::new(),
            warnings: Vec::new(),
            likely_bugs: Vec::new(),
            has_sanitizers: false,
            recipe: Recipe::default(),
        }
    }
}
