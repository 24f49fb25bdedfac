//! Judges a line reverser in its own wording.

use anyhow::Result;
use common::check::{Case, Mismatch, Seen};
use common::quote;

use super::cases::{Ending, TestCase, UNREAD, reversed};
use super::wording::{PROBES, Wording, is_control, locate};

#[derive(Clone, Default)]
pub struct ReverseRubric {
    /// Whether our own wording is demanded.
    pub is_exact: bool,
    pub wording: Wording,
    /// What the probes showed. These would otherwise pass for wording.
    pub reverses_newline: bool,
    pub stops_after_one: bool,
    pub goes_on: bool,
    pub reads_ahead: bool,
    pub overflows_at_once: bool,
}

impl ReverseRubric {
    pub fn new(is_exact: bool) -> Self {
        Self { is_exact, ..Self::default() }
    }

    pub fn learn(&mut self, ask: &mut dyn FnMut(&TestCase) -> Result<Seen>) -> Result<()> {
        let Seen { stdout: output, finding, .. } = ask(&TestCase::new(PROBES, Ending::MoreText))?;
        self.overflows_at_once =
            finding.is_some() && ask(&TestCase::new(["ab"], Ending::EmptyLine))?.finding.is_some();
        (self.wording, self.goes_on) = (Wording::learn(&output), has_gone_on(&output));
        if self.wording.found == 1 {
            self.stops_after_one =
                ask(&TestCase::new([PROBES[0]], Ending::EmptyLine))?.stdout == output;
            // A reader that is thrown away takes only some kilobytes with it, and the next goes on.
            let many = ask(&TestCase::new([PROBES[2]; 2000], Ending::EmptyLine))?.stdout;
            self.reads_ahead = many.matches(&reversed(PROBES[2])[..3]).count() > 1;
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

    pub fn first_wrong(&self, case: &TestCase, seen: &Seen) -> Option<Mismatch> {
        let (answers, output) = (case.answers(), &seen.stdout);
        let wrong =
            |at: usize, actual| Some(Mismatch::new(case.question(at), &answers[at], actual));
        let say = |sentence: String| Some(Mismatch::saying(sentence));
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
        } else if self.wording.runs_together && answers.len() > 1 && case.ending != Ending::MoreText
        {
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
