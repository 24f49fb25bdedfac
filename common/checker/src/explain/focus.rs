//! Chooses the calls that a report shows, from the log of a failing run.

use std::cmp::Reverse;
use std::ops::Range;

use crate::build::calls::Definition;
use crate::gather::functions::Function;
use crate::gather::words::words;
use crate::judge::inspector::Focus;
use crate::run::calls::{Call, CallLog};

const USES_OF_A_HELPER: usize = 3;

/// A call, and the time from which it matters.
#[derive(Clone, Copy)]
pub struct Chosen<'a> {
    pub call: &'a Call,
    pub from: usize,
}

pub struct Chooser<'a> {
    log: &'a CallLog,
    definitions: &'a [Definition],
    /// Whether each function is called from many places, as one that reads a number or checks `malloc` is.
    helpers: Vec<bool>,
}

impl<'a> Chooser<'a> {
    pub fn new(log: &'a CallLog, definitions: &'a [Definition]) -> Self {
        let is_a_helper = |Definition { function, .. }: &Definition| {
            let others = definitions.iter().filter(|it| it.function.name != function.name);
            let names = others.flat_map(|it| words(&it.function.body));
            names.filter(|name| *name == function.name).count() >= USES_OF_A_HELPER
        };
        Self { log, definitions, helpers: definitions.iter().map(is_a_helper).collect() }
    }

    /// The calls that were under way when the program crashed, gave up or was stopped, the innermost first.
    pub fn unfinished(&self) -> Vec<Chosen<'a>> {
        let mut calls: Vec<&Call> =
            self.log.calls.iter().filter(|call| !call.has_returned).collect();
        if self.log.is_deep_in_recursion() {
            // The first call shows how the recursion began.
            calls.dedup_by_key(|call| call.function);
        }
        calls.reverse();
        calls.into_iter().map(|call| Chosen { call, from: call.time.start }).collect()
    }

    /// The calls that have returned, the latest first, without those of helpers.
    pub fn latest_returned(&self) -> Vec<Chosen<'a>> {
        let mut calls: Vec<&Call> =
            self.log.calls.iter().filter(|call| call.has_returned).collect();
        calls.sort_by_key(|call| Reverse(call.time.end));
        calls.retain(|call| !self.is_a_helper(call));
        calls.into_iter().map(|call| Chosen { call, from: call.time.start }).collect()
    }

    /// The calls in each of these parts in turn.
    pub fn in_each(&self, parts: &[Focus]) -> Vec<Chosen<'a>> {
        let mut chosen = Vec::new();
        let mut mains = Vec::new();
        for mut calls in parts.iter().map(|focus| self.in_focus(focus)) {
            // Where `main` only calls a function that has the loop, it waits until each part has had its turn.
            let is_delegated = calls.iter().rev().skip(1).any(|it| self.has_a_loop(it.call));
            mains.extend(calls.pop_if(|last| is_delegated && self.is_main(last.call)));
            chosen.extend(calls);
        }
        chosen.extend(mains);
        chosen
    }

    /// The calls in a part of the run, the likeliest first, and then those that made them.
    pub fn in_focus(&self, focus: &Focus) -> Vec<Chosen<'a>> {
        let Some(window) = self.window(focus) else { return Vec::new() };
        // The call that prints the last of some output has yet to return then.
        let last_tick = |call: &Call| match focus {
            Focus::Output(_) => call.time.start,
            _ => call.time.end,
        };
        let is_inside =
            |call: &Call| window.start <= call.time.start && last_tick(call) <= window.end;
        let is_around =
            |call: &Call| call.time.start < window.start && window.start <= call.time.end;
        let mut is_used_elsewhere = vec![false; self.definitions.len()];
        for call in self.log.calls.iter().filter(|call| !is_inside(call)) {
            is_used_elsewhere[call.function] = true;
        }

        let mut inside: Vec<&Call> = self.log.calls.iter().filter(|call| is_inside(call)).collect();
        // A function that has also run elsewhere may have been right there. A long one has more room for a bug.
        inside.sort_by_key(|call| {
            let function = self.function(call);
            (is_used_elsewhere[call.function], Reverse(function.body.matches(';').count()))
        });
        let (readers, workers): (Vec<_>, Vec<_>) =
            inside.into_iter().partition(|call| self.reads(call));
        let around = self.log.calls.iter().rev().filter(|call| is_around(call));
        let context = readers
            .into_iter()
            .chain(around)
            .filter(|call| !(self.is_a_helper(call) && self.reads(call)));
        // A call that is named comes first, whatever it does.
        let named = self.log.calls.iter().filter(|call| call.time == window);
        let calls =
            named.chain(workers.into_iter().filter(|call| !self.only_tidies(call))).chain(context);
        calls.map(|call| Chosen { call, from: call.time.start.max(window.start - 1) }).collect()
    }

    /// The time from the first tick of that part to its last.
    fn window(&self, focus: &Focus) -> Option<Range<usize>> {
        let log = self.log;
        let window = match focus {
            Focus::Input(bytes) => {
                log.first_time(|it| it.read > bytes.start)
                    ..log.first_time(|it| it.read > bytes.end) - 1
            }
            Focus::Output(bytes) => {
                let start = log.first_time(|it| it.printed >= bytes.start).max(1);
                start..log.first_time(|it| it.printed >= bytes.end) - 1
            }
            Focus::OutOfStep(ends) => {
                let strays = log.calls.iter().filter(|call| self.is_out_of_step(call, ends));
                strays.min_by_key(|call| call.time.end)?.time.clone()
            }
            Focus::Call { function, earlier_calls } => {
                let is_it = |call: &&Call| {
                    self.function(call).name == *function && call.earlier_calls == *earlier_calls
                };
                log.calls.iter().find(is_it)?.time.clone()
            }
        };
        // A part that the program never came to is shown by how it ended.
        let end = log.calls.iter().map(|call| call.time.end).max()?;
        Some(window.start.min(end).max(1)..window.end)
    }

    fn function(&self, call: &Call) -> &'a Function {
        &self.definitions[call.function].function
    }

    fn is_main(&self, call: &Call) -> bool {
        self.function(call).name == "main"
    }

    fn has_a_loop(&self, call: &Call) -> bool {
        words(&self.function(call).body).any(|it| it == "for" || it == "while")
    }

    pub fn is_a_helper(&self, call: &Call) -> bool {
        self.helpers[call.function]
    }

    /// Whether its function does nothing but end the program, as one that reports an error does.
    pub fn only_exits(&self, call: &Call) -> bool {
        let body = &self.function(call).body;
        !call.has_returned
            && body.contains("exit(")
            && body.matches(';').count() <= 2
            && !body.contains("if")
    }

    fn is_out_of_step(&self, call: &Call, section_ends: &[usize]) -> bool {
        let [from, to] = [call.time.start, call.time.end].map(|time| self.log.read_by(time));
        let has_a_scanf = self.function(call).body.contains("scanf");
        // A section's last line break may be left for the next read.
        let ends_a_section = section_ends.iter().any(|&end| (end - 1..=end).contains(&to));
        let is_astray = if from == to { has_a_scanf } else { !ends_a_section };
        let starts_in_a_section = section_ends.iter().any(|&end| from + 1 < end);
        let leaves_input = to < self.log.read_by(self.log.end);
        is_astray && starts_in_a_section && leaves_input && self.has_a_loop(call)
    }

    fn reads(&self, call: &Call) -> bool {
        self.log.read_by(call.time.end) > self.log.read_by(call.time.start)
    }

    /// Whether it frees or allocates memory for the rest of the program.
    fn only_tidies(&self, call: &Call) -> bool {
        let body = &self.function(call).body;
        let is_last = self.log.positions.last().is_some_and(|last| last.time <= call.time.start);
        let only_allocates =
            body.contains("malloc(") && self.is_a_helper(call) && !self.has_a_loop(call);
        (body.contains("free(") && is_last) || only_allocates
    }
}
