//! A random path that visits every cell once, and never crosses itself.
//!
//! Searching for one can take for ever. So we start from a regular zigzag, and then, many times
//! over, take a cell out of the path and put it back somewhere else. Every step leaves a whole
//! path.

use common::Random;

use crate::lesson::grid::{CellId, Grid};

const TRIES_A_CELL: usize = 60;

/// The path as links, indexed by cell.
struct Path {
    grid: Grid,
    next: Vec<Option<CellId>>,
    prev: Vec<Option<CellId>>,
}

pub fn winding_path(grid: Grid, random: &mut Random) -> Vec<CellId> {
    let cells = zigzag(grid, random);
    let mut path = Path { grid, next: vec![None; cells.len()], prev: vec![None; cells.len()] };
    cells.windows(2).for_each(|pair| path.link(Some(pair[0]), Some(pair[1])));
    for _ in 0..TRIES_A_CELL * cells.len() {
        let cell = random.pick(&cells);
        if let Some(neighbour) = grid.step(cell, random.below(8)) {
            path.try_moving(cell, neighbour, random.below(2) == 0);
        }
    }
    let first = cells.into_iter().find(|cell| path.prev[cell.index()].is_none());
    std::iter::successors(first, |cell| path.next[cell.index()]).collect()
}

/// Two rows at a time, to and fro, from a random corner.
fn zigzag(grid: Grid, random: &mut Random) -> Vec<CellId> {
    let from_below = random.below(2) == 0;
    let from_right = random.below(2) == 0;
    let mut cells: Vec<CellId> = grid.cells().collect();
    cells.sort_by_key(|&cell| {
        let at = grid.position(cell);
        let row = if from_below { grid.rows() - 1 - at.row } else { at.row };
        let col = if from_right == (row / 2 % 2 == 0) { grid.cols() - 1 - at.col } else { at.col };
        (row / 2, col, row)
    });
    cells
}

impl Path {
    fn link(&mut self, from: Option<CellId>, to: Option<CellId>) {
        from.into_iter().for_each(|from| self.next[from.index()] = to);
        to.into_iter().for_each(|to| self.prev[to.index()] = from);
    }

    /// Whether the cells touch, with no link across the way between them. An end needs no link.
    fn is_clear(&self, a: Option<CellId>, b: Option<CellId>) -> bool {
        let Some((a, b)) = a.zip(b) else { return true };
        let p = self.grid.position(a);
        let q = self.grid.position(b);
        let others = self.grid.cell(p.row, q.col).zip(self.grid.cell(q.row, p.col));
        let is_linked = |(c, d): (CellId, CellId)| {
            [self.next[c.index()], self.prev[c.index()]].contains(&Some(d))
        };
        let is_straight = p.row == q.row || p.col == q.col;
        self.grid.direction(a, b).is_some() && (is_straight || !others.is_some_and(is_linked))
    }

    /// Moves the cell to just after or just before its neighbour, if that leaves a good path.
    fn try_moving(&mut self, cell: CellId, neighbour: CellId, is_after: bool) {
        let old_before = self.prev[cell.index()];
        let old_after = self.next[cell.index()];
        if !self.is_clear(old_before, old_after) {
            return;
        }
        self.link(old_before, old_after);
        self.prev[cell.index()] = None;
        self.next[cell.index()] = None;

        let (before, after) = if is_after {
            (Some(neighbour), self.next[neighbour.index()])
        } else {
            (self.prev[neighbour.index()], Some(neighbour))
        };
        if self.is_clear(before, Some(cell)) && self.is_clear(Some(cell), after) {
            self.put_between(before, cell, after);
        } else {
            self.put_between(old_before, cell, old_after);
        }
    }

    fn put_between(&mut self, before: Option<CellId>, cell: CellId, after: Option<CellId>) {
        self.link(before, Some(cell));
        self.link(Some(cell), after);
    }
}
