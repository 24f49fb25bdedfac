//! One whole input, and its answers.

use crate::input::query::Query;
use crate::lesson::board::{Board, Node};
use crate::lesson::grid::CellId;

/// A whole input, within the assignment's own terms.
#[derive(Clone, Debug)]
pub struct TestCase {
    pub board: Board,
    pub queries: Vec<Query>,
}

impl TestCase {
    /// Each print query, with its answer.
    pub fn answers(&self) -> impl Iterator<Item = (String, String)> {
        let mut board = self.board.clone();
        (1..).zip(&self.queries).filter_map(move |(number, &query)| {
            query.apply(&mut board).expect("a case's queries are legal");
            let Query::Print(cell) = query else { return None };
            Some((format!("query {number} ({})", query.text(board.grid())), board.word(cell)))
        })
    }

    /// One line for each row of cells.
    pub fn table(&self, separator: &str, entry: impl Fn(CellId, Node) -> String) -> String {
        let grid = self.board.grid();
        let entries: Vec<_> = grid.cells().map(|cell| entry(cell, self.board.node(cell))).collect();
        entries.chunks(grid.cols()).map(|row| row.join(separator) + "\n").collect()
    }
}
