//! Runs a real program.

use std::fs;
use std::process::Command;

use anyhow::Result;

use super::runner::{Job, Runner};
use super::seen::Seen;
use crate::check::build::program::{Nature, Program, tune};
use crate::process::supervisor::{Bounds, Supervisor};

pub struct Native<'a>(pub &'a Supervisor, pub &'a Program);

impl Runner for Native<'_> {
    fn run(&self, job: &Job) -> Result<Seen> {
        let Self(supervisor, Program { command: words, home, readable, .. }) = self;
        let scratch = supervisor.folder()?;
        let (folder, mut command) = (scratch.path(), Command::new(&words[0]));
        command.args(&words[1..]);
        if let Some(contents) = &job.file {
            fs::write(folder.join("argument.txt"), contents)?;
            command.arg(folder.join("argument.txt"));
        }
        if home.is_some() {
            command.current_dir(folder).env("TMPDIR", folder).env("PYTHONIOENCODING", "utf-8");
        }
        tune(&mut command, job.detail);
        let bounds = Bounds { time: job.time, output: job.output, folder, readable };
        let mut ended = supervisor.run(&mut command, &job.input, &bounds)?;
        if let Some(home) = home {
            ended.stderr = ended.stderr.replace(&*home.path().join("").to_string_lossy(), "");
        }
        Ok(Seen::of(ended))
    }

    fn nature(&self) -> Nature {
        self.1.nature
    }
}
