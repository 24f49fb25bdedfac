//! One build under way, in a folder that holds copies of the sources.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Error, Result};
use tempfile::TempDir;

use super::cures::Advice;
use super::diagnostics;
use super::program::{Launch, Program};
use super::recipe::Recipe;
use super::tools::{folders_in, search_variables};
use super::warnings::{Warning, likely_bugs};
use crate::gather::sources::{Language, SourceFile, Unbuildable};
use crate::process::ended::{Ended, Ending};
use crate::process::limits::OUTPUT_LIMIT;
use crate::process::supervisor::{Access, Bounds, Supervisor};

/// How long a compiler may take.
const TIME_LIMIT: Duration = Duration::from_secs(60);

/// Whose code is built. The program that comes of it always runs in the sandbox.
#[derive(Clone, Copy, PartialEq)]
pub enum Author {
    /// The user's own, so their compiler runs as it would in their shell.
    User,
    /// Someone else's. An `#include` could read any file, so the compiler is confined too.
    Stranger,
}

/// What every build of one command shares.
#[derive(Clone, Copy)]
pub struct BuildSettings<'a> {
    pub supervisor: &'a Supervisor,
    pub author: Author,
    pub advice: Advice,
}

pub struct BuildFolder<'a> {
    pub settings: BuildSettings<'a>,
    /// The program starts in the first.
    pub sources: &'a [SourceFile],
    /// What the compiler and the program need to read, besides the system's software.
    pub readable: Vec<PathBuf>,
    /// What they need in their environment.
    pub variables: Vec<(&'static str, OsString)>,
    pub warnings: Vec<String>,
    pub likely_bugs: Vec<Warning>,
    pub has_sanitizers: bool,
    pub recipe: Recipe,
    home: TempDir,
}

impl<'a> BuildFolder<'a> {
    pub fn holding(sources: &'a [SourceFile], settings: BuildSettings<'a>) -> Result<Self> {
        let home = settings.supervisor.folder()?;
        let mut folder = Self {
            settings,
            sources,
            readable: vec![home.path().into()],
            variables: Vec::new(),
            warnings: Vec::new(),
            likely_bugs: Vec::new(),
            has_sanitizers: false,
            recipe: Recipe::default(),
            home,
        };
        for file in sources {
            folder.write(&file.name, &file.bytes)?;
        }
        for &name in search_variables(sources[0].language().unwrap_or(Language::C)) {
            let listed = folders_in(name);
            if !listed.is_empty() {
                folder.variables.push((name, env::join_paths(&listed)?));
                folder.readable.extend(listed);
            }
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

    /// The flags that let a C compiler find each header, whichever folder it is in.
    pub fn header_flags(&self) -> Vec<OsString> {
        let mut flags = Vec::new();
        for header in self.sources.iter().filter(|file| file.language().is_none()) {
            flags.extend(["-iquote".into(), self.path(&header.name).with_file_name("").into()]);
        }
        flags
    }

    /// Runs a tool that may write in this folder.
    pub fn run(&self, command: &mut Command) -> Result<Ended> {
        self.run_in(self.home.path(), command)
    }

    /// Runs a tool that may write in another folder.
    pub fn run_in(&self, folder: &Path, command: &mut Command) -> Result<Ended> {
        // Cures are chosen by the English text of the errors.
        command.env("LC_ALL", "C.UTF-8").env_remove("LANGUAGE").env("TMPDIR", folder);
        command.envs(self.variables.clone()).current_dir(folder);
        let access = match self.settings.author {
            Author::User => Access::Unconfined,
            Author::Stranger => Access::Confined(&self.readable),
        };
        let bounds = Bounds {
            time: TIME_LIMIT,
            computing: TIME_LIMIT,
            output: OUTPUT_LIMIT,
            folder,
            access,
        };
        self.settings.supervisor.run(command, "", &bounds)
    }

    /// Runs a compiler, and [accepts](Self::accept) what it says.
    pub fn compile(&mut self, command: &mut Command) -> Result<()> {
        self.accept(self.run(command)?)
    }

    /// What a compiler said is kept as warnings, or becomes the error.
    pub fn accept(&mut self, compiled: Ended) -> Result<()> {
        let has_compiled = compiled.ending.is_success();
        let said = self.words_of(compiled);
        if !has_compiled {
            return Err(self.refusal(&said));
        }
        self.keep_warnings(&said);
        Ok(())
    }

    /// What a compiler said, with the student's files under their own names.
    pub fn words_of(&self, compiled: Ended) -> String {
        match compiled.ending {
            Ending::Exited(_) => {
                let home = self.path("").display().to_string();
                (compiled.stdout + &compiled.stderr).replace(&home, "")
            }
            _ => "error: the compiler ran out of time or memory\n".into(),
        }
    }

    /// The error for a program that a compiler has refused in these words.
    pub fn refusal(&self, said: &str) -> Error {
        let error = diagnostics::first_error(said, self.sources, self.settings.advice);
        Unbuildable::DoesNotCompile(error).into()
    }

    pub fn keep_warnings(&mut self, said: &str) {
        self.warnings.extend(diagnostics::warnings(said));
        self.likely_bugs.extend(likely_bugs(said, self.sources));
    }

    pub fn into_program(self, launch: Launch) -> Program {
        Program {
            launch,
            home: Some(self.home),
            readable: self.readable,
            variables: self.variables,
            warnings: self.warnings,
            likely_bugs: self.likely_bugs,
            has_sanitizers: self.has_sanitizers,
            recipe: self.recipe,
        }
    }
}
