//! One build under way, in a folder that holds copies of the sources.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result, bail};

use super::diagnostics::{self, Advice};
use super::program::Program;
use crate::check::gather::sources::{SourceFile, Unbuildable};
use crate::process::ended::{Ended, Ending};
use crate::process::limits::OUTPUT_LIMIT;
use crate::process::supervisor::{Bounds, Supervisor};

const TIME_LIMIT: Duration = Duration::from_secs(60);

pub struct Site<'a> {
    pub supervisor: &'a Supervisor,
    pub home: &'a Path,
    pub entry: &'a SourceFile,
    pub sources: &'a [SourceFile],
    pub program: Program,
    pub advice: Advice,
}

impl Site<'_> {
    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<PathBuf> {
        let path = self.home.join(name);
        let folder = fs::create_dir_all(path.parent().unwrap_or(self.home));
        folder.and_then(|()| fs::write(&path, bytes)).context("cannot write a temporary file")?;
        Ok(path)
    }

    pub fn executable(&self) -> PathBuf {
        self.home.join(format!("checked-program{}", env::consts::EXE_SUFFIX))
    }

    /// Runs a tool that may write in `folder`.
    pub fn run(&self, command: &mut Command, folder: &Path) -> Result<Ended> {
        // Cures are chosen by the English text of the errors.
        command.env("LC_ALL", "C.UTF-8").env_remove("LANGUAGE").env("TMPDIR", folder);
        let (time, readable) = (TIME_LIMIT, &self.program.readable);
        self.supervisor.run(
            command,
            "",
            &Bounds { time, computing: time, output: OUTPUT_LIMIT, folder, readable },
        )
    }

    /// Runs a compiler. What it says is kept as warnings, or becomes the error.
    pub fn compile(&mut self, command: &mut Command) -> Result<()> {
        self.accept(self.run(command, self.home)?)
    }

    pub fn accept(&mut self, Ended { stdout, stderr, ending, .. }: Ended) -> Result<()> {
        let said = match ending {
            Ending::Exited(_) => {
                (stdout + &stderr).replace(&*self.home.join("").to_string_lossy(), "")
            }
            _ => "error: the compiler ran out of time or memory".into(),
        };
        if !ending.is_success() {
            let error =
                diagnostics::first_error(&self.entry.name, &said, self.sources, self.advice);
            bail!(Unbuildable::DoesNotCompile(error));
        }
        self.program.warnings.extend(diagnostics::warnings(&said));
        Ok(())
    }
}

/// Where a program is installed, if it is.
pub fn find_tool(name: &str) -> Option<PathBuf> {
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
pub fn installation(tool: &Path) -> Vec<PathBuf> {
    let tool = tool.canonicalize().unwrap_or(tool.into());
    let prefix = tool.parent().filter(|folder| folder.ends_with("bin")).and_then(Path::parent);
    let parts = ["bin", "lib", "lib64", "libexec", "include", "conf", "pyvenv.cfg"];
    prefix
        .iter()
        .flat_map(|prefix| parts.map(|part| prefix.join(part)))
        .chain([tool.clone()])
        .collect()
}
