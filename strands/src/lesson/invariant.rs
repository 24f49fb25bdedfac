//! What is always true of a board, as code.

use super::board::Board;
use super::errors::BoardError;

impl Board {
    /// Checks that every link leads to a neighbour that links back, and that every word has a
    /// first letter. Costs one step a cell.
    pub fn check(&self) -> Result<(), BoardError> {
        let grid = self.grid();
        if self.nodes.0.len() != grid.area() {
            return Err(BoardError::WrongNodeCount);
        }
        let at = |cell| grid.position(cell);
        for cell in grid.cells() {
            let node = self.node(cell);
            if node.next.iter().chain(&node.prev).any(|&to| grid.direction(cell, to).is_none()) {
                return Err(BoardError::NotAdjacent(at(cell)));
            }
            if let Some(next) = node.next.filter(|&next| self.node(next).prev != Some(cell)) {
                return Err(BoardError::NextDisagrees(at(cell), at(next)));
            }
            if let Some(prev) = node.prev.filter(|&prev| self.node(prev).next != Some(cell)) {
                return Err(BoardError::PrevDisagrees(at(cell), at(prev)));
            }
        }

        // The links agree, so a cell that no first letter leads to can only be on a ring.
        let mut reached = vec![false; grid.area()];
        for cell in self.heads().flat_map(|head| self.forward(head)) {
            reached[cell.index()] = true;
        }
        match grid.cells().find(|cell| !reached[cell.index()]) {
            Some(cell) => Err(BoardError::Ring(at(cell))),
            None => Ok(()),
        }
    }
}
