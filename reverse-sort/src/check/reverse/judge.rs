//! Judges a line reverser in its own wording.

use anyhow::Result;
use checker::{Mismatch, Seen};
use common::quote;

use super::cases::{Finish, TestCase, UNREAD, reversed};
use super::wording::{PROBES, Wording, is_control, locate};

/// So many lines are more than any reader takes in at once.
const MANY_LINES: usize = 2000;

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
    /// Whether it prints more lines for a longer line, as a trace of its swaps does.
    pub has_a_trace: bool,
}

impl ReverseRubric {
    pub fn new(is_exact: bool) -> Self {
        Self { is_exact, ..Self::default() }
    }

    pub fn learn(&mut self, ask: &mut dyn FnMut(&TestCase) -> Result<Seen>) -> Result<()> {
        let mut run = |lines: &[&str], ending| ask(&TestCase::new(lines, ending));
        let first = run(&PROBES, Finish::MoreText)?;
        self.wording = Wording::learn(&first.stdout);
        self.goes_on = has_gone_on(&first.stdout);
        if first.finding.is_some() {
            self.overflows_at_once = run(&["ab"], Finish::EmptyLine)?.finding.is_some();
        }
        if self.wording.found == 1 {
            self.stops_after_one = run(&[PROBES[0]], Finish::EmptyLine)?.stdout == first.stdout;
        }
        if self.stops_after_one {
            // A reader that is thrown away takes only some kilobytes with it, and the next goes on.
            let mut many = [PROBES[2]; MANY_LINES];
            many[0] = PROBES[0];
            let output = run(&many, Finish::EmptyLine)?.stdout;
            self.reads_ahead = output.contains(&reversed(PROBES[2])[..3]);
        }
        if self.wording.found > 0 && first.succeeded() {
            let short = run(&["Q", "V", "Y"], Finish::MoreText)?;
            self.has_a_trace =
                first.stdout.lines().count() > short.stdout.lines().count() + PROBES.len();
        }
        // A label's newline is printed whatever the line. A reversed one is there only if the line
        // had one, and the same goes for an echo's.
        if let Some(lead) = Lead::of(&first.stdout).filter(|lead| lead.newlines > 0) {
            let cut = run(&[PROBES[0]], Finish::CutShort)?.stdout;
            let is_printed_eof = |character| Seen::stray_byte(character) == Some(0xff);
            if let Some(without) = Lead::of(&cut.replace(is_printed_eof, "")) {
                self.reverses_newline =
                    lead.newlines > without.newlines + usize::from(lead.has_echo);
            }
        }
        Ok(())
    }

    pub fn first_wrong(&self, case: &TestCase, seen: &Seen) -> Option<Mismatch> {
        if self.is_exact
            && let Some(mismatch) = case.wrong_in_our_wording(&seen.lines())
        {
            return Some(mismatch);
        }
        let Some(wrong) = self.wrong_answer(case, &seen.stdout) else {
            return stray_output(case, &seen.stdout);
        };
        let is_spoiled = self.has_a_trace && ends_lines_with_the_answers(case, &seen.stdout);
        Some(if is_spoiled { wrong.by_extra_lines() } else { wrong })
    }

    fn wrong_answer(&self, case: &TestCase, output: &str) -> Option<Mismatch> {
        let answers = case.answers();
        let wrong =
            |index: usize, actual| Mismatch::new(case.question(index), &answers[index], actual);
        let right = self.wording.count(&answers, output);
        if right < answers.len() && self.wording.found == 0 {
            return Some(Mismatch::saying(format!(
                "Line {} reversed is {}, and we did not find that in what the program printed.",
                right + 1,
                quote(&answers[right])
            )));
        }
        if self.reverses_newline && !answers.is_empty() {
            return Some(wrong(
                0,
                Some(format!("\n{}", self.wording.instead(0, output).unwrap_or(""))),
            ));
        }
        if self.wording.runs_together && answers.len() > 1 && case.ending != Finish::MoreText {
            return Some(Mismatch::saying(
                "There is no line break between one answer and the next.",
            ));
        }
        (right < answers.len())
            .then(|| wrong(right, self.wording.instead(right, output).map(String::from)))
    }
}

/// Whether each answer, in order, is the end of a line.
fn ends_lines_with_the_answers(case: &TestCase, output: &str) -> bool {
    let mut unread = output.lines();
    case.answers().iter().all(|answer| unread.any(|line| line.ends_with(answer)))
}

/// Something that should not be there, besides the right answers.
fn stray_output(case: &TestCase, output: &str) -> Option<Mismatch> {
    if let Some(control) = output.chars().find(|&character| is_control(character)) {
        return Some(Mismatch::saying(format!(
            "The output holds the control character {}, which is never wording.",
            control.escape_debug()
        )));
    }
    (case.ending == Finish::MoreText && has_gone_on(output)).then(|| {
        Mismatch::saying("The program went on after the empty line, where it should stop.")
    })
}

/// Whether the output answers the line after the empty one.
pub fn has_gone_on(output: &str) -> bool {
    locate(&reversed(UNREAD), output, 0).is_some()
}

/// What comes just before the first probe's answer.
struct Lead {
    newlines: usize,
    /// Whether the line itself is printed before those.
    has_echo: bool,
}

impl Lead {
    fn of(output: &str) -> Option<Self> {
        let answer = locate(&reversed(PROBES[0]), output, 0)?;
        let before = output[..answer.start].trim_end_matches(is_control);
        let text = before.trim_end_matches('\n');
        Some(Self { newlines: before.len() - text.len(), has_echo: text.ends_with(PROBES[0]) })
    }
}
