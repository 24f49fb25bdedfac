//! The steps of a watched run, as `watch.c` printed them.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use crate::gather::place::Place;
use crate::gather::sources::SourceFile;
use crate::process::text::visible;

/// A line of the student's own code. It is shown as `mine.c:35`.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    /// The function that it is in.
    pub function: String,
    pub(crate) place: Place,
}

impl std::fmt::Display for Line {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.place.fmt(f)
    }
}

/// What a line did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// It called a function of the program's own.
    Call,
    /// It is the heading of a function that has just been called.
    Enter,
    /// It is the end of a function.
    Return,
    /// It read the memory at this address.
    Read(u64),
    /// It wrote to memory.
    Write {
        /// Where.
        address: u64,
        /// What, as a number.
        value: u64,
    },
    /// It called the lens, as by `scanf` or `strcmp`.
    Mark,
}

/// One thing that the student's own code did.
#[derive(Clone, Debug)]
pub struct Step {
    /// How many steps came before it. `checker__mark` gives a lens the same count.
    pub time: usize,
    /// How many calls were under way.
    pub depth: usize,
    /// The line that did it.
    pub line: Arc<Line>,
    /// What it did.
    pub action: Action,
}

/// What a program did, line by line. It is empty if the run was not watched.
#[derive(Clone, Debug, Default)]
pub struct Trace {
    steps: Vec<Step>,
    /// When there was first no room for more steps.
    full_at: Option<usize>,
    pub(super) sources: Vec<SourceFile>,
}

impl Trace {
    /// Keeps the steps that were made in these sources, and not those of a library or a harness.
    pub(super) fn read(text: &str, sources: &[SourceFile]) -> Self {
        let mut trace = Self { sources: sources.to_vec(), ..Self::default() };
        let mut lines: HashMap<&str, Option<Arc<Line>>> = HashMap::new();
        let mut time = 0;
        let mut depth: usize = 0;
        for record in text.lines() {
            let fields: Vec<&str> = record.splitn(3, ' ').collect();
            let [sign, place, rest] = fields[..] else {
                // Returns go unseen now. If there is room again, that is at the top of a harness.
                trace.full_at.get_or_insert(time);
                depth = 0;
                continue;
            };
            if sign == "=" {
                lines.insert(place, line_named(rest, sources).map(Arc::new));
                continue;
            }
            let Some(action) = action(sign, rest) else { break };
            depth += usize::from(action == Action::Enter);
            if let Some(Some(line)) = lines.get(place) {
                trace.steps.push(Step { time, depth, line: line.clone(), action });
            }
            depth = depth.saturating_sub(usize::from(action == Action::Return));
            time += 1;
        }
        trace
    }

    /// The steps of a span of time.
    pub fn during(&self, span: Range<usize>) -> &[Step] {
        let place = |time| self.steps.partition_point(|step| step.time < time);
        &self.steps[place(span.start)..place(span.end.max(span.start))]
    }

    /// Whether the run was watched, and no step was missed before this time.
    pub fn is_whole_until(&self, time: usize) -> bool {
        !self.steps.is_empty() && self.full_at.is_none_or(|full| time < full)
    }

    /// The last line that ran before this time, and then each line that was waiting for its call.
    pub fn calls_at(&self, time: usize) -> Vec<&Line> {
        let mut calls = Vec::new();
        let mut inner_depth = usize::MAX;
        for step in self.during(0..time).iter().rev() {
            if step.depth < inner_depth {
                calls.push(&*step.line);
                inner_depth = step.depth;
            }
        }
        calls
    }
}

fn line_named(name: &str, sources: &[SourceFile]) -> Option<Line> {
    let (place, function) = name.split_once('\t')?;
    let place = Place::read(place)?;
    // A C++ function's name goes on with its parameters.
    let function = visible(function.split('(').next()?.trim_start_matches("checker__own_"));
    let function = function.trim_start_matches("checker__").to_string();
    place.source_line(sources).map(|_| Line { function, place })
}

fn action(sign: &str, numbers: &str) -> Option<Action> {
    let (address, value) = numbers.split_once(' ')?;
    let address = u64::from_str_radix(address, 16).ok()?;
    Some(match sign {
        "c" => Action::Call,
        "{" => Action::Enter,
        "}" => Action::Return,
        "r" => Action::Read(address),
        "w" => Action::Write { address, value: u64::from_str_radix(value, 16).ok()? },
        _ => Action::Mark,
    })
}
