//! One whole input, and how it is written.

use super::query::Query;
use crate::lesson::board::{Board, Node};
use crate::lesson::grid::CellId;

/// A board and its queries, all of which are legal.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub board: Board,
    pub queries: Vec<Query>,
    /// Whether it is written with no line break before any row of letters. Only a probe is.
    pub rows_run_together: bool,
}

impl Puzzle {
    pub fn new(board: Board, queries: Vec<Query>) -> Self {
        Self { board, queries, rows_run_together: false }
    }

    /// Writes it in the assignment's format.
    pub fn text(&self) -> String {
        let grid = self.board.grid();
        let code = |cell, link: Option<CellId>| match link.and_then(|to| grid.direction(cell, to)) {
            Some(code) => code.to_string(),
            None => "-1".to_string(),
        };
        let mut text = format!("{} {}\n", grid.rows(), grid.cols());
        text += &self.table("", |_, node| char::from(node.letter).to_string());
        if self.rows_run_together {
            text = text.replace('\n', "") + "\n";
        }
        text += &self.table(" ", |cell, node| code(cell, node.next));
        text += &self.table(" ", |cell, node| code(cell, node.prev));
        text += &format!("{}\n", self.queries.len());
        text.extend(self.queries.iter().map(|query| query.text(grid) + "\n"));
        text
    }

    /// One line for each row of cells.
    fn table(&self, separator: &str, entry: impl Fn(CellId, Node) -> String) -> String {
        let grid = self.board.grid();
        let entries: Vec<_> = grid.cells().map(|cell| entry(cell, self.board.node(cell))).collect();
        entries.chunks(grid.cols()).map(|row| row.join(separator) + "\n").collect()
    }

    pub fn reverses(&self) -> bool {
        self.queries.iter().any(|query| matches!(query, Query::Reverse(_)))
    }

    pub fn joins(&self) -> bool {
        self.queries.iter().any(|query| matches!(query, Query::Join(..)))
    }

    /// How many `next` links the board starts with.
    pub fn links(&self) -> usize {
        self.board.grid().area() - self.board.heads().count()
    }

    /// The board after the first `count` queries.
    pub fn board_after(&self, count: usize) -> Board {
        let mut board = self.board.clone();
        for query in &self.queries[..count] {
            query.apply(&mut board).expect("a puzzle's queries are legal");
        }
        board
    }
}
