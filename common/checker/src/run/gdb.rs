//! What gdb is asked to follow in a run, and what it found. `gdb/follow.py` does the work.

use serde_json::{Value, json};

use crate::process::text::visible;

/// The script that gdb runs, and the module that it imports.
pub const SCRIPT: (&str, &str) = ("checker__follow.py", include_str!("gdb/follow.py"));
pub const MODULE: (&str, &str) = ("values.py", include_str!("gdb/values.py"));

/// A call to follow. The times are those of the [`CallLog`](super::calls::CallLog).
pub struct Request {
    pub start: usize,
    /// When we begin to follow each line.
    pub detail_from: usize,
    /// When the step that went wrong begins and ends.
    pub step_start: usize,
    pub step_end: usize,
    /// When it returns, or when we have seen enough.
    pub end: usize,
    pub ending: CallEnding,
    /// Its function's lines, and the number of the first.
    pub lines: Vec<String>,
    pub first_line: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum CallEnding {
    Returns,
    /// The program crashes or exits during it.
    ProgramEnds,
    /// The program had to be stopped during it.
    Stopped,
    /// It goes on calling, until the stack runs out or the program is stopped.
    Recursion,
}

/// The script's input.
pub fn as_json(requests: &[&Request]) -> String {
    let object = |request: &&Request| {
        json!({
            "start": request.start,
            "detail_from": request.detail_from,
            "step_start": request.step_start,
            "step_end": request.step_end,
            "end": request.end,
            "returns": request.ending == CallEnding::Returns,
            "is_endless": matches!(request.ending, CallEnding::Stopped | CallEnding::Recursion),
            "lines": request.lines,
            "first_line": request.first_line,
        })
    };
    Value::from_iter(requests.iter().map(object)).to_string()
}

/// What happened in one call, and in any that it made of the same function.
#[derive(Clone, Default)]
pub struct Steps {
    pub arguments: Vec<Variable>,
    pub visits: Vec<Visit>,
    /// How many of the visits began before the request's `step_start`, and before its `step_end`.
    pub visits_before: usize,
    pub visits_by_the_end: usize,
    /// Whether the visits are those of several calls.
    pub is_recursive: bool,
    /// The lines that have code, and never ran.
    pub unrun: Vec<usize>,
    /// The lines that also ran at times when we were not looking.
    pub passed_over: Vec<usize>,
    pub has_returned: bool,
    /// The value that it returned, if that is one that we show.
    pub returned: Option<String>,
    /// The line that it was on when the program ended.
    pub last_line: Option<Visit>,
}

/// One run of a line. A loop that is all on one line has a visit for each iteration.
#[derive(Clone)]
pub struct Visit {
    pub line: usize,
    /// Whether steps were passed over just before this one.
    pub is_after_a_gap: bool,
    pub changed: Vec<Variable>,
    /// What else the line names.
    pub unchanged: Vec<Variable>,
}

/// A variable, or an expression such as `words[mid]`, with its value as a report shows it.
#[derive(Clone)]
pub struct Variable {
    pub name: String,
    pub value: String,
}

/// Reads the script's output, which has an entry for each request. It is `null` if that call never began.
pub fn read_steps(text: &str) -> Vec<Option<Steps>> {
    let calls: Value = serde_json::from_str(text).unwrap_or_default();
    let steps = |call: &Value| {
        call.is_object().then(|| Steps {
            arguments: variables(&call["arguments"]),
            visits: items(&call["visits"]).filter_map(visit).collect(),
            visits_before: number(&call["visits_before"]).unwrap_or(0),
            visits_by_the_end: number(&call["visits_by_the_end"]).unwrap_or(usize::MAX),
            is_recursive: call["is_recursive"] == true,
            has_returned: call["has_returned"] == true,
            unrun: items(&call["unrun"]).filter_map(number).collect(),
            passed_over: items(&call["passed_over"]).filter_map(number).collect(),
            returned: call["returned"].as_str().map(visible),
            last_line: visit(&call["last_line"]),
        })
    };
    items(&calls).map(steps).collect()
}

fn visit(object: &Value) -> Option<Visit> {
    Some(Visit {
        line: number(&object["line"])?,
        is_after_a_gap: object["is_after_a_gap"] == true,
        changed: variables(&object["changed"]),
        unchanged: variables(&object["unchanged"]),
    })
}

fn variables(pairs: &Value) -> Vec<Variable> {
    let text = |value: &Value| value.as_str().map(visible);
    items(pairs)
        .filter_map(|pair| Some(Variable { name: text(&pair[0])?, value: text(&pair[1])? }))
        .collect()
}

fn items(array: &Value) -> impl Iterator<Item = &Value> {
    array.as_array().into_iter().flatten()
}

fn number(value: &Value) -> Option<usize> {
    value.as_u64()?.try_into().ok()
}
