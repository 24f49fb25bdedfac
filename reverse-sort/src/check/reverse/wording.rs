//! Learns what a program prints around its answers, so that it can be held to exact answers.
//!
//! Lines that no wording could hold are sent to the program, and found again in its output. What
//! is kept is only the punctuation that touches an answer, such as `: ` and the end of the line.
//! So banners, prompts, numbers and echoes are free, while the answer has nowhere to hide a
//! character too many or too few.

use std::ops::Range;

use common::check::Seen;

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
    let is_filler = |c: &char| Seen::stray_byte(*c).is_some_and(|byte| FILLERS.contains(&byte));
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

/// If two samples differ only in their spaces, the program pads. This is what the padding spares.
fn without_padding(a: &str, b: &str) -> Option<String> {
    if a == b || a.replace(' ', "") != b.replace(' ', "") {
        return None;
    }
    let shared: String = a.chars().take(shared_length(a.chars(), b.chars())).collect();
    Some(shared.trim_end_matches(' ').into())
}

/// The text before the first answer, between each two, and after the last, without any echoes.
fn gaps(output: &str, answers: &[Range<usize>]) -> Vec<String> {
    let without_echoes =
        |gap: &str| PROBES.iter().fold(gap.to_string(), |gap, probe| gap.replace(probe, ECHO));
    let mut gaps = Vec::new();
    let mut start = 0;
    for answer in answers {
        gaps.push(without_echoes(&output[start..answer.start]));
        start = answer.end;
    }
    gaps.push(without_echoes(&output[start..]));
    gaps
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
        Self::around(&output, answer).or_else(|| Self::around(&output, line)).unwrap_or_default()
    }

    /// `find` gives the place of a probe's answer, from some place on.
    fn around(output: &str, find: impl Fn(&str, usize) -> Option<Range<usize>>) -> Option<Self> {
        let mut places: Vec<Range<usize>> = Vec::new();
        for probe in PROBES {
            let start = places.last().map_or(0, |place| place.end);
            places.extend(find(probe, start));
        }
        let first = places.first()?;
        let last = places.len() - 1;
        let gaps = gaps(output, &places);

        // For an answer that was not found, the last that was stands in.
        let before = |index: usize| touching(gaps[index.min(last)].chars().rev());
        let after = |index: usize| touching(gaps[index.min(last) + 1].chars());
        let padded_before = without_padding(&before(1), &before(2));
        let padded_after = without_padding(&after(0), &after(1));
        let in_reading_order = |signs: String| signs.chars().rev().collect();
        let line_breaks = |text: &str| text.matches('\n').count();
        Some(Self {
            found: places.len(),
            before_first: in_reading_order(padded_before.clone().unwrap_or(before(0))),
            before_later: in_reading_order(padded_before.unwrap_or(before(1))),
            after_earlier: padded_after.clone().unwrap_or(after(0)),
            after_last: padded_after.unwrap_or(after(2)),
            runs_together: gaps[1..=last].iter().any(|gap| !gap.contains('\n')),
            first_line: line_breaks(&output[..first.start]) - 1,
            stride: places
                .get(1)
                .map_or(1, |second| line_breaks(&output[first.start..second.start])),
            label: gaps[last].rsplit(|c: char| c.is_control() || c.is_ascii_digit()).next()?.into(),
        })
    }

    /// How many of the answers the output has, in order and in this wording.
    pub fn count(&self, answers: &[String], output: &str) -> usize {
        let output = format!("\n{output}\n");
        let mut rest = output.as_str();
        for (index, answer) in answers.iter().enumerate() {
            let before = if index == 0 { &self.before_first } else { &self.before_later };
            let after =
                if index + 1 == answers.len() { &self.after_last } else { &self.after_earlier };
            let Some(at) = rest.find(&format!("{before}{answer}{after}")) else { return index };
            // What ends this answer may also begin the next.
            rest = &rest[at + before.len() + answer.len()..];
        }
        answers.len()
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
