//! Legal inputs for line reversal, and the judgement of a program's answers.

use checker::{Case, Mismatch, without_chunks};
use common::{Random, counted};

use crate::lesson::reverse::reverse;
use crate::show::wording::{ASK, TELL};

pub const LONGEST: usize = 80;

/// Printable ASCII lines of 1 to 80 characters, and then an empty line.
#[derive(Clone, Debug)]
pub struct TestCase {
    pub lines: Vec<String>,
    pub ending: Finish,
    /// Whether `answer` leaves out the prompts.
    pub is_plain: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finish {
    EmptyLine,
    /// [`UNREAD`] follows the empty line.
    MoreText,
    /// The last line has no newline. The exam does not allow this, so only a probe ends so.
    CutShort,
}

pub const UNREAD: &str = "unreachable";

impl TestCase {
    pub fn new<L: ToString>(lines: impl IntoIterator<Item = L>, ending: Finish) -> Self {
        Self {
            lines: lines.into_iter().map(|line| line.to_string()).collect(),
            ending,
            is_plain: false,
        }
    }

    pub fn generate(random: &mut Random, lines: usize, longest: usize) -> Self {
        let line = |_| {
            let length = random.within(1..=longest);
            random_line(random, length)
        };
        Self::new((0..lines).map(line), Finish::EmptyLine)
    }

    /// The case for a judge that compares text, unless its answer would be no line at all.
    pub fn plain(self) -> Option<Self> {
        (!self.lines.is_empty()).then_some(Self { is_plain: true, ..self })
    }

    pub fn answers(&self) -> Vec<String> {
        self.lines.iter().map(|line| reversed(line)).collect()
    }

    pub fn longest_line(&self) -> usize {
        self.lines.iter().map(String::len).max().unwrap_or(0)
    }

    /// Demands our own wording, or none.
    pub fn wrong_in_our_wording(&self, output: &[&str]) -> Option<Mismatch> {
        let printed = output.iter().rposition(|line| !line.is_empty()).map_or(0, |last| last + 1);
        let answers: Vec<&str> =
            output[..printed].iter().filter_map(|line| without_prompts(line)).collect();
        let questions = (0..self.lines.len()).map(|index| self.question(index));
        Mismatch::find(questions.zip(self.answers()), &answers).or_else(|| {
            (answers.len() > self.lines.len()).then(|| {
                Mismatch::saying("The program answers the empty line, where it should stop.")
            })
        })
    }

    fn with_line(&self, place: usize, line: String) -> Self {
        let mut case = self.clone();
        case.lines[place] = line;
        case
    }

    pub fn question(&self, index: usize) -> String {
        format!("line {} ({})", index + 1, counted(self.lines[index].len(), "character"))
    }
}

pub fn reversed(line: &str) -> String {
    reverse(line.as_bytes()).into_iter().map(char::from).collect()
}

fn random_line(random: &mut Random, length: usize) -> String {
    (0..length).map(|_| char::from(random.within(0x20..=0x7e) as u8)).collect()
}

/// The line as `abc…`, and then with parts left out.
fn simpler(line: &str) -> impl Iterator<Item = String> {
    let lettered: String = ('a'..='z').cycle().take(line.len()).collect();
    let shorter = without_chunks(line.as_bytes()).filter(|bytes| !bytes.is_empty());
    (lettered != line).then_some(lettered).into_iter().chain(shorter.flat_map(String::from_utf8))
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
        let text = |lines: &[&str]| Self::new(lines, Finish::EmptyLine);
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
        Self::new((0..1000).map(|_| random_line(random, LONGEST)), Finish::EmptyLine)
    }

    fn input(&self) -> String {
        let lines: String = self.lines.iter().map(|line| format!("{line}\n")).collect();
        match self.ending {
            Finish::EmptyLine => lines + "\n",
            Finish::MoreText => format!("{lines}\n{UNREAD}\n"),
            Finish::CutShort => self.lines.join("\n"),
        }
    }

    fn answer(&self) -> String {
        let (ask, tell) = if self.is_plain { ("", "") } else { (ASK, TELL) };
        self.answers().iter().map(|line| format!("{ask}{tell}{line}\n")).collect::<String>() + ask
    }

    fn smaller(&self) -> impl Iterator<Item = Self> {
        let without_more_text =
            (self.ending == Finish::MoreText).then(|| Self::new(&self.lines, Finish::EmptyLine));
        let fewer_lines = without_chunks(&self.lines).map(|lines| Self { lines, ..*self });
        let simpler_lines = self.lines.iter().enumerate().flat_map(move |(place, line)| {
            simpler(line).map(move |line| self.with_line(place, line))
        });
        without_more_text.into_iter().chain(fewer_lines).chain(simpler_lines)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn prompts_are_optional_but_answers_are_not() {
        let text = TestCase::new(["ab", " "], Finish::EmptyLine);
        let passes = |output: &str| {
            text.wrong_in_our_wording(&output.lines().map(str::trim_end).collect::<Vec<_>>())
                .is_none()
        };
        assert!(passes(&text.answer()) && passes("ba"));
        assert!(passes(&format!("{ASK}\n{TELL}ba\n{ASK}\n{TELL}\n{ASK}")));
        assert!(!passes("ab") && !passes(&format!("{}{TELL}", text.answer())));
    }

    #[test]
    fn every_case_and_every_shrunk_case_is_legal() {
        let cases = TestCase::edge_cases().into_iter().map(|(_, text)| text);
        for text in cases.chain([TestCase::random(&mut Random::new(1), 99)]) {
            for line in text.smaller().chain([text.clone()]).flat_map(|text| text.lines) {
                assert!((1..=80).contains(&line.len()), "{line:?}");
                assert!(line.bytes().all(|byte| (b' '..=b'~').contains(&byte)), "{line:?}");
            }
        }
    }
}
