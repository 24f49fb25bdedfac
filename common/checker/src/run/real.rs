//! Runs a real program.

use std::fs;
use std::process::Command;
use std::sync::OnceLock;
use std::thread;

use anyhow::{Context, Result};

use super::runner::{Job, Runner};
use super::seen::Seen;
use super::trace::Trace;
use crate::build::lens::Lens;
use crate::build::program::{Program, ProgramKind};
use crate::build::sanitizers::{Detail, read_log, set_options};
use crate::build::{Builder, Flavour};
use crate::gather::sources::{Harness, SourceFile};
use crate::process::supervisor::{Bounds, Supervisor, read_left_file};

/// Neither the user's language nor their terminal may change a verdict.
const SETTINGS: [(&str, &str); 3] =
    [("LC_ALL", "C.UTF-8"), ("PYTHONIOENCODING", "utf-8"), ("TERM", "dumb")];

/// What a program was built from, so that it can be built again in other ways.
#[derive(Clone, Copy)]
pub struct Recipe<'a> {
    pub sources: &'a [SourceFile],
    pub harness: Option<&'a Harness>,
    pub lens: Option<&'a Lens>,
}

pub struct RealProgram<'a> {
    builder: &'a Builder<'a>,
    program: Program,
    /// A user's own command has none, nor has a plain build.
    recipe: Option<Recipe<'a>>,
    /// These are built when they are first needed. They are `None` if they do not build, as when
    /// the program lacks the names that the lens needs.
    with_lens: OnceLock<Option<Program>>,
    watched: OnceLock<Option<Program>>,
    plain: OnceLock<Option<Box<Self>>>,
}

impl<'a> RealProgram<'a> {
    pub fn new(builder: &'a Builder<'a>, program: Program, recipe: Option<Recipe<'a>>) -> Self {
        Self {
            builder,
            program,
            recipe,
            with_lens: OnceLock::new(),
            watched: OnceLock::new(),
            plain: OnceLock::new(),
        }
    }

    fn with_lens(&self) -> Option<&Program> {
        self.with_lens.get_or_init(|| self.build_with_lens(Flavour::Plain)).as_ref()
    }

    fn build_with_lens(&self, flavour: Flavour) -> Option<Program> {
        let lens = self.recipe?.lens?;
        self.builder.build(&lens.sources, Some(&lens.harness), flavour).ok()
    }
}

impl Runner for RealProgram<'_> {
    fn kind(&self) -> ProgramKind {
        self.program.launch.kind
    }

    fn run(&self, job: &Job) -> Result<Seen> {
        run(self.builder.supervisor, &self.program, job, &[])
    }

    fn has_harness(&self) -> bool {
        self.recipe.is_some_and(|recipe| recipe.harness.is_some())
    }

    fn has_sanitizers(&self) -> bool {
        self.program.has_sanitizers
    }

    fn plain(&self) -> Option<&dyn Runner> {
        let plain = self.plain.get_or_init(|| {
            let recipe = self.recipe.filter(|_| self.program.has_sanitizers)?;
            let program = thread::scope(|scope| {
                // Nearly every check goes on to need the lens, and a compiler keeps only one core busy.
                let _ = thread::Builder::new().spawn_scoped(scope, || self.with_lens());
                self.builder.build(recipe.sources, recipe.harness, Flavour::Plain)
            });
            Some(Box::new(Self::new(self.builder, program.ok()?, None)))
        });
        Some(plain.as_deref()?)
    }

    fn run_with_lens(&self, job: &Job) -> Result<Option<Seen>> {
        self.with_lens().map(|program| run(self.builder.supervisor, program, job, &[])).transpose()
    }

    fn watch(&self, job: &Job) -> Result<Option<Seen>> {
        let watched = self.watched.get_or_init(|| self.build_with_lens(Flavour::Watched));
        match watched.as_ref().zip(self.recipe) {
            Some((program, recipe)) => {
                run(self.builder.supervisor, program, job, recipe.sources).map(Some)
            }
            None => self.run_with_lens(job),
        }
    }
}

/// `watched` is the sources whose steps are traced.
fn run(
    supervisor: &Supervisor,
    program: &Program,
    job: &Job,
    watched: &[SourceFile],
) -> Result<Seen> {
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
        command
            .current_dir(folder)
            .env("TMPDIR", folder)
            .envs(SETTINGS)
            .envs(program.variables.clone());
    }
    // A backtrace would bury the line of the panic itself.
    command.env("RUST_BACKTRACE", "0");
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
        aborts_at_a_limit: detail == Detail::StackIfStopped,
    };
    let mut ended = supervisor.run(&mut command, &job.input.stdin, &bounds)?;
    let mut log = read_log(folder);
    let mut steps = read_left_file(&folder.join("checker__trace"));
    // Messages should name the student's files, and not our copies of them.
    if let Some(home) = &program.home {
        let home = home.path().join("").display().to_string();
        ended.stderr = ended.stderr.replace(&home, "");
        log = log.replace(&home, "");
        steps = steps.replace(&home, "");
    }
    let observed = read_left_file(&folder.join("checker__observed"));
    Ok(Seen { observed, trace: Trace::read(&steps, watched), ..Seen::of(ended, &log) })
}
