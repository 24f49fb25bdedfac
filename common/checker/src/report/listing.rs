//! Lists the student's functions, with the values of their variables beside the lines.

use super::notes;
use super::parts::{Report, Tone};
use crate::explain::trace::{GdbTrouble, MOST_ROWS, Trace, TracedCall};
use crate::gather::blanking::only_code;
use crate::gather::place::Place;
use crate::process::text::visible;
use crate::run::gdb::CallEnding;

/// Notes start in this column at the latest, if their line leaves room.
const LAST_COLUMN: usize = 56;
/// A note that would end past this column goes below its line.
const WIDTH: usize = 110;
/// Where room is short, a function is cut down to no fewer rows than these.
const FEWEST_ROWS: usize = 10;

#[derive(Default)]
pub struct Listing {
    pub report: Report,
    /// Whether it has the line of the crash.
    pub marks_the_crash: bool,
}

/// The step's functions. The longest are cut until they fit in `room` lines, if they can be.
pub fn listing(trace: &Trace, crash: Option<&Place>, room: usize) -> Listing {
    let with_rows = |count: usize| {
        let mut listing = Listing::default();
        for call in &trace.calls {
            let marked = crash.filter(|place| call.holds(place)).map(|place| place.line);
            listing.marks_the_crash |= marked.is_some();
            listing.report.push(function(call, count, marked));
        }
        listing.report.push(footer(trace));
        listing
    };
    let mut longest_first = (FEWEST_ROWS..=MOST_ROWS).rev().map(with_rows);
    longest_first
        .find(|it| it.report.line_count() <= room)
        .unwrap_or_else(|| with_rows(FEWEST_ROWS))
}

fn footer(trace: &Trace) -> String {
    match &trace.gdb_trouble {
        // Elsewhere we have never seen gdb follow a program.
        Some(GdbTrouble::NotInstalled) if cfg!(target_os = "linux") => {
            "Install gdb, and this report will show your variables' values beside the lines.\n"
                .into()
        }
        Some(GdbTrouble::Failed(why)) => {
            let why = if why.is_empty() { ".".into() } else { format!(": {}", visible(why)) };
            format!("There are no values beside the lines, as gdb could not follow this run{why}\n")
        }
        _ => String::new(),
    }
}

/// One line of a function, with any lone braces that follow it.
struct Row {
    line: usize,
    code: String,
    notes: Vec<String>,
}

/// A function with no more than `count` of its rows.
fn function(call: &TracedCall, count: usize, marked: Option<usize>) -> Report {
    let rows = rows(call);
    let steps = call.steps.as_ref();
    let marked = marked.or(steps.and_then(|steps| Some(steps.last_line.as_ref()?.line)));
    let shown = shown_lines(call, &rows, count, marked);
    let ending = match (call.request.ending, steps.and_then(|steps| steps.returned.as_ref())) {
        (_, Some(value)) => format!(", returned {value}"),
        (CallEnding::Stopped, _) => ", was still running when we stopped it".into(),
        _ => String::new(),
    };
    let is_in_part = call.is_a_caller && steps.is_some();
    let ending = if is_in_part { ending + ", in this step" } else { ending };
    let place = Place { file: call.file.clone(), line: call.request.first_line, column: None };
    let mut report = Report::from(format!("{}, at {place}{ending}:\n", visible(&call.function)));

    let start = |row: &Row| {
        let mark = if Some(row.line) == marked { '>' } else { ' ' };
        format!("  {mark} {:3} | {}", row.line, row.code)
    };
    let widths =
        rows.iter().filter(|row| !row.notes.is_empty()).map(|row| start(row).chars().count() + 3);
    let column = widths.filter(|&width| width <= LAST_COLUMN).max().unwrap_or(0);
    for group in rows.chunk_by(|a, b| !shown.contains(&a.line) && !shown.contains(&b.line)) {
        if shown.contains(&group[0].line) {
            let tone = if Some(group[0].line) == marked { Tone::Bad } else { Tone::Plain };
            report.push(Report::of(tone, with_notes(start(&group[0]), &group[0].notes, column)));
        } else if !is_in_part && group.iter().any(|row| !row.code.is_empty()) {
            report.push("        … some lines are left out\n");
        }
    }
    report
}

fn with_notes(start: String, notes: &[String], column: usize) -> String {
    if notes.is_empty() {
        return format!("{}\n", start.trim_end());
    }
    let notes = notes.join("; ");
    let beside = format!("{:column$}{notes}\n", start.clone() + "   ");
    if beside.chars().count() <= WIDTH {
        return beside;
    }
    let indent = WIDTH.saturating_sub(notes.chars().count()).clamp(14, column.max(14));
    format!("{start}\n{:indent$}{notes}\n", "")
}

/// Comments are left out, and a brace that stands alone joins the code above it.
fn rows(call: &TracedCall) -> Vec<Row> {
    let text = call.request.lines.join("\n");
    let blanked = only_code(&text);
    let mut rows: Vec<Row> = Vec::new();
    for (line, (written, code)) in
        (call.request.first_line..).zip(text.lines().zip(blanked.lines()))
    {
        let is_empty = code.trim().is_empty() && !written.trim_start().starts_with(['"', '#']);
        match rows.last_mut() {
            Some(above) if matches!(code.trim(), "{" | "}") && !above.code.is_empty() => {
                above.code += &format!(" {}", code.trim())
            }
            // A comment is no part of the code, but an empty line keeps its shape.
            _ if is_empty && !written.trim().is_empty() => {}
            _ => rows.push(Row { line, code: without_comment(written, code), notes: Vec::new() }),
        }
    }
    let Some(steps) = &call.steps else { return rows };
    let has_run = |row: &Row| {
        steps.unrun.contains(&row.line) || steps.visits.iter().any(|it| it.line == row.line)
    };
    for index in 0..rows.len() {
        let next_line = rows[index + 1..].iter().find(|row| has_run(row)).map(|row| row.line);
        rows[index].notes = notes::of_line(steps, rows[index].line, &rows[index].code, next_line);
    }
    if let Some(heading) = rows.first_mut() {
        heading.notes.splice(0..0, notes::arguments(steps));
    }
    rows
}

/// `code` is the same line with its comments and strings blanked out.
fn without_comment(line: &str, code: &str) -> String {
    let is_a_comment = |&(at, _): &(usize, &str)| {
        code[at..].trim().is_empty() && line[at + 1..].starts_with(['/', '*'])
    };
    let end = line.match_indices('/').find(is_a_comment).map_or(line.len(), |(at, _)| at);
    visible(line[..end].trim_end())
}

/// All the lines of a short function. A long one keeps its heading, and those nearest to what matters.
fn shown_lines(call: &TracedCall, rows: &[Row], count: usize, marked: Option<usize>) -> Vec<usize> {
    let mut lines: Vec<usize> = rows.iter().map(|row| row.line).collect();
    let mut visited: Vec<usize> =
        call.steps.iter().flat_map(|it| &it.visits).map(|it| it.line).collect();
    if let Some(steps) = call.steps.as_ref().filter(|_| call.is_a_caller) {
        // The line that was under way when the step began is a part of it.
        let from = steps.visits_before.saturating_sub(1);
        let in_the_step =
            visited.get(from..steps.visits_by_the_end.min(visited.len())).unwrap_or(&[]);
        if let (Some(&first), Some(&last)) = (in_the_step.iter().min(), in_the_step.iter().max()) {
            let heading = lines[0];
            lines.retain(|&line| {
                line == heading || Some(line) == marked || (first - 1..=last + 1).contains(&line)
            });
        }
    }
    // The program ended before it came to the lines below.
    if call.request.ending == CallEnding::ProgramEnds
        && let Some(last) = visited.iter().copied().chain(marked).max()
    {
        lines.retain(|&line| line <= last + 1);
    }
    // Lines count from the step onwards and then back from it, or else back from a crash.
    let early = match (&call.steps, call.request.ending) {
        (Some(steps), CallEnding::Returns) => steps.visits_before.min(visited.len()),
        _ => visited.len(),
    };
    visited[..early].reverse();
    visited.rotate_left(early);
    let centre = marked.or(visited.first().copied()).unwrap_or(0);
    // A line that did not run goes with the one above it.
    let turn = |line: usize| visited.iter().position(|&other| other == line || other + 1 == line);
    lines[1..].sort_by_key(|&line| {
        (Some(line) != marked, turn(line).unwrap_or(usize::MAX), line.abs_diff(centre))
    });
    lines.truncate(count);
    lines
}
