//! Draws a student's own nodes above the right ones, as text and as a picture.

use common::svg::{Anchor, INK, Svg, colour};

use super::frame::{PITCH, draw_arrow, draw_box, link_label};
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

#[derive(Clone, Copy)]
pub struct SeenNode {
    /// The cell whose letter it holds.
    pub letter_of: CellId,
    pub is_freed: bool,
    pub prev: Link,
    pub next: Link,
}

impl SeenNode {
    pub fn right(board: &Board, cell: CellId) -> Self {
        let [prev, next] = [board.node(cell).prev, board.node(cell).next]
            .map(|to| to.map_or(Link::Null, Link::To));
        Self { letter_of: cell, is_freed: false, prev, next }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Next,
    Prev,
}

impl Side {
    pub fn name(self) -> &'static str {
        if self == Self::Next { "next" } else { "prev" }
    }

    pub fn of(self, node: SeenNode) -> Link {
        if self == Self::Next { node.next } else { node.prev }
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

/// Where `next` leads from the first of these cells, and `prev` from the last.
pub fn walks(theirs: &[SeenNode], right: &Board, cells: &[CellId]) -> String {
    let walk = |side: Side, node: &dyn Fn(CellId) -> SeenNode| {
        let start = if side == Side::Next { cells[0] } else { cells[cells.len() - 1] };
        let (mut link, mut met, mut text) = (Link::To(start), Vec::new(), String::new());
        while let Link::To(cell) = link {
            text.push(char::from(right.node(node(cell).letter_of).letter));
            if met.contains(&cell) {
                return text + " again: a ring";
            } else if met.len() > cells.len() {
                return text + " …";
            }
            met.push(cell);
            (link, text) = (side.of(node(cell)), text + " → ");
        }
        text + &label(link, right)
    };
    let line = |side: Side| {
        let [own, ours] = [
            walk(side, &|cell| theirs[cell.index()]),
            walk(side, &|cell| SeenNode::right(right, cell)),
        ];
        format!("    by {}, yours: {own}\n         should be: {ours}\n", side.name())
    };
    line(Side::Next) + &line(Side::Prev)
}

/// The same cells as boxes, with each wrong link marked. The two `headings` say when and what.
pub fn picture(
    headings: [&str; 2],
    theirs: &[SeenNode],
    right: &Board,
    cells: &[CellId],
) -> String {
    let x = |place: usize| 104.0 + PITCH * place as f64;
    let width = (x(cells.len()) - 50.0).max(64.0 + 10.4 * headings[1].len() as f64);
    let mut svg = Svg::new(width, 570.0, &headings.join(", "));
    svg.text((32.0, 38.0), 24.0, Anchor::Start, INK, headings[0]);
    svg.text((32.0, 72.0), 18.0, Anchor::Start, colour(1), headings[1]);
    for (title, y, is_theirs) in [("Your nodes", 226.0, true), ("The right nodes", 462.0, false)] {
        svg.text((32.0, y - 100.0), 22.0, Anchor::Start, INK, title);
        for (place, &cell) in cells.iter().enumerate() {
            let ours = SeenNode::right(right, cell);
            let node = if is_theirs { theirs[cell.index()] } else { ours };
            let letter = char::from(right.node(node.letter_of).letter).to_string();
            let under = right.grid().position(cell).to_string().replace(' ', "");
            let edge = colour(usize::from(node.is_freed || node.letter_of != cell));
            draw_box(
                &mut svg,
                (x(place), y),
                edge,
                &letter,
                if node.is_freed { "freed" } else { &under },
            );
            // A link to the proper neighbour is an arrow. Any other is named beside its box.
            for (side, lane, beside) in
                [(Side::Next, -1.0, place + 1), (Side::Prev, 1.0, place.wrapping_sub(1))]
            {
                let (link, name) = (side.of(node), side.name());
                if cells.get(beside).is_some_and(|&cell| link == Link::To(cell)) {
                    draw_arrow(&mut svg, (x(place), y), x(beside), lane, name, false);
                } else {
                    let text = format!("{name}: {}", label(link, right));
                    link_label(&mut svg, (x(place), y + lane * 59.0), &text, link != side.of(ours));
                }
            }
        }
    }
    svg.finish()
}
