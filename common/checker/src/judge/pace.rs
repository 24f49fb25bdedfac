//! The policy for time. All of it is here.
//!
//! A run that counts towards the verdict gets the whole time limit. But a failure takes hundreds of runs to
//! explain, and if the program loops we cannot wait out every one. So some runs are stopped sooner, once they
//! have taken many times as long as the program's slowest small case. Each [`ShortLimit`] says which.

use std::time::Duration;

use crate::build::program::ProgramKind;
use crate::build::sanitizers::Detail;
use crate::process::census::KNOWS_TIME;
use crate::process::ended::Ending;
use crate::process::limits::OUTPUT_LIMIT;
use crate::run::job::{Input, Job};
use crate::run::result::RunResult;

/// An input of more bytes than this may honestly take a while.
pub const LARGE: usize = 5000;
/// On an input of up to this many bytes, no honest program has much to compute.
const TINY: usize = 1000;
/// A file is only loaded, so this many of its bytes cost as much as one byte of queries.
const FILE_BYTES_A_BYTE: usize = 20;

/// The limit for one case, unless the user gives `--timeout`. An interpreter gets longer for a large one.
const FULL_TIME: Duration = Duration::from_secs(5);
const FULL_TIME_TO_INTERPRET_A_LARGE_CASE: Duration = Duration::from_secs(30);
/// How long shrinking may take in all.
pub const SHRINKING_TIME: Duration = Duration::from_secs(10);
/// gdb usually needs less than a second, as it follows only so many lines.
const TIME_IN_GDB: Duration = Duration::from_secs(4);

/// A limit that grows with the program's slowest small case.
#[derive(Clone, Copy)]
struct ShortLimit {
    least: Duration,
    times_the_slowest: u32,
}

impl ShortLimit {
    const fn new(least_millis: u64, times_the_slowest: u32) -> Self {
        Self { least: Duration::from_millis(least_millis), times_the_slowest }
    }

    fn after(self, slowest: Duration) -> Duration {
        self.least.max(self.times_the_slowest * slowest)
    }
}

/// The short limits for a kind of program.
struct Limits {
    /// The time for a run that only explores, and for any run after a first time-out.
    exploring: ShortLimit,
    /// How many times as long that is on a large input.
    large_factor: u32,
    /// The computing in one try of a smaller input.
    shrinking: ShortLimit,
    /// The computing on a tiny input, on which only an endless loop computes for long.
    tiny_input: ShortLimit,
}

const COMPILED: Limits = Limits {
    exploring: ShortLimit::new(120, 10),
    large_factor: 10,
    shrinking: ShortLimit::new(40, 5),
    tiny_input: ShortLimit::new(500, 20),
};
const INTERPRETED: Limits = Limits {
    exploring: ShortLimit::new(250, 10),
    large_factor: 60,
    shrinking: ShortLimit::new(83, 5),
    tiny_input: ShortLimit::new(1250, 20),
};

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// The run counts towards the verdict.
    Judging,
    Exploring,
}

pub fn is_large(input: &Input) -> bool {
    input.stdin.len() + file_size(input) / FILE_BYTES_A_BYTE > LARGE
}

pub fn is_tiny(input: &Input) -> bool {
    input.stdin.len() + file_size(input) <= TINY
}

fn file_size(input: &Input) -> usize {
    input.file.as_ref().map_or(0, String::len)
}

/// What we have learned of one program's speed.
#[derive(Clone)]
pub struct Pace {
    kind: ProgramKind,
    /// The user's own `--timeout`.
    timeout: Option<Duration>,
    /// The longest that it has taken to finish a small case. Zero until it has finished one.
    slowest: Duration,
    has_timed_out: bool,
    /// Whether it has timed out on the simplest skill, which a large case needs as well.
    pub loops_at_once: bool,
}

impl Pace {
    pub fn new(kind: ProgramKind, timeout: Option<Duration>) -> Self {
        Self { kind, timeout, slowest: Duration::ZERO, has_timed_out: false, loops_at_once: false }
    }

    pub fn learn_from(&mut self, job: &Job, result: &RunResult) {
        if result.timed_out() && job.time >= self.timeout.unwrap_or(FULL_TIME) {
            self.has_timed_out = true;
        }
        if !result.was_stopped() && job.input.stdin.len() <= LARGE {
            self.slowest = self.slowest.max(result.time);
        }
    }

    pub fn job(&self, input: Input, detail: Detail, purpose: Purpose) -> Job {
        let mut time = self.full_time(&input);
        if purpose == Purpose::Exploring || self.has_timed_out {
            time = time.min(self.time_to_explore(&input));
        }
        let mut computing = self.computing_if_tiny(&input).map_or(time, |most| most.min(time));
        let mut output = OUTPUT_LIMIT;
        if purpose == Purpose::Exploring && !is_large(&input) {
            // An endless loop that prints need not fill the whole limit on every try.
            output = OUTPUT_LIMIT / 32;
            if detail == Detail::Quick {
                computing = computing.min(self.limits().shrinking.after(self.slowest));
            }
        }
        Job { input, time, computing, output, detail, changed_return: None }
    }

    /// The job for an instrumented or a traced program. Our own code in it takes time too.
    pub fn job_with_additions(&self, input: Input) -> Job {
        let mut job = self.job(input, Detail::Quick, Purpose::Exploring);
        job.time = job.time.max(Duration::from_secs(2));
        job.computing = job.computing.max(Duration::from_millis(300));
        job
    }

    pub fn job_in_gdb(&self, input: Input) -> Job {
        let job = self.job(input, Detail::Abort, Purpose::Judging);
        Job { time: TIME_IN_GDB, computing: TIME_IN_GDB, ..job }
    }

    /// The limit that a report names, if this run timed out.
    pub fn stated_limit(&self, input: &Input, result: &RunResult) -> Duration {
        let full = self.full_time(input);
        let was_computing = KNOWS_TIME && result.ending == Ending::TimedOut;
        match self.computing_if_tiny(input) {
            Some(most) if was_computing => most.min(full),
            _ => full,
        }
    }

    fn limits(&self) -> Limits {
        if self.kind.is_compiled() { COMPILED } else { INTERPRETED }
    }

    fn has_finished_a_run(&self) -> bool {
        !self.slowest.is_zero()
    }

    fn full_time(&self, input: &Input) -> Duration {
        let needs_longer = is_large(input) && !self.kind.is_compiled();
        let usual = if needs_longer { FULL_TIME_TO_INTERPRET_A_LARGE_CASE } else { FULL_TIME };
        self.timeout.unwrap_or(usual)
    }

    fn time_to_explore(&self, input: &Input) -> Duration {
        let Limits { exploring, large_factor, .. } = self.limits();
        let if_small = exploring.after(self.slowest);
        if !is_large(input) || !self.has_finished_a_run() || self.loops_at_once {
            if_small
        } else if self.has_timed_out {
            // The slowest small run was slow to start, which a large one is no more often.
            if_small + exploring.least * large_factor
        } else {
            if_small * large_factor
        }
    }

    /// How long the program may compute on this input, if that is less than its whole time.
    fn computing_if_tiny(&self, input: &Input) -> Option<Duration> {
        if self.timeout.is_some() || !is_tiny(input) {
            return None;
        }
        let limit = match self.kind {
            ProgramKind::Command => return None,
            _ if self.has_finished_a_run() => self.limits().tiny_input,
            // An interpreter may take any time to start, and a compiled program a little longer than later on.
            ProgramKind::Interpreted => return None,
            _ => INTERPRETED.tiny_input,
        };
        // A report names this limit, so it is a round number.
        let whole_seconds = (limit.times_the_slowest * self.slowest).as_secs_f64().round();
        Some(limit.least.max(Duration::from_secs_f64(whole_seconds)))
    }
}
