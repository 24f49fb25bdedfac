//! Runs a real program.

use std::fs;
use std::process::Command;

use anyhow::{Context, Result};

use super::runner::{Job, Runner};
use super::seen::Seen;
use crate::check::build::program::{Detail, Nature, Program, read_left, read_log, tune};
use crate::process::supervisor::{Bounds, Supervisor};

pub struct Native<'a> {
    pub supervisor: &'a Supervisor,
    pub program: &'a Program,
    /// Gives the second build. It is called only if that is needed.
    pub lens: &'a (dyn Fn() -> Option<&'a Program> + Sync),
}

impl Runner for Native<'_> {
    fn run(&self, job: &Job) -> Result<Seen> {
        let (supervisor, Program { command: words, home, readable, .. }) =
            (self.supervisor, self.program);
        let scratch = supervisor.folder()?;
        let (folder, mut command) = (scratch.path(), Command::new(&words[0]));
        command.args(&words[1..]);
        if let Some(contents) = &job.file {
            fs::write(folder.join("argument.txt"), contents)
                .context("cannot write a temporary file")?;
            command.arg(folder.join("argument.txt"));
        }
        if home.is_some() {
            // Neither the user's language nor their terminal may change a verdict.
            let settings = [("LC_ALL", "C.UTF-8"), ("PYTHONIOENCODING", "utf-8"), ("TERM", "dumb")];
            command.current_dir(folder).env("TMPDIR", folder).envs(settings);
        }
        let leaks_are_unseen =
            self.nature() == Nature::Compiled && job.detail == Detail::LinesAndLeaks;
        tune(&mut command, if leaks_are_unseen { Detail::Lines } else { job.detail }, folder);
        let Job { time, computing, output, .. } = *job;
        let bounds = Bounds { time, computing, output, folder, readable };
        let mut ended = supervisor.run(&mut command, &job.input, &bounds)?;
        let mut log = read_log(folder);
        if let Some(home) = home.as_ref().map(|home| home.path().join("").display().to_string()) {
            (ended.stderr, log) = (ended.stderr.replace(&home, ""), log.replace(&home, ""));
        }
        Ok(Seen { observed: read_left(&folder.join("checker__observed")), ..Seen::of(ended, &log) })
    }

    fn nature(&self) -> Nature {
        self.program.nature
    }

    fn look(&self, job: &Job) -> Result<Option<Seen>> {
        (self.lens)().map(|program| Self { program, ..*self }.run(job)).transpose()
    }
}
