//! Holds a running program to its limits.
//!
//! A program is charged for the time that it computes or sleeps, but not for the time that it waits
//! its turn. So a busy computer, or a classmate's endless loop, does not change a verdict.

use std::path::Path;
use std::time::{Duration, Instant};

use walkdir::{DirEntry, WalkDir};

use super::census::{KNOWS_TIME, family};
use super::ended::Ending;

/// The most bytes on standard output. The largest right answer is 10 MB.
pub const OUTPUT_LIMIT: u64 = 16 << 20;
pub const MEMORY_LIMIT: u64 = 1 << 30;
pub const PROCESS_LIMIT: usize = 64;
/// The most bytes in the files of a program's folder.
const DISK_LIMIT: u64 = 256 << 20;
/// Even an empty file or folder takes about this much room.
const LEAST_SIZE: u64 = 64 << 10;
/// Deeper folders than this count as too large.
const MOST_DEPTH: usize = 100;
/// How often a program is polled.
const PERIOD: Duration = Duration::from_millis(40);
/// However busy the computer is, a program ends after this many times its limit.
const MOST_WAITING_FACTOR: u32 = 20;

pub struct Meter {
    limit: Duration,
    computing: Duration,
    last_poll: Instant,
    /// How long it has been running, has computed, and has slept.
    age: Duration,
    computed: Duration,
    slept: Duration,
}

impl Meter {
    pub fn start(limit: Duration, computing: Duration) -> Self {
        let zero = Duration::ZERO;
        Self { limit, computing, last_poll: Instant::now(), age: zero, computed: zero, slept: zero }
    }

    /// Most runs end before the first poll, which is the costly part.
    pub fn is_due(&self) -> bool {
        self.last_poll.elapsed() >= PERIOD.min(self.computing / 2)
    }

    /// The time charged so far.
    pub fn charged(&self) -> Duration {
        self.age.min(self.computed + self.slept) + self.since_last_poll()
    }

    /// A longer gap means that we were suspended, and the program with us.
    fn since_last_poll(&self) -> Duration {
        self.last_poll.elapsed().min(5 * PERIOD)
    }

    fn is_out_of_time(&self) -> bool {
        self.charged() > self.limit
            || self.computed >= self.computing
            || self.age > MOST_WAITING_FACTOR * self.limit
    }

    /// The limit that the program has broken, if any.
    pub fn poll(&mut self, program: u32, folder: &Path) -> Option<Ending> {
        let family = family(program);
        let passed = self.since_last_poll();
        let computed = family.iter().map(|process| process.time).sum();
        if computed <= self.computed && !family.iter().any(|process| process.is_busy) {
            self.slept += passed;
        }
        self.age += passed;
        self.computed = self.computed.max(computed);
        self.last_poll = Instant::now();

        if family.len() > PROCESS_LIMIT {
            Some(Ending::Swarmed)
        } else if family.iter().map(|process| process.memory).sum::<u64>() > MEMORY_LIMIT {
            Some(Ending::OutOfMemory)
        } else if size(folder) > DISK_LIMIT {
            Some(Ending::Flooded)
        } else if self.is_out_of_time() {
            let is_asleep = KNOWS_TIME && self.slept > self.computed;
            Some(if is_asleep { Ending::Stalled } else { Ending::TimedOut })
        } else {
            None
        }
    }
}

/// The room that a folder's files take.
fn size(folder: &Path) -> u64 {
    let room = |entry: DirEntry| match entry.depth() {
        MOST_DEPTH => DISK_LIMIT,
        _ => entry.metadata().map_or(0, |file| file.len().max(LEAST_SIZE)),
    };
    let entries = WalkDir::new(folder).max_depth(MOST_DEPTH).into_iter().flatten();
    entries.map(room).fold(0, u64::saturating_add)
}
