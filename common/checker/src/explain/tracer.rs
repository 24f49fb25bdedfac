//! Traces a failure: finds the step that went wrong, and has gdb follow its functions.

use std::iter::once;

use anyhow::Result;
use which::which;

use super::step::{Step, Steps};
use super::trace::{GdbTrouble, MOST_ROWS, Trace, TracedCall};
use super::verdict::Failure;
use crate::build::calls::{Definition, Tracing, definitions};
use crate::build::program::Program;
use crate::gather::sources::SourceFile;
use crate::judge::hint::EXIT_CODE;
use crate::judge::inspector::{Focus, NamedCall};
use crate::judge::tester::Tester;
use crate::run::calls::{Call, CallLog};
use crate::run::gdb::{CallEnding, Request};
use crate::run::result::RunResult;

/// A report has room for no more functions than this.
const MOST_FUNCTIONS: usize = 6;
/// Our starters have this where a step is still to be written, and nothing else is then worth listing.
const MARK_OF_A_STUB: &str = "// Not used yet.";
/// An endless loop is followed for this many ticks. An endless recursion gets fewer, as a deep stack slows gdb.
const LOOP_TICKS: usize = 50_000;
const RECURSION_TICKS: usize = 200;

/// `fails` says whether a run fails the same case. Whatever goes wrong here costs only the trace, and
/// never the verdict.
pub fn trace(failure: &Failure, fails: &dyn Fn(&RunResult) -> bool, tester: &Tester) -> Trace {
    let Ok(Some((program, log))) = failing_run(failure, fails, tester) else {
        return Trace::default();
    };
    let sources = tester.runner.submission.sources;
    let definitions = definitions(sources);
    let mut listed: Vec<usize> = Vec::new();
    let mut calls = Vec::new();
    for step in wrong_steps(failure, &Steps { log: &log, definitions: &definitions }) {
        for call in step.calls.iter().map(|&index| &log.calls[index]) {
            if !listed.contains(&call.function) && listed.len() < MOST_FUNCTIONS {
                listed.push(call.function);
                let ending = ending_of(call, &step, failure, &log);
                calls.push(traced_call(call, &step, ending, &definitions[call.function], sources));
            }
        }
    }
    let is_a_stub =
        |call: &TracedCall| call.request.lines.iter().any(|line| line.ends_with(MARK_OF_A_STUB));
    if let Some(stub) = calls.iter().position(is_a_stub) {
        calls = vec![calls.swap_remove(stub)];
    }
    let gdb_trouble = follow(program, &mut calls, failure, tester);
    let printed = log.positions.last().map_or(0, |position| position.printed);
    let is_cut_short = !failure.result.finished() && !failure.result.is_stdout_cut;
    let lost_output =
        if is_cut_short { printed.saturating_sub(failure.result.stdout.len()) } else { 0 };
    Trace { calls, gdb_trouble, lost_output }
}

/// What first went wrong inside comes before any crash that it led to.
fn wrong_steps(failure: &Failure, steps: &Steps) -> Vec<Step> {
    if let Some(misreading) = steps.out_of_step(&failure.inspection.section_ends) {
        return vec![misreading];
    }
    let doubtful = failure.inspection.doubtful_step.iter().filter_map(|focus| steps.find(focus));
    let is_cut_short = !failure.result.succeeded() && failure.inspection.fault.is_none();
    if is_cut_short && let Some(last) = steps.last(failure.result.finished()) {
        return once(last).chain(doubtful).collect();
    }
    let focus = match &failure.inspection.focus[..] {
        _ if failure.hint == Some(EXIT_CODE) => &[Focus::CallAlone(NamedCall::first("main"))],
        [] => &[Focus::Answering(0..usize::MAX)],
        focus => focus,
    };
    focus.iter().filter_map(|focus| steps.find(focus)).chain(doubtful).collect()
}

/// Gives each call its values, or says why not.
fn follow(
    program: Program,
    calls: &mut [TracedCall],
    failure: &Failure,
    tester: &Tester,
) -> Option<GdbTrouble> {
    if calls.is_empty() {
        return None;
    }
    let Ok(gdb) = which("gdb") else { return Some(GdbTrouble::NotInstalled) };
    let requests: Vec<&Request> = calls.iter().map(|call| &call.request).collect();
    let job = tester.pace.job_in_gdb(failure.input.clone());
    match tester.runner.follow(program, &gdb, &requests, &job) {
        Ok(found) => {
            calls.iter_mut().zip(found).for_each(|(call, steps)| call.steps = steps);
            None
        }
        Err(error) => Some(GdbTrouble::Failed(format!("{error:#}"))),
    }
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

/// How a call ends, and the time at which we leave it.
fn ending_of(call: &Call, step: &Step, failure: &Failure, log: &CallLog) -> (CallEnding, usize) {
    let after = |ticks: usize| call.time.end.min(call.time.start.max(*step.time.start()) + ticks);
    if call.has_returned {
        (CallEnding::Returns, call.time.end)
    } else if log.is_deep_in_recursion() {
        (CallEnding::Recursion, after(RECURSION_TICKS))
    } else if failure.result.was_stopped() {
        (CallEnding::Stopped, after(LOOP_TICKS))
    } else {
        (CallEnding::ProgramEnds, call.time.end)
    }
}

fn traced_call(
    call: &Call,
    step: &Step,
    (ending, end): (CallEnding, usize),
    Definition { file, function }: &Definition,
    sources: &[SourceFile],
) -> TracedCall {
    let text = sources[*file].text();
    let lines = text.lines().take(function.last_line).skip(function.first_line - 1);
    let lines: Vec<String> = lines.map(String::from).collect();
    let start = call.time.start;
    let step_start = start.max(step.time.start() - 1);
    TracedCall {
        function: function.name.clone(),
        file: sources[*file].name.clone(),
        is_a_caller: if start < step_start {
            call.caller.is_none()
        } else {
            step.time.end() < &end
        },
        request: Request {
            start,
            // A long function is followed closely only from the step on.
            detail_from: if lines.len() > MOST_ROWS { step_start } else { start },
            step_start,
            step_end: end.min(*step.time.end()),
            end,
            ending,
            lines,
            first_line: function.first_line,
        },
        steps: None,
    }
}
