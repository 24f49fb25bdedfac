//! The hints for a line reverser. Each is a direct test: of the failing run, or of one more.

use anyhow::Result;
use checker::{Hint, Run, RunResult};

use super::cases::{Finish, TestCase, reversed};
use super::skill::{LONG_LINES, needed_by};
use super::wording::{PROBES, Wording};

pub const NEWLINE_REVERSED: Hint = Hint::new(
    "newline reversed too",
    "the newline that ends the line comes out first, before the answer. A line that is read whole \
        still holds its newline.",
);
const SHORT_BUFFER: Hint = Hint::new(
    "buffer too short",
    "shorter lines work and this one does not, as when a buffer is too short. A line has up to 80 \
        characters, and there must be room for its newline and the terminator too.",
);
const NO_ROOM_FOR_TERMINATOR: Hint = Hint::new(
    "no room for the terminator",
    "that block is just as long as the line. A string of n characters needs n + 1 places, the last \
        for its terminator.",
);
const TERMINATOR_PRINTED: Hint = Hint::new(
    "terminator printed",
    "each answer starts with a \\0, which a terminal does not show. A string of n characters has its \
        last at index n - 1, and its terminator at n.",
);
const FIRST_LOST: Hint = Hint::new(
    "first character lost",
    "a longer line comes out reversed, but without its first character.",
);
const LAST_LOST: Hint = Hint::new(
    "last character lost",
    "a longer line comes out reversed, but without its last character.",
);
const MIDDLE_UNCHANGED: Hint = Hint::new(
    "middle pair not reversed",
    "a line of even length comes out reversed, apart from its two middle characters. They end up as \
        they began, so they are exchanged twice or not at all.",
);
const NOT_REVERSED: Hint = Hint::idle(
    "not reversed",
    "each line comes out as it went in. Look at which array you print, and at whether each pair of \
        characters is exchanged twice, or not at all.",
);
const READS_WORDS: Hint = Hint::new(
    "words read instead of lines",
    "each word of a line gets an answer of its own. Reading a word stops at any space, and skips \
        empty lines.",
);
const SPACES_STRIPPED: Hint = Hint::new(
    "spaces stripped",
    "the answer lacks spaces from the ends of its line. They are characters like any other.",
);
const ONE_LINE_ONLY: Hint = Hint::idle(
    "one line only",
    "only the first line is answered. The program should go on reading until a line is empty.",
);
const READS_AHEAD: Hint = Hint::new(
    "input read ahead and thrown away",
    "the lines just after the first are lost, but some much later ones are answered. That happens \
        when a reader takes in many lines at once, and is then made anew for the next.",
);

/// So many lines are more than any reader takes in at once.
const MANY_LINES: usize = 2000;

pub fn hint(
    wording: &Wording,
    case: &TestCase,
    result: &RunResult,
    run: Run<TestCase>,
) -> Result<Option<Hint>> {
    let output = |lines: &[&str]| run(&TestCase::new(lines, Finish::EmptyLine)).map(|it| it.stdout);
    let is_answer = |answer: &str, output: &str| wording.count(&[answer.into()], output) == 1;
    let is_long = needed_by(case) == LONG_LINES;
    if let Some(report) = &result.sanitizer_report {
        // An array of variable length is given no size, but the write into it has one.
        let size = report
            .size
            .or(report.access.map(|bytes| bytes.saturating_sub(1)))
            .filter(|_| report.is_past_the_end());
        return Ok(match size {
            Some(size) if is_long && size <= case.longest_line() + 1 => Some(SHORT_BUFFER),
            Some(size) if size == case.longest_line() => Some(NO_ROOM_FOR_TERMINATOR),
            _ => None,
        });
    }
    if wording.found == 0 || !result.finished() {
        return Ok(None);
    }

    let [first, line, last] = PROBES;
    let right = reversed(line);
    let printed = output(&[line])?;
    if printed.contains(&format!("\0{right}")) {
        return Ok(Some(TERMINATOR_PRINTED));
    }
    if !printed.contains(&right) {
        let known = wrong_answers(line).into_iter().find(|(answer, _)| is_answer(answer, &printed));
        return Ok(known.map(|(_, hint)| hint));
    }
    let two_words = output(&[&format!("{first} {line}")])?;
    let is_whole = two_words.contains(&format!("{right} {}", reversed(first)));
    if !is_whole
        && two_words.split_once(&reversed(first)).is_some_and(|(_, after)| after.contains(&right))
    {
        return Ok(Some(READS_WORDS));
    }
    if wording.found == 1 && case.lines.len() > 1 {
        let mut many = [last; MANY_LINES];
        many[0] = first;
        let reads_ahead = output(&many)?.contains(&reversed(last)[..3]);
        return Ok(Some(if reads_ahead { READS_AHEAD } else { ONE_LINE_ONLY }));
    }
    if case.lines.iter().any(|line| line.trim() != line) {
        let padded = output(&[&format!(" {line} ")])?;
        let stripped = [format!("{right} "), format!(" {right}"), right];
        return Ok(stripped
            .iter()
            .any(|answer| is_answer(answer, &padded))
            .then_some(SPACES_STRIPPED));
    }
    Ok(is_long.then_some(SHORT_BUFFER))
}

/// What is often printed for a line of even length, and the hint for each.
fn wrong_answers(line: &str) -> [(String, Hint); 4] {
    let middle = line.len() / 2 - 1..line.len() / 2 + 1;
    let mut with_old_middle = reversed(line);
    with_old_middle.replace_range(middle.clone(), &line[middle]);
    [
        (reversed(&line[1..]), FIRST_LOST),
        (reversed(&line[..line.len() - 1]), LAST_LOST),
        (with_old_middle, MIDDLE_UNCHANGED),
        (line.into(), NOT_REVERSED),
    ]
}
