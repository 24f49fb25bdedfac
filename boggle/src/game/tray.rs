//! A rectangle of tiles, and which of them touch.

use std::ops::Range;

/// A tile's index, counting row by row.
pub type Cell = usize;

/// The (row, column) steps to the eight neighbours.
pub const STEPS: [(isize, isize); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

#[derive(Clone, Debug, PartialEq)]
pub struct Tray {
    cols: usize,
    /// One of a to z for each tile. `q` is the Qu tile.
    tiles: String,
}

impl Tray {
    pub const MAX_TILES: usize = 1024;

    /// `tiles` must be letters from a to z that fill whole rows of `cols`.
    pub fn new(cols: usize, tiles: String) -> Self {
        Self { cols, tiles }
    }

    pub fn rows(&self) -> usize {
        self.tiles.len() / self.cols
    }

    pub fn cols(&self) -> usize {
        self.cols
    }

    pub fn area(&self) -> usize {
        self.tiles.len()
    }

    pub fn cells(&self) -> Range<Cell> {
        0..self.area()
    }

    /// The tiles as one run of letters.
    pub fn tiles(&self) -> &str {
        &self.tiles
    }

    /// The letters that a tile adds to a word.
    pub fn spelling(&self, cell: Cell) -> &str {
        match &self.tiles[cell..=cell] {
            "q" => "qu",
            letter => letter,
        }
    }

    /// A tile as it is printed on a die.
    pub fn face(&self, cell: Cell) -> String {
        self.spelling(cell).to_ascii_uppercase().replace("QU", "Qu")
    }

    /// The tile one step away. With `wrap`, a step off one edge comes back at the opposite one.
    fn step(&self, cell: Cell, (down, right): (isize, isize), wrap: bool) -> Option<Cell> {
        let moved = |place: usize, step: isize, size: usize| {
            let place = place as isize + step;
            (wrap || (0..size as isize).contains(&place))
                .then(|| place.rem_euclid(size as isize) as usize)
        };
        Some(
            moved(cell / self.cols, down, self.rows())? * self.cols
                + moved(cell % self.cols, right, self.cols)?,
        )
    }

    /// The index in `STEPS` of a way from one tile to the next, without wrapping if possible.
    pub fn direction(&self, from: Cell, to: Cell) -> Option<usize> {
        let way_there = |wrap| (0..8).find(|&way| self.step(from, STEPS[way], wrap) == Some(to));
        [false, true].into_iter().find_map(way_there)
    }

    /// Each tile's neighbours. On a narrow tray, wrapping adds neither the tile itself nor repeats.
    pub fn neighbours(&self, wrap: bool) -> Vec<Vec<Cell>> {
        let around = |cell| {
            let mut cells: Vec<Cell> =
                STEPS.iter().filter_map(|&step| self.step(cell, step, wrap)).collect();
            cells.retain(|&other| other != cell);
            cells.sort_unstable();
            cells.dedup();
            cells
        };
        self.cells().map(around).collect()
    }
}
