//! Draws a board as an SVG picture.

use anyhow::{Result, ensure};
use common::svg::{Anchor, INK, PAPER, Spot, Svg, colour};
use common::{counted, shortened};

use crate::lesson::board::Board;

const MAX_SIDE: usize = 30;
const PITCH: f64 = 68.0;
const MARGIN: f64 = 76.0;
const LIST_WIDTH: f64 = 340.0;
const LIST_PITCH: f64 = 34.0;

/// Arrows and filled first letters tell the words apart even without their colours.
pub fn picture(board: &Board) -> Result<String> {
    let grid = board.grid();
    let (rows, cols) = (grid.rows(), grid.cols());
    ensure!(
        rows.max(cols) <= MAX_SIDE,
        "a picture is legible up to {MAX_SIDE} rows and columns, but this board is {rows} by {cols}"
    );
    let offset = |index: usize| MARGIN + PITCH * index as f64;
    let spot = |cell| (offset(grid.position(cell).col), offset(grid.position(cell).row));
    let height = offset(rows.max(3)) - 24.0;
    let mut svg =
        Svg::new(offset(cols) + LIST_WIDTH, height, &format!("A {rows} by {cols} Strands board"));
    for row in 0..rows {
        svg.text((28.0, offset(row)), 16.0, Anchor::Middle, INK, &row.to_string());
    }
    for col in 0..cols {
        svg.text((offset(col), 30.0), 16.0, Anchor::Middle, INK, &col.to_string());
    }

    let (list_x, count) = (offset(cols), board.heads().count());
    let list_line = |line: usize| (list_x, MARGIN + LIST_PITCH * line as f64);
    let room = ((height - MARGIN) / LIST_PITCH) as usize;
    let listed = if count > room { room - 1 } else { count };
    svg.text((list_x, 30.0), 16.0, Anchor::Start, INK, "A square marks a first letter.");
    for (word, head) in board.heads().enumerate() {
        for cell in board.forward(head) {
            let node = board.node(cell);
            draw_letter(&mut svg, spot(cell), node.letter, cell == head, colour(word));
            if let Some(next) = node.next {
                svg.arrow(spot(cell), spot(next), 21.0, colour(word));
            }
        }
        if word < listed {
            let entry = format!("{} {}", grid.position(head), shortened(&board.word(head), 16));
            svg.text(list_line(word), 20.0, Anchor::Start, colour(word), &entry);
        }
    }
    if listed < count {
        let more = format!("and {}", counted(count - listed, "more word"));
        svg.text(list_line(listed), 20.0, Anchor::Start, INK, &more);
    }
    Ok(svg.finish())
}

fn draw_letter(svg: &mut Svg, spot: Spot, letter: u8, is_first: bool, colour: &str) {
    if is_first {
        svg.square(spot, 32.0, colour, colour);
    } else {
        svg.circle(spot, 17.0, PAPER, colour);
    }
    let ink = if is_first { PAPER } else { INK };
    svg.text((spot.0, spot.1 - 2.0), 22.0, Anchor::Middle, ink, &char::from(letter).to_string());
}
