//! Draws nodes as a textbook would: a row of boxes, with an arrow for each link.

use common::grouped;
use common::svg::{Anchor, FAINT, INK, PAPER, Spot, Svg, colour, shade};

use super::colours::Colours;
use crate::lesson::board::Node;
use crate::lesson::grid::{CellId, Grid};

/// The side of a box, the distance from one box to the next, and the centre of the first.
pub const BOX: f64 = 84.0;
pub const PITCH: f64 = 154.0;
pub const LEFT: f64 = 76.0;
/// A longer word is drawn with parts left out.
const MOST_BOXES: usize = 8;

/// One of a node's two links.
#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Next,
    Prev,
}

impl Side {
    pub fn name(self) -> &'static str {
        match self {
            Self::Next => "next",
            Self::Prev => "prev",
        }
    }

    pub fn link(self, node: Node) -> Option<CellId> {
        match self {
            Self::Next => node.next,
            Self::Prev => node.prev,
        }
    }

    /// Where its arrows run: -1 is above the middle of the row, and 1 below.
    pub fn lane(self) -> f64 {
        match self {
            Self::Next => -1.0,
            Self::Prev => 1.0,
        }
    }
}

/// Shares the cells out among boxes. The two ends and each place that `matters` get a box each.
/// In a long word, any other run of cells shares one.
pub fn boxes(cells: &[CellId], matters: impl Fn(usize) -> bool) -> Vec<&[CellId]> {
    let is_shown = |place: usize| {
        cells.len() <= MOST_BOXES || place == 0 || place + 1 == cells.len() || matters(place)
    };
    let places: Vec<usize> = (0..cells.len()).collect();
    let runs = places.chunk_by(|&a, &b| !is_shown(a) && !is_shown(b));
    runs.map(|run| &cells[run[0]..=run[run.len() - 1]]).collect()
}

/// The boxes at one moment.
pub struct Boxes<'a> {
    pub boxes: &'a [&'a [CellId]],
    pub y: f64,
    pub grid: Grid,
    pub colours: &'a Colours,
    /// Each cell's node now, and at an earlier moment. A link that differs is marked.
    pub now: &'a dyn Fn(CellId) -> Node,
    pub earlier: &'a dyn Fn(CellId) -> Node,
}

impl Boxes<'_> {
    /// The centre of a cell's box.
    pub fn x(&self, cell: CellId) -> f64 {
        let place = self.boxes.iter().position(|cells| cells.contains(&cell)).unwrap_or(0);
        LEFT + PITCH * place as f64
    }

    /// `tag` gives the words above a cell's box, if it has any.
    pub fn draw(&self, svg: &mut Svg, tag: impl Fn(CellId) -> String) {
        for &cells in self.boxes {
            let first = cells[0];
            let centre = (self.x(first), self.y);
            if cells.len() == 1 {
                let letter = char::from((self.now)(first).letter).to_string();
                let edge = shade(self.colours.of(first));
                draw_box(svg, centre, &edge, &letter, &compact_position(self.grid, first));
            } else {
                draw_box(svg, centre, FAINT, "…", &format!("{} more", grouped(cells.len())));
            }
            let tag = tag(first);
            if !tag.is_empty() {
                svg.text((centre.0, self.y - 88.0), 16.0, Anchor::Middle, INK, &tag);
            }
            self.draw_links(svg, first);
            if let [_, .., last] = *cells {
                self.draw_links(svg, last);
            }
        }
    }

    fn draw_links(&self, svg: &mut Svg, cell: CellId) {
        let centre = (self.x(cell), self.y);
        for side in [Side::Next, Side::Prev] {
            let link = side.link((self.now)(cell));
            let is_changed = link != side.link((self.earlier)(cell));
            let Some(target) = link else {
                draw_loose_link(svg, centre, side, "NULL", Emphasis::marked_if(is_changed));
                continue;
            };
            let target_x = self.x(target);
            if target_x == centre.0 {
                continue; // The link stays inside a box of several cells.
            }
            // Halfway through a reversal, two nodes are each other's prev. They take a lane each.
            let is_mutual = side.link((self.now)(target)) == Some(cell);
            let lane = if is_mutual && target_x > centre.0 { -side.lane() } else { side.lane() };
            draw_arrow(svg, centre, target_x, lane, side.name(), Emphasis::marked_if(is_changed));
        }
    }
}

/// A position such as `(0,1)`, which fits in a box.
pub fn compact_position(grid: Grid, cell: CellId) -> String {
    grid.position(cell).to_string().replace(' ', "")
}

/// A node, with its letter and its cell.
pub fn draw_box(svg: &mut Svg, (x, y): Spot, edge: &str, text: &str, under: &str) {
    svg.square((x, y), BOX, PAPER, edge);
    svg.text((x, y - 12.0), 36.0, Anchor::Middle, INK, text);
    let size = if under.len() > 8 { 12.0 } else { 15.0 };
    svg.text((x, y + 26.0), size, Anchor::Middle, INK, under);
}

/// Whether a link is drawn so that it stands out.
#[derive(Clone, Copy, PartialEq)]
pub enum Emphasis {
    Plain,
    Marked,
}

impl Emphasis {
    pub fn marked_if(is_marked: bool) -> Self {
        if is_marked { Self::Marked } else { Self::Plain }
    }
}

/// A link from the box at `x` to the one at `to`, in a [lane](Side::lane).
pub fn draw_arrow(svg: &mut Svg, (x, y): Spot, to: f64, lane: f64, name: &str, emphasis: Emphasis) {
    let height = y + lane * 11.0;
    let ink = if emphasis == Emphasis::Marked { colour(1) } else { INK };
    svg.arrow((x, height), (to, height), BOX / 2.0 + 3.0, ink);
    draw_label(svg, ((x + to) / 2.0, y + lane * 32.0), name, emphasis);
}

/// A link that is no arrow, such as `next: NULL`, above or below its box.
pub fn draw_loose_link(svg: &mut Svg, (x, y): Spot, side: Side, value: &str, emphasis: Emphasis) {
    let text = format!("{}: {value}", side.name());
    draw_label(svg, (x, y + side.lane() * 59.0), &text, emphasis);
}

/// Says what a marked link means.
pub fn draw_key(svg: &mut Svg, y: f64, meaning: &str) {
    draw_label(svg, (62.0, y), "link", Emphasis::Marked);
    svg.text((96.0, y), 16.0, Anchor::Start, INK, meaning);
}

fn draw_label(svg: &mut Svg, (x, y): Spot, text: &str, emphasis: Emphasis) {
    if emphasis == Emphasis::Marked {
        svg.rectangle((x, y), (9.0 * text.len() as f64 + 12.0, 21.0), colour(1), colour(1));
    }
    let ink = if emphasis == Emphasis::Marked { PAPER } else { INK };
    svg.text((x, y - 1.0), 16.0, Anchor::Middle, ink, text);
}
