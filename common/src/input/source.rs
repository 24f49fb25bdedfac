//! Opening a file or standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::output::message::{command_line, shown_path};
use crate::output::stream::{as_file, note};

/// The keys that end typed input on this system.
pub const END_KEY: &str = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };

/// An open input, with the name that messages call it by.
pub struct Source {
    pub(super) name: String,
    pub(super) reader: Box<dyn Read + Send>,
    pub(super) may_wait: bool,
    pub(super) typed: bool,
}

/// Reading a pipe or a terminal can wait for someone; reading a regular file cannot.
fn may_wait(file: &File) -> bool {
    !file.metadata().is_ok_and(|metadata| metadata.is_file())
}

impl Source {
    /// Opens the file, or standard input if there is no path or the path is `-`.
    pub fn open(path: Option<&Path>) -> Result<Self> {
        let Some(path) = path.filter(|path| path.as_os_str() != "-") else {
            let typed = io::stdin().is_terminal();
            let may_wait = as_file(io::stdin()).as_ref().is_none_or(may_wait);
            return Ok(Self { typed, may_wait, ..Self::new("standard input", io::stdin()) });
        };
        let name = shown_path(path);
        ensure!(!path.is_dir(), "cannot open {name}: expected a file, found a folder");
        let file = File::open(path).with_context(|| format!("cannot open {name}"))?;
        Ok(Self { typed: file.is_terminal(), may_wait: may_wait(&file), ..Self::new(name, file) })
    }

    /// Any reader, under a name.
    pub fn new(name: impl Into<String>, reader: impl Read + Send + 'static) -> Self {
        Self { name: name.into(), reader: Box::new(reader), may_wait: true, typed: false }
    }

    /// What messages call this input.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether a person is typing this input at a terminal.
    pub fn is_typed(&self) -> bool {
        self.typed
    }

    /// Tells a person at a terminal what the program is waiting for, and a command to try instead.
    ///
    /// `example` is a command as [`command_line`] takes it, or a pipeline of them.
    pub fn greet(self, waiting_for: &str, example: &str) -> Self {
        if self.typed {
            let commands: Vec<_> = example.split(" | ").map(command_line).collect();
            let command = commands.join(" | ");
            note(format_args!(
                "Waiting for {waiting_for}.\nFor a sample, press Ctrl-C and run:\n  {command}"
            ));
        }
        self
    }
}
