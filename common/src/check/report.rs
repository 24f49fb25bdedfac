//! Explains a failure to the student.

use std::io::{self, Write};
use std::time::Duration;

use super::judge::{Failure, Fault};
use super::process::OUTPUT_LIMIT;
use super::shrink::{Shrunk, TIME_LIMIT};
use super::{Case, Mismatch};
use crate::{Output, counted, shortened};

const MOST_LINES: usize = 40;

pub(super) fn failure(
    name: &str,
    passed: usize,
    case: &impl Case,
    failure: &Failure,
    shrunk: Shrunk,
    timeout: Duration,
) -> io::Result<()> {
    let fault = match failure.fault {
        Fault::WrongAnswer => "wrong answer".to_string(),
        Fault::Crash(status) => format!("the program crashed or gave up ({status})"),
        Fault::Sanitizer => "a sanitizer found an error".to_string(),
        Fault::TimeOut => format!("time-out after {} s", timeout.as_secs_f64()),
        Fault::EndlessOutput => format!("endless output (over {} MiB)", OUTPUT_LIMIT >> 20),
    };
    writeln!(Output, "Failed case {} ({name}): {fault}.", passed + 1)?;
    let heading = match shrunk {
        Shrunk::Fully => "The smallest failing input found".to_string(),
        Shrunk::UntilTimeRanOut => {
            format!("The smallest failing input found in {} s", TIME_LIMIT.as_secs())
        }
        Shrunk::NotRepeatably => "The input (smaller ones do not fail every time)".to_string(),
    };
    let input = case.input();
    writeln!(Output, "\n{heading}:\n{}", indented(input.lines()))?;
    if input.lines().count() > MOST_LINES {
        writeln!(Output, "--save FILE keeps all of it.")?;
    }
    if let Some(illustration) = case.illustration() {
        writeln!(Output, "\n{}", illustration.trim_end())?;
    }
    if let Some(mismatch) = &failure.mismatch {
        writeln!(Output, "\n{}", side_by_side(mismatch))?;
    }
    if !failure.stderr.trim().is_empty() {
        writeln!(Output, "\nOn standard error:\n{}", error_lines(&failure.stderr))?;
    }
    Ok(())
}

/// Both lines, from a little before their first difference.
fn side_by_side(Mismatch { question, expected, actual }: &Mismatch) -> String {
    let pairs = expected.iter().zip(actual).flat_map(|(a, b)| a.chars().zip(b.chars()));
    let same = pairs.take_while(|(a, b)| a == b).count();
    let skipped = if same < 80 { 0 } else { same - 20 };
    let show = |line: &Option<String>| match line {
        Some(line) => {
            format!("\"{}\"", shortened(&String::from_iter(line.chars().skip(skipped)), 90))
        }
        None => "the end of the output".to_string(),
    };
    let from =
        if skipped > 0 { format!(", from character {}", skipped + 1) } else { String::new() };
    format!(
        "The first wrong answer is for {question}{from}:\n    expected: {}\n    actual:   {}",
        show(expected),
        show(actual)
    )
}

/// The useful lines of a sanitizer's report, or else the last lines written.
pub(super) fn error_lines(stderr: &str) -> String {
    let lines = stderr.trim_end().lines();
    if stderr.contains("Sanitizer") || stderr.contains(": runtime error: ") {
        let useful: Vec<String> = lines.filter_map(sanitizer_line).take(14).collect();
        return indented(useful.iter().map(String::as_str));
    }
    let earlier = lines.clone().count().saturating_sub(10);
    indented(lines.skip(earlier))
}

/// Keeps what went wrong and the student's own stack frames, and drops registers and addresses.
fn sanitizer_line(line: &str) -> Option<String> {
    let has = |signs: &[&str]| signs.iter().any(|sign| line.contains(sign));
    if line.trim_start().starts_with('#') {
        let foreign = has(&["libsanitizer", "compiler-rt", "__libc_", "sysdeps/", "+0x"]);
        return line
            .split_once(" in ")
            .filter(|_| !foreign)
            .map(|(_, frame)| format!("  in {frame}"));
    }
    let signs = [
        "runtime error",
        "ERROR: ",
        "rss limit",
        " of size ",
        "is located",
        "Hint: ",
        "by thread",
        "leak of",
        "<== Memory",
    ];
    if !has(&signs) {
        return None;
    }
    let text = if line.starts_with("==") { line.splitn(3, "==").last()? } else { line };
    let text = [" on 0x", " on address", " on unknown address", " at 0x"]
        .iter()
        .fold(text, |text, noise| text.split(noise).next().unwrap_or(text));
    let words =
        text.split_whitespace().map(|word| if word.starts_with("0x") { "it" } else { word });
    let words: Vec<&str> =
        words.filter(|&word| !word.starts_with("[0x") && word != "Address").collect();
    Some(words.join(" "))
}

fn indented<'a>(mut lines: impl Iterator<Item = &'a str>) -> String {
    let show = |line: &str| match line {
        "" => "    (empty line)".to_string(),
        _ => format!("    {}", shortened(&line.replace('\t', "    "), 160)),
    };
    let mut shown: Vec<String> = lines.by_ref().take(MOST_LINES).map(show).collect();
    if let more @ 1.. = lines.count() {
        shown.push(format!("    … and {}", counted(more, "more line")));
    }
    shown.join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sanitizer_report_is_cut_to_what_a_student_can_use() {
        let report = "\
==7==ERROR: AddressSanitizer: heap-use-after-free on address 0x60 at pc 0x55 bp 0x7f
READ of size 1 at 0x60 thread T0
    #0 0x55 in print_word mine.c:35
    #1 0x7f in __libc_start_main_impl ../csu/libc-start.c:360
Shadow bytes around the buggy address:";
        let useful = "    ERROR: AddressSanitizer: heap-use-after-free\n    READ of size 1\n      in print_word mine.c:35";
        assert_eq!(error_lines(report), useful);
    }

    #[test]
    fn a_late_difference_is_still_shown() {
        let line = |end| Some("a".repeat(500) + end);
        let shown = side_by_side(&Mismatch {
            question: "q".into(),
            expected: line("x"),
            actual: line("y"),
        });
        assert!(
            shown.contains("from character 481")
                && shown.contains("ax\"")
                && shown.contains("ay\"")
        );
    }
}
