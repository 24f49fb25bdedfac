//! Starts processes, waits for them within their limits, and cleans up after them.
//!
//! A process's input is a pipe, which like a terminal cannot be rewound.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use common::shown_path;
use signal_hook::consts::TERM_SIGNALS;
use signal_hook::flag::register_usize;
use signal_hook::low_level::emulate_default_handler;
use tempfile::{TempDir, tempfile_in};

use super::confine::Sandbox;
use super::ended::{Ended, Ending};
use super::limits::Meter;
use super::strays::Strays;
use super::streams::{capture, forget_the_middle, read_ends, read_start};
use super::watchdog::in_own_group;

/// How much is kept of the output of a program that printed too much.
const KEPT_OF_A_FLOOD: u64 = 256 << 10;
/// The temporary disk must have this much room, or a failure may be our own fault.
const ROOM_NEEDED: usize = 16 << 20;
/// We look at a young program often, so that a short run is not held up, and then less often.
const SHORTEST_NAP: Duration = Duration::from_micros(400);
const LONGEST_NAP: Duration = Duration::from_millis(4);

pub struct Supervisor {
    // Dropped first, so that nothing still runs in the folder when it goes.
    strays: Strays,
    folder: TempDir,
    /// The signal that asked us to end, and the one that asked us to pause, or 0.
    end: Arc<AtomicUsize>,
    pause: Arc<AtomicUsize>,
    pub sandbox: Sandbox,
}

/// What a command can reach.
#[derive(Clone, Copy)]
pub enum Access<'a> {
    /// It is the user's own, and runs as it would in their shell.
    Unconfined,
    /// It runs in the sandbox, and needs to read these besides the system's software.
    Confined(&'a [PathBuf]),
}

/// Where a command may go, and for how long.
pub struct Bounds<'a> {
    pub time: Duration,
    /// How much of that time it may spend computing. On Windows we cannot tell.
    pub computing: Duration,
    /// The most bytes on standard output.
    pub output: u64,
    /// Its own folder. If it is confined, it can write nowhere else.
    pub folder: &'a Path,
    pub access: Access<'a>,
}

/// Lends `work` a supervisor, whose sandbox never opens the `private` paths. Ctrl-C takes effect once the
/// programs and their folders are gone.
pub fn supervise<T>(private: &[PathBuf], work: impl FnOnce(&Supervisor) -> Result<T>) -> Result<T> {
    let end = Arc::new(AtomicUsize::new(0));
    let pause = Arc::new(AtomicUsize::new(0));
    let listen = |flag, number: i32| register_usize(number, Arc::clone(flag), number as usize);
    for &number in TERM_SIGNALS {
        listen(&end, number)?;
    }
    #[cfg(unix)]
    for (flag, number) in [(&end, libc::SIGHUP), (&pause, libc::SIGTSTP)] {
        if !is_ignored(number) {
            listen(flag, number)?;
        }
    }
    let folder = private_folder().context("cannot create a temporary folder")?;
    let sandbox = Sandbox::new(private, folder.path());
    let strays = Strays::watch();
    let ended_by = Arc::clone(&end);
    let result = work(&Supervisor { strays, folder, end, pause, sandbox });
    if let number @ 1.. = ended_by.load(Relaxed) {
        emulate_default_handler(number as i32)?;
    }
    result
}

/// It will hold students' code, and a course's server has many accounts.
fn private_folder() -> io::Result<TempDir> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    builder.prefix("check-").tempdir()
}

/// `nohup` starts a program with a signal ignored, and listening for it would undo that.
#[cfg(unix)]
#[expect(unsafe_code, reason = "no safe interface asks how a signal is handled")]
fn is_ignored(signal: i32) -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}

impl Supervisor {
    /// A new, empty folder.
    pub fn folder(&self) -> Result<TempDir> {
        TempDir::new_in(self.folder.path()).context("cannot create a temporary folder")
    }

    /// An error once Ctrl-C has been pressed. On Ctrl-Z, pauses the programs along with us.
    pub fn heed_signals(&self) -> Result<()> {
        if self.pause.swap(0, Relaxed) != 0 {
            #[cfg(unix)]
            self.strays.stop_during(|| drop(emulate_default_handler(libc::SIGTSTP)));
        }
        ensure!(self.end.load(Relaxed) == 0, "interrupted");
        Ok(())
    }

    /// What a trusted tool of the user's own prints on each stream in turn, if it succeeds. It is not confined.
    pub fn ask(&self, command: &mut Command) -> Option<String> {
        let stderr = capture(self.folder.path()).ok()?;
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(stderr.try_clone().ok()?);
        let mut child = self.strays.start(|| in_own_group(command).spawn()).ok()?;
        let answer = child.stdout.take().and_then(|stdout| io::read_to_string(stdout).ok());
        let succeeded = child.wait().is_ok_and(|status| status.success());
        self.strays.end(child);
        Some(answer.filter(|_| succeeded)? + &read_ends(&stderr).ok()?)
    }

    /// Runs the command to its end or to a limit.
    pub fn run(&self, command: &mut Command, input: &str, bounds: &Bounds) -> Result<Ended> {
        let stdout = capture(bounds.folder)?;
        let stderr = capture(bounds.folder)?;
        let (mut stdin, mut feed) = io::pipe()?;
        command.stdin(stdin.try_clone()?).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
        let name = shown_path(command.get_program().as_ref());
        thread::scope(|scope| {
            thread::Builder::new().spawn_scoped(scope, move || feed.write_all(input.as_bytes()))?;
            let child = self.start(command, bounds).with_context(|| format!("cannot start {name}"));
            let mut meter = Meter::start(bounds.time, bounds.computing);
            let ending = child.and_then(|mut child| {
                let ending = self.wait(&mut child, [&stdout, &stderr], &mut meter, bounds);
                self.strays.end(child);
                ending
            });
            // Taking what is left of the input also lets the thread that feeds it finish.
            let unread = io::copy(&mut stdin, &mut io::sink())?;
            let ending = ending?;
            let most = if ending == Ending::Flooded { KEPT_OF_A_FLOOD } else { bounds.output };
            Ok(Ended {
                is_stdout_cut: stdout.metadata()?.len() > most,
                stdout: read_start(&stdout, most)?,
                stderr: read_ends(&stderr)?,
                stderr_size: stderr.metadata()?.len(),
                ending,
                read_input: unread < input.len() as u64,
                time: meter.charged(),
            })
        })
    }

    /// An error if the temporary disk is too full to trust a failure.
    pub fn ensure_room(&self) -> Result<()> {
        let fill = |mut file: File| file.write_all(&vec![1; ROOM_NEEDED]);
        let advice = "free some space there, or name another folder in the variable TMPDIR";
        let folder = shown_path(&std::env::temp_dir());
        tempfile_in(&self.folder).and_then(fill).context(format!("no room in {folder}; {advice}"))
    }

    fn start(&self, command: &mut Command, bounds: &Bounds) -> io::Result<Child> {
        in_own_group(command);
        let child = self.strays.start(|| match bounds.access {
            Access::Unconfined => command.spawn(),
            Access::Confined(readable) => self.sandbox.spawn(command, bounds.folder, readable),
        })?;
        // The system ends an endless loop even in a child that has escaped both us and the watchdog.
        #[cfg(target_os = "linux")]
        {
            use rustix::process::{Pid, Resource, Rlimit, prlimit};
            let most = Some(10 + 4 * bounds.time.as_secs());
            let limit = Rlimit { current: most, maximum: most };
            let _ = prlimit(Some(Pid::from_child(&child)), Resource::Cpu, limit);
        }
        Ok(child)
    }

    fn wait(
        &self,
        child: &mut Child,
        [stdout, stderr]: [&File; 2],
        meter: &mut Meter,
        bounds: &Bounds,
    ) -> Result<Ending> {
        let started = Instant::now();
        loop {
            self.heed_signals()?;
            let status = child.try_wait()?;
            if stdout.metadata()?.len() > bounds.output {
                return Ok(Ending::Flooded);
            } else if let Some(status) = status {
                return Ok(Ending::Exited(status));
            } else if meter.is_due() {
                self.strays.sweep_if_due();
                forget_the_middle(stderr);
                if let Some(ending) = meter.poll(child.id(), bounds.folder) {
                    return Ok(ending);
                }
            }
            thread::sleep((started.elapsed() / 20).clamp(SHORTEST_NAP, LONGEST_NAP));
        }
    }
}
