//! The cases of a line reverser.

use std::path::Path;

use anyhow::{Result, bail};
use checker::{Case, Judge, Rubric, Run, Skill, Submission};
use common::{Lines, Source, quote};

use super::cases::{Finish, LONGEST, TestCase};
use super::judge::ReverseJudge;
use super::skill;
use super::wording::PROBES;

/// The most lines in an input of the student's own.
const MOST_LINES: usize = 10_000;

#[derive(Default)]
pub struct ReverseRubric {
    /// Whether our own wording is demanded.
    pub is_exact: bool,
}

impl Rubric for ReverseRubric {
    type Case = TestCase;

    const SKILLS: &[Skill] = skill::ALL;
    const LESSON: &str = "reverse-sort/reverse.md";

    fn cases(&self, _: Submission, seed: u64, count: u32) -> Vec<(String, TestCase)> {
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

    fn judge(&self, _: Submission, run: Run<TestCase>) -> Result<impl Judge<TestCase>> {
        ReverseJudge::learn(self.is_exact, run)
    }

    fn command(&self) -> String {
        format!("reverse-sort check reverse{}", if self.is_exact { " --exact" } else { "" })
    }
}
