//! One build under way, in a folder that holds copies of the sources.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result, bail};
use tempfile::TempDir;

use super::cures::Advice;
use super::diagnostics;
use super::program::{Launch, Program};
use super::suspects::{SuspectLine, suspect_lines};
use crate::gather::sources::{SourceFile, Unbuildable};
use crate::process::ended::{Ended, Ending};
use crate::process::limits::OUTPUT_LIMIT;
use crate::process::supervisor::{Bounds, Supervisor};

/// How long a compiler may take.
const TIME_LIMIT: Duration = Duration::from_secs(60);

pub struct BuildFolder<'a> {
    pub supervisor: &'a Supervisor,
    /// The program starts in the first.
    pub sources: &'a [SourceFile],
    /// What the compiler and the program need to read, besides the system's software.
    pub readable: Vec<PathBuf>,
    /// What the program needs in its environment.
    pub variables: Vec<(&'static str, PathBuf)>,
    pub warnings: Vec<String>,
    pub suspects: Vec<SuspectLine>,
    pub has_sanitizers: bool,
    home: TempDir,
    advice: Advice,
}

impl<'a> BuildFolder<'a> {
    pub fn holding(
        sources: &'a [SourceFile],
        supervisor: &'a Supervisor,
        advice: Advice,
    ) -> Result<Self> {
        let home = supervisor.folder()?;
        let readable = vec![home.path().into()];
        let folder = Self {
            supervisor,
            sources,
            readable,
            variables: Vec::new(),
            warnings: Vec::new(),
            suspects: Vec::new(),
            has_sanitizers: false,
            home,
            advice,
        };
        for file in sources {
            folder.write(&file.name, &file.bytes)?;
        }
        Ok(folder)
    }

    /// The file that the program starts in.
    pub fn entry(&self) -> &'a SourceFile {
        &self.sources[0]
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub fn executable(&self) -> PathBuf {
        self.path(&format!("checked-program{}", env::consts::EXE_SUFFIX))
    }

    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<PathBuf> {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap_or(self.home.path()))
            .and_then(|()| fs::write(&path, bytes))
            .context("cannot write a temporary file")?;
        Ok(path)
    }

    /// Runs a tool that may write in this folder.
    pub fn run(&self, command: &mut Command) -> Result<Ended> {
        self.run_in(self.home.path(), command)
    }

    /// Runs a tool that may write in another folder.
    pub fn run_in(&self, folder: &Path, command: &mut Command) -> Result<Ended> {
        // Cures are chosen by the English text of the errors.
        command.env("LC_ALL", "C.UTF-8").env_remove("LANGUAGE").env("TMPDIR", folder);
        let bounds = Bounds {
            time: TIME_LIMIT,
            computing: TIME_LIMIT,
            output: OUTPUT_LIMIT,
            folder,
            readable: &self.readable,
            aborts_at_a_limit: false,
        };
        self.supervisor.run(command, "", &bounds)
    }

    /// Runs a compiler, and [accepts](Self::accept) what it says.
    pub fn compile(&mut self, command: &mut Command) -> Result<()> {
        self.accept(self.run(command)?)
    }

    /// What a compiler said is kept as warnings, or becomes the error.
    pub fn accept(&mut self, compiled: Ended) -> Result<()> {
        let said = match compiled.ending {
            Ending::Exited(_) => {
                let home = self.path("").display().to_string();
                (compiled.stdout + &compiled.stderr).replace(&home, "")
            }
            _ => "error: the compiler ran out of time or memory".into(),
        };
        if !compiled.ending.is_success() {
            let error = diagnostics::first_error(&said, self.sources, self.advice);
            bail!(Unbuildable::DoesNotCompile(error));
        }
        self.warnings.extend(diagnostics::warnings(&said));
        self.suspects.extend(suspect_lines(&said, self.sources));
        Ok(())
    }

    pub fn into_program(self, launch: Launch) -> Program {
        let Self { home, readable, variables, warnings, suspects, has_sanitizers, .. } = self;
        Program {
            launch,
            home: Some(home),
            readable,
            variables,
            warnings,
            suspects,
            has_sanitizers,
        }
    }
}
