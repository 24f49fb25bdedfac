//! The skills of a line reverser.

use std::path::Path;

use anyhow::{Result, bail};
use common::check::{Mismatch, Mistake, Rubric, Seen};
use common::{Lines, Random, Source, quote};

use super::cases::{Ending, LONGEST, TestCase};
use super::judge::ReverseRubric;
use super::mistakes::{MISTAKES, Model};
use super::model;
use super::wording::PROBES;

const LONGEST_SHORT_LINE: usize = 30;
/// The most lines in an input of the student's own.
const MOST_LINES: usize = 10_000;

/// In the order of `SKILLS`.
enum Skill {
    OneLine,
    SeveralLines,
    Stopping,
    Spaces,
    LongLines,
}

impl Rubric for ReverseRubric {
    type Case = TestCase;
    type Model = Model;

    const SKILLS: &[&str] = &["one line", "several lines", "stopping", "spaces", "long lines"];
    const MISTAKES: &[Mistake<Model>] = MISTAKES;
    const UNWRITTEN: &[Model] = &[Model::NotReversed, Model::OneLineOnly];
    const LESSON: &str = "reverse-sort/README.md";

    fn skill(case: &TestCase) -> usize {
        let skill = if case.longest_line() > LONGEST_SHORT_LINE {
            Skill::LongLines
        } else if case.lines.iter().any(|line| line.contains(' ')) {
            Skill::Spaces
        } else if case.lines.is_empty() || case.ending == Ending::MoreText {
            Skill::Stopping
        } else if case.lines.len() > 1 {
            Skill::SeveralLines
        } else {
            Skill::OneLine
        };
        skill as usize
    }

    fn further_cases(&self, _: &mut Random) -> Vec<(String, TestCase)> {
        let case = |lines: &[&str]| TestCase::new(lines, Ending::EmptyLine);
        let cases = [
            ("three-lines", case(&PROBES)),
            ("text-after-the-empty-line", TestCase::new(["abc", "de"], Ending::MoreText)),
            ("space-at-the-start", case(&[" ab"])),
            ("space-at-the-end", case(&["ab "])),
            // Without spaces, so that only the length can be the trouble.
            ("eighty-letters", case(&[&"abcdefghij".repeat(8), "xy"])),
        ];
        cases.map(|(name, case)| (name.to_string(), case)).into()
    }

    fn probes(&self) -> Vec<TestCase> {
        let letters = |length| ('A'..='Z').cycle().take(length).collect::<String>();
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
        let mut input = Lines::new(Source::open(Some(path))?);
        let mut lines = Vec::new();
        while input.advance()? && !input.text().is_empty() {
            let line = input.text();
            let is_legal =
                line.len() <= LONGEST && line.bytes().all(|byte| (b' '..=b'~').contains(&byte));
            if !is_legal || lines.len() == MOST_LINES {
                let wanted = "up to 10,000 lines of up to 80 printable ASCII characters";
                bail!(input.error(format_args!("expected {wanted}, found {}", quote(line))));
            }
            lines.push(input.text().to_string());
        }
        let goes_on = input.advance_past_blanks()?;
        Ok(TestCase::new(lines, if goes_on { Ending::MoreText } else { Ending::EmptyLine }))
    }

    fn adapt(&mut self, ask: &mut dyn FnMut(&TestCase) -> Result<Seen>) -> Result<()> {
        self.learn(ask)
    }

    fn judge(&self, case: &TestCase, seen: &Seen) -> Option<Mismatch> {
        self.first_wrong(case, seen)
    }

    fn is_only_wording(&self, case: &TestCase, seen: &Seen) -> bool {
        let mut lenient = Self { is_exact: false, ..self.clone() };
        lenient.wording.runs_together = false;
        lenient.first_wrong(case, seen).is_none()
    }

    fn command(&self) -> String {
        format!("reverse-sort check reverse{}", if self.is_exact { " --exact" } else { "" })
    }

    fn predicts(&self, models: &[Model], case: &TestCase, seen: &Seen) -> Option<bool> {
        Some(model::predicts(self, models, case, seen))
    }
}
