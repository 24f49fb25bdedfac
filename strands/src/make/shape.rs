//! Picks a board that some letters fill exactly.

use std::cmp::Ordering;

use anyhow::{Result, bail};
use common::{counted, grouped};

use crate::input::Terms;
use crate::lesson::grid::Grid;

/// The shape nearest to a square, within the assignment's terms and with any sides that are given.
pub fn shape(letters: usize, rows: Option<usize>, cols: Option<usize>) -> Result<Grid> {
    let sides = |given: Option<usize>| given.map_or(Terms::STRICT.sides, |side| side..=side);
    let mut grids: Vec<Grid> = sides(rows)
        .flat_map(|rows| sides(cols).filter_map(move |cols| Grid::new(rows, cols)))
        .collect();
    // Of two that differ only by a turn, the upright one comes first, as in the newspaper.
    grids.sort_by_key(|grid| (grid.rows().abs_diff(grid.cols()), grid.cols()));
    if let Some(&grid) = grids.iter().find(|grid| grid.area() == letters) {
        return Ok(grid);
    }
    let nearest = |side: Ordering| {
        let others = grids.iter().filter(|grid| grid.area().cmp(&letters) == side);
        let grid = others.min_by_key(|grid| grid.area().abs_diff(letters))?;
        let change = if side == Ordering::Greater { "add" } else { "drop" };
        let count = grouped(grid.area().abs_diff(letters));
        Some(format!("{change} {count} for {} by {}", grid.rows(), grid.cols()))
    };
    let ways: Vec<String> =
        [Ordering::Greater, Ordering::Less].into_iter().filter_map(nearest).collect();
    let board = if rows.or(cols).is_some() {
        "no board of that shape"
    } else {
        "no board of 2 to 100 a side"
    };
    bail!(
        "the words have {}, which fill {board}: {}",
        counted(letters, "letter"),
        ways.join(", or ")
    )
}
