//! The program under test, and running it on inputs.

use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use tempfile::TempDir;

use super::sanitizer::{self, Detail};
use super::seen::Seen;
use super::supervisor::{Bounds, Supervisor};
use crate::check::build::sources::SourceFile;

pub struct Program<'a> {
    pub supervisor: &'a Supervisor,
    /// The executable, then its arguments.
    pub command: Vec<OsString>,
    /// Where we built it. A user's own command has none, and runs in the user's folder.
    pub home: Option<TempDir>,
    pub readable: Vec<PathBuf>,
    pub sources: Vec<SourceFile>,
    /// What the compiler warned of.
    pub warnings: Vec<String>,
    pub is_compiled: bool,
    pub shows_leaks: bool,
}

/// One run to be made.
pub struct Job {
    pub input: String,
    /// The text of the file that the last argument names.
    pub file: Option<String>,
    pub time: Duration,
    pub output: u64,
    pub detail: Detail,
}

impl<'a> Program<'a> {
    pub fn of_command(supervisor: &'a Supervisor, command: Vec<OsString>) -> Self {
        let (home, readable, sources, warnings) = Default::default();
        Self {
            supervisor,
            command,
            home,
            readable,
            sources,
            warnings,
            is_compiled: false,
            shows_leaks: false,
        }
    }

    pub fn run(&self, job: &Job) -> Result<Seen> {
        let folder = self.supervisor.folder()?;
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]);
        if let Some(contents) = &job.file {
            let path = folder.path().join("argument.txt");
            fs::write(&path, contents)?;
            command.arg(path);
        }
        if self.home.is_some() {
            command
                .current_dir(&folder)
                .env("TMPDIR", folder.path())
                .env("PYTHONIOENCODING", "utf-8");
        }
        sanitizer::tune(&mut command, job.detail);
        let bounds = Bounds {
            time: job.time,
            output: job.output,
            folder: folder.path(),
            readable: &self.readable,
        };
        let mut seen = self.supervisor.run(&mut command, &job.input, &bounds)?;
        if let Some(home) = &self.home {
            seen.stderr = seen.stderr.replace(&*home.path().join("").to_string_lossy(), "");
        }
        (seen.finding, seen.leak) = sanitizer::read(&seen.stderr);
        Ok(seen)
    }

    /// Runs the first job, and the next ones in order until one does not end well.
    ///
    /// A user's own command runs one at a time, because it may keep files in the user's folder.
    pub fn run_some(&self, jobs: &[Job], threads: usize) -> Result<Vec<Seen>> {
        let (next, stop) = (AtomicUsize::new(0), AtomicBool::new(false));
        let work = || {
            let mut done = Vec::new();
            while !stop.load(Relaxed)
                && let index = next.fetch_add(1, Relaxed)
                && let Some(job) = jobs.get(index)
            {
                let seen = self.run(job);
                stop.fetch_or(!seen.as_ref().is_ok_and(Seen::finished), Relaxed);
                done.push((index, seen));
            }
            done
        };
        let threads = if self.home.is_some() { threads.min(jobs.len()) } else { 1 };
        let mut done = thread::scope(|scope| {
            let others: Vec<_> = (1..threads)
                .flat_map(|_| thread::Builder::new().spawn_scoped(scope, work))
                .collect();
            let mut done = work();
            done.extend(
                others.into_iter().flat_map(|other| other.join().expect("running does not panic")),
            );
            done
        });
        done.sort_by_key(|(index, _)| *index);
        // Runs that merely overlapped the bad one are dropped, so any number of threads gives the
        // same.
        let bad = done.iter().position(|(_, seen)| !seen.as_ref().is_ok_and(Seen::finished));
        done.into_iter().take(bad.map_or(usize::MAX, |bad| bad + 1)).map(|(_, seen)| seen).collect()
    }
}
