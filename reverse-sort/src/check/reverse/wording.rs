//! Learns what a program prints around its answers, so that it can be held to exact answers.
//!
//! Lines that no wording could hold are sent to the program, and found again in its output. What
//! is kept is only the punctuation that touches an answer, such as `: ` and the end of the line.
//! So banners, prompts, numbers and echoes are free, while the answer has nowhere to hide a
//! character too many or too few.

use std::ops::Range;

use checker::RunResult;

use super::cases::reversed;

/// They grow longer, so that none is followed by what the last one left in a buffer.
pub const PROBES: [&str; 3] = ["QZjxkvwXJ", "VKqzwjxqHW", "YFwvkzqjzGB"];
/// Stands for an echo of the line.
const ECHO: &str = "\u{1}";
/// A probe is found even if this many characters are missing from each of its ends.
const MAY_BE_MISSING: usize = 2;
/// Memory that was never set holds these bytes.
const FILLERS: [u8; 4] = [0xaa, 0xbe, 0xfe, 0xff];

#[derive(Clone, Default)]
pub struct Wording {
    /// How many of the probes' answers were found. With none, an answer may stand anywhere.
    pub found: usize,
    /// What touches the start of an answer, and its end.
    before_first: String,
    before_later: String,
    after_earlier: String,
    after_last: String,
    /// Whether one answer runs into the next, with no line break between them.
    pub runs_together: bool,
    /// For a report: the output line of the first answer, the lines from one to the next, and the
    /// text that leads up to an answer on its line.
    first_line: usize,
    stride: usize,
    label: String,
}

pub fn is_control(character: char) -> bool {
    character.is_control() && !matches!(character, '\n' | '\r' | '\t')
}

/// Where a text is, from `start` on. A little may be missing from its ends.
pub fn locate(text: &str, output: &str, start: usize) -> Option<Range<usize>> {
    let (front, rest) = text.split_at(MAY_BE_MISSING);
    let (core, back) = rest.split_at(rest.len() - MAY_BE_MISSING);
    let core_start = start + output[start..].find(core)?;
    let core_end = core_start + core.len();
    let earlier = shared_length(output[start..core_start].bytes().rev(), front.bytes().rev());
    let later = shared_length(output[core_end..].bytes(), back.bytes());
    Some(core_start - earlier..core_end + later)
}

/// Where a probe was reversed wrongly: a run of its letters, about as long, that is not an echo.
fn locate_jumbled(probe: &str, output: &str, mut start: usize) -> Option<Range<usize>> {
    for run in output[start..].split_inclusive(|c| !probe.contains(c)) {
        let letters = run.trim_end_matches(|c| !probe.contains(c));
        if letters.len() + MAY_BE_MISSING >= probe.len() && letters != probe {
            return Some(start..start + letters.len());
        }
        start += run.len();
    }
    None
}

fn shared_length<T: PartialEq>(a: impl Iterator<Item = T>, b: impl Iterator<Item = T>) -> usize {
    a.zip(b).take_while(|(a, b)| a == b).count()
}

/// The characters that touch an answer, the nearest first: signs up to a line break, or one letter.
fn touching(characters: impl Iterator<Item = char> + Clone) -> String {
    let is_filler =
        |c: &char| RunResult::stray_byte(*c).is_some_and(|byte| FILLERS.contains(&byte));
    // In a wording, those bytes come with others that are not ASCII.
    let is_rubbish = characters.clone().find(|c| !is_filler(c)).is_none_or(|c| c.is_ascii());
    let mut signs = String::new();
    for character in characters.skip_while(|c| is_rubbish && is_filler(c)) {
        let is_sign = !character.is_alphanumeric() && !is_control(character);
        if is_sign || (signs.is_empty() && character.is_alphabetic()) {
            signs.push(character);
        }
        if !is_sign || character == '\n' {
            break;
        }
    }
    signs
}

/// If two samples differ only in their spaces, the program pads its answers to a width. Then only the
/// signs before the padding are always there, and this gives those.
fn without_padding(a: &str, b: &str) -> Option<String> {
    if a == b || a.replace(' ', "") != b.replace(' ', "") {
        return None;
    }
    let shared: String = a.chars().take(shared_length(a.chars(), b.chars())).collect();
    Some(shared.trim_end_matches(' ').into())
}

/// The place of each probe that is found, in order. `find` looks for one, from some place on.
fn places_of_probes(find: impl Fn(&str, usize) -> Option<Range<usize>>) -> Vec<Range<usize>> {
    let mut places: Vec<Range<usize>> = Vec::new();
    for probe in PROBES {
        let start = places.last().map_or(0, |place| place.end);
        places.extend(find(probe, start));
    }
    places
}

/// The text before the first answer, between each two, and after the last, without any echoes.
struct Gaps(Vec<String>);

impl Gaps {
    /// There must be an answer.
    fn around(output: &str, answers: &[Range<usize>]) -> Self {
        let without_echoes =
            |gap: &str| PROBES.iter().fold(gap.to_string(), |gap, probe| gap.replace(probe, ECHO));
        let mut gaps = Vec::new();
        let mut start = 0;
        for answer in answers {
            gaps.push(without_echoes(&output[start..answer.start]));
            start = answer.end;
        }
        gaps.push(without_echoes(&output[start..]));
        Self(gaps)
    }

    fn between(&self) -> &[String] {
        &self.0[1..self.0.len() - 1]
    }

    /// The index of each probe's answer. For one that was not found, the last that was stands in.
    fn answers(&self) -> [usize; PROBES.len()] {
        [0, 1, 2].map(|probe| probe.min(self.between().len()))
    }

    /// What touches the start of the first answer, and of a later one.
    fn signs_before(&self) -> [String; 2] {
        let [first, second, third] = self.answers().map(|it| touching(self.0[it].chars().rev()));
        let nearest_first = match without_padding(&second, &third) {
            Some(signs) => [signs.clone(), signs],
            None => [first, second],
        };
        nearest_first.map(|signs| signs.chars().rev().collect())
    }

    /// What touches the end of an earlier answer, and of the last.
    fn signs_after(&self) -> [String; 2] {
        let [first, second, third] = self.answers().map(|it| touching(self.0[it + 1].chars()));
        match without_padding(&first, &second) {
            Some(signs) => [signs.clone(), signs],
            None => [first, third],
        }
    }

    /// What leads up to the last answer on its line, after any number that counts the answers.
    fn label(&self) -> &str {
        let gap = &self.0[self.between().len()];
        gap.rsplit(|c: char| c.is_control() || c.is_ascii_digit()).next().unwrap_or("")
    }
}

impl Wording {
    /// `output` is for the [`PROBES`]. If it has no reversals, the lines themselves are sought.
    pub fn learn(output: &str) -> Self {
        let output = format!("\n{}\n", output.replace(is_control, ""));
        let answer = |probe: &str, start| {
            locate(&reversed(probe), &output, start)
                .or_else(|| locate_jumbled(probe, &output, start))
        };
        let line = |probe: &str, start| locate(probe, &output, start);
        Self::around(&output, &places_of_probes(answer))
            .or_else(|| Self::around(&output, &places_of_probes(line)))
            .unwrap_or_default()
    }

    /// The wording around the answers at these places. `None` if there are none.
    fn around(output: &str, places: &[Range<usize>]) -> Option<Self> {
        let first = places.first()?;
        let gaps = Gaps::around(output, places);
        let [before_first, before_later] = gaps.signs_before();
        let [after_earlier, after_last] = gaps.signs_after();
        let line_breaks = |part: Range<usize>| output[part].matches('\n').count();
        Some(Self {
            found: places.len(),
            before_first,
            before_later,
            after_earlier,
            after_last,
            runs_together: gaps.between().iter().any(|gap| !gap.contains('\n')),
            // One line break is the one that `learn` put in front.
            first_line: line_breaks(0..first.start) - 1,
            stride: places.get(1).map_or(1, |second| line_breaks(first.start..second.start)),
            label: gaps.label().into(),
        })
    }

    /// How many of the answers the output has, in order and in this wording.
    pub fn count(&self, answers: &[String], output: &str) -> usize {
        let output = format!("\n{output}\n");
        let mut rest = output.as_str();
        for (index, answer) in answers.iter().enumerate() {
            let (before, after) = self.signs_around(index, answers.len());
            let Some(at) = rest.find(&format!("{before}{answer}{after}")) else { return index };
            // What ends this answer may also begin the next.
            rest = &rest[at + before.len() + answer.len()..];
        }
        answers.len()
    }

    /// What must touch the start and the end of one of `count` answers.
    pub fn signs_around(&self, index: usize, count: usize) -> (&str, &str) {
        let before = if index == 0 { &self.before_first } else { &self.before_later };
        let after = if index + 1 == count { &self.after_last } else { &self.after_earlier };
        (before, after)
    }

    /// What stands where this answer should, as well as can be told.
    pub fn instead<'a>(&self, index: usize, output: &'a str) -> Option<&'a str> {
        let line = output.lines().nth(self.first_line + index * self.stride)?;
        let answer = match line.split_once(&self.label).or(line.split_once(&self.before_first)) {
            Some((_, answer)) => answer,
            None if output.ends_with('\n') => line,
            None => return None, // It is only a prompt.
        };
        Some(answer.strip_suffix(self.after_earlier.trim_end_matches('\n')).unwrap_or(answer))
    }
}
