//! The geometry: which cells exist, and which touch.

use std::fmt;
use std::num::NonZeroU32;

/// The (row, column) step of each direction code: NW, N, NE, W, E, SW, S, SE.
const STEPS: [(isize, isize); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

/// Names one cell of a grid. It does the job of a C pointer to that cell's node.
///
/// It holds the cell's row-major index plus one. That frees 0 to stand for `None`, just as C's
/// address 0 stands for `NULL`, so an `Option<CellId>` takes only four bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CellId(NonZeroU32);

impl CellId {
    fn at(index: usize) -> Self {
        Self(NonZeroU32::MIN.saturating_add(index as u32))
    }

    pub(crate) fn index(self) -> usize {
        self.0.get() as usize - 1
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
    pub fn new(rows: usize, cols: usize) -> Option<Self> {
        let sides = 1..=Self::MAX_SIDE;
        (sides.contains(&rows) && sides.contains(&cols)).then_some(Self { rows, cols })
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
    pub fn cell(self, row: usize, col: usize) -> Option<CellId> {
        (row < self.rows && col < self.cols).then(|| CellId::at(row * self.cols + col))
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = CellId> {
        (0..self.area()).map(CellId::at)
    }

    /// Where a cell of this grid is.
    pub fn position(self, cell: CellId) -> Position {
        Position { row: cell.index() / self.cols, col: cell.index() % self.cols }
    }

    /// The neighbour in the direction with this code, or `None` off the grid.
    pub(crate) fn step(self, cell: CellId, code: usize) -> Option<CellId> {
        let (Position { row, col }, (down, right)) = (self.position(cell), STEPS[code]);
        self.cell(row.checked_add_signed(down)?, col.checked_add_signed(right)?)
    }

    /// The code of the direction from one cell to another, or `None` if they do not touch.
    pub(crate) fn direction(self, from: CellId, to: CellId) -> Option<usize> {
        let (from, to) = (self.position(from), self.position(to));
        let step = (to.row as isize - from.row as isize, to.col as isize - from.col as isize);
        STEPS.iter().position(|&known| known == step && to.row < self.rows)
    }
}
