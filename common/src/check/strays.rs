//! Ends a program together with the processes that it started.
//!
//! On Unix the program leads a process group, which one signal ends. A child can leave its group,
//! so on Linux we also adopt orphans and end those. On Windows only the program itself is ended.

use std::process::Child;

#[cfg(unix)]
use rustix::process::{self, Pid, Signal};

pub(super) struct Strays {
    /// Children from before the check, such as the shell's `tee` in `> >(tee log)`.
    #[cfg(target_os = "linux")]
    spared: Vec<Pid>,
}

impl Strays {
    pub fn watch() -> Self {
        #[cfg(target_os = "linux")]
        let _ = process::set_child_subreaper(Some(process::getpid()));
        Self {
            #[cfg(target_os = "linux")]
            spared: children(),
        }
    }

    /// Errors are ignored throughout: they say that a process has already gone.
    pub fn end_with(&self, mut program: Child) {
        #[cfg(unix)]
        let _ = process::kill_process_group(Pid::from_child(&program), Signal::KILL);
        let _ = program.kill();
        let _ = program.wait();

        // Ending an orphan hands us its children in turn.
        #[cfg(target_os = "linux")]
        loop {
            let mut orphans = children();
            orphans.retain(|&pid| {
                !self.spared.contains(&pid) && process::kill_process(pid, Signal::KILL).is_ok()
            });
            if orphans.is_empty() {
                break;
            }
            for orphan in orphans {
                let _ = process::waitpid(Some(orphan), process::WaitOptions::empty());
            }
        }
    }
}

#[cfg(target_os = "linux")]
fn children() -> Vec<Pid> {
    use process::WaitIdOptions as Options;
    let just_ask = Options::EXITED | Options::NOHANG | Options::NOWAIT;
    if process::waitid(process::WaitId::All, just_ask).is_err() {
        return Vec::new();
    }
    let us = std::process::id().to_string();
    let child = |entry: std::fs::DirEntry| {
        let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
        // The line reads "pid (name) state parent ...", and a name may hold any byte.
        let stat = std::fs::read(entry.path().join("stat")).ok()?;
        let after_name = stat.rsplit(|&byte| byte == b')').next()?;
        (after_name.split(|&byte| byte == b' ').nth(2)? == us.as_bytes()).then_some(pid)
    };
    std::fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child).collect()
}
