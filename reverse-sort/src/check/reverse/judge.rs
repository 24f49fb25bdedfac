//! Judges a line reverser in its own wording.

use anyhow::Result;
use checker::{Focus, Hint, Inspection, Inspector, Judge, Mismatch, Run, RunResult, Skill};
use common::quote;

use super::cases::{Finish, TestCase, UNREAD, reversed};
use super::glue::Glue;
use super::wording::{PROBES, Wording, is_control, locate};
use super::{hints, skill};

#[derive(Clone)]
pub struct ReverseJudge {
    /// Whether our own wording is demanded.
    is_exact: bool,
    wording: Wording,
    glue: Option<Glue>,
    /// Whether each answer starts with the line's own newline, which would otherwise pass for wording.
    reverses_newline: bool,
    /// Whether it prints more lines for a longer line, as a log of its swaps does.
    has_a_log: bool,
}

impl ReverseJudge {
    pub fn learn(is_exact: bool, run: Run<TestCase>) -> Result<Self> {
        let run = |lines: &[&str], ending| run(&TestCase::new(lines, ending));
        let first = run(&PROBES, Finish::MoreText)?;
        let wording = Wording::learn(&first.stdout);
        let idle_output = || Ok(run(&[], Finish::EmptyLine)?.stdout);
        let glue = Glue::learn(&first.stdout, &wording, idle_output)?;
        let mut has_a_log = false;
        if wording.found > 0 && first.succeeded() {
            let short = run(&["Q", "V", "Y"], Finish::MoreText)?;
            has_a_log = first.stdout.lines().count() > short.stdout.lines().count() + PROBES.len();
        }
        // A label's newline is printed whatever the line. A reversed one is there only if the line
        // had one, and the same goes for an echo's.
        let mut reverses_newline = false;
        if let Some(lead) = Lead::of(&first.stdout).filter(|lead| lead.newlines > 0) {
            let cut = run(&[PROBES[0]], Finish::CutShort)?.stdout;
            let is_printed_eof = |character| RunResult::stray_byte(character) == Some(0xff);
            if let Some(without) = Lead::of(&cut.replace(is_printed_eof, "")) {
                reverses_newline = lead.newlines > without.newlines + usize::from(lead.has_echo);
            }
        }
        Ok(Self { is_exact, wording, glue, reverses_newline, has_a_log })
    }

    fn mismatch(&self, case: &TestCase, result: &RunResult) -> Option<Mismatch> {
        if self.is_exact
            && let Some(mismatch) = case.wrong_in_our_wording(&result.lines())
        {
            return Some(mismatch);
        }
        let Some(wrong) = self.wrong_answer(case, &result.stdout) else {
            return stray_output(case, &result.stdout);
        };
        let is_spoiled = self.has_a_log && ends_lines_with_the_answers(case, &result.stdout);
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
        if let (Some(glue), Some(first)) = (&self.glue, answers.first())
            && let Some(glued) = glue.on(first, output)
        {
            return Some(wrong(0, Some(glued)));
        }
        if self.wording.runs_together && answers.len() > 1 && case.ending != Finish::MoreText {
            return Some(Mismatch::saying(
                "There is no line break between one answer and the next.",
            ));
        }
        let answer = answers.get(right)?;
        let actual = self.wording.instead(right, output);
        if actual == Some(answer) {
            let (before, after) = self.wording.signs_around(right, answers.len());
            return Some(Mismatch::saying(format!(
                "The answer for {} is {}, but it does not stand between {} and {}, as the answers in our first \
                 run did. What touches an answer must be the same for every line.",
                case.question(right),
                quote(answer),
                quote(before),
                quote(after)
            )));
        }
        Some(wrong(right, actual.map(String::from)))
    }
}

impl Judge<TestCase> for ReverseJudge {
    fn skill(&self, case: &TestCase) -> Skill {
        skill::needed_by(case)
    }

    fn first_wrong(&self, case: &TestCase, result: &RunResult) -> Option<Mismatch> {
        let wrong = self.mismatch(case, result)?;
        let mut lenient = Self { is_exact: false, ..self.clone() };
        lenient.wording.runs_together = false;
        lenient.glue.take_if(|glue| glue.is_a_word());
        Some(if lenient.mismatch(case, result).is_none() { wrong.by_wording() } else { wrong })
    }

    fn needs(&self, case: &TestCase, _: &RunResult, simpler: Skill) -> bool {
        match simpler {
            skill::ONE_LINE => !case.lines.is_empty(),
            skill::SEVERAL_LINES => case.lines.len() > 1,
            _ => false,
        }
    }

    fn hint(
        &self,
        case: &TestCase,
        result: &RunResult,
        run: Run<TestCase>,
    ) -> Result<Option<Hint>> {
        if self.reverses_newline && result.finished() {
            return Ok(Some(hints::NEWLINE_REVERSED));
        }
        hints::hint(&self.wording, case, result, run)
    }
}

impl Inspector<TestCase> for ReverseJudge {
    /// There is no structure to look at, but we know which line went wrong.
    fn inspect(&self, case: &TestCase, result: &RunResult, _: Run<TestCase>) -> Result<Inspection> {
        let found = self.wording.count(&case.answers(), &result.stdout);
        let lacks_line_ends =
            found == case.lines.len() && !ends_lines_with_the_answers(case, &result.stdout);
        let spoils_every_answer = self.reverses_newline || self.glue.is_some() || lacks_line_ends;
        let right = if spoils_every_answer { 0 } else { found };
        let start: usize = case.lines[..right].iter().map(|line| line.len() + 1).sum();
        let end = start + case.lines.get(right).map_or(0, String::len) + 1;
        let line_and_answer =
            case.lines.get(right).zip(self.wording.instead(right, &result.stdout));
        let is_well_read =
            line_and_answer.is_some_and(|(line, answer)| is_an_anagram(line, answer));
        let step =
            if is_well_read { Focus::Acting(start..end) } else { Focus::Answering(start..end) };
        Ok(Inspection { focus: vec![step], ..Inspection::default() })
    }
}

fn is_an_anagram(a: &str, b: &str) -> bool {
    a.len() == b.len() && a.chars().all(|c| a.matches(c).count() == b.matches(c).count())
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
fn has_gone_on(output: &str) -> bool {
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
