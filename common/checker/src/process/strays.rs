//! Ends programs together with the processes that they started.
//!
//! On Unix a program leads a process group, which one signal ends. A child can leave its group, so
//! on Linux we also adopt orphans and end those. On Windows only the program itself is ended.
//! Errors are ignored throughout: they say that a process has already gone.

use std::io;
use std::process::Child;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

#[cfg(unix)]
use rustix::process::{self, Pid, Signal};

use super::watchdog::Watchdog;

pub struct Strays(Mutex<Children>);

struct Children {
    /// The programs under way.
    running: Vec<u32>,
    watchdog: Option<Watchdog>,
    /// The watchdog, and children from before the check, such as the shell's `tee` in `> >(tee log)`.
    #[cfg(target_os = "linux")]
    spared: Vec<u32>,
    last_sweep: Instant,
}

impl Strays {
    pub fn watch() -> Self {
        #[cfg(target_os = "linux")]
        let _ = process::set_child_subreaper(Some(process::getpid()));
        Self(Mutex::new(Children {
            running: Vec::new(),
            watchdog: Watchdog::start(),
            #[cfg(target_os = "linux")]
            spared: our_children().collect(),
            last_sweep: Instant::now(),
        }))
    }

    fn lock(&self) -> MutexGuard<'_, Children> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Starts a program. The lock keeps a sweep from taking it for an orphan.
    pub fn start(&self, spawn: impl FnOnce() -> io::Result<Child>) -> io::Result<Child> {
        let mut children = self.lock();
        let program = spawn()?;
        children.running.push(program.id());
        children.tell_the_watchdog();
        Ok(program)
    }

    pub fn end(&self, mut program: Child) {
        #[cfg(unix)]
        let _ = process::kill_process_group(Pid::from_child(&program), Signal::KILL);
        let _ = program.kill();
        let _ = program.wait();
        let mut children = self.lock();
        children.running.retain(|&id| id != program.id());
        children.tell_the_watchdog();
        drop(children);
        self.sweep_if_due();
    }

    /// A sweep reads the whole table of processes, so it is not done after every short run.
    pub fn sweep_if_due(&self) {
        let mut children = self.lock();
        if children.last_sweep.elapsed() > Duration::from_millis(50) {
            children.sweep();
        }
    }

    /// Stops every program until `pause` returns.
    #[cfg(unix)]
    pub fn stop_during(&self, pause: impl FnOnce()) {
        let mut children = self.lock();
        children.sweep();
        let signal_all = |signal| {
            for &program in &children.running {
                let _ = pid(program).map(|group| process::kill_process_group(group, signal));
                for member in super::census::family(program) {
                    let _ = pid(member.id).map(|member| process::kill_process(member, signal));
                }
            }
        };
        signal_all(Signal::STOP);
        pause();
        signal_all(Signal::CONT);
    }
}

impl Drop for Strays {
    fn drop(&mut self) {
        self.lock().sweep();
    }
}

impl Children {
    fn tell_the_watchdog(&mut self) {
        if let Some(watchdog) = &mut self.watchdog {
            watchdog.tell(&self.running);
        }
    }

    /// Ends the orphans. Each hands us its children in turn.
    fn sweep(&mut self) {
        #[cfg(target_os = "linux")]
        loop {
            let is_kept = |id| self.running.contains(&id) || self.spared.contains(&id);
            let orphans = our_children().filter(|&child| !is_kept(child)).filter_map(pid);
            let ended: Vec<Pid> =
                orphans.filter(|&pid| process::kill_process(pid, Signal::KILL).is_ok()).collect();
            if ended.is_empty() {
                break;
            }
            for orphan in ended {
                let _ = process::waitpid(Some(orphan), process::WaitOptions::empty());
            }
        }
        self.last_sweep = Instant::now();
    }
}

#[cfg(unix)]
fn pid(id: u32) -> Option<Pid> {
    Pid::from_raw(id.try_into().ok()?)
}

/// Only a child can be waited for. With these options the wait is just a question, and changes nothing.
#[cfg(target_os = "linux")]
fn our_children() -> impl Iterator<Item = u32> {
    use process::{WaitId, WaitIdOptions, waitid};
    let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    let is_ours = move |child: Pid| waitid(WaitId::Pid(child), options).is_ok();
    super::census::ids().filter(move |&id| pid(id).is_some_and(is_ours))
}
