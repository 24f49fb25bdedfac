//! The policy for time. All of it is here.
//!
//! A run that is judged gets the *full* time. But a failure takes hundreds of runs to explain, and if
//! the program loops we cannot wait out every one. So there are two short cuts:
//!
//! - A run that only explores, and any run after a first time-out, gets a *brief* time: a multiple
//!   of the longest that the program has needed so far.
//! - On a tiny input no honest program has much to compute, so we run out of *patience* long before
//!   the full time. That counts only computing, and never applies if the user has set `--timeout`.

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

const FULL_TIME: Duration = Duration::from_secs(5);
/// How long shrinking may take in all.
pub const SHRINKING_TIME: Duration = Duration::from_secs(10);

/// Patience with a program that has yet to finish a run, and with a compiled one that has.
const FIRST_PATIENCE: Duration = Duration::from_millis(1250);
const LATER_PATIENCE: Duration = Duration::from_millis(500);

/// Patience, a brief time, and the computing in a quick try are at least these multiples of the
/// program's slowest small run.
const PATIENCE_FACTOR: u32 = 20;
const BRIEF_FACTOR: u32 = 10;
const QUICK_FACTOR: u32 = 5;

/// Our own code in a program takes time too, whether it is instrumentation or a log of the calls.
const LEAST_WITH_ADDITIONS: Duration = Duration::from_secs(2);
const LEAST_COMPUTING_WITH_ADDITIONS: Duration = Duration::from_millis(300);
/// gdb usually needs less than a second, as it follows only so many steps.
const TIME_IN_GDB: Duration = Duration::from_secs(4);

/// An endless loop that prints need not fill the whole limit on every try.
const OUTPUT_WHEN_EXPLORING: u64 = OUTPUT_LIMIT / 32;

/// What depends on the program's language.
struct Speed {
    full_time_if_large: Duration,
    least_brief_time: Duration,
    /// How many times as long the brief time is on a large input.
    large_factor: u32,
}

const COMPILED: Speed = Speed {
    full_time_if_large: FULL_TIME,
    least_brief_time: Duration::from_millis(120),
    large_factor: 10,
};
const INTERPRETED: Speed = Speed {
    full_time_if_large: Duration::from_secs(30),
    least_brief_time: Duration::from_millis(250),
    large_factor: 60,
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
            time = time.min(self.brief_time(&input));
        }
        let mut computing = self.patience(&input).map_or(time, |patience| patience.min(time));
        let mut output = OUTPUT_LIMIT;
        if purpose == Purpose::Exploring && !is_large(&input) {
            output = OUTPUT_WHEN_EXPLORING;
            if detail == Detail::Quick {
                computing = computing.min(self.quick_computing());
            }
        }
        Job { input, time, computing, output, detail, changed_return: None }
    }

    /// The job for an instrumented or a traced program.
    pub fn job_with_additions(&self, input: Input) -> Job {
        let mut job = self.job(input, Detail::Quick, Purpose::Exploring);
        job.time = job.time.max(LEAST_WITH_ADDITIONS);
        job.computing = job.computing.max(LEAST_COMPUTING_WITH_ADDITIONS);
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
        match self.patience(input) {
            Some(patience) if was_computing => patience.min(full),
            _ => full,
        }
    }

    fn speed(&self) -> Speed {
        if self.kind.is_compiled() { COMPILED } else { INTERPRETED }
    }

    fn has_finished_a_run(&self) -> bool {
        !self.slowest.is_zero()
    }

    fn full_time(&self, input: &Input) -> Duration {
        let usual = if is_large(input) { self.speed().full_time_if_large } else { FULL_TIME };
        self.timeout.unwrap_or(usual)
    }

    fn brief_time(&self, input: &Input) -> Duration {
        let brief = self.speed().least_brief_time.max(BRIEF_FACTOR * self.slowest);
        if !is_large(input) || !self.has_finished_a_run() || self.loops_at_once {
            brief
        } else if self.has_timed_out {
            // The slowest small run was slow to start, which a large one is no more often.
            brief + self.speed().least_brief_time * self.speed().large_factor
        } else {
            brief * self.speed().large_factor
        }
    }

    /// A try that names no lines has next to nothing to compute.
    fn quick_computing(&self) -> Duration {
        (self.speed().least_brief_time / 3).max(QUICK_FACTOR * self.slowest)
    }

    /// How long the program may compute on this input, if that is less than its whole time.
    fn patience(&self, input: &Input) -> Option<Duration> {
        if self.timeout.is_some() || !is_tiny(input) {
            return None;
        }
        let least = match self.kind {
            ProgramKind::Command => return None,
            // An interpreter may take any time to start.
            ProgramKind::Interpreted if !self.has_finished_a_run() => return None,
            kind if kind.is_compiled() && self.has_finished_a_run() => LATER_PATIENCE,
            _ => FIRST_PATIENCE,
        };
        let whole_seconds = (PATIENCE_FACTOR * self.slowest).as_secs_f64().round();
        Some(least.max(Duration::from_secs_f64(whole_seconds)))
    }
}
