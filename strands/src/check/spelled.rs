//! The cases that are written out here, rather than drawn by lot.

use common::Random;

use super::boards::{alphabet, snake, unlinked};
use crate::input::puzzle::Puzzle;
use crate::input::query::Query;
use crate::lesson::grid::CellId;

/// A board lettered a, b, c and so on, so that letters can name cells. In `changes`, one letter is
/// a reversal and two are a join. At the end, the word through every cell is printed.
fn spelled(rows: usize, cols: usize, words: &str, changes: &str) -> Puzzle {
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

/// Inputs that the assignment does not allow, and that each decide about one mistake.
pub fn illegal_probes() -> Vec<Puzzle> {
    vec![
        Puzzle { rows_run_together: true, ..spelled(2, 2, "ab cd", "") },
        Puzzle { queries: Vec::new(), ..spelled(2, 2, "ab cd", "") },
    ]
}

/// Inputs that tell one mistake from another.
pub fn probes() -> Vec<Puzzle> {
    // No links, on three shapes.
    let mut probes = vec![spelled(3, 3, "", ""), spelled(2, 4, "", ""), spelled(4, 2, "", "")];
    // One link in each direction, far from any edge.
    for word in ["mg", "mh", "mi", "ml", "mn", "mq", "mr", "ms"] {
        probes.push(spelled(5, 5, word, ""));
    }
    // Reversals and joins. To join g to d, the d must be a word by itself.
    for changes in ["a", "e", "f b", "d d", "fi", "fi gd", "a ad", "e fe", "i eg", "a g ad", "fi a"]
    {
        let words = if changes.contains("gd") { "abcf ihg" } else { "abcf ihg de" };
        probes.push(spelled(3, 3, words, changes));
    }
    // Long rows without long words, and the other way round.
    let random = &mut Random::new(1);
    let boards = [
        unlinked(3, 100, alphabet),
        unlinked(100, 100, alphabet),
        snake(100, 3, random),
        snake(100, 100, random),
    ];
    for board in boards {
        let cell = board.grid().cells().next().expect("a board has cells");
        // Only printing alone can rule out that rows and columns are mixed up.
        probes.push(Puzzle::new(board.clone(), vec![Query::Print(cell)]));
        let queries = vec![Query::Print(cell), Query::Reverse(cell), Query::Print(cell)];
        probes.push(Puzzle::new(board, queries));
    }
    probes
}
