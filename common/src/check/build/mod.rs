//! Turns what a student handed in into a program that can be run.

mod c;
mod diagnostics;
pub mod gather;
mod others;
mod outline;
pub mod sources;

use std::env;
use std::error::Error;
use std::fmt;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::time::Duration;

use anyhow::{Result, bail};

use super::run::limits::OUTPUT_LIMIT;
use super::run::program::Program;
use super::run::seen::Seen;
use super::run::supervisor::{Bounds, Supervisor};
use sources::{Harness, Language, SourceFile};

const TIME_LIMIT: Duration = Duration::from_secs(60);

/// Why a submission gives no program. Any other error of a build is not the student's doing.
#[derive(Debug)]
pub enum Unbuildable {
    NoProgram(String),
    /// In a few words, and in full.
    DoesNotCompile(String, String),
}

impl fmt::Display for Unbuildable {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (Self::NoProgram(text) | Self::DoesNotCompile(_, text)) = self;
        f.write_str(text)
    }
}

impl Error for Unbuildable {}

/// Builds any number of submissions, and asks what each compiler can do only once.
pub struct Builder<'a> {
    supervisor: &'a Supervisor,
    /// The exercise's own cure for a compiler's error.
    advice: fn(&str) -> Option<&'static str>,
    /// For C and for C++: the best checking flags that work, if the compiler works at all.
    checks: [OnceLock<Option<c::Checks>>; 2],
}

impl<'a> Builder<'a> {
    pub fn new(supervisor: &'a Supervisor, advice: fn(&str) -> Option<&'static str>) -> Self {
        Self { supervisor, advice, checks: Default::default() }
    }

    pub fn build(&self, sources: Vec<SourceFile>, harness: Option<Harness>) -> Result<Program<'a>> {
        let (language, entry) = sources::entry(&sources, harness.as_ref())?;
        let home = self.supervisor.folder()?;
        let mut program = Program::of_command(self.supervisor, Vec::new());
        program.readable.push(home.path().into());
        let mut site = Site {
            home: home.path(),
            entry,
            sources: &sources,
            program: &mut program,
            advice: self.advice,
        };
        for file in &sources {
            site.write(&file.name, &file.bytes)?;
        }
        match language {
            Language::C => c::build(&mut site, false, &self.checks[0], harness)?,
            Language::Cpp => c::build(&mut site, true, &self.checks[1], None)?,
            Language::Rust => others::rust(&mut site)?,
            Language::Python => others::python(&mut site)?,
            Language::Java => others::java(&mut site)?,
        }
        Ok(Program { home: Some(home), sources, ..program })
    }
}

/// One build under way, in a folder that holds copies of the sources.
struct Site<'s, 'a> {
    home: &'s Path,
    entry: &'s SourceFile,
    sources: &'s [SourceFile],
    program: &'s mut Program<'a>,
    advice: fn(&str) -> Option<&'static str>,
}

impl Site<'_, '_> {
    fn write(&self, name: &str, bytes: &[u8]) -> Result<PathBuf> {
        let path = self.home.join(name);
        fs::create_dir_all(path.parent().unwrap_or(self.home))?;
        fs::write(&path, bytes)?;
        Ok(path)
    }

    fn executable(&self) -> PathBuf {
        self.home.join(format!("checked-program{}", env::consts::EXE_SUFFIX))
    }

    /// Runs a compiler. What it says is kept as warnings, or becomes the error.
    fn compile(&mut self, command: &mut Command) -> Result<()> {
        let seen = run_tool(self.program.supervisor, command, self.home, &self.program.readable)?;
        self.accept(&seen)
    }

    fn accept(&mut self, seen: &Seen) -> Result<()> {
        let said = format!("{}{}", seen.stdout, seen.stderr)
            .replace(&*self.home.join("").to_string_lossy(), "");
        if !seen.succeeded() {
            let said = if seen.was_stopped() {
                "error: the compiler ran out of time or memory"
            } else {
                &said
            };
            bail!(diagnostics::first_error(&self.entry.name, said, self.sources, self.advice));
        }
        self.program.warnings.extend(diagnostics::warnings(&said));
        Ok(())
    }
}

fn run_tool(
    supervisor: &Supervisor,
    command: &mut Command,
    folder: &Path,
    readable: &[PathBuf],
) -> Result<Seen> {
    // Cures are chosen by the English text of the errors.
    command.env("LC_ALL", "C.UTF-8").env_remove("LANGUAGE").env("TMPDIR", folder);
    supervisor.run(
        command,
        "",
        &Bounds { time: TIME_LIMIT, output: OUTPUT_LIMIT, folder, readable },
    )
}

/// Where a program is installed, if it is.
fn find_tool(name: &str) -> Option<PathBuf> {
    if Path::new(name).components().count() > 1 {
        return std::path::absolute(name).ok().filter(|path| path.is_file());
    }
    let folders = env::var_os("PATH")?;
    let names = [name.to_string(), format!("{name}{}", env::consts::EXE_SUFFIX)];
    env::split_paths(&folders)
        .flat_map(|folder| names.clone().map(|name| folder.join(name)))
        .find(|path| path.is_file())
}

/// The parts of a tool's installation that it reads: those beside its `bin`.
fn installation(tool: &Path) -> Vec<PathBuf> {
    let tool = tool.canonicalize().unwrap_or(tool.into());
    let prefix = tool.parent().filter(|folder| folder.ends_with("bin")).and_then(Path::parent);
    let parts = ["bin", "lib", "lib64", "libexec", "include", "conf", "pyvenv.cfg"];
    prefix
        .iter()
        .flat_map(|prefix| parts.map(|part| prefix.join(part)))
        .chain([tool.clone()])
        .collect()
}
