use common::testing::seeded;
use proptest::collection::vec;
use proptest::prelude::*;

use super::*;
use crate::both_ends::FastBoard;

fn unlinked(rows: usize, cols: usize) -> (Board, Vec<CellId>) {
    let grid = Grid::new(rows, cols).unwrap();
    let nodes = (b'a'..).take(grid.area()).map(Node::alone).collect();
    (Board::new(grid, nodes).unwrap(), grid.cells().collect())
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
    let at = |index: usize| board.grid.position(cells[index]);
    let build = |links: [(Option<usize>, Option<usize>); 3]| {
        let link = |index: Option<usize>| index.map(|index| cells[index]);
        let nodes =
            links.map(|(prev, next)| Node { letter: b'a', prev: link(prev), next: link(next) });
        Board::new(board.grid, nodes.to_vec()).unwrap_err()
    };
    let free = (None, None);
    assert_eq!(build([(None, Some(2)), free, (Some(0), None)]), BoardError::NotAdjacent(at(0)));
    assert_eq!(build([(None, Some(1)), free, free]), BoardError::NextDisagrees(at(0), at(1)));
    assert_eq!(build([free, (Some(0), None), free]), BoardError::PrevDisagrees(at(1), at(0)));
    assert_eq!(build([free, (Some(2), Some(2)), (Some(1), Some(1))]), BoardError::Ring(at(1)));
    assert_eq!(Board::new(board.grid, Vec::new()), Err(BoardError::WrongNodeCount));
}

proptest! {
    #![proptest_config(seeded())]

    /// The model keeps each word as a vector of cells. The fast path must agree at every step.
    #[test]
    fn behaves_like_vectors_of_cells(
        (rows, cols) in (1..5usize, 1..5usize),
        steps in vec((0..4, 0..16usize, 0..16usize), 0..120),
    ) {
        let (mut board, cells) = unlinked(rows, cols);
        let mut words: Vec<Vec<CellId>> = cells.iter().map(|&cell| vec![cell]).collect();
        let mut fast = FastBoard::new(board.clone());
        for (kind, a, b) in steps {
            let (a, b) = (cells[a % cells.len()], cells[b % cells.len()]);
            let [first, second] = [a, b].map(|cell| words.iter().position(|w| w.contains(&cell)).unwrap());
            if kind == 0 {
                fast.reverse(a);
                board.reverse(a);
                words[first].reverse();
            } else {
                let (p, q) = (board.grid.position(a), board.grid.position(b));
                let legal = first != second
                    && words[first].last() == Some(&a)
                    && words[second][0] == b
                    && p.row.abs_diff(q.row).max(p.col.abs_diff(q.col)) == 1;
                prop_assert_eq!(board.join(a, b).is_ok(), legal);
                prop_assert_eq!(fast.join(a, b).is_ok(), legal);
                if legal {
                    let appended = std::mem::take(&mut words[second]);
                    words[first].extend(appended);
                }
            }
            prop_assert_eq!(board.check(), Ok(()));
            prop_assert_eq!(fast.board(), &board);
            let mut fresh = FastBoard::new(board.clone());
            for word in &words {
                let letters: String = word.iter().map(|cell| char::from(b'a' + cell.index() as u8)).collect();
                for &cell in word {
                    prop_assert_eq!(&board.word(cell), &letters);
                    prop_assert_eq!(fast.word(cell), letters.as_bytes());
                    prop_assert_eq!(fresh.word(cell), letters.as_bytes());
                }
            }
        }
    }
}
