//! Opening a file or standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::message::file_name;
use crate::note;

/// An open input, with the name that messages call it by.
pub struct Source {
    pub(super) name: String,
    pub(super) reader: Box<dyn Read + Send>,
    typed: bool,
}

impl Source {
    /// Opens the file, or standard input if there is no path or the path is `-`.
    pub fn open(path: Option<&Path>) -> Result<Self> {
        let Some(path) = path.filter(|path| path.as_os_str() != "-") else {
            let typed = io::stdin().is_terminal();
            return Ok(Self { typed, ..Self::new("standard input", io::stdin()) });
        };
        let name = file_name(path);
        ensure!(!path.is_dir(), "cannot open {name}: expected a file, found a folder");
        let file = File::open(path).with_context(|| format!("cannot open {name}"))?;
        Ok(Self { typed: file.is_terminal(), ..Self::new(name, file) })
    }

    /// Any reader, under a name.
    pub fn new(name: impl Into<String>, reader: impl Read + Send + 'static) -> Self {
        Self { name: name.into(), reader: Box::new(reader), typed: false }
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
    pub fn greet(self, waiting_for: &str, example: &str) -> Self {
        if self.typed {
            note(format_args!(
                "Waiting for {waiting_for}.\nFor a sample, press Ctrl-C and run: cargo run -p {example}"
            ));
        }
        self
    }
}
