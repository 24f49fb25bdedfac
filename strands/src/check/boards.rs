//! Makes boards for cases. Each goes through the lesson's own checks, and so is legal.

use common::Random;

use crate::lesson::board::{Board, Node};
use crate::lesson::grid::{CellId, Grid};

pub fn alphabet(index: usize) -> u8 {
    b'a' + (index % 26) as u8
}

/// A board of one-letter words. `letter` is given each cell's index.
pub fn unlinked(rows: usize, cols: usize, letter: impl FnMut(usize) -> u8) -> Board {
    let grid = Grid::new(rows, cols).expect("a case's size is legal");
    let nodes = (0..grid.area()).map(letter).map(Node::alone).collect();
    Board::new(grid, nodes).expect("one-letter words have no links to get wrong")
}

/// One word of random letters that snakes over the whole board.
pub fn snake(rows: usize, cols: usize, random: &mut Random) -> Board {
    let mut board = unlinked(rows, cols, |_| alphabet(random.below(26)));
    let mut cells: Vec<CellId> = board.grid().cells().collect();
    for odd_row in cells.chunks_mut(cols).skip(1).step_by(2) {
        odd_row.reverse();
    }
    for pair in cells.windows(2) {
        board.join(pair[0], pair[1]).expect("the snake's cells are adjacent");
    }
    board
}

/// The same links with other letters. `letter` is given each cell's index.
pub fn relettered(board: &Board, letter: impl Fn(usize) -> u8) -> Board {
    let node = |cell: CellId| Node { letter: letter(cell.index()), ..board.node(cell) };
    let nodes = board.grid().cells().map(node).collect();
    Board::new(board.grid(), nodes).expect("the links are those of a board")
}

/// The board with a word ending at each of these cells.
pub fn cut_after(board: &Board, cells: &[CellId]) -> Board {
    let mut nodes: Vec<Node> = board.grid().cells().map(|cell| board.node(cell)).collect();
    for cell in cells {
        if let Some(next) = nodes[cell.index()].next.take() {
            nodes[next.index()].prev = None;
        }
    }
    Board::new(board.grid(), nodes).expect("the pieces of a word are words")
}
