//! The three things that an input can ask of a board.

use anyhow::{Context, Result};

use crate::lesson::board::Board;
use crate::lesson::grid::{CellId, Grid};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Query {
    Print(CellId),
    Reverse(CellId),
    Join(CellId, CellId),
}

impl Query {
    /// Makes the query's change to the board, if it asks for one.
    pub fn apply(self, board: &mut Board) -> Result<()> {
        match self {
            Self::Print(_) => {}
            Self::Reverse(cell) => board.reverse(cell),
            Self::Join(tail, head) => {
                board.join(tail, head).with_context(|| refusal(board.grid(), tail, head))?
            }
        }
        Ok(())
    }

    /// The first cell that it names.
    pub fn cell(self) -> CellId {
        let (Self::Print(cell) | Self::Reverse(cell) | Self::Join(cell, _)) = self;
        cell
    }

    /// The query's heading, such as `Query 4: 2 0 1`.
    pub fn heading(self, grid: Grid, number: usize) -> String {
        format!("Query {number}: {}", self.text(grid))
    }

    /// What the query does, such as `reverse the word through (0, 1)`.
    pub fn in_words(self, grid: Grid) -> String {
        let at = |cell| grid.position(cell);
        match self {
            Self::Print(cell) => format!("print the word through {}", at(cell)),
            Self::Reverse(cell) => format!("reverse the word through {}", at(cell)),
            Self::Join(tail, head) => format!("join {} to {}", at(tail), at(head)),
        }
    }

    /// The query as an input writes it.
    pub fn text(self, grid: Grid) -> String {
        let at = |cell| format!("{} {}", grid.position(cell).row, grid.position(cell).col);
        match self {
            Self::Print(cell) => format!("1 {}", at(cell)),
            Self::Reverse(cell) => format!("2 {}", at(cell)),
            Self::Join(tail, head) => format!("3 {} {}", at(tail), at(head)),
        }
    }
}

/// How a refused join's message begins.
pub fn refusal(grid: Grid, tail: CellId, head: CellId) -> String {
    format!("cannot join {} to {}", grid.position(tail), grid.position(head))
}

/// The cell that a query names.
pub fn cell_at(grid: Grid, row: i64, col: i64) -> Result<CellId> {
    let cell = || grid.cell(row.try_into().ok()?, col.try_into().ok()?);
    cell().with_context(|| {
        let last_row = grid.rows() - 1;
        let last_col = grid.cols() - 1;
        format!("({row}, {col}) is outside the grid; expected (0, 0) to ({last_row}, {last_col})")
    })
}
