//! Finds the calls that make up the step that went wrong, from the log of a failing run.
//!
//! A call is known here by its index in the log.

use std::collections::BTreeSet;
use std::iter::successors;
use std::ops::RangeInclusive;

use crate::build::calls::Definition;
use crate::judge::inspector::{Focus, NamedCall};
use crate::run::calls::{Call, CallLog};

/// A function that exits within this many ticks may only have been told to, so its caller is listed too.
const TICKS_OF_GIVING_UP: usize = 2;

/// Some calls, in the order in which they began, and the time in which they matter.
pub struct Step {
    pub calls: BTreeSet<usize>,
    pub time: RangeInclusive<usize>,
}

pub struct Steps<'a> {
    pub log: &'a CallLog,
    pub definitions: &'a [Definition],
}

impl Steps<'_> {
    /// `None` if the run has no such step.
    pub fn find(&self, focus: &Focus) -> Option<Step> {
        let log = self.log;
        let read_past = |byte| log.first_time(|it| it.read > byte);
        let printed_past = |byte| log.first_time(|it| it.printed > byte);
        match focus {
            Focus::Reading(bytes) | Focus::Acting(bytes) | Focus::Answering(bytes)
                if read_past(bytes.start) > log.end =>
            {
                self.after_the_last_read()
            }
            Focus::Reading(bytes) => {
                self.leading_to(read_past(bytes.start)..=read_past(bytes.end) - 1)
            }
            Focus::Printing(bytes) => {
                self.leading_to(printed_past(bytes.start)..=printed_past(bytes.end))
            }
            Focus::Acting(bytes) => {
                let time = read_past(bytes.start)..=read_past(bytes.end) - 1;
                self.acting(time.clone()).or_else(|| self.answering(time))
            }
            Focus::Answering(bytes) => {
                self.answering(read_past(bytes.start)..=read_past(bytes.end) - 1)
            }
            Focus::Preparing { output, earlier_calls } => {
                let end = printed_past(output.end) - 1;
                let start = log.first_time(|it| it.printed >= output.start);
                let last_read = log.reads().rfind(|&time| time <= end).unwrap_or(1);
                self.preparing(start.max(last_read).min(end)..=end, *earlier_calls)
            }
            Focus::Call(named) => {
                let Step { time, .. } = self.named(named)?;
                Some(Step { calls: self.within(&time), time })
            }
            Focus::CallAlone(named) => self.named(named),
        }
    }

    /// The step in which the program crashed, gave up or was stopped. `None` if every call returned.
    pub fn last(&self, has_exited: bool) -> Option<Step> {
        let calls = &self.log.calls;
        let mut unfinished: Vec<usize> =
            (0..calls.len()).filter(|&it| !calls[it].has_returned).collect();
        if self.log.is_deep_in_recursion() {
            // The first call shows how the recursion began.
            unfinished.dedup_by_key(|&mut call| calls[call].function);
        }
        // A short call may be under way by chance. An endless loop is in one of those that made it.
        unfinished.retain(|&call| !calls[call].is_one_of_many());
        let giving_up = unfinished.pop_if(|&mut call| {
            has_exited
                && calls[call].time.len() <= TICKS_OF_GIVING_UP
                && calls[call].caller.is_some()
        });

        let innermost = *unfinished.last()?;
        let mut listed = self.with_repeaters(innermost);
        listed.extend(giving_up);
        // What it has just been given may be what was wrong.
        listed.extend(calls.iter().rposition(|it| it.caller == Some(innermost) && it.has_returned));
        Some(Step { calls: listed, time: calls[innermost].time.start..=self.log.end })
    }

    /// The first function that is called once, to read some sections of the input, and stops in the middle of one.
    pub fn out_of_step(&self, section_ends: &[usize]) -> Option<Step> {
        let last_end = *section_ends.last()?;
        let is_astray = |&call: &usize| {
            let Call { time, has_returned, .. } = &self.log.calls[call];
            let [from, to] = [time.start, time.end].map(|time| self.log.read_by(time));
            // A section's last line break may be left for the next read.
            let ends_a_section = section_ends.iter().any(|&end| (end - 1..=end).contains(&to));
            *has_returned
                && from < to
                && to < last_end
                && !ends_a_section
                && !self.is_repeated(call)
        };
        let call = (0..self.log.calls.len())
            .filter(is_astray)
            .min_by_key(|&call| self.log.calls[call].time.end)?;
        Some(self.alone(call))
    }

    fn alone(&self, call: usize) -> Step {
        let time = &self.log.calls[call].time;
        Step { calls: [call].into(), time: time.start..=time.end }
    }

    fn named(&self, named: &NamedCall) -> Option<Step> {
        let call = self.log.calls.iter().position(|call| {
            self.definitions[call.function].function.name == named.function
                && call.earlier_calls == named.earlier_calls
        })?;
        Some(self.alone(call))
    }

    /// The program never read what it should have, so the fault is in what called its last reader.
    fn after_the_last_read(&self) -> Option<Step> {
        let time = self.log.reads().next_back().unwrap_or(self.log.end);
        let reader = self.log.doer_at(time)?;
        let caller = self.log.calls[reader].caller.unwrap_or(reader);
        Some(Step { calls: self.with_repeaters(caller), time: time..=self.log.end })
    }

    /// The call that reads or prints something at the start of this time.
    fn leading_to(&self, time: RangeInclusive<usize>) -> Option<Step> {
        Some(Step { calls: self.with_repeaters(self.log.doer_at(*time.start())?), time })
    }

    /// The calls that come between the reading of one query and of the next. `None` if there are none.
    fn acting(&self, time: RangeInclusive<usize>) -> Option<Step> {
        let last_read = self.log.reads().rfind(|read| time.contains(read))?;
        let time = last_read..=self.end_before_tidying(&time, last_read);
        let calls = self.within(&time);
        let caller = self.log.calls[*calls.first()?].caller;
        let caller_prints = self.printers(&time).any(|printer| Some(printer) == caller);
        let is_needed = caller_prints || self.has_a_repeat(&calls, caller);
        Some(Step { calls: calls.into_iter().chain(caller.filter(|_| is_needed)).collect(), time })
    }

    /// The same with the call that does the reading.
    fn answering(&self, time: RangeInclusive<usize>) -> Option<Step> {
        let time = *time.start()..=self.end_before_tidying(&time, *time.start());
        let mut calls = self.within(&time);
        let mut chain = self.chain(self.log.doer_at(*time.start())?);
        let mut caller = chain.next();
        while let Some(reader) = caller.filter(|&call| self.log.calls[call].time.end <= *time.end())
        {
            calls.insert(reader);
            caller = chain.next();
        }
        let printers: Vec<usize> = self.printers(&time).collect();
        let is_needed = printers.iter().any(|&printer| Some(printer) == caller)
            || printers.iter().all(|printer| !calls.contains(printer))
            || self.has_a_repeat(&calls, caller);
        calls.extend(caller.filter(|_| is_needed));
        Some(Step { calls, time })
    }

    /// The calls that come between one output and the next.
    fn preparing(&self, time: RangeInclusive<usize>, earlier_calls: usize) -> Option<Step> {
        let all = &self.log.calls;
        let mut calls = self.within(&time);
        let Some(&first) = calls.first() else {
            // The work is then done by the call that prints, or by one that made that.
            let chain: Vec<usize> = self.chain(self.log.doer_at(*time.end())?).collect();
            let begun =
                chain.iter().take_while(|&&call| time.contains(&all[call].time.start)).count();
            return Some(Step { calls: chain.into_iter().take(begun + 1).collect(), time });
        };
        // One that sorts and then prints begins in this time, and ends later.
        let caller = all[first].caller;
        let is_needed = |&caller: &usize| {
            time.contains(&all[caller].time.start) || self.has_a_repeat(&calls, Some(caller))
        };
        let caller = caller.filter(is_needed);

        let calls_of =
            |function| calls.iter().copied().filter(move |&it| all[it].function == function);
        let repeated = calls.iter().find(|&&call| calls_of(all[call].function).nth(1).is_some());
        if let Some(&repeated) = repeated
            && earlier_calls > 0
            && let Some(shown) = calls_of(all[repeated].function).nth(earlier_calls)
        {
            calls.retain(|call| !(repeated..shown).contains(call));
        }
        calls.extend(caller);
        Some(Step { calls, time })
    }

    /// The calls that begin and end in this time.
    fn within(&self, time: &RangeInclusive<usize>) -> BTreeSet<usize> {
        let calls = self.log.calls.iter().enumerate();
        let inside =
            calls.filter(|(_, it)| time.contains(&it.time.start) && time.contains(&it.time.end));
        inside.map(|(index, _)| index).collect()
    }

    /// A call, the one that made it, and so on.
    fn chain(&self, call: usize) -> impl Iterator<Item = usize> {
        successors(Some(call), |&call| self.log.calls[call].caller)
    }

    /// A function that is called several times may be right, and be called wrongly. So its caller goes with it.
    fn with_repeaters(&self, call: usize) -> BTreeSet<usize> {
        let caller = |&call: &usize| self.log.calls[call].caller.filter(|_| self.is_repeated(call));
        successors(Some(call), caller).collect()
    }

    fn is_repeated(&self, call: usize) -> bool {
        let function = self.log.calls[call].function;
        self.log.calls.iter().any(|it| it.function == function && it.earlier_calls > 0)
    }

    /// Whether this caller has made two of these calls to one function.
    fn has_a_repeat(&self, calls: &BTreeSet<usize>, caller: Option<usize>) -> bool {
        let mut seen = BTreeSet::new();
        let mut its_calls =
            calls.iter().map(|&call| &self.log.calls[call]).filter(|it| it.caller == caller);
        its_calls.any(|call| !seen.insert(call.function))
    }

    fn printers(&self, time: &RangeInclusive<usize>) -> impl Iterator<Item = usize> {
        self.log
            .prints()
            .filter(|print| time.contains(print))
            .filter_map(|print| self.log.doer_at(print))
    }

    /// After its last input, a program goes on to free its memory. The step ends with the call that prints last,
    /// or if none does, with the first that comes after `start`.
    fn end_before_tidying(&self, time: &RangeInclusive<usize>, start: usize) -> usize {
        if *time.end() < self.log.end {
            return *time.end();
        }
        let last_print = self.log.prints().rfind(|&print| print > start);
        let mut later = self.log.calls.iter().map(|call| &call.time).filter(|it| it.start >= start);
        match last_print {
            Some(print) => {
                later.find(|it| it.start < print && print <= it.end).map_or(print, |it| it.end)
            }
            None => later.next().map_or(*time.end(), |it| it.end),
        }
    }
}
