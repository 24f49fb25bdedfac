//! Judges a program's words. The assignment allows nothing else in the output.

use checker::{Mismatch, RunResult};

use crate::input::puzzle::Puzzle;
use crate::input::query::Query;

/// Each print query, with its answer.
pub fn answers(case: &Puzzle) -> impl Iterator<Item = (String, String)> {
    let mut board = case.board.clone();
    (1..).zip(&case.queries).filter_map(move |(number, &query)| {
        query.apply(&mut board).expect("a case's queries are legal");
        let Query::Print(cell) = query else { return None };
        Some((format!("query {number} ({})", query.text(board.grid())), board.word(cell)))
    })
}

/// The first wrong answer.
pub fn first_wrong(case: &Puzzle, result: &RunResult) -> Option<Mismatch> {
    let lines = result.lines();
    let wrong = Mismatch::find(answers(case), &lines)?;
    let words: Vec<String> = answers(case).map(|(_, word)| word).collect();
    let mut unread = lines.iter();
    if words.iter().all(|word| unread.any(|line| line == word)) {
        return Some(wrong.by_extra_lines());
    }
    let letters = lines.iter().flat_map(|line| line.chars()).filter(|c| c.is_alphabetic());
    let has_the_letters = letters.map(|c| c.to_ascii_lowercase()).eq(words.concat().chars());
    if has_the_letters || has_words_among_text(&lines, &words) {
        return Some(wrong.by_wording());
    }
    Some(wrong)
}

/// The index of the first query whose word is not the line that it should be.
pub fn first_misprinted(case: &Puzzle, result: &RunResult) -> Option<usize> {
    let mut lines = result.lines().into_iter();
    let mut words = answers(case).map(|(_, word)| word);
    let is_print = |query: &Query| matches!(query, Query::Print(_));
    case.queries.iter().position(|query| is_print(query) && lines.next() != words.next().as_deref())
}

/// Whether a print query, counted from 0, was answered with some other whole word of the board.
pub fn prints_another_word(case: &Puzzle, result: &RunResult, query: usize) -> bool {
    let Query::Print(cell) = case.queries[query] else { return false };
    let is_print = |query: &&Query| matches!(query, Query::Print(_));
    let earlier_prints = case.queries[..query].iter().filter(is_print).count();
    let Some(&line) = result.lines().get(earlier_prints) else { return false };
    let board = case.board_after(query);
    line != board.word(cell) && board.heads().any(|head| board.word(head) == line)
}

/// Whether each word ends a line, in order, and there is also something that is plainly no word.
pub fn has_words_among_text(lines: &[&str], words: &[String]) -> bool {
    let is_in_no_word = |c: char| c == ' ' || (c.is_ascii_graphic() && !c.is_ascii_lowercase());
    let ends_with = |line: &str, word: &str| {
        line.strip_suffix(word).is_some_and(|label| !label.ends_with(char::is_alphabetic))
    };
    let mut unread = lines.iter();
    lines.iter().any(|line| line.contains(is_in_no_word))
        && words.iter().all(|word| unread.any(|line| ends_with(line, word)))
}
