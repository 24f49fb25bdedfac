//! Words one failure.

use super::excerpt::{self, side_by_side};
use super::memory;
use crate::check::explain::verdict::{Failure, Shrunk, Verdict};
use crate::check::judge::pace::SHRINKING_TIME;
use crate::check::process::ended::{Ending, windows_crash};
use crate::check::process::limits::{MEMORY_LIMIT, OUTPUT_LIMIT, PROCESS_LIMIT};

/// How many lines are shown from the end of standard error, where a traceback has its message.
const LAST_ERRORS: usize = 10;

/// What kind of failure it was, in a few words.
pub fn fault(failure: &Failure) -> String {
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
        Ending::Exited(_) if failure.mismatch.is_some() => "wrong answer".into(),
        Ending::Exited(_) => "undefined behaviour".into(),
        Ending::TimedOut | Ending::Stalled => {
            format!("time-out after {} s", failure.time_limit.as_secs_f64())
        }
        Ending::Flooded => format!("endless output (over {} MiB)", OUTPUT_LIMIT >> 20),
        Ending::OutOfMemory => format!("too much memory (over {} GiB)", MEMORY_LIMIT >> 30),
        Ending::Swarmed => format!("too many processes (over {PROCESS_LIMIT})"),
    }
}

/// Each cause ends with `reading`.
pub fn describe(failure: &Failure, verdict: &Verdict, reading: &str) -> String {
    let Failure { number, name, .. } = failure;
    let mut parts = vec![format!("Failed case {number} ({name}): {}.\n", fault(failure))];
    if !failure.is_unfinished() {
        parts.push(the_input(failure));
        parts
            .extend(failure.illustration.iter().map(|drawing| format!("{}\n", drawing.trim_end())));
        parts.extend(failure.mismatch.iter().map(side_by_side));
        parts.extend(what_it_did(failure, verdict));
    } else if failure.ignores_its_input() && failure.obstacle.is_none() {
        parts.extend(failure.mismatch.iter().map(side_by_side));
        let start: Vec<&str> = failure.seen.stdout.lines().take(3).collect();
        let start = excerpt::of_output(&start.join("\n"));
        parts.push(format!("The program read none of its input. Its output starts:\n{start}"));
    }
    parts.extend(failure.sight.iter().map(|sight| sight.text.clone()));
    parts.extend(failure.obstacle.iter().map(|obstacle| format!("{obstacle}\n")));
    for mistake in &failure.causes {
        parts.push(format!("Likely cause: {}{reading}\n", mistake.cause));
    }
    if failure.is_unfinished() && failure.obstacle.is_none() {
        let skill = verdict.skills[failure.skill].name;
        parts.push(format!("The next step is the skill \"{skill}\".\n"));
    }
    parts.join("\n")
}

fn the_input(failure: &Failure) -> String {
    let heading = match failure.shrunk {
        Shrunk::NotAtAll => "The input".to_string(),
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
fn what_it_did(failure: &Failure, verdict: &Verdict) -> Vec<String> {
    let seen = &failure.seen;
    let mut parts = Vec::new();
    if !seen.stdout.is_empty() {
        parts.push(format!("The program printed:\n{}", excerpt::of_output(&seen.stdout)));
    } else if seen.finished() && seen.observed.is_empty() {
        parts.push("The program printed nothing.\n".into());
    }
    let errors: Vec<&str> = seen.stderr.trim_end().lines().collect();
    if let Some(finding) = &seen.finding {
        parts.push(memory::error(finding, &verdict.sources));
    } else if !errors.is_empty() {
        let last = errors[errors.len().saturating_sub(LAST_ERRORS)..].join("\n");
        parts.push(format!("On standard error:\n{}", excerpt::of_output(&last)));
    }
    if seen.ending == Ending::Stalled {
        parts.push("The program was not computing, but asleep or waiting for something.\n".into());
    }
    parts
}
