//! The cases that are written out here, rather than drawn by lot.

use super::boards::{alphabet, unlinked};
use crate::input::puzzle::Puzzle;
use crate::input::query::Query;
use crate::lesson::grid::CellId;

/// A board lettered a, b, c and so on, so that letters can name cells. In `changes`, one letter is
/// a reversal and two are a join. At the end, the word through every cell is printed.
pub fn spelled(rows: usize, cols: usize, words: &str, changes: &str) -> Puzzle {
    let mut board = unlinked(rows, cols, alphabet);
    let cells: Vec<CellId> = board.grid().cells().collect();
    let cell = |letter: u8| cells[usize::from(letter - b'a')];
    for pair in words.split(' ').flat_map(|word| word.as_bytes().windows(2)) {
        board.join(cell(pair[0]), cell(pair[1])).expect("a spelled case's words are legal");
    }
    let changes = changes.split_whitespace().map(|change| match change.as_bytes() {
        &[tail, head] => Query::Join(cell(tail), cell(head)),
        letters => Query::Reverse(cell(letters[0])),
    });
    let prints = cells.iter().copied().map(Query::Print);
    let queries = changes.chain(prints).collect();
    Puzzle::new(board, queries)
}

pub fn edge_cases() -> Vec<(&'static str, Puzzle)> {
    vec![
        ("two-words", spelled(2, 2, "ab cd", "")),
        ("one-letter-words", spelled(2, 2, "", "a")),
        ("reverse-from-head", spelled(2, 2, "abdc", "a")),
        ("reverse-from-middle", spelled(2, 2, "abdc", "d")),
        ("reverse-from-tail", spelled(2, 2, "abdc", "c")),
        ("reverse-twice", spelled(2, 2, "abd", "b b")),
        ("join", spelled(2, 2, "ab cd", "bc")),
        ("join-one-letter-words", spelled(2, 2, "", "ad cb dc")),
        ("join-after-reversal", spelled(2, 2, "ab cd", "a c ad")),
        ("reverse-after-join", spelled(2, 2, "ab cd", "bc d")),
        ("wide", spelled(2, 3, "abf dec", "f cf")),
        ("tall", spelled(3, 2, "acf bde", "a ef")),
        ("eight-directions", spelled(4, 4, "abfe ch dg ol pk mi", "")),
    ]
}

/// Takes every kind of node through a reversal and a join.
pub fn every_step() -> Puzzle {
    spelled(3, 3, "abcf ihg de", "fi e c ae")
}

/// Changes the nodes with its third query and its sixth. All the others only print.
pub fn pacing() -> Puzzle {
    let Puzzle { board, queries, .. } = spelled(2, 3, "ab de", "bc d");
    let [join, reverse, print, ..] = queries[..] else { unreachable!("it has eight queries") };
    Puzzle::new(board, vec![print, print, join, print, print, reverse, print, print])
}
