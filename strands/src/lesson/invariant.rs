//! What is always true of a board, as code.

use super::board::Board;
use super::errors::BoardError;
use super::grid::CellId;

impl Board {
    /// Checks that every link leads to a neighbour that links back, and that every word has a
    /// first letter. Costs one step a cell.
    ///
    /// ```
    /// let board: strands::Board = "1 3  cat  4 4 -1  -1 3 3".parse().unwrap();
    /// assert!(board.check().is_ok());
    /// ```
    pub fn check(&self) -> Result<(), BoardError> {
        let grid = self.grid();
        if self.nodes.0.len() != grid.area() {
            return Err(BoardError::WrongNodeCount);
        }
        for cell in grid.cells() {
            self.check_links(cell)?; // The `?` returns at once if there is an error.
        }

        // The links agree, so a cell that no first letter leads to can only be on a ring.
        let mut reached = vec![false; grid.area()];
        for head in self.heads() {
            for cell in self.forward(head) {
                reached[cell.index()] = true;
            }
        }
        for cell in grid.cells() {
            if !reached[cell.index()] {
                return Err(BoardError::Ring(grid.position(cell)));
            }
        }
        Ok(())
    }

    fn check_links(&self, cell: CellId) -> Result<(), BoardError> {
        let grid = self.grid();
        let node = self.node(cell);
        let here = grid.position(cell);
        for link in [node.next, node.prev] {
            if let Some(other) = link
                && grid.direction(cell, other).is_none()
            {
                return Err(BoardError::NotAdjacent(here));
            }
        }
        if let Some(next) = node.next
            && self.node(next).prev != Some(cell)
        {
            return Err(BoardError::NextDisagrees(here, grid.position(next)));
        }
        if let Some(prev) = node.prev
            && self.node(prev).next != Some(cell)
        {
            return Err(BoardError::PrevDisagrees(here, grid.position(prev)));
        }
        Ok(())
    }
}
