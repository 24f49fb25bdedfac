//! Lists the system's processes, as far as the system lets us.

use std::time::Duration;

/// Whether we can tell how long a process has computed.
pub const KNOWS_TIME: bool = cfg!(unix);

#[derive(Clone, Copy)]
pub struct Process {
    pub id: u32,
    pub parent: u32,
    pub memory: u64,
    /// The processor time that it has had, and on Linux its finished children too.
    pub time: Duration,
    /// Whether it is anything but asleep or stopped.
    pub is_busy: bool,
}

/// A program and its descendants.
pub fn family(program: u32) -> Vec<Process> {
    let (mut family, mut rest): (Vec<_>, Vec<_>) =
        census().into_iter().partition(|process| process.id == program);
    let mut searched = 0;
    while let Some(parent) = family.get(searched).map(|process| process.id) {
        family.extend(rest.extract_if(.., |process| process.parent == parent));
        searched += 1;
    }
    family
}

#[cfg(target_os = "linux")]
pub fn ids() -> impl Iterator<Item = u32> {
    let entries = std::fs::read_dir("/proc").into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok())
}

#[cfg(target_os = "linux")]
fn census() -> Vec<Process> {
    use rustix::param::{clock_ticks_per_second, page_size};

    let read = |id: u32| {
        // The line reads "id (name) state parent ...", and a name may hold any byte.
        let line = std::fs::read(format!("/proc/{id}/stat")).ok()?;
        let after_name = str::from_utf8(line.rsplit(|&byte| byte == b')').next()?).ok()?;
        let fields: Vec<&str> = after_name.split_ascii_whitespace().collect();
        let number = |index: usize| fields.get(index)?.parse::<u64>().ok();
        // Its own user and system time, and then those of its finished children.
        let ticks = (11..15).map(number).sum::<Option<u64>>()?;
        Some(Process {
            id,
            parent: number(1)? as u32,
            memory: number(21)? * page_size() as u64,
            time: Duration::from_millis(ticks * 1000 / clock_ticks_per_second()),
            is_busy: !matches!(fields[0], "S" | "T" | "t"),
        })
    };
    ids().filter_map(read).collect()
}

#[cfg(all(unix, not(target_os = "linux")))]
fn census() -> Vec<Process> {
    let mut ps = std::process::Command::new("ps");
    ps.args(["-A", "-o", "pid=,ppid=,rss=,state=,time="]).env("LC_ALL", "C");
    let table = ps.output().map(|run| run.stdout).unwrap_or_default();
    String::from_utf8_lossy(&table).lines().filter_map(from_ps).collect()
}

#[cfg(not(unix))]
fn census() -> Vec<Process> {
    Vec::new()
}

/// Reads a line such as `512 1 2048 R+ 1:02.50`. The memory is in KiB, and the time in minutes and
/// seconds.
#[cfg(any(test, all(unix, not(target_os = "linux"))))]
fn from_ps(line: &str) -> Option<Process> {
    let fields: Vec<&str> = line.split_whitespace().collect();
    let [id, parent, kibibytes, state, time] = fields[..] else { return None };
    let mut seconds = 0.0;
    for part in time.split(':') {
        seconds = 60.0 * seconds + part.parse::<f64>().ok()?;
    }
    Some(Process {
        id: id.parse().ok()?,
        parent: parent.parse().ok()?,
        memory: kibibytes.parse::<u64>().ok()? << 10,
        time: Duration::try_from_secs_f64(seconds).ok()?,
        is_busy: !state.starts_with(['S', 'I', 'T']),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_of_ps_tells_computing_from_sleeping() {
        let process = from_ps("  512     1   2048 R+     1:02.50").unwrap();
        assert_eq!((process.id, process.parent, process.memory), (512, 1, 2 << 20));
        assert!(process.is_busy && process.time == Duration::from_millis(62_500));
        assert!(!from_ps("513 1 10 Ss 0:00.01").unwrap().is_busy);
    }
}
