//! Whether some mistakes account for what a line reverser did.

use common::check::{MemoryError, Rubric, Seen};

use super::cases::{Ending, TestCase, reversed};
use super::mistakes::Model::{self, *};
use super::rubric::{ReverseRubric, has_gone_on};
use super::wording::is_control;

pub fn predicts(rubric: &ReverseRubric, models: &[Model], case: &TestCase, seen: &Seen) -> bool {
    let has = |model| models.contains(&model);
    let longest = case.lines.iter().map(String::len).max().unwrap_or(0);
    if let Some(found) = &seen.finding {
        let is_past_the_end =
            matches!(found.error, MemoryError::Overflow | MemoryError::Index(0..));
        return has(ShortBuffer)
            && is_past_the_end
            && found.size.is_some_and(|size| size <= longest + 1);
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
    let (right, passed) = (case.answers(), rubric.judge(case, seen).is_none());
    // The probes, which were found whole, show that there is room for 12.
    let rooms = if has(ShortBuffer) {
        12.min(longest + 1)..=longest + 1
    } else {
        longest + 1..=longest + 1
    };
    rooms.flat_map(|room| (0..4).map(move |way| (room, way))).any(|(room, way)| {
        let predicted = answers(models, case, room, way);
        let is_consistent = if predicted == right { passed || is_flawed } else { !passed };
        is_consistent && rubric.wording.count(&predicted, &seen.stdout) == predicted.len()
    })
}

/// What a program with these mistakes answers, if it reads `room` characters at a time.
/// `way` picks among the usual ways of making a mistake.
fn answers(models: &[Model], case: &TestCase, room: usize, way: usize) -> Vec<String> {
    let has = |model| models.contains(&model);
    let mut pieces: Vec<&str> = Vec::new();
    for line in case.lines.iter().take(if has(OneLineOnly) { 1 } else { usize::MAX }) {
        let line = if has(SpacesStripped) {
            [line.trim_start(), line.trim_end(), line.trim(), line][way]
        } else {
            line
        };
        if has(ReadsWords) {
            pieces.extend(line.split_whitespace().take(if has(OneLineOnly) {
                1
            } else {
                usize::MAX
            }));
            continue;
        }
        // A full buffer has no newline to take off, and leaves the rest for the next read.
        for start in (0..line.len()).step_by(room).take(if way == 2 { 1 } else { usize::MAX }) {
            let end = line.len().min(start + room);
            pieces.push(&line[start..end - usize::from(way == 1 && end - start == room)]);
        }
        // What is left may be only the newline, which looks like the empty line.
        if line.len().is_multiple_of(room)
            && way < 2 + usize::from(line.is_empty())
            && (!line.is_empty() || way > 0)
        {
            break;
        }
    }
    let answer = |piece: &str| {
        let piece = if has(FirstLost) { piece.get(1..).unwrap_or("") } else { piece };
        let piece = &piece[..piece.len().saturating_sub(usize::from(has(LastLost)))];
        let answer = if has(NotReversed) { piece.into() } else { reversed(piece) };
        let answer = if has(SpacesStripped) && way == 3 { answer.replace(' ', "") } else { answer };
        if has(TerminatorPrinted) && !has(NewlineReversed) { format!("\0{answer}") } else { answer }
    };
    pieces.into_iter().map(answer).collect()
}
