//! Lists the system's processes, as far as the system lets us.

use std::time::Duration;

#[derive(Clone, Copy, Default)]
pub struct Process {
    pub id: u32,
    pub parent: u32,
    pub memory: u64,
    /// The processor time that it and its finished children have had. Known only on Linux.
    pub time: Duration,
    /// Whether it is anything but asleep or stopped. Known only on Linux.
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
pub fn census() -> Vec<Process> {
    use rustix::param::{clock_ticks_per_second, page_size};

    let read = |entry: std::fs::DirEntry| {
        let id = entry.file_name().to_str()?.parse().ok()?;
        // The line reads "id (name) state parent ...", and a name may hold any byte.
        let line = std::fs::read(entry.path().join("stat")).ok()?;
        let after_name = str::from_utf8(line.rsplit(|&byte| byte == b')').next()?).ok()?;
        let fields: Vec<&str> = after_name.split_whitespace().collect();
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
    std::fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(read).collect()
}

#[cfg(not(target_os = "linux"))]
pub fn census() -> Vec<Process> {
    let ps = cfg!(unix)
        .then(|| std::process::Command::new("ps").args(["-A", "-o", "pid=,ppid=,rss="]).output());
    let table = ps.and_then(Result::ok).map(|run| run.stdout).unwrap_or_default();
    let read = |line: &str| {
        let mut numbers = line.split_whitespace().flat_map(str::parse::<u32>);
        let id = numbers.next()?;
        let parent = numbers.next()?;
        Some(Process { id, parent, memory: u64::from(numbers.next()?) << 10, ..Process::default() })
    };
    String::from_utf8_lossy(&table).lines().filter_map(read).collect()
}
