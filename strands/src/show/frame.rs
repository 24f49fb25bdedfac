//! Draws one query: its word's boxes and links, before and after the lesson's code ran.

use std::ops::Range;

use common::svg::{Anchor, INK, Svg, colour};
use common::{counted, shortened};

use super::colours::Colours;
use super::picture::{draw_cells, offset};
use super::row::{Boxes, LEFT, PITCH, boxes, draw_key};
use crate::input::query::Query;
use crate::lesson::board::Board;
use crate::lesson::grid::CellId;

const ROW_HEIGHT: f64 = 270.0;
/// The most rows and columns of the small board, and its scale.
const WINDOW_ROWS: usize = 8;
const WINDOW_COLS: usize = 6;
const SCALE: f64 = 0.7;

/// The board and its colours at one moment.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub board: &'a Board,
    pub colours: &'a Colours,
}

pub fn frame(number: usize, query: Query, before: Moment, after: Moment) -> String {
    let grid = before.board.grid();
    let asked = match query {
        Query::Print(cell) | Query::Reverse(cell) => vec![cell],
        Query::Join(tail, head) => vec![tail, head],
    };
    let word = |&cell: &CellId| before.board.forward(before.board.head(cell));
    let cells: Vec<CellId> = asked.iter().flat_map(word).collect();
    // The boxes keep their places from one row to the next, as nodes do in memory.
    let boxes = boxes(&cells, |place| {
        let is_beside_an_end = place == 1 || place + 2 == cells.len();
        asked.contains(&cells[place]) || (asked.len() == 1 && is_beside_an_end)
    });
    let moments = match query {
        Query::Print(_) => vec![("The word", before)],
        _ => vec![("Before", before), ("After", after)],
    };

    let at = grid.position(query.cell());
    let rows = window(at.row, grid.rows(), WINDOW_ROWS);
    let cols = window(at.col, grid.cols(), WINDOW_COLS);
    let board_x = LEFT + PITCH * boxes.len().max(5) as f64 - 60.0;
    let width = board_x + SCALE * offset(cols.len().max(3));
    let height = (80.0 + ROW_HEIGHT * moments.len() as f64).max(110.0 + SCALE * offset(rows.len()));
    let title = format!("{}, {}", query.heading(grid, number), query.in_words(grid));
    let mut svg = Svg::new(width, height, &title);
    svg.text((32.0, 38.0), 24.0, Anchor::Start, INK, &title);

    for (index, (name, Moment { board, colours })) in moments.into_iter().enumerate() {
        let row = Boxes {
            boxes: &boxes,
            y: 216.0 + ROW_HEIGHT * index as f64,
            grid,
            colours,
            now: &|cell| board.node(cell),
            earlier: &|cell| before.board.node(cell),
        };
        let heading = format!("{name}: {}", words_through(board, &asked));
        svg.text((32.0, row.y - 122.0), 22.0, Anchor::Start, INK, &heading);
        row.draw(&mut svg, |cell| tags(board, cell, &asked));
        if index == 1 {
            draw_key(&mut svg, height - 30.0, "marks a link that the query changed.");
        } else if let [start] = asked[..] {
            draw_walk(&mut svg, &row, board, start);
        }
    }

    let is_whole = rows.len() == grid.rows() && cols.len() == grid.cols();
    let caption = if is_whole { "The board, after" } else { "Part of the board, after" };
    svg.text((board_x + 14.0, 94.0), 16.0, Anchor::Start, INK, caption);
    svg.inset((board_x, 104.0), SCALE, |svg| {
        draw_cells(svg, after.board, Some(after.colours), rows, cols)
    });
    svg.finish()
}

/// Up to `most` of the rows or columns, around the one `at`.
fn window(at: usize, size: usize, most: usize) -> Range<usize> {
    let start = at.saturating_sub(most / 2).min(size.saturating_sub(most));
    start..size.min(start + most)
}

fn words_through(board: &Board, cells: &[CellId]) -> String {
    let mut heads: Vec<CellId> = cells.iter().map(|&cell| board.head(cell)).collect();
    heads.dedup();
    let words: Vec<String> = heads.iter().map(|&head| shortened(&board.word(head), 16)).collect();
    words.join(" and ")
}

fn tags(board: &Board, cell: CellId, asked: &[CellId]) -> String {
    let mut tags = Vec::new();
    if board.node(cell).prev.is_none() {
        tags.push("head");
    }
    if asked.contains(&cell) {
        tags.push("asked");
    }
    tags.join(", ")
}

/// The walk from the cell that was asked for to the head of its word.
fn draw_walk(svg: &mut Svg, row: &Boxes, board: &Board, start: CellId) {
    let steps = board.backward(start).count() - 1;
    let y = row.y + 88.0;
    if steps == 0 {
        let text = "The walk to the head takes no steps.";
        svg.text((32.0, y + 19.0), 16.0, Anchor::Start, colour(0), text);
        return;
    }
    let from = row.x(start);
    svg.line((from, y - 40.0), (from, y), 3.0, colour(0));
    svg.arrow((from + 1.5, y), (LEFT, y), 0.0, colour(0));
    let text = format!("{} by prev to the head", counted(steps, "step"));
    svg.text((LEFT + 20.0, y + 19.0), 16.0, Anchor::Start, colour(0), &text);
}
