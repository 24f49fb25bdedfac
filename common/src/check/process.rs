//! Runs a program that may misbehave.
//!
//! Its three streams are files, not pipes. So nothing can block on a program that never reads or
//! on a child that keeps a stream open, and one loop can watch the clock and the output's size.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use super::strays::Strays;
use crate::output::message::file_name;

/// The most bytes on either output stream. The largest right answer is 10 MB.
pub(super) const OUTPUT_LIMIT: u64 = 16 << 20;

pub(super) enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

pub(super) struct Run {
    pub ending: Ending,
    pub stdout: String,
    pub stderr: String,
}

pub(super) struct Runner {
    folder: TempDir,
    /// The signal that asked us to stop, or 0.
    signal: Arc<AtomicUsize>,
    strays: Strays,
}

/// Lends `work` a runner. Ctrl-C takes effect once the program and its folder are gone.
pub(super) fn supervise<T>(work: impl FnOnce(&Runner) -> Result<T>) -> Result<T> {
    let signal = Arc::new(AtomicUsize::new(0));
    let hang_up = [
        #[cfg(unix)]
        signal_hook::consts::SIGHUP,
    ];
    for &number in signal_hook::consts::TERM_SIGNALS.iter().chain(&hang_up) {
        signal_hook::flag::register_usize(number, Arc::clone(&signal), number as usize)?;
    }
    let folder = TempDir::with_prefix("check-").context("cannot create a temporary folder")?;
    let result = work(&Runner { folder, signal: Arc::clone(&signal), strays: Strays::watch() });
    if let number @ 1.. = signal.load(Ordering::Relaxed) {
        signal_hook::low_level::emulate_default_handler(number as i32)?;
    }
    result
}

impl Runner {
    /// A path in the temporary folder.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Runs the command to its end or to a limit. Nothing that it started is left running.
    pub fn run(&self, command: &mut Command, input: &str, timeout: Duration) -> Result<Run> {
        let paths = ["stdin", "stdout", "stderr"].map(|name| self.path(name));
        let [stdin, stdout, stderr] = &paths;
        fs::write(stdin, input).context("cannot write a temporary file")?;
        command
            .stdin(File::open(stdin)?)
            .stdout(File::create(stdout)?)
            .stderr(File::create(stderr)?);
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);

        let name = file_name(command.get_program().as_ref());
        let mut child = command.spawn().with_context(|| format!("cannot start {name}"))?;
        let ending = self.wait(&mut child, &paths[1..], timeout);
        self.strays.end_with(child);
        Ok(Run { ending: ending?, stdout: read(stdout)?, stderr: read(stderr)? })
    }

    fn wait(&self, child: &mut Child, outputs: &[PathBuf], timeout: Duration) -> Result<Ending> {
        let started = Instant::now();
        loop {
            ensure!(self.signal.load(Ordering::Relaxed) == 0, "interrupted");
            let status = child.try_wait()?;
            if outputs.iter().flat_map(fs::metadata).any(|file| file.len() > OUTPUT_LIMIT) {
                return Ok(Ending::Flooded);
            } else if let Some(status) = status {
                return Ok(Ending::Exited(status));
            } else if started.elapsed() > timeout {
                return Ok(Ending::TimedOut);
            }
            thread::sleep(Duration::from_millis(1));
        }
    }
}

fn read(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(OUTPUT_LIMIT).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
