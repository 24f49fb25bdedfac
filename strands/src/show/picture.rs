//! Draws a board as an SVG picture.

use std::ops::Range;

use anyhow::{Result, ensure};
use common::svg::{Anchor, FAINT, INK, PAPER, Svg, shade};
use common::{counted, shortened};

use super::colours::Colours;
use crate::lesson::board::Board;

const MAX_SIDE: usize = 30;
const PITCH: f64 = 68.0;
const MARGIN: f64 = 76.0;
const LIST_WIDTH: f64 = 340.0;
const LIST_PITCH: f64 = 34.0;

/// How far from the corner this row or column of a drawing is.
pub fn offset(index: usize) -> f64 {
    MARGIN + PITCH * index as f64
}

/// Without colours, it is the letters alone: the puzzle to hand out.
pub fn picture(board: &Board, colours: Option<&Colours>) -> Result<String> {
    let rows = board.grid().rows();
    let cols = board.grid().cols();
    ensure!(
        rows.max(cols) <= MAX_SIDE,
        "a picture is legible up to {MAX_SIDE} rows and columns, but this board is {rows} by {cols}"
    );
    let (list_width, least_rows) = if colours.is_some() { (LIST_WIDTH, 3) } else { (-24.0, 1) };
    let height = offset(rows.max(least_rows)) - 24.0;
    let mut svg =
        Svg::new(offset(cols) + list_width, height, &format!("A {rows} by {cols} Strands board"));
    draw_cells(&mut svg, board, colours, 0..rows, 0..cols);
    let Some(colours) = colours else { return Ok(svg.finish()) };

    let list_x = offset(cols);
    let count = board.heads().count();
    let list_line = |line: usize| (list_x, MARGIN + LIST_PITCH * line as f64);
    let room = ((height - MARGIN) / LIST_PITCH) as usize;
    let listed = if count > room { room - 1 } else { count };
    svg.text((list_x, 30.0), 16.0, Anchor::Start, INK, "A square marks a first letter.");
    for (line, head) in board.heads().take(listed).enumerate() {
        let entry = format!("{} {}", board.grid().position(head), shortened(&board.word(head), 16));
        svg.text(list_line(line), 20.0, Anchor::Start, &shade(colours.of(head)), &entry);
    }
    if listed < count {
        let more = format!("and {}", counted(count - listed, "more word"));
        svg.text(list_line(listed), 20.0, Anchor::Start, INK, &more);
    }
    Ok(svg.finish())
}

/// Draws a part of the board. Arrows and filled first letters tell the words apart without colour.
pub fn draw_cells(
    svg: &mut Svg,
    board: &Board,
    colours: Option<&Colours>,
    rows: Range<usize>,
    cols: Range<usize>,
) {
    let grid = board.grid();
    for (place, row) in rows.clone().enumerate() {
        svg.text((28.0, offset(place)), 18.0, Anchor::Middle, INK, &row.to_string());
    }
    for (place, col) in cols.clone().enumerate() {
        svg.text((offset(place), 30.0), 18.0, Anchor::Middle, INK, &col.to_string());
    }
    let spot = |cell| {
        let at = grid.position(cell);
        (rows.contains(&at.row) && cols.contains(&at.col))
            .then(|| (offset(at.col - cols.start), offset(at.row - rows.start)))
    };
    for (cell, (x, y)) in grid.cells().filter_map(|cell| Some((cell, spot(cell)?))) {
        let node = board.node(cell);
        let mut ink = INK;
        match colours.map(|colours| shade(colours.of(cell))) {
            None => svg.circle((x, y), 26.0, PAPER, FAINT),
            Some(colour) => {
                if node.prev.is_none() {
                    svg.square((x, y), 32.0, &colour, &colour);
                    ink = PAPER;
                } else {
                    svg.circle((x, y), 17.0, PAPER, &colour);
                }
                node.next
                    .and_then(spot)
                    .into_iter()
                    .for_each(|to| svg.arrow((x, y), to, 21.0, &colour));
            }
        }
        let size = if colours.is_some() { 22.0 } else { 30.0 };
        svg.text((x, y - 2.0), size, Anchor::Middle, ink, &char::from(node.letter).to_string());
    }
}
