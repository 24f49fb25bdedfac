//! Runs a program, and builds it again in other ways when those are needed.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::sync::OnceLock;
use std::{fs, thread};

use anyhow::{Context, Result, bail};

use super::calls::CallLog;
use super::files::{FileCall, speaks_of_a_refusal};
use super::gdb::{self, Request, Steps};
use super::job::Job;
use super::result::RunResult;
use crate::build::calls::{MEMORY_LIBRARY, Tracing, definitions, with_logged_calls};
use crate::build::instrumentation::Instrumentation;
use crate::build::program::{Program, ProgramKind};
use crate::build::returns::CHANGED_RETURN;
use crate::build::sanitizers::{Detail, read_log, set_options};
use crate::build::submission::Submission;
use crate::build::tools::installation;
use crate::build::{Builder, Flavour};
use crate::process::streams::{read_left_bytes, read_left_file};
use crate::process::supervisor::{Access, Bounds};

/// The name of a case's file, in the folder where the program runs.
const ARGUMENT: &str = "argument.txt";
/// Neither the user's language nor their terminal may change a verdict.
const SETTINGS: [(&str, &str); 3] =
    [("LC_ALL", "C.UTF-8"), ("PYTHONIOENCODING", "utf-8"), ("TERM", "dumb")];
/// With these, glibc's own `malloc` fills a block with 0xbe, as the address sanitizer's does.
const FILLING_MALLOC: (&str, &str) =
    ("GLIBC_TUNABLES", "glibc.malloc.perturb=65:glibc.malloc.tcache_count=0");
/// gdb runs no script from the student's file, calls none of its functions, and loads no more than it must.
const GDB_SETTINGS: [&str; 8] = [
    "python import sys; sys.path.insert(0, '.')",
    "unset environment LD_PRELOAD",
    "set auto-load off",
    "set may-call-functions off",
    "set startup-with-shell off",
    "set debug-file-directory",
    "set breakpoint always-inserted on",
    "set print frame-arguments none",
];

pub struct Runner<'a> {
    builder: &'a Builder<'a>,
    pub program: Program,
    pub submission: Submission<'a>,
    /// What the exercise builds into the program so as to look inside it, once that is known.
    pub instrumentation: OnceLock<Instrumentation>,
    /// These are built when they are first needed. They are `None` if they do not build, as when the
    /// program lacks the names that the instrumentation needs.
    instrumented: OnceLock<Option<Program>>,
    plain: OnceLock<Option<Program>>,
}

impl<'a> Runner<'a> {
    pub fn new(builder: &'a Builder<'a>, program: Program, submission: Submission<'a>) -> Self {
        let [instrumented, plain] = Default::default();
        Self { builder, program, submission, instrumentation: OnceLock::new(), instrumented, plain }
    }

    /// The program as its author builds it, if our first build has sanitizers or missing returns.
    pub fn plain(&self) -> Option<&Program> {
        let Program { has_sanitizers, recipe, .. } = &self.program;
        if !has_sanitizers && recipe.additions.missing_returns.is_empty() {
            return None;
        }
        let build = || {
            thread::scope(|scope| {
                // Nearly every check goes on to need this, and a compiler keeps only one core busy.
                let _ = thread::Builder::new().spawn_scoped(scope, || self.instrumented());
                let Submission { sources, harness, .. } = self.submission;
                self.builder.build(sources, harness, Flavour::Plain(recipe)).ok()
            })
        };
        self.plain.get_or_init(build).as_ref()
    }

    /// The program with the exercise's instrumentation.
    pub fn instrumented(&self) -> Option<&Program> {
        let Instrumentation { sources, harness } = self.instrumentation.get()?;
        let flavour = Flavour::Plain(&self.program.recipe);
        self.instrumented
            .get_or_init(|| self.builder.build(sources, Some(harness), flavour).ok())
            .as_ref()
    }

    /// A program in C or C++, made ready for [`log_calls`](Self::log_calls) and [`follow`](Self::follow).
    pub fn traced(&self, tracing: Tracing) -> Option<Program> {
        let Submission { sources, harness, .. } = self.submission;
        sources.first().filter(|file| file.is_c_or_cpp())?;
        let flavour = Flavour::Traced { recipe: &self.program.recipe, tracing };
        let mut traced = self.builder.build(&with_logged_calls(sources), harness, flavour).ok()?;
        traced.variables.push((FILLING_MALLOC.0, FILLING_MALLOC.1.into()));
        Some(traced)
    }

    /// Runs one of the program's builds.
    pub fn run(&self, program: &Program, job: &Job) -> Result<RunResult> {
        let folder = self.builder.settings.supervisor.folder()?;
        self.run_in(folder.path(), &[], &folder.path().join(ARGUMENT), program, job)
    }

    /// Runs a [traced](Self::traced) program, and reads its log too.
    pub fn log_calls(&self, traced: &Program, job: &Job) -> Result<(RunResult, Option<CallLog>)> {
        let folder = self.builder.settings.supervisor.folder()?;
        let result = self.run_in(folder.path(), &[], Path::new(ARGUMENT), traced, job)?;
        let log = read_left_bytes(&folder.path().join("checker__calls"));
        Ok((result, CallLog::read(&log, definitions(self.submission.sources).len())))
    }

    /// Runs a [traced](Self::traced) program in gdb, inside the sandbox. If gdb fails, the error is
    /// its last line.
    pub fn follow(
        &self,
        mut traced: Program,
        gdb: &Path,
        requests: &[&Request],
        job: &Job,
    ) -> Result<Vec<Option<Steps>>> {
        let folder = self.builder.settings.supervisor.folder()?;
        let folder = folder.path();
        let requests = gdb::as_json(requests);
        for (name, text) in [gdb::SCRIPT, gdb::MODULE, ("checker__requests", &requests)] {
            fs::write(folder.join(name), text)?;
        }
        traced.readable.extend(installation(gdb));
        if let Some(home) = &traced.home
            && fs::copy(home.path().join(MEMORY_LIBRARY), folder.join(MEMORY_LIBRARY)).is_ok()
        {
            traced.variables.push(("LD_PRELOAD", format!("./{MEMORY_LIBRARY}").into()));
        }

        let mut words: Vec<OsString> = vec![gdb.into(), "-nx".into(), "-batch".into()];
        words.extend(GDB_SETTINGS.into_iter().flat_map(|it| ["-iex", it]).map(OsString::from));
        words.extend(["-x", gdb::SCRIPT.0, "--args"].map(OsString::from));
        let result = self.run_in(folder, &words, Path::new(ARGUMENT), &traced, job)?;
        let steps = gdb::read_steps(&read_left_file(&folder.join("checker__steps")));
        if steps.iter().all(Option::is_none) {
            let last_line = result.stderr.lines().rfind(|line| !line.trim().is_empty());
            bail!(
                "{}",
                if result.was_stopped() { "it took too long" } else { last_line.unwrap_or("") }
            );
        }
        Ok(steps)
    }

    /// `wrapper` is the start of a command that runs the program's own, and may be empty. `argument` is how
    /// the program is told of the case's file. gdb would split a whole path at any space in it.
    fn run_in(
        &self,
        folder: &Path,
        wrapper: &[OsString],
        argument: &Path,
        program: &Program,
        job: &Job,
    ) -> Result<RunResult> {
        let words = [wrapper, &program.launch.command].concat();
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]);
        if let Some(contents) = &job.input.file {
            fs::write(folder.join(ARGUMENT), contents).context("cannot write a temporary file")?;
            command.arg(argument);
        }
        let is_confined = program.home.is_some();
        if is_confined {
            command.current_dir(folder).env("TMPDIR", folder);
            command.envs(SETTINGS).envs(program.variables.clone());
        }
        if let Some(index) = job.changed_return {
            command.env(CHANGED_RETURN, index.to_string());
        }
        // A backtrace would bury the line of the panic itself.
        command.env("RUST_BACKTRACE", "0");
        let detail = match (job.detail, program.launch.kind) {
            (Detail::LinesAndLeaks, ProgramKind::Compiled) => Detail::Lines,
            (detail, _) => detail,
        };
        set_options(&mut command, detail, folder);

        let access =
            if is_confined { Access::Confined(&program.readable) } else { Access::Unconfined };
        let Job { time, computing, output, .. } = *job;
        let bounds = Bounds { time, computing, output, folder, access };
        let mut ended =
            self.builder.settings.supervisor.run(&mut command, &job.input.stdin, &bounds)?;
        let mut log = read_log(folder);
        // Messages should name the student's files, and not our copies of them.
        if let Some(home) = &program.home {
            let home = home.path().join("").display().to_string();
            ended.stderr = ended.stderr.replace(&home, "");
            log = log.replace(&home, "");
        }
        let harness_log = read_left_file(&folder.join("checker__harness_log"));
        let file_call = FileCall::in_log(&read_left_file(&folder.join("checker__file_calls")));
        let was_refused = file_call.as_ref().is_some_and(FileCall::is_refused)
            || (is_confined && speaks_of_a_refusal(&ended.stderr));
        Ok(RunResult { harness_log, file_call, was_refused, ..RunResult::of(ended, &log) })
    }
}
