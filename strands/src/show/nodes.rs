//! Draws a student's own nodes above the right ones, as text and as a picture.

use common::svg::{Anchor, INK, Svg, colour};

pub use super::row::Side;
use super::row::{Emphasis, PITCH, compact_position, draw_arrow, draw_box, draw_loose_link};
use crate::lesson::board::Board;
use crate::lesson::grid::CellId;

/// What a pointer in C can hold.
#[derive(Clone, Copy, PartialEq)]
pub enum Link {
    Null,
    To(CellId),
    Freed(CellId),
    Unset,
    /// An address at which there is no node of the board.
    Stray,
}

#[derive(Clone, Copy, PartialEq)]
pub struct StudentNode {
    /// The cell whose letter it holds.
    pub letter_of: CellId,
    pub is_freed: bool,
    pub prev: Link,
    pub next: Link,
}

impl StudentNode {
    pub fn right(board: &Board, cell: CellId) -> Self {
        let [prev, next] = [board.node(cell).prev, board.node(cell).next]
            .map(|to| to.map_or(Link::Null, Link::To));
        Self { letter_of: cell, is_freed: false, prev, next }
    }
}

impl Side {
    pub fn of(self, node: StudentNode) -> Link {
        match self {
            Self::Next => node.next,
            Self::Prev => node.prev,
        }
    }
}

/// A cell as a trace writes it: `b(0, 1)`.
pub fn name(board: &Board, cell: CellId) -> String {
    format!("{}{}", char::from(board.node(cell).letter), board.grid().position(cell))
}

fn label(link: Link, board: &Board) -> String {
    match link {
        Link::Null => "NULL".into(),
        Link::To(cell) => name(board, cell).replace(' ', ""),
        Link::Freed(_) => "freed".into(),
        Link::Unset => "unset".into(),
        Link::Stray => "no node".into(),
    }
}

/// Where `next` leads from the first of these cells, or `prev` from the last.
pub fn walks(side: Side, theirs: &[StudentNode], right: &Board, cells: &[CellId]) -> String {
    let their_walk = walk(side, cells, right, |cell| theirs[cell.index()]);
    let right_walk = walk(side, cells, right, |cell| StudentNode::right(right, cell));
    format!("    by {}, yours: {their_walk}\n         should be: {right_walk}\n", side.name())
}

fn walk(
    side: Side,
    cells: &[CellId],
    right: &Board,
    node: impl Fn(CellId) -> StudentNode,
) -> String {
    let mut link = match side {
        Side::Next => Link::To(cells[0]),
        Side::Prev => Link::To(cells[cells.len() - 1]),
    };
    let mut met = Vec::new();
    let mut text = String::new();
    while let Link::To(cell) = link {
        text.push(char::from(right.node(node(cell).letter_of).letter));
        if met.contains(&cell) {
            return text + " again: a ring";
        } else if met.len() > cells.len() {
            return text + " …";
        }
        met.push(cell);
        text += " → ";
        link = side.of(node(cell));
    }
    text + &label(link, right)
}

/// The same cells as boxes, with each wrong link marked.
pub fn picture(
    when: &str,
    what: &str,
    theirs: &[StudentNode],
    right: &Board,
    cells: &[CellId],
) -> String {
    let width = (box_x(cells.len()) - 50.0).max(64.0 + 10.4 * what.len() as f64);
    let mut svg = Svg::new(width, 570.0, &format!("{when}, {what}"));
    svg.text((32.0, 38.0), 24.0, Anchor::Start, INK, when);
    svg.text((32.0, 72.0), 18.0, Anchor::Start, colour(1), what);
    draw_nodes(&mut svg, "Your nodes", 226.0, cells, right, |cell| theirs[cell.index()]);
    let right_node = |cell| StudentNode::right(right, cell);
    draw_nodes(&mut svg, "The right nodes", 462.0, cells, right, right_node);
    svg.finish()
}

fn box_x(place: usize) -> f64 {
    104.0 + PITCH * place as f64
}

fn draw_nodes(
    svg: &mut Svg,
    title: &str,
    y: f64,
    cells: &[CellId],
    right: &Board,
    node_in: impl Fn(CellId) -> StudentNode,
) {
    svg.text((32.0, y - 100.0), 22.0, Anchor::Start, INK, title);
    for (place, &cell) in cells.iter().enumerate() {
        let node = node_in(cell);
        let centre = (box_x(place), y);
        let letter = char::from(right.node(node.letter_of).letter).to_string();
        let under =
            if node.is_freed { "freed".into() } else { compact_position(right.grid(), cell) };
        let is_wrong = node.is_freed || node.letter_of != cell;
        draw_box(svg, centre, colour(usize::from(is_wrong)), &letter, &under);

        // A link to the proper neighbour is an arrow. Any other is named beside its box.
        for (side, beside) in [(Side::Next, place + 1), (Side::Prev, place.wrapping_sub(1))] {
            let link = side.of(node);
            if cells.get(beside).is_some_and(|&neighbour| link == Link::To(neighbour)) {
                draw_arrow(svg, centre, box_x(beside), side.lane(), side.name(), Emphasis::Plain);
            } else {
                let is_wrong = link != side.of(StudentNode::right(right, cell));
                draw_loose_link(
                    svg,
                    centre,
                    side,
                    &label(link, right),
                    Emphasis::marked_if(is_wrong),
                );
            }
        }
    }
}
