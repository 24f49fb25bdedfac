//! Words one failure.

use super::excerpt::{self, side_by_side};
use super::{lines, memory};
use crate::explain::verdict::{Failure, Shrunk, SkillResult, Verdict};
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
    if failure.obstacle.is_some() {
        return "a part that the assignment asks for is missing".into();
    }
    if failure.seen.finding.is_some() {
        return "a sanitizer found an error".into();
    }
    match failure.seen.ending {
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
        Ending::Exited(_) => failure.fault_inside().unwrap_or("a rule is broken").into(),
        Ending::TimedOut | Ending::Stalled => {
            format!("time-out after {} s", failure.time_limit.as_secs_f64())
        }
        Ending::Flooded => format!("endless output (over {} MiB)", OUTPUT_LIMIT >> 20),
        Ending::OutOfMemory => format!("too much memory (over {} GiB)", MEMORY_LIMIT >> 30),
        Ending::Swarmed => format!("too many processes (over {PROCESS_LIMIT})"),
    }
}

/// The evidence comes first, and a guess last. Each cause ends with `reading`.
pub fn describe(failure: &Failure, verdict: &Verdict, reading: &str) -> String {
    let Failure { number, name, .. } = failure;
    let mut parts = vec![format!("Failed case {number} ({name}): {}.\n", fault(failure))];
    parts.extend(failure.obstacle.iter().map(|obstacle| format!("{obstacle}\n")));
    parts.push(the_input(failure));
    parts.extend(failure.illustration.iter().map(|drawing| format!("{}\n", drawing.trim_end())));
    parts.extend(what_it_did(failure));
    // What first went wrong comes before the crash that it led to.
    let mut sight = failure.sight.as_ref().filter(|sight| !sight.text.is_empty());
    parts.extend(sight.take_if(|sight| sight.fault.is_some()).map(|sight| sight.text.clone()));
    parts.extend(where_to_look(failure, verdict));
    parts.extend(sight.map(|sight| sight.text.clone()));
    if failure.is_plain {
        let uses_strcmp = verdict.sources.iter().any(|file| file.mentions("strcmp"));
        parts.push(format!("{PLAIN_BUILD}{}\n", if uses_strcmp { ABOUT_STRCMP } else { "" }));
    }
    for mistake in &failure.causes {
        parts.push(format!("Likely cause: {}{reading}\n", mistake.cause));
    }
    let mut text = parts.join("\n");
    let mut simpler = verdict.skills.iter().take_while(|&&skill| skill != failure.skill);
    let is_next = simpler.all(|&skill| verdict.result(skill) != SkillResult::Failed);
    if failure.is_unfinished() && failure.obstacle.is_none() && is_next {
        text += &format!("The next step is the skill \"{}\".\n", failure.skill.0);
    }
    text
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
    let shown = excerpt::of_input(&failure.input.stdin);
    let advice = if shown.is_whole { "" } else { "--save FILE keeps all of it.\n" };
    format!("{heading}:\n{}{advice}", shown.text)
}

/// Paragraphs on what the program printed, and how it ended.
fn what_it_did(failure: &Failure) -> Vec<String> {
    let seen = &failure.seen;
    let mut parts = Vec::new();
    // With an obstacle, no answer was to be expected.
    let mut mismatch = failure.mismatch.as_ref().filter(|_| failure.obstacle.is_none());
    if mismatch.take_if(|_| failure.excuse() == Some(Excuse::ExtraLines)).is_some() {
        parts.push(EXTRA_LINES.into());
    }
    if mismatch.take_if(|_| failure.excuse() == Some(Excuse::LineEnds)).is_some() {
        parts.push(LINE_ENDS.into());
    }
    parts.extend(mismatch.map(side_by_side));
    let actual = mismatch.and_then(|wrong| wrong.actual.as_ref());
    let hides_a_byte = |actual: &str| has_unseen_bytes(&seen.stdout) && !has_unseen_bytes(actual);
    let is_quoted = actual.is_some_and(|actual| !actual.is_empty() && !hides_a_byte(actual));
    if seen.is_stdout_cut {
        parts.push(format!("The program printed:\n{}", excerpt::of_endless_output(&seen.stdout)));
    } else if !seen.stdout.is_empty() && !is_quoted {
        parts.push(format!("The program printed:\n{}", excerpt::of_output(&seen.stdout)));
    } else if seen.stdout.is_empty() && seen.succeeded() && seen.observed.is_empty() {
        parts.push("The program printed nothing on standard output.\n".into());
    }
    let errors = seen.stderr.trim_end();
    if seen.finding.is_none() && !errors.is_empty() {
        parts.push(format!("On standard error:\n{}", excerpt::of_errors(errors)));
    }
    if failure.ignores_its_input() {
        parts.push("The program read none of its input.\n".into());
    }
    if seen.ending == Ending::Stalled {
        parts.push("The program was not computing, but asleep or waiting for something.\n".into());
    }
    parts
}

/// Paragraphs on the lines that a sanitizer, a stopped loop or the compiler points to.
fn where_to_look(failure: &Failure, verdict: &Verdict) -> Vec<String> {
    let sources = &verdict.sources;
    let mut parts = Vec::new();
    parts.extend(failure.seen.finding.iter().map(|finding| memory::error(finding, sources)));
    parts.extend(lines::stop(&failure.stopped_at, sources));
    // The warnings are about the whole program, so they are given once.
    if verdict.failures.first().is_some_and(|first| std::ptr::eq(first, failure)) {
        parts.extend(lines::warnings(&verdict.suspects, sources));
    }
    parts
}
