//! Draws one turn of a reversal's loop, while the word is in two pieces.

use common::grouped;
use common::svg::{Anchor, INK, Svg, colour};

use super::colours::Colours;
use super::row::{BOX, Boxes, LEFT, PITCH, boxes, draw_key};
use super::turns::Turn;
use crate::lesson::grid::CellId;

const ROW_Y: f64 = 190.0;
const HEIGHT: f64 = 370.0;
/// Room for the title.
const LEAST_WIDTH: f64 = 640.0;

/// `query` is the number of the query that reverses.
pub fn turn_frame(query: usize, turn: &Turn, colours: &Colours) -> String {
    let current = turn.current();
    let boxes = boxes(turn.word, |place| place + 1 == turn.number || place == turn.number);
    let width = (LEFT + PITCH * boxes.len() as f64 - 70.0).max(LEAST_WIDTH);
    let title =
        format!("Query {query}, turn {} of {}", grouped(turn.number), grouped(turn.word.len()));
    let mut svg = Svg::new(width, HEIGHT, &title);
    svg.text((32.0, 38.0), 24.0, Anchor::Start, INK, &title);
    let moment = match turn.onward() {
        Some(_) => "The links of current are exchanged. Next, current = onward.",
        None => "The links of current are exchanged. onward is NULL, so the loop ends.",
    };
    svg.text((32.0, 68.0), 16.0, Anchor::Start, INK, moment);

    let row = Boxes {
        boxes: &boxes,
        y: ROW_Y,
        grid: turn.after.grid(),
        colours,
        now: &|cell| turn.node(cell),
        earlier: &|cell| if cell == current { turn.current_before() } else { turn.node(cell) },
    };
    row.draw(&mut svg, |cell| match cell {
        _ if cell == current => "current ↓".into(),
        _ if Some(cell) == turn.onward() => "onward ↓".into(),
        _ => String::new(),
    });
    let (turned, waiting) = turn.word.split_at(turn.number);
    underline(&mut svg, &row, turned, "turned round");
    underline(&mut svg, &row, waiting, "still to turn");
    draw_key(&mut svg, HEIGHT - 30.0, "marks a link that this turn changed.");
    svg.finish()
}

/// Names one of the word's two pieces.
fn underline(svg: &mut Svg, row: &Boxes, piece: &[CellId], name: &str) {
    let (Some(&first), Some(&last)) = (piece.first(), piece.last()) else { return };
    let left = row.x(first) - BOX / 2.0;
    let right = row.x(last) + BOX / 2.0;
    let y = ROW_Y + 84.0;
    svg.line((left, y), (right, y), 3.0, colour(0));
    svg.text(((left + right) / 2.0, y + 18.0), 16.0, Anchor::Middle, colour(0), name);
}
