//! The skills of a line reverser, judged in its own wording.

use std::path::Path;

use anyhow::{Result, ensure};
use common::check::{Case, Mismatch, Mistake, Rubric, Seen};
use common::{Lines, Random, Source, quote};

use super::cases::{Ending, TestCase, UNREAD, reversed};
use super::mistakes::{MISTAKES, Model};
use super::model;
use super::wording::{PROBES, Wording, is_control, locate};

#[derive(Clone, Default)]
pub struct ReverseRubric {
    /// Whether our own wording is demanded.
    is_exact: bool,
    pub wording: Wording,
    /// What the probes showed. These would otherwise pass for wording.
    pub reverses_newline: bool,
    pub stops_after_one: bool,
    pub goes_on: bool,
}

impl ReverseRubric {
    pub fn new(is_exact: bool) -> Self {
        Self { is_exact, ..Self::default() }
    }
}

/// Whether the output answers the line after the empty one.
pub fn has_gone_on(output: &str) -> bool {
    locate(&reversed(UNREAD), output, 0).is_some()
}

/// How many newlines come just before the first probe's answer, and whether an echo is before them.
fn newlines_before(output: &str) -> Option<(usize, bool)> {
    let before =
        &output[..locate(&reversed(PROBES[0]), output, 0)?.start].trim_end_matches(is_control);
    let text = before.trim_end_matches('\n');
    Some((before.len() - text.len(), text.ends_with(PROBES[0])))
}

impl Rubric for ReverseRubric {
    type Case = TestCase;
    type Model = Model;

    const SKILLS: &[&str] = &["one line", "several lines", "stopping", "spaces", "long lines"];
    const MISTAKES: &[Mistake<Model>] = MISTAKES;
    const LESSON: &str = "reverse-sort/README.md";

    fn skill(TestCase { lines, ending, .. }: &TestCase) -> usize {
        match lines.len() {
            _ if lines.iter().any(|line| line.len() > 30) => 4,
            _ if lines.iter().any(|line| line.contains(' ')) => 3,
            _ if lines.is_empty() || *ending == Ending::MoreText => 2,
            2.. => 1,
            _ => 0,
        }
    }

    fn further_cases(&self, _: &mut Random) -> Vec<(String, TestCase)> {
        let cases = [
            ("three-lines", TestCase::new(PROBES, Ending::EmptyLine)),
            ("text-after-the-empty-line", TestCase::new(["abc", "de"], Ending::MoreText)),
            ("space-at-the-start", TestCase::new([" ab"], Ending::EmptyLine)),
            ("space-at-the-end", TestCase::new(["ab "], Ending::EmptyLine)),
            // Without spaces, so that only the length can be the trouble.
            (
                "eighty-letters",
                TestCase::new(["abcdefghij".repeat(8), "xy".into()], Ending::EmptyLine),
            ),
        ];
        cases.map(|(name, case)| (name.to_string(), case)).into()
    }

    fn probes(&self) -> Vec<TestCase> {
        let letters = |length| String::from_iter(('A'..='Z').cycle().take(length));
        let lines = [12, 29, 45, 79, 80]
            .map(|length| TestCase::new([letters(length), "pq".into()], Ending::EmptyLine));
        let others = [
            TestCase::new([PROBES[1]], Ending::EmptyLine),
            TestCase::new(["xyz"], Ending::MoreText),
            TestCase::new(["one two", "six"], Ending::EmptyLine),
            TestCase::new(["  xyz  ", "pq"], Ending::EmptyLine),
        ];
        others.into_iter().chain(lines).collect()
    }

    fn read(&self, path: &Path) -> Result<TestCase> {
        let (mut input, mut lines) = (Lines::new(Source::open(Some(path))?), Vec::new());
        while input.advance()? && !input.text().is_empty() {
            let is_legal = input.text().len() <= 80
                && input.text().bytes().all(|byte| (b' '..=b'~').contains(&byte));
            let found = quote(input.text());
            ensure!(is_legal && lines.len() < 10_000, input.error(format_args!("expected up to 10,000 lines of up to 80 printable ASCII characters, found {found}")));
            lines.push(input.text().to_string());
        }
        let goes_on = input.advance_past_blanks()?;
        Ok(TestCase::new(lines, if goes_on { Ending::MoreText } else { Ending::EmptyLine }))
    }

    fn adapt(&mut self, ask: &mut dyn FnMut(&TestCase) -> Result<Seen>) -> Result<()> {
        let output = ask(&TestCase::new(PROBES, Ending::MoreText))?.stdout;
        (self.wording, self.goes_on) = (Wording::learn(&output), has_gone_on(&output));
        if self.wording.found == 1 {
            self.stops_after_one =
                ask(&TestCase::new([PROBES[0]], Ending::EmptyLine))?.stdout == output;
        }
        // A label's newline is printed whatever the line; a reversed one is there only if the line
        // had one.
        if let Some((newlines @ 1.., follows_echo)) = newlines_before(&output) {
            let cut = ask(&TestCase::new([PROBES[0]], Ending::CutShort))?.stdout;
            let cut = cut.replace(|c| Seen::stray_byte(c) == Some(0xff), ""); // EOF, printed as a character.
            self.reverses_newline = newlines_before(&cut)
                .is_some_and(|(left, _)| newlines > left + usize::from(follows_echo));
        }
        Ok(())
    }

    fn judge(&self, case: &TestCase, seen: &Seen) -> Option<Mismatch> {
        let (answers, output) = (case.answers(), &seen.stdout);
        let wrong = |index: usize, actual: Option<String>| {
            Some(Mismatch {
                question: case.question(index),
                expected: Some(answers[index].clone()),
                actual,
            })
        };
        let say = |question: String| Some(Mismatch { question, expected: None, actual: None });
        let right = self.wording.count(&answers, output);
        if let Some(mismatch) = self.is_exact.then(|| case.judge(&seen.lines())).flatten() {
            Some(mismatch)
        } else if right < answers.len() && self.wording.found == 0 {
            say(format!(
                "The answers cannot be found in what the program printed. The one for line {} is \
                    {}.",
                right + 1,
                quote(&answers[right])
            ))
        } else if self.reverses_newline && !answers.is_empty() {
            wrong(0, Some(format!("\n{}", self.wording.instead(0, output).unwrap_or(""))))
        } else if self.wording.runs_together && answers.len() > 1 {
            say("There is no line break between one answer and the next.".into())
        } else if right < answers.len() {
            wrong(right, self.wording.instead(right, output).map(String::from))
        } else if let Some(control) = output.chars().find(|&c| is_control(c)) {
            say(format!(
                "The output holds the control character {}, which is never wording.",
                control.escape_debug()
            ))
        } else if case.ending == Ending::MoreText && has_gone_on(output) {
            say("The program went on after the empty line, where it should stop.".into())
        } else {
            None
        }
    }

    fn predicts(&self, models: &[Model], case: &TestCase, seen: &Seen) -> Option<bool> {
        Some(model::predicts(self, models, case, seen))
    }
}
