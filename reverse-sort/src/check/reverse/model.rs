//! Whether some mistakes account for what a line reverser did.

use checker::{Finding, MemoryError, Seen};

use super::cases::{Finish, TestCase, reversed};
use super::judge::{ReverseRubric, has_gone_on};
use super::mistakes::Model::{self, *};
use super::wording::is_control;

/// The probes, which were found whole, show that a buffer has at least this much room.
const LEAST_ROOM: usize = 12;

/// Which spaces are stripped.
#[derive(Clone, Copy, PartialEq)]
enum Strip {
    Start,
    End,
    Both,
    All,
}

/// What becomes of a line that fills the buffer.
#[derive(Clone, Copy, PartialEq)]
enum Full {
    Splits,
    LosesACharacter,
    DropsTheRest,
    SplitsAndGoesOn,
}

/// One of the usual ways of making each of those two mistakes.
#[derive(Clone, Copy)]
struct Habits {
    strip: Strip,
    full: Full,
}

const HABITS: [Habits; 4] = [
    Habits { strip: Strip::Start, full: Full::Splits },
    Habits { strip: Strip::End, full: Full::LosesACharacter },
    Habits { strip: Strip::Both, full: Full::DropsTheRest },
    Habits { strip: Strip::All, full: Full::SplitsAndGoesOn },
];

pub fn predicts(rubric: &ReverseRubric, models: &[Model], case: &TestCase, seen: &Seen) -> bool {
    let has = |model| models.contains(&model);
    if let Some(finding) = &seen.finding {
        return predicts_finding(rubric, models, case, finding);
    }
    let passed = rubric.first_wrong(case, seen).is_none();
    if rubric.reads_ahead {
        // Reading ahead loses the later lines, and does nothing to the first.
        let answers = case.answers();
        let has_the_first =
            answers.is_empty() || rubric.wording.count(&answers[..1], &seen.stdout) == 1;
        return (has(ReadsAhead) && has_the_first) || (passed && seen.succeeded());
    }

    let reads_on = has(NeverStops) || (has(ReadsWords) && rubric.goes_on);
    // A program that reads past the empty line may not stop at the end of the input either.
    let ends_as_predicted = seen.finished() || reads_on;
    let stops_as_predicted =
        case.ending != Finish::MoreText || has_gone_on(&seen.stdout) == reads_on;
    let has_unexplained_control = seen.stdout.contains(is_control) && !has(TerminatorPrinted);
    if !agrees_with_probes(rubric, models, case)
        || !ends_as_predicted
        || !stops_as_predicted
        || has_unexplained_control
    {
        return false;
    }

    // With these, a run can fail although each answer is there.
    let fails_anyway =
        has(NewlineReversed) || has(NoLineBreak) || has(TerminatorPrinted) || reads_on;
    let right = case.answers();
    let is_what_was_printed = |predicted: Vec<String>| {
        let is_consistent = if predicted == right { passed || fails_anyway } else { !passed };
        is_consistent && rubric.wording.count(&predicted, &seen.stdout) == predicted.len()
    };
    let ample = case.longest_line() + 1;
    let least = if has(ShortBuffer) { LEAST_ROOM.min(ample) } else { ample };
    (least..=ample).any(|room| {
        HABITS
            .into_iter()
            .any(|habits| is_what_was_printed(Faulty { models, habits, room }.answers(case)))
    })
}

fn predicts_finding(
    rubric: &ReverseRubric,
    models: &[Model],
    case: &TestCase,
    finding: &Finding,
) -> bool {
    if !matches!(finding.error, MemoryError::Overflow | MemoryError::Index(0..)) {
        return false;
    }
    if !rubric.overflows_at_once {
        let is_short = finding.size.is_some_and(|size| size <= case.longest_line() + 1);
        return models.contains(&ShortBuffer) && is_short;
    }
    // An array of variable length is given no size, but the write into it has one.
    let Some(size) = finding.size.or(finding.access) else { return false };
    let is_a_lines_size =
        case.lines.iter().any(|line| size == line.len() || size == line.len() + 1);
    models.contains(&NoRoomForTerminator) && is_a_lines_size
}

/// Some mistakes are known from the probes, and are the same on every input.
fn agrees_with_probes(rubric: &ReverseRubric, models: &[Model], case: &TestCase) -> bool {
    let has = |model| models.contains(&model);
    let newline_agrees = has(NewlineReversed) == rubric.reverses_newline || case.lines.is_empty();
    let line_break_agrees = if has(NoLineBreak) {
        rubric.wording.runs_together
    } else {
        !rubric.wording.runs_together || case.lines.len() < 2
    };
    rubric.wording.found > 0
        && newline_agrees
        && line_break_agrees
        && (!has(OneLineOnly) || rubric.stops_after_one)
        && (!has(NeverStops) || rubric.goes_on)
}

/// A reverser with some mistakes, which reads `room` characters at a time.
struct Faulty<'a> {
    models: &'a [Model],
    habits: Habits,
    room: usize,
}

impl Faulty<'_> {
    fn has(&self, model: Model) -> bool {
        self.models.contains(&model)
    }

    fn answers(&self, case: &TestCase) -> Vec<String> {
        let most = if self.has(OneLineOnly) { 1 } else { usize::MAX };
        let mut pieces: Vec<&str> = Vec::new();
        for line in case.lines.iter().take(most) {
            let line = self.stripped(line);
            if self.has(ReadsWords) {
                pieces.extend(line.split_whitespace().take(most));
                continue;
            }
            pieces.extend(self.pieces(line));
            if self.sees_an_empty_line_after(line) {
                break;
            }
        }
        pieces.into_iter().map(|piece| self.answer(piece)).collect()
    }

    fn stripped<'l>(&self, line: &'l str) -> &'l str {
        if !self.has(SpacesStripped) {
            return line;
        }
        match self.habits.strip {
            Strip::Start => line.trim_start(),
            Strip::End => line.trim_end(),
            Strip::Both => line.trim(),
            Strip::All => line, // They go when the answer is made.
        }
    }

    /// A full buffer has no newline to take off, and leaves the rest for the next read.
    fn pieces<'l>(&self, line: &'l str) -> Vec<&'l str> {
        let mut pieces = Vec::new();
        for start in (0..line.len()).step_by(self.room) {
            let mut end = line.len().min(start + self.room);
            if self.habits.full == Full::LosesACharacter && end - start == self.room {
                end -= 1;
            }
            pieces.push(&line[start..end]);
            if self.habits.full == Full::DropsTheRest {
                break;
            }
        }
        pieces
    }

    /// What is left of a line may be only its newline, which looks like the empty line.
    fn sees_an_empty_line_after(&self, line: &str) -> bool {
        if line.is_empty() {
            return matches!(self.habits.strip, Strip::End | Strip::Both);
        }
        matches!(self.habits.full, Full::Splits | Full::LosesACharacter)
            && line.len().is_multiple_of(self.room)
    }

    fn answer(&self, mut piece: &str) -> String {
        if self.has(FirstLost) {
            piece = piece.get(1..).unwrap_or("");
        }
        if self.has(LastLost) {
            piece = &piece[..piece.len().saturating_sub(1)];
        }
        let mut answer = if self.has(NotReversed) { piece.into() } else { reversed(piece) };
        if self.has(PastTheMiddle) && !piece.is_empty() && piece.len().is_multiple_of(2) {
            let middle = piece.len() / 2 - 1..piece.len() / 2 + 1;
            answer.replace_range(middle.clone(), &piece[middle]);
        }
        if self.has(SpacesStripped) && self.habits.strip == Strip::All {
            answer = answer.replace(' ', "");
        }
        if self.has(TerminatorPrinted) && !self.has(NewlineReversed) {
            answer.insert(0, '\0');
        }
        answer
    }
}
