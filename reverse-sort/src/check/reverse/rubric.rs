//! The skills of a line reverser.

use std::path::Path;

use anyhow::{Result, bail};
use checker::{Case, Mismatch, Mistake, Rubric, Seen, Skill};
use common::{Lines, Source, quote};

use super::cases::{Finish, LONGEST, TestCase};
use super::judge::ReverseRubric;
use super::mistakes::{MISTAKES, Model};
use super::model;
use super::wording::PROBES;

const LONGEST_SHORT_LINE: usize = 30;
/// The most lines in an input of the student's own.
const MOST_LINES: usize = 10_000;

const ONE_LINE: Skill = Skill("one line");
const SEVERAL_LINES: Skill = Skill("several lines");
const STOPPING: Skill = Skill("stopping");
const SPACES: Skill = Skill("spaces");
const LONG_LINES: Skill = Skill("long lines");

impl Rubric for ReverseRubric {
    type Case = TestCase;
    type Model = Model;

    const SKILLS: &[Skill] = &[ONE_LINE, SEVERAL_LINES, STOPPING, SPACES, LONG_LINES];
    const MISTAKES: &[Mistake<Model>] = MISTAKES;
    const LESSON: &str = "reverse-sort/README.md";

    fn skill(case: &TestCase) -> Skill {
        if case.longest_line() > LONGEST_SHORT_LINE {
            LONG_LINES
        } else if case.lines.iter().any(|line| line.contains(' ')) {
            SPACES
        } else if case.lines.is_empty() || case.ending == Finish::MoreText {
            STOPPING
        } else if case.lines.len() > 1 {
            SEVERAL_LINES
        } else {
            ONE_LINE
        }
    }

    fn cases(&self, seed: u64, count: u32) -> Vec<(String, TestCase)> {
        let case = |lines: &[&str]| TestCase::new(lines, Finish::EmptyLine);
        let aimed = [
            ("three-lines", case(&PROBES)),
            ("text-after-the-empty-line", TestCase::new(["abc", "de"], Finish::MoreText)),
            ("space-at-the-start", case(&[" ab"])),
            ("space-at-the-end", case(&["ab "])),
            // Without spaces, so that only the length can be the trouble.
            ("eighty-letters", case(&[&"abcdefghij".repeat(8), "xy"])),
        ];
        let mut cases = TestCase::series(seed, count);
        cases.extend(aimed.map(|(name, case)| (name.to_string(), case)));
        cases
    }

    fn probes(&self) -> Vec<TestCase> {
        let letters = |length| ('A'..='Z').cycle().take(length).collect::<String>();
        let lines = [12, 29, 45, 79, 80]
            .map(|length| TestCase::new([letters(length), "pq".into()], Finish::EmptyLine));
        let others = [
            TestCase::new([PROBES[1]], Finish::EmptyLine),
            TestCase::new(["xyz"], Finish::MoreText),
            TestCase::new(["one two", "six"], Finish::EmptyLine),
            TestCase::new(["  xyz  ", "pq"], Finish::EmptyLine),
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
        Ok(TestCase::new(lines, if goes_on { Finish::MoreText } else { Finish::EmptyLine }))
    }

    fn adapt(&mut self, ask: &mut dyn FnMut(&TestCase) -> Result<Seen>) -> Result<()> {
        self.learn(ask)
    }

    fn judge(&self, case: &TestCase, seen: &Seen) -> Option<Mismatch> {
        let wrong = self.first_wrong(case, seen)?;
        let mut lenient = Self { is_exact: false, ..self.clone() };
        lenient.wording.runs_together = false;
        Some(if lenient.first_wrong(case, seen).is_none() { wrong.by_wording() } else { wrong })
    }

    fn command(&self) -> String {
        format!("reverse-sort check reverse{}", if self.is_exact { " --exact" } else { "" })
    }

    fn predicts(&self, models: &[Model], case: &TestCase, seen: &Seen) -> Option<bool> {
        Some(model::predicts(self, models, case, seen))
    }
}
