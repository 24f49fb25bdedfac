//! The skills of a line reverser.

use std::path::Path;

use anyhow::{Result, ensure};
use common::check::{Mismatch, Mistake, Rubric, Seen};
use common::{Lines, Random, Source, quote};

use super::cases::{Ending, TestCase};
use super::judge::ReverseRubric;
use super::mistakes::{MISTAKES, Model};
use super::model;
use super::wording::PROBES;

impl Rubric for ReverseRubric {
    type Case = TestCase;
    type Model = Model;

    const SKILLS: &[&str] = &["one line", "several lines", "stopping", "spaces", "long lines"];
    const MISTAKES: &[Mistake<Model>] = MISTAKES;
    const UNWRITTEN: &[Model] = &[Model::NotReversed, Model::OneLineOnly];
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
        self.learn(ask)
    }

    fn judge(&self, case: &TestCase, seen: &Seen) -> Option<Mismatch> {
        self.first_wrong(case, seen)
    }

    fn command(&self) -> String {
        format!("reverse-sort check reverse{}", if self.is_exact { " --exact" } else { "" })
    }

    fn predicts(&self, models: &[Model], case: &TestCase, seen: &Seen) -> Option<bool> {
        Some(model::predicts(self, models, case, seen))
    }
}
