//! Traces a failure: finds the student's functions that bear on it, and has gdb follow them.

use anyhow::Result;
use which::which;

use super::focus::{Chooser, Chosen};
use super::hints::EXIT_CODE;
use super::verdict::Failure;
use crate::build::calls::{Definition, Tracing, definitions};
use crate::build::program::Program;
use crate::gather::place::Place;
use crate::gather::sources::SourceFile;
use crate::judge::inspector::Focus;
use crate::judge::tester::Tester;
use crate::run::calls::{Call, CallLog};
use crate::run::gdb::{CallEnding, Request, Steps};
use crate::run::result::RunResult;

/// A report has room for no more functions than this.
const MOST_FUNCTIONS: usize = 7;
/// A longer function is followed only from the part of the run that matters.
pub const MOST_ROWS: usize = 27;
/// An endless loop is followed for this many ticks. An endless recursion gets fewer, as a deep stack slows gdb.
const LOOP_TICKS: usize = 50_000;
const RECURSION_TICKS: usize = 200;
/// This part comes after all the output.
const THE_END: Focus = Focus::Output(usize::MAX..usize::MAX);

/// What the student's own functions did in a failing run.
#[derive(Default)]
pub struct Trace {
    /// The likeliest to hold the bug comes first.
    pub calls: Vec<TracedCall>,
    /// Whether gdb is installed.
    pub has_gdb: bool,
}

pub struct TracedCall {
    /// The names of the function and of its file.
    pub function: String,
    pub file: String,
    pub request: Request,
    /// What gdb found, if it ran.
    pub steps: Option<Steps>,
}

impl TracedCall {
    /// Whether this line is in its function.
    pub fn holds(&self, place: &Place) -> bool {
        let Request { first_line, lines, .. } = &self.request;
        place.file == self.file && (*first_line..first_line + lines.len()).contains(&place.line)
    }
}

/// `fails` says whether a run fails the same case. Whatever goes wrong here costs only the trace, and
/// never the verdict.
pub fn trace(failure: &Failure, fails: &dyn Fn(&RunResult) -> bool, tester: &Tester) -> Trace {
    let Ok(Some((program, log))) = failing_run(failure, fails, tester) else {
        return Trace::default();
    };
    let sources = tester.runner.submission.sources;
    let definitions = definitions(sources);
    let chosen = choose(failure, &Chooser::new(&log, &definitions));
    let unfinished = chosen.iter().filter(|it| !it.call.has_returned);
    let ticks = if log.is_deep_in_recursion() {
        Some(RECURSION_TICKS)
    } else {
        failure.result.was_stopped().then_some(LOOP_TICKS)
    };
    let stop = ticks.and_then(|ticks| unfinished.map(|it| it.from + ticks).max());
    let mut calls: Vec<TracedCall> = chosen
        .iter()
        .map(|it| traced_call(it, &definitions[it.call.function], stop, sources))
        .collect();

    let Ok(gdb) = which("gdb") else { return Trace { calls, has_gdb: false } };
    let requests: Vec<&Request> = calls.iter().map(|call| &call.request).collect();
    let job = tester.pace.job_in_gdb(failure.input.clone());
    let found = tester.runner.follow(program, &gdb, &requests, &job).unwrap_or_default();
    for (call, steps) in calls.iter_mut().zip(found) {
        call.steps = steps;
    }
    Trace { calls, has_gdb: true }
}

/// A traced build that fails as the program did, and its log. Sanitizers make gdb slow, so we go without
/// them where we can.
fn failing_run(
    failure: &Failure,
    fails: &dyn Fn(&RunResult) -> bool,
    tester: &Tester,
) -> Result<Option<(Program, CallLog)>> {
    let first = &failure.result;
    let job = tester.pace.job_with_additions(failure.input.clone());
    for tracing in [Tracing::Plain, Tracing::WithSanitizers] {
        if tracing == Tracing::Plain && first.sanitizer_report.is_some() {
            continue;
        }
        let Some(program) = tester.runner.traced(tracing) else { break };
        let (result, log) = tester.runner.log_calls(&program, &job)?;
        let ends_alike =
            result.finished() == first.finished() && result.was_stopped() == first.was_stopped();
        let has_right_answers = first.succeeded() && failure.mismatch.is_none();
        // The log slows a program down, so its time may run out before its stack does.
        let has_no_end =
            !first.finished() && log.as_ref().is_some_and(CallLog::is_deep_in_recursion);
        if has_no_end || ends_alike && (has_right_answers || fails(&result)) {
            return Ok(log.map(|log| (program, log)));
        }
    }
    Ok(None)
}

/// One call for each of the likeliest functions.
fn choose<'a>(failure: &Failure, chooser: &Chooser<'a>) -> Vec<Chosen<'a>> {
    let mut unfinished = chooser.unfinished();
    if failure.result.was_stopped() {
        // A short call may be under way by chance. The loop is in one of those that made it.
        unfinished.retain(|chosen| !chosen.call.is_one_of_many());
    }
    let gives_up = |call: &Call| chooser.only_exits(call);
    unfinished.retain(|chosen| !gives_up(chosen.call));
    let mut in_focus = if failure.hint == Some(EXIT_CODE) {
        chooser.in_focus(&THE_END)
    } else {
        chooser.in_each(&failure.inspection.focus)
    };
    if in_focus.is_empty() && unfinished.is_empty() {
        in_focus = chooser.in_focus(&Focus::Output(0..usize::MAX));
    }

    // What first went wrong comes before the crash that it led to.
    let lead = if failure.inspection.fault.is_some() { 1.min(in_focus.len()) } else { 0 };
    // A helper is seldom at fault by itself, so the call that made it goes with it.
    let helpers = unfinished.iter().take_while(|it| chooser.is_a_helper(it.call)).count();
    let mut callers = unfinished.split_off((helpers + 1).min(unfinished.len()));
    if !unfinished.is_empty() {
        // What went wrong may have been set up before, most likely by a call that has just returned.
        let returned = chooser.latest_returned();
        let latest = returned.iter().copied().take(1);
        if let Some(outermost) = callers.pop() {
            callers.extend(latest.chain([outermost]));
        } else if helpers > 0 {
            unfinished.splice(helpers..helpers, latest);
        }
        callers.extend(returned);
    }
    in_focus.splice(lead..lead, unfinished);
    let mut chosen: Vec<Chosen> = Vec::new();
    for candidate in in_focus.into_iter().chain(callers) {
        if !gives_up(candidate.call)
            && chosen.iter().all(|old| old.call.function != candidate.call.function)
        {
            chosen.push(candidate);
        }
    }
    chosen.truncate(MOST_FUNCTIONS);
    chosen
}

/// `stop` is the time at which we leave a run that has no end.
fn traced_call(
    chosen: &Chosen,
    definition: &Definition,
    stop: Option<usize>,
    sources: &[SourceFile],
) -> TracedCall {
    let Definition { file, function } = definition;
    let time = &chosen.call.time;
    let (ending, end) = if chosen.call.has_returned {
        (CallEnding::Returns, time.end)
    } else if let Some(stop) = stop {
        (CallEnding::Endless, time.end.min(stop))
    } else {
        (CallEnding::ProgramEnds, time.end)
    };
    let text = sources[*file].text();
    let lines = text.lines().take(function.last_line).skip(function.first_line - 1);
    let lines: Vec<String> = lines.map(String::from).collect();
    let detail_from = if lines.len() > MOST_ROWS { chosen.from } else { time.start };
    TracedCall {
        function: function.name.clone(),
        file: sources[*file].name.clone(),
        request: Request {
            start: time.start,
            detail_from,
            focus_from: chosen.from,
            end,
            ending,
            lines,
            first_line: function.first_line,
        },
        steps: None,
    }
}
