//! Draws one iteration of a reversal's loop, while the word is in two pieces.

use common::grouped;
use common::svg::{Anchor, INK, Svg, colour};

use super::colours::Colours;
use super::iterations::Iteration;
use super::row::{BOX, Boxes, LEFT, PITCH, boxes, draw_key};
use crate::lesson::grid::CellId;

const ROW_Y: f64 = 190.0;
const HEIGHT: f64 = 370.0;
/// Room for the title.
const LEAST_WIDTH: f64 = 640.0;

/// `query` is the number of the query that reverses.
pub fn iteration_frame(query: usize, iteration: &Iteration, colours: &Colours) -> String {
    let current = iteration.current();
    let boxes =
        boxes(iteration.word, |place| place + 1 == iteration.number || place == iteration.number);
    let width = (LEFT + PITCH * boxes.len() as f64 - 70.0).max(LEAST_WIDTH);
    let title = format!(
        "Query {query}, iteration {} of {}",
        grouped(iteration.number),
        grouped(iteration.word.len())
    );
    let mut svg = Svg::new(width, HEIGHT, &title);
    svg.text((32.0, 38.0), 24.0, Anchor::Start, INK, &title);
    let moment = match iteration.onward() {
        Some(_) => "The links of current are exchanged. Next, current = onward.",
        None => "The links of current are exchanged. onward is NULL, so the loop ends.",
    };
    svg.text((32.0, 68.0), 16.0, Anchor::Start, INK, moment);

    let row = Boxes {
        boxes: &boxes,
        y: ROW_Y,
        grid: iteration.after.grid(),
        colours,
        now: &|cell| iteration.node(cell),
        earlier: &|cell| {
            if cell == current { iteration.current_before() } else { iteration.node(cell) }
        },
    };
    row.draw(&mut svg, |cell| match cell {
        _ if cell == current => "current ↓".into(),
        _ if Some(cell) == iteration.onward() => "onward ↓".into(),
        _ => String::new(),
    });
    let (reversed, waiting) = iteration.word.split_at(iteration.number);
    underline(&mut svg, &row, reversed, "reversed");
    underline(&mut svg, &row, waiting, "still to reverse");
    draw_key(&mut svg, HEIGHT - 30.0, "marks a link that this iteration changed.");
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
