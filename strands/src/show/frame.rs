//! Draws one query as a textbook would: boxes and links, before and after the lesson's code ran.

use common::svg::{Anchor, FAINT, INK, PAPER, Spot, Svg, colour, shade};
use common::{counted, grouped, shortened};

use super::colours::Colours;
use super::picture::{draw_cells, offset};
use crate::input::query::Query;
use crate::lesson::board::{Board, Node};
use crate::lesson::grid::CellId;

const MOST_BOXES: usize = 8;
const BOX: f64 = 84.0;
pub const PITCH: f64 = 154.0;
const LEFT: f64 = 76.0;
const ROW_HEIGHT: f64 = 270.0;
/// The most rows and columns of the small board, and its scale.
const WINDOW: (usize, usize) = (8, 6);
const SCALE: f64 = 0.7;

/// The board and its colours at one moment.
pub type Moment<'a> = (&'a Board, &'a Colours);

/// Whether a text is what [`frame`] draws for a query of this number.
pub fn is_frame(svg: &str, number: usize) -> bool {
    let title = format!("<title>Query {number}: ");
    svg.starts_with("<svg ") && svg.lines().nth(1).is_some_and(|line| line.starts_with(&title))
}

pub fn frame(number: usize, query: Query, before: Moment, after: Moment) -> String {
    let (board, grid) = (before.0, before.0.grid());
    let cell = query.cell();
    let queried = if let Query::Join(_, head) = query { vec![cell, head] } else { vec![cell] };
    let cells: Vec<CellId> =
        queried.iter().flat_map(|&cell| board.forward(board.head(cell))).collect();
    // The boxes keep their places from one row to the next, as nodes do in memory.
    let is_shown = |place: usize| {
        let is_near = |other: usize| {
            queried.contains(&cells[other])
                || queried.len() == 1 && (other == 1 || other + 2 == cells.len())
        };
        cells.len() <= MOST_BOXES || place == 0 || place + 1 == cells.len() || is_near(place)
    };
    let places = Vec::from_iter(0..cells.len());
    let runs = places.chunk_by(|&a, &b| !is_shown(a) && !is_shown(b));
    let boxes: Vec<&[CellId]> = runs.map(|run| &cells[run[0]..=run[run.len() - 1]]).collect();

    let window = |at: usize, size: usize, most: usize| {
        let start = at.saturating_sub(most / 2).min(size.saturating_sub(most));
        start..size.min(start + most)
    };
    let at = grid.position(cell);
    let (rows, cols) =
        (window(at.row, grid.rows(), WINDOW.0), window(at.col, grid.cols(), WINDOW.1));
    let moments = if let Query::Print(_) = query {
        &[("The word", before)][..]
    } else {
        &[("Before", before), ("After", after)]
    };
    let board_x = LEFT + PITCH * boxes.len().max(5) as f64 - 60.0;
    let height = (80.0 + ROW_HEIGHT * moments.len() as f64).max(110.0 + SCALE * offset(rows.len()));
    let (heading, asks) = query.heading(grid, number);
    let title = format!("{heading}, {asks}");
    let mut svg = Svg::new(board_x + SCALE * offset(cols.len().max(3)), height, &title);
    svg.text((32.0, 38.0), 24.0, Anchor::Start, INK, &title);

    for (index, &(name, moment)) in moments.iter().enumerate() {
        let row =
            Row { boxes: &boxes, y: 216.0 + ROW_HEIGHT * index as f64, moment, before: board };
        let mut heads: Vec<CellId> = queried.iter().map(|&cell| moment.0.head(cell)).collect();
        heads.dedup();
        let words: Vec<String> =
            heads.iter().map(|&head| shortened(&moment.0.word(head), 16)).collect();
        svg.text(
            (32.0, row.y - 122.0),
            22.0,
            Anchor::Start,
            INK,
            &format!("{name}: {}", words.join(" and ")),
        );
        row.draw(&mut svg, &queried);
        if index == 0 && queried.len() == 1 {
            row.draw_walk(&mut svg, cell);
        } else if index == 1 {
            link_label(&mut svg, (62.0, height - 30.0), "link", true);
            svg.text(
                (96.0, height - 30.0),
                16.0,
                Anchor::Start,
                INK,
                "marks a link that the query changed.",
            );
        }
    }

    let is_whole = (rows.len(), cols.len()) == (grid.rows(), grid.cols());
    svg.text(
        (board_x + 14.0, 94.0),
        16.0,
        Anchor::Start,
        INK,
        if is_whole { "The board, after" } else { "Part of the board, after" },
    );
    svg.inset((board_x, 104.0), SCALE, |svg| draw_cells(svg, after.0, Some(after.1), rows, cols));
    svg.finish()
}

/// The boxes at one moment. A box with several cells stands for a part that is left out.
struct Row<'a> {
    boxes: &'a [&'a [CellId]],
    y: f64,
    moment: Moment<'a>,
    before: &'a Board,
}

impl Row<'_> {
    fn x(&self, cell: CellId) -> f64 {
        LEFT + PITCH * self.boxes.iter().position(|cells| cells.contains(&cell)).unwrap_or(0) as f64
    }

    fn draw(&self, svg: &mut Svg, queried: &[CellId]) {
        let (board, colours) = self.moment;
        for &cells in self.boxes {
            let (x, y, cell) = (self.x(cells[0]), self.y, cells[0]);
            let (edge, text, under) = match cells.len() {
                1 => (
                    shade(colours.of(cell)),
                    char::from(board.node(cell).letter).into(),
                    board.grid().position(cell).to_string().replace(' ', ""),
                ),
                more => (FAINT.to_string(), "…".to_string(), format!("{} more", grouped(more))),
            };
            draw_box(svg, (x, y), &edge, &text, &under);
            let tags =
                [("head", board.node(cell).prev.is_none()), ("asked", queried.contains(&cell))];
            let tags: Vec<&str> = tags.into_iter().filter(|tag| tag.1).map(|tag| tag.0).collect();
            if !tags.is_empty() {
                svg.text((x, y - 88.0), 16.0, Anchor::Middle, INK, &tags.join(", "));
            }
            for &end in [cells[0], cells[cells.len() - 1]].iter().take(cells.len()) {
                self.draw_link(svg, end, "next", -1.0, |node| node.next);
                self.draw_link(svg, end, "prev", 1.0, |node| node.prev);
            }
        }
    }

    /// `side` is -1 for the upper lane and 1 for the lower.
    fn draw_link(
        &self,
        svg: &mut Svg,
        cell: CellId,
        name: &str,
        side: f64,
        link: fn(Node) -> Option<CellId>,
    ) {
        let (to, x) = (link(self.moment.0.node(cell)), self.x(cell));
        let is_changed = to != link(self.before.node(cell));
        match to.map(|to| self.x(to)) {
            None => {
                link_label(svg, (x, self.y + side * 59.0), &format!("{name}: none"), is_changed)
            }
            Some(to) if to != x => draw_arrow(svg, (x, self.y), to, side, name, is_changed),
            Some(_) => {}
        }
    }

    fn draw_walk(&self, svg: &mut Svg, start: CellId) {
        let board = self.moment.0;
        let (steps, from, y) = (board.backward(start).count() - 1, self.x(start), self.y + 88.0);
        let text = if steps == 0 {
            "The walk to the head takes no steps.".into()
        } else {
            format!("{} by prev to the head", counted(steps, "step"))
        };
        if steps > 0 {
            svg.line((from, y - 40.0), (from, y), 3.0, colour(0));
            svg.arrow((from + 1.5, y), (LEFT, y), 0.0, colour(0));
        }
        svg.text(
            (if steps > 0 { LEFT + 20.0 } else { 32.0 }, y + 19.0),
            16.0,
            Anchor::Start,
            colour(0),
            &text,
        );
    }
}

/// A node, with its letter and its cell.
pub fn draw_box(svg: &mut Svg, (x, y): Spot, edge: &str, text: &str, under: &str) {
    svg.square((x, y), BOX, PAPER, edge);
    svg.text((x, y - 12.0), 36.0, Anchor::Middle, INK, text);
    svg.text((x, y + 26.0), if under.len() > 8 { 12.0 } else { 15.0 }, Anchor::Middle, INK, under);
}

/// A link from the box at `x` to the one at `to`. `side` is -1 for the upper lane, 1 for the lower.
pub fn draw_arrow(svg: &mut Svg, (x, y): Spot, to: f64, side: f64, name: &str, is_marked: bool) {
    let (lane, ink) = (y + side * 11.0, if is_marked { colour(1) } else { INK });
    svg.arrow((x, lane), (to, lane), BOX / 2.0 + 3.0, ink);
    link_label(svg, ((x + to) / 2.0, y + side * 32.0), name, is_marked);
}

pub fn link_label(svg: &mut Svg, spot: Spot, text: &str, is_changed: bool) {
    if is_changed {
        svg.rectangle(spot, (9.0 * text.len() as f64 + 12.0, 21.0), colour(1), colour(1));
    }
    svg.text(
        (spot.0, spot.1 - 1.0),
        16.0,
        Anchor::Middle,
        if is_changed { PAPER } else { INK },
        text,
    );
}
