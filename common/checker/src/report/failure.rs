//! Words one failure.

use common::counted;

use super::excerpt::{self, side_by_side};
use super::listing::listing;
use super::parts::{Report, Tone};
use super::{files, lines, memory};
use crate::explain::verdict::{Failure, Shrunk, Verdict};
use crate::judge::mismatch::Excuse;
use crate::judge::pace::SHRINKING_TIME;
use crate::process::ended::{Ending, windows_crash};
use crate::process::limits::{MEMORY_LIMIT, OUTPUT_LIMIT, PROCESS_LIMIT};
use crate::process::text::has_unseen_bytes;

const EXTRA_LINES: &str = "Every right answer for this input is there, in order. The fault is the \
    extra lines. Take them out, or print them to standard error.\n";
const LINE_ENDS: &str = "Every character is right, and only the line ends differ. Look at where you \
    print a newline.\n";
const PLAIN_BUILD: &str = "This case passes with our sanitizers, and fails in a plain build like \
    your own.";
const ABOUT_STRCMP: &str = " C promises only the sign of what strcmp returns, though with a \
    sanitizer it is always -1, 0 or 1.";

/// What kind of failure it was, in a few words.
pub fn fault(failure: &Failure) -> String {
    let build = if failure.is_plain { " in a plain build" } else { "" };
    format!("{}{build}", kind(failure))
}

fn kind(failure: &Failure) -> String {
    if let Some(in_brief) = failure.mismatch.as_ref().and_then(|wrong| wrong.obstacle) {
        return in_brief.into();
    }
    if failure.missing_return.is_some() {
        return "a missing return".into();
    }
    if failure.result.was_refused {
        return "the sandbox refused a file".into();
    }
    if failure.result.sanitizer_report.is_some() {
        return "a sanitizer found an error".into();
    }
    match failure.result.ending {
        Ending::Exited(status) if !status.success() => {
            match status.code().and_then(windows_crash) {
                Some(how) => format!("the program crashed: {how} ({status})"),
                None => format!("the program crashed or gave up ({status})"),
            }
        }
        Ending::Exited(_) if failure.excuse() == Some(Excuse::ExtraLines) => "extra lines".into(),
        Ending::Exited(_) if failure.excuse() == Some(Excuse::LineEnds) => "wrong line ends".into(),
        Ending::Exited(_) if failure.mismatch.is_some() => "wrong answer".into(),
        Ending::Exited(_) if failure.is_undefined => "undefined behaviour".into(),
        Ending::Exited(_) => failure.inspection.fault.unwrap_or("a rule is broken").into(),
        Ending::TimedOut | Ending::Stalled => {
            let why =
                if failure.is_slowed_by_stderr() { ", printing on standard error" } else { "" };
            format!("time-out after {} s{why}", failure.time_limit.as_secs_f64())
        }
        Ending::Flooded => format!("endless output (over {} MiB)", OUTPUT_LIMIT >> 20),
        Ending::OutOfMemory => format!("too much memory (over {} GiB)", MEMORY_LIMIT >> 30),
        Ending::Swarmed => format!("too many processes (over {PROCESS_LIMIT})"),
    }
}

/// The evidence comes first, and a hint last, which ends with `reading`. The listing of the student's functions
/// takes what is left of `room` lines.
pub fn describe(failure: &Failure, verdict: &Verdict, reading: &str, room: usize) -> Report {
    let Failure { number, name, inspection, .. } = failure;
    let mut report =
        Report::of(Tone::Bad, format!("Failed case {number} ({name}): {}.\n", fault(failure)));
    if let Some(obstacle) = failure.obstacle() {
        report.paragraph(format!("{obstacle}\n"));
        return report;
    }
    report.paragraph(the_input(failure));
    let mut evidence: Vec<String> =
        failure.illustration.iter().map(|it| format!("{}\n", it.trim_end())).collect();
    evidence.extend(what_it_did(failure));
    evidence.extend(files::paragraph(&failure.result, &verdict.sources));
    evidence.push(inspection.text.clone());
    evidence.into_iter().for_each(|text| report.paragraph(text));

    let advice = advice(failure, verdict, reading);
    let taken = report.line_count()
        + where_to_look(failure, verdict, true).line_count()
        + advice.line_count();
    let crash = failure.result.sanitizer_report.as_ref().and_then(|report| report.places.first());
    let listing = listing(&failure.trace, crash, room.saturating_sub(taken + 3));
    report.paragraph(where_to_look(failure, verdict, listing.marks_the_crash));
    report.paragraph(listing.report);
    report.paragraph(advice);
    report
}

/// The paragraphs that follow the evidence.
fn advice(failure: &Failure, verdict: &Verdict, reading: &str) -> Report {
    let mut advice = Report::default();
    if let Some(subject) = failure.subject {
        let skill = failure.skill.0;
        advice
            .paragraph(format!("This case tests {subject}, which is marked under \"{skill}\".\n"));
    }
    if failure.is_plain {
        let uses_strcmp = verdict.sources.iter().any(|file| file.text().contains("strcmp"));
        advice.paragraph(format!("{PLAIN_BUILD}{}\n", if uses_strcmp { ABOUT_STRCMP } else { "" }));
    }
    let mut last =
        failure.hint.map_or(String::new(), |hint| format!("Hint: {}{reading}\n", hint.text));
    let mut simpler = verdict.skills.iter().take_while(|&&skill| skill != failure.skill);
    if failure.is_unfinished() && simpler.all(|&skill| !verdict.result(skill).is_lost()) {
        last += &format!("The next step is the skill \"{}\".\n", failure.skill.0);
    }
    advice.paragraph(last);
    advice
}

fn the_input(failure: &Failure) -> String {
    let heading = match failure.shrunk {
        Shrunk::NotAtAll => "The input".to_string(),
        Shrunk::ToAnExample => "An input that shows it".to_string(),
        Shrunk::Fully => "The smallest failing input found".to_string(),
        Shrunk::UntilTimeRanOut => {
            format!("The smallest failing input found in {} s", SHRINKING_TIME.as_secs())
        }
        Shrunk::NotRepeatably => "The input (smaller ones do not fail every time)".to_string(),
    };
    if let Some(described) = &failure.described_input {
        return format!("{heading}:\n{described}");
    }
    let shown = excerpt::of_input(&failure.input.stdin);
    let advice = if shown.is_whole { "" } else { "--save FILE keeps all of it.\n" };
    format!("{heading}:\n{}{advice}", shown.text)
}

/// Paragraphs on what the program printed, and how it ended.
fn what_it_did(failure: &Failure) -> Vec<String> {
    let result = &failure.result;
    let mut parts = Vec::new();
    let mut mismatch = failure.mismatch.as_ref();
    if mismatch.take_if(|_| failure.excuse() == Some(Excuse::ExtraLines)).is_some() {
        parts.push(EXTRA_LINES.into());
    }
    if mismatch.take_if(|_| failure.excuse() == Some(Excuse::LineEnds)).is_some() {
        parts.push(LINE_ENDS.into());
    }
    parts.extend(mismatch.map(side_by_side));
    let actual = mismatch.and_then(|wrong| wrong.actual.as_ref());
    let hides_a_byte = |actual: &str| has_unseen_bytes(&result.stdout) && !has_unseen_bytes(actual);
    let is_quoted = actual.is_some_and(|actual| !actual.is_empty() && !hides_a_byte(actual));
    if result.is_stdout_cut {
        parts.push(format!("The program printed:\n{}", excerpt::of_endless_output(&result.stdout)));
    } else if !result.stdout.is_empty() && !is_quoted {
        parts.push(format!("The program printed:\n{}", excerpt::of_output(&result.stdout)));
    } else if result.stdout.is_empty() && result.succeeded() && result.harness_log.is_empty() {
        parts.push("The program printed nothing on standard output.\n".into());
    }
    if failure.trace.lost_output > 0 {
        parts.push(format!(
            "The last {} that the program printed never came out. C holds output back until \
             fflush or a normal end.\n",
            counted(failure.trace.lost_output, "byte")
        ));
    }
    let errors = result.stderr.trim_end();
    if result.sanitizer_report.is_none() && !errors.is_empty() {
        parts.push(format!("On standard error:\n{}", excerpt::of_errors(errors)));
    }
    if failure.is_slowed_by_stderr() {
        parts.push(format!(
            "In that time the program printed {} MiB on standard error. That is no fault, but it takes \
             time. Take that printing out, and check again.\n",
            result.stderr_size >> 20
        ));
    }
    if failure.ignores_its_input() {
        parts.push("The program read none of its input.\n".into());
    }
    if result.ending == Ending::Stalled {
        parts.push("The program was not computing, but asleep or waiting for something.\n".into());
    }
    parts
}

/// Paragraphs on the lines that a sanitizer or the compiler points to. The line of a crash is quoted,
/// unless it `is_listed` below.
fn where_to_look(failure: &Failure, verdict: &Verdict, is_listed: bool) -> Report {
    let sources = &verdict.sources;
    // What follows from a value that we made up would only mislead.
    if let Some(end) = &failure.missing_return {
        return lines::missing_return(end, sources);
    }
    let mut report = Report::default();
    if let Some(error) = &failure.result.sanitizer_report {
        report = memory::error(error, sources, is_listed);
    }
    // The warnings are about the whole program, so they are given once.
    if verdict.failures.first().is_some_and(|first| std::ptr::eq(first, failure)) {
        report.paragraph(lines::warnings(&verdict.likely_bugs, sources));
    }
    report
}
