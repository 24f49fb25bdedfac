//! Decides whether one run of a program passed.

use std::process::ExitStatus;

use super::Case;
use super::process::{Ending, Run};

/// The first place where a program's output is wrong.
#[derive(Debug, PartialEq, Eq)]
pub struct Mismatch {
    /// What the line should answer, such as `query 2 (1 0 0)`.
    pub question: String,
    /// A right line, or `None` if the output should have ended.
    pub expected: Option<String>,
    /// The program's line, or `None` if its output had ended.
    pub actual: Option<String>,
}

impl Mismatch {
    /// Compares `output` with (question, answer) pairs, one line to each.
    pub fn find(
        answers: impl IntoIterator<Item = (String, String)>,
        output: &[&str],
    ) -> Option<Self> {
        let mut lines = output.iter().map(|line| line.to_string());
        for (question, answer) in answers {
            let actual = lines.next();
            if actual.as_deref().unwrap_or("") != answer.trim_end() {
                return Some(Self { question, expected: Some(answer), actual });
            }
        }
        let question = "the line after the last answer".to_string();
        lines.next().map(|extra| Self { question, expected: None, actual: Some(extra) })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Fault {
    WrongAnswer,
    Crash(ExitStatus),
    Sanitizer,
    TimeOut,
    EndlessOutput,
}

pub(super) struct Failure {
    pub fault: Fault,
    pub mismatch: Option<Mismatch>,
    pub stderr: String,
}

pub(super) fn judge(case: &impl Case, run: Run) -> Option<Failure> {
    let sanitizer_spoke = [": runtime error: ", "ERROR: AddressSanitizer", "hard rss limit"]
        .iter()
        .any(|sign| run.stderr.contains(sign));
    let fault = match run.ending {
        _ if sanitizer_spoke => Fault::Sanitizer,
        Ending::TimedOut => Fault::TimeOut,
        Ending::Flooded => Fault::EndlessOutput,
        Ending::Exited(status) if !status.success() => Fault::Crash(status),
        Ending::Exited(_) => Fault::WrongAnswer,
    };
    let lines: Vec<&str> = run.stdout.trim_end().lines().map(str::trim_end).collect();
    let mismatch = match case.judge(&lines) {
        None if fault == Fault::WrongAnswer => return None,
        mismatch if fault == Fault::WrongAnswer => mismatch,
        // A program that is cut short loses its buffered output, so a missing line proves nothing.
        mismatch => mismatch.filter(|mismatch| mismatch.actual.is_some()),
    };
    Some(Failure { fault, mismatch, stderr: run.stderr })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_wrong_missing_and_extra_lines() {
        let find = |output| {
            let answers = [("first", "a"), ("second", "b ")].map(|(q, a)| (q.into(), a.into()));
            Mismatch::find(answers, output).map(|wrong| (wrong.expected, wrong.actual))
        };
        assert_eq!(find(&["a", "b"]), None);
        assert_eq!(find(&["x", "y"]), Some((Some("a".into()), Some("x".into()))));
        assert_eq!(find(&["a"]), Some((Some("b ".into()), None)));
        assert_eq!(find(&["a", "b", "c"]), Some((None, Some("c".into()))));
    }
}
