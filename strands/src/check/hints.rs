//! The hints for Strands. Each is a direct test: of the failing run, or of one more.

use anyhow::Result;
use checker::{Hint, Run, RunResult, SanitizerReport};

use super::judge::{answers, first_wrong, has_words_among_text};
use super::spelled::spelled;
use crate::input::puzzle::Puzzle;
use crate::input::query::Query;

const ROW_BUFFER_SHORT: Hint = Hint::new(
    "row buffer too short",
    "the array that a row of letters is read into is too short. A row has up to 100 letters, \
        and a string needs one more place for its terminator.",
);
const WORD_BUFFER_SHORT: Hint = Hint::new(
    "word buffer too short",
    "that array of characters is too short for the word. One word can fill the whole board, and \
        a string needs one more place for its terminator.",
);
const EXTRA_TEXT: Hint = Hint::new(
    "extra prompts",
    "your words are right, but there is other text around them, such as a prompt or a label. \
        The assignment allows only the words, one to a line.",
);
const NEWLINE_AS_LETTER: Hint = Hint::new(
    "newline read as a letter",
    "the program passes a board that has no newline before any row of letters, so it seems to take \
        that newline for a letter. scanf's \"%c\" takes any character, and unlike \"%d\" it skips no \
        white space first.",
);
const PRINTS_FROM_CELL: Hint = Hint::new(
    "prints from the queried cell",
    "each word is printed from the cell in the query on, without the letters before that cell.",
);
const ROWS_FOR_COLUMNS: Hint = Hint::new(
    "rows and columns mixed",
    "the output is what comes of mixing up rows and columns. Look at each loop's bound, each \
        allocation's size, and the order of the two indices.",
);
const ONLY_SQUARES: Hint = Hint::new(
    "rows and columns mixed",
    "square boards work and this one does not, as when rows and columns are mixed up. Look at each \
        loop's bound, each allocation's size, and the order of the two indices.",
);
const REVERSAL_IDLE: Hint = Hint::idle(
    "reversal has no effect",
    "after a reversal, the word prints just as it did before. Look at whether the query reaches \
        your reversal, and at which nodes that changes.",
);
const JOIN_IDLE: Hint = Hint::idle(
    "join has no effect",
    "after a join, both words print just as they did before. Look at whether the query reaches \
        your join, and at which nodes that changes.",
);

/// A board with more cells than this may fail for its size, whatever its shape.
const SMALL_BOARD: usize = 16;

pub fn hint(case: &Puzzle, result: &RunResult, run: Run<Puzzle>) -> Result<Option<Hint>> {
    if let Some(hint) = result.sanitizer_report.as_ref().and_then(|it| short_buffer(case, it)) {
        return Ok(Some(hint));
    }
    if result.was_stopped() {
        return Ok(None);
    }
    let words: Vec<String> = answers(case).map(|(_, word)| word).collect();
    if result.finished() && has_words_among_text(&result.lines(), &words) {
        return Ok(Some(EXTRA_TEXT));
    }
    // Each of these boards is printed from every cell.
    let prints_as = |case: &Puzzle, other: &Puzzle| {
        run(case).map(|result| result.finished() && first_wrong(other, &result).is_none())
    };
    let passes = |case: &Puzzle| prints_as(case, case);
    if case.reverses() || case.joins() {
        let (changes, hint) = if case.joins() { ("fi", JOIN_IDLE) } else { ("b h", REVERSAL_IDLE) };
        let words = "abcf ihg de";
        let is_idle = prints_as(&spelled(3, 3, words, changes), &spelled(3, 3, words, ""))?;
        return Ok(is_idle.then_some(hint));
    }

    let square = spelled(3, 3, "abcf ihg de", "");
    let printed = run(&square)?;
    let grid = case.board.grid();
    Ok(if first_wrong(&square, &printed).is_none() {
        let is_small_oblong = grid.rows() != grid.cols() && grid.area() <= SMALL_BOARD;
        (is_small_oblong && passes(&spelled(4, 4, "abfe ch dg ol pk mi", ""))?)
            .then_some(ONLY_SQUARES)
    } else if printed.lines() == from_each_cell(&square) {
        Some(PRINTS_FROM_CELL)
    } else if first_wrong(&with_indices_exchanged(&square), &printed).is_none() {
        Some(ROWS_FOR_COLUMNS)
    } else {
        passes(&Puzzle { rows_run_together: true, ..square })?.then_some(NEWLINE_AS_LETTER)
    })
}

/// An array of characters that a row, or a word, has overrun.
fn short_buffer(case: &Puzzle, report: &SanitizerReport) -> Option<Hint> {
    if !report.is_past_the_end() {
        return None;
    }
    if ["scanf", "gets"].iter().any(|name| report.library.contains(name)) {
        return (report.access? > case.board.grid().cols()).then_some(ROW_BUFFER_SHORT);
    }
    let board = case.board_after(case.queries.len());
    let longest_word = board.heads().map(|head| board.forward(head).count()).max()?;
    let is_text = report.access == Some(1) || !report.library.is_empty();
    (is_text && report.size? <= longest_word).then_some(WORD_BUFFER_SHORT)
}

/// For each query, the letters from its cell to the end of that word.
fn from_each_cell(case: &Puzzle) -> Vec<String> {
    let board = &case.board;
    let letters = |query: &Query| {
        board.forward(query.cell()).map(|it| char::from(board.node(it).letter)).collect()
    };
    case.queries.iter().map(letters).collect()
}

/// A square board's queries, which all print, with each row taken for the column.
fn with_indices_exchanged(case: &Puzzle) -> Puzzle {
    let grid = case.board.grid();
    let exchanged = |query: &Query| {
        let at = grid.position(query.cell());
        grid.cell(at.col, at.row).map(Query::Print)
    };
    Puzzle::new(case.board.clone(), case.queries.iter().filter_map(exchanged).collect())
}
