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

#[derive(Clone, Default)]
pub struct Wording {
    /// How many of the probes' answers were found. With none, an answer may stand anywhere.
    pub found: usize,
    /// What touches the first answer and the later ones; and the earlier ones and the last.
    before: [String; 2],
    after: [String; 2],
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

/// Where a text is, from `start` on. Its first and last two characters may be missing.
pub fn locate(text: &str, output: &str, start: usize) -> Option<Range<usize>> {
    let (front, core, back) = (&text[..2], &text[2..text.len() - 2], &text[text.len() - 2..]);
    let at = start + output[start..].find(core)?;
    let earlier =
        output[start..at].bytes().rev().zip(front.bytes().rev()).take_while(|(a, b)| a == b);
    let later = output[at + core.len()..].bytes().zip(back.bytes()).take_while(|(a, b)| a == b);
    Some(at - earlier.count()..at + core.len() + later.count())
}

/// The characters that touch an answer, the nearest first: signs up to a line break, or one letter.
fn touching(characters: impl Iterator<Item = char> + Clone) -> String {
    // Memory that was never set holds these bytes. In a wording they come with others that are not
    // ASCII.
    let is_filler = |c: &char| matches!(Seen::stray_byte(*c), Some(0xaa | 0xbe | 0xfe | 0xff));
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

/// If two samples differ only in their spaces, the program pads, and what the padding spares.
fn without_padding(a: &str, b: &str) -> Option<String> {
    let shared = a.chars().zip(b.chars()).take_while(|(a, b)| a == b).map(|(a, _)| a);
    (a != b && a.replace(' ', "") == b.replace(' ', ""))
        .then(|| shared.collect::<String>().trim_end_matches(' ').into())
}

impl Wording {
    /// `output` is for the [`PROBES`]. If it has no reversals, the lines themselves are sought.
    pub fn learn(output: &str) -> Self {
        let output = format!("\n{}\n", output.replace(is_control, ""));
        let learn = |form: fn(&str) -> String| Self::around(&output, PROBES.map(form));
        learn(reversed).or_else(|| learn(str::to_string)).unwrap_or_default()
    }

    fn around(output: &str, answers: [String; 3]) -> Option<Self> {
        let mut places: Vec<Range<usize>> = Vec::new();
        for answer in &answers {
            places.extend(locate(answer, output, places.last().map_or(0, |place| place.end)));
        }
        let (first, last) = (places.first()?, places.len() - 1);
        let edges = [0]
            .into_iter()
            .chain(places.iter().flat_map(|place| [place.start, place.end]))
            .chain([output.len()]);
        let gaps: Vec<String> = Vec::from_iter(edges)
            .chunks(2)
            .map(|gap| {
                PROBES
                    .iter()
                    .fold(output[gap[0]..gap[1]].to_string(), |gap, probe| gap.replace(probe, ECHO))
            })
            .collect();

        let before = |index: usize| touching(gaps[index.min(last)].chars().rev());
        let after = |index: usize| touching(gaps[index.min(last) + 1].chars());
        let before = without_padding(&before(1), &before(2))
            .map_or([before(0), before(1)], |signs| [signs.clone(), signs]);
        let after = without_padding(&after(0), &after(1))
            .map_or([after(0), after(2)], |signs| [signs.clone(), signs]);
        let lines = |text: &str| text.matches('\n').count();
        Some(Self {
            found: places.len(),
            before: before.map(|signs| signs.chars().rev().collect()),
            after,
            runs_together: gaps[1..=last].iter().any(|gap| !gap.contains('\n')),
            first_line: lines(&output[..first.start]) - 1,
            stride: places.get(1).map_or(1, |second| lines(&output[first.start..second.start])),
            label: gaps[last].rsplit(|c: char| c.is_control() || c.is_ascii_digit()).next()?.into(),
        })
    }

    /// How many of the answers the output has, in order and in this wording.
    pub fn count(&self, answers: &[String], output: &str) -> usize {
        let output = format!("\n{output}\n");
        let mut rest = output.as_str();
        let is_next = |(index, answer): &(usize, &String)| {
            let (before, after) = (
                &self.before[usize::from(*index > 0)],
                &self.after[usize::from(index + 1 == answers.len())],
            );
            let at = rest.find(&format!("{before}{answer}{after}"));
            at.map(|at| rest = &rest[at + before.len() + answer.len()..]).is_some()
        };
        answers.iter().enumerate().take_while(is_next).count()
    }

    /// What stands where this answer should, as well as can be told.
    pub fn instead<'a>(&self, index: usize, output: &'a str) -> Option<&'a str> {
        let line = output.lines().nth(self.first_line + index * self.stride)?;
        let label = [&self.label, &self.before[0]]
            .into_iter()
            .find_map(|label| line.split_once(label.as_str()));
        let answer = label.map(|(_, answer)| answer).or(output.ends_with('\n').then_some(line))?;
        Some(answer.strip_suffix(self.after[0].trim_end_matches('\n')).unwrap_or(answer))
    }
}
