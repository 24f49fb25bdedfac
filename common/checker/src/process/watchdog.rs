//! Ends the running programs if we are killed outright, as by `kill -9`.
//!
//! A shell reads their ids from a pipe, which closes when we die. Linux's own signal for a parent's death
//! would reach only each program itself, and not its children.

use std::io::Write;
use std::process::{Child, Command, Stdio};

/// Each line has the ids of all the programs under way. Each of them leads a process group. A child may
/// have left that, as gdb's does, so where there is a `/proc` we also go down the family tree.
const SCRIPT: &str = r#"
while read -r line; do running=$line; done
for process in /proc/[0-9]*; do
    read -r facts < "$process/stat" || continue
    set -- ${facts##*) }
    parents_and_children="$parents_and_children $2:${process#/proc/}"
done
end() {
    kill -s KILL -- "-$1" "$1"
    for pair in $parents_and_children; do
        case $pair in "$1":*) end "${pair#*:}" ;; esac
    done
}
for id in $running; do end "$id"; done"#;

pub struct Watchdog(Child);

impl Watchdog {
    /// `None` where there is no Unix shell.
    pub fn start() -> Option<Self> {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", SCRIPT]).env_clear();
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        in_own_group(&mut shell).spawn().ok().map(Self)
    }

    pub fn tell(&mut self, running: &[u32]) {
        let ids: Vec<String> = running.iter().map(u32::to_string).collect();
        if let Some(pipe) = &mut self.0.stdin {
            let _ = pipe.write_all((ids.join(" ") + "\n").as_bytes());
        }
    }
}

impl Drop for Watchdog {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// A signal for our own group then passes it by, and one for its group reaches all its children.
pub fn in_own_group(command: &mut Command) -> &mut Command {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    command
}
