//! What the lesson must do, as small examples.

use properties::seeded;
use proptest::collection::vec;
use proptest::prelude::*;
use strands::{Board, BoardError, CellId, Grid, JoinError, Node};

fn unlinked(rows: usize, cols: usize) -> (Board, Vec<CellId>) {
    let grid = Grid::new(rows, cols).unwrap();
    let nodes = (b'a'..).take(rows * cols).map(Node::alone).collect();
    (Board::new(grid, nodes).unwrap(), grid.cells().collect())
}

/// The word "cat" in one row, and its cells. The links are set here, so it needs no `join`.
fn cat() -> (Board, [CellId; 3]) {
    let grid = Grid::new(1, 3).unwrap();
    let [c, a, t] = [0, 1, 2].map(|col| grid.cell(0, col).unwrap());
    let nodes = vec![
        Node { letter: b'c', prev: None, next: Some(a) },
        Node { letter: b'a', prev: Some(c), next: Some(t) },
        Node { letter: b't', prev: Some(a), next: None },
    ];
    (Board::new(grid, nodes).unwrap(), [c, a, t])
}

#[test]
fn head_is_the_first_letter_from_any_cell() {
    let (board, [c, a, t]) = cat();
    assert_eq!([board.head(c), board.head(a), board.head(t)], [c, c, c]);
}

#[test]
fn word_is_the_whole_word_even_from_the_middle() {
    let (board, [_, a, _]) = cat();
    assert_eq!(board.word(a), "cat");
}

#[test]
fn reverse_turns_the_whole_word_even_from_the_middle() {
    let (mut board, [c, a, _]) = cat();
    board.reverse(a);
    assert_eq!(board.word(c), "tac");
}

#[test]
fn reverse_changes_both_links_and_moves_no_letter() {
    let (mut board, [c, a, _]) = cat();
    board.reverse(c);
    assert_eq!(board.node(c), Node { letter: b'c', prev: Some(a), next: None });
}

#[test]
fn join_sets_the_first_words_next() {
    let (mut board, cells) = unlinked(1, 2);
    board.join(cells[0], cells[1]).unwrap();
    assert_eq!(board.node(cells[0]).next, Some(cells[1]));
}

#[test]
fn join_sets_the_second_words_prev() {
    let (mut board, cells) = unlinked(1, 2);
    board.join(cells[0], cells[1]).unwrap();
    assert_eq!(board.node(cells[1]).prev, Some(cells[0]));
}

#[test]
fn a_refused_join_says_why_and_changes_nothing() {
    let (mut board, cells) = unlinked(1, 4);
    board.join(cells[0], cells[1]).unwrap();
    let before = board.clone();
    assert_eq!(board.join(cells[0], cells[2]), Err(JoinError::NotALastLetter));
    assert_eq!(board.join(cells[2], cells[1]), Err(JoinError::NotAFirstLetter));
    assert_eq!(board.join(cells[1], cells[0]), Err(JoinError::SameWord));
    assert_eq!(board.join(cells[2], cells[2]), Err(JoinError::SameWord));
    assert_eq!(board.join(cells[1], cells[3]), Err(JoinError::NotAdjacent));
    assert_eq!(board, before);
}

#[test]
fn broken_nodes_make_no_board() {
    let (board, cells) = unlinked(1, 3);
    let at = |index: usize| board.grid().position(cells[index]);
    let build = |links: [(Option<usize>, Option<usize>); 3]| {
        let link = |index: Option<usize>| index.map(|index| cells[index]);
        let nodes =
            links.map(|(prev, next)| Node { letter: b'a', prev: link(prev), next: link(next) });
        Board::new(board.grid(), nodes.to_vec()).unwrap_err()
    };
    let free = (None, None);
    assert_eq!(build([(None, Some(2)), free, (Some(0), None)]), BoardError::NotAdjacent(at(0)));
    assert_eq!(build([(None, Some(1)), free, free]), BoardError::NextDisagrees(at(0), at(1)));
    assert_eq!(build([free, (Some(0), None), free]), BoardError::PrevDisagrees(at(1), at(0)));
    assert_eq!(build([free, (Some(2), Some(2)), (Some(1), Some(1))]), BoardError::Ring(at(1)));
    assert_eq!(Board::new(board.grid(), Vec::new()), Err(BoardError::WrongNodeCount));
}

proptest! {
    #![proptest_config(seeded())]

    /// The model keeps each word as a vector of cells.
    #[test]
    fn behaves_like_vectors_of_cells(
        (rows, cols) in (1..5usize, 1..5usize),
        steps in vec((0..4, 0..16usize, 0..16usize), 0..120),
    ) {
        let (mut board, cells) = unlinked(rows, cols);
        let mut words: Vec<Vec<CellId>> = cells.iter().map(|&cell| vec![cell]).collect();
        for (kind, a, b) in steps {
            let a = cells[a % cells.len()];
            let b = cells[b % cells.len()];
            let [first, second] = [a, b].map(|cell| words.iter().position(|w| w.contains(&cell)).unwrap());
            if kind == 0 {
                board.reverse(a);
                words[first].reverse();
            } else {
                let p = board.grid().position(a);
                let q = board.grid().position(b);
                let legal = first != second
                    && words[first].last() == Some(&a)
                    && words[second][0] == b
                    && p.row.abs_diff(q.row).max(p.col.abs_diff(q.col)) == 1;
                prop_assert_eq!(board.join(a, b).is_ok(), legal);
                if legal {
                    let appended = std::mem::take(&mut words[second]);
                    words[first].extend(appended);
                }
            }
            prop_assert_eq!(board.check(), Ok(()));
            for word in &words {
                let letters: String = word.iter().map(|cell| char::from(board.node(*cell).letter)).collect();
                for &cell in word {
                    prop_assert_eq!(&board.word(cell), &letters);
                }
            }
        }
    }
}
