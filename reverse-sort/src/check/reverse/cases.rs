//! Legal inputs for line reversal, and the judgement of a program's answers.

use common::check::{Case, Mismatch, without_chunks};
use common::{Random, counted};

use crate::lesson::reverse::reverse;
use crate::show::wording::{ASK, TELL};

const LONGEST: usize = 80;

/// Printable ASCII lines of 1 to 80 characters. The input ends with an empty line.
#[derive(Clone, Debug)]
pub struct TestCase(Vec<String>);

impl TestCase {
    pub fn generate(random: &mut Random, lines: usize, longest: usize) -> Self {
        let line = |_| {
            let length = random.within(1..=longest);
            random_line(random, length)
        };
        Self((0..lines).map(line).collect())
    }

    fn reversed(&self) -> impl Iterator<Item = String> {
        self.0.iter().map(|line| reverse(line.as_bytes()).into_iter().map(char::from).collect())
    }
}

fn random_line(random: &mut Random, length: usize) -> String {
    (0..length).map(|_| char::from(random.within(0x20..=0x7e) as u8)).collect()
}

/// The line's answer, or `None` if it holds only a request for input.
fn without_prompts(line: &str) -> Option<&str> {
    if line == ASK.trim_end() {
        return None;
    }
    let line = line.strip_prefix(ASK).unwrap_or(line);
    Some(if line == TELL.trim_end() { "" } else { line.strip_prefix(TELL).unwrap_or(line) })
}

impl Case for TestCase {
    fn edge_cases() -> Vec<(&'static str, Self)> {
        let text = |lines: &[&str]| Self(lines.iter().map(|line| line.to_string()).collect());
        let full = "0123456789".repeat(LONGEST / 10);
        vec![
            ("one-character", text(&["a"])),
            ("even-length", text(&["abcd"])),
            ("odd-length", text(&["abcde"])),
            ("sentence", text(&["Computer programming is fun."])),
            ("short-after-long", text(&["abcdef", "xy"])),
            ("spaces-at-the-ends", text(&["  ab ", " ", "cd"])),
            ("percent-and-backslash", text(&["%d%% \\n %s s%"])),
            ("eighty-characters", text(&[&full, "xy"])),
            ("no-lines", text(&[])),
        ]
    }

    fn random(random: &mut Random, size: usize) -> Self {
        Self::generate(random, 1 + size / 5, LONGEST.min(4 + size))
    }

    fn largest(random: &mut Random) -> Self {
        Self((0..1000).map(|_| random_line(random, LONGEST)).collect())
    }

    fn input(&self) -> String {
        self.0.iter().map(|line| format!("{line}\n")).collect::<String>() + "\n"
    }

    fn answer(&self) -> String {
        self.reversed().map(|line| format!("{ASK}{TELL}{line}\n")).collect::<String>() + ASK
    }

    fn judge(&self, output: &[&str]) -> Option<Mismatch> {
        let answers: Vec<&str> = output.iter().filter_map(|line| without_prompts(line)).collect();
        let question = |(number, line): (usize, &String)| {
            format!("line {number} ({})", counted(line.len(), "character"))
        };
        Mismatch::find((1..).zip(&self.0).map(question).zip(self.reversed()), &answers)
    }

    fn smaller(&self) -> impl Iterator<Item = Self> {
        let simpler_lines = self.0.iter().enumerate().flat_map(move |(place, line)| {
            let shorter = without_chunks(line.as_bytes()).filter(|bytes| !bytes.is_empty());
            let lettered: Vec<u8> = (b'a'..=b'z').cycle().take(line.len()).collect();
            let lettered = (lettered != line.as_bytes()).then_some(lettered);
            lettered.into_iter().chain(shorter).map(move |bytes| {
                let mut lines = self.0.clone();
                lines[place] = bytes.into_iter().map(char::from).collect();
                lines
            })
        });
        without_chunks(&self.0).chain(simpler_lines).map(Self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn prompts_are_optional_but_answers_are_not() {
        let text = TestCase(vec!["ab".into(), " ".into()]);
        let passes =
            |output: &str| text.judge(&Vec::from_iter(output.lines().map(str::trim_end))).is_none();
        assert!(passes(&text.answer()) && passes("ba"));
        assert!(passes(&format!("{ASK}\n{TELL}ba\n{ASK}\n{TELL}\n{ASK}")));
        assert!(!passes("ab") && !passes(&format!("{}{TELL}", text.answer())));
    }

    #[test]
    fn every_case_and_every_shrunk_case_is_legal() {
        let cases = TestCase::edge_cases().into_iter().map(|(_, text)| text);
        for text in cases.chain([TestCase::random(&mut Random::new(1), 99)]) {
            for line in text.smaller().chain([text.clone()]).flat_map(|text| text.0) {
                assert!((1..=80).contains(&line.len()), "{line:?}");
                assert!(line.bytes().all(|byte| (b' '..=b'~').contains(&byte)), "{line:?}");
            }
        }
    }
}
