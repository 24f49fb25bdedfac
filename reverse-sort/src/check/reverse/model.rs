//! Whether some mistakes account for what a line reverser did.

use common::check::{MemoryError, Seen};

use super::cases::{Ending, TestCase, reversed};
use super::judge::{ReverseRubric, has_gone_on};
use super::mistakes::Model::{self, *};
use super::wording::is_control;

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

/// The usual ways of making those two mistakes.
type Habits = (Strip, Full);
const HABITS: [Habits; 4] = [
    (Strip::Start, Full::Splits),
    (Strip::End, Full::LosesACharacter),
    (Strip::Both, Full::DropsTheRest),
    (Strip::All, Full::SplitsAndGoesOn),
];

pub fn predicts(rubric: &ReverseRubric, models: &[Model], case: &TestCase, seen: &Seen) -> bool {
    let has = |model| models.contains(&model);
    let longest = case.lines.iter().map(String::len).max().unwrap_or(0);
    if let Some(found) = &seen.finding {
        let is_past_the_end =
            matches!(found.error, MemoryError::Overflow | MemoryError::Index(0..));
        // An array of variable length is given no size, but the write into it has one.
        let size = found.size.or(found.access.filter(|_| rubric.overflows_at_once));
        let fits = |size: usize| match rubric.overflows_at_once {
            true => {
                has(NoRoomForTerminator)
                    && case.lines.iter().any(|line| (line.len()..=line.len() + 1).contains(&size))
            }
            false => has(ShortBuffer) && size <= longest + 1,
        };
        return is_past_the_end && size.is_some_and(fits);
    } else if rubric.reads_ahead {
        return has(ReadsAhead) || rubric.first_wrong(case, seen).is_none() && seen.succeeded();
    }

    // These are known from the probes, and are the same on every input.
    let reads_on = has(NeverStops) || has(ReadsWords) && rubric.goes_on;
    let lines = case.lines.len();
    let agrees_with_probes = rubric.wording.found > 0
        && (has(NewlineReversed) == rubric.reverses_newline || lines == 0)
        && (has(NoLineBreak) == rubric.wording.runs_together || lines < 2 && !has(NoLineBreak))
        && (!has(OneLineOnly) || rubric.stops_after_one)
        && (!has(NeverStops) || rubric.goes_on);
    // A program that reads past the empty line may not stop at the end of the input either.
    if !agrees_with_probes || !seen.finished() && !reads_on {
        return false;
    }
    if case.ending == Ending::MoreText && has_gone_on(&seen.stdout) != reads_on
        || seen.stdout.contains(is_control) && !has(TerminatorPrinted)
    {
        return false;
    }

    let is_flawed = has(NewlineReversed) || has(NoLineBreak) || reads_on || has(TerminatorPrinted);
    let (right, passed) = (case.answers(), rubric.first_wrong(case, seen).is_none());
    // The probes, which were found whole, show that there is room for 12.
    let rooms = if has(ShortBuffer) { 12.min(longest + 1) } else { longest + 1 }..=longest + 1;
    rooms.flat_map(|room| HABITS.map(|habits| (room, habits))).any(|(room, habits)| {
        let predicted = answers(models, case, room, habits);
        let is_consistent = if predicted == right { passed || is_flawed } else { !passed };
        is_consistent && rubric.wording.count(&predicted, &seen.stdout) == predicted.len()
    })
}

/// What a program with these mistakes answers, if it reads `room` characters at a time.
fn answers(models: &[Model], case: &TestCase, room: usize, (strip, full): Habits) -> Vec<String> {
    let has = |model| models.contains(&model);
    let mut pieces: Vec<&str> = Vec::new();
    let most = if has(OneLineOnly) { 1 } else { usize::MAX };
    for line in case.lines.iter().take(most) {
        let line = match strip {
            Strip::Start if has(SpacesStripped) => line.trim_start(),
            Strip::End if has(SpacesStripped) => line.trim_end(),
            Strip::Both if has(SpacesStripped) => line.trim(),
            _ => line,
        };
        if has(ReadsWords) {
            pieces.extend(line.split_whitespace().take(most));
            continue;
        }
        // A full buffer has no newline to take off, and leaves the rest for the next read.
        for start in (0..line.len()).step_by(room).take(if full == Full::DropsTheRest {
            1
        } else {
            usize::MAX
        }) {
            let end = line.len().min(start + room);
            pieces.push(
                &line[start
                    ..end - usize::from(full == Full::LosesACharacter && end - start == room)],
            );
        }
        // What is left may be only the newline, which looks like the empty line.
        let stops = if line.is_empty() {
            matches!(strip, Strip::End | Strip::Both)
        } else {
            matches!(full, Full::Splits | Full::LosesACharacter)
        };
        if stops && line.len().is_multiple_of(room) {
            break;
        }
    }
    let answer = |piece: &str| {
        let piece = if has(FirstLost) { piece.get(1..).unwrap_or("") } else { piece };
        let piece = &piece[..piece.len().saturating_sub(usize::from(has(LastLost)))];
        let answer = if has(NotReversed) { piece.into() } else { reversed(piece) };
        let answer = if has(SpacesStripped) && strip == Strip::All {
            answer.replace(' ', "")
        } else {
            answer
        };
        if has(TerminatorPrinted) && !has(NewlineReversed) { format!("\0{answer}") } else { answer }
    };
    pieces.into_iter().map(answer).collect()
}
