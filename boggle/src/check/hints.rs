//! The hints for a dictionary. Each is a direct test: of the failing run, or of one more.

use anyhow::Result;
use checker::{Hint, MemoryError, RunResult};
use common::Random;

use super::cases::{PART_FILLED, TestCase};
use crate::lesson::dictionary::NODE_SIZE;

pub const LINEAR_SEARCH: Hint = Hint::new(
    "linear search",
    "the words are compared one after another. The lab asks for a scan that passes whole \
        nodes, and then a binary search within one.",
);
const NO_ROOM_FOR_TERMINATOR: Hint = Hint::new(
    "no room for the terminator",
    "that block is just as long as the word, which is one byte too short. strlen does not count the \
        terminator that ends a string.",
);
const NEWLINE_KEPT: Hint = Hint::new(
    "newline kept on each word",
    "a word is found only if it ends the file, with no newline after it. A line that is read whole \
        still holds its newline.",
);
const NEVER_FINDS: Hint = Hint::idle("look-up finds nothing", "no word is ever found.");
const FIRST_NODE_ONLY: Hint =
    Hint::idle("first node only", "the first 1,000 words are found, and no later one.");
const FIRST_WORD_LOST: Hint = Hint::new(
    "node's first word lost",
    "of a long list, the only words that are not found are at the start of a node.",
);
const LAST_WORD_LOST: Hint = Hint::new(
    "node's last word lost",
    "of a long list, the only words that are not found are at the end of a node.",
);
const PREFIXES_ACCEPTED: Hint = Hint::new(
    "prefixes accepted",
    "every word of the list is found, but so are others that only start as one of them does.",
);

/// `ask` runs the program, and gives whether it found each of a case's words.
pub fn hint(
    case: &TestCase,
    result: &RunResult,
    ask: &dyn Fn(&TestCase) -> Result<Vec<bool>>,
) -> Result<Option<Hint>> {
    if let Some(report) = &result.sanitizer_report {
        let is_one_short =
            report.error == MemoryError::Overflow && report.size == Some(case.words[0].len());
        return Ok(is_one_short.then_some(NO_ROOM_FOR_TERMINATOR));
    }
    if !result.finished() {
        return Ok(None);
    }
    let all = TestCase {
        ends_its_line: false,
        ..TestCase::new(PART_FILLED, 30, &mut Random::new(2)).asking_for_all()
    };
    let found = ask(&all)?;
    if found.len() != all.queries.len() {
        return Ok(None);
    }
    // The near misses are asked for first, and then each word in turn.
    let (near_misses, words) = found.split_at(found.len() - PART_FILLED);
    let accepts_others =
        all.queries.iter().zip(near_misses).any(|(query, &found)| found && !all.has(query));
    // A right loader may count on the last newline, and so lose the last word.
    let lost: Vec<usize> = (0..PART_FILLED - 1).filter(|&index| !words[index]).collect();
    let are_all_at = |place: usize| lost.iter().all(|index| index % NODE_SIZE == place);
    // Every near miss but the last two is a prefix of a word, or has a word as its prefix.
    let accepts_any_word = near_misses.last() == Some(&true);
    Ok(if accepts_others || lost.is_empty() {
        (accepts_others && lost.is_empty() && !accepts_any_word).then_some(PREFIXES_ACCEPTED)
    } else if !words.contains(&true) {
        Some(NEVER_FINDS)
    } else if lost.len() == PART_FILLED - 1 {
        // A list that keeps no copies has only its last word too, but then a newline makes no difference.
        let with_newline = ask(&TestCase { ends_its_line: true, ..all })?;
        (with_newline.last() == Some(&false)).then_some(NEWLINE_KEPT)
    } else if lost.iter().copied().eq(NODE_SIZE..PART_FILLED - 1) {
        Some(FIRST_NODE_ONLY)
    } else if are_all_at(0) {
        Some(FIRST_WORD_LOST)
    } else {
        are_all_at(NODE_SIZE - 1).then_some(LAST_WORD_LOST)
    })
}
