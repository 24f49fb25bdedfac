//! Words a verdict for the student.

use std::fmt::Write;

use super::excerpt::{indented, side_by_side};
use super::memory;
use crate::check::explain::shrink::SHRINK_LIMIT;
use crate::check::explain::verdict::{Failure, Leaks, Shrunk, Verdict};
use crate::output::message::counted;
use crate::process::ended::Ending;
use crate::process::limits::{MEMORY_LIMIT, OUTPUT_LIMIT, PROCESS_LIMIT};

/// The whole report. A paragraph is one line, which [`wrapped`] fits to a terminal.
pub fn report(verdict: &Verdict, reading: &str) -> String {
    [findings(verdict, reading), skills(verdict)].join("\n")
}

/// The failures or the pass, and any remarks. Each cause ends with `reading`, which says where to
/// read more, and may be empty.
pub fn findings(verdict: &Verdict, reading: &str) -> String {
    let mut parts: Vec<String> =
        verdict.failures.iter().map(|found| failure(verdict, found, reading)).collect();
    if verdict.passed() {
        let (cases, seed) = (counted(verdict.cases, "case"), verdict.seed);
        parts.push(format!("Passed all {cases} (seed {seed}).\n"));
    }
    parts.extend(verdict.remarks.iter().map(|remark| format!("{remark}\n")));
    parts.extend(verdict.review.iter().map(|review| format!("Review: {review}.\n")));
    parts.join("\n")
}

pub fn skills(verdict: &Verdict) -> String {
    let mut skills = String::from("Skills:\n");
    let width = verdict.skills.iter().map(|skill| skill.0.len()).max().unwrap_or(0);
    for &(skill, result) in &verdict.skills {
        let _ = writeln!(skills, "    {skill:width$}  {}", result_word(result));
    }
    match &verdict.leaks {
        Leaks::NotChecked => {}
        Leaks::None => skills += "Leaks: none found.\n",
        Leaks::Found(leak) => skills += &memory::leak(leak, &verdict.sources),
    }
    skills
}

pub fn result_word(result: Option<bool>) -> &'static str {
    match result {
        Some(true) => "passed",
        Some(false) => "failed",
        None => "not checked",
    }
}

/// What kind of failure it was, in a few words.
pub fn fault(failure: &Failure) -> String {
    match failure.seen.ending {
        _ if failure.obstacle.is_some() => "a part that the assignment asks for is missing".into(),
        _ if failure.seen.finding.is_some() => "a sanitizer found an error".into(),
        Ending::Exited(status) if status.success() && failure.mismatch.is_none() => {
            "undefined behaviour".into()
        }
        Ending::Exited(status) if status.success() => "wrong answer".into(),
        Ending::Exited(status) => format!("the program crashed or gave up ({status})"),
        Ending::TimedOut | Ending::Stalled => {
            format!("time-out after {} s", failure.time_limit.as_secs_f64())
        }
        Ending::Flooded => format!("endless output (over {} MiB)", OUTPUT_LIMIT >> 20),
        Ending::OutOfMemory => format!("too much memory (over {} GiB)", MEMORY_LIMIT >> 30),
        Ending::Swarmed => format!("too many processes (over {PROCESS_LIMIT})"),
    }
}

pub fn failure(verdict: &Verdict, failure: &Failure, reading: &str) -> String {
    let Failure { number, name, seen, .. } = failure;
    let mut parts = vec![format!("Failed case {number} ({name}): {}.\n", fault(failure))];
    if !failure.is_unfinished() {
        parts.extend(evidence(verdict, failure));
    } else if failure.causes.is_empty() && failure.obstacle.is_none() {
        parts.extend(failure.mismatch.iter().map(side_by_side));
        let start = Vec::from_iter(seen.stdout.lines().take(3)).join("\n");
        parts.push(format!(
            "The program read none of its input. Its output starts:\n{}",
            indented(&start, true).0
        ));
    }
    parts.extend(failure.sight.iter().map(|sight| sight.text.clone()));
    parts.extend(failure.obstacle.iter().map(|obstacle| format!("{obstacle}\n")));
    for cause in &failure.causes {
        parts.push(format!("Likely cause: {}{reading}\n", cause.text));
    }
    if failure.is_unfinished() && failure.obstacle.is_none() {
        parts
            .push(format!("The next step is the skill \"{}\".\n", verdict.skills[failure.skill].0));
    }
    parts.join("\n")
}

/// The input, and what the program did with it.
fn evidence(verdict: &Verdict, failure: &Failure) -> Vec<String> {
    let heading = match failure.shrunk {
        Shrunk::NotAtAll => "The input".to_string(),
        Shrunk::Fully => "The smallest failing input found".to_string(),
        Shrunk::UntilTimeRanOut => {
            format!("The smallest failing input found in {} s", SHRINK_LIMIT.as_secs())
        }
        Shrunk::NotRepeatably => "The input (smaller ones do not fail every time)".to_string(),
    };
    let (seen, (shown, is_whole)) = (&failure.seen, indented(&failure.input, false));
    let keeps = if is_whole { "" } else { "--save FILE keeps all of it.\n" };
    let mut parts = vec![format!("{heading}:\n{shown}{keeps}")];
    parts.extend(failure.illustration.iter().map(|drawing| format!("{}\n", drawing.trim_end())));
    parts.extend(failure.mismatch.iter().map(side_by_side));
    if !seen.stdout.is_empty() {
        parts.push(format!("The program printed:\n{}", indented(&seen.stdout, true).0));
    } else if seen.finished() && seen.observed.is_empty() {
        parts.push("The program printed nothing.\n".into());
    }
    if let Some(finding) = &seen.finding {
        parts.push(memory::error(finding, &verdict.sources));
    } else if let errors = seen.stderr.trim_end()
        && !errors.is_empty()
    {
        let last = errors.rmatch_indices('\n').nth(9).map_or(errors, |(at, _)| &errors[at + 1..]);
        parts.push(format!("On standard error:\n{}", indented(last, true).0));
    }
    if seen.ending == Ending::Stalled {
        parts.push("The program was not computing, but asleep or waiting for something.\n".into());
    }
    parts
}

/// The text with its paragraphs broken to fit 80 columns. Indented lines are left alone.
pub fn wrapped(text: &str) -> String {
    let mut fitted = String::new();
    for mut line in text.lines() {
        while !line.starts_with(' ')
            && let Some((edge, _)) = line.char_indices().nth(80)
            && let Some(space) = line[..edge].rfind(' ')
        {
            fitted.extend([&line[..space], "\n"]);
            line = line[space..].trim_start();
        }
        fitted.extend([line, "\n"]);
    }
    fitted
}
