//! The geometry: which cells exist, and which touch.

use std::fmt;

/// How each direction code changes the row and the column. They go NW, N, NE, W, E, SW, S, SE.
const DR: [isize; 8] = [-1, -1, -1, 0, 0, 1, 1, 1];
const DC: [isize; 8] = [-1, 0, 1, -1, 1, -1, 0, 1];

/// Names one cell of a grid. It does the job of a C pointer to that cell's node.
///
/// The cells are numbered row by row, so the one at (row, col) is `row * cols + col`. The number has a
/// type of its own, so that the compiler refuses a row or a count where a cell is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CellId(u32);

impl CellId {
    fn at(index: usize) -> Self {
        Self(index as u32)
    }

    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }
}

/// Where a cell is. It prints as `(row, col)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// Counted from 0 at the top.
    pub row: usize,
    /// Counted from 0 at the left.
    pub col: usize,
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}

/// The shape of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    rows: usize,
    cols: usize,
}

impl Grid {
    pub(crate) const MAX_SIDE: usize = 1000;

    /// `None` unless both sides are from 1 to 1,000.
    ///
    /// ```
    /// let grid = strands::Grid::new(2, 3).unwrap();
    /// assert_eq!(grid.rows(), 2);
    /// assert_eq!(grid.cols(), 3);
    /// ```
    pub fn new(rows: usize, cols: usize) -> Option<Self> {
        if rows < 1 || cols < 1 || rows > Self::MAX_SIDE || cols > Self::MAX_SIDE {
            return None;
        }
        Some(Self { rows, cols })
    }

    /// The number of rows.
    pub fn rows(self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub fn cols(self) -> usize {
        self.cols
    }

    pub(crate) fn area(self) -> usize {
        self.rows * self.cols
    }

    /// The cell at a row and column, or `None` outside the grid.
    ///
    /// ```
    /// let grid = strands::Grid::new(2, 3).unwrap();
    /// assert!(grid.cell(1, 2).is_some());
    /// assert!(grid.cell(2, 0).is_none());
    /// ```
    pub fn cell(self, row: usize, col: usize) -> Option<CellId> {
        if row >= self.rows || col >= self.cols {
            return None;
        }
        Some(CellId::at(row * self.cols + col))
    }

    /// Every cell, row by row.
    ///
    /// ```
    /// let grid = strands::Grid::new(2, 3).unwrap();
    /// assert_eq!(grid.cells().count(), 6);
    /// ```
    pub fn cells(self) -> impl Iterator<Item = CellId> {
        (0..self.area()).map(CellId::at)
    }

    /// Where a cell of this grid is.
    ///
    /// ```
    /// let grid = strands::Grid::new(2, 3).unwrap();
    /// let cell = grid.cell(1, 2).unwrap();
    /// assert_eq!(grid.position(cell).to_string(), "(1, 2)");
    /// ```
    pub fn position(self, cell: CellId) -> Position {
        Position { row: cell.index() / self.cols, col: cell.index() % self.cols }
    }

    /// The neighbour in the direction with this code, or `None` off the grid.
    pub(crate) fn step(self, cell: CellId, code: usize) -> Option<CellId> {
        let from = self.position(cell);
        // A step may be -1, and a `usize` cannot be negative, so we add them as `isize`.
        let row = from.row as isize + DR[code];
        let col = from.col as isize + DC[code];
        if row < 0 || col < 0 {
            return None;
        }
        self.cell(row as usize, col as usize)
    }

    /// The code of the direction from one cell to another, or `None` if they do not touch.
    pub(crate) fn direction(self, from: CellId, to: CellId) -> Option<usize> {
        let from = self.position(from);
        let to = self.position(to);
        // A `CellId` from a larger grid would seem to lie below our last row.
        if to.row >= self.rows {
            return None;
        }
        let down = to.row as isize - from.row as isize;
        let right = to.col as isize - from.col as isize;
        // The first code that makes just that move.
        (0..8).find(|&code| DR[code] == down && DC[code] == right)
    }
}
