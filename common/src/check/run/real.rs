//! Runs a real program.

use std::fs;
use std::process::Command;
use std::sync::OnceLock;

use anyhow::{Context, Result};

use super::runner::{Job, Runner};
use super::seen::Seen;
use crate::check::build::lens::Lens;
use crate::check::build::program::{Program, ProgramKind};
use crate::check::build::sanitizers::{Detail, read_log, set_options};
use crate::check::build::{Builder, Style};
use crate::check::process::supervisor::{Bounds, Supervisor, read_left_file};

/// Neither the user's language nor their terminal may change a verdict.
const SETTINGS: [(&str, &str); 3] =
    [("LC_ALL", "C.UTF-8"), ("PYTHONIOENCODING", "utf-8"), ("TERM", "dumb")];

pub struct RealProgram<'a> {
    builder: &'a Builder<'a>,
    program: &'a Program,
    lens: Option<Lens>,
    /// Built when it is first needed. `None` if it does not build, as when the program lacks the
    /// names that the lens needs.
    with_lens: OnceLock<Option<Program>>,
}

impl<'a> RealProgram<'a> {
    pub fn new(builder: &'a Builder<'a>, program: &'a Program, lens: Option<Lens>) -> Self {
        Self { builder, program, lens, with_lens: OnceLock::new() }
    }
}

impl Runner for RealProgram<'_> {
    fn kind(&self) -> ProgramKind {
        self.program.launch.kind
    }

    fn run(&self, job: &Job) -> Result<Seen> {
        run(self.builder.supervisor, self.program, job)
    }

    fn run_with_lens(&self, job: &Job) -> Result<Option<Seen>> {
        let program = self.with_lens.get_or_init(|| {
            let lens = self.lens.as_ref()?;
            self.builder.build(&lens.sources, Some(&lens.harness), Style::Plain).ok()
        });
        program.as_ref().map(|program| run(self.builder.supervisor, program, job)).transpose()
    }
}

fn run(supervisor: &Supervisor, program: &Program, job: &Job) -> Result<Seen> {
    let scratch = supervisor.folder()?;
    let folder = scratch.path();
    let mut command = Command::new(&program.launch.command[0]);
    command.args(&program.launch.command[1..]);
    if let Some(contents) = &job.input.file {
        let path = folder.join("argument.txt");
        fs::write(&path, contents).context("cannot write a temporary file")?;
        command.arg(path);
    }
    if program.home.is_some() {
        command.current_dir(folder).env("TMPDIR", folder).envs(SETTINGS);
    }
    let detail = match (job.detail, program.launch.kind) {
        (Detail::LinesAndLeaks, ProgramKind::Compiled) => Detail::Lines,
        (detail, _) => detail,
    };
    set_options(&mut command, detail, folder);

    let bounds = Bounds {
        time: job.time,
        computing: job.computing,
        output: job.output,
        folder,
        readable: &program.readable,
    };
    let mut ended = supervisor.run(&mut command, &job.input.stdin, &bounds)?;
    let mut log = read_log(folder);
    // Messages should name the student's files, and not our copies of them.
    if let Some(home) = &program.home {
        let home = home.path().join("").display().to_string();
        ended.stderr = ended.stderr.replace(&home, "");
        log = log.replace(&home, "");
    }
    let observed = read_left_file(&folder.join("checker__observed"));
    Ok(Seen { observed, ..Seen::of(ended, &log) })
}
